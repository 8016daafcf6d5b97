//! A position in the search, with the part of its evaluation that each move keeps up to date.

use cozy_chess::Board;

use super::network::Sums;
use crate::games::chess::history::ChessMove;

#[derive(Clone)]
pub(super) struct Node {
    pub board: Board,
    pub sums: Sums,
}

impl Node {
    pub fn new(board: &Board) -> Node {
        Node {
            board: board.clone(),
            sums: Sums::of(board),
        }
    }

    pub fn after(&self, mv: ChessMove) -> Node {
        let mut next = self.clone();
        next.board.play_unchecked(mv);
        next.sums.update(&self.board, &next.board);
        next
    }

    /// The same position with the other side to move. `None` in check.
    pub fn passed(&self) -> Option<Node> {
        Some(Node {
            board: self.board.null_move()?,
            sums: self.sums.clone(),
        })
    }

    pub fn is_check(&self) -> bool {
        !self.board.checkers().is_empty()
    }

    /// Near the fiftieth move the clock decides the value, so it is part of the position.
    pub fn key(&self) -> u64 {
        self.board.hash() ^ u64::from(self.board.halfmove_clock().saturating_sub(70))
    }
}

#[test]
fn the_sums_after_any_move_are_those_of_the_position_afresh() {
    use crate::games::chess::history::legal_moves;
    let mut rng = fastrand::Rng::with_seed(1);
    let start = "r3k2r/pPppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q2/PPPBBPpP/R3K2R w KQkq - 0 1";
    for _ in 0..200 {
        let mut node = Node::new(&start.parse().unwrap());
        for _ in 0..30 {
            node = rng
                .choice(legal_moves(&node.board))
                .map_or(node.clone(), |mv| node.after(mv));
            let mover = node.board.side_to_move();
            assert_eq!(
                node.sums.score(mover),
                Sums::of(&node.board).score(mover),
                "{}",
                node.board
            );
        }
    }
}
