//! A game of chess as the positions it has passed through, which repetition needs.

use cozy_chess::{BitBoard, Board, Color, Piece, Square, get_king_moves};

use super::messages::Says;
use super::{evaluate, order};
use crate::engine::{Candidate, Move, Outcome, Position, Rules, Side, Tuning, WIN};
use crate::text::Message;

pub(super) type ChessMove = cozy_chess::Move;

pub(super) fn encode(mv: ChessMove) -> Move {
    Move(mv.from as u32 | (mv.to as u32) << 6 | mv.promotion.map_or(0, |piece| piece as u32) << 12)
}

pub(super) fn decode(Move(code): Move) -> ChessMove {
    let square = |bits: u32| Square::index(bits as usize & 63);
    ChessMove {
        from: square(code),
        to: square(code >> 6),
        promotion: (code >> 12 > 0).then(|| Piece::index(code as usize >> 12)),
    }
}

pub(super) fn side(color: Color) -> Side {
    Side::BOTH[color as usize]
}

pub(super) fn legal_moves(board: &Board) -> Vec<ChessMove> {
    let mut moves = Vec::new();
    board.generate_moves(|some| {
        moves.extend(some);
        false
    });
    moves
}

#[derive(Clone, Default)]
pub(super) struct History {
    pub board: Board,
    /// Each earlier position, and the move made in it.
    pub past: Vec<(Board, Move)>,
}

impl History {
    pub fn from_fen(fen: &str) -> Result<History, Message> {
        let board = Board::from_fen(fen, false).map_err(|_| Says::ChessImpossible)?;
        // cozy-chess lets this pass, and panics once a king is taken.
        if get_king_moves(board.king(Color::White)).has(board.king(Color::Black)) {
            return Err(Says::ChessKingsTouch.into());
        }
        Ok(History {
            board,
            past: Vec::new(),
        })
    }

    /// The result, and how it came about.
    pub fn end(&self) -> Option<(Outcome, Says)> {
        let board = &self.board;
        if !board.generate_moves(|_| true) {
            let mated = (Outcome::Won(side(!board.side_to_move())), Says::Checkmate);
            return Some(if board.checkers().is_empty() {
                (Outcome::Draw, Says::Stalemate)
            } else {
                mated
            });
        }
        let reason = if self.nobody_can_mate() {
            Says::InsufficientMaterial
        } else if board.halfmove_clock() >= 100 {
            Says::FiftyMoves
        } else if self
            .repeatable()
            .filter(|earlier| earlier.same_position(board))
            .count()
            >= 2
        {
            Says::Repetition
        } else {
            return None;
        };
        Some((Outcome::Draw, reason))
    }

    /// The earlier positions that this one could repeat.
    fn repeatable(&self) -> impl Iterator<Item = &Board> {
        self.past
            .iter()
            .rev()
            .take(self.board.halfmove_clock().into())
            .skip(1)
            .step_by(2)
            .map(|(board, _)| board)
    }

    fn nobody_can_mate(&self) -> bool {
        let (men, bishops) = (
            self.board.occupied() ^ self.board.pieces(Piece::King),
            self.board.pieces(Piece::Bishop),
        );
        let one_colour =
            bishops.is_subset(BitBoard::DARK_SQUARES) || bishops.is_subset(BitBoard::LIGHT_SQUARES);
        (men == bishops && one_colour)
            || (men.len() == 1 && men == self.board.pieces(Piece::Knight))
    }
}

impl Rules for History {
    fn side_to_move(&self) -> Side {
        side(self.board.side_to_move())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.end().map(|(outcome, _)| outcome)
    }

    fn legal_moves(&self) -> Vec<Move> {
        legal_moves(&self.board).into_iter().map(encode).collect()
    }

    fn play(&mut self, mv: Move) {
        self.past.push((self.board.clone(), mv));
        if mv != Move::PASS {
            self.board.play_unchecked(decode(mv));
        } else if let Some(passed) = self.board.null_move() {
            self.board = passed;
        }
    }
}

impl Position for History {
    fn undo(&mut self, _mv: Move) {
        if let Some((board, _)) = self.past.pop() {
            self.board = board;
        }
    }

    fn key(&self) -> u64 {
        // Near the fiftieth move the clock decides the value, so it is part of the position.
        self.board.hash() ^ u64::from(self.board.halfmove_clock().saturating_sub(70))
    }

    fn candidates(&self, out: &mut Vec<Candidate>) {
        order::all(&self.board, out);
    }

    fn evaluate(&self) -> i32 {
        evaluate::evaluate(&self.board)
    }

    /// One repetition counts as a draw: a side that gains nothing by it will not repeat at all.
    fn settled(&self) -> Option<i32> {
        let board = &self.board;
        if self.urgent() && !board.generate_moves(|_| true) {
            return Some(-WIN);
        }
        let repeated = || {
            self.repeatable()
                .any(|earlier| earlier.hash_without_ep() == board.hash_without_ep())
        };
        (board.halfmove_clock() >= 100 || self.nobody_can_mate() || repeated()).then_some(0)
    }

    fn provable(&self) -> bool {
        false
    }

    fn tuning(&self) -> Tuning {
        let breadth = |depth: i32| {
            if depth > 0 {
                7 + 3 * (depth * depth) as usize
            } else {
                2
            }
        };
        Tuning {
            breadth,
            futility_margin: Some(90),
            reduces: true,
            learns_order: true,
        }
    }

    fn urgent(&self) -> bool {
        !self.board.checkers().is_empty()
    }

    fn captures(&self, out: &mut Vec<Candidate>) {
        order::captures(&self.board, out);
    }

    /// With only king and pawns, having to move can be the whole trouble.
    fn may_pass(&self) -> bool {
        let board = &self.board;
        let pieces = board.colors(board.side_to_move())
            - board.pieces(Piece::Pawn)
            - board.pieces(Piece::King);
        !pieces.is_empty() && self.past.last().is_none_or(|&(_, mv)| mv != Move::PASS)
    }
}
