//! Moves as people write them: `B2`, "Pile B: remove 2", "two from the last heap", "all but one of C".
#![deny(clippy::indexing_slicing, clippy::string_slice)]

use super::messages::Says;
use super::piles::{Piles, parts, take};
use super::variant;
use crate::engine::{Move, Side};
use crate::games::grid::{self, parse_coordinate};
use crate::games::state::{Clarity, Mention, Notation, move_to};
use crate::text::{Arg, Message, Tag, Word, skip, tags_of};

pub(super) fn letter(pile: usize) -> char {
    grid::letter(pile).to_ascii_uppercase()
}

#[derive(Clone, Copy)]
enum Amount {
    Take(usize),
    Leave(usize),
}

fn past<'a>(words: &'a [Word], key: &str) -> &'a [Word] {
    match words {
        [first, rest @ ..] if first.means("nim", key) => rest,
        _ => words,
    }
}

/// "2", or a word for one that is an article too.
fn count(words: &[Word]) -> Option<(usize, &[Word])> {
    let (first, rest) = words.split_first()?;
    let is_one = (first.means("nim", "one") && !rest.first().is_some_and(Word::is_unknown))
        || (first.is(Tag::Article) && rest.first().is_some_and(|next| next.means("nim", "object")));
    Some((first.number.or(is_one.then_some(1))?, rest))
}

/// "2", "two stones", "all", "all but one", "leave 1".
fn amount(words: &[Word]) -> Option<(Amount, &[Word])> {
    let take = |words| count(words).map(|(count, rest)| (Amount::Take(count), rest));
    let leave = |words| count(words).map(|(count, rest)| (Amount::Leave(count), rest));
    let (first, rest) = words.split_first()?;
    let (amount, rest) = match rest {
        [but, left @ ..]
            if first.is(Tag::All) && but.is(Tag::But | Tag::Not) && count(left).is_some() =>
        {
            leave(left)?
        }
        _ if first.means("nim", "leave") => leave(skip(rest, Tag::Filler | Tag::To))?,
        [count, ..] if first.is(Tag::All) && count.number.is_some() => take(rest)?,
        _ if first.is(Tag::All) || first.means("nim", "clear") => (Amount::Leave(0), rest),
        _ => match first.text.strip_prefix(['-', '−']) {
            Some(taken) => (Amount::Take(taken.parse().ok()?), rest),
            None => take(words)?,
        },
    };
    Some((amount, past(rest, "object")))
}

impl Piles {
    /// "B", "pile B", "the second heap", "the biggest pile", "the pile of five".
    fn pile<'a>(&self, words: &'a [Word]) -> Option<(usize, &'a [Word])> {
        let named = past(words, "pile");
        // "La pile du milieu".
        let attribute = skip(named, Tag::Of | Tag::From | Tag::Article);
        let is_placed = named.len() < words.len()
            && attribute
                .first()
                .is_some_and(|word| word.is(Tag::Top | Tag::Middle | Tag::Bottom));
        let named = if is_placed { attribute } else { named };
        let (first, rest) = named.split_first()?;
        let is_called_a_pile = named.len() < words.len() || past(rest, "pile").len() < rest.len();
        let only = |count: usize| {
            let mut piles = (self.counts.iter().enumerate()).filter(|&(_, own)| *own == count);
            piles
                .next()
                .filter(|_| piles.next().is_none())
                .map(|(pile, _)| pile)
        };
        // "2 from a friend" names no pile.
        let is_small_word = !first.tags.is_empty() && first.text.starts_with(char::is_lowercase);
        let goes_on = rest
            .first()
            .is_some_and(|next| next.is_unknown() || next.is(Tag::Others | Tag::Ordinary));
        let by_letter = first.letter().filter(|&pile| {
            is_called_a_pile || (pile < self.counts.len() && !(is_small_word && goes_on))
        });
        let left = || self.counts.iter().copied().filter(|&count| count > 0);
        let by_size = match first
            .terms("nim")
            .find(|key| ["largest", "smallest"].contains(key))
        {
            Some("largest") => left().max().and_then(only),
            Some(_) => left().min().and_then(only),
            None => None,
        };
        let is_odd = self.counts.len() % 2 == 1;
        let numbered = first
            .number
            .filter(|&number| named.len() < words.len() && number <= self.counts.len());
        let by_place = (first
            .ordinal
            .or(numbered)
            .or(first.is(Tag::Top).then_some(1)))
        .or(first
            .is(Tag::Last | Tag::Bottom)
            .then_some(self.counts.len()))
        .or(first
            .means("spelling", "last-but-one")
            .then_some(self.counts.len().saturating_sub(1)))
        .or((first.is(Tag::Middle) && is_odd).then_some(self.counts.len() / 2 + 1))
        .and_then(|place| place.checked_sub(1));
        if let Some(pile) = by_letter.or(by_size).or(by_place) {
            return Some((pile, past(rest, "pile")));
        }
        if let [count, rest @ ..] = rest
            && first.is(Tag::Of | Tag::With)
            && is_called_a_pile
        {
            return Some((only(count.number?)?, past(rest, "object")));
        }
        self.pile(rest)
            .filter(|_| first.is(Tag::Article | Tag::All))
    }

    fn amount_first<'a>(&self, words: &'a [Word]) -> Option<(usize, Amount, &'a [Word])> {
        let (amount, rest) = amount(words)?;
        let joints = Tag::From | Tag::Of | Tag::Filler;
        let named = match rest {
            [joint, named @ ..] if joint.is(Tag::Preposition) && !joint.is(joints) => named,
            _ => skip(rest, joints),
        };
        // Only "clear" and "all" need no joint.
        let is_joined = named.len() < rest.len() || matches!(amount, Amount::Leave(0));
        let (pile, rest) = self.pile(named).filter(|_| is_joined)?;
        Some((pile, amount, rest))
    }

    fn pile_first<'a>(&self, words: &'a [Word]) -> Option<(usize, Amount, &'a [Word])> {
        let first = words.first()?;
        let is_small_word =
            first.is(Tag::Me | Tag::Article) && first.letter().is_none_or(|pile| pile > 0);
        let (pile, rest) = self.pile(words).filter(|_| !is_small_word)?;
        let small = Tag::Pause | Tag::Me | Tag::Auxiliary | Tag::Verb | Tag::Filler | Tag::Please;
        let mut joined = skip(rest, small);
        // "Pile B has 4" tells the state.
        let between = tags_of(rest.get(..rest.len() - joined.len())?);
        if between.contains(Tag::Auxiliary) && !between.contains(Tag::Verb) {
            return None;
        }
        // "From 5 to 3", "just the one".
        match joined {
            [from, count, rest @ ..]
                if from.is(Tag::From) && count.number.as_ref() == self.counts.get(pile) =>
            {
                joined = Some(rest).filter(|_| rest.first().is_some_and(|to| to.is(Tag::To)))?;
            }
            [the, count, ..] if the.is(Tag::Article) && count.number.is_some() => {
                joined = joined.get(1..)?
            }
            _ => {}
        }
        if let [to, count, rest @ ..] = joined
            && (to.is(Tag::To) || to.means("nim", "leave"))
        {
            return Some((pile, Amount::Leave(count.number?), rest));
        }
        let (amount, rest) = amount(past(joined, "minus"))?;
        // In "B: 2 from C" the number belongs to what follows.
        self.amount_first(joined)
            .is_none()
            .then_some((pile, amount, rest))
    }
}

impl Notation for Piles {
    fn token(&self, mv: Move) -> String {
        let (pile, objects) = parts(mv);
        format!("{}{objects}", letter(pile))
    }

    fn written(&self, mv: Move) -> String {
        let (pile, objects) = parts(mv);
        format!("Pile {}: remove {objects}", letter(pile))
    }

    fn described(&self, mv: Move) -> Arg {
        let (pile, objects) = parts(mv);
        Says::NimMove {
            token: self.token(mv),
            objects,
            pile: letter(pile),
        }
        .into()
    }

    fn mention(&self, words: &[Word], _played: &[(Side, Move)]) -> Option<Mention> {
        let first = words.first()?;
        if parse_coordinate(&first.text).is_some() {
            return Some(Mention::new(
                1,
                first.text.to_ascii_uppercase(),
                Clarity::Distinct,
            ));
        }
        let (pile, amount, rest) = self
            .amount_first(words)
            .or_else(|| self.pile_first(words))?;
        let objects = match amount {
            Amount::Take(objects) => objects,
            Amount::Leave(left) => self.counts.get(pile)?.checked_sub(left)?,
        };
        let length = words.len() - rest.len();
        let clarity = if length > 2 || first.letter().is_none() {
            Clarity::Distinct
        } else {
            Clarity::Common
        };
        Some(Mention::new(
            length,
            format!("{}{objects}", letter(pile)),
            clarity,
        ))
    }

    fn read(&self, notation: &str) -> Result<Move, Message> {
        let text = notation.to_owned();
        let (index, objects) = parse_coordinate(notation).ok_or(Says::NimUnreadable { text })?;
        let pile = letter(index);
        let fault = match self.counts.get(index) {
            None => Says::NimNoSuchPile { pile },
            Some(0) => Says::NimPileEmpty { pile },
            Some(_) if objects == 0 => Says::NimTakesNothing,
            Some(&count) if objects > count => Says::NimTooFew { pile, count },
            Some(_) => return Ok(take(index, objects)),
        };
        Err(fault.into())
    }

    /// A drawing cannot tell, and the convention draws the piles after the move.
    fn could_follow(&self, notation: &str) -> bool {
        parse_coordinate(notation)
            .is_some_and(|(pile, objects)| pile < self.counts.len() && objects > 0)
    }

    fn picture(&self) -> String {
        variant::list(&self.counts)
    }

    fn turn_to(&self, picture: &str) -> Option<Vec<Move>> {
        move_to(self, picture)
    }
}
