//! Turns: all the moves that one side makes before the other is to move.

use fastrand::Rng;

use super::game::Game;
use super::messages::Common;
use super::state::{Deed, GameState, Motive};
use crate::engine::{Budget, Level, Move, Outcome, POINT, Side, Skill, Value};
use crate::text::{Arg, Message};

/// Of the time that is left, for each move of a turn. The rest is for the moves that it may earn.
const SHARE_OF_A_MOVE: f64 = 0.9;

/// A turn, as it is told.
#[derive(Clone, Debug)]
pub(crate) struct Turn {
    pub side: Side,
    /// As on a `Move:` line.
    pub written: String,
    /// As in a sentence.
    pub described: Arg,
    pub motive: Option<Motive>,
    /// That of its last move. Never for a hint.
    pub deed: Option<Deed>,
}

impl Game {
    /// The moves of one side that `notation` stands for, with commas between them.
    pub(crate) fn read_turn(&self, notation: &str) -> Result<Vec<Move>, Message> {
        let mut state = self.state().boxed();
        let mut turn = Vec::new();
        for part in notation.split(", ") {
            if state.side_to_move() != self.side_to_move() {
                let rest = part.to_owned();
                return Err(Common::TurnIsOver { rest }.into());
            }
            // Only now, or the reason would tell that a shot sinks the last ship.
            if state.outcome().is_some() {
                return Err(Common::GameIsOver.into());
            }
            let mv = state.read(part)?;
            state.play(mv);
            turn.push(mv);
        }
        Ok(turn)
    }

    /// The moves of the lettered list by which an ambiguous `notation` is refused.
    pub(crate) fn choices(&self, notation: &str) -> Vec<Move> {
        self.state().choices(notation)
    }

    /// The turn that leads from here to a drawn position.
    pub(crate) fn turn_to(&self, picture: &str) -> Option<Vec<Move>> {
        self.state().turn_to(picture).filter(|_| !self.is_over())
    }

    /// A turn from this position, as [`Game::read_turn`] reads it.
    pub(crate) fn notation(&self, turn: &[Move]) -> String {
        self.each(turn, |state, mv| state.token(mv)).join(", ")
    }

    /// Tells a turn from this position.
    pub(crate) fn tell(&self, turn: &[Move]) -> Turn {
        let mut after = self.clone();
        after.play_turn(turn);
        // A hint must not know what its move would uncover.
        let wins =
            after.outcome() == Some(Outcome::Won(self.side_to_move())) && !self.facts().has_secrets;
        let mut described = self.each(turn, |state, mv| state.described(mv));
        described.retain(|it| !it.is_empty());
        let motive = turn.first().and_then(|&mv| self.state().motive(mv));
        Turn {
            side: self.side_to_move(),
            written: self.each(turn, |state, mv| state.written(mv)).join(", "),
            described: Arg::List(described),
            deed: self.each(turn, |state, mv| state.deed(mv)).pop().flatten(),
            motive: match motive {
                Some(Motive::Mates) => motive,
                _ if wins => Some(Motive::Wins),
                _ => motive,
            },
        }
    }

    /// Tells the turns that follow the first `count` moves.
    pub(crate) fn turns_since(&self, count: usize) -> Vec<Turn> {
        let mut game = self.after(count);
        let later = self.played().get(count..).unwrap_or_default();
        let tell = |moves: &[(Side, Move)]| {
            let turn: Vec<Move> = moves.iter().map(|&(_, mv)| mv).collect();
            let told = game.tell(&turn);
            game.play_turn(&turn);
            told
        };
        later
            .chunk_by(|one, next| one.0 == next.0)
            .map(tell)
            .collect()
    }

    fn each<T>(&self, turn: &[Move], look: impl Fn(&dyn GameState, Move) -> T) -> Vec<T> {
        let mut state = self.state().boxed();
        let look_and_play = |&mv: &Move| {
            let seen = look(state.as_ref(), mv);
            state.play(mv);
            seen
        };
        turn.iter().map(look_and_play).collect()
    }

    /// Which of its side's turns the move of `index` belongs to, from 1.
    pub(crate) fn turn_number(&self, index: usize) -> usize {
        let turns = self.played()[..=index].chunk_by(|one, next| one.0 == next.0);
        turns.count().div_ceil(2)
    }

    /// How many moves there were before the turn of `side` with that `number`.
    pub(crate) fn before_turn(&self, side: Side, number: usize) -> Option<usize> {
        (0..self.played().len())
            .find(|&index| self.played()[index].0 == side && self.turn_number(index) == number)
    }

    /// How many moves there were before the last turn of `side`. `None` if it has not moved.
    pub(crate) fn before_last_turn(&self, side: Side) -> Option<usize> {
        let played = self.played();
        let last = played.iter().rposition(|&(mover, _)| mover == side)?;
        let others = played[..last].iter().rposition(|&(mover, _)| mover != side);
        Some(others.map_or(0, |before| before + 1))
    }

    /// A whole turn for the side to move.
    pub(crate) fn choose_turn(&self, level: Level, rng: &mut Rng, budget: Budget) -> Vec<Move> {
        self.choose_turn_with(self.dial().skill(level), rng, budget)
    }

    pub(crate) fn choose_turn_with(
        &self,
        skill: Skill,
        rng: &mut Rng,
        budget: Budget,
    ) -> Vec<Move> {
        let mut state = self.state().boxed();
        let mut turn = Vec::new();
        while state.side_to_move() == self.side_to_move()
            && state.outcome().is_none()
            && let Some(mv) =
                (state.player()).choose_with(skill, rng, &mut budget.share(SHARE_OF_A_MOVE))
        {
            state.play(mv);
            turn.push(mv);
        }
        turn
    }

    /// Whether `side` should agree to a draw: when it stands worse, or when nothing is left to play for.
    pub(crate) fn accepts_draw(&self, side: Side, rng: &mut Rng, budget: Budget) -> bool {
        let finding = self.state().player().analyze(rng, &mut budget.share(1.0));
        let sign = if self.side_to_move() == side { 1 } else { -1 };
        let content_with = if self.state().is_played_out() {
            POINT / 4
        } else {
            -POINT
        };
        finding.value == Value::Draw || sign * finding.worth() <= content_with
    }
}
