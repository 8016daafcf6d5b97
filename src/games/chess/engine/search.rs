//! Principal variation search with a table, in aspiration windows.
//!
//! A mate score is a proof, because no move is skipped while every move tried so far is mated.

use cozy_chess::Piece;

use super::evaluate::evaluate;
use super::exchange::{booty, is_sound};
use super::node::Node;
use super::picker::{Choice, Context, Picker, Records};
use crate::engine::{Clock, DECISIVE, Finding, Halted, ShouldStop, Table, WIN, WON, Window};
use crate::games::chess::history::{ChessMove, History, decode, encode, nobody_can_mate};

pub(super) const DEEPEST: i32 = 64;
/// Bounds the stack, whatever the extensions do.
const LONGEST_LINE: usize = 100;
const FIRST_ASPIRATION: i32 = 18;

/// What the search keeps for each ply of the line it is on.
struct Frame {
    picker: Picker,
    context: Context,
    /// `-WIN` in check.
    estimate: i32,
}

pub(super) struct Search<'a> {
    pub root: Node,
    clock: Clock<'a>,
    table: Table,
    records: Records,
    frames: Vec<Frame>,
    /// The hashes of the positions before the current one, since the game began.
    passed: Vec<u64>,
    /// No pass may follow at this ply.
    after_pass: usize,
}

impl<'a> Search<'a> {
    pub fn new(history: &History, should_stop: ShouldStop<'a>) -> Search<'a> {
        let frame = |_| Frame {
            picker: Picker::new(),
            context: Context::default(),
            estimate: -WIN,
        };
        Search {
            root: Node::new(&history.board),
            clock: Clock::new(should_stop),
            table: Table::new(),
            records: Records::new(),
            frames: (0..LONGEST_LINE + 2).map(frame).collect(),
            passed: history.past.iter().map(|(board, _)| board.hash()).collect(),
            after_pass: 0,
        }
    }

    /// Searches `moves` ever deeper, until a mate is proven or it is halted.
    pub fn deepen(&mut self, mut moves: Vec<ChessMove>, deepest: i32) -> Finding {
        let (mut score, mut depth) = (evaluate(&self.root), 0);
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
        self.frames[0].estimate = evaluate(&root);
        for index in 0..moves.len() {
            let choice = Choice::of(&root.board, moves[index]);
            let late = if choice.is_quiet {
                reduction(depth, index) - 1
            } else {
                0
            };
            let next = root.after(choice.mv);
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

    /// The score of `choice`, which leads to `next`.
    #[expect(clippy::too_many_arguments)]
    fn try_move(
        &mut self,
        node: &Node,
        choice: Choice,
        next: &Node,
        depth: i32,
        ply: usize,
        window: Window,
        scout: Option<i32>,
    ) -> Result<i32, Halted> {
        let before = self.frames[ply].context.previous[0];
        self.frames[ply + 1].context.previous = [choice.arrival(&node.board), before];
        self.passed.push(node.board.hash());
        let score = window.scouted(depth, scout, |depth, window| {
            Ok(-self.negamax(next, depth, ply + 1, window.flipped())?)
        });
        self.passed.pop();
        score
    }

    /// One repetition counts: a side that gains nothing by it will not repeat at all.
    fn is_drawn(&self, node: &Node) -> bool {
        let (board, clock) = (&node.board, node.board.halfmove_clock());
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
        node: &Node,
        mut depth: i32,
        ply: usize,
        window: Window,
    ) -> Result<i32, Halted> {
        self.clock.tick()?;
        if self.is_drawn(node) {
            return Ok(0);
        }
        if ply >= LONGEST_LINE {
            return Ok(evaluate(node));
        }
        if window.alpha >= WIN - ply as i32 - 1 {
            return Ok(window.alpha);
        }
        depth = depth.max(0);
        let entry = self.table.get(node.key());
        if let Some(known) = entry
            .settles(depth, ply, window)
            .filter(|_| window.is_narrow())
        {
            return Ok(known);
        }

        let estimate = if node.is_check() {
            -WIN
        } else {
            evaluate(node)
        };
        self.frames[ply].estimate = estimate;
        self.frames[ply + 1].context.killer = None;
        let hope = if node.is_check() {
            -WIN
        } else {
            entry.corrects(estimate)
        };
        let from_table = entry.best().map(decode);
        let (score, best) = if depth == 0 {
            if hope >= window.beta {
                return Ok(hope);
            }
            self.quiesce(node, hope, ply, window, from_table)?
        } else {
            if let Some(score) = self.prune(node, hope, depth, ply, window)? {
                return Ok(score);
            }
            // Without a move from the table the order is poor, so the next iteration should find one there.
            depth -= i32::from(depth >= 4 && from_table.is_none());
            self.expand(node, depth, ply, window, from_table)?
        };
        (self.table.entry(node.key())).note(score, best.map(encode), depth, ply, window);
        Ok(score)
    }

    fn is_improving(&self, ply: usize) -> bool {
        ply < 2 || self.frames[ply].estimate > self.frames[ply - 2].estimate
    }

    /// A score that makes it needless to try the moves.
    fn prune(
        &mut self,
        node: &Node,
        hope: i32,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> Result<Option<i32>, Halted> {
        if !window.is_narrow() || node.is_check() || window.beta.abs() > DECISIVE {
            return Ok(None);
        }
        let margin = 110 * (depth - i32::from(self.is_improving(ply))) + 10;
        if depth <= 7 && hope - margin >= window.beta {
            return Ok(Some((hope + window.beta) / 2));
        }
        // With only king and pawns, having to move can be the whole trouble.
        let board = &node.board;
        let pieces = board.colors(board.side_to_move()) - board.pieces(Piece::Pawn);
        if depth >= 2
            && hope >= window.beta
            && pieces.len() > 1
            && self.after_pass != ply
            && let Some(passed) = node.passed()
        {
            let depth = depth - 5 - depth / 4 - ((hope - window.beta) / 200).min(2);
            let outer = std::mem::replace(&mut self.after_pass, ply + 1);
            self.frames[ply + 1].context.previous = [0, self.frames[ply].context.previous[0]];
            self.passed.push(0);
            let score = self.negamax(&passed, depth, ply + 1, window.flipped());
            self.passed.pop();
            self.after_pass = outer;
            let score = -score?;
            return Ok((score >= window.beta).then_some(score.min(WON)));
        }
        Ok(None)
    }

    fn next_choice(&mut self, node: &Node, ply: usize) -> Option<Choice> {
        let frame = &mut self.frames[ply];
        frame
            .picker
            .next(&node.board, &self.records, &frame.context)
    }

    /// Plays out captures, and the answers to a check. `standing` is the score without a move.
    fn quiesce(
        &mut self,
        node: &Node,
        standing: i32,
        ply: usize,
        mut window: Window,
        from_table: Option<ChessMove>,
    ) -> Result<(i32, Option<ChessMove>), Halted> {
        let (mut best_score, mut best) = (standing.max(ply as i32 - WIN), None);
        window.alpha = window.alpha.max(best_score);
        self.frames[ply].picker.start(from_table, !node.is_check());
        while window.alpha < window.beta
            && let Some(choice) = self.next_choice(node, ply)
        {
            let is_hopeless = !node.is_check()
                && choice.mv.promotion.is_none()
                && standing + booty(&node.board, choice.mv) * 5 / 4 + 200 <= window.alpha;
            if best_score > -DECISIVE && (choice.is_quiet || is_hopeless) {
                continue;
            }
            let next = node.after(choice.mv);
            let score = self.try_move(node, choice, &next, 0, ply, window, None)?;
            best_score = best_score.max(score);
            if score > window.alpha {
                (window.alpha, best) = (score, Some(choice.mv));
            }
        }
        Ok((best_score, best))
    }

    fn expand(
        &mut self,
        node: &Node,
        depth: i32,
        ply: usize,
        mut window: Window,
        from_table: Option<ChessMove>,
    ) -> Result<(i32, Option<ChessMove>), Halted> {
        let (board, estimate) = (&node.board, self.frames[ply].estimate);
        let (is_improving, is_narrow) = (self.is_improving(ply), window.is_narrow());
        let breadth = ((9 + depth * depth) / (2 - i32::from(is_improving))) as usize + 1;
        let (mut best_score, mut best, mut seen) = (ply as i32 - WIN, None, 0);
        self.frames[ply].picker.start(from_table, false);
        while let Some(choice) = self.next_choice(node, ply) {
            let late = reduction(depth, seen);
            seen += 1;
            let may_skip = best_score > -DECISIVE && window.alpha < DECISIVE;
            let left = (depth - 1 - late).max(0);
            if may_skip && choice.is_quiet && seen > breadth {
                self.frames[ply].picker.skips_quiet = true;
                continue;
            }
            let allowed = if choice.is_quiet {
                35 * left * left + 20
            } else {
                90 * depth
            };
            if may_skip && depth <= 8 && !is_sound(board, choice.piece, choice.mv, allowed) {
                continue;
            }
            let next = node.after(choice.mv);
            let is_futile =
                left <= 5 && !node.is_check() && estimate + 70 + 90 * left <= window.alpha;
            if may_skip && choice.is_quiet && is_futile && !next.is_check() {
                continue;
            }

            let context = self.frames[ply].context;
            let scout = (seen > 1).then(|| match choice.is_quiet {
                _ if seen <= 2 + usize::from(!is_narrow) => 0,
                true => {
                    late + i32::from(is_narrow) + i32::from(!is_improving)
                        - i32::from(next.is_check() || node.is_check())
                        - i32::from(Some(choice.mv) == context.killer)
                        - self.records.credit(board, choice, &context) / 8_500
                        - 1
                }
                false => late / 2,
            });
            let extension =
                i32::from(next.is_check() && is_sound(board, choice.piece, choice.mv, 0));
            let score = self.try_move(
                node,
                choice,
                &next,
                depth - 1 + extension,
                ply,
                window,
                scout,
            )?;
            best_score = best_score.max(score);
            if score > window.alpha {
                (window.alpha, best) = (score, Some(choice.mv));
            }
            if score >= window.beta {
                self.learn(node, choice, depth, ply);
                break;
            }
            if choice.is_quiet {
                self.frames[ply].picker.tried.push(choice);
            }
        }
        let is_stalemate = seen == 0 && !node.is_check();
        Ok((if is_stalemate { 0 } else { best_score }, best))
    }

    /// Credits a quiet move with a cut-off, and debits those that were tried before it.
    fn learn(&mut self, node: &Node, winner: Choice, depth: i32, ply: usize) {
        if !winner.is_quiet {
            return;
        }
        let (frame, credit) = (&mut self.frames[ply], (300 * depth - 100).min(2_500));
        frame.context.killer = Some(winner.mv);
        self.records
            .add(&node.board, winner, &frame.context, credit);
        for &loser in &frame.picker.tried {
            self.records
                .add(&node.board, loser, &frame.context, -credit);
        }
    }
}

/// By how many plies a move that comes after `seen` others is first searched less deep.
fn reduction(depth: i32, seen: usize) -> i32 {
    // Sixteen times the binary logarithm, along straight lines between the powers of two.
    let log = |number: u32| {
        (16 * (number.ilog2() - 1) as i32 + ((number << 4) >> number.ilog2()) as i32) - 16
    };
    (log(2 * depth as u32) * log(2 * seen as u32 + 2) + 850) / 1_050
}
