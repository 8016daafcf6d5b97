//! The rules. The bot answers each shot at a fleet that it keeps; a player who keeps their own answers before they
//! shoot. With no deal at all, the game is one side's shots, each with its answer.

use super::chart::{Chart, ShotResult};
use super::fleet::Fleet;
use super::messages::Says;
use super::sea::{Sea, each};
use crate::engine::{Move, Outcome, Rules, Side};
use crate::games::drawing::Arrangement;

/// Stands in the deal for a fleet that its player keeps.
const KEPT: &str = "kept";

#[derive(Clone, Copy)]
pub(super) enum Action {
    Shoot(usize),
    /// Tells what a shot on this cell did.
    Answer(usize, ShotResult),
}

impl From<Action> for Move {
    fn from(action: Action) -> Move {
        Move::at(match action {
            Action::Shoot(cell) => cell,
            Action::Answer(cell, ShotResult::Miss) => cell + 128,
            Action::Answer(cell, ShotResult::Hit) => cell + 256,
            Action::Answer(cell, ShotResult::Sunk(length)) => cell + 128 * (2 + length),
        })
    }
}

impl From<Move> for Action {
    fn from(mv: Move) -> Action {
        match (mv.index() % 128, mv.index() / 128) {
            (cell, 0) => Action::Shoot(cell),
            (cell, 1) => Action::Answer(cell, ShotResult::Miss),
            (cell, 2) => Action::Answer(cell, ShotResult::Hit),
            (cell, code) => Action::Answer(cell, ShotResult::Sunk(code - 2)),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Shot {
    pub by: Side,
    pub cell: usize,
    /// Only where the bot has given it.
    pub answer: Option<ShotResult>,
}

#[derive(Clone)]
pub(super) struct Battle {
    pub sea: &'static Sea,
    /// Each side's own, unless its player keeps it.
    pub fleets: [Option<Fleet>; 2],
    /// What each side knows of the other's.
    pub charts: [Chart; 2],
    /// For each move so far, the shot that it was.
    pub log: Vec<Option<Shot>>,
    mover: Side,
}

pub(super) fn deal(sea: &Sea, fleets: &[Option<Fleet>; 2]) -> String {
    let line = |fleet: &Option<Fleet>| fleet.as_ref().map_or(KEPT.into(), |fleet| fleet.line(sea));
    fleets.each_ref().map(line).join("\n")
}

impl Battle {
    pub fn new(sea: &'static Sea, deal: &str) -> Battle {
        let mut lines = deal.lines();
        Battle {
            sea,
            fleets: Side::BOTH.map(|_| Fleet::from_line(sea, lines.next()?)),
            charts: Side::BOTH.map(|_| Chart::new(sea)),
            log: Vec::new(),
            mover: Side::First,
        }
    }

    pub fn is_dealt(&self) -> bool {
        self.fleets.iter().any(Option::is_some)
    }

    /// The shot that the side to move has yet to answer.
    pub fn unanswered(&self) -> Option<usize> {
        let last = (*self.log.last()?)?;
        last.answer.is_none().then_some(last.cell)
    }

    /// Whose chart an answer goes on.
    pub fn asker(&self) -> Side {
        if self.is_dealt() {
            self.mover.other()
        } else {
            self.mover
        }
    }

    pub fn can_answer(&self, cell: usize, answer: ShotResult) -> bool {
        let chart = self.charts[self.asker().index()].clone();
        chart.with(cell, answer).any_fleet().is_some()
    }

    /// The deal with `wish` granted. Once a shot has been fired at a fleet, it stays as it is.
    pub fn rearranged(&self, side: Side, wish: &Arrangement) -> Result<Option<String>, Says> {
        let (mut fleets, is_shot_at) = (
            self.fleets.clone(),
            self.log.iter().flatten().any(|shot| shot.by != side),
        );
        // A kept fleet has no salt, and needs none: nobody is shown its commitment.
        let salt = fleets[side.index()]
            .as_ref()
            .map_or("", |fleet| &fleet.salt);
        fleets[side.index()] = match wish {
            Arrangement::Given(text) => Some(Fleet::read(self.sea, text, salt)?),
            Arrangement::Kept if is_shot_at => return Ok(None),
            Arrangement::Kept => None,
        };
        match is_shot_at {
            _ if fleets == self.fleets || !self.is_dealt() => Ok(None),
            true => Err(Says::ShipsTooLate),
            false => Ok(Some(deal(self.sea, &fleets))),
        }
    }

    fn note(&mut self, side: Side, cell: usize, answer: ShotResult) {
        let chart = &mut self.charts[side.index()];
        *chart = chart.clone().with(cell, answer);
    }
}

impl Rules for Battle {
    fn side_to_move(&self) -> Side {
        self.mover
    }

    fn outcome(&self) -> Option<Outcome> {
        Side::BOTH
            .into_iter()
            .find(|side| self.charts[side.index()].is_cleared())
            .map(Outcome::Won)
    }

    fn legal_moves(&self) -> Vec<Move> {
        let answers = |cell: usize| {
            let length = self.charts[self.asker().index()].run(cell).count_ones() as usize;
            let all = [ShotResult::Miss, ShotResult::Hit, ShotResult::Sunk(length)].into_iter();
            all.filter(move |&answer| self.can_answer(cell, answer))
                .map(move |answer| Action::Answer(cell, answer).into())
        };
        let unknown = each(self.charts[self.mover.index()].unknown());
        match self.unanswered() {
            Some(cell) => answers(cell).collect(),
            None if self.is_dealt() => unknown.map(|cell| Action::Shoot(cell).into()).collect(),
            None => unknown.flat_map(answers).collect(),
        }
    }

    fn play(&mut self, mv: Move) {
        let by = self.mover;
        match mv.into() {
            Action::Answer(cell, answer) => {
                self.note(self.asker(), cell, answer);
                self.log.push(None);
            }
            Action::Shoot(cell) => {
                let hits = self.charts[by.index()].hits | 1 << cell;
                let answer = self.fleets[by.other().index()].as_ref().map(|fleet| {
                    match fleet.ship_at(cell).map(|index| fleet.ships[index]) {
                        Some(ship) if ship & !hits == 0 => {
                            ShotResult::Sunk(ship.count_ones() as usize)
                        }
                        Some(_) => ShotResult::Hit,
                        None => ShotResult::Miss,
                    }
                });
                answer
                    .into_iter()
                    .for_each(|answer| self.note(by, cell, answer));
                self.log.push(Some(Shot { by, cell, answer }));
                self.mover = by.other();
            }
        }
    }
}
