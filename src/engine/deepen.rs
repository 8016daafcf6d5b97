//! The estimating search: negamax with alpha-beta to a given depth.
//!
//! A decisive score is still a proof, because no shortcut is taken while every move tried so far loses.

use super::position::{DECISIVE, Move, POINT, Position, TACTICAL, WIN};
use super::searcher::{Halted, Searcher};
use super::table::Bound;

/// Bounds the stack, whatever the extensions do.
const LONGEST_LINE: i32 = 120;
/// Positions that the threat search may try at a leaf; it doubles with each ply of depth.
const THREAT_EFFORT: u32 = 24;

/// The scores that matter: nothing at or below `alpha`, or at or above `beta`, will be played.
#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

impl Window {
    fn just_above(alpha: i32) -> Window {
        Window {
            alpha,
            beta: alpha + 1,
        }
    }

    fn is_narrow(self) -> bool {
        self.beta - self.alpha == 1
    }
}

/// The root's moves, best first, and what the deepest search made of the best.
pub(super) struct Ranking {
    pub moves: Vec<Move>,
    pub score: i32,
    pub depth: i32,
}

impl Searcher<'_> {
    /// Searches one ply deeper. A better move is kept even if the search is then halted.
    pub(super) fn deepen(&mut self, ranking: &mut Ranking) -> Result<(), Halted> {
        let mut window = Window {
            alpha: -WIN,
            beta: WIN,
        };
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
            let mut look = |depth: i32, window: Window| match again {
                true => next.negamax(depth, ply + 1, window),
                false => Ok(-next.negamax(
                    depth,
                    ply + 1,
                    Window {
                        alpha: -window.beta,
                        beta: -window.alpha,
                    },
                )?),
            };
            if let Some(reduction) = scout {
                let mut score = look(depth - reduction, Window::just_above(window.alpha))?;
                if score > window.alpha && reduction > 0 {
                    score = look(depth, Window::just_above(window.alpha))?;
                }
                if score <= window.alpha || score >= window.beta {
                    return Ok(score);
                }
            }
            look(depth, window)
        })
    }

    fn negamax(&mut self, depth: i32, ply: i32, window: Window) -> Result<i32, Halted> {
        self.visit()?;
        if let Some(score) = self.position.settled() {
            return Ok(with_mate_distance(score, ply));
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
        let known = with_mate_distance(entry.score.into(), ply) + lead;
        let deep_enough = i32::from(entry.depth) >= depth;
        let usable = match entry.bound {
            Bound::None => false,
            Bound::Exact => deep_enough,
            Bound::AtLeast => known >= window.beta && (deep_enough || known > DECISIVE),
            Bound::AtMost => known <= window.alpha && (deep_enough || known < -DECISIVE),
        };
        if usable {
            return Ok(known);
        }

        let (score, best) = match self.prune(depth, ply, window)? {
            Some(score) => (score, Move::PASS),
            None => self.expand(depth, ply, window, Move(entry.best.into()))?,
        };
        let entry = self.table.entry(key);
        entry.bound = match score {
            _ if score >= window.beta => Bound::AtLeast,
            _ if score <= window.alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        entry.score = with_mate_distance(score - lead, -ply) as i16;
        entry.depth = depth.max(0) as u8;
        if best != Move::PASS {
            entry.best = best.0 as u16;
        }
        Ok(score)
    }

    /// A score that makes it needless to try the moves.
    fn prune(&mut self, depth: i32, ply: i32, window: Window) -> Result<Option<i32>, Halted> {
        let allowed = THREAT_EFFORT << depth.clamp(0, 6);
        let mut effort = allowed;
        let win = self.position.win_by_threats(&mut effort);
        self.nodes += u64::from(allowed - effort);
        if let Some(score) = win
            .map(|length| WIN - ply - length)
            .filter(|&score| score > window.alpha)
        {
            return Ok(Some(score));
        }

        let Some(futility_margin) = self.tuning.futility_margin else {
            return Ok(None);
        };
        if depth <= 0
            || !window.is_narrow()
            || window.beta.abs() > DECISIVE
            || self.position.urgent()
        {
            return Ok(None);
        }
        let estimate = self.position.evaluate();
        if depth <= 5 && estimate - futility_margin * depth >= window.beta {
            return Ok(Some(estimate));
        }
        if depth >= 2 && estimate >= window.beta && self.position.may_pass() {
            let score = self.try_move(Move::PASS, depth - 4 - depth / 5, ply, window, None)?;
            return Ok((score >= window.beta).then_some(score.min(DECISIVE)));
        }
        Ok(None)
    }

    /// Tries the moves. At the horizon these are only captures, unless something is urgent.
    fn expand(
        &mut self,
        depth: i32,
        ply: i32,
        mut window: Window,
        hash_move: Move,
    ) -> Result<(i32, Move), Halted> {
        let (first, urgent) = (self.moves.len(), self.position.urgent());
        let (mut best_score, mut best) = (-WIN, Move::PASS);
        if depth <= 0 && !urgent {
            best_score = self.position.evaluate();
            if best_score >= window.beta {
                return Ok((best_score, best));
            }
            window.alpha = window.alpha.max(best_score);
            self.position.captures(&mut self.moves);
        } else {
            self.position.candidates(&mut self.moves);
            if self.moves.len() == first {
                return Ok((0, best));
            }
        }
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
                (window.alpha, best) = (score, candidate.mv);
            }
            if score >= window.beta {
                if depth > 0
                    && !urgent
                    && (candidate.priority < TACTICAL || candidate.mv == hash_move)
                {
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

/// Moves a win or a loss `plies` further off, so that sooner wins score higher.
fn with_mate_distance(score: i32, plies: i32) -> i32 {
    if score.abs() > DECISIVE {
        score - score.signum() * plies
    } else {
        score
    }
}

fn reduction(depth: i32, tried: usize, window: Window) -> i32 {
    if depth < 3 || tried < 3 {
        return 0;
    }
    let plies = (depth.ilog2() * tried.ilog2() / 4) as i32 + i32::from(window.is_narrow());
    plies.min(depth - 2)
}
