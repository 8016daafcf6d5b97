//! Thinking that takes time. A step asks for a search, and is run again once its result is there.

use std::sync::Arc;

use fastrand::Rng;

use crate::engine::{Budget, Level, Move, Side};
use crate::games::{Game, Review, review};
use crate::groups::{GroupRules, Order};

/// A piece of thinking, with all that it needs.
#[derive(Clone, Debug)]
pub(crate) enum Search {
    Turn(Game, Level),
    AcceptsDraw(Game, Side),
    Review(Game),
    /// For a seat at a table, with what it has ordered so far.
    Order(Arc<dyn GroupRules>, usize, Option<Order>, Level),
}

#[derive(Clone, Debug)]
pub(crate) enum Found {
    Turn(Vec<Move>),
    /// By the built-in engine, where the operator's program was to move.
    StandInTurn(Vec<Move>),
    AcceptsDraw(bool),
    Review(Review),
    Order(Order),
}

/// The searches made so far for one step. Each method gives a result, or else the search that is wanted.
#[derive(Clone, Debug, Default)]
pub(crate) struct Searches(Vec<(Search, Found)>);

impl Search {
    pub fn run(&self, rng: &mut Rng, budget: Budget) -> Found {
        match self {
            Search::Turn(game, Level::Master) => {
                Found::StandInTurn(game.choose_turn(Level::Hard, rng, budget))
            }
            Search::Turn(game, level) => Found::Turn(game.choose_turn(*level, rng, budget)),
            Search::AcceptsDraw(game, side) => {
                Found::AcceptsDraw(game.accepts_draw(*side, rng, budget))
            }
            Search::Order(rules, seat, own, level) => {
                Found::Order(rules.stand_in(*seat, own.as_ref(), *level, budget, rng))
            }
            Search::Review(game) => Found::Review(review(game, rng, budget)),
        }
    }

    /// How many times the thinking time of one move it may take.
    pub fn length(&self) -> u32 {
        if matches!(self, Search::Review(_)) {
            3
        } else {
            1
        }
    }
}

impl Searches {
    pub fn add(&mut self, search: Search, found: Found) {
        self.0.push((search, found));
    }

    pub fn turn(&self, game: &Game, level: Level) -> Result<Vec<Move>, Box<Search>> {
        let found = self.0.iter().find_map(|done| match done {
            (Search::Turn(own, at), Found::Turn(turn) | Found::StandInTurn(turn))
                if own.setup() == game.setup() && *at == level =>
            {
                Some(turn.clone())
            }
            _ => None,
        });
        found.ok_or_else(|| Search::Turn(game.clone(), level).into())
    }

    pub fn accepts_draw(&self, game: &Game, side: Side) -> Result<bool, Box<Search>> {
        let found = self.0.iter().find_map(|done| match done {
            (Search::AcceptsDraw(own, _), Found::AcceptsDraw(accepts))
                if own.setup() == game.setup() =>
            {
                Some(*accepts)
            }
            _ => None,
        });
        found.ok_or_else(|| Search::AcceptsDraw(game.clone(), side).into())
    }

    pub fn review(&self, game: &Game) -> Result<&Review, Box<Search>> {
        let found = self.0.iter().find_map(|done| match done {
            (Search::Review(own), Found::Review(review)) if own.setup() == game.setup() => {
                Some(review)
            }
            _ => None,
        });
        found.ok_or_else(|| Search::Review(game.clone()).into())
    }

    /// One step ends at most one phase, so the seat tells the searches apart.
    pub fn order(
        &self,
        rules: &Arc<dyn GroupRules>,
        seat: usize,
        own: Option<&Order>,
        level: Level,
    ) -> Result<Order, Box<Search>> {
        let found = self.0.iter().find_map(|done| match done {
            (Search::Order(_, own, ..), Found::Order(order)) if *own == seat => Some(order.clone()),
            _ => None,
        });
        found.ok_or_else(|| Search::Order(rules.clone(), seat, own.cloned(), level).into())
    }

    /// Whether the built-in engine had to move for the operator's program.
    pub fn has_stand_in(&self) -> bool {
        self.0
            .iter()
            .any(|(_, found)| matches!(found, Found::StandInTurn(_)))
    }
}
