//! An IMAP session.
//!
//! Commands go through one loop that reads up to the tagged status, because async-imap's own methods
//! report a refusal or a closed connection as an empty mailbox, and its IDLE handle misses news.

use std::collections::BTreeMap;
use std::time::Duration;

use async_imap::error::Error as ImapError;
use async_imap::imap_proto::{
    AttributeValue, Capability, MailboxDatum, RequestId, Response, ResponseCode, Status,
};
use async_imap::{Authenticator, Client, Session};
use tokio::io::BufWriter;
use tokio::time::{Instant, timeout_at};

use super::account::{Account, Secret};
use super::fault::{Cause, Fault, within};
use super::imap_text::{self, uid_set};
use super::net::{self, Socket};
use crate::config::Security;

/// RFC 2177 wants IDLE renewed within 29 minutes.
const LONGEST_IDLE: Duration = Duration::from_mins(25);
/// The slowest link on which a large mail is waited for, in bytes a second.
const SLOWEST_LINK: u64 = 20_000;
/// However many lines a server trickles, one command ends within this.
const LONGEST_COMMAND: Duration = Duration::from_hours(1);
const LONGEST_HEADERS: u32 = 64 << 10;

/// A mail on the server, before it is downloaded.
#[derive(Clone, Copy)]
pub(crate) struct Listing {
    pub uid: u32,
    pub bytes: u32,
    pub arrived: Option<i64>,
    pub seen: bool,
}

pub(crate) struct Imap {
    session: Session<BufWriter<Socket>>,
    patience: Duration,
    offers_idle: bool,
    /// Whether mail was announced since the last listing began. A server does so once, during any command.
    has_news: bool,
}

/// Answers the first challenge. A refused token brings a second one, which gets an empty line.
struct Once(Option<String>);

impl Authenticator for Once {
    type Response = String;

    fn process(&mut self, _challenge: &[u8]) -> String {
        self.0.take().unwrap_or_default()
    }
}

/// A parse error quotes the whole buffer, mail included.
fn broken(error: impl std::fmt::Display) -> Fault {
    let text = error.to_string();
    Fault::interrupted(if text.contains("during parsing") {
        "the server's answer is not IMAP"
    } else {
        &text
    })
}

impl Imap {
    /// `patience` is how long the server may stay silent when an answer is due.
    pub async fn connect(account: &Account, patience: Duration) -> Result<Imap, Fault> {
        let mut client = Client::new(BufWriter::new(net::connect(account, patience).await?));
        let greeting = async {
            match client
                .read_response()
                .await
                .ok()
                .flatten()
                .as_ref()
                .map(|response| response.parsed())
            {
                Some(Response::Data {
                    status: Status::Ok, ..
                }) => Ok(()),
                Some(Response::Data {
                    status: Status::Bye,
                    ..
                }) => Err(Fault::interrupted("the server turned us away")),
                _ => Err(Fault::new(Cause::NoGreeting, "no IMAP greeting came")),
            }
        };
        within(patience, Cause::NoGreeting, greeting).await?;
        if account.server.security == Security::StartTls {
            let refused = |error| match error {
                ImapError::No(_) | ImapError::Bad(_) => {
                    Fault::new(Cause::NoStartTls, "STARTTLS was refused")
                }
                other => broken(other),
            };
            within(patience, Cause::Interrupted, async {
                client
                    .run_command_and_check_ok("STARTTLS", None)
                    .await
                    .map_err(refused)
            })
            .await?;
            client = Client::new(BufWriter::new(
                net::secure(account, client.into_inner().into_inner(), patience).await?,
            ));
        }

        let secret = account
            .secret()
            .await?
            .ok_or_else(|| Fault::new(Cause::Login, "no password is set"))?;
        let session = within(
            patience,
            Cause::Interrupted,
            log_in(client, account, &secret),
        )
        .await?;
        let (mut imap, mut offers_idle) = (
            Imap {
                session,
                patience,
                offers_idle: false,
                has_news: false,
            },
            false,
        );
        let is_idle = |capability: &Capability| matches!(capability, Capability::Atom(name) if name.eq_ignore_ascii_case("IDLE"));
        imap.command(
            "CAPABILITY",
            0,
            |response| {
                offers_idle |=
                    matches!(response, Response::Capabilities(all) if all.iter().any(is_idle))
            },
        )
        .await?;
        Ok(Imap {
            offers_idle,
            ..imap
        })
    }

    pub fn offers_idle(&self) -> bool {
        self.offers_idle
    }

    pub fn has_news(&self) -> bool {
        self.has_news
    }

    /// Opens a mailbox and returns its UIDVALIDITY.
    pub async fn select(&mut self, mailbox: &str) -> Result<u32, Fault> {
        let (tag, mut validity) = (
            self.send(&format!("SELECT {}", imap_text::mailbox(mailbox)))
                .await?,
            None,
        );
        let note = |response: &Response| {
            if let Response::Data { outcome, .. } = response
                && let Some(ResponseCode::UidValidity(number)) = outcome.code
            {
                validity = Some(number);
            }
        };
        if let Some(refusal) = self.finish(&tag, 0, note).await? {
            return Err(Fault::new(
                Cause::Mailbox,
                format!("the mailbox {mailbox:?} cannot be opened: {refusal}"),
            ));
        }
        validity.ok_or_else(|| Fault::interrupted("the server gave no UIDVALIDITY"))
    }

    /// The lowest UID among the mail that arrived on the day of `since` or later.
    pub async fn first_uid_since(&mut self, since: i64) -> Result<Option<u32>, Fault> {
        let mut first = None;
        let note = |response: &Response| {
            if let Response::MailboxData(MailboxDatum::Search(uids)) = response {
                first = uids.iter().copied().chain(first).min();
            }
        };
        self.command(
            &format!("UID SEARCH SINCE {}", imap_text::day(since)),
            1 << 20,
            note,
        )
        .await?;
        Ok(first)
    }

    /// The highest UID in use, or 0 in an empty mailbox.
    pub async fn last_uid(&mut self) -> Result<u32, Fault> {
        // `N:*` takes in the last mail however high N is (RFC 3501 section 6.4.8).
        Ok(self
            .listing(i32::MAX as u32)
            .await?
            .last()
            .map_or(0, |mail| mail.uid))
    }

    /// The mail above `uid`, in rising order.
    pub async fn list_after(&mut self, uid: u32) -> Result<Vec<Listing>, Fault> {
        self.has_news = false;
        let mut mails = self.listing(uid.saturating_add(1)).await?;
        mails.retain(|mail| mail.uid > uid);
        Ok(mails)
    }

    async fn listing(&mut self, from: u32) -> Result<Vec<Listing>, Fault> {
        let mut mails = Vec::new();
        let note = |response: &Response| {
            let Response::Fetch(_, attributes) = response else {
                return;
            };
            let (mut uid, mut bytes, mut arrived, mut seen) = (None, None, None, false);
            for attribute in attributes {
                match attribute {
                    AttributeValue::Uid(number) => uid = Some(*number),
                    AttributeValue::Rfc822Size(size) => bytes = Some(*size),
                    AttributeValue::InternalDate(date) => arrived = imap_text::seconds(date),
                    AttributeValue::Flags(flags) => {
                        seen = flags.iter().any(|flag| flag.eq_ignore_ascii_case("\\Seen"))
                    }
                    _ => {}
                }
            }
            // A row without a size is only news of a changed flag.
            mails.extend(uid.zip(bytes).map(|(uid, bytes)| Listing {
                uid,
                bytes,
                arrived,
                seen,
            }));
        };
        self.command(
            &format!("UID FETCH {from}:* (UID RFC822.SIZE INTERNALDATE FLAGS)"),
            0,
            note,
        )
        .await?;
        mails.sort_by_key(|mail| mail.uid);
        mails.dedup_by_key(|mail| mail.uid);
        Ok(mails)
    }

    /// The bytes of each mail by UID; only the headers of one that is over `limit`. One that is gone or refused is missing.
    pub async fn download(
        &mut self,
        mails: &[Listing],
        limit: u32,
    ) -> Result<BTreeMap<u32, Vec<u8>>, Fault> {
        let mut bodies = BTreeMap::new();
        for (too_large, section) in [
            (false, format!("[]<0.{limit}>")),
            (true, format!("[HEADER]<0.{LONGEST_HEADERS}>")),
        ] {
            let wanted = mails
                .iter()
                .filter(|mail| (mail.bytes > limit) == too_large);
            let uids: Vec<u32> = wanted.clone().map(|mail| mail.uid).collect();
            let Some(largest) = wanted.map(|mail| mail.bytes.min(limit)).max() else {
                continue;
            };
            let note = |response: &Response| {
                let Response::Fetch(_, attributes) = response else {
                    return;
                };
                let uid = attributes.iter().find_map(|attribute| {
                    if let AttributeValue::Uid(uid) = attribute {
                        Some(*uid)
                    } else {
                        None
                    }
                });
                for attribute in attributes {
                    if let (
                        Some(uid),
                        AttributeValue::BodySection {
                            data: Some(data), ..
                        },
                    ) = (uid, attribute)
                        && uids.contains(&uid)
                    {
                        bodies.insert(uid, data.to_vec());
                    }
                }
            };
            let tag = self
                .send(&format!(
                    "UID FETCH {} (UID BODY.PEEK{section})",
                    uid_set(&uids)
                ))
                .await?;
            self.finish(&tag, largest, note).await?;
        }
        Ok(bodies)
    }

    /// A refusal is no fault: a mailbox may be read-only, and the flag decides nothing.
    pub async fn mark_read(&mut self, uids: &str) -> Result<(), Fault> {
        let tag = self
            .send(&format!("UID STORE {uids} +FLAGS.SILENT (\\Seen)"))
            .await?;
        self.finish(&tag, 0, |_| {}).await.map(drop)
    }

    /// Returns when there may be new mail: at the server's word if `push` is on, and after `poll` at the latest.
    pub async fn wait(&mut self, push: bool, poll: Duration) -> Result<(), Fault> {
        if !push || !self.offers_idle {
            tokio::time::sleep(poll).await;
            return self.command("NOOP", 0, |_| {}).await;
        }
        let (tag, end, mut idling) = (
            self.send("IDLE").await?,
            Instant::now() + poll.min(LONGEST_IDLE),
            false,
        );
        while !(idling && self.has_news) {
            let deadline = if idling {
                end
            } else {
                Instant::now() + self.patience
            };
            let look = |response: &Response| {
                (
                    matches!(response, Response::Continue(_)),
                    matches!(response, Response::Done { .. }),
                )
            };
            match timeout_at(deadline, self.next(look)).await {
                Ok(Ok((_, true))) => {
                    self.offers_idle = idling;
                    return Ok(());
                }
                Ok(seen) => idling |= seen?.0,
                Err(_) if idling => break,
                Err(_) => return Err(Fault::interrupted("no answer to IDLE")),
            }
            if Instant::now() > end + self.patience {
                return Err(Fault::interrupted("IDLE never began"));
            }
        }
        within(self.patience, Cause::Interrupted, async {
            self.session
                .run_command_untagged("DONE")
                .await
                .map_err(broken)
        })
        .await?;
        self.finish(&tag, 0, |_| {}).await.map(drop)
    }

    /// A courtesy, so its outcome does not matter.
    pub async fn log_out(mut self) {
        let _ = self.send("LOGOUT").await;
    }

    async fn command(
        &mut self,
        text: &str,
        bytes: u32,
        note: impl FnMut(&Response),
    ) -> Result<(), Fault> {
        let tag = self.send(text).await?;
        self.finish(&tag, bytes, note)
            .await?
            .map_or(Ok(()), |refusal| {
                Err(Fault::interrupted(format!("{text} was refused: {refusal}")))
            })
    }

    async fn send(&mut self, text: &str) -> Result<RequestId, Fault> {
        within(self.patience, Cause::Interrupted, async {
            self.session.run_command(text).await.map_err(broken)
        })
        .await
    }

    /// Reads up to the status of `tag`, and returns the server's words if that is a refusal.
    /// `bytes` is the largest response expected.
    async fn finish(
        &mut self,
        tag: &RequestId,
        bytes: u32,
        mut note: impl FnMut(&Response),
    ) -> Result<Option<String>, Fault> {
        let patience = self.patience + Duration::from_secs(u64::from(bytes) / SLOWEST_LINK);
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
            (own == tag).then(|| {
                (*status != Status::Ok).then(|| {
                    outcome
                        .information
                        .as_deref()
                        .unwrap_or_default()
                        .to_owned()
                })
            })
        };
        let read = async {
            loop {
                if let Some(refusal) =
                    within(patience, Cause::Interrupted, self.next(&mut look)).await?
                {
                    return Ok(refusal);
                }
            }
        };
        within(LONGEST_COMMAND, Cause::Interrupted, read).await
    }

    async fn next<T>(&mut self, look: impl FnOnce(&Response) -> T) -> Result<T, Fault> {
        let response = self.session.read_response().await.map_err(broken)?;
        let response =
            response.ok_or_else(|| Fault::interrupted("the server closed the connection"))?;
        self.has_news |= matches!(
            response.parsed(),
            Response::MailboxData(MailboxDatum::Exists(_))
        );
        Ok(look(response.parsed()))
    }
}

async fn log_in(
    client: Client<BufWriter<Socket>>,
    account: &Account,
    secret: &Secret,
) -> Result<Session<BufWriter<Socket>>, Fault> {
    let (user, text) = (&account.server.username, secret.expose());
    let outcome = match secret {
        Secret::Token(_) => {
            client
                .authenticate(
                    "XOAUTH2",
                    Once(Some(format!("user={user}\x01auth=Bearer {text}\x01\x01"))),
                )
                .await
        }
        // LOGIN works everywhere, but async-imap would send other characters raw.
        Secret::Password(_) if user.is_ascii() && text.is_ascii() => client.login(user, text).await,
        Secret::Password(_) => {
            client
                .authenticate("PLAIN", Once(Some(format!("\0{user}\0{text}"))))
                .await
        }
    };
    match outcome.map_err(|(error, _)| error) {
        Ok(session) => Ok(session),
        Err(ImapError::No(words) | ImapError::Bad(words)) => {
            // async-imap gives the server's words only inside its own debug text.
            let words = words
                .split_once("Some(\"")
                .map_or(words.as_str(), |(_, words)| words.trim_end_matches("\")"));
            Err(account
                .refused(secret, words, words.contains("[UNAVAILABLE]"))
                .await)
        }
        Err(other) => Err(broken(other)),
    }
}
