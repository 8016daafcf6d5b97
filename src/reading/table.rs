//! An order at a table in plain words: whom it names, which letter it picks, or how it votes.

use super::Reading;
use super::act::Act;
use super::confidence::{Confidence, Cost};
use super::mentions::{Candidate, MOST_MENTIONS, Standing};
use super::model::Model;
use super::situation::{Occasion, OrderKind, Situation, Wanted};
use crate::games::Clarity;
use crate::text::{Tag, Word, is_slip_of, plain_words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Chosen {
    /// A place among [`Wanted::choices`].
    One(usize),
    Nobody,
    Yes,
    No,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlainOrder {
    pub chosen: Chosen,
    /// Otherwise the bot asks first.
    pub is_sure: bool,
}

impl Wanted<'_> {
    pub fn situation(&self) -> Situation<'_> {
        Situation {
            occasion: Occasion::OpenGame,
            wanted: Some(*self),
            ..Situation::default()
        }
    }
}

impl Reading {
    /// `None` for talk.
    pub fn plain_order(&self, wanted: Wanted) -> Option<PlainOrder> {
        let situation = wanted.situation();
        let text = self.text(&situation);
        let guess = Model::get().guess(&text, &situation);
        let answers: &[(Chosen, Act)] = match wanted.kind {
            OrderKind::Ballot => &[
                (Chosen::Nobody, Act::Abstain),
                (Chosen::Yes, Act::Yes),
                (Chosen::No, Act::No),
            ],
            _ => &[(Chosen::Nobody, Act::Abstain)],
        };
        let answers = answers.iter().map(|&(it, act)| (it, guess.chance(act)));
        let named = guess
            .moves
            .iter()
            .filter_map(|(place, chance)| Some((Chosen::One(place.parse().ok()?), *chance)));
        let (chosen, chance) = named.chain(answers).max_by(|a, b| a.1.total_cmp(&b.1))?;
        let confidence = Cost::Order.confidence(chance);
        (confidence > Confidence::Unlikely).then_some(PlainOrder {
            chosen,
            is_sure: confidence == Confidence::Sure && text.is_whole,
        })
    }
}

/// Each member's full name, and its first word if that is theirs alone.
pub(crate) fn spellings(names: &[String]) -> Vec<Vec<Vec<String>>> {
    let names: Vec<Vec<String>> = names.iter().map(|it| plain_words(it).collect()).collect();
    let of = |name: &Vec<String>| {
        let sharers = names.iter().filter(|it| it.first() == name.first()).count();
        let short = name.get(..1).filter(|_| sharers == 1 && name.len() > 1);
        let all = [name.as_slice()].into_iter().chain(short);
        all.map(<[String]>::to_vec).collect()
    };
    names.iter().map(of).collect()
}

/// The mentions of what may be chosen, and whether those are all. Names lose their spelling, which means nothing.
pub(super) fn candidates(words: &mut [Word], wanted: &Wanted) -> (Vec<Candidate>, bool) {
    let mut found = match wanted.kind {
        OrderKind::Ballot => Vec::new(),
        OrderKind::Pick => places(words, wanted.choices.len()),
        _ => members(words, wanted),
    };
    let has_all = found.len() <= MOST_MENTIONS;
    found.truncate(MOST_MENTIONS);
    (found, has_all)
}

fn at_word(at: usize, place: usize, standing: Standing, clarity: Clarity) -> Candidate {
    Candidate {
        range: at..at + 1,
        notation: place.to_string(),
        standing,
        clarity,
    }
}

/// "B", "the second", "number 2", "the top one" or "the last", in a list of `count`.
fn places(words: &[Word], count: usize) -> Vec<Candidate> {
    let place = |word: &Word| {
        let counted = word
            .ordinal
            .or(word.number)
            .and_then(|it| it.checked_sub(1));
        let placed = match () {
            () if word.is(Tag::Last | Tag::Bottom) => count.checked_sub(1),
            () if word.is(Tag::Middle) && count % 2 == 1 => Some(count / 2),
            () => word.is(Tag::Top).then_some(0),
        };
        match word.letter() {
            Some(place) => Some((place, Clarity::Distinct)),
            None => Some((counted.or(placed)?, Clarity::Common)),
        }
    };
    let found = words.iter().enumerate().filter_map(|(at, word)| {
        let (place, clarity) = place(word).filter(|it| it.0 < count)?;
        Some(at_word(at, place, Standing::Legal, clarity))
    });
    found.collect()
}

fn members(words: &mut [Word], wanted: &Wanted) -> Vec<Candidate> {
    // A name may lie within a phrase of the lexicon, or span several words.
    let (owners, typed): (Vec<usize>, Vec<String>) = (words.iter().enumerate())
        .flat_map(|(at, word)| plain_words(&word.text).map(move |it| (at, it)))
        .unzip();
    let spellings = spellings(wanted.choices);
    let all = || {
        let members = spellings.iter().enumerate();
        members.flat_map(|(seat, own)| own.iter().map(move |it| (seat, it)))
    };
    let standing = |seat| match seat == wanted.writer {
        true => Standing::Own,
        false => Standing::Legal,
    };
    let mut found: Vec<Candidate> = Vec::new();
    for (from, (&at, first)) in owners.iter().zip(&typed).enumerate() {
        let (Some(word), Some(rest)) = (words.get(at), typed.get(from..)) else {
            continue;
        };
        let exact = all().filter(|(_, it)| !it.is_empty() && rest.starts_with(it));
        let exact = exact.max_by_key(|(_, it)| it.len());
        let mut close = all().filter(|(_, it)| {
            word.is_unknown() && matches!(it.as_slice(), [name] if is_slip_of(first, name))
        });
        let is_self = wanted.kind == OrderKind::Protect && word.is(Tag::Me | Tag::ToMe);
        let (seat, length, clarity) = match (exact, close.next(), close.next()) {
            // As in "I will", at a table with a Will.
            (Some((seat, name)), ..) if !word.is_unknown() && word.text == *first => {
                (seat, name.len(), Clarity::Common)
            }
            (Some((seat, name)), ..) => (seat, name.len(), Clarity::Distinct),
            (_, Some((seat, _)), None) => (seat, 1, Clarity::Common),
            _ if is_self => (wanted.writer, 1, Clarity::Faint),
            _ => continue,
        };
        let last = owners.get(from + length - 1).copied().unwrap_or(at);
        let is_covered = |it: &Candidate| it.range.end > last && it.clarity >= clarity;
        if !found.last().is_some_and(is_covered) {
            found.push(Candidate {
                range: at..last + 1,
                ..at_word(at, seat, standing(seat), clarity)
            });
        }
    }
    for name in found.iter().filter(|it| it.clarity > Clarity::Faint) {
        let own = words.get_mut(name.range.clone()).unwrap_or_default();
        for word in own.iter_mut().filter(|word| word.is_unknown()) {
            let is_possessive = word.text.ends_with("'s");
            *word = Word::default();
            word.text = if is_possessive { "Name's" } else { "Name" }.to_owned();
        }
    }
    found
}
