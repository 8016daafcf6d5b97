//! Full strength: proves the position if it can, estimates it if not, and picks among equal moves.

use std::cmp::Reverse;

use fastrand::Rng;

use super::clock::Halted;
use super::deepen::Ranking;
use super::finding::{Finding, Value};
use super::position::{DECISIVE, Move, Position, WIN};
use super::searcher::Searcher;

const DEEPEST: i32 = 64;
/// Enough to prove 3x3 before anything is estimated.
const FIRST_PROOF_NODES: u64 = 4_000;
/// Nodes for the proof to each node of estimating.
const PROOF_SHARE: u64 = 6;
/// Nodes spent on finding the best of the moves that keep a proven value: a few milliseconds.
const POLISH_NODES: u64 = 15_000;

/// Searches until the position is proven or `should_stop` says so. `rng` breaks ties.
pub(crate) fn analyze(
    position: &mut dyn Position,
    rng: &mut Rng,
    should_stop: &mut dyn FnMut() -> bool,
) -> Finding {
    if let Some(outcome) = position.outcome() {
        let value = Value::of(outcome.margin(position.side_to_move()));
        return Finding::of(None, value, 0);
    }
    let mut candidates = Vec::new();
    position.candidates(&mut candidates);
    rng.shuffle(&mut candidates);
    candidates.sort_by_key(|candidate| Reverse(candidate.priority));
    let moves = candidates.iter().map(|candidate| candidate.mv).collect();
    let mut ranking = Ranking {
        moves,
        score: position.evaluate(),
        depth: 0,
    };

    let mut searcher = Searcher::new(position, should_stop);
    let (value, best) = match searcher.settle(&mut ranking) {
        Some((margin, keeper)) => (
            Value::of(margin),
            searcher.polish(&mut ranking, margin, keeper),
        ),
        None => (Value::Unknown, ranking.moves[0]),
    };
    Finding {
        best: Some(best),
        value,
        score: ranking.score,
        depth: ranking.depth as u32,
        nodes: searcher.clock.nodes,
    }
}

impl Searcher<'_> {
    /// Proves and deepens in turn. Returns the sign of the final margin and a move that keeps it.
    fn settle(&mut self, ranking: &mut Ranking) -> Option<(i32, Move)> {
        let (provable, mut estimating_nodes) = (self.position.provable(), 0);
        loop {
            let can_deepen = ranking.depth < DEEPEST;
            let allowance = if can_deepen {
                FIRST_PROOF_NODES + PROOF_SHARE * estimating_nodes
            } else {
                u64::MAX
            };
            if provable
                && let Some((margin, keeper)) =
                    self.within(allowance, |search| search.prove(&ranking.moves))
            {
                return Some((margin, keeper.unwrap_or(ranking.moves[0])));
            }
            if self.clock.has_stopped || !can_deepen {
                return None;
            }
            let before = self.clock.nodes;
            self.within(u64::MAX, |search| search.deepen(ranking));
            estimating_nodes += self.clock.nodes - before;
            if ranking.score.abs() > DECISIVE {
                return Some((ranking.score.signum(), ranking.moves[0]));
            }
        }
    }

    /// The quickest win, the draw with most traps or the most stubborn loss, as far as a short look finds it.
    fn polish(&mut self, ranking: &mut Ranking, margin: i32, keeper: Move) -> Move {
        if margin <= 0
            && self.position.provable()
            && let Some(Some(mv)) = self.within(POLISH_NODES, |search| {
                search.best_trap(&ranking.moves, margin)
            })
        {
            return mv;
        }
        let mut proven = keeper;
        self.within(POLISH_NODES, |search| {
            while ranking.moves.len() > 1 && ranking.depth < DEEPEST.min(WIN - ranking.score.abs())
            {
                search.deepen(ranking)?;
                if ranking.score > DECISIVE {
                    proven = ranking.moves[0];
                }
            }
            Ok(())
        });
        let favourite = ranking.moves[0];
        let sound = margin < 0
            || ranking.score > DECISIVE
            || (self.position.provable()
                && self.within(POLISH_NODES, |s| s.keeps(favourite, margin)) == Some(true));
        if sound { favourite } else { proven }
    }

    /// The move that keeps `margin` and leaves the opponent most ways to go wrong, unless none leaves any.
    fn best_trap(&mut self, ranked: &[Move], margin: i32) -> Result<Option<Move>, Halted> {
        let mut moves = ranked.to_vec();
        if margin == 0 {
            // A waiting move that the search has no use for can still be the best trap.
            moves.extend(
                self.position
                    .legal_moves()
                    .into_iter()
                    .filter(|mv| !ranked.contains(mv)),
            );
        }
        let (mut best, mut most) = (None, 0);
        for mv in moves {
            if margin < 0 || self.keeps(mv, margin)? {
                let traps = self.traps(mv, -margin, most)?;
                if traps > most {
                    (best, most) = (Some(mv), traps);
                }
            }
        }
        Ok(best)
    }
}
