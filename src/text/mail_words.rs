//! `languages/mail.toml`: what mail programs and servers write, in whatever language.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

/// The file is built in, and every test of a mail reads it.
#[expect(clippy::expect_used)]
pub(crate) static MAIL_WORDS: LazyLock<MailWords> = LazyLock::new(|| {
    toml::from_str(include_str!("../../languages/mail.toml")).expect("the words of mail programs")
});

/// Each list is explained in the file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct MailWords {
    pub machine_parts: Phrases,
    pub machine_mailboxes: Phrases,
    pub list_mailboxes: Phrases,
    pub machine_names: Phrases,
    pub machine_titles: Phrases,
    pub bounce_subjects: Phrases,
    pub bounce_prefixes: Phrases,
    pub bounce_phrases: Phrases,
    pub lasting_failures: Phrases,
    pub passing_failures: Phrases,
    pub quotas: Phrases,
    pub unknown_addresses: Phrases,
    pub away_subjects: Phrases,
    pub away_hints: Phrases,
    pub notice_prefixes: Phrases,
    pub recall_prefixes: Phrases,
    pub recalls: Phrases,
    pub reactions: Phrases,

    pub from_labels: Phrases,
    pub wrote: Phrases,
    pub attribution_openers: Phrases,
    pub history_words: Phrases,
    pub history_titles: Phrases,
    pub device_lines: Phrases,
    pub sign_offs: Phrases,
    pub postscripts: Phrases,
    pub notices: Phrases,
    pub personal: Phrases,
    pub emoticons: Phrases,

    pub bot_words: Phrases,
    pub move_labels: Phrases,
    numbers: BTreeMap<String, Phrases>,
}

impl MailWords {
    /// A number in a language that has no lexicon.
    pub fn number(&self, word: &str) -> Option<&str> {
        let found = self.numbers.iter().find(|(_, names)| names.is(word));
        found.map(|(digits, _)| digits.as_str())
    }
}

/// A list of phrases in lower case. Those that take `text` want it in lower case too.
#[derive(Deserialize)]
#[serde(from = "String")]
pub(crate) struct Phrases(Vec<String>);

impl From<String> for Phrases {
    fn from(list: String) -> Phrases {
        let phrases = list.split(',').map(str::trim).filter(|it| !it.is_empty());
        Phrases(phrases.map(str::to_owned).collect())
    }
}

impl Phrases {
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    /// Whether `text` is one of them, but for spaces and punctuation around it.
    pub fn is(&self, text: &str) -> bool {
        let bare = text.trim_matches(|c: char| !c.is_alphanumeric());
        self.iter().any(|phrase| phrase == bare || phrase == text)
    }

    /// Whether `text` has one of them anywhere, even within a word.
    pub fn within(&self, text: &str) -> bool {
        self.iter().any(|phrase| text.contains(phrase))
    }

    pub fn begin(&self, text: &str) -> bool {
        self.iter().any(|phrase| text.starts_with(phrase))
    }

    pub fn end(&self, text: &str) -> bool {
        self.iter().any(|phrase| text.ends_with(phrase))
    }

    /// Where `text` first has one of them as whole words.
    pub fn find(&self, text: &str) -> Option<usize> {
        let mut previous = ' ';
        let starts = text.char_indices().filter(|&(_, c)| {
            let is_start = c.is_alphabetic() && !previous.is_alphabetic();
            previous = c;
            is_start
        });
        starts.map(|(at, _)| at).find(|&at| {
            let rest = text.get(at..).unwrap_or_default();
            let mut ends = self.iter().filter_map(|phrase| rest.strip_prefix(phrase));
            ends.any(|after| !after.starts_with(char::is_alphabetic))
        })
    }

    pub fn among(&self, text: &str) -> bool {
        self.find(text).is_some()
    }
}
