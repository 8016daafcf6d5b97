//! Who may write: entries such as `pat@example.org` and `@example.org`.

use crate::mail::{checked_address, mailbox};

#[derive(Clone, Debug, Default)]
pub(crate) struct Senders {
    pub(super) allow: Vec<String>,
    pub(super) block: Vec<String>,
    /// The mail server whose reports on senders count, in lower case.
    pub authserv_id: Option<String>,
}

impl Senders {
    pub fn blocks(&self, address: &str) -> bool {
        self.block.iter().any(|entry| covers(entry, address))
    }

    pub fn admits(&self, address: &str) -> bool {
        !self.blocks(address)
            && (self.allow.is_empty() || self.allow.iter().any(|entry| covers(entry, address)))
    }
}

/// An entry as it is kept: in lower case, and `@domain` for `*@domain`.
pub(crate) fn entry(text: &str) -> Result<String, String> {
    let text = text.trim();
    let entry = text
        .strip_prefix('*')
        .filter(|rest| rest.starts_with('@'))
        .unwrap_or(text)
        .to_lowercase();
    let sample = if entry.starts_with('@') {
        format!("anyone{entry}")
    } else {
        entry.clone()
    };
    match checked_address(&sample) {
        Ok(_) if !entry.contains('*') => Ok(entry),
        _ => Err(format!("{text:?} is neither an address nor an @domain")),
    }
}

/// Whether `entry` stands for `address`, under any spelling of its mailbox. One with a `+tag` needs that tag.
pub(crate) fn covers(entry: &str, address: &str) -> bool {
    if entry.starts_with('@') {
        return mailbox(address).ends_with(&mailbox(entry));
    }
    let tag = |address: &str| {
        let (local, _) = address.rsplit_once('@')?;
        Some(local.split_once('+')?.1.to_lowercase())
    };
    mailbox(entry) == mailbox(address) && tag(entry).is_none_or(|own| Some(own) == tag(address))
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_entry_covers_every_spelling_of_its_mailbox() {
        for (entry, address, is_covered) in [
            ("bea.guest@googlemail.com", "BeaGuest+x@gmail.com", true),
            ("pat+a@example.org", "Pat+A@example.org", true),
            ("pat+a@example.org", "pat+b@example.org", false),
            ("pat+a@example.org", "pat@example.org", false),
            ("@me.com", "pat@icloud.com", true),
            ("@bücher.example", "pat@xn--bcher-kva.example", true),
            ("@example.org", "pat@mail.example.org", false),
        ] {
            assert_eq!(
                super::covers(entry, address),
                is_covered,
                "{entry} {address}"
            );
        }
    }
}
