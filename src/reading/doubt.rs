//! Second thoughts: whether what follows a move or a command takes it back.

use std::ops::Range;

use super::pattern::{is_frame, small_words};
use super::prose::{Clause, Prose};
use crate::text::{Tag, Word, any, begins, ends, skip, tags_of};

/// Whether the mail says outright that it is not to be acted on.
pub(super) fn is_forbidden(prose: &Prose) -> bool {
    let forbids = |words: &[Word]| any(words, Tag::Forbid) && !any(words, Tag::You);
    prose
        .each()
        .any(|(clause, words)| !clause.is_conditional && forbids(words))
}

/// Whether the words from `index` on put in doubt what stands before them. `is_terse` for a move without a subject.
/// From each of the places in `others`, which name other moves, the rest of that sentence is about those.
pub(super) fn is_withdrawn(prose: &Prose, index: usize, is_terse: bool, others: &[usize]) -> bool {
    let (mut wavers, mut other_sentence) = (false, None);
    for (at, clause) in prose
        .clauses
        .iter()
        .enumerate()
        .filter(|(_, clause)| clause.range.end > index)
    {
        if clause.range.start > index && others.iter().any(|other| clause.range.contains(other)) {
            other_sentence = Some(clause.sentence);
        }
        let words = prose.at(clause.range.start.max(index)..clause.range.end);
        if other_sentence == Some(clause.sentence) && !begins(words, Tag::Retract | Tag::No) {
            continue;
        }
        if retracts(words) {
            return true;
        }
        let between = prose.at(index..clause.range.start.max(index));
        let is_same_paragraph = !between
            .array_windows()
            .any(|[one, next]| one.is_mark("\n") && next.is_mark("\n"));
        let doubts = (!clause.is_conditional && hesitates(words))
            || (is_terse && is_same_paragraph && is_foreign(words))
            || (clause.range.start > index
                && ((is_same_paragraph && turns_back(clause, words))
                    || ((is_terse || any(words, Tag::Pronoun | Tag::My))
                        && puts_off(words, prose.clauses.get(at + 1)))));
        // "Not sure about this, but here goes" stands by it.
        wavers = !any(words, Tag::Commit) && (wavers || doubts);
    }
    wavers || prose.is_cut
}

/// Whether a clause after the move at `own` shows any sign of a reservation. Second thoughts come in endless
/// wordings, so this goes by single tags, and costs many a harmless remark a question.
pub(super) fn has_reservation(prose: &Prose, own: &Range<usize>, others: &[usize]) -> bool {
    let later = prose.each().filter(|(clause, words)| {
        clause.range.start >= own.end
            && !words
                .iter()
                .all(|word| word.is(Tag::Courtesy) && !word.is(Tag::Commit))
    });
    let mut is_doubted = false;
    for (index, (clause, words)) in later.enumerate() {
        let is_aside = clause.opener.contains(Tag::Because) && !any(words, Tag::Hedge);
        if any(words, Tag::Commit) {
            is_doubted = false;
        } else if !is_aside && !others.iter().any(|other| clause.range.contains(other)) {
            is_doubted |= objects(clause, words) || (index == 0 && glosses(words));
        }
    }
    is_doubted
}

/// "Hmm no that loses", "but I want to check", "is that legal?"
fn objects(clause: &Clause, words: &[Word]) -> bool {
    let opening = skip(words, Tag::Filler | Tag::Courtesy);
    // "Not in this game", but not "no box is closed".
    let refuses = matches!(opening, [no, rest @ ..] if no.is(Tag::No | Tag::Not)
        && begins(rest, Tag::Me | Tag::Pronoun | Tag::Preposition | Tag::Filler));
    let is_first = |word: Option<&Word>| word.is_some_and(|word| word.ordinal == Some(1));
    let turns = clause.opener.contains(Tag::But) || begins(words, Tag::Or | Tag::Correct);
    let is_of_the_move = any(words, Tag::Me | Tag::Pronoun);
    let wavers = any(words, Tag::Retract | Tag::Regret)
        || (any(words, Tag::Wish | Tag::Hedge) && is_of_the_move)
        || (any(words, Tag::Not) && any(words, Tag::Pronoun))
        || (clause.is_question
            && (turns || is_of_the_move)
            && !any(words, Tag::Request | Tag::Invite))
        || (turns && any(words, Tag::Hedge | Tag::Auxiliary | Tag::Report))
        || is_first(words.last());
    refuses
        || begins(opening, Tag::Retract)
        || is_first(opening.first())
        || (wavers && !any(words, Tag::You | Tag::Your))
}

/// Right after a move: "that was for the raffle", "that's how old she is", "my son grabbed the phone".
fn glosses(words: &[Word]) -> bool {
    let tags = tags_of(words);
    let is_strange = |word: &Word| word.is_unknown() || word.is(Tag::HowMany | Tag::Others);
    let explains = begins(words, Tag::Pronoun)
        && any(words.get(..2).unwrap_or(words), Tag::Copula | Tag::Past)
        && words.iter().any(is_strange);
    explains || tags.is_superset(Tag::Others | Tag::Played)
}

/// Whether the mail gives a reason to think that the bare move at `own` is something else.
pub(super) fn is_explained_away(prose: &Prose, own: &Range<usize>) -> bool {
    let is_short =
        matches!(prose.at(own.clone()), [only] if only.number.or(only.letter()).is_some());
    // Who wants a hint has hardly moved.
    let wants_a_hint = prose.each().any(|(clause, words)| {
        let is_hint =
            |word: &Word| word.means("commands", "hint") || word.means("requests", "hint");
        clause.is_question && words.iter().any(is_hint)
    });
    // "I'll think about it", and an initial below.
    let before = prose.at(0..own.start);
    let is_signed = before.last().is_some_and(|word| word.is_mark("\n")) && any(before, Tag::Defer);
    (is_short && is_signed) || wants_a_hint
}

/// "Or will I?", "actually, I'd better not", "NOT".
fn turns_back(clause: &Clause, words: &[Word]) -> bool {
    let tags = tags_of(words);
    let is_bare = words
        .iter()
        .all(|word| is_frame(word) || word.is(Tag::Or | Tag::Not));
    let ends_in_not = ends(words, Tag::Not);
    let wonders = clause.is_question && begins(words, Tag::Or);
    is_bare
        && (ends_in_not || wonders)
        && tags.is_disjoint(Tag::You | Tag::Your | Tag::Question | Tag::Commit)
}

/// "Will play tomorrow", "I'll move when I'm back".
fn puts_off(words: &[Word], next: Option<&Clause>) -> bool {
    let tags = tags_of(words);
    let is_for_later = tags.contains(Tag::OtherTime)
        || next.is_some_and(|next| next.is_conditional && next.opener.is_empty());
    let is_all = words.iter().all(|word| {
        let sending = Tag::Show | Tag::You | Tag::My | Tag::Article | Tag::Verb | Tag::Pronoun;
        word.is(sending
            | Tag::Me
            | Tag::Auxiliary
            | Tag::Play
            | Tag::Move
            | Tag::OtherTime
            | Tag::Filler)
    });
    is_for_later
        && is_all
        && tags.contains(Tag::Auxiliary)
        && !begins(words, Tag::You)
        && !tags.is_disjoint(Tag::Play | Tag::Move)
}

/// "Wait", "no", "scratch that"; but not "wait and see" or "no hurry".
pub(super) fn retracts(words: &[Word]) -> bool {
    let signs = Tag::Retract | Tag::No;
    let is_bare = words
        .iter()
        .all(|word| word.is(signs | small_words() | Tag::Me | Tag::Not) || word.number.is_some());
    let is_a_phrase = |word: &Word| word.is(Tag::Retract) && word.text.contains(' ');
    (is_bare && any(words, signs) && !is_object_denied(words)) || words.iter().any(is_a_phrase)
}

/// Spanish "no" both answers and denies; with more words it denies those.
fn is_object_denied(words: &[Word]) -> bool {
    !any(words, Tag::Retract) && any(words, Tag::Article)
}

/// "Let me think", "I'm not sure", "or maybe not".
fn hesitates(words: &[Word]) -> bool {
    let tags = tags_of(words);
    let about_the_move =
        small_words() | Tag::Me | Tag::Copula | Tag::OtherTime | Tag::Not | Tag::Hedge | Tag::Or;
    let about_the_move =
        about_the_move | Tag::Defer | Tag::Sure | Tag::Regret | Tag::Verb | Tag::Wish | Tag::Unit;
    if tags.contains(Tag::You) || tags.contains(Tag::Your) {
        return false;
    }
    let is_bare = words.iter().all(|word| word.is(about_the_move));
    let denies = is_bare
        && tags.contains(Tag::Not)
        && !tags
            .is_disjoint(Tag::Sure | Tag::Verb | Tag::Move | Tag::Pronoun | Tag::Or | Tag::Hedge);
    let is_only_a_hedge = is_bare
        && tags.contains(Tag::Hedge)
        && tags.is_disjoint(Tag::Copula | Tag::Regret | Tag::Verb);
    tags.contains(Tag::Defer) || denies || is_only_a_hedge
}

/// Nobody can tell what a remark in an unknown language takes back. Names have capitals.
fn is_foreign(words: &[Word]) -> bool {
    let is_no_name =
        |word: &Word| word.text.chars().count() > 2 && word.text.starts_with(char::is_lowercase);
    words.len() > 2 && words.iter().all(Word::is_unknown) && words.iter().any(is_no_name)
}
