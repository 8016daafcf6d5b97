//! The piles that a game begins with, and who wins it.
#![deny(clippy::indexing_slicing)]

use super::messages::Says;
use super::piles::{LARGEST_PILE, MOST_PILES};
use super::terms::{NimRule, NimWord};
use crate::text::{Message, Tag, Term, Word, WordTable};

pub(super) struct Variant {
    pub piles: Vec<usize>,
    /// Whether taking the last object loses.
    pub misere: bool,
}

impl Variant {
    pub fn named(words: &[Word]) -> Variant {
        let says = |rule: NimRule| words.iter().any(|word| word.means(rule));
        Variant {
            piles: piles_named(words).unwrap_or(vec![3, 4, 5]),
            misere: says(NimRule::Misere) || !says(NimRule::Normal),
        }
    }

    pub fn from_id(id: &str) -> Option<Variant> {
        let (piles, rule) = id.strip_prefix("nim ")?.split_once(' ')?;
        let misere = ["normal", "misère"].iter().position(|name| *name == rule)? == 1;
        Some(Variant {
            piles: counts(piles)?,
            misere,
        })
    }

    pub fn id(&self) -> Result<String, Message> {
        check(&self.piles, 1)?;
        let rule = if self.misere { "misère" } else { "normal" };
        Ok(format!("nim {} {rule}", list(&self.piles)))
    }
}

pub(super) fn list(counts: &[usize]) -> String {
    let counts: Vec<String> = counts.iter().map(usize::to_string).collect();
    counts.join(",")
}

pub(super) fn counts(list: &str) -> Option<Vec<usize>> {
    list.split(',').map(|count| count.parse().ok()).collect()
}

pub(super) fn check(counts: &[usize], least: usize) -> Result<(), Message> {
    let fits = |count: &usize| (least..=LARGEST_PILE).contains(count);
    if (1..=MOST_PILES).contains(&counts.len()) && counts.iter().all(fits) {
        return Ok(());
    }
    Err(Says::NimBadPiles {
        piles: MOST_PILES,
        objects: LARGEST_PILE,
    }
    .into())
}

/// Three or more numbers in a list, or fewer where the word beside them makes them piles.
fn piles_named(words: &[Word]) -> Option<Vec<usize>> {
    // `3-4-5` is a list, and `2026-03-04` a date.
    let numbers = |word: &Word| -> Option<Vec<usize>> {
        let parts = word
            .text
            .split(['-', '/'])
            .map(|part| part.parse().ok().filter(|_| part.len() < 4));
        word.number
            .map(|number| vec![number])
            .or_else(|| parts.collect())
    };
    let in_list = |word: &Word| numbers(word).is_some() || word.is_mark(",") || word.is(Tag::And);
    let names_piles = |word: &Word| {
        word.is_listed(WordTable::GAMES, "nim")
            || word.is_in(NimWord::TABLE)
            || word.is_in(NimRule::TABLE)
    };
    let mut end = 0;
    words
        .chunk_by(|one, next| in_list(one) && in_list(next))
        .find_map(|run| {
            let earlier = words.iter().take(end).rev();
            let before = earlier
                .clone()
                .find(|word| !word.is_mark(":([") && !word.is(Tag::Of | Tag::With | Tag::Copula));
            end += run.len();
            let list: Vec<usize> = run.iter().filter_map(numbers).flatten().collect();
            let is_named = before.is_some_and(names_piles);
            let after = words.get(end);
            let is_piles = match list.len() {
                0 => false,
                1 => {
                    is_named
                        && numbers(run.first()?).is_some()
                        && !after.is_some_and(|it| it.means(NimWord::Pile))
                }
                2 => is_named || after.is_some_and(|word| word.means(NimWord::Object)),
                _ => true,
            };
            is_piles.then_some(list)
        })
}
