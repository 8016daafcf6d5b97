//! Two numbered dots that a line joins.
#![deny(clippy::indexing_slicing, clippy::string_slice)]

use super::mention::{Clarity, sentence};
use crate::text::{Tag, Term, Word, WordTable, any, skip, terms};

/// The most words between two dots that are named apart.
const LONGEST_GAP: usize = 6;

terms! {
    /// Words beside two dots that are joined.
    pub(crate) enum LineWord in "lines" { Dot, Line, Loop, Itself, Box }
}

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
    let is_noun = |word: &Word| word.is_in(LineWord::TABLE);
    let leads = |word: &&Word| is_noun(word) || word.is(Tag::Between | Tag::From | Tag::Article);
    // "Connect 4" is one word to the lexicon.
    let number = |word: &Word| {
        word.number
            .or(word.ordinal)
            .or(word.value(WordTable::ROWS).filter(|_| is_noun(word)))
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
            .take_while(|word| word.means(LineWord::Dot))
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

/// Two dots with any words between them: "from 4 straight down to 7", "the first dot and the third". `dot` reads one.
pub(super) fn loose_pair(words: &[Word], dot: impl Fn(&Word) -> Option<usize>) -> Option<Pair<'_>> {
    let (first, rest) = sentence(words).split_first()?;
    let one = dot(first)?;
    let mut later = rest.iter().take(LONGEST_GAP + 1).zip(2..);
    // A dot may be named twice: "the middle, 13, to 18".
    let (other, length) = later
        .find_map(|(word, length)| Some((dot(word).filter(|&other| other != one)?, length)))?;
    let between = rest.get(..length - 2)?;
    let joints = Tag::To | Tag::From | Tag::And | Tag::With | Tag::Preposition | Tag::Measure;
    let is_joint = |word: &Word| word.is(joints);
    let is_joined = between.len() <= 1 || between.iter().rev().take(5).any(is_joint);
    let is_an_amount = |at: usize| words.get(at).is_some_and(|next| next.is_surely(Tag::Unit));
    let is_parted = any(between, Tag::Not | Tag::Me | Tag::Copula | Tag::Auxiliary)
        || between.iter().filter(|word| word.is_unknown()).count() > 1;
    (is_joined && !is_parted && !is_an_amount(1) && !is_an_amount(length)).then_some(Pair {
        dots: (one, other),
        clarity: Clarity::Faint,
        rest: words.get(length..)?,
    })
}
