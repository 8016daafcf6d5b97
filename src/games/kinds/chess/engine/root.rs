//! Iterative deepening, in aspiration windows.

use super::margins::reduction;
use super::picker::RankedMove;
use super::search::Search;
use crate::engine::{Finding, Halted, WIN, Window};
use crate::games::kinds::chess::history::{ChessMove, after, encode};

pub(super) const DEEPEST: i32 = 64;
const FIRST_ASPIRATION: i32 = 18;

impl Search<'_> {
    /// Searches `moves` ever deeper, until a mate is proven or it is halted.
    pub fn deepen(&mut self, mut moves: Vec<ChessMove>, deepest: i32) -> Finding {
        let (mut score, mut depth) = (self.root_estimate(), 0);
        // A mate that is followed to its end is about the quickest, so it is not put off from move to move.
        while depth < deepest.min(WIN - score.abs() + 2)
            && let Ok(found) = self.aspire(&mut moves, depth + 1, score)
        {
            (score, depth) = (found, depth + 1);
        }
        Finding::searched(
            moves.first().map(|&mv| encode(mv)),
            score,
            depth,
            self.clock.nodes,
        )
    }

    /// The exact score of one move at the root.
    pub fn score(&mut self, mv: ChessMove, depth: i32) -> Result<i32, Halted> {
        self.try_root_moves(&mut [mv], depth, Window::FULL)
    }

    fn aspire(&mut self, moves: &mut [ChessMove], depth: i32, guess: i32) -> Result<i32, Halted> {
        let mut margin = if depth < 5 || guess.abs() > 1_000 {
            2 * WIN
        } else {
            FIRST_ASPIRATION
        };
        let mut window = Window {
            alpha: (guess - margin).max(-WIN),
            beta: (guess + margin).min(WIN),
        };
        loop {
            let score = self.try_root_moves(moves, depth, window)?;
            margin *= 2;
            if score <= window.alpha {
                window.alpha = (score - margin).max(-WIN);
            } else if score >= window.beta {
                window.beta = (score + margin).min(WIN);
            } else {
                return Ok(score);
            }
        }
    }

    /// A better move comes to the front at once, so it is kept if the search is then halted.
    fn try_root_moves(
        &mut self,
        moves: &mut [ChessMove],
        depth: i32,
        mut window: Window,
    ) -> Result<i32, Halted> {
        let (root, mut best) = (self.root.clone(), -WIN);
        for index in 0..moves.len() {
            let choice = RankedMove::of(&root, moves[index]);
            let late = if choice.is_quiet {
                reduction(depth, index) / 100 - 1
            } else {
                0
            };
            let next = after(&root, choice.mv);
            let scout = (index > 0).then_some(late);
            let score = self.try_move(&root, choice, &next, depth - 1, 0, window, scout)?;
            best = best.max(score);
            if score > window.alpha {
                window.alpha = score;
                moves[..=index].rotate_right(1);
                if score >= window.beta {
                    break;
                }
            }
        }
        Ok(best)
    }
}
