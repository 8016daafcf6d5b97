//! The commands on a mailbox: find, select, list, download, mark and move.

use std::collections::BTreeMap;

use async_imap::imap_proto::{AttributeValue, MailboxDatum, NameAttribute, Response, ResponseCode};

use super::{Completion, Imap, text};
use crate::transport::fault::{Cause, Fault, is_passing};

const LONGEST_HEADERS: u32 = 1 << 20;

/// A mail on the server, before it is downloaded.
#[derive(Clone, Copy)]
pub(crate) struct Listing {
    pub uid: u32,
    pub bytes: u32,
    pub arrived: Option<i64>,
    pub seen: bool,
}

/// The parts of a FETCH row that we ask for.
#[derive(Default)]
struct Row<'a> {
    uid: Option<u32>,
    bytes: Option<u32>,
    arrived: Option<i64>,
    seen: bool,
    content: Option<&'a [u8]>,
}

fn row<'a>(response: &'a Response) -> Row<'a> {
    let mut row = Row::default();
    let Response::Fetch(_, attributes) = response else {
        return row;
    };
    for attribute in attributes {
        match attribute {
            AttributeValue::Uid(number) => row.uid = Some(*number),
            AttributeValue::Rfc822Size(size) => row.bytes = Some(*size),
            AttributeValue::InternalDate(date) => row.arrived = text::seconds(date),
            AttributeValue::Flags(flags) => {
                row.seen = flags.iter().any(|flag| flag.eq_ignore_ascii_case("\\Seen"))
            }
            AttributeValue::BodySection { data, .. } => row.content = data.as_deref(),
            _ => {}
        }
    }
    row
}

impl Imap {
    /// The mailbox with the `\Junk` mark (RFC 6154). Some servers set the mark without offering SPECIAL-USE.
    pub async fn junk_folder(&mut self) -> Result<Option<String>, Fault> {
        let mut found = None;
        let note = |response: &Response| {
            if let Response::MailboxData(MailboxDatum::List(list)) = response
                && list.name_attributes.contains(&NameAttribute::Junk)
                && !list.name_attributes.contains(&NameAttribute::NoSelect)
            {
                found = found.take().or(text::mailbox_name(&list.name));
            }
        };
        match self.attempt(r#"LIST "" "*""#, 0, note).await? {
            Err(refusal) if is_passing(&refusal) => Err(Fault::new(Cause::Throttled, refusal)),
            _ => Ok(found),
        }
    }

    /// Opens a mailbox and returns its UIDVALIDITY.
    pub async fn select(&mut self, mailbox: &str) -> Result<u32, Fault> {
        self.open("SELECT", mailbox).await
    }

    /// The same, only for reading.
    pub async fn examine(&mut self, mailbox: &str) -> Result<u32, Fault> {
        self.open("EXAMINE", mailbox).await
    }

    async fn open(&mut self, verb: &str, mailbox: &str) -> Result<u32, Fault> {
        let (mut validity, mut uid_next) = (None, None);
        let note = |response: &Response| {
            let Response::Data { outcome, .. } = response else {
                return;
            };
            match outcome.code {
                Some(ResponseCode::UidValidity(number)) => validity = Some(number),
                Some(ResponseCode::UidNext(number)) => uid_next = Some(number),
                _ => {}
            }
        };
        if let Err(refusal) = self
            .attempt(&format!("{verb} {}", text::mailbox(mailbox)), 0, note)
            .await?
        {
            let cause = if is_passing(&refusal) {
                Cause::Throttled
            } else {
                Cause::Mailbox
            };
            return Err(Fault::new(
                cause,
                format!("the mailbox {mailbox:?} cannot be opened: {refusal}"),
            ));
        }
        self.uid_next = uid_next.filter(|&uid| uid > 0);
        validity.ok_or_else(|| Fault::interrupted("the server gave no UIDVALIDITY"))
    }

    /// No mail had a higher UID when the mailbox was selected.
    pub async fn last_uid(&mut self) -> Result<u32, Fault> {
        let mut last = self.uid_next.map_or(0, |next| next - 1);
        if self.uid_next.is_none() && self.exists > 0 {
            let note = |response: &Response| last = last.max(row(response).uid.unwrap_or(0));
            self.command("UID FETCH * (UID)", note).await?;
        }
        Ok(last)
    }

    /// The lowest UID among the mail that arrived on the day of `since` or later.
    pub async fn first_uid_since(&mut self, since: i64) -> Result<Option<u32>, Fault> {
        let mut first = None;
        let note = |response: &Response| {
            if let Response::MailboxData(MailboxDatum::Search(uids)) = response {
                first = uids.iter().copied().chain(first).min();
            }
        };
        let command = |range: &str| format!("UID SEARCH UID {range} SINCE {}", text::day(since));
        let completion = self.for_all_from(1, command, note).await?;
        completion
            .map(|_| first)
            .map_err(|refusal| Fault::interrupted(format!("SEARCH was refused: {refusal}")))
    }

    /// The mail above `uid`, in rising order; and the server's refusal, if it has left some out.
    pub async fn list_after(
        &mut self,
        uid: u32,
        with_dates: bool,
    ) -> Result<(Vec<Listing>, Option<String>), Fault> {
        self.has_news = false;
        let mut mails = Vec::new();
        let note = |response: &Response| {
            // A row without a size is only news of a changed flag.
            if let Row {
                uid: Some(uid),
                bytes: Some(bytes),
                arrived,
                seen,
                ..
            } = row(response)
            {
                mails.push(Listing {
                    uid,
                    bytes,
                    arrived,
                    seen,
                });
            }
        };
        let date = if with_dates { " INTERNALDATE" } else { "" };
        let command = |range: &str| format!("UID FETCH {range} (UID RFC822.SIZE{date} FLAGS)");
        let completion = self
            .for_all_from(uid.saturating_add(1), command, note)
            .await?;
        // `N:*` takes in the last mail however high N is (RFC 3501 section 6.4.8).
        mails.retain(|mail| mail.uid > uid);
        mails.sort_by_key(|mail| mail.uid);
        mails.dedup_by_key(|mail| mail.uid);
        Ok((mails, completion.err()))
    }

    /// Runs a command on every UID from `first` on. A server with a limit covers only the newest each time.
    async fn for_all_from(
        &mut self,
        first: u32,
        command: impl Fn(&str) -> String,
        mut note: impl FnMut(&Response),
    ) -> Result<Completion, Fault> {
        // Some servers refuse `*` in an empty mailbox.
        if self.exists == 0 {
            return self.attempt("NOOP", 0, note).await;
        }
        let (mut range, mut below) = (format!("{first}:*"), u32::MAX);
        loop {
            let completion = self.attempt(&command(&range), 1 << 20, &mut note).await?;
            let Some((limit, lowest)) = completion.as_deref().ok().and_then(text::message_limit)
            else {
                return Ok(completion);
            };
            self.message_limit = Some(limit.max(1));
            if lowest <= first {
                return Ok(completion);
            }
            if lowest >= below {
                return Err(Fault::interrupted(
                    "the server lists only part of the mailbox",
                ));
            }
            (range, below) = (format!("{first}:{}", lowest - 1), lowest);
        }
    }

    /// The most mails that one command may name.
    pub fn message_limit(&self) -> usize {
        self.message_limit.unwrap_or(usize::MAX)
    }

    /// The headers of the newest mails.
    pub async fn newest_headers(&mut self, count: u32) -> Result<Vec<Vec<u8>>, Fault> {
        let mut headers = Vec::new();
        if self.exists > 0 {
            let first = self.exists.saturating_sub(count) + 1;
            let command = format!("FETCH {first}:* (BODY.PEEK[HEADER]<0.{LONGEST_HEADERS}>)");
            let note =
                |response: &Response| headers.extend(row(response).content.map(<[u8]>::to_vec));
            self.command(&command, note).await?;
        }
        Ok(headers)
    }

    /// The first `most` bytes of each mail by UID, and only the headers of one that is over `limit`. One that is gone or
    /// refused is missing.
    pub async fn download(
        &mut self,
        mails: &[Listing],
        limit: u32,
        most: u32,
    ) -> Result<BTreeMap<u32, Vec<u8>>, Fault> {
        let mut bodies = BTreeMap::new();
        for (too_large, section, most) in [
            (false, "", most.min(limit)),
            (true, "HEADER", LONGEST_HEADERS),
        ] {
            let wanted = mails
                .iter()
                .filter(|mail| (mail.bytes > limit) == too_large);
            let uids: Vec<u32> = wanted.clone().map(|mail| mail.uid).collect();
            let Some(largest) = wanted.map(|mail| mail.bytes.min(most)).max() else {
                continue;
            };
            let note = |response: &Response| {
                if let Row {
                    uid: Some(uid),
                    content: Some(content),
                    ..
                } = row(response)
                    && uids.contains(&uid)
                {
                    bodies.insert(uid, content.to_vec());
                }
            };
            let command = format!(
                "UID FETCH {} (UID BODY.PEEK[{section}]<0.{most}>)",
                text::uid_set(&uids)
            );
            self.attempt(&command, largest, note).await?.ok();
        }
        Ok(bodies)
    }

    /// A refusal is no fault: a mailbox may be read-only, and the flag decides nothing.
    pub async fn mark_read(&mut self, uids: &str) -> Result<(), Fault> {
        self.attempt(
            &format!("UID STORE {uids} +FLAGS.SILENT (\\Seen)"),
            0,
            |_| {},
        )
        .await
        .map(drop)
    }

    /// Moves mail to a mailbox, which is made if need be. Returns the server's words if it refuses.
    pub async fn move_to(&mut self, uids: &str, mailbox: &str) -> Result<Option<String>, Fault> {
        let name = text::mailbox(mailbox);
        let command = format!("UID MOVE {uids} {name}");
        if self.attempt(&command, 0, |_| {}).await?.is_ok() {
            return Ok(None);
        }
        self.attempt(&format!("CREATE {name}"), 0, |_| {})
            .await?
            .ok();
        Ok(self.attempt(&command, 0, |_| {}).await?.err())
    }
}
