//! From text to checked settings, with the defaults.

use std::time::Duration;

use super::providers::{self, Provider};
use super::source::Source;
use super::{
    Config, ConfigError, DEFAULT_FILE, DEFAULT_NAME, Limits, OAuth2, Play, Security, Senders,
    Server, Watch,
};
use crate::engine::Level;
use crate::mail::checked_address;

const MOST: u32 = i32::MAX as u32;

pub(super) fn config(source: &Source) -> Result<Config, ConfigError> {
    let missing = format!(
        "write the bot's own mail address in {DEFAULT_FILE}, as address = \"bot@example.org\""
    );
    let address = source
        .parsed("address", checked_address)?
        .ok_or_else(|| source.wrong("address", missing))?;
    let provider = source
        .parsed("provider", providers::named)?
        .or_else(|| providers::of_address(&address));
    let (imap, smtp) = (
        server(source, "imap", &address, provider)?,
        server(source, "smtp", &address, provider)?,
    );
    let oauth2 = source
        .has_table("oauth2")
        .then(|| oauth2(source, provider))
        .transpose()?;
    if imap.password.is_none() && oauth2.is_none() {
        return Err(source.wrong(
            "password",
            "write the mailbox's password, or set `password_file` or an [oauth2] table",
        ));
    }
    Ok(Config {
        name: source.text("name").unwrap_or(DEFAULT_NAME.into()),
        database: source
            .path("database")
            .unwrap_or_else(|| source.folder.join("pbem-bot.db")),
        watch: Watch {
            mailbox: source.text("imap.mailbox").unwrap_or("INBOX".into()),
            spam_mailbox: source.text("imap.spam_mailbox"),
            idle: source.parsed("imap.idle", flag)?.unwrap_or(true),
            poll: Duration::from_secs(
                source
                    .number("imap.poll_seconds", 1..=86_400)?
                    .unwrap_or(60)
                    .into(),
            ),
        },
        play: Play {
            level: source
                .parsed("play.level", |text| text.parse().map_err(String::from))?
                .unwrap_or(Level::Hard),
            think: Duration::from_millis(
                source
                    .number("play.think_ms", 1..=600_000)?
                    .unwrap_or(1_000)
                    .into(),
            ),
            remind_after: source
                .parsed("play.remind_after_days", days)?
                .unwrap_or(Duration::from_hours(7 * 24)),
            abandon_after: source
                .parsed("play.abandon_after_days", days)?
                .unwrap_or(Duration::from_hours(30 * 24)),
        },
        limits: limits(source, provider)?,
        senders: Senders {
            allow: source
                .parsed("senders.allow", sender_list)?
                .unwrap_or_default(),
            block: source
                .parsed("senders.block", sender_list)?
                .unwrap_or_default(),
            authserv_id: source.text("senders.authserv_id"),
        },
        address,
        imap,
        smtp,
        oauth2,
    })
}

fn server(
    source: &Source,
    section: &'static str,
    address: &str,
    provider: Option<&Provider>,
) -> Result<Server, ConfigError> {
    let key = |name: &str| format!("{section}.{name}");
    let is_imap = section == "imap";
    let host = source.parsed(&key("host"), host)?;
    let preset = provider.map(|provider| {
        if is_imap {
            provider.imap
        } else {
            provider.smtp
        }
    });
    let preset = preset.filter(|(known, ..)| host.as_ref().is_none_or(|host| host == known));
    let host = host.or(preset.map(|(host, ..)| host.into()));
    let host = host.ok_or_else(|| {
        source.wrong(
            &key("host"),
            format!("write host = \"{section}.example.org\" under [{section}], or set `provider`"),
        )
    })?;

    let port = source
        .number(&key("port"), 1..=65_535)?
        .map(|port| port as u16);
    let by_port = port.and_then(|port| match port {
        465 | 993 => Some(Security::Tls),
        25 | 143 | 587 => Some(Security::StartTls),
        _ => None,
    });
    let security = source
        .parsed(&key("security"), security)?
        .or(by_port)
        .or(preset.map(|preset| preset.2))
        .unwrap_or(Security::Tls);
    let usual_port = match (is_imap, security) {
        (true, Security::Tls) => 993,
        (true, _) => 143,
        (false, Security::Tls) => 465,
        (false, Security::StartTls) => 587,
        (false, Security::None) => 25,
    };
    // iCloud's IMAP server wants the name without the domain.
    let short_name = address
        .split('@')
        .next()
        .filter(|_| host == "imap.mail.me.com");
    Ok(Server {
        section,
        port: port
            .or(preset
                .filter(|preset| preset.2 == security)
                .map(|preset| preset.1))
            .unwrap_or(usual_port),
        security,
        username: source
            .text(&key("username"))
            .unwrap_or(short_name.unwrap_or(address).into()),
        password: source
            .secret(&key("password"))?
            .or(source.secret("password")?),
        ca_file: source.path(&key("ca_file")),
        host,
    })
}

fn oauth2(source: &Source, provider: Option<&Provider>) -> Result<OAuth2, ConfigError> {
    let known = provider.and_then(|provider| provider.oauth2);
    let tenant = source.text("oauth2.tenant").unwrap_or("common".into());
    let preset = |url: Option<&str>| url.map(|url| url.replace("{tenant}", &tenant));
    let (auth_url, device_url) = (
        source.parsed("oauth2.auth_url", url)?,
        source.parsed("oauth2.device_url", url)?,
    );
    let own_flow = auth_url.is_some() || device_url.is_some();
    let token_url = source
        .parsed("oauth2.token_url", url)?
        .or(preset(known.map(|known| known.token)));
    Ok(OAuth2 {
        client_id: source.text("oauth2.client_id").ok_or_else(|| {
            source.wrong(
                "oauth2.client_id",
                "write the id of the app that you registered",
            )
        })?,
        client_secret: source.secret("oauth2.client_secret")?,
        refresh_token: source.secret("oauth2.refresh_token")?,
        token_url: token_url.ok_or_else(|| {
            source.wrong(
                "oauth2.token_url",
                "write the token endpoint, or set `provider`",
            )
        })?,
        device_url: if own_flow {
            device_url
        } else {
            preset(known.and_then(|known| known.device))
        },
        auth_url: if own_flow {
            auth_url
        } else {
            preset(known.and_then(|known| known.auth))
        },
        scope: source
            .text("oauth2.scope")
            .or(known.map(|known| known.scope.into()))
            .unwrap_or_default(),
    })
}

fn limits(source: &Source, provider: Option<&Provider>) -> Result<Limits, ConfigError> {
    let count = |name: &str| source.number(&format!("limits.{name}"), 1..=MOST);
    Ok(Limits {
        message_bytes: source
            .number("limits.message_bytes", 1..=500 << 20)?
            .unwrap_or(25 << 20),
        replies_per_sender_per_hour: count("replies_per_sender_per_hour")?.unwrap_or(120),
        replies_per_day: count("replies_per_day")?
            .or(provider.and_then(|provider| provider.per_day))
            .unwrap_or(400),
        replies_per_minute: count("replies_per_minute")?
            .or(provider.and_then(|provider| provider.per_minute)),
        open_games_per_sender: count("open_games_per_sender")?.unwrap_or(20),
    })
}

fn host(text: &str) -> Result<String, String> {
    let name = text.trim_matches(['[', ']']).to_ascii_lowercase();
    let is_name = name
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || "-._".contains(c));
    if is_name || name.parse::<std::net::IpAddr>().is_ok() {
        Ok(name)
    } else {
        Err("write the name alone, such as mail.example.org; the port has its own key".into())
    }
}

fn security(text: &str) -> Result<Security, String> {
    match text.to_ascii_lowercase().as_str() {
        "tls" | "ssl" | "ssl/tls" => Ok(Security::Tls),
        "starttls" => Ok(Security::StartTls),
        "none" => Ok(Security::None),
        _ => Err("write tls, starttls or none".into()),
    }
}

fn flag(text: &str) -> Result<bool, String> {
    match text.to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err("write true or false".into()),
    }
}

fn days(text: &str) -> Result<Duration, String> {
    let days = text
        .parse::<f64>()
        .ok()
        .filter(|days| *days > 0.0 && *days <= 36_500.0);
    days.map(|days| Duration::from_secs_f64(days * 86_400.0))
        .ok_or("write a number of days above 0, such as 7".into())
}

/// Tokens travel in the clear only on this machine.
fn url(text: &str) -> Result<String, String> {
    let authority = text
        .strip_prefix("http://")
        .and_then(|rest| rest.split('/').next());
    let is_local = |authority: &str| {
        let after_host = ["127.0.0.1", "localhost", "[::1]"]
            .iter()
            .find_map(|host| authority.strip_prefix(host));
        after_host.is_some_and(|port| {
            port.is_empty()
                || port
                    .strip_prefix(':')
                    .is_some_and(|port| port.parse::<u16>().is_ok())
        })
    };
    if text.starts_with("https://") || authority.is_some_and(is_local) {
        Ok(text.into())
    } else {
        Err("write an https:// address".into())
    }
}

fn sender_list(text: &str) -> Result<Vec<String>, String> {
    let entry = |entry: &str| {
        let sample = if entry.starts_with('@') {
            format!("anyone{entry}")
        } else {
            entry.to_owned()
        };
        checked_address(&sample)
            .map(|_| entry.to_lowercase())
            .map_err(|_| format!("{entry:?} is neither an address nor an @domain"))
    };
    text.split(',')
        .map(str::trim)
        .filter(|entry| !entry.is_empty())
        .map(entry)
        .collect()
}
