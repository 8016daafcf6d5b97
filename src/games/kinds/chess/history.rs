//! A game of chess as the positions it has passed through, which repetition needs.

use cozy_chess::{BitBoard, Board, Color, Piece, Square, get_king_moves};

use super::messages::Says;
use crate::engine::{Move, Outcome, Rules, Side};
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

pub(super) fn after(board: &Board, mv: ChessMove) -> Board {
    let mut next = board.clone();
    next.play_unchecked(mv);
    next
}

pub(super) fn nobody_can_mate(board: &Board) -> bool {
    let (men, bishops) = (
        board.occupied() ^ board.pieces(Piece::King),
        board.pieces(Piece::Bishop),
    );

    (men == bishops && are_on_one_colour(bishops))
        || (men.len() == 1 && men == board.pieces(Piece::Knight))
}

/// Whether `color` has the material to mate with, given all the help that the other side's men could be.
pub(super) fn can_mate(board: &Board, color: Color) -> bool {
    let men = board.occupied() ^ board.pieces(Piece::King);
    let own = men & board.colors(color);
    let [pawns, knights, bishops, queens] =
        [Piece::Pawn, Piece::Knight, Piece::Bishop, Piece::Queen].map(|piece| board.pieces(piece));
    if own.is_empty() {
        false
    } else if own.len() == 1 && own.is_subset(knights) {
        // The mated king needs a man of its own in the way, and a queen there would take the knight.
        !(men - own).is_subset(queens)
    } else if own.is_subset(bishops) {
        // Likewise, a rook or a queen would block the check.
        !are_on_one_colour(bishops) || !(pawns | knights).is_empty()
    } else {
        true
    }
}

fn are_on_one_colour(men: BitBoard) -> bool {
    men.is_subset(BitBoard::DARK_SQUARES) || men.is_subset(BitBoard::LIGHT_SQUARES)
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
        let reason = if nobody_can_mate(board) {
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
        self.board.play_unchecked(decode(mv));
    }
}
