//! What went wrong with a server, and the likely cure.

use std::time::Duration;

use secrecy::{ExposeSecret, SecretString};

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
    /// The login is good, but an administrator has not allowed it for sending.
    NotAllowed,
    Mailbox,
    /// A login or a mailbox was refused for the moment.
    Throttled,
    /// An answer could not be parsed.
    Garbled,
    /// Cut, stalled, or turned away.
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

/// Whether a server's words say that its refusal will pass.
pub(super) fn is_passing(words: &str) -> bool {
    let signs = [
        "[unavailable]",
        "[inuse]",
        "[limit]",
        "[serverbug]",
        "too many",
        "try again",
        "temporar",
        "not connected",
    ];
    let words = words.to_ascii_lowercase();
    signs.iter().any(|sign| words.contains(sign))
}

/// Every wait on a server goes through here.
pub(super) async fn within<T>(
    timeout: Duration,
    cause: Cause,
    work: impl Future<Output = Result<T, Fault>>,
) -> Result<T, Fault> {
    let late = |_| Fault::new(cause, format!("no answer within {} s", timeout.as_secs()));
    tokio::time::timeout(timeout, work).await.map_err(late)?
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
        matches!(
            self.cause,
            Cause::Login | Cause::Token | Cause::NotAllowed | Cause::Mailbox
        )
    }

    /// Whether it shows that the settings lead to a server.
    pub fn is_past_greeting(&self) -> bool {
        self.is_refusal()
            || matches!(
                self.cause,
                Cause::Throttled | Cause::Garbled | Cause::Interrupted
            )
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
            Cause::Login if server.password.as_ref().is_some_and(is_wrapped) => {
                "The `password` has quotes or a space around it, and they are sent as part of it".into()
            }
            Cause::Login => format!(
                "Check `{section}.username` and `password`. \
                 Gmail, Fastmail, iCloud and Yahoo need an app password; Microsoft needs [oauth2]"
            ),
            Cause::Token => "Run `pbem-bot login`, and check `oauth2.client_id`".into(),
            Cause::Mailbox => "Check the names in `imap.mailbox` and `imap.spam_mailbox`".into(),
            Cause::NotAllowed => "An admin of the organisation must allow SMTP AUTH for this mailbox".into(),
            Cause::Throttled => "That should pass. If it lasts, see to other clients of this mailbox, and to its rights".into(),
            Cause::Garbled | Cause::Interrupted => return format!("{host}:{port}: {self}"),
        };
        format!("{host}:{port}: {self}. {cure}.")
    }
}

/// Docker's `--env-file`, for one, keeps the quotes around a value.
fn is_wrapped(password: &SecretString) -> bool {
    let text = password.expose_secret();
    let is_quoted = ['"', '\'']
        .into_iter()
        .any(|quote| text.starts_with(quote) && text.ends_with(quote));
    is_quoted || text.trim() != text
}
