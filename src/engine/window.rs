//! The range of scores that matter in a node of an alpha-beta search.

use super::clock::Halted;
use super::position::WIN;

/// Nothing at or below `alpha`, or at or above `beta`, will be played.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const FULL: Window = Window {
        alpha: -WIN,
        beta: WIN,
    };

    pub fn is_narrow(self) -> bool {
        self.beta - self.alpha == 1
    }

    /// As the opponent sees it.
    pub fn flipped(self) -> Window {
        Window {
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }

    /// The score of a move, which `look` gives for a depth and a window. With `scout`, the move is first tried in a
    /// null window and by that much less deep, though never straight to the horizon.
    #[inline]
    pub fn scouted(
        self,
        depth: i32,
        scout: Option<i32>,
        mut look: impl FnMut(i32, Window) -> Result<i32, Halted>,
    ) -> Result<i32, Halted> {
        if let Some(reduction) = scout {
            let narrow = Window {
                beta: self.alpha + 1,
                ..self
            };
            let reduction = reduction.min(depth - 1).max(0);
            let mut score = look(depth - reduction, narrow)?;
            if score > self.alpha && reduction > 0 {
                score = look(depth, narrow)?;
            }
            if score <= self.alpha || score >= self.beta {
                return Ok(score);
            }
        }
        look(depth, self)
    }
}
