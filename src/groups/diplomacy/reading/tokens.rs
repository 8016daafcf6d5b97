//! Turns a line into provinces and keywords.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

use super::vocabulary::{Keyword, Meaning, fold, meaning, resembling};
use crate::groups::diplomacy::rules::{Province, Provinces};

const LONGEST_PHRASE: usize = 4;
const ARROWS: &str = "-‐‑–—−>→⇒➔➜➝➞➡⟶";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Keyword(Keyword),
    Province(Province),
    /// An unknown word, with the provinces that it could be short for or a slip of.
    Other(Provinces),
}

/// Each token comes with its bytes in the line.
pub(super) fn tokens(line: &str) -> Vec<(Token, Range<usize>)> {
    let (words, mut found, mut at) = (words(line), Vec::new(), 0);
    while let Some(first) = words.get(at) {
        let (length, token) =
            phrase(line, &words[at..]).unwrap_or_else(|| (1, single(line, first, &found)));
        let span = first.start..words[at + length - 1].end;
        // A full stop after an abbreviation ends nothing.
        let is_short = matches!(
            found.last(),
            Some((Token::Keyword(Keyword::Army | Keyword::Fleet), _))
        );
        if !(is_short && &line[span.clone()] == ".") {
            found.push((token, span));
        }
        at += length;
    }
    found
}

/// Runs of letters or digits, and single marks.
fn words(line: &str) -> Vec<Range<usize>> {
    let (mut words, mut in_word): (Vec<Range<usize>>, bool) = (Vec::new(), false);
    for (at, c) in line.char_indices() {
        let is_letter =
            c.is_alphanumeric() || in_word && (is_combining_mark(c) || "'’".contains(c));
        match words.last_mut() {
            Some(word) if in_word && is_letter => word.end = at + c.len_utf8(),
            _ if c.is_whitespace() => {}
            _ => words.push(at..at + c.len_utf8()),
        }
        in_word = is_letter;
    }
    words
}

/// The longest name or keyword of several words that `words` begin with, and how many of them it takes.
fn phrase(line: &str, words: &[Range<usize>]) -> Option<(usize, Token)> {
    let (mut parts, mut found) = (Vec::new(), None);
    for (index, word) in words.iter().enumerate() {
        let text = &line[word.clone()];
        // As in Mid-Atlantic and St. Petersburg.
        if index > 0 && words[index - 1].end == word.start && ["-", "."].contains(&text) {
            continue;
        }
        if !text.starts_with(char::is_alphabetic) || parts.len() == LONGEST_PHRASE {
            break;
        }
        parts.push(fold(text));
        if parts.len() > 1 {
            let phrase = parts.join(" ");
            let slip = || {
                Some(resembling(&phrase))
                    .filter(|it| !it.is_empty())
                    .map(Token::Other)
            };
            found = known(&phrase)
                .or_else(slip)
                .map(|token| (index + 1, token))
                .or(found);
        }
    }
    found
}

fn known(phrase: &str) -> Option<Token> {
    Some(match meaning(phrase)? {
        Meaning::Keyword(keyword) => Token::Keyword(keyword),
        Meaning::Province(province) => Token::Province(province),
    })
}

fn single(line: &str, word: &Range<usize>, before: &[(Token, Range<usize>)]) -> Token {
    let text = &line[word.clone()];
    let folded = fold(text);
    Token::Keyword(match text {
        "," | ";" | "." | "!" | "&" | "|" => Keyword::And,
        "?" | "¿" => Keyword::Doubt,
        _ if ARROWS.contains(text) => Keyword::To,
        _ if !text.contains(char::is_alphabetic) => Keyword::Filler,
        // A small `a` is "to" or "in" in three languages, unless the line writes its armies so.
        "a" if !before.is_empty()
            && !line.trim_start().starts_with("a ")
            && !follows_verb(before) =>
        {
            Keyword::In
        }
        "A" | "a" => Keyword::Army,
        _ if folded == "a" => Keyword::In,
        _ => return known(&folded).unwrap_or_else(|| Token::Other(resembling(&folded))),
    })
}

fn follows_verb(before: &[(Token, Range<usize>)]) -> bool {
    use Keyword::*;
    matches!(
        before.last(),
        Some((Token::Keyword(Support | Convoy | Build | Disband | And), _))
    )
}
