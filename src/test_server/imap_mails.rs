//! The IMAP commands that name a set of mails: FETCH, STORE, SEARCH and MOVE.

use super::imap_fetch;
use super::imap_syntax::contains;
use super::mailboxes::{Folder, Mail};

pub(super) const DONE: &str = "OK Done";

pub(super) struct Command<'a> {
    pub verb: &'a str,
    pub by_uid: bool,
    pub arguments: &'a [String],
    /// The folder's mail, as this client has been told of it.
    pub uids: &'a [u32],
    /// The action of a standing fault, if there is one at this point.
    pub quirk: &'a dyn Fn(&str) -> Option<String>,
}

impl Command<'_> {
    /// The UID and the number of each mail that it covers, and its status. `None` if it is not understood.
    pub fn choose(&self, folder: &mut Folder) -> Option<(Vec<(u32, u32)>, String)> {
        let (count, last_uid) = (
            self.uids.len() as u32,
            self.uids.last().copied().unwrap_or(0),
        );
        let set = self.arguments.first()?;
        if count == 0 && set.contains('*') && (self.quirk)("NO-STAR").is_some() {
            return None;
        }
        let start = set
            .strip_suffix(":*")
            .and_then(|start| start.parse::<u32>().ok());
        let is_beyond =
            start.is_some_and(|start| start > last_uid) && (self.quirk)("RISING").is_some();
        let mut chosen = Vec::new();
        for (&uid, number) in self.uids.iter().zip(1..).filter(|_| !is_beyond) {
            let Some(mail) = folder.mail(uid) else {
                continue;
            };
            let is_meant = match (self.verb, self.by_uid) {
                ("SEARCH", _) => {
                    imap_fetch::matches(mail, [number, count, last_uid], self.arguments)?
                }
                (_, true) => contains(set, uid, last_uid)?,
                (_, false) => contains(set, number, count)?,
            };
            chosen.extend(is_meant.then_some((uid, number)));
        }
        let limit = (self.quirk)("MESSAGELIMIT").and_then(|limit| limit.parse::<usize>().ok());
        let Some(limit) = limit.filter(|&limit| (1..chosen.len()).contains(&limit)) else {
            return Some((chosen, DONE.into()));
        };
        chosen.drain(..chosen.len() - limit);
        let status = format!("OK [MESSAGELIMIT {limit} {}] Partial", chosen[0].0);
        Some((chosen, status))
    }

    /// The untagged lines and the status.
    pub fn apply(
        &self,
        folder: &mut Folder,
        chosen: &[(u32, u32)],
        mut status: String,
    ) -> Option<(Vec<Vec<u8>>, String)> {
        if self.verb == "SEARCH" {
            let found = chosen
                .iter()
                .map(|&(uid, number)| format!(" {}", if self.by_uid { uid } else { number }));
            return Some((
                vec![format!("* SEARCH{}", found.collect::<String>()).into()],
                status,
            ));
        }
        let (rest, mut lines) = (self.arguments.get(1..)?, Vec::new());
        for &(uid, number) in chosen {
            let mail = folder.mail(uid)?;
            let mut items: Vec<String> =
                rest.iter().map(|item| item.to_ascii_uppercase()).collect();
            let asks_for_content = items.iter().any(|item| item.contains('['));
            if (self.quirk)(&format!("WITHHOLD-{uid}"))
                .is_some_and(|what| asks_for_content || what == "listing")
            {
                status = "NO [UNAVAILABLE] Server error".into();
                continue;
            }
            if let ("STORE", [how, flags @ ..]) = (self.verb, rest) {
                store(mail, how, flags);
                if how.to_ascii_uppercase().ends_with(".SILENT") {
                    continue;
                }
                items = vec!["FLAGS".into()];
            }
            if self.by_uid && !items.iter().any(|item| item == "UID") {
                items.insert(0, "UID".into());
            }
            let told: Vec<Vec<u8>> = items
                .iter()
                .map(|item| imap_fetch::item(mail, item))
                .collect::<Option<_>>()?;
            lines.push(
                [
                    format!("* {number} FETCH (").into_bytes(),
                    told.join(&b' '),
                    vec![b')'],
                ]
                .concat(),
            );
        }
        Some((lines, status))
    }
}

fn store(mail: &mut Mail, how: &str, flags: &[String]) {
    let is_named = |own: &String| flags.iter().any(|flag| flag.eq_ignore_ascii_case(own));
    mail.flags
        .retain(|own| how.starts_with(['+', '-']) && !is_named(own));
    if !how.starts_with('-') {
        mail.flags.extend(flags.iter().cloned());
    }
}
