//! A cell named by a line of marks: "the free end of your diagonal", "same row as you, at the far end".

use super::halves::step_towards;
use super::places::Places;
use crate::text::{Tag, Word, tags_of, terms};

terms! {
    /// Words about a line of marks.
    pub(crate) enum GridWord in "grid" { Same, Far, Block, Extend, Gap }
}

type Step = (isize, isize);

const WAYS: [(Tag, Step); 4] = [
    (Tag::Row, (1, 0)),
    (Tag::Column, (0, 1)),
    (Tag::Diagonal, (1, 1)),
    (Tag::Diagonal, (1, -1)),
];

impl Places<'_> {
    /// The one free cell that fits the line which `sentence` speaks of.
    pub fn on_a_line(&self, sentence: &[Word]) -> Option<String> {
        let tags = tags_of(sentence);
        let says = |term: GridWord| sentence.iter().any(|word| word.means(term));
        let owner = sentence.iter().find(|word| word.is(Tag::My | Tag::Your));
        let side = match owner {
            _ if says(GridWord::Block) => self.mover.other(),
            Some(owner) => self.side_named(owner)?,
            None if says(GridWord::Same) || says(GridWord::Gap) => self.mover.other(),
            None => says(GridWord::Extend).then_some(self.mover)?,
        };
        let is_any_way = WAYS.iter().all(|(tag, _)| !tags.contains(*tag));
        let is_placed = !is_any_way
            && (says(GridWord::Same) || !tags.is_disjoint(Tag::Edge | Tag::Free | Tag::Corner));
        if !(is_placed
            || says(GridWord::Gap)
            || says(GridWord::Block)
            || says(GridWord::Extend)
            || tags.contains(Tag::Between))
        {
            return None;
        }

        let towards = step_towards(tags);
        // On the small board a line counts as a whole, and "the far end" skips a cell.
        let reach = if self.numbered || says(GridWord::Same) {
            self.grid.width.max(self.grid.height)
        } else {
            0
        };
        let counted = sentence
            .array_windows()
            .find(|[count, noun]| count.number.is_some() && noun.is(Tag::Cell));
        let steps = counted.and_then(|[count, _]| count.number);
        let marks = |cell: usize, (across, down): Step| {
            let ray = (1..).map_while(|far| self.step(cell, (across * far, down * far)));
            let owners = ray.filter_map(|cell| self.owners.get(cell)).enumerate();
            let run = owners.take_while(|(far, owner)| {
                **owner == Some(side) || (owner.is_none() && *far < reach)
            });
            run.filter(|(_, owner)| owner.is_some()).count()
        };
        let fit = |cell: usize| {
            let ways = WAYS
                .iter()
                .filter(|(tag, _)| is_any_way || tags.contains(*tag));
            let length = ways
                .map(|&(_, (x, y))| marks(cell, (x, y)) + marks(cell, (-x, -y)))
                .max();
            let (x, y) = self.place(cell);
            let distance = |&own: &usize| {
                let (own_x, own_y) = self.place(own);
                own_x.abs_diff(x).max(own_y.abs_diff(y))
            };
            let gap = self.marks_of(side).iter().map(distance).min();
            let is_as_far = if says(GridWord::Far) {
                gap > Some(1)
            } else {
                gap == steps
            };
            (
                length.unwrap_or(0),
                is_as_far,
                x * towards.0 + y * towards.1,
            )
        };
        let free = (0..self.grid.cells()).filter(|&cell| self.owners.get(cell) == Some(&None));
        // One mark is no line to block.
        let shortest = if says(GridWord::Block) { 2 } else { 1 };
        let best = free
            .map(fit)
            .max()
            .filter(|&(length, ..)| length >= shortest)?;
        self.only_free(0, |cell| fit(cell) == best).notation
    }

    pub(super) fn place(&self, cell: usize) -> Step {
        (
            (cell % self.grid.width) as isize,
            (cell / self.grid.width) as isize,
        )
    }

    pub(super) fn step(&self, cell: usize, (across, down): Step) -> Option<usize> {
        let (x, y) = self.place(cell);
        self.grid
            .cell((x + across).try_into().ok()?, (y + down).try_into().ok()?)
    }
}
