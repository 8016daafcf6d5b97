//! Splits text into words and single marks, and folds them for looking up.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const ARROWS: [&str; 3] = ["-->", "->", "=>"];

/// `8:30`, `1-2`, `I'll`, `O-O`, `e8=Q` and `$5` stay whole. A hyphen between two words only parts them.
pub(super) fn split(text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start_matches(is_space);
    while let Some((token, after)) = rest.split_at_checked(token_length(rest))
        && !token.is_empty()
    {
        tokens.push(if ARROWS.contains(&token) {
            "→"
        } else {
            token
        });
        if let Some(value) = after
            .strip_prefix('=')
            .filter(|value| is_key(token) && value.starts_with(is_letter))
        {
            // A key that follows a plus is a part of a sum.
            let is_sum = tokens.iter().rev().nth(1) == Some(&"+");
            tokens.push(if is_sum { "=" } else { ":" });
            rest = value;
            continue;
        }
        let next_word = after
            .strip_prefix('-')
            .filter(|next| token.ends_with(is_letter) && next.starts_with(is_letter));
        rest = next_word.unwrap_or(after).trim_start_matches(is_space);
    }
    tokens
}

/// Lower case, and without accents, since people leave them out, or characters that could not be decoded.
pub(crate) fn fold(token: &str) -> String {
    if token.is_ascii() {
        return token.to_ascii_lowercase();
    }
    let bare: String = token
        .nfd()
        .filter(|&c| !is_combining_mark(c) && c != char::REPLACEMENT_CHARACTER)
        .collect();
    bare.to_lowercase().replace('ß', "ss").replace('œ', "oe")
}

/// The letters and digits of each word, folded. A `#` counts, since it tells namesakes apart.
pub(crate) fn plain_words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '#');
    words.filter(|word| !word.is_empty()).map(fold)
}

/// Whether `typed` misses `name` by one letter. Among shorter names, too many are that close.
pub(crate) fn is_slip_of(typed: &str, name: &str) -> bool {
    typed.len() >= 4
        && typed.len().abs_diff(name.len()) <= 2
        && strsim::osa_distance(typed, name) == 1
}

/// The word before the sign in `column=4`.
fn is_key(token: &str) -> bool {
    token.len() > 2
        && token
            .bytes()
            .all(|byte| byte.is_ascii_lowercase() || byte == b'_')
}

fn is_space(c: char) -> bool {
    c.is_whitespace() && c != '\n'
}

/// A character that could not be decoded was most likely part of its word.
fn is_letter(c: char) -> bool {
    c.is_alphanumeric() || is_figurine(c) || c == char::REPLACEMENT_CHARACTER
}

/// A chess piece, which stands for its letter.
pub(super) fn is_figurine(c: char) -> bool {
    ('♔'..='♟').contains(&c)
}

fn token_length(text: &str) -> usize {
    if let Some(arrow) = ARROWS.iter().find(|arrow| text.starts_with(**arrow)) {
        return arrow.len();
    }
    let mut chars = text.char_indices();
    let Some((_, first)) = chars.next() else {
        return 0;
    };
    let digit_follows = chars.as_str().starts_with(|c: char| c.is_ascii_digit());
    let is_amount = "$€£¥<+-−".contains(first) && digit_follows;
    if !is_letter(first) && !is_amount {
        return first.len_utf8();
    }
    let mut previous = first;
    while let Some((at, c)) = chars.next() {
        let after = chars.as_str();
        let next = after.chars().next().unwrap_or(' ');
        let follows_digit = previous.is_ascii_digit();
        let joins = match c {
            '=' if is_key(text.get(..at).unwrap_or_default()) => false,
            '\'' | '=' | '_' => next.is_alphanumeric() || is_figurine(next),
            // `4.0-0` is a number and a move.
            '.' if after.starts_with("0-0") => false,
            '–' => {
                follows_digit
                    && next.is_ascii_lowercase()
                    && after.chars().nth(1).is_some_and(|c| c.is_ascii_digit())
            }
            ':' | '.' | '/' | '×' => follows_digit && next.is_ascii_digit(),
            '-' if follows_digit => {
                after.chars().take(2).any(|c| c.is_ascii_digit()) && is_letter(next)
            }
            '-' => "Oo".contains(first) && "Oo".contains(previous) && "Oo".contains(next),
            '%' | '°' | '€' | '$' => follows_digit,
            _ => is_letter(c),
        };
        if !joins {
            return at;
        }
        previous = c;
    }
    text.len()
}
