//! Reads moves and piles as people write them.
#![deny(clippy::indexing_slicing, clippy::string_slice)]

use crate::games::rules::{Drawn, Mention, Sketch};
use crate::games::words::{Table, Words, number, one_of};

/// The detail of piles drawn under "Starting position:".
pub(super) const STARTING: &str = "starting";

const PILE: &str = "pile|heap|row";
const VERB: &str = "remove|take|removing|taking|minus";
const OBJECTS: &str =
    "object|objects|stone|stones|stick|sticks|match|matches|token|tokens|item|items";

pub(super) fn letter(pile: usize) -> char {
    char::from(b'A' + pile as u8)
}

fn pile(word: &str) -> Option<usize> {
    match word.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(usize::from(letter.to_ascii_uppercase() - b'A'))
        }
        _ => None,
    }
}

/// The pile and the number in `B2`.
pub(super) fn parse(notation: &str) -> Option<(usize, usize)> {
    let (letter, objects) = notation.split_at_checked(1)?;
    Some((
        pile(letter)?,
        number(objects).filter(|_| objects.starts_with(|c: char| c.is_ascii_digit()))?,
    ))
}

/// `B2`, "Pile B: remove 2", "2 from pile B" or "all of B".
pub(super) fn mention(counts: &[usize], tokens: &[&str]) -> Option<Mention> {
    let found = |rest: &[&str], pile: usize, amount: &str| {
        let objects = if one_of(amount, "all|everything") {
            counts.get(pile).copied()
        } else {
            number(amount)
        };
        Some(Mention {
            length: tokens.len() - rest.len(),
            notation: format!("{}{}", letter(pile), objects?),
        })
    };
    let (&first, rest) = tokens.split_first()?;
    if let Some((pile, objects)) = parse(first) {
        return found(rest, pile, &objects.to_string());
    }
    if let [from, rest @ ..] = skip(rest, OBJECTS)
        && one_of(from, "from|of|off")
        && let [name, rest @ ..] = skip(rest, PILE)
        // "2 from a friend" names no pile.
        && (*name != "a" || rest.first().is_none_or(|next| !next.starts_with(char::is_alphabetic)))
    {
        return found(rest, pile(name)?, first);
    }
    let (name, rest) = skip(skip(tokens, "from"), PILE).split_first()?;
    let (verb, rest) = skip(rest, ":|,|-").split_first()?;
    let (amount, rest) = rest.split_first()?;
    let continues = skip(rest, OBJECTS)
        .first()
        .is_some_and(|next| one_of(next, "from|of|off"));
    let is_pile = one_of(verb, VERB) && !name.eq_ignore_ascii_case("i") && !continues;
    found(skip(rest, OBJECTS), pile(name).filter(|_| is_pile)?, amount)
}

fn skip<'a, 'b>(tokens: &'a [&'b str], table: Table) -> &'a [&'b str] {
    tokens
        .split_first()
        .filter(|(first, _)| one_of(first, table))
        .map_or(tokens, |(_, rest)| rest)
}

pub(super) fn sketches(lines: &[&str]) -> Vec<Sketch> {
    let mut sketches = Vec::new();
    let mut index = 0;
    while index < lines.len() {
        let (first, mut counts) = (index, Vec::new());
        while let Some(line) = lines.get(index) {
            match drawn_pile(line) {
                Some((pile, count)) if pile == counts.len() => counts.push(count),
                _ if !counts.is_empty() && line.trim().is_empty() => {}
                _ => break,
            }
            index += 1;
        }
        if counts.is_empty() {
            index += 1;
            continue;
        }
        let heading = lines
            .iter()
            .take(first)
            .rev()
            .take(3)
            .find(|line| line.contains(char::is_alphabetic));
        let starting = heading.is_some_and(|line| Words::new(line).has("starting|initial"));
        let counts: Option<Vec<String>> = counts
            .into_iter()
            .map(|count| Some(count?.to_string()))
            .collect();
        let detail = if starting { STARTING } else { "" }.to_owned();
        let drawn = counts.map(|counts| {
            Some(Drawn {
                picture: counts.join(","),
                detail,
            })
        });
        let drawn = drawn
            .ok_or_else(|| "The bars and the number of one of your piles disagree.".to_owned());
        sketches.push(Sketch {
            lines: first..index,
            drawn,
        });
    }
    sketches
}

/// "Pile A: ||| (3)": the pile, and its count unless the bars and the number disagree.
fn drawn_pile(line: &str) -> Option<(usize, Option<usize>)> {
    let (label, drawing) = line.split_once(':')?;
    let pile = match Words::new(label).list().as_slice() {
        [kind, name] if one_of(kind, PILE) => pile(name)?,
        _ => return None,
    };
    let bars = drawing.chars().filter(|&c| "|│●•".contains(c)).count();
    match Words::new(drawing).without(OBJECTS).list().as_slice() {
        [] | ["empty"] => Some((pile, Some(bars))),
        [count] => Some((
            pile,
            Some(number(count)?).filter(|&count| bars == count || bars == 0),
        )),
        _ => None,
    }
}
