//! The side that a challenge takes.

use super::challenge::{is_about_the_game, is_affirmed, names_a_game};
use super::prose::Prose;
use crate::engine::Side;
use crate::text::{Tag, Word, any, ends, tags_of};

/// The side that the sender takes, in a game whose sides have these names. To name both is to offer the choice.
pub(super) fn side(prose: &Prose, names: [&str; 2]) -> Option<Side> {
    let (mut sides, mut is_about_me) = (Vec::new(), false);
    for (clause, words) in prose.each() {
        let tags = tags_of(words);
        // "I want a game and to be X".
        is_about_me = tags.contains(Tag::Me) || (is_about_me && clause.opener == Tag::And);
        if is_affirmed(clause, words) && !tags.contains(Tag::Question) {
            sides.extend((0..words.len()).filter_map(|at| side_at(words, at, names, is_about_me)));
        }
    }
    let (first, rest) = sides.split_first()?;
    rest.iter().all(|side| side == first).then_some(*first)
}

/// The sender's side, if the word at `at` gives a side to somebody.
fn side_at(words: &[Word], at: usize, names: [&str; 2], is_about_me: bool) -> Option<Side> {
    let (before, rest) = words.split_at_checked(at)?;
    let (word, after) = rest.split_first()?;
    let next = after.first();
    // "I'm a beginner", "my first game" and "start a game" take no side.
    let describes = next.is_some_and(|next| {
        next.is_unknown()
            || (next.is(Tag::Game | Tag::Unit | Tag::Ordinary) && !next.is(Tag::Mark))
            || next.is_in("levels")
    });
    let is_a_name =
        (word.tags - Tag::By).is_empty() || (word.text.starts_with(char::is_uppercase) && at > 0);
    let named = Side::BOTH
        .into_iter()
        .zip(names)
        .find(|(_, name)| word.means("sides", name))
        .filter(|_| is_a_name && !describes);
    let counted = word
        .ordinal
        .and_then(|place| Side::BOTH.get(place.checked_sub(1)?))
        .filter(|_| !describes);
    let has_object = names_a_game(after)
        || any(
            after,
            Tag::Game | Tag::Play | Tag::Fresh | Tag::Article | Tag::Others,
        ) && !any(after, Tag::Move)
            && !next.is_some_and(|next| next.is(Tag::With | Tag::Preposition));
    let is_together = any(words.get(..=at)?, Tag::Invite)
        && before
            .iter()
            .all(|word| !word.is(Tag::Me) || word.is(Tag::Invite));
    let begins = (word.is(Tag::Begin)
        && !has_object
        && !is_together
        && !after.iter().any(|word| word.ordinal == Some(2)))
    .then_some(Side::First);
    let side = named
        .map(|(side, _)| side)
        .or(counted.copied())
        .or(begins)?;
    if after
        .iter()
        .chain(before)
        .any(|word| word.is(Tag::Or) && !word.text.starts_with(char::is_uppercase))
    {
        return None;
    }

    let is_mine = |word: &Word| word.is(Tag::Me | Tag::ToMe | Tag::My | Tag::Claim | Tag::Others);
    // In "I'll beat you as Black", "you" is no subject.
    let is_yours = |(index, word): (usize, &Word)| {
        let is_object = index > 0
            && before.get(index - 1).is_some_and(|verb| {
                verb.is_unknown() || verb.is(Tag::Play | Tag::Invite | Tag::With | Tag::Against)
            });
        word.is(Tag::You | Tag::Your) && !is_object
    };
    let owners = words
        .iter()
        .enumerate()
        .take(at + 1)
        .rev()
        .chain(words.iter().enumerate().skip(at + 1));
    let owner = owners.into_iter().find_map(|(index, word)| {
        if is_yours((index, word)) {
            Some(side.other())
        } else {
            is_mine(word).then_some(side)
        }
    });
    // "Chess, as White".
    owner
        .or(is_about_me.then_some(side))
        .or(named.map(|_| side).filter(|_| {
            is_about_the_game(words) && !any(words, Tag::Verb)
                || ends(before, Tag::Preposition | Tag::With)
        }))
}
