//! How the two servers are reached and logged in to. Only commands that connect need this, or its secrets.

use std::path::PathBuf;
use std::time::Duration;

use secrecy::{ExposeSecret, SecretString};

use super::providers::Provider;
use super::source::{Source, read_text};
use super::values::Secret;
use super::{ConfigError, file};

#[derive(Clone, Debug)]
pub(crate) struct Servers {
    pub imap: Server,
    pub watch: Watch,
    pub smtp: Server,
    pub oauth2: Option<OAuth2>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive, parse_err_ty = String, parse_err_fn = no_such_security)]
pub(crate) enum Security {
    #[strum(serialize = "tls", serialize = "ssl", serialize = "ssl/tls")]
    Tls,
    StartTls,
    None,
}

fn no_such_security(_: &str) -> String {
    "write tls, starttls or none".into()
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
    pub archive: Option<String>,
    pub idle: bool,
    pub poll: Duration,
}

impl Watch {
    /// Whether the settings give the mailbox `name` another job than holding spam.
    pub fn uses(&self, name: &str) -> bool {
        let mut used = self.archive.iter().chain([&self.mailbox]);
        used.any(|own| own.eq_ignore_ascii_case(name))
    }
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
    /// This machine's name in the address to which a browser is sent back.
    pub redirect_host: &'static str,
}

impl Source {
    pub(super) fn servers(
        &self,
        address: &str,
        provider: Option<&Provider>,
    ) -> Result<Servers, ConfigError> {
        let written = &self.file.imap;
        let imap = self.server("imap", written.server(), address, provider)?;
        let smtp = self.server("smtp", self.file.smtp.server(), address, provider)?;
        let oauth2 = self
            .has_table("oauth2")
            .then(|| self.oauth2(provider))
            .transpose()?;
        if imap.password.is_none() && oauth2.is_none() {
            return Err(self.wrong(
                "password",
                "write the mailbox's password, or set `password_file` or an [oauth2] table",
            ));
        }
        let watch = Watch {
            mailbox: written.mailbox.text().unwrap_or("INBOX".into()),
            spam_mailbox: written.spam_mailbox.text(),
            archive: written.archive.text(),
            idle: written.idle.get().is_none_or(|flag| flag.0),
            poll: Duration::from_secs(written.poll_seconds.number().unwrap_or(60).into()),
        };
        let watched = [Some(&watch.mailbox), watch.spam_mailbox.as_ref()]
            .into_iter()
            .flatten();
        if watched.into_iter().any(|name| {
            watch
                .archive
                .as_ref()
                .is_some_and(|it| it.eq_ignore_ascii_case(name))
        }) {
            return Err(self.wrong("imap.archive", "name a mailbox that is not watched"));
        }
        Ok(Servers {
            imap,
            watch,
            smtp,
            oauth2,
        })
    }

    fn server(
        &self,
        section: &'static str,
        written: file::Server,
        address: &str,
        provider: Option<&Provider>,
    ) -> Result<Server, ConfigError> {
        let is_imap = section == "imap";
        let preset = provider.map(|provider| {
            if is_imap {
                provider.imap
            } else {
                provider.smtp
            }
        });
        // Proton Bridge keeps its ports on whatever host it runs.
        let preset = preset.filter(|(known, ..)| {
            *known == "127.0.0.1" || written.host.as_ref().is_none_or(|host| host == known)
        });
        let advice =
            format!("write host = \"{section}.example.org\" under [{section}], or set `provider`");
        let host = written.host.or(preset.map(|(host, ..)| host.into()));
        let host = host.ok_or_else(|| self.wrong(&format!("{section}.host"), advice))?;
        let by_port = match written.port {
            Some(465 | 993) => Some(Security::Tls),
            Some(25 | 143 | 587) => Some(Security::StartTls),
            _ => None,
        };
        let security = written
            .security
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
        let own = self.secret(
            &format!("{section}.password"),
            &written.password,
            written.password_file,
        )?;
        let shared = self.secret(
            "password",
            &self.file.password,
            self.file.password_file.get(),
        )?;
        Ok(Server {
            section,
            port: written
                .port
                .or(preset.filter(|it| it.2 == security).map(|it| it.1))
                .unwrap_or(usual_port),
            security,
            username: written
                .username
                .unwrap_or(short_name.unwrap_or(address).into()),
            password: own.or(shared),
            ca_file: written.ca_file.map(|path| self.folder.join(path)),
            host,
        })
    }

    fn oauth2(&self, provider: Option<&Provider>) -> Result<OAuth2, ConfigError> {
        let written = &self.file.oauth2;
        let known = provider.and_then(|provider| provider.oauth2);
        let tenant = written.tenant.text().unwrap_or("common".into());
        let preset = |url: Option<&str>| url.map(|url| url.replace("{tenant}", &tenant));
        let [token_url, auth_url, device_url] =
            [&written.token_url, &written.auth_url, &written.device_url]
                .map(|url| url.get().map(|url| url.0));
        let has_own_flow = auth_url.is_some() || device_url.is_some();
        let (client_id, token_url) = (
            written.client_id.text(),
            token_url.or(preset(known.map(|it| it.token))),
        );
        Ok(OAuth2 {
            redirect_host: known.map_or("127.0.0.1", |it| it.redirect_host),
            client_id: client_id.ok_or_else(|| {
                self.wrong(
                    "oauth2.client_id",
                    "write the id of the app that you registered",
                )
            })?,
            client_secret: self.secret(
                "oauth2.client_secret",
                &written.client_secret,
                written.client_secret_file.get(),
            )?,
            refresh_token: self.secret(
                "oauth2.refresh_token",
                &written.refresh_token,
                written.refresh_token_file.get(),
            )?,
            token_url: token_url.ok_or_else(|| {
                self.wrong(
                    "oauth2.token_url",
                    "write the token endpoint, or set `provider`",
                )
            })?,
            device_url: if has_own_flow {
                device_url
            } else {
                preset(known.and_then(|it| it.device))
            },
            auth_url: if has_own_flow {
                auth_url
            } else {
                preset(known.map(|it| it.auth))
            },
            scope: written
                .scope
                .text()
                .or(known.map(|it| it.scope.into()))
                .unwrap_or_default(),
        })
    }

    /// The secret under `key`, or in the file that `key_file` names.
    fn secret(
        &self,
        key: &str,
        written: &Option<Secret>,
        file: Option<PathBuf>,
    ) -> Result<Option<SecretString>, ConfigError> {
        let file_key = format!("{key}_file");
        let written = written
            .as_ref()
            .map(|it| it.0.expose_secret())
            .filter(|it| !it.is_empty());
        let (secret, key) = match (written, file.map(|path| self.folder.join(path))) {
            (None, None) => return Ok(None),
            (Some(_), Some(_)) => {
                return Err(self.wrong(key, format!("set this or `{file_key}`, not both")));
            }
            (Some(secret), None) => (secret.to_owned(), key),
            (None, Some(path)) => {
                let unreadable = |error| {
                    self.wrong(
                        &file_key,
                        format!("cannot read {}: {error}", path.display()),
                    )
                };
                (read_text(&path).map_err(unreadable)?, file_key.as_str())
            }
        };
        match secret.trim_end_matches(['\r', '\n']) {
            "" => Err(self.wrong(key, "it is empty")),
            secret if secret.contains(char::is_control) => Err(self.wrong(
                key,
                "it must be one line; if it holds a backslash, use '...' quotes",
            )),
            secret => Ok(Some(secret.into())),
        }
    }
}
