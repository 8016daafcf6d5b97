//! Settings, from a file and the environment.

mod file;
mod providers;
mod senders;
mod servers;
mod source;
#[cfg(test)]
mod tests;
mod values;

use std::ffi::OsString;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub(crate) use senders::{Senders, covers, entry};
pub(crate) use servers::{OAuth2, Security, Server, Servers, Watch};

use crate::engine::Level;
use crate::text::Language;
use providers::Provider;
use source::Source;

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
    pub contact: Option<String>,
    pub database: PathBuf,
    pub forget_after: Option<Duration>,
    pub metrics: Option<SocketAddr>,
    /// The domains from which the provider sends its own bounces.
    pub postmaster_domains: Vec<String>,
    /// Whether `imap.spam_mailbox` is set. If not, only mail with proof counts in the spam folder.
    pub answers_all_spam: bool,
    pub play: Play,
    pub limits: Limits,
    pub senders: Senders,
}

#[derive(Clone, Debug)]
pub(crate) struct Play {
    pub level: Level,
    pub think: Duration,
    pub remind_after: Duration,
    pub abandon_after: Duration,
    /// Between two mails to one member of a table that hold nothing but talk.
    pub talk_interval: Duration,
    pub language: Language,
    pub chess_engine: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub message_bytes: u32,
    pub replies_per_sender_per_hour: u32,
    pub replies_per_day: u32,
    pub replies_per_minute: Option<u32>,
    pub open_games_per_sender: u32,
}

/// The settings as they were read.
pub(crate) struct Loaded(Source);

impl Loaded {
    /// Reads `file`, or the default file if there is one, and then the environment.
    pub fn read(file: Option<&Path>) -> Result<Loaded, ConfigError> {
        let file = file.or(Some(Path::new(DEFAULT_FILE)).filter(|file| file.exists()));
        Source::read(file, &environment()?).map(Loaded)
    }

    /// Whether there are any settings to read.
    pub fn exists(file: Option<&Path>) -> bool {
        let has_address =
            std::env::var_os("PBEM_ADDRESS").is_some_and(|address| !address.is_empty());
        file.is_some() || Path::new(DEFAULT_FILE).exists() || has_address
    }

    /// The defaults, for servers on this machine at the given IMAP and SMTP ports.
    pub fn local(
        address: &str,
        password: &str,
        [imap, smtp]: [u16; 2],
    ) -> Result<Loaded, ConfigError> {
        let mut variables = vec![
            ("PBEM_ADDRESS".into(), address.into()),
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
        Source::read(None, &variables).map(Loaded)
    }

    pub fn config(&self) -> Result<Config, ConfigError> {
        let (file, address) = (&self.0.file, self.address()?);
        let (provider, days) = (self.provider(&address), |count: u64| {
            Duration::from_hours(24 * count)
        });
        let own_domain = address.rsplit('@').take(1).map(str::to_lowercase);
        let providers_domains = provider
            .iter()
            .flat_map(|it| it.postmaster_domains.split_whitespace());
        Ok(Config {
            name: file.name.text().unwrap_or(DEFAULT_NAME.into()),
            contact: file.contact.text(),
            database: self
                .0
                .folder
                .join(file.database.get().unwrap_or("pbem-bot.db".into())),
            forget_after: file.forget_after_days.get().map(|days| days.0),
            metrics: file.metrics.listen.get(),
            postmaster_domains: own_domain
                .chain(providers_domains.map(str::to_owned))
                .collect(),
            answers_all_spam: file.imap.spam_mailbox.get().is_some(),
            play: Play {
                level: file.play.level.get().unwrap_or(Level::Hard),
                // A bare name is looked up in PATH.
                chess_engine: file.play.chess_engine.get().map(|program| {
                    match program.components().count() {
                        1 => program,
                        _ => self.0.folder.join(program),
                    }
                }),
                think: Duration::from_millis(file.play.think_ms.number().unwrap_or(1_000).into()),
                remind_after: file
                    .play
                    .remind_after_days
                    .get()
                    .map_or(days(7), |days| days.0),
                talk_interval: file
                    .play
                    .talk_minutes
                    .get()
                    .map_or(Duration::from_hours(1), |it| it.0),
                abandon_after: file
                    .play
                    .abandon_after_days
                    .get()
                    .map_or(days(30), |days| days.0),
                language: file.play.language.get().unwrap_or_default(),
            },
            limits: Limits {
                message_bytes: file.limits.message_bytes.number().unwrap_or(25 << 20),
                replies_per_sender_per_hour: file
                    .limits
                    .replies_per_sender_per_hour
                    .number()
                    .unwrap_or(120),
                replies_per_day: (file.limits.replies_per_day.number())
                    .or(provider.and_then(|it| it.per_day))
                    .unwrap_or(400),
                replies_per_minute: (file.limits.replies_per_minute.number())
                    .or(provider.and_then(|it| it.per_minute)),
                open_games_per_sender: file.limits.open_games_per_sender.number().unwrap_or(20),
            },
            senders: Senders {
                allow: file.senders.allow.0.clone(),
                block: file.senders.block.0.clone(),
                authserv_id: match file.senders.authserv_id.get() {
                    Some(written) => written.0,
                    None => provider.map(|it| it.authserv_id.to_owned()),
                },
            },
            address,
        })
    }

    pub fn servers(&self) -> Result<Servers, ConfigError> {
        let address = self.address()?;
        self.0.servers(&address, self.provider(&address).as_ref())
    }

    fn address(&self) -> Result<String, ConfigError> {
        let advice = format!(
            "write the bot's own mail address in {DEFAULT_FILE}, as address = \"bot@example.org\""
        );
        self.0
            .file
            .address
            .get()
            .map(|address| address.0)
            .ok_or_else(|| self.0.wrong("address", advice))
    }

    fn provider(&self, address: &str) -> Option<Provider> {
        self.0
            .file
            .provider
            .get()
            .or_else(|| providers::of_address(address))
    }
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
