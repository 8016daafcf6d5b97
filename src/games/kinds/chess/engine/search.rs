//! Principal variation search with a table.
//!
//! A mate score is a proof, because no move is skipped while every move tried so far is mated.

use cozy_chess::{Board, Piece};

use super::evaluate::evaluate;
use super::exchange::{booty, is_sound};
use super::margins::*;
use super::network::Sums;
use super::picker::{Picker, RankedMove};
use super::squares::place;
use super::statistics::{MoveContext, MoveStatistics};
use crate::engine::{
    Clock, DECISIVE, Halted, ShouldStop, Transposition, Transpositions, WIN, WON, Window,
};
use crate::games::kinds::chess::history::{
    ChessMove, History, after, decode, encode, nobody_can_mate,
};

/// Bounds the stack, whatever the extensions do.
const LONGEST_LINE: usize = 100;

/// What the search keeps for each ply of the line it is on.
struct Frame {
    picker: Picker,
    context: MoveContext,
    sums: Sums,
    /// `-WIN` in check.
    estimate: i32,
    /// Whether a cut-off is expected here.
    is_cut: bool,
}

/// How the move from the table is treated.
#[derive(Clone, Copy, PartialEq, Eq)]
enum TableMoveUse {
    Plain,
    Extended,
    LeftOut,
}

pub(super) struct Search<'a> {
    pub root: Board,
    pub clock: Clock<'a>,
    table: Transpositions,
    statistics: MoveStatistics,
    frames: Vec<Frame>,
    /// The hashes of the positions before the current one, since the game began.
    passed: Vec<u64>,
    /// No pass may follow at this ply.
    after_pass: usize,
}

impl<'a> Search<'a> {
    pub fn new(history: &History, should_stop: ShouldStop<'a>) -> Search<'a> {
        let (root, sums) = (history.board.clone(), Sums::of(&history.board));
        let estimate = evaluate(&root, &sums);
        let frame = |_| Frame {
            picker: Picker::new(),
            context: MoveContext::default(),
            sums: sums.clone(),
            estimate,
            is_cut: false,
        };
        Search {
            clock: Clock::new(should_stop),
            table: Transpositions::new(),
            statistics: MoveStatistics::new(&root, &sums),
            frames: (0..LONGEST_LINE + 2).map(frame).collect(),
            passed: drawing_positions(history, estimate),
            after_pass: 0,
            root,
        }
    }

    pub fn root_estimate(&self) -> i32 {
        self.frames[0].estimate
    }

    /// The score of `choice`, which leads to `next`.
    #[expect(clippy::too_many_arguments)]
    pub fn try_move(
        &mut self,
        board: &Board,
        choice: RankedMove,
        next: &Board,
        depth: i32,
        ply: usize,
        window: Window,
        scout: Option<i32>,
    ) -> Result<i32, Halted> {
        let reached = place(board.side_to_move(), choice.piece, choice.mv.to);
        self.frames[ply + 1].context.previous = [reached, self.frames[ply].context.previous[0]];
        self.frames[ply + 1].is_cut = scout.is_some() || !self.frames[ply].is_cut;
        self.frames[ply + 1].estimate = -WIN;
        self.passed.push(board.hash());
        let score = window.scouted(depth, scout, |depth, window| {
            Ok(-self.negamax(board, next, depth, ply + 1, window.flipped())?)
        });
        self.passed.pop();
        score
    }

    /// One repetition counts: a side that gains nothing by it will not repeat at all.
    fn is_drawn(&self, board: &Board) -> bool {
        let clock = board.halfmove_clock();
        let mut earlier = self
            .passed
            .iter()
            .rev()
            .take(clock.into())
            .skip(1)
            .step_by(2);
        earlier.any(|&hash| hash == board.hash())
            || (clock >= 100 && board.generate_moves(|_| true))
            || nobody_can_mate(board)
    }

    fn negamax(
        &mut self,
        parent: &Board,
        board: &Board,
        mut depth: i32,
        ply: usize,
        window: Window,
    ) -> Result<i32, Halted> {
        self.table.prefetch(key(board));
        self.statistics.prefetch(board);
        self.clock.tick()?;
        if self.is_drawn(board) || ply >= LONGEST_LINE {
            return Ok(0);
        }
        if window.alpha >= WIN - ply as i32 - 1 {
            return Ok(window.alpha);
        }
        depth = depth.max(0);
        self.enter(parent, board, ply);
        let entry = self.table.get(key(board));
        if let Some(known) = entry
            .settles(depth, ply, window)
            .filter(|_| window.is_narrow())
        {
            return Ok(known);
        }

        let (mut estimate, mut hope) = (-WIN, -WIN);
        if !is_check(board) {
            estimate = self.statistics.estimate(board, &self.frames[ply].sums);
            (self.frames[ply].estimate, hope) = (estimate, entry.corrects(estimate));
        }
        let from_table = entry.best().map(decode);
        let (score, best) = if depth == 0 {
            if hope >= window.beta {
                return Ok(hope);
            }
            self.quiesce(board, hope, ply, window, from_table)?
        } else {
            if let Some(score) = self.prune(board, hope, depth, ply, window)? {
                return Ok(score);
            }
            // Without a move from the table the order is poor, so the next iteration should find one there.
            depth -= i32::from(depth >= 4 && from_table.is_none());
            let favourite = self.weigh_favourite(board, &entry, depth, ply)?;
            let (score, best) = self.expand(board, depth, ply, window, from_table, favourite)?;
            let is_telling = if score > estimate {
                best.is_some()
            } else {
                score < window.beta
            };
            if is_telling && !is_check(board) && best.is_none_or(|mv| booty(board, mv) == 0) {
                self.statistics.correct(board, score - estimate, depth);
            }
            (score, best)
        };
        if depth + SHALLOWER >= entry.depth.into() {
            (self.table.entry(key(board))).note(score, best.map(encode), depth, ply, window);
        }
        Ok(score)
    }

    fn enter(&mut self, parent: &Board, board: &Board, ply: usize) {
        let [before, frame, next] = &mut self.frames[ply - 1..=ply + 1] else {
            unreachable!()
        };
        frame.sums.follow(&before.sums, parent, board);
        next.context.killer = None;
    }

    fn is_improving(&self, ply: usize) -> bool {
        ply < 2 || self.frames[ply].estimate > self.frames[ply - 2].estimate
    }

    /// A score that makes it needless to try the moves.
    fn prune(
        &mut self,
        board: &Board,
        hope: i32,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> Result<Option<i32>, Halted> {
        if !window.is_narrow() || is_check(board) || window.beta.abs() > DECISIVE {
            return Ok(None);
        }
        let margin =
            SAFE_LEAD + SAFE_LEAD_A_PLY * depth - IMPROVING * i32::from(self.is_improving(ply));
        if depth <= 7 && hope - margin.max(0) >= window.beta {
            return Ok(Some((hope + window.beta) / 2));
        }
        if depth <= 3 && hope + RAZOR_A_PLY * depth <= window.alpha && hope > -WON {
            let (score, _) = self.quiesce(board, hope, ply, window, None)?;
            return Ok((score <= window.alpha).then_some(score));
        }
        // With only king and pawns, having to move can be the whole trouble.
        let pieces = board.colors(board.side_to_move()) - board.pieces(Piece::Pawn);
        if depth >= 2
            && hope >= window.beta + PASS_LEAD
            && pieces.len() > 1
            && self.after_pass != ply
            && let Some(passed) = board.null_move()
        {
            let depth =
                depth - (PASS_REDUCTION + 25 * depth + (hope - window.beta).min(400) / 2) / 100;
            let outer = std::mem::replace(&mut self.after_pass, ply + 1);
            self.frames[ply + 1].context.previous = [0, self.frames[ply].context.previous[0]];
            self.frames[ply + 1].is_cut = !self.frames[ply].is_cut;
            self.passed.push(0);
            let score = self.negamax(board, &passed, depth, ply + 1, window.flipped());
            self.passed.pop();
            self.after_pass = outer;
            let score = -score?;
            return Ok((score >= window.beta).then_some(score.min(WON)));
        }
        Ok(None)
    }

    /// The move from the table is searched deeper if no other comes near it.
    fn weigh_favourite(
        &mut self,
        board: &Board,
        entry: &Transposition,
        depth: i32,
        ply: usize,
    ) -> Result<TableMoveUse, Halted> {
        let is_worth_it = depth >= SINGULAR_DEPTH
            && i32::from(entry.depth) >= depth - 3
            && ply < LONGEST_LINE / 3;
        let (true, Some(least), Some(mv)) = (is_worth_it, entry.at_least(), entry.best()) else {
            return Ok(TableMoveUse::Plain);
        };
        let beta = least - SINGULAR_A_PLY * depth;
        let window = Window {
            alpha: beta - 1,
            beta,
        };
        let (rival, _) = self.expand(
            board,
            (depth - 1) / 2,
            ply,
            window,
            Some(decode(mv)),
            TableMoveUse::LeftOut,
        )?;
        Ok(if rival < beta {
            TableMoveUse::Extended
        } else {
            TableMoveUse::Plain
        })
    }

    fn next_choice(&mut self, board: &Board, ply: usize) -> Option<RankedMove> {
        let frame = &mut self.frames[ply];
        frame.picker.next(board, &self.statistics, &frame.context)
    }

    /// Plays out captures, and the answers to a check. `standing` is the score without a move.
    fn quiesce(
        &mut self,
        board: &Board,
        standing: i32,
        ply: usize,
        mut window: Window,
        from_table: Option<ChessMove>,
    ) -> Result<(i32, Option<ChessMove>), Halted> {
        let (mut best_score, mut best) = (standing.max(ply as i32 - WIN), None);
        window.alpha = window.alpha.max(best_score);
        self.frames[ply].picker.start(from_table, !is_check(board));
        while window.alpha < window.beta
            && let Some(choice) = self.next_choice(board, ply)
        {
            let is_hopeless = !is_check(board)
                && choice.mv.promotion.is_none()
                && standing + booty(board, choice.mv) * 3 / 2 + CAPTURE_HOPE <= window.alpha;
            if best_score > -DECISIVE && (choice.is_quiet || is_hopeless) {
                continue;
            }
            let next = after(board, choice.mv);
            let score = self.try_move(board, choice, &next, 0, ply, window, None)?;
            best_score = best_score.max(score);
            if score > window.alpha {
                (window.alpha, best) = (score, Some(choice.mv));
            }
        }
        Ok((best_score, best))
    }

    fn expand(
        &mut self,
        board: &Board,
        depth: i32,
        ply: usize,
        mut window: Window,
        from_table: Option<ChessMove>,
        favourite: TableMoveUse,
    ) -> Result<(i32, Option<ChessMove>), Halted> {
        let estimate = self.frames[ply].estimate;
        let (is_improving, is_narrow) = (self.is_improving(ply), window.is_narrow());
        let breadth = ((BREADTH + depth * depth) / (2 - i32::from(is_improving))) as usize + 1;
        let (mut best_score, mut best, mut seen) = (ply as i32 - WIN, None, 0);
        self.frames[ply].picker.start(from_table, false);
        while let Some(choice) = self.next_choice(board, ply) {
            let late = reduction(depth, seen);
            seen += 1;
            let is_favourite = Some(choice.mv) == from_table;
            if is_favourite && favourite == TableMoveUse::LeftOut {
                continue;
            }
            let may_skip = best_score > -DECISIVE && window.alpha < DECISIVE;
            let left = (depth - 1 - late / 100).max(0);
            if may_skip && choice.is_quiet && seen > breadth {
                self.frames[ply].picker.skips_quiet = true;
                continue;
            }
            let allowed = if choice.is_quiet {
                QUIET_SACRIFICE * left * left + 20
            } else {
                SACRIFICE_A_PLY * depth
            };
            if may_skip && depth <= 8 && !is_sound(board, choice.piece, choice.mv, allowed) {
                continue;
            }
            let (next, context) = (after(board, choice.mv), self.frames[ply].context);
            let credit = self
                .statistics
                .credit(board, choice.piece, choice.mv, &context);
            let hope =
                estimate + QUIET_HOPE + QUIET_HOPE_A_PLY * left + credit * HOPE_FOR_CREDIT / 10_000;
            let is_futile = left <= 5 && !is_check(board) && hope <= window.alpha;
            if may_skip && choice.is_quiet && is_futile && !is_check(&next) {
                continue;
            }

            let scout = (seen > 1).then(|| match choice.is_quiet {
                _ if seen <= 2 + usize::from(!is_narrow) => 0,
                true => {
                    (late
                        + FOR_CUT * i32::from(is_narrow && self.frames[ply].is_cut)
                        + FOR_WORSENING * i32::from(!is_improving)
                        - FOR_MAIN_LINE * i32::from(!is_narrow)
                        - FOR_CHECK * i32::from(is_check(&next) || is_check(board))
                        - FOR_KILLER * i32::from(Some(choice.mv) == context.killer)
                        - FOR_CREDIT * credit / 10_000)
                        / 100
                }
                false => late / 200,
            });
            let is_extended = (is_favourite && favourite == TableMoveUse::Extended)
                || (is_check(&next) && is_sound(board, choice.piece, choice.mv, 0));
            let deep = depth - 1 + i32::from(is_extended);
            let score = self.try_move(board, choice, &next, deep, ply, window, scout)?;
            let gain = -self.frames[ply + 1].estimate - estimate;
            if choice.is_quiet && gain.abs() < DECISIVE {
                let change = CREDIT_FOR_GAIN * (gain + TEMPO).clamp(-LARGEST_GAIN, LARGEST_GAIN);
                self.statistics
                    .add(board, choice.piece, choice.mv, &context, change);
            }
            best_score = best_score.max(score);
            if score > window.alpha {
                (window.alpha, best) = (score, Some(choice.mv));
            }
            if score >= window.beta {
                self.learn(board, choice, depth, ply);
                break;
            }
            if choice.is_quiet {
                self.frames[ply].picker.tried.push(choice);
            }
        }
        let is_stalemate = seen == 0 && !is_check(board);
        Ok((if is_stalemate { 0 } else { best_score }, best))
    }

    /// Credits a quiet move with a cut-off, and debits those that were tried before it.
    fn learn(&mut self, board: &Board, winner: RankedMove, depth: i32, ply: usize) {
        if !winner.is_quiet {
            return;
        }
        let (frame, credit) = (
            &mut self.frames[ply],
            (CUT_OFF_A_PLY * depth - 100).min(2_500),
        );
        frame.context.killer = Some(winner.mv);
        let losers = frame.picker.tried.iter().map(|loser| (loser, -credit));
        for (it, change) in losers.chain([(&winner, credit)]) {
            self.statistics
                .add(board, it.piece, it.mv, &frame.context, change);
        }
    }
}

/// The hashes of the game's positions. A side that is behind cannot count on a draw by one that has occurred only once.
fn drawing_positions(history: &History, estimate: i32) -> Vec<u64> {
    let hashes: Vec<u64> = history.past.iter().map(|(board, _)| board.hash()).collect();
    let draws = |hash: u64| estimate > 0 || hashes.iter().filter(|&&it| it == hash).count() > 1;
    hashes
        .iter()
        .map(|&hash| if draws(hash) { hash } else { 0 })
        .collect()
}

fn is_check(board: &Board) -> bool {
    !board.checkers().is_empty()
}

/// Near the fiftieth move the clock decides the value, so it is part of the position.
fn key(board: &Board) -> u64 {
    board.hash() ^ u64::from(board.halfmove_clock().saturating_sub(70))
}
