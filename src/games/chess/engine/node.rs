//! A position in the search, with the part of its evaluation that each move keeps up to date.

use cozy_chess::{Board, Color, Piece};

use super::terms::{MATERIAL, WEIGHTS, Weights, place};
use crate::games::chess::history::ChessMove;

#[derive(Clone)]
pub(super) struct Node {
    pub board: Board,
    /// Material and placement, for White.
    pub placed: i32,
    pub weights: &'static Weights,
}

impl Node {
    pub fn new(board: &Board) -> Node {
        let mut node = Node {
            board: board.clone(),
            placed: 0,
            weights: &WEIGHTS,
        };
        node.placed = Piece::ALL.map(|it| node.worth(board, it, !0)).iter().sum();
        node
    }

    pub fn after(&self, piece: Piece, mv: ChessMove) -> Node {
        let mut next = self.clone();
        next.board.play_unchecked(mv);
        let (old, new) = (&self.board, &next.board);
        let changed = Color::ALL.map(|it| (old.colors(it) ^ new.colors(it)).0);
        let changed = changed[0] | changed[1];
        let change = |it: Piece| self.worth(new, it, changed) - self.worth(old, it, changed);
        let is_plain = changed.count_ones() == 2 && !old.occupied().has(mv.to);
        next.placed += if is_plain && mv.promotion.is_none() {
            change(piece)
        } else {
            Piece::ALL.map(change).iter().sum()
        };
        next
    }

    /// The same position with the other side to move. `None` in check.
    pub fn passed(&self) -> Option<Node> {
        Some(Node {
            board: self.board.null_move()?,
            ..*self
        })
    }

    pub fn is_check(&self) -> bool {
        !self.board.checkers().is_empty()
    }

    /// Near the fiftieth move the clock decides the value, so it is part of the position.
    pub fn key(&self) -> u64 {
        self.board.hash() ^ u64::from(self.board.halfmove_clock().saturating_sub(70))
    }

    /// Of the pieces of one kind on `squares`.
    fn worth(&self, board: &Board, piece: Piece, squares: u64) -> i32 {
        let mut sum = 0;
        for square in board.pieces(piece) & cozy_chess::BitBoard(squares) {
            let is_white = board.colors(Color::White).has(square);
            let color = if is_white { Color::White } else { Color::Black };
            let worth =
                self.weights[MATERIAL + piece as usize] + self.weights[place(piece, color, square)];
            sum += if is_white { worth } else { -worth };
        }
        sum
    }
}
