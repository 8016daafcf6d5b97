//! An IMAP session.
//!
//! Commands go through one loop that reads up to the tagged status, because async-imap's own methods
//! report a refusal or a closed connection as an empty mailbox, and its IDLE handle misses news.

mod login;
mod mailbox;
mod text;

use std::time::Duration;

use async_imap::Session;
use async_imap::imap_proto::{Capability, MailboxDatum, RequestId, Response, Status};
use tokio::io::BufWriter;
use tokio::time::{Instant, timeout_at};

pub(crate) use mailbox::Listing;
pub(crate) use text::uid_set;

use super::account::Account;
use super::fault::{Cause, Fault, within};
use super::net::Socket;

/// RFC 2177 wants IDLE renewed within 29 minutes.
const LONGEST_IDLE: Duration = Duration::from_mins(25);
/// The slowest link on which a large mail is waited for, in bytes a second.
const SLOWEST_LINK: u64 = 20_000;
/// However many lines a server trickles, one command ends within this.
const LONGEST_COMMAND: Duration = Duration::from_hours(1);

pub(crate) struct Imap {
    session: Session<BufWriter<Socket>>,
    timeout: Duration,
    /// In upper case.
    capabilities: Vec<String>,
    /// How many mails the selected mailbox holds.
    exists: u32,
    uid_next: Option<u32>,
    /// The most mails that one command covers, once the server has shown such a limit (RFC 9738).
    message_limit: Option<usize>,
    /// Whether mail was announced since the last listing began. A server does so once, during any command.
    has_news: bool,
}

/// The server's words at the end of a command: `Ok` after an OK, and `Err` after a refusal.
type Completion = Result<String, String>;

fn broken(error: impl std::fmt::Display) -> Fault {
    let text = error.to_string();
    // A parse error quotes the whole buffer, mail included.
    if text.contains("during parsing") {
        return Fault::new(Cause::Garbled, "the server's answer is not IMAP");
    }
    Fault::interrupted(text)
}

impl Imap {
    /// `timeout` is how long the server may stay silent when an answer is due.
    pub async fn connect(account: &Account, timeout: Duration) -> Result<Imap, Fault> {
        let mut imap = Imap {
            session: login::log_in(account, timeout).await?,
            timeout,
            capabilities: Vec::new(),
            exists: 0,
            uid_next: None,
            message_limit: None,
            has_news: false,
        };
        let mut capabilities = Vec::new();
        let note = |response: &Response| {
            let Response::Capabilities(all) = response else {
                return;
            };
            for capability in all {
                if let Capability::Atom(name) = capability {
                    capabilities.push(name.to_ascii_uppercase());
                }
            }
        };
        imap.command("CAPABILITY", note).await?;
        imap.capabilities = capabilities;
        // NetEase opens no mailbox for a client that has not named itself.
        if imap.offers("ID") {
            let id = concat!(
                r#"ID ("name" "pbem-bot" "version" ""#,
                env!("CARGO_PKG_VERSION"),
                r#"")"#
            );
            imap.attempt(id, 0, |_| {}).await?.ok();
        }
        Ok(imap)
    }

    pub fn offers(&self, capability: &str) -> bool {
        self.capabilities.iter().any(|own| own == capability)
    }

    pub fn has_news(&self) -> bool {
        self.has_news
    }

    /// Returns when there may be new mail: at the server's word if `push` is on, and after `poll` at the latest.
    pub async fn wait(&mut self, push: bool, poll: Duration) -> Result<(), Fault> {
        if !push || !self.offers("IDLE") {
            tokio::time::sleep(poll).await;
            return self.command("NOOP", |_| {}).await.map(drop);
        }
        let tag = self.send("IDLE").await?;
        let end = Instant::now() + poll.min(LONGEST_IDLE);
        let mut is_idling = false;
        while !(is_idling && self.has_news) {
            let deadline = if is_idling {
                end
            } else {
                Instant::now() + self.timeout
            };
            let look = |response: &Response| {
                (
                    matches!(response, Response::Continue(_)),
                    matches!(response, Response::Done { .. }),
                )
            };
            match timeout_at(deadline, self.next(look)).await {
                Ok(Ok((_, true))) => {
                    self.capabilities.retain(|name| is_idling || name != "IDLE");
                    return Ok(());
                }
                Ok(seen) => is_idling |= seen?.0,
                Err(_) if is_idling => break,
                Err(_) => return Err(Fault::interrupted("no answer to IDLE")),
            }
            if Instant::now() > end + self.timeout {
                return Err(Fault::interrupted("IDLE never began"));
            }
        }
        let done = async {
            self.session
                .run_command_untagged("DONE")
                .await
                .map_err(broken)
        };
        within(self.timeout, Cause::Interrupted, done).await?;
        self.finish(&tag, 0, |_| {}).await.map(drop)
    }

    /// A courtesy, so its outcome does not matter.
    pub async fn log_out(mut self) {
        let _ = self.send("LOGOUT").await;
    }

    /// A command whose refusal is a fault.
    async fn command(&mut self, text: &str, note: impl FnMut(&Response)) -> Result<String, Fault> {
        let completion = self.attempt(text, 0, note).await?;
        completion.map_err(|refusal| Fault::interrupted(format!("{text} was refused: {refusal}")))
    }

    /// `bytes` is the largest response expected.
    async fn attempt(
        &mut self,
        text: &str,
        bytes: u32,
        note: impl FnMut(&Response),
    ) -> Result<Completion, Fault> {
        let tag = self.send(text).await?;
        self.finish(&tag, bytes, note).await
    }

    async fn send(&mut self, text: &str) -> Result<RequestId, Fault> {
        let sent = async { self.session.run_command(text).await.map_err(broken) };
        within(self.timeout, Cause::Interrupted, sent).await
    }

    /// Reads up to the status of `tag`.
    async fn finish(
        &mut self,
        tag: &RequestId,
        bytes: u32,
        mut note: impl FnMut(&Response),
    ) -> Result<Completion, Fault> {
        let timeout = self.timeout + Duration::from_secs(u64::from(bytes) / SLOWEST_LINK);
        let mut look = |response: &Response| {
            note(response);
            let Response::Done {
                tag: own,
                status,
                outcome,
            } = response
            else {
                return None;
            };
            let words = outcome
                .information
                .as_deref()
                .unwrap_or_default()
                .to_owned();
            (own == tag).then_some(if *status == Status::Ok {
                Ok(words)
            } else {
                Err(words)
            })
        };
        let read = async {
            loop {
                if let Some(completion) =
                    within(timeout, Cause::Interrupted, self.next(&mut look)).await?
                {
                    return Ok(completion);
                }
            }
        };
        within(LONGEST_COMMAND, Cause::Interrupted, read).await
    }

    async fn next<T>(&mut self, look: impl FnOnce(&Response) -> T) -> Result<T, Fault> {
        let response = self.session.read_response().await.map_err(broken)?;
        let response =
            response.ok_or_else(|| Fault::interrupted("the server closed the connection"))?;
        match response.parsed() {
            Response::MailboxData(MailboxDatum::Exists(count)) => {
                (self.exists, self.has_news) = (*count, true)
            }
            Response::Expunge(_) => self.exists = self.exists.saturating_sub(1),
            _ => {}
        }
        Ok(look(response.parsed()))
    }
}
