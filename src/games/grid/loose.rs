//! A cell that is spelt out or only described: "F as in Frank, two", "under the one you just played", "I block you".

use super::coordinates::{Grid, coordinate, letter, parse_coordinate};
use super::halves::{directions, half, step_towards};
use super::lines::GridWord;
use super::places::Places;
use crate::games::mention::{Clarity, Mention, clause, only, sentence};
use crate::text::{Tag, Tags, Term, Word, any, tags_of};

/// The most words between the letter and the number of a cell.
const LONGEST_GAP: usize = 4;

/// "zeh eins", "D for David, three", "row 9, letter H".
pub(crate) fn spelt_cell(words: &[Word], grid: Grid) -> Option<Mention> {
    let (first, rest) = sentence(words).split_first()?;
    let near = || rest.iter().take(LONGEST_GAP + 1).enumerate();
    let is_plain_letter = |word: &Word| {
        word.tags.is_empty() || (word.text.starts_with(char::is_uppercase) && !word.is(Tag::Me))
    };
    let (at, x, row) = if first.is(Tag::Row) {
        let (at, name) =
            near().find(|(_, word)| word.letter().is_some() && is_plain_letter(word))?;
        (at, name.letter()?, rest.first()?.number?)
    } else {
        let x = first.spoken_letter()?;
        // "un" and "for" are numbers only at the very end.
        let number = |word: &Word| {
            if rest.len() == 1 {
                word.spoken_number()
            } else {
                word.number
            }
        };
        let (at, row) = near().find_map(|(at, word)| Some((at, number(word)?)))?;
        let between = rest.get(..at)?;
        let initial = letter(x);
        let is_spelt = matches!(between, [like, word, ..] if !like.is_unknown() && word.text.len() > 2 && word.text.to_lowercase().starts_with(initial));
        let is_joint = |word: &Word| word.is(Tag::Pause | Tag::Cell | Tag::Row);
        let is_sound = is_spelt
            || between.iter().all(is_joint)
            || (is_plain_letter(first) && between.last().is_some_and(is_joint));
        is_sound.then_some((at, x, row))?
    };
    let y = row.checked_sub(1)?;
    grid.cell(x, y)
        .map(|_| Mention::loose(at + 2, coordinate(x, y)))
}

impl Places<'_> {
    /// The free cell that `words` begin to describe.
    pub fn loose_mention(&self, words: &[Word]) -> Option<Mention> {
        let clause = clause(words);
        let (first, rest) = clause.split_first().filter(|(first, _)| !first.is_slip)?;
        if self.numbered && first.is(Tag::Cell) {
            let number = rest
                .first()
                .filter(|next| next.number.is_none())?
                .spoken_number()?;
            return Some(Mention::loose(2, number.to_string()));
        }
        if self.numbered
            && rest.is_empty()
            && first.number.is_none()
            && let Some(number) = first.spoken_number()
        {
            return Some(Mention::loose(1, number.to_string()));
        }
        // "Down at right".
        if first.is(Tag::Filler)
            && let Some(place) = self
                .absolute(clause)
                .filter(|it| it.clarity == Clarity::Distinct && !any(rest, Tag::Of))
        {
            let mention = Mention::loose(place.length, place.notation?);
            // "Right in the middle" is the centre, but "on the right in the middle" is not.
            return match first.is(Tag::Right) && any(rest, Tag::Middle) {
                true if first.text.starts_with(char::is_uppercase) => None,
                true => Some(Mention {
                    clarity: Clarity::Doubtful,
                    ..mention
                }),
                false => Some(mention),
            };
        }
        let spelt = spelt_cell(words, self.grid).filter(|_| !self.numbered);
        // A description gives way to a cell that is named outright.
        let names_a_cell = |word: &Word| {
            parse_coordinate(&word.text).is_some()
                || (self.numbered && word.text.parse::<u8>().is_ok())
        };
        if spelt.is_some() || clause.iter().any(names_a_cell) {
            return spelt;
        }
        let notation = if first.is_in(GridWord::TABLE) || first.is(Tag::Between) {
            self.on_a_line(clause)
        } else if first.is(Tag::Beside) {
            self.beside_on_a_line(rest)
        } else if first.is(Tag::Corner) {
            self.corner(tags_of(clause))
        } else if first.is(directions())
            && !rest.first()?.is(directions())
            && any(clause.get(..2)?, Tag::Of)
        {
            self.beside_a_mark(first, rest)
        } else {
            None
        };
        Some(Mention::loose(clause.len(), notation?))
    }

    /// The last free corner, or the one that lies opposite a mark or between two.
    fn corner(&self, said: Tags) -> Option<String> {
        let side = if said.contains(Tag::My) {
            self.mover
        } else {
            self.mover.other()
        };
        let marks = self.marks_of(side);
        let touches = |cell: usize| self.neighbours(cell).all(|next| marks.contains(&next));
        let fits = |cell: usize| {
            if said.contains(Tag::Opposite) {
                marks.contains(&self.opposite(cell))
            } else if !said.is_disjoint(Tag::Between | Tag::Beside) {
                touches(cell)
            } else {
                said.is_disjoint(directions())
            }
        };
        self.only_free(0, |cell| self.is_corner(cell) && fits(cell))
            .notation
    }

    /// "Next to yours on the bottom row".
    fn beside_on_a_line(&self, rest: &[Word]) -> Option<String> {
        let marks = self.marks_of(rest.iter().find_map(|word| self.side_named(word))?);
        let line = (0..rest.len())
            .find_map(|at| half(rest.get(at..)?).filter(|(_, half)| half.is_line))?
            .1;
        let fits = |cell: usize| {
            self.is_on(line, cell)
                && self
                    .neighbours(cell)
                    .any(|next| marks.contains(&next) && self.is_on(line, next))
        };
        self.only_free(0, fits).notation
    }

    fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        [(1, 0), (-1, 0), (0, 1), (0, -1)]
            .into_iter()
            .filter_map(move |step| self.step(cell, step))
    }

    /// `rest` tells whose mark is meant, and which. Unless it is the opponent's, it is the writer's own.
    fn beside_a_mark(&self, way: &Word, rest: &[Word]) -> Option<String> {
        let owner = rest.iter().find_map(|word| self.side_named(word));
        let place = rest.iter().find_map(|word| word.ordinal);
        let is_a_mark = (owner.is_some() || place.is_some() || any(rest, Tag::Pronoun))
            && !rest.iter().take(2).any(Word::is_unknown)
            && !any(rest, Tag::Row | Tag::Column);
        let side = owner.unwrap_or(self.mover);
        let own = self
            .played
            .iter()
            .filter(|(mover, _)| *mover == side && is_a_mark);
        let mut own = own.map(|(_, mv)| mv.index());
        let anchor = match place {
            Some(place) => own.nth(place.checked_sub(1)?),
            None if !tags_of(rest).is_disjoint(Tag::Last | Tag::Played) => own.next_back(),
            None => only(own),
        };
        let cell = self.step(anchor?, step_towards(way.tags))?;
        self.only_free(0, |free| free == cell).notation
    }
}
