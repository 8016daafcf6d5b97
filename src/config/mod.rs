//! Settings, from a file and the environment.

mod build;
mod providers;
mod source;
#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use secrecy::SecretString;

use crate::engine::Level;

const DEFAULT_FILE: &str = "config.toml";
const DEFAULT_NAME: &str = "PBEM Bot";

/// A wrong or missing setting. It names the key and where it stands, and never quotes a secret.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct ConfigError(pub String);

#[derive(Clone, Debug)]
pub(crate) struct Config {
    pub address: String,
    pub name: String,
    pub database: PathBuf,
    pub imap: Server,
    pub watch: Watch,
    pub smtp: Server,
    pub oauth2: Option<OAuth2>,
    pub play: Play,
    pub limits: Limits,
    pub senders: Senders,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Security {
    Tls,
    StartTls,
    None,
}

#[derive(Clone, Debug)]
pub(crate) struct Server {
    /// `imap` or `smtp`, for messages that name a setting.
    pub section: &'static str,
    pub host: String,
    pub port: u16,
    pub security: Security,
    pub username: String,
    pub password: Option<SecretString>,
    pub ca_file: Option<PathBuf>,
}

#[derive(Clone, Debug)]
pub(crate) struct Watch {
    pub mailbox: String,
    pub spam_mailbox: Option<String>,
    pub idle: bool,
    pub poll: Duration,
}

#[derive(Clone, Debug)]
pub(crate) struct OAuth2 {
    pub client_id: String,
    pub client_secret: Option<SecretString>,
    /// Needed only where `login` is not used.
    pub refresh_token: Option<SecretString>,
    pub token_url: String,
    pub device_url: Option<String>,
    pub auth_url: Option<String>,
    pub scope: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Play {
    pub level: Level,
    pub think: Duration,
    pub remind_after: Duration,
    pub abandon_after: Duration,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub message_bytes: u32,
    pub replies_per_sender_per_hour: u32,
    pub replies_per_day: u32,
    pub replies_per_minute: Option<u32>,
    pub open_games_per_sender: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Senders {
    allow: Vec<String>,
    block: Vec<String>,
    pub authserv_id: Option<String>,
}

impl Senders {
    /// `address` is in lower case.
    pub fn admits(&self, address: &str) -> bool {
        let lists = |entry: &String| {
            if entry.starts_with('@') {
                address.ends_with(entry)
            } else {
                address == entry
            }
        };
        !self.block.iter().any(lists) && (self.allow.is_empty() || self.allow.iter().any(lists))
    }
}

impl Config {
    /// Reads `file`, or the default file if there is one, and then the environment.
    pub fn load(file: Option<&Path>) -> Result<Config, ConfigError> {
        Config::load_with(file, &environment()?)
    }

    /// Whether there are any settings to load.
    pub fn exists(file: Option<&Path>) -> bool {
        file.is_some()
            || Path::new(DEFAULT_FILE).exists()
            || std::env::var_os("PBEM_ADDRESS").is_some_and(|address| !address.is_empty())
    }

    /// The defaults, for servers on this machine at the given IMAP and SMTP ports.
    pub fn local(
        address: &str,
        password: &str,
        [imap, smtp]: [u16; 2],
        database: PathBuf,
    ) -> Result<Config, ConfigError> {
        let mut variables = vec![
            ("PBEM_ADDRESS".to_owned(), address.to_owned()),
            ("PBEM_PASSWORD".into(), password.into()),
        ];
        for (section, port) in [("IMAP", imap), ("SMTP", smtp)] {
            let keys = [
                ("HOST", "127.0.0.1".into()),
                ("SECURITY", "none".into()),
                ("PORT", port.to_string()),
            ];
            variables.extend(keys.map(|(key, value)| (format!("PBEM_{section}__{key}"), value)));
        }
        Ok(Config {
            database,
            ..build::config(&source::Source::default().with_environment(&variables)?)?
        })
    }

    fn load_with(
        file: Option<&Path>,
        variables: &[(String, String)],
    ) -> Result<Config, ConfigError> {
        let file = file.or(Some(Path::new(DEFAULT_FILE)).filter(|file| file.exists()));
        let source = file
            .map(source::Source::from_file)
            .transpose()?
            .unwrap_or_default();
        build::config(&source.with_environment(variables)?)
    }
}

/// The name that `address` gives us in EHLO and in message ids, where only ASCII may stand.
pub(crate) fn ascii_domain(address: &str) -> &str {
    address
        .rsplit('@')
        .next()
        .filter(|domain| domain.is_ascii())
        .unwrap_or("localhost")
}

fn environment() -> Result<Vec<(String, String)>, ConfigError> {
    let named =
        std::env::vars_os().filter_map(|(name, value)| Some((name.into_string().ok()?, value)));
    let as_text = |(name, value): (String, OsString)| match value.into_string() {
        Ok(value) => Ok((name, value)),
        Err(_) => Err(ConfigError(format!("{name} is not UTF-8 text"))),
    };
    named
        .filter(|(name, _)| name.starts_with("PBEM_"))
        .map(as_text)
        .collect()
}
