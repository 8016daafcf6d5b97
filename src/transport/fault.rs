//! What went wrong with a server, and the likely cure.

use std::time::Duration;

use crate::config::{Security, Server};

/// A server may quote a whole mail back at us.
const LONGEST_DETAIL: usize = 240;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    UnknownHost,
    Unreachable,
    /// Connected, but nothing that we understand came back.
    NoGreeting,
    NotTls,
    NoStartTls,
    Certificate,
    CaFile,
    Login,
    Token,
    Mailbox,
    /// Cut, stalled, or refused for the moment.
    Interrupted,
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("{detail}")]
pub(crate) struct Fault {
    pub cause: Cause,
    detail: String,
}

/// A server's words, fit for one line of a log.
pub(super) fn printable(text: impl std::fmt::Display) -> String {
    text.to_string()
        .chars()
        .take(LONGEST_DETAIL)
        .map(|c| if c.is_control() { ' ' } else { c })
        .collect()
}

/// Every wait on a server goes through here.
pub(super) async fn within<T>(
    patience: Duration,
    cause: Cause,
    work: impl Future<Output = Result<T, Fault>>,
) -> Result<T, Fault> {
    let late = |_| Fault::new(cause, format!("no answer within {} s", patience.as_secs()));
    tokio::time::timeout(patience, work).await.map_err(late)?
}

impl Fault {
    pub fn new(cause: Cause, detail: impl std::fmt::Display) -> Fault {
        Fault {
            cause,
            detail: printable(detail),
        }
    }

    pub(super) fn interrupted(detail: impl std::fmt::Display) -> Fault {
        Fault::new(Cause::Interrupted, detail)
    }

    /// Whether only the operator can mend it.
    pub fn is_refusal(&self) -> bool {
        matches!(self.cause, Cause::Login | Cause::Token | Cause::Mailbox)
    }

    /// The fault, with the setting to look at and what to try.
    pub fn explained(&self, server: &Server) -> String {
        let Server {
            section,
            host,
            port,
            ..
        } = server;
        let (tls_port, plain_port) = if *section == "imap" {
            (993, 143)
        } else {
            (465, 587)
        };
        let ports = format!(
            "`{section}.port` and `{section}.security` must fit: usually {tls_port} with tls, or {plain_port} with starttls"
        );
        let cure = match self.cause {
            Cause::UnknownHost => format!("Check the spelling of `{section}.host`"),
            Cause::Unreachable => {
                format!(
                    "Check `{section}.host` and `{section}.port`, and that no firewall is in the way"
                )
            }
            Cause::NoGreeting if server.security != Security::Tls => {
                format!("The port may expect tls. {ports}")
            }
            Cause::NoGreeting | Cause::NotTls => {
                format!("The port may expect starttls, or be another service's. {ports}")
            }
            Cause::NoStartTls => {
                format!(
                    "The server offers no STARTTLS here, and nothing is sent in the clear instead. {ports}"
                )
            }
            Cause::Certificate => format!(
                "Check `{section}.host`. If the server has its own certificate or CA, name that file in `{section}.ca_file`"
            ),
            Cause::CaFile => {
                format!("`{section}.ca_file` must name a readable file of PEM certificates")
            }
            Cause::Login => format!(
                "Check `{section}.username` and `password`. \
                 Gmail, Fastmail, iCloud and Yahoo need an app password; Microsoft needs [oauth2]"
            ),
            Cause::Token => "Run `pbem-bot login`, and check `oauth2.client_id`".into(),
            Cause::Mailbox => "Check the names in `imap.mailbox` and `imap.spam_mailbox`".into(),
            Cause::Interrupted => return format!("{host}:{port}: {self}"),
        };
        format!("{host}:{port}: {self}. {cure}.")
    }
}
