//! A column that is only described: "on the one you just dropped", "between your two", "I block you".
#![deny(clippy::indexing_slicing, clippy::string_slice)]

use super::discs::{WIDTH, fourths};
use super::rack::Rack;
use super::terms::FourWord;
use crate::engine::{Move, Rules, Side};
use crate::games::grid::GridWord;
use crate::games::mention::{Mention, clause, only};
use crate::text::{Pointer, Tag, Word, any};

impl Rack {
    pub fn described_at(&self, words: &[Word], played: &[(Side, Move)]) -> Option<Mention> {
        let clause = clause(words);
        let (first, rest) = clause.split_first()?;
        let numbers: Vec<usize> = rest
            .iter()
            .filter_map(|word| word.text.parse().ok())
            .collect();
        let (length, column) =
            if first.is(Tag::Column | Tag::Cell) && rest.first()?.number.is_none() {
                (2, rest.first()?.spoken_number()?.checked_sub(1)?)
            } else if let Some(place) = first.ordinal {
                match rest.iter().any(|word| word.is_surely(Tag::Right)) {
                    true => (clause.len(), WIDTH.checked_sub(place)?),
                    false => (1, place.checked_sub(1)?),
                }
            } else if first.is(Tag::Edge)
                && any(rest, Tag::Left | Tag::Right)
                && !any(rest, Tag::Of | Tag::My | Tag::Your)
            {
                (
                    clause.len(),
                    if any(rest, Tag::Left) { 0 } else { WIDTH - 1 },
                )
            } else if first.means(Pointer::LastButOne) {
                (
                    clause.len(),
                    if any(rest, Tag::Left) { 1 } else { WIDTH - 2 },
                )
            } else if first.is(Tag::Between) {
                let column = match *numbers.as_slice() {
                    [one, other] if one.abs_diff(other) == 2 => one.min(other),
                    _ => self.gap(rest)?,
                };
                (clause.len(), column)
            } else if first.means(GridWord::Block) && !first.is_slip && numbers.is_empty() {
                let blocks =
                    |&column: &usize| self.cell(Move::at(column)) & fourths(self.discs.other) != 0;
                (clause.len(), only((0..WIDTH).filter(blocks))?)
            } else if (first.is(Tag::Top) && any(clause.get(..2)?, Tag::Of))
                || first.means(FourWord::Cover)
            {
                (clause.len(), self.covered(rest, played)?)
            } else {
                return None;
            };
        let is_legal = column < WIDTH && self.cell(Move::at(column)) != 0;
        is_legal.then(|| Mention::loose(length, (column + 1).to_string()))
    }

    /// The column in which a disc would land between two others: of one side, if `words` name just one.
    fn gap(&self, words: &[Word]) -> Option<usize> {
        let discs = match self.side_in(words) {
            Some(side) if side != self.side_to_move() => self.discs.other,
            _ => self.discs.own | self.discs.other,
        };
        let is_between = |&column: &usize| {
            let cell = self.cell(Move::at(column));
            discs & cell << 8 != 0 && discs & cell >> 8 != 0
        };
        only((0..WIDTH).filter(is_between))
    }

    /// The column of the last disc of the side that `words` name. "It" and "them" are the opponent's.
    fn covered(&self, words: &[Word], played: &[(Side, Move)]) -> Option<usize> {
        let elsewhere = Tag::Left | Tag::Right | Tag::Middle | Tag::Column;
        let opponent =
            any(words, Tag::Pronoun | Tag::Others).then_some(self.side_to_move().other());
        let side = self
            .side_in(words)
            .or(opponent)
            .filter(|_| !any(words, elsewhere))?;
        let (_, last) = played.iter().rfind(|(mover, _)| *mover == side)?;
        Some(last.index())
    }

    fn side_in(&self, words: &[Word]) -> Option<Side> {
        let owner = words
            .iter()
            .find(|word| word.is(Tag::My | Tag::Me | Tag::Your | Tag::You))?;
        let mover = self.side_to_move();
        Some(if owner.is(Tag::My | Tag::Me) {
            mover
        } else {
            mover.other()
        })
    }
}
