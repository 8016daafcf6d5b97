//! Piles as people draw them: "Pile A: ||| (3)".
#![deny(clippy::indexing_slicing, clippy::string_slice)]

use super::messages::Says;
use super::terms::NimWord;
use super::variant::{self, Variant};
use crate::games::drawing::{Clues, Content, Drawn, LeadingDrawing};
use crate::games::grid::parse_coordinate;
use crate::games::setup::Setup;
use crate::text::{Language, Message, Tag, words};

/// The convention's heading for piles from which nothing is taken yet.
const OPENING_LABEL: &str = "starting position";

struct DrawnPiles {
    counts: Vec<usize>,
    is_opening: bool,
}

pub(super) fn read(lines: &[&str]) -> LeadingDrawing {
    let is_opening = lines.first()?.to_ascii_lowercase().contains(OPENING_LABEL);
    let (mut counts, mut length) = (Vec::new(), 0);
    for (line, count) in lines.iter().zip(1..).skip(usize::from(is_opening)) {
        match drawn_pile(line) {
            Some((pile, objects)) if pile == counts.len() => {
                counts.push(objects);
                length = count;
            }
            _ if !line.contains(char::is_alphanumeric)
                && count <= length + 3
                && (is_opening || length > 0) => {}
            _ => break,
        }
    }
    let content = match counts.into_iter().collect() {
        Some(counts) => Content::position(DrawnPiles { counts, is_opening }),
        None => Content::Unreadable(Says::NimBarsDisagree.into()),
    };
    (length > 0).then_some((length, content))
}

/// The pile, and its count unless the bars and the number disagree.
fn drawn_pile(line: &str) -> Option<(usize, Option<usize>)> {
    let (label, drawing) = line.split_once(':').filter(|(label, _)| label.len() < 16)?;
    // Most labels have no lone letter, and need no lexicon.
    (label.split(|c: char| !c.is_alphabetic())).find(|word| word.len() == 1)?;
    let spelt = |text: &str| {
        let mut words = words(text, Language::ENGLISH);
        words.retain(|word| {
            !word.is_punctuation() && !word.means(NimWord::Object) && !word.is(Tag::Free)
        });
        words
    };
    let pile = match spelt(label).as_slice() {
        [noun, name] if noun.means(NimWord::Pile) => name.letter()?,
        _ => return None,
    };
    let bars = drawing.chars().filter(|&c| "|│●•".contains(c)).count();
    match spelt(drawing).as_slice() {
        [] => Some((pile, Some(bars))),
        [count] => Some((
            pile,
            Some(count.number?).filter(|&count| bars == count || bars == 0),
        )),
        _ => None,
    }
}

impl Drawn for DrawnPiles {
    fn picture(&self) -> String {
        variant::list(&self.counts)
    }

    fn setups(&self, clues: Clues) -> Result<Vec<Setup>, Message> {
        let mut variant =
            Variant::from_id(clues.variant).unwrap_or_else(|| Variant::named(clues.words));
        let is_untouched =
            !self.counts.contains(&0) && (clues.last_move.is_none() || self.is_opening);
        let has_shrunk = variant.piles.len() == self.counts.len()
            && variant
                .piles
                .iter()
                .zip(&self.counts)
                .all(|(start, now)| start >= now);
        if is_untouched || !has_shrunk {
            // Piles of another size are drawn after the move too, so its objects are put back.
            let taken = clues
                .last_move
                .and_then(parse_coordinate)
                .filter(|_| !is_untouched);
            let before = |(pile, &count): (usize, &usize)| {
                count + taken.filter(|it| it.0 == pile).map_or(0, |it| it.1)
            };
            variant.piles = self
                .counts
                .iter()
                .enumerate()
                .map(|pile| before(pile).max(1))
                .collect();
        }
        Ok(vec![Setup::new(&variant.id()?, Some(self.picture()))])
    }
}
