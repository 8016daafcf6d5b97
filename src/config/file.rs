//! The settings as they are written, in the file and in the environment alike.

use std::path::PathBuf;

use serde::Deserialize;

use super::values::{
    Address, AuthservId, Count, Days, Flag, Host, Minutes, Secret, SenderList, Text, Url, Value,
};
use super::{Security, providers::Provider};
use crate::engine::Level;
use crate::text::Language;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct File {
    pub address: Value<Address>,
    pub name: Value<Text>,
    pub contact: Value<Text>,
    pub forget_after_days: Value<Days>,
    pub password: Option<Secret>,
    pub password_file: Value<PathBuf>,
    pub database: Value<PathBuf>,
    pub provider: Value<Provider>,
    pub imap: Imap,
    pub smtp: Smtp,
    pub oauth2: OAuth2,
    pub play: Play,
    pub metrics: Metrics,
    pub limits: Limits,
    pub senders: Senders,
}

/// serde cannot refuse unknown keys in a flattened struct, so a macro repeats those of a server.
macro_rules! server {
    ($name:ident { $($key:ident: $type:ty),* }) => {
        #[derive(Default, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub(super) struct $name {
            host: Value<Host>,
            port: Value<Count<65_535>>,
            security: Value<Security>,
            username: Value<Text>,
            password: Option<Secret>,
            password_file: Value<PathBuf>,
            ca_file: Value<PathBuf>,
            $(pub $key: $type),*
        }

        impl $name {
            pub fn server(&self) -> Server {
                Server {
                    host: self.host.get().map(|host| host.0),
                    port: self.port.get().map(|port| port.0 as u16),
                    security: self.security.get(),
                    username: self.username.get().map(|name| name.0),
                    password: self.password.clone(),
                    password_file: self.password_file.get(),
                    ca_file: self.ca_file.get(),
                }
            }
        }
    };
}

pub(super) struct Server {
    pub host: Option<String>,
    pub port: Option<u16>,
    pub security: Option<Security>,
    pub username: Option<String>,
    pub password: Option<Secret>,
    pub password_file: Option<PathBuf>,
    pub ca_file: Option<PathBuf>,
}

server!(Imap {
    mailbox: Value<Text>,
    spam_mailbox: Value<Text>,
    archive: Value<Text>,
    idle: Value<Flag>,
    poll_seconds: Value<Count<86_400>>
});
server!(Smtp {});

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct OAuth2 {
    pub client_id: Value<Text>,
    pub client_secret: Option<Secret>,
    pub client_secret_file: Value<PathBuf>,
    pub refresh_token: Option<Secret>,
    pub refresh_token_file: Value<PathBuf>,
    pub tenant: Value<Text>,
    pub token_url: Value<Url>,
    pub device_url: Value<Url>,
    pub auth_url: Value<Url>,
    pub scope: Value<Text>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Play {
    pub level: Value<Level>,
    pub think_ms: Value<Count<600_000>>,
    pub remind_after_days: Value<Days>,
    pub abandon_after_days: Value<Days>,
    pub talk_minutes: Value<Minutes>,
    pub language: Value<Language>,
    pub chess_engine: Value<PathBuf>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Metrics {
    pub listen: Value<std::net::SocketAddr>,
}

const MOST: u32 = i32::MAX as u32;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Limits {
    pub message_bytes: Value<Count<{ 500 << 20 }>>,
    pub replies_per_sender_per_hour: Value<Count<MOST>>,
    pub replies_per_day: Value<Count<MOST>>,
    pub replies_per_minute: Value<Count<MOST>>,
    pub open_games_per_sender: Value<Count<MOST>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Senders {
    pub allow: SenderList,
    pub block: SenderList,
    pub authserv_id: Value<AuthservId>,
}
