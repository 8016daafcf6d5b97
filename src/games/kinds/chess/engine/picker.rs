//! Hands out a position's moves in stages, so that a cut-off saves the work on the rest.

use cozy_chess::{BitBoard, Board, Piece, Rank};

use super::exchange::{attacks, booty, is_sound};
use super::statistics::{MoveContext, MoveStatistics};
use crate::games::kinds::chess::history::ChessMove;

const KILLER: i32 = 1 << 20;
/// What a quiet move's looks count beside its credit: fleeing a lesser piece, and giving check.
const ESCAPE: i32 = 13_000;
const CHECK: i32 = 10_000;

#[derive(Clone, Copy)]
pub(super) struct RankedMove {
    pub piece: Piece,
    pub mv: ChessMove,
    pub priority: i32,
    /// Neither a capture nor a promotion to a queen.
    pub is_quiet: bool,
}

impl RankedMove {
    pub fn of(board: &Board, mv: ChessMove) -> RankedMove {
        RankedMove {
            piece: board.piece_on(mv.from).unwrap_or(Piece::King),
            mv,
            priority: 0,
            is_quiet: booty(board, mv) == 0 && mv.promotion != Some(Piece::Queen),
        }
    }
}

/// How a quiet move looks before any search. The statistics begin empty at each move of the game, so this counts.
struct QuietMoveClues {
    /// By piece: the squares where a lesser one could take it, and those from which it would check.
    dangers: [BitBoard; 6],
    checks: [BitBoard; 6],
}

impl QuietMoveClues {
    fn of(board: &Board) -> QuietMoveClues {
        let them = !board.side_to_move();
        let reach = |piece: Piece| {
            let each = board.colored_pieces(them, piece).iter();
            each.fold(BitBoard::EMPTY, |all, from| {
                all | attacks(piece, them, from, board.occupied())
            })
        };
        let pawns = reach(Piece::Pawn);
        let minors = pawns | reach(Piece::Knight) | reach(Piece::Bishop);
        let none = BitBoard::EMPTY;
        QuietMoveClues {
            dangers: [
                none,
                pawns,
                pawns,
                minors,
                minors | reach(Piece::Rook),
                none,
            ],
            checks: Piece::ALL
                .map(|piece| attacks(piece, them, board.king(them), board.occupied())),
        }
    }

    fn rate(&self, RankedMove { piece, mv, .. }: RankedMove) -> i32 {
        let is_in_danger = |square| i32::from(self.dangers[piece as usize].has(square));
        ESCAPE * (is_in_danger(mv.from) - is_in_danger(mv.to))
            + CHECK * i32::from(self.checks[piece as usize].has(mv.to))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    FromTable,
    MakeCaptures,
    SoundCaptures,
    Quiet,
    LosingCaptures,
}

pub(super) struct Picker {
    stage: Stage,
    from_table: Option<ChessMove>,
    pub skips_quiet: bool,
    pub skips_losing: bool,
    /// The moves of this stage that are left, and those put off to the last.
    untried: Vec<RankedMove>,
    losing: Vec<RankedMove>,
    /// The quiet moves that were searched.
    pub tried: Vec<RankedMove>,
}

impl Picker {
    pub fn new() -> Picker {
        Picker {
            stage: Stage::FromTable,
            from_table: None,
            skips_quiet: false,
            skips_losing: false,
            untried: Vec::new(),
            losing: Vec::new(),
            tried: Vec::new(),
        }
    }

    pub fn start(&mut self, from_table: Option<ChessMove>, only_sound_captures: bool) {
        (self.stage, self.from_table) = (Stage::FromTable, from_table);
        (self.skips_quiet, self.skips_losing) = (only_sound_captures, only_sound_captures);
        self.untried.clear();
        self.losing.clear();
        self.tried.clear();
    }

    pub fn next(
        &mut self,
        board: &Board,
        statistics: &MoveStatistics,
        context: &MoveContext,
    ) -> Option<RankedMove> {
        if self.stage == Stage::FromTable {
            self.stage = Stage::MakeCaptures;
            if let Some(mv) = self.from_table.filter(|&mv| board.is_legal(mv)) {
                return Some(RankedMove::of(board, mv));
            }
        }
        if self.stage == Stage::MakeCaptures {
            self.stage = Stage::SoundCaptures;
            self.make(board, false, |it| 8 * booty(board, it.mv) - it.piece as i32);
        }
        if self.stage == Stage::SoundCaptures {
            while let Some(choice) = take_best(&mut self.untried) {
                if is_sound(board, choice.piece, choice.mv, 0) {
                    return Some(choice);
                }
                self.losing.push(choice);
            }
            self.stage = Stage::Quiet;
            if !self.skips_quiet {
                let looks = QuietMoveClues::of(board);
                self.make(board, true, |it| match it.mv.promotion {
                    Some(_) => -KILLER,
                    None if Some(it.mv) == context.killer => KILLER,
                    None => statistics.credit(board, it.piece, it.mv, context) + looks.rate(it),
                });
            }
        }
        if self.stage == Stage::Quiet {
            if !self.skips_quiet && !self.untried.is_empty() {
                return take_best(&mut self.untried);
            }
            self.stage = Stage::LosingCaptures;
        }
        take_best(&mut self.losing).filter(|_| !self.skips_losing)
    }

    fn make(&mut self, board: &Board, is_quiet: bool, priority: impl Fn(RankedMove) -> i32) {
        let enemy = board.colors(!board.side_to_move());
        let last_ranks = Rank::First.bitboard() | Rank::Eighth.bitboard();
        board.generate_moves(|mut moves| {
            let piece = moves.piece;
            let promoting = if piece == Piece::Pawn {
                last_ranks
            } else {
                BitBoard::EMPTY
            };
            moves.to &= if is_quiet { !enemy } else { enemy | promoting };
            for mv in moves.into_iter().filter(|&mv| Some(mv) != self.from_table) {
                let mut choice = RankedMove {
                    piece,
                    mv,
                    priority: 0,
                    is_quiet,
                };
                if is_quiet != (enemy.has(mv.to) || mv.promotion == Some(Piece::Queen)) {
                    choice.priority =
                        priority(choice) + mv.promotion.map_or(0, |it| it as i32 * 500);
                    self.untried.push(choice);
                }
            }
            false
        });
    }
}

/// Most nodes end early, so sorting all would be waste.
fn take_best(choices: &mut Vec<RankedMove>) -> Option<RankedMove> {
    let (mut best, mut highest) = (0, choices.first()?.priority);
    for (index, choice) in choices.iter().enumerate() {
        if choice.priority > highest {
            (best, highest) = (index, choice.priority);
        }
    }
    Some(choices.swap_remove(best))
}
