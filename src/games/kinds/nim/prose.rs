//! Moves in words: "Pile B: remove 2", "two from the last heap", "all but one of C".
#![deny(clippy::indexing_slicing, clippy::string_slice)]

use super::piles::Piles;
use super::terms::NimWord;
use crate::games::mention::{only, sentence, within_reach};
use crate::text::{Pointer, Tag, Term, Word, any, begins, skip, tags_of};

/// The most words between a pile and its amount.
const LONGEST_GAP: usize = 7;

#[derive(Clone, Copy)]
pub(super) enum Amount {
    Take(usize),
    Leave(usize),
}

impl Amount {
    pub fn taken_from(self, count: usize) -> Option<usize> {
        match self {
            Amount::Take(objects) => Some(objects),
            Amount::Leave(left) => count.checked_sub(left),
        }
    }
}

fn past(words: &[Word], term: NimWord) -> &[Word] {
    match words {
        [first, rest @ ..] if first.means(term) => rest,
        _ => words,
    }
}

/// "2", or a word for one that is an article too.
fn count(words: &[Word]) -> Option<(usize, &[Word])> {
    let (first, rest) = words.split_first()?;
    let is_one = (first.means(NimWord::One) && !rest.first().is_some_and(Word::is_unknown))
        || (first.is(Tag::Article) && rest.first().is_some_and(|next| next.means(NimWord::Object)));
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
        _ if first.means(NimWord::Leave) => {
            // "Leave exactly one", "leave you just the one".
            let is_small = |word: &&Word| {
                word.number.is_none()
                    && !word.is_in(NimWord::TABLE)
                    && word.letter().is_none()
                    && !word.is_punctuation()
            };
            leave(rest.get(rest.iter().take(3).take_while(is_small).count()..)?)?
        }
        [count, ..] if first.is(Tag::All) && count.number.is_some() => take(rest)?,
        _ if first.is(Tag::All) || first.means(NimWord::Clear) => (Amount::Leave(0), rest),
        _ => match first.text.strip_prefix(['-', '−']) {
            Some(taken) => (Amount::Take(taken.parse().ok()?), rest),
            None => take(words)?,
        },
    };
    Some((amount, past(rest, NimWord::Object)))
}

impl Piles {
    /// "B", "pile B", "the second heap", "the biggest pile", "the pile of five".
    fn pile<'a>(&self, words: &'a [Word]) -> Option<(usize, &'a [Word])> {
        let named = past(words, NimWord::Pile);
        // "La pile du milieu".
        let attribute = skip(named, Tag::Of | Tag::From | Tag::Article);
        let is_placed = named.len() < words.len()
            && attribute
                .first()
                .is_some_and(|word| word.is(Tag::Top | Tag::Middle | Tag::Bottom));
        let named = if is_placed { attribute } else { named };
        let (first, rest) = named.split_first()?;
        let is_called_a_pile =
            named.len() < words.len() || past(rest, NimWord::Pile).len() < rest.len();

        // "2 from a friend" names no pile.
        let is_small_word = !first.tags.is_empty() && first.text.starts_with(char::is_lowercase);
        let goes_on = rest
            .first()
            .is_some_and(|next| next.is_unknown() || next.is(Tag::Others | Tag::Ordinary));
        let by_letter = first.letter().filter(|&pile| {
            let is_article = is_small_word
                && first.is(Tag::Article)
                && named.len() == words.len()
                && is_called_a_pile;
            !is_article
                && (is_called_a_pile || (pile < self.counts.len() && !(is_small_word && goes_on)))
        });
        let left = || self.counts.iter().copied().filter(|&count| count > 0);
        let by_size = (left().max().filter(|_| first.means(NimWord::Largest)))
            .or(left().min().filter(|_| first.means(NimWord::Smallest)))
            .and_then(|count| self.pile_of(count));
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
            .means(Pointer::LastButOne)
            .then_some(self.counts.len().saturating_sub(1)))
        .or((first.is(Tag::Middle) && is_odd).then_some(self.counts.len() / 2 + 1))
        .and_then(|place| place.checked_sub(1))
        .filter(|_| !first.is_slip || is_called_a_pile);
        if let Some(pile) = by_letter.or(by_size).or(by_place) {
            return Some((pile, past(rest, NimWord::Pile)));
        }
        if let [count, rest @ ..] = rest
            && first.is(Tag::Of | Tag::With)
            && is_called_a_pile
        {
            return Some((self.pile_of(count.number?)?, past(rest, NimWord::Object)));
        }
        self.pile(rest)
            .filter(|_| first.is(Tag::Article | Tag::All))
    }

    pub fn amount_first<'a>(&self, words: &'a [Word]) -> Option<(usize, Amount, &'a [Word])> {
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

    pub fn pile_first<'a>(&self, words: &'a [Word]) -> Option<(usize, Amount, &'a [Word])> {
        let first = words.first()?;
        let is_small_word =
            first.is(Tag::Me | Tag::Article) && first.letter().is_none_or(|pile| pile > 0);
        let (pile, rest) = self.pile(words).filter(|_| !is_small_word)?;
        // "The last one" and "a las 6" name no pile.
        let own = words.get(..words.len() - rest.len())?;
        let is_called = own.iter().any(|word| word.means(NimWord::Pile));
        let is_letter = own.iter().any(|word| {
            word.letter().is_some()
                && (word.tags.is_empty() || word.text.starts_with(char::is_uppercase))
        });
        let next = rest.first()?;
        if !is_called
            && !is_letter
            && (next.is(Tag::Article) || (next.number.is_some() && first.letter().is_none()))
        {
            return None;
        }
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
            && (to.is(Tag::To) || to.means(NimWord::Leave))
        {
            return Some((pile, Amount::Leave(count.number?), rest));
        }
        let (amount, rest) = amount(past(joined, NimWord::Minus))?;
        // In "B: 2 from C" the number belongs to what follows.
        self.amount_first(joined)
            .is_none()
            .then_some((pile, amount, rest))
    }

    /// A pile and an amount in either order, with other words between: "from B I only take the one". Gives the
    /// number of words, the pile and the objects taken.
    pub fn loose_move(
        &self,
        words: &[Word],
        last_pile: Option<usize>,
    ) -> Option<(usize, usize, usize)> {
        let words = within_reach(words);
        let (pile, amount, rest) = match self.loose_pile(words, last_pile) {
            Some((pile, rest)) => {
                let stated = self.amount_after(rest, last_pile);
                // Only one move is left in a pile of one.
                let last = (self.counts.get(pile) == Some(&1)).then_some((Amount::Take(1), rest));
                stated.or(last).map(|(amount, rest)| (pile, amount, rest))?
            }
            None => self.pile_after(words, last_pile)?,
        };
        let count = *self.counts.get(pile)?;
        let objects = amount
            .taken_from(count)
            .filter(|objects| (1..=count).contains(objects))?;
        Some((words.len() - rest.len(), pile, objects))
    }

    /// The amount that is said of a pile which stands before `words`.
    fn amount_after<'a>(
        &self,
        words: &'a [Word],
        last_pile: Option<usize>,
    ) -> Option<(Amount, &'a [Word])> {
        let (at, (amount, rest)) =
            (0..words.len()).find_map(|at| Some((at, loose_amount(words.get(at..)?)?)))?;
        let between = words.get(..at)?;
        let names_a_pile = |words: &[Word], reach: usize| {
            (0..reach).any(|at| {
                words
                    .get(at..)
                    .is_some_and(|rest| self.loose_pile(rest, last_pile).is_some())
            })
        };
        let small = Tag::Pause
            | Tag::Filler
            | Tag::But
            | Tag::Article
            | Tag::You
            | Tag::Preposition
            | Tag::Question;
        let is_taken = match amount {
            Amount::Take(_) => {
                any(between, Tag::Verb)
                    || between
                        .iter()
                        .all(|word| word.is(small) || word.means(NimWord::Minus))
            }
            Amount::Leave(_) => at <= LONGEST_GAP,
        };
        // A later sentence must point back to the pile: "three off it".
        let is_linked = match between.iter().filter(|word| word.is(Tag::End)).count() {
            0 => at <= LONGEST_GAP,
            1 => {
                matches!(rest, [joint, it, ..] if joint.is(Tag::From | Tag::Preposition) && it.is(Tag::Pronoun))
            }
            _ => false,
        };
        let is_of_another = names_a_pile(between, at) || names_a_pile(sentence(rest), 2);
        (is_taken
            && is_linked
            && !is_of_another
            && !any(between, Tag::Not | Tag::Retract | Tag::Correct))
        .then_some((amount, rest))
    }

    /// The amount that `words` begin with, and the pile that follows it.
    fn pile_after<'a>(
        &self,
        words: &'a [Word],
        last_pile: Option<usize>,
    ) -> Option<(usize, Amount, &'a [Word])> {
        let (first, rest) = words.split_first()?;
        let heard = first
            .spoken_number()
            .map(|count| (Amount::Take(count), rest));
        let last = first.is(Tag::Last).then_some((Amount::Take(1), rest));
        let stated = loose_amount(words).or(heard).or(last);
        // In "leave C with two" the number comes last.
        let rest = stated
            .map(|(_, rest)| rest)
            .or(first.means(NimWord::Leave).then_some(rest))?;
        for at in 0..sentence(rest).len().min(LONGEST_GAP) {
            let here = rest.get(at..)?;
            let by_size = || match here {
                [of, more @ ..]
                    if of.is(Tag::From | Tag::Of)
                        && let [size, after @ ..] = skip(more, Tag::Article) =>
                {
                    Some((self.pile_of(size.number?)?, after))
                }
                _ => None,
            };
            let is_listed = at > 0
                && begins(rest.get(at - 1..)?, Tag::Pause | Tag::And)
                && here.first()?.letter().is_some();
            if let Some((pile, after)) = self
                .loose_pile(here, last_pile)
                .or_else(by_size)
                .filter(|_| !is_listed)
            {
                let left = || {
                    skip(after, Tag::With | Tag::Filler | Tag::Preposition)
                        .split_first()
                        .and_then(|(count, rest)| Some((Amount::Leave(count.number?), rest)))
                };
                let (amount, after) = stated.map(|(amount, _)| (amount, after)).or_else(left)?;
                let is_all = !first.is(Tag::Last) || self.counts.get(pile) == Some(&1);
                return is_all.then_some((pile, amount, after));
            }
            // A later number is the nearer one to the pile.
            if here.first()?.number.is_some() && !(at == 0 && first.is(Tag::Last)) {
                return None;
            }
        }
        None
    }

    /// A pile that is surely named as one.
    fn loose_pile<'a>(
        &self,
        words: &'a [Word],
        last_pile: Option<usize>,
    ) -> Option<(usize, &'a [Word])> {
        let (first, rest) = words.split_first()?;
        let is_joint = first.is(Tag::From | Tag::Of | Tag::Preposition) && first.letter().is_none();
        let named = if is_joint {
            skip(rest, Tag::Article)
        } else {
            words
        };
        if is_joint
            && let [letter, after @ ..] = rest
            && let Some(pile) = letter.letter().filter(|&pile| pile < self.counts.len())
            && (letter.tags.is_empty()
                || after.first().is_none_or(Word::is_punctuation)
                || letter.text.starts_with(char::is_uppercase))
        {
            return Some((pile, after));
        }
        let (head, after) = named.split_first()?;
        if head.means(NimWord::Same) {
            return Some((last_pile?, after));
        }

        if head.means(NimWord::Pile)
            && let [name, after @ ..] = skip(after, Tag::Pause)
            && !name.is(Tag::Of)
            && let Some(pile) = name
                .spoken_letter()
                .filter(|&pile| pile < self.counts.len())
        {
            return Some((pile, after));
        }
        let (pile, after) = self
            .pile(named)
            .filter(|_| head.letter().is_some() || !head.is(Tag::Article | Tag::All))?;
        let own = named.get(..named.len() - after.len())?;
        let is_called = own.iter().any(|word| word.means(NimWord::Pile));
        let is_capital = head.letter().is_some()
            && head.text.starts_with(char::is_uppercase)
            && !begins(after, Tag::Ordinary);
        (is_called || is_capital || (is_joint && head.is(Tag::Middle))).then_some((pile, after))
    }

    fn pile_of(&self, count: usize) -> Option<usize> {
        only((0..self.counts.len()).filter(|&pile| self.counts.get(pile) == Some(&count)))
    }
}

/// An amount, where a word such as "une" counts even before one that is not known.
fn loose_amount(words: &[Word]) -> Option<(Amount, &[Word])> {
    let (first, rest) = words.split_first()?;
    amount(words).or(first.means(NimWord::One).then_some((Amount::Take(1), rest)))
}
