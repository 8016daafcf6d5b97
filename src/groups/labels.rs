//! Labelled lines, such as `VOTE: Ann` and `Definition: …`.

use super::view::Shared;
use crate::text::Arg;

/// A label and what follows its colon.
pub(super) struct Labelled<'a> {
    /// In lower case, without the marks of emphasis.
    pub label: String,
    pub line: &'a str,
    /// The text below that line.
    below: &'a str,
}

pub(super) fn split(line: &str) -> Option<(String, &str)> {
    let (label, value) = line.split_once([':', '：'])?;
    let words: Vec<&str> = label.split_whitespace().collect();
    let label = words.join(" ").to_lowercase();
    let label = label.trim_matches(|c: char| !c.is_alphanumeric());
    Some((label.to_owned(), value.trim_matches(is_margin)))
}

fn is_margin(c: char) -> bool {
    c.is_whitespace() || c == '*'
}

/// Whether `label` is `wanted`, or is that with a number, as in `Amend 203` and `VOTE on 301`.
pub(super) fn is(label: &str, wanted: &str) -> bool {
    let bare = label.trim_end_matches(|c: char| c.is_ascii_digit() || " #".contains(c));
    let fits = |rest: &str| ["", " on", " rule"].contains(&rest);
    bare.strip_prefix(wanted).is_some_and(fits)
}

/// The last line with one of these labels.
pub(super) fn find<'a>(text: &'a str, wanted: &[&str]) -> Option<Labelled<'a>> {
    let (mut found, mut rest) = (None, text);
    while !rest.is_empty() {
        let (line, below) = rest.split_once('\n').unwrap_or((rest, ""));
        if let Some((label, line)) = split(line)
            && wanted.iter().any(|wanted| is(&label, wanted))
        {
            found = Some(Labelled { label, line, below });
        }
        rest = below;
    }
    found
}

/// What follows a label, up to the next empty line.
pub(crate) fn line_value(text: &str, label: &str) -> Option<String> {
    Some(find(text, &[label])?.paragraph()).filter(|value| !value.is_empty())
}

impl<'a> Labelled<'a> {
    /// A short value, which may stand below its label.
    pub fn value(&self) -> &'a str {
        let mut lines = [self.line].into_iter().chain(self.below.lines().take(2));
        let value = lines.find(|line| !line.trim().is_empty());
        value.unwrap_or_default().trim()
    }

    /// A text runs to the next empty line, since clients wrap.
    pub fn paragraph(&self) -> String {
        let is_empty = |line: &&str| line.trim().is_empty();
        let lines = [self.line].into_iter().chain(self.below.lines());
        let lines: Vec<&str> = (lines.skip_while(is_empty))
            .take_while(|line| !is_empty(line))
            .collect();
        one_line(&lines.join(" "))
    }

    pub fn next_paragraph(&self) -> String {
        Labelled {
            label: String::new(),
            line: "",
            below: self.below,
        }
        .paragraph()
    }

    pub fn number(&self) -> Option<usize> {
        self.label.rsplit([' ', '#']).next()?.parse().ok()
    }
}

/// So that a member's words cannot begin a line of the moderator's.
pub(super) fn one_line(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    words.join(" ")
}

/// Without the quotation marks around the whole of it.
pub(super) fn unquoted(text: &str) -> &str {
    const MARKS: [char; 6] = ['"', '“', '”', '„', '«', '»'];
    let inner = text
        .strip_prefix(MARKS)
        .and_then(|it| it.strip_suffix(MARKS));
    inner
        .filter(|it| !it.contains(MARKS))
        .unwrap_or(text)
        .trim()
}

/// The words of an order, if they have at most `most` characters.
pub(super) fn bounded(text: &str, label: &'static str, most: usize) -> Result<String, Arg> {
    let text = one_line(text);
    let words = unquoted(&text);
    match words.chars().count() {
        _ if !words.contains(char::is_alphanumeric) => Err(Shared::WordsMissing { label }.into()),
        length if length > most => Err(Shared::WordsTooLong { length, most }.into()),
        _ => Ok(words.to_owned()),
    }
}
