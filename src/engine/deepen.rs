//! The estimating search: negamax with alpha-beta to a given depth.
//!
//! A decisive score is still a proof, because no shortcut is taken while every move tried so far loses.

use super::clock::Halted;
use super::position::{DECISIVE, Move, POINT, Position, TACTICAL, WIN};
use super::searcher::Searcher;
use super::table::further_off;
use super::window::Window;

/// Bounds the stack, whatever the extensions do.
const LONGEST_LINE: i32 = 120;
/// Positions that the threat search may try at a leaf; it doubles with each ply of depth.
const THREAT_EFFORT: u32 = 24;

/// The root's moves, best first, and what the deepest search made of the best.
pub(super) struct Ranking {
    pub moves: Vec<Move>,
    pub score: i32,
    pub depth: i32,
}

impl Searcher<'_> {
    /// Searches one ply deeper. A better move is kept even if the search is then halted.
    pub(super) fn deepen(&mut self, ranking: &mut Ranking) -> Result<(), Halted> {
        let mut window = Window::FULL;
        for index in 0..ranking.moves.len() {
            let score = self.try_move(
                ranking.moves[index],
                ranking.depth,
                0,
                window,
                (index > 0).then_some(0),
            )?;
            if score > window.alpha {
                window.alpha = score;
                ranking.moves[..=index].rotate_right(1);
                // A loss is proven only once every move has been seen to lose.
                ranking.score = score.max(-DECISIVE);
            }
        }
        ranking.score = window.alpha;
        ranking.depth += 1;
        Ok(())
    }

    /// The score of `mv`. With `scout`, it is first tried in a null window, reduced by that many plies.
    fn try_move(
        &mut self,
        mv: Move,
        depth: i32,
        ply: i32,
        window: Window,
        scout: Option<i32>,
    ) -> Result<i32, Halted> {
        self.after(mv, |next, again| {
            window.scouted(depth, scout, |depth, window| match again {
                true => next.negamax(depth, ply + 1, window),
                false => Ok(-next.negamax(depth, ply + 1, window.flipped())?),
            })
        })
    }

    fn negamax(&mut self, depth: i32, ply: i32, window: Window) -> Result<i32, Halted> {
        self.visit()?;
        if let Some(score) = self.position.settled() {
            return Ok(further_off(score, ply));
        }
        if ply >= LONGEST_LINE {
            return Ok(self.position.evaluate());
        }
        let soonest_win = WIN - ply - 1;
        if window.alpha >= soonest_win {
            return Ok(soonest_win);
        }

        let (key, lead) = (self.position.key(), Position::lead(self.position) * POINT);
        let entry = self.table.get(key);
        let without_lead = Window {
            alpha: window.alpha - lead,
            beta: window.beta - lead,
        };
        if let Some(known) = entry.settles(depth, ply as usize, without_lead) {
            return Ok(known + lead);
        }

        let (score, best) = match self.win_by_threats(depth).map(|length| WIN - ply - length) {
            Some(score) if score > window.alpha => (score, None),
            _ => self.expand(depth, ply, window, entry.best())?,
        };
        (self.table.entry(key)).note(score - lead, best, depth, ply as usize, without_lead);
        Ok(score)
    }

    fn win_by_threats(&mut self, depth: i32) -> Option<i32> {
        let allowed = THREAT_EFFORT << depth.clamp(0, 6);
        let mut effort = allowed;
        let length = self.position.win_by_threats(&mut effort);
        self.clock.nodes += u64::from(allowed - effort);
        length
    }

    /// Tries the moves. At the horizon it does so only if something is urgent.
    fn expand(
        &mut self,
        depth: i32,
        ply: i32,
        mut window: Window,
        hash_move: Option<Move>,
    ) -> Result<(i32, Option<Move>), Halted> {
        let (first, urgent) = (self.moves.len(), self.position.urgent());
        if depth <= 0 && !urgent {
            return Ok((self.position.evaluate(), None));
        }
        self.position.candidates(&mut self.moves);
        let (mut best_score, mut best) = (-WIN, None);
        self.order(first, hash_move);

        let next_depth = depth - i32::from(!urgent);
        let mut index = first;
        while let Some(candidate) = self.pick(index) {
            let tried = index - first;
            let optional =
                candidate.priority < TACTICAL && best_score > -DECISIVE && window.alpha < DECISIVE;
            if optional && tried >= (self.tuning.breadth)(depth) {
                break;
            }
            let reduction = if optional && self.tuning.reduces {
                reduction(depth, tried, window)
            } else {
                0
            };
            let scout = (tried > 0 && depth > 0).then_some(reduction);
            let score = self.try_move(candidate.mv, next_depth, ply, window, scout)?;
            best_score = best_score.max(score);
            if score > window.alpha {
                (window.alpha, best) = (score, Some(candidate.mv));
            }
            if score >= window.beta {
                if depth > 0 && !urgent && (candidate.priority < TACTICAL || best == hash_move) {
                    self.learn(first, index, depth);
                }
                break;
            }
            index += 1;
        }
        self.moves.truncate(first);
        Ok((best_score, best))
    }
}

fn reduction(depth: i32, tried: usize, window: Window) -> i32 {
    if depth < 3 || tried < 3 {
        return 0;
    }
    let plies = (depth.ilog2() * tried.ilog2() / 4) as i32 + i32::from(window.is_narrow());
    plies
}
