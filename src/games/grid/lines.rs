//! A cell named by a line of marks: "the free end of your diagonal", "same row as you, at the far end".

use super::places::Places;
use crate::text::{Tag, Word, tags_of};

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
        let says = |key| sentence.iter().any(|word| word.means("grid", key));
        let owner = sentence.iter().find(|word| word.is(Tag::My | Tag::Your));
        let side = match owner {
            _ if says("block") => self.mover.other(),
            Some(owner) => self.side_named(owner)?,
            None if says("same") => self.mover.other(),
            None => says("extend").then_some(self.mover)?,
        };
        let is_any_way = WAYS.iter().all(|(tag, _)| !tags.contains(*tag));
        let is_placed =
            !is_any_way && (says("same") || !tags.is_disjoint(Tag::Edge | Tag::Free | Tag::Corner));
        if !(is_placed || says("block") || says("extend") || tags.contains(Tag::Between)) {
            return None;
        }

        let sign =
            |minus, plus| isize::from(tags.contains(plus)) - isize::from(tags.contains(minus));
        let towards = (sign(Tag::Left, Tag::Right), sign(Tag::Top, Tag::Bottom));
        // On the small board a line counts as a whole, and "the far end" skips a cell.
        let reach = if self.numbered || says("same") {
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
            let is_as_far = if says("far") {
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
        let best = free.map(fit).max().filter(|&(length, ..)| length > 0)?;
        self.only_free(0, |cell| fit(cell) == best).notation
    }

    pub(super) fn place(&self, cell: usize) -> Step {
        (
            (cell % self.grid.width) as isize,
            (cell / self.grid.width) as isize,
        )
    }

    fn step(&self, cell: usize, (across, down): Step) -> Option<usize> {
        let (x, y) = self.place(cell);
        self.grid
            .cell((x + across).try_into().ok()?, (y + down).try_into().ok()?)
    }
}
