//! What a search has found.

use super::position::{DECISIVE, Move, POINT};

/// What a position is worth to the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// A proven win.
    Win,
    /// A proven draw.
    Draw,
    /// A proven loss.
    Loss,
    /// Not proven in the time given.
    Unknown,
}

impl Value {
    pub(crate) fn of(margin: i32) -> Value {
        match margin.signum() {
            1 => Value::Win,
            0 => Value::Draw,
            _ => Value::Loss,
        }
    }
}

/// The result of a search.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Finding {
    /// `None` in a finished game.
    pub best: Option<Move>,
    pub value: Value,
    /// The estimate, which matters when nothing is proven.
    pub score: i32,
    pub depth: u32,
    pub nodes: u64,
}

impl Finding {
    /// Any score this far from level is as good as a result.
    pub const DECIDED: i32 = 6 * POINT;

    /// A result with no estimate in it.
    pub fn of(best: Option<Move>, value: Value, nodes: u64) -> Finding {
        Finding {
            best,
            value,
            score: 0,
            depth: 0,
            nodes,
        }
    }

    /// The result of a search whose scores beyond [`DECISIVE`] are proofs.
    pub fn searched(best: Option<Move>, score: i32, depth: i32, nodes: u64) -> Finding {
        let value = if score.abs() > DECISIVE {
            Value::of(score)
        } else {
            Value::Unknown
        };
        Finding {
            best,
            value,
            score,
            depth: depth as u32,
            nodes,
        }
    }

    /// The score, with a proof at the end of its scale.
    pub fn worth(&self) -> i32 {
        match self.value {
            Value::Win => Finding::DECIDED,
            Value::Draw => 0,
            Value::Loss => -Finding::DECIDED,
            Value::Unknown => self.score.clamp(-Finding::DECIDED, Finding::DECIDED),
        }
    }
}
