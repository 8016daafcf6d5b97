//! A cell in words: "h8", "bottom left", "second row, third square", "the last free corner".

use super::coordinates::{Grid, coordinate, parse_coordinate};
use super::halves::{Axis, Half, Offset, direction, directions, gap, half, with_nouns};
use crate::engine::{Move, Side};
use crate::games::mention::{Clarity, Mention, only};
use crate::text::{Tag, Tags, Word, WordTable, skip};

/// A board, as far as words for places need it.
pub(crate) struct Places<'a> {
    pub grid: Grid,
    pub owners: &'a [Option<Side>],
    /// The moves so far, each the number of its cell.
    pub played: &'a [(Side, Move)],
    pub mover: Side,
    /// The keys of the sides in the lexicons.
    pub sides: [&'static str; 2],
    /// Whether a bare number names a cell.
    pub numbered: bool,
}

impl Places<'_> {
    /// The cell that `words` begin with, as a coordinate.
    pub fn mention(&self, words: &[Word]) -> Option<Mention> {
        let (first, rest) = words.split_first()?;
        // "Right" and "down" are often no directions: "Right, top left", "right under my X".
        let joints = Tag::Middle | Tag::Row | Tag::Column | Tag::Edge | Tag::Cell | Tag::Corner;
        let goes_on = |next: &Word| {
            next.is(joints | Tag::From | Tag::And)
                || next.number.is_some()
                || (next.is(directions()) != next.is(Tag::Of) && !next.is(Tag::Beside))
        };
        if first.is(Tag::Filler) && first.is(directions()) && !rest.first().is_some_and(goes_on) {
            return None;
        }
        (self.relative(words))
            .or_else(|| self.absolute(words))
            .or_else(|| self.by_elimination(words))
    }

    pub(super) fn absolute(&self, words: &[Word]) -> Option<Mention> {
        self.in_words(words).or_else(|| self.in_notation(words))
    }

    fn in_notation(&self, words: &[Word]) -> Option<Mention> {
        let first = words.first()?;
        // "X9".
        let own = self.sides.get(self.mover.index()).filter(|_| self.numbered);
        if let Some(number) = own.and_then(|own| {
            first
                .text
                .to_uppercase()
                .strip_prefix(own)?
                .parse::<u8>()
                .ok()
        }) {
            return Some(Mention::new(1, number.to_string(), Clarity::Common));
        }
        if parse_coordinate(&first.text).is_some() {
            return Some(Mention::new(
                1,
                first.text.to_ascii_lowercase(),
                Clarity::Distinct,
            ));
        }
        // Dictation gives "H eight". "A 7" and "X 7" are something else.
        if let [letter, row, ..] = words
            && let (Some(x), Some(row @ 1..)) = (letter.spoken_letter(), row.number)
            && self.grid.cell(x, row - 1).is_some()
            && self.is_a_column(letter)
        {
            return Some(Mention::new(2, coordinate(x, row - 1), Clarity::Common));
        }
        Some(Mention::new(1, first.number?.to_string(), Clarity::Common))
    }

    /// On a numbered board, the number after a letter that is also a word is a move by itself.
    fn is_a_column(&self, letter: &Word) -> bool {
        let is_a_side = letter
            .keys(WordTable::SIDES)
            .any(|side| self.sides.contains(&side));
        let is_a_word = (letter.is(Tag::Article | Tag::Preposition | Tag::To)
            && letter.text.starts_with(char::is_lowercase))
            || (letter.letter().is_none()
                && !letter.tags.is_empty()
                && !letter.is(Tag::Ordinary | Tag::Show));
        let is_plain = letter.tags.is_empty() && letter.letter().is_some();
        !is_a_side && (is_plain || (!self.numbered && !is_a_word))
    }

    fn in_words(&self, words: &[Word]) -> Option<Mention> {
        let first = words.first()?;
        // One word may be both halves: "northwest".
        if let [Some(across), Some(down)] =
            [Axis::Across, Axis::Down].map(|axis| direction(first, axis))
        {
            return self.at(words, 1, across, down);
        }
        let (length, one) = half(words)?;
        let rest = words.get(length..)?;
        let gap = gap(rest);
        let other = half(rest.get(gap..)?)
            .filter(|(_, other)| one.axis.is_none() || one.axis != other.axis);
        let second = other.filter(|&(count, _)| {
            // "The centre, right where you wanted it" ends at the comma.
            let follows_comma = rest.iter().take(gap).any(|word| word.is_mark(","));
            let is_filler = rest.get(gap).is_some_and(|word| word.is(Tag::Filler)) && count == 1;
            let ends = Tag::End
                | Tag::Pause
                | Tag::Courtesy
                | Tag::Please
                | Tag::Cell
                | Tag::Edge
                | Tag::Corner;
            let goes_on = rest.get(gap + count).is_some_and(|next| !next.is(ends));
            // "Below the first" counts marks, and no rows.
            let is_a_mark = !one.is_line
                && count == 1
                && gap > 0
                && rest.get(gap).is_some_and(|word| word.ordinal.is_some());
            !is_a_mark
                && !(is_filler
                    && goes_on
                    && (follows_comma || one.offset == Offset::Middle && gap > 0))
        });
        match second {
            Some((count, other))
                if one.axis.or(other.axis).is_some() || one.offset == other.offset =>
            {
                let swapped = one.axis == Some(Axis::Down) || other.axis == Some(Axis::Across);
                let (across, down) = if swapped { (other, one) } else { (one, other) };
                let mention = self.at(words, length + gap + count, across.offset, down.offset)?;
                // On a large board, "below and to the right" takes a step from some mark.
                if !self.numbered && first.is(Tag::Of) && !one.is_line && !other.is_line {
                    return Some(Mention::vague(mention.length));
                }
                // On a large board, "row one to the right" more likely takes a step than names the edge.
                let is_mixed = !self.numbered && one.is_line != other.is_line && gap > 1;
                Some(if is_mixed {
                    Mention {
                        clarity: Clarity::Faint,
                        ..mention
                    }
                } else {
                    mention
                })
            }
            _ => self.by_one_half(words, length, one),
        }
    }

    fn at(&self, words: &[Word], length: usize, across: Offset, down: Offset) -> Option<Mention> {
        let length = with_nouns(words, length);
        let (Some(x), Some(y)) = (across.on(self.grid.width), down.on(self.grid.height)) else {
            return Some(Mention::vague(length));
        };
        Some(Mention::new(length, coordinate(x, y), Clarity::Distinct))
    }

    /// "The centre", "the left edge", or a line with one cell free.
    fn by_one_half(&self, words: &[Word], length: usize, half: Half) -> Option<Mention> {
        let noun = words.get(length).map_or(Tags::new(), |word| word.tags);
        let Some(axis) = half.axis else {
            // "The first square".
            if let Some(number) = words
                .first()?
                .ordinal
                .filter(|_| self.numbered && noun.contains(Tag::Cell))
            {
                return Some(Mention::new(
                    length + 1,
                    number.to_string(),
                    Clarity::Common,
                ));
            }
            let mention = self.at(words, length, half.offset, half.offset);
            let clarity = if noun.contains(Tag::Cell) {
                Clarity::Distinct
            } else {
                Clarity::Common
            };
            return mention
                .filter(|_| half.offset == Offset::Middle)
                .map(|it| Mention { clarity, ..it });
        };
        let on_line = |cell: usize| self.is_on(half, cell);
        let is_edge = noun.contains(Tag::Edge) || words.first()?.is(Tag::Edge);
        if is_edge && self.numbered {
            let mention = match axis {
                Axis::Across => self.at(words, length, half.offset, Offset::Middle),
                Axis::Down => self.at(words, length, Offset::Middle, half.offset),
            };
            return mention.map(|it| Mention {
                clarity: Clarity::Common,
                ..it
            });
        }
        let length = with_nouns(words, length);
        if noun.contains(Tag::Corner) {
            return Some(self.only_free(length, |cell| on_line(cell) && self.is_corner(cell)));
        }
        (half.is_line || noun.contains(Tag::Cell)).then(|| self.only_free(length, on_line))
    }

    /// "The last corner", "the only free square".
    fn by_elimination(&self, words: &[Word]) -> Option<Mention> {
        let rest = skip(words, Tag::Last | Tag::Free);
        let (noun, after) = rest.split_first()?;
        let length = words.len() - skip(after, Tag::Free).len();
        if noun.is_surely(Tag::Corner) {
            // "... on the left side".
            let side = skip(
                words.get(length..)?,
                Tag::Preposition | Tag::To | Tag::Of | Tag::Article,
            );
            let named = half(side).filter(|(_, half)| half.axis.is_some());
            return match named {
                Some((count, half)) => {
                    let length = with_nouns(words, words.len() - side.len() + count);
                    let is_cell = self
                        .in_words(side)
                        .is_some_and(|it| it.clarity == Clarity::Distinct);
                    (!is_cell).then(|| {
                        self.only_free(length, |cell| {
                            self.is_corner(cell) && self.is_on(half, cell)
                        })
                    })
                }
                None => (length > 1).then(|| self.only_free(length, |cell| self.is_corner(cell))),
            };
        }
        if !noun.is(Tag::Cell) || length == 1 {
            return None;
        }
        // "... in the bottom row".
        let line = skip(
            words.get(length..)?,
            Tag::Preposition | Tag::Of | Tag::Article,
        );
        Some(
            match self
                .in_words(line)
                .filter(|it| it.clarity == Clarity::Faint)
            {
                Some(it) => Mention {
                    length: words.len() - line.len() + it.length,
                    clarity: Clarity::Common,
                    ..it
                },
                None => self.only_free(length, |_| true),
            },
        )
    }

    pub(super) fn is_on(&self, half: Half, cell: usize) -> bool {
        let Grid { width, height } = self.grid;
        match half.axis {
            Some(Axis::Across) => half.offset.on(width) == Some(cell % width),
            Some(Axis::Down) => half.offset.on(height) == Some(cell / width),
            None => false,
        }
    }

    pub(super) fn is_corner(&self, cell: usize) -> bool {
        let Grid { width, height } = self.grid;
        [0, width - 1].contains(&(cell % width)) && [0, height - 1].contains(&(cell / width))
    }

    pub(super) fn only_free(&self, length: usize, fits: impl Fn(usize) -> bool) -> Mention {
        let cells = self.owners.iter().enumerate();
        let free = cells.filter(|&(cell, owner)| owner.is_none() && fits(cell));
        only(free).map_or(Mention::vague(length), |(cell, _)| {
            Mention::loose(length, self.grid.coordinate(cell))
        })
    }
}
