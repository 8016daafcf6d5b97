//! Every user's folders.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use jiff::Timestamp;

/// The folder that has the `\Junk` mark.
pub(super) const JUNK: &str = "Junk";

#[derive(Clone)]
pub(super) struct Mail {
    pub uid: u32,
    pub flags: BTreeSet<String>,
    pub arrived: Timestamp,
    pub raw: Arc<[u8]>,
}

impl Mail {
    pub fn has(&self, flag: &str) -> bool {
        self.flags.iter().any(|own| own.eq_ignore_ascii_case(flag))
    }
}

pub(super) struct Folder {
    pub validity: u32,
    pub next_uid: u32,
    /// In rising order of UID.
    pub mails: Vec<Mail>,
}

impl Folder {
    fn new() -> Folder {
        // From the clock, so that a restarted server is not taken for the old one.
        Folder {
            validity: (Timestamp::now().as_millisecond() % (1 << 31)) as u32 + 1,
            next_uid: 1,
            mails: Vec::new(),
        }
    }

    pub fn add(&mut self, raw: Vec<u8>, flags: BTreeSet<String>, arrived: Timestamp) {
        self.mails.push(Mail {
            uid: self.next_uid,
            flags,
            arrived,
            raw: raw.into(),
        });
        self.next_uid += 1;
    }

    pub fn mail(&mut self, uid: u32) -> Option<&mut Mail> {
        self.mails
            .binary_search_by_key(&uid, |mail| mail.uid)
            .ok()
            .map(|index| &mut self.mails[index])
    }

    /// As after a restore: the same mail, unread, under new UIDs and a new UIDVALIDITY.
    pub fn rebuild(&mut self) {
        let old = std::mem::replace(
            self,
            Folder {
                validity: self.validity + 1,
                ..Folder::new()
            },
        );
        old.mails
            .into_iter()
            .for_each(|mail| self.add(mail.raw.to_vec(), BTreeSet::new(), mail.arrived));
    }
}

#[derive(Default)]
pub(super) struct Mailboxes(BTreeMap<String, BTreeMap<String, Folder>>);

impl Mailboxes {
    pub fn folders(&mut self, user: &str) -> &mut BTreeMap<String, Folder> {
        self.0.entry(user.to_lowercase()).or_insert_with(|| {
            ["INBOX", JUNK]
                .map(|name| (name.to_owned(), Folder::new()))
                .into()
        })
    }

    pub fn folder(&mut self, user: &str, name: &str) -> Option<&mut Folder> {
        self.folders(user)
            .get_mut(if name.eq_ignore_ascii_case("INBOX") {
                "INBOX"
            } else {
                name
            })
    }

    pub fn create(&mut self, user: &str, name: &str) {
        self.folders(user)
            .entry(name.to_owned())
            .or_insert_with(Folder::new);
    }
}
