//! Two numbered dots that a line joins.
#![deny(clippy::indexing_slicing, clippy::string_slice)]

use super::state::Clarity;
use crate::text::{Tag, Word, skip};

pub(super) struct Pair<'a> {
    pub dots: (usize, usize),
    pub clarity: Clarity,
    /// The words after it.
    pub rest: &'a [Word],
}

impl Pair<'_> {
    pub fn notation(&self) -> String {
        format!("{}-{}", self.dots.0, self.dots.1)
    }
}

/// The two dots of `1-2` or `1:2`.
pub(super) fn parse_pair(notation: &str) -> Option<(usize, usize)> {
    let (one, other) = notation.split_once(['-', ':'])?;
    let dot = |text: &str| {
        text.parse()
            .ok()
            .filter(|_| text.len() <= 3 && !text.starts_with('+'))
    };
    Some((dot(one)?, dot(other)?))
}

/// `1-2`, "1 to 2", "between dots 1 and 2", "connect 1 with 2".
pub(super) fn pair_at(words: &[Word]) -> Option<Pair<'_>> {
    let is_noun = |word: &Word| word.terms("lines").next().is_some();
    let leads = |word: &&Word| is_noun(word) || word.is(Tag::Between | Tag::From | Tag::Article);
    // "Connect 4" is one word to the lexicon.
    let number = |word: &Word| {
        word.number
            .or(word.ordinal)
            .or(word.term("rows").filter(|_| is_noun(word)))
    };
    let leads = |word: &&Word| leads(word) && number(word).is_none();
    let lead = if words.first()?.is(Tag::Article) {
        0
    } else {
        words.iter().take_while(leads).count()
    };
    let is_named = words.iter().take(lead + 1).any(is_noun);
    let (first, rest) = words.get(lead..)?.split_first()?;
    let clarity = if is_named {
        Clarity::Distinct
    } else {
        Clarity::Common
    };
    if let Some(dots) = parse_pair(&first.text) {
        return Some(Pair {
            dots,
            clarity,
            rest,
        });
    }
    // "1 down to 4", "1 across to 2".
    let rest = skip(
        rest,
        Tag::Top | Tag::Bottom | Tag::Left | Tag::Right | Tag::Opposite,
    );
    // "1, 2" and "1 2" are a line only where nothing follows.
    if let [second, end @ ..] = skip(rest, Tag::Pause)
        && !rest.first()?.is_mark("-–")
        && let Some(dots) = first.number.zip(second.number)
        && end
            .first()
            .is_none_or(|end| end.is(Tag::End | Tag::Please) || end.is_mark(")"))
    {
        return Some(Pair {
            dots,
            clarity,
            rest: end,
        });
    }
    let (joint, rest) = rest.split_first()?;
    let is_list = joint.is(Tag::And | Tag::With) || (is_named && joint.is(Tag::Preposition));
    if !joint.is(Tag::To) && !joint.is_mark("-–→") && !is_list {
        return None;
    }
    let nouns = rest
        .iter()
        .take_while(|word| is_noun(word) || word.is(Tag::Article))
        .count();
    let (second, rest) = rest.get(nouns..)?.split_first()?;
    let rest = rest.get(
        rest.iter()
            .take_while(|word| word.means("lines", "dot"))
            .count()..,
    )?;
    Some(Pair {
        dots: (number(first)?, second.number.or(second.ordinal)?),
        clarity: if is_list && lead == 0 && !is_named {
            Clarity::Faint
        } else {
            clarity
        },
        rest,
    })
}
