//! Who may write: entries such as `pat@example.org` and `@example.org`.

use crate::mail::{checked_address, untagged};

#[derive(Clone, Debug, Default)]
pub(crate) struct Senders {
    pub(super) allow: Vec<String>,
    pub(super) block: Vec<String>,
    pub authserv_id: Option<String>,
}

impl Senders {
    pub fn admits(&self, address: &str) -> bool {
        if self.allow.is_empty() && self.block.is_empty() {
            return true;
        }
        let entries = entries_for(address);
        let is_listed = |list: &[String]| list.iter().any(|entry| entries.contains(entry));
        !is_listed(&self.block) && (self.allow.is_empty() || is_listed(&self.allow))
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

/// The entries that match an address. One with a `+tag` matches only itself.
pub(crate) fn entries_for(address: &str) -> [String; 3] {
    let address = address.to_lowercase();
    let domain = format!("@{}", address.rsplit('@').next().unwrap_or_default());
    [untagged(&address), address, domain]
}
