//! Finds what the sender newly wrote. Each step marks lines that are something else.

mod echo;
mod glued;
mod history;
mod notices;
mod signature;

use crate::mail::Incoming;
use crate::text::{Language, words_in_any_language};

/// A line this long that ends in mid-sentence was wrapped by the client.
pub(super) const FULL_LINE: usize = 56;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Origin {
    New,
    /// Amid our own echoed text, or below a sign-off. Only a board or a `Move:` line counts here.
    Doubtful,
    Quote,
    Attribution,
    History,
    Echo,
    Signature,
    Notice,
    File,
}

#[derive(Clone, Debug)]
pub(crate) struct Marked {
    pub text: String,
    pub origin: Origin,
}

impl Marked {
    fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    fn is_new(&self) -> bool {
        self.origin == Origin::New
    }

    fn has_new_text(&self) -> bool {
        self.is_new() && !self.is_blank()
    }

    pub fn counts(&self) -> bool {
        matches!(self.origin, Origin::New | Origin::Doubtful)
    }
}

/// A mail of ours, by which its echo is known.
#[derive(Clone, Debug)]
pub(crate) struct Sent {
    pub subject: String,
    /// Its prose and its `Move:` line.
    pub text: String,
}

/// What is known besides the mail.
pub(crate) struct Context<'a> {
    pub bot_name: &'a str,
    pub bot_address: &'a str,
    pub sender_name: &'a str,
    /// The mail being answered, and our latest others to this sender.
    pub sent: &'a [Sent],
}

const STEPS: [fn(&mut [Marked], &Context); 7] = [
    notices::mark_encoded_files,
    echo::mark,
    history::mark,
    signature::mark_delimited,
    signature::mark_device_lines,
    notices::mark,
    signature::mark_sign_off,
];

pub(crate) struct NewText {
    pub lines: Vec<Marked>,
}

impl NewText {
    /// The language that a few new words lean to, if a signature such as "Von meinem iPhone gesendet" bears it out.
    pub fn language_by_signature(&self, expected: Language) -> Option<Language> {
        let detected = |origin: Origin| {
            let lines = self.lines.iter().filter(|line| line.origin == origin);
            let lines: Vec<&str> = lines.take(4).map(|line| line.text.as_str()).collect();
            let text: String = lines.join(" ").chars().take(200).collect();
            words_in_any_language(&text, expected)
        };
        let signed = detected(Origin::Signature).language?;
        let new = detected(Origin::New);
        let leaning = new.words.first()?.language;
        (leaning == Some(signed) || new.rivals.contains(&signed)).then_some(signed)
    }

    pub fn of(mail: &Incoming, context: &Context) -> NewText {
        let lines = mail.lines.iter().map(|line| Marked {
            text: line.text.clone(),
            origin: if line.quoted {
                Origin::Quote
            } else {
                Origin::New
            },
        });
        let mut lines = glued::split(lines.collect(), context);
        STEPS.iter().for_each(|step| step(&mut lines, context));
        NewText { lines }
    }

    /// Every line, with those that do not count left blank.
    pub fn counted(&self) -> Vec<&str> {
        self.lines
            .iter()
            .map(|line| {
                if line.counts() {
                    line.text.as_str()
                } else {
                    ""
                }
            })
            .collect()
    }

    /// The same as one text, without what stands amid an echo of our own mail.
    pub fn own_words(&self) -> String {
        let has_echo = self.has_echo();
        let is_own = |line: &Marked| line.is_new() || (line.counts() && !has_echo);
        let lines = self
            .lines
            .iter()
            .map(|it| if is_own(it) { it.text.as_str() } else { "" });
        lines.collect::<Vec<_>>().join("\n").trim().to_owned()
    }

    pub fn has_echo(&self) -> bool {
        self.lines.iter().any(|line| line.origin == Origin::Echo)
    }
}

fn mark_all(lines: &mut [Marked], range: std::ops::Range<usize>, origin: Origin) {
    lines
        .iter_mut()
        .take(range.end)
        .skip(range.start)
        .filter(|line| line.counts())
        .for_each(|line| line.origin = origin);
}
