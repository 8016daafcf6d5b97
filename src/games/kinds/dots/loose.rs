//! A line that is only described: "from 12 one step right", "the first two dots of the top row", "close that box".
#![deny(clippy::indexing_slicing, clippy::string_slice)]

use super::paper::Paper;
use crate::engine::{Move, Rules, Side};
use crate::games::grid::{Grid, GridWord, step_towards};
use crate::games::mention::{only, sentence};
use crate::games::pair::{LineWord, loose_pair};
use crate::text::{Tag, Word, any, tags_of};

impl Paper {
    /// How many of `words` describe a line, and which.
    pub fn described_at(&self, words: &[Word], played: &[(Side, Move)]) -> Option<(usize, usize)> {
        let sentence = sentence(words);
        let (first, rest) = sentence.split_first()?;
        let joined = loose_pair(words, |word| self.dot_named(word)).and_then(|pair| {
            let line = self
                .lattice
                .line(pair.dots.0.checked_sub(1)?, pair.dots.1.checked_sub(1)?)?;
            Some((words.len() - pair.rest.len(), line))
        });
        // Any number but one step or two dots names a dot, which a description must not override.
        let names_no_dot = rest
            .iter()
            .all(|word| word.number.is_none_or(|number| number <= 2));
        let described = || {
            if first.means(GridWord::Extend) {
                self.extension(rest, played)
            } else {
                only(
                    self.free_lines()
                        .filter(|&line| first.means(LineWord::Box) && self.closes_a_box(line)),
                )
            }
        };
        let by_step = || {
            let (length, dot) = self.dot_at(sentence)?;
            let rest = sentence.get(length..)?;
            let to_a_place = (1..rest.len().min(6)).find_map(|at| {
                let (count, other) = self.dot_at(rest.get(at..)?).filter(|it| it.0 > 1)?;
                Some((at + count, self.lattice.line(dot, other)))
            });
            match to_a_place {
                Some((count, line)) => Some((length + count, line?)),
                None => self
                    .step_from(dot, rest)
                    .map(|(count, line)| (length + count, line)),
            }
        };
        let by_side = self.end_of_a_side(sentence).filter(|_| names_no_dot);
        (by_side.map(|line| (sentence.len(), line)))
            // In "from 4 one down", "one" is the step and no dot.
            .or_else(by_step)
            .or(joined)
            .or_else(|| Some((sentence.len(), described().filter(|_| names_no_dot)?)))
    }

    fn grid(&self) -> Grid {
        Grid::new(self.lattice.width, self.lattice.height)
    }

    fn dot_named(&self, word: &Word) -> Option<usize> {
        let dots = self.grid().cells();
        let middle = (word.is(Tag::Middle) && dots % 2 == 1).then_some(dots / 2 + 1);
        word.number.or(word.ordinal).or(middle)
    }

    /// How many of `words` name a dot, and which: "12", "top right dot", "bottom middle".
    fn dot_at(&self, words: &[Word]) -> Option<(usize, usize)> {
        let first = words.first()?;
        // In "the one below" and "one down", the word is no dot's number.
        if let Some(number) = first.number.filter(|&it| it > 1 || first.text == "1") {
            return Some((1, number.checked_sub(1)?));
        }
        let places = Tag::Top | Tag::Bottom | Tag::Left | Tag::Right | Tag::Middle;
        let count = words
            .iter()
            .take(2)
            .take_while(|word| word.is_surely(places))
            .count();
        let is_noun = |word: &Word| word.means(LineWord::Dot) || word.is(Tag::Corner);
        let length = count + usize::from(count > 0 && words.get(count).is_some_and(is_noun));
        let along = |step: isize, size: usize| match step {
            ..0 => Some(0),
            0 => (size % 2 == 1).then_some(size / 2),
            1.. => Some(size - 1),
        };
        let (across, down) = step_towards(tags_of(words.get(..count)?));
        let (x, y) = (
            along(across, self.lattice.width)?,
            along(down, self.lattice.height)?,
        );
        // "Top dot" could be any of the row.
        let is_whole = count == 2 || (length == 2 && first.is(Tag::Middle));
        Some((length, self.grid().cell(x, y)?)).filter(|_| is_whole)
    }

    fn free_lines(&self) -> impl Iterator<Item = usize> {
        (0..self.lattice.ends.len()).filter(|&line| !self.is_drawn(line))
    }

    fn line_towards(&self, dot: usize, (across, down): (isize, isize)) -> Option<usize> {
        let width = self.lattice.width;
        let (x, y) = (
            (dot % width).checked_add_signed(across)?,
            (dot / width).checked_add_signed(down)?,
        );
        self.lattice.line(dot, self.grid().cell(x, y)?)
    }

    /// The line from `dot` in the first direction among `words`, unless they name another dot.
    fn step_from(&self, dot: usize, words: &[Word]) -> Option<(usize, usize)> {
        let is_a_way = |word: &Word| step_towards(word.tags) != (0, 0) && !word.is_slip;
        let at = words
            .iter()
            .take(7)
            .take_while(|word| !word.is(Tag::Not))
            .position(is_a_way)?;
        let is_alone = words
            .iter()
            .take(at + 4)
            .all(|word| word.number.is_none_or(|number| number == 1) && word.text != "1");
        let line = self.line_towards(dot, step_towards(words.get(at)?.tags))?;
        is_alone.then_some((at + 1, line))
    }

    /// "Continue your line to the right", "finish the bottom row".
    fn extension(&self, words: &[Word], played: &[(Side, Move)]) -> Option<usize> {
        let step = step_towards(tags_of(words));
        if !any(words, Tag::My | Tag::Your) {
            return only(
                self.free_lines()
                    .filter(|&line| self.is_on_side(line, step)),
            );
        }
        let is_own = any(words, Tag::My);
        let (_, last) = played
            .iter()
            .rfind(|(side, _)| (*side == self.side_to_move()) == is_own)?;
        let &(start, end) = self.lattice.ends.get(last.index())?;
        self.line_towards(if step.0 + step.1 > 0 { end } else { start }, step)
    }

    fn is_on_side(&self, line: usize, side: (isize, isize)) -> bool {
        let ends = self.lattice.ends.get(line);
        ends.is_some_and(|&(one, other)| {
            side != (0, 0)
                && [one, other]
                    .iter()
                    .all(|&dot| self.line_towards(dot, side).is_none())
        })
    }

    /// "The last two dots of the top row". The words begin with one of these parts.
    fn end_of_a_side(&self, words: &[Word]) -> Option<usize> {
        let is_first = |word: &Word| word.ordinal == Some(1);
        let is_two = |word: &Word| word.number == Some(2);
        let first = words.first()?;
        let is_part =
            is_first(first) || is_two(first) || first.is(Tag::Top | Tag::Bottom | Tag::Last);
        let has_dots =
            words.iter().any(is_two) && words.iter().any(|word| word.means(LineWord::Dot));
        if !is_part || !has_dots || any(words, Tag::Column) {
            return None;
        }
        let (across, down) = step_towards(tags_of(words));
        let is_at_start = across < 0 || (across == 0 && words.iter().any(is_first));
        let is_at_end = across > 0 || any(words, Tag::Last);
        let mut side =
            (0..self.lattice.ends.len()).filter(|&line| self.is_on_side(line, (0, down)));
        if is_at_start {
            side.next()
        } else {
            side.next_back().filter(|_| is_at_end)
        }
    }
}
