//! Nim: take any number of objects from one pile.

mod notation;
mod piles;
mod rules;

use super::rules::{Drawn, Facts, Kind, Rules, Setup, Sketch};
use super::words::{Table, Words, number, one_of, split};
use piles::{LARGEST_PILE, MOST_PILES, Piles};

const USUAL: [usize; 3] = [3, 4, 5];
const NAMING: Table = "nim|normal|misère|misere|pile of|heap of";
const PILES: Table =
    "piles|heaps|rows|piles of|heaps of|rows of|piles are|sizes|with|stones|sticks|objects|nim";

pub(super) struct Nim;

impl Kind for Nim {
    fn facts(&self) -> &'static Facts {
        &Facts {
            title: "Nim",
            page: "nim",
            names: "nim, nim normal, nim 2,5,7,9 (up to 8 piles of up to 50)",
            sides: ["the first player", "the second player"],
            side_words: ["first", "second"],
            draw_offers: false,
        }
    }

    fn is_named(&self, words: &Words) -> bool {
        words.has("nim")
    }

    fn variant(&self, text: &str) -> Result<String, String> {
        name(&piles_named(text).unwrap_or(USUAL.into()), text)
    }

    fn position(&self, variant: &str, start: Option<&str>) -> Result<Box<dyn Rules>, String> {
        let counts = start
            .map(counts)
            .or_else(|| piles_named(variant))
            .unwrap_or(USUAL.into());
        check(&counts, 0)?;
        // A game is taken over after the sender's move, so the sender counts as the first player.
        Ok(Box::new(Piles::new(
            &counts,
            is_misere(variant),
            start.is_some(),
        )))
    }

    fn sketches(&self, lines: &[&str]) -> Vec<Sketch> {
        notation::sketches(lines)
    }

    fn setups(&self, drawn: &Drawn, text: &str, moved: bool) -> Result<Vec<Setup>, String> {
        let counts = counts(&drawn.picture);
        let untouched = !counts.contains(&0) && (!moved || drawn.detail == notation::STARTING);
        let named = piles_named(text).unwrap_or(USUAL.into());
        let from_named = named.len() == counts.len()
            && named.iter().zip(&counts).all(|(start, now)| start >= now);
        let opening = if from_named && !untouched {
            named
        } else {
            counts.iter().map(|&count| count.max(1)).collect()
        };
        let variant = name(&opening, text)?;
        Ok(vec![Setup {
            variant,
            start: Some(drawn.picture.clone()),
            moves: Vec::new(),
        }])
    }
}

fn name(counts: &[usize], text: &str) -> Result<String, String> {
    check(counts, 1)?;
    let counts: Vec<String> = counts.iter().map(usize::to_string).collect();
    Ok(format!(
        "nim {} {}",
        counts.join(","),
        if is_misere(text) { "misère" } else { "normal" }
    ))
}

fn check(counts: &[usize], least: usize) -> Result<(), String> {
    let fits = (1..=MOST_PILES).contains(&counts.len())
        && counts.iter().all(|n| (least..=LARGEST_PILE).contains(n));
    if fits {
        Ok(())
    } else {
        Err(format!(
            "Nim has 1 to {MOST_PILES} piles of 1 to {LARGEST_PILE} objects."
        ))
    }
}

fn is_misere(text: &str) -> bool {
    let words = Words::new(text);
    let normal = "normal|take wins|object wins|last wins|one wins|stone wins|stick wins|match wins";
    !words.has("not misère|not misere")
        && (words.has("misère|misere|not normal") || !words.has(normal))
}

fn counts(picture: &str) -> Vec<usize> {
    picture.split(',').filter_map(number).collect()
}

/// Three or more numbers in a list, or fewer where the word beside them makes them piles.
fn piles_named(text: &str) -> Option<Vec<usize>> {
    let mut tokens = split(text);
    tokens.retain(|token| !matches!(*token, ":" | "(" | "["));
    let numbers = |token: &str| {
        token
            .split('-')
            .map(|part| part.parse().ok())
            .collect::<Option<Vec<usize>>>()
    };
    let in_list = |token: &&str| numbers(token).is_some() || matches!(*token, "," | "and");
    let mut end = 0;
    tokens
        .chunk_by(|one, other| in_list(one) && in_list(other))
        .find_map(|run| {
            let before = &tokens[end.max(2) - 2..end];
            end += run.len();
            let list: Vec<usize> = run
                .iter()
                .filter_map(|token| numbers(token))
                .flatten()
                .collect();
            let follows = |table: Table| Words::of(before.iter().copied()).ends(table);
            let named = match list.len() {
                0 => false,
                1 => {
                    run[0] != ","
                        && before
                            .last()
                            .is_some_and(|word| word.contains(char::is_alphabetic))
                        && follows(NAMING)
                }
                2 => {
                    follows(NAMING)
                        || follows(PILES)
                        || tokens.get(end).is_some_and(|next| one_of(next, PILES))
                }
                _ => true,
            };
            named.then_some(list)
        })
}
