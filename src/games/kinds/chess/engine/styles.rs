//! The weaker styles. They want sensible moves, and go wrong by not looking far enough.

use cozy_chess::Board;
use fastrand::Rng;

use super::evaluate::evaluate;
use super::exchange::price;
use super::network::Sums;
use super::picker::RankedMove;
use super::search::Search;
use crate::engine::{DECISIVE, ShouldStop, Style};
use crate::games::kinds::chess::history::{ChessMove, History, after};

struct Habits {
    /// Plies, before captures are played out.
    depth: i32,
    /// Of a hundred moves, how many are made with a look at only the square moved to.
    careless: u8,
    /// How far off the judgement of a move can be, in hundredths of a pawn.
    whim: i32,
}

const NOVICE: Habits = Habits {
    depth: 1,
    careless: 100,
    whim: 600,
};
const BEGINNER: Habits = Habits {
    depth: 1,
    careless: 90,
    whim: 200,
};
const CLUB_PLAYER: Habits = Habits {
    depth: 2,
    careless: 0,
    whim: 90,
};

/// For how many moves a style follows the book.
pub(super) fn moves_by_heart(style: Style) -> u16 {
    if style <= Style::Glance { 2 } else { u16::MAX }
}

pub(super) fn choose(
    history: &History,
    mut moves: Vec<ChessMove>,
    style: Style,
    rng: &mut Rng,
    should_stop: ShouldStop,
) -> Option<ChessMove> {
    let habits = match style {
        Style::Guess => NOVICE,
        Style::Glance => BEGINNER,
        _ => CLUB_PLAYER,
    };
    let mut search = Search::new(history, should_stop);
    let (root, is_careless) = (&history.board, rng.u8(..100) < habits.careless);
    moves.sort_by_cached_key(|&mv| -at_a_glance(root, mv));
    let mut best = (i32::MIN, moves.first().copied());
    for mv in moves {
        let Ok(score) = search.score(mv, habits.depth) else {
            break;
        };
        let score = match score {
            // Nobody overlooks a mate of their own that they can see.
            _ if score > DECISIVE => score,
            _ if is_careless => at_a_glance(root, mv) + rng.i32(0..habits.whim),
            _ => score + rng.i32(0..habits.whim),
        };
        if score > best.0 {
            best = (score, Some(mv));
        }
    }
    best.1
}

/// Sees whether the moved piece can be taken, and nothing else that the opponent can do.
fn at_a_glance(root: &Board, mv: ChessMove) -> i32 {
    let next = after(root, mv);
    -evaluate(&next, &Sums::of(&next)) - price(root, RankedMove::of(root, mv).piece, mv)
}
