//! Whether a mail says yes or no, or picks from a list.

use super::pattern::is_frame;
use super::prose::{Clause, Prose};
use crate::text::{Tag, Tags, Word, any, begins, skip};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// A yes and nothing else of substance.
    Yes,
    /// A mail that begins with a yes, which may be to something else.
    YesAndMore,
    No,
}

pub(super) fn answer(prose: &Prose) -> Option<Answer> {
    let is_greeting = |words: &[Word]| {
        let opens_with_courtesy = begins(words, Tag::Courtesy);
        !any(words, Tag::Yes | Tag::No)
            && (opens_with_courtesy || words.iter().all(|word| word.is(Tag::Filler)))
    };
    let agrees = |clause: &Clause, words: &[Word]| {
        // "OK" opens many a sentence, and is a yes only by itself.
        let is_yes = |word: &Word| {
            word.is_surely(Tag::Yes) && (!word.is(Tag::Filler) || says_no_more(prose))
        };
        words.iter().any(is_yes)
            && !clause.is_question
            && !clause.is_conditional
            && !any(words, Tag::Not | Tag::No)
    };
    let doubts = Tag::No | Tag::Defer | Tag::Retract | Tag::Forbid | Tag::Hedge;
    let has_doubts = |clause: &Clause, words: &[Word]| {
        clause.opener.contains(Tag::But) || any(words, doubts | Tag::OtherTime)
    };
    let (first, first_words) = prose.each().find(|(_, words)| !is_greeting(words))?;
    let first_word = skip(first_words, Tag::Filler | Tag::Courtesy)
        .first()
        .or(first_words.first());
    if first_word.is_some_and(|word| word.is(Tag::No))
        && first_words
            .iter()
            .all(|word| is_frame(word) || word.is(Tag::No))
    {
        return Some(Answer::No);
    }
    if prose
        .each()
        .any(|(clause, words)| has_doubts(clause, words))
    {
        return None;
    }
    // "Yes, you won" and "I should have blocked, of course" agree to something else.
    let is_plain = |clause: &Clause| {
        let says_please = prose
            .of_clause(clause)
            .iter()
            .any(|word| word.is(Tag::Please));
        says_please || prose.sentence(clause.sentence).all(goes_with_a_yes)
    };
    if prose
        .each()
        .any(|(clause, words)| agrees(clause, words) && is_plain(clause))
    {
        return Some(Answer::Yes);
    }
    let is_denied = prose
        .each()
        .any(|(clause, words)| clause.sentence == first.sentence && any(words, Tag::Not));
    (agrees(first, first_words)
        && first_words.first().is_some_and(|word| word.is(Tag::Yes))
        && !is_denied)
        .then_some(Answer::YesAndMore)
}

fn says_no_more(prose: &Prose) -> bool {
    let polite: Tags =
        Tag::Yes | Tag::Please | Tag::End | Tag::Pause | Tag::Invite | Tag::Play | Tag::Then;
    prose
        .words
        .iter()
        .all(|word| word.is(polite) || word.is_punctuation())
}

fn goes_with_a_yes(word: &Word) -> bool {
    (is_frame(word) && !word.is(Tag::Your | Tag::Question))
        || word.is(Tag::Begin)
        || word.ordinal.is_some()
        || ["sides", "levels", "commands", "hints", "requests"]
            .iter()
            .any(|table| word.is_in(table))
}

/// The place in a lettered list: "b", "option B please".
pub(super) fn choice(prose: &Prose) -> Option<usize> {
    let is_small =
        |word: &Word| word.is_punctuation() || (is_frame(word) && !word.is(Tag::Question));
    let is_stated = !prose
        .clauses
        .iter()
        .any(|clause| clause.is_question || clause.is_conditional);
    let is_article = |at: usize, word: &Word| {
        word.is(Tag::Me | Tag::Article)
            && prose
                .words
                .get(at + 1)
                .is_some_and(|next| !next.is_punctuation() && !next.is(Tag::Please))
    };
    let words = prose.words.iter().enumerate();
    let mut rest = words.filter(|&(at, word)| {
        !is_small(word) || (word.letter().is_some() && !is_article(at, word))
    });
    rest.next()?
        .1
        .letter()
        .filter(|_| rest.next().is_none() && is_stated)
}
