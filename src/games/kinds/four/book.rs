//! The openings that take the solver too long. Each line of the book has the moves so far, the move to make, and the
//! value for the side that makes it.

use super::discs::{Discs, WIDTH, column};

const BOOK: &str = include_str!("book.txt");
/// No line of the book is longer.
const DEEPEST: u32 = 14;

/// The sign of the score, and the cell to play.
pub(super) fn look_up(discs: Discs) -> Option<(i32, u64)> {
    let index = |digit: u8| usize::from(digit - b'1');
    let entry = |line: &str| {
        let (columns, value) = line.split_once(' ')?;
        let (best, before) = columns.as_bytes().split_last()?;
        let drop = |discs: Discs, digit: &u8| discs.after(discs.playable() & column(index(*digit)));
        let is_as_long = before.len() == discs.count() as usize;
        let own = is_as_long.then(|| before.iter().fold(Discs::default(), drop))?;
        let best = match own {
            _ if own.key() != discs.key() => return None,
            _ if own.exact_key() == discs.exact_key() => index(*best),
            _ => WIDTH - 1 - index(*best),
        };
        Some((value.parse().ok()?, discs.playable() & column(best)))
    };
    (discs.count() <= DEEPEST).then(|| BOOK.lines().find_map(entry))?
}

/// Follows the bot's own choices, as either side, against every answer. `write` is given each line of the book.
#[cfg(feature = "tools")]
pub(crate) fn make_book(mut write: impl FnMut(String)) {
    use super::discs::column_of;
    use super::solver::{Solver, USUAL_TABLE, cells_to_try};

    /// About a tenth of a second.
    const QUICK: u64 = 700_000;
    /// Up to here a quick position can still lead to slow ones.
    const ALWAYS_FOLLOWED: u32 = 6;

    let mut never = || false;
    let mut thorough = Solver::new(25, &mut never);
    let mut seen = std::collections::HashSet::new();
    let answers = |(moves, discs): (String, Discs)| {
        let cells = cells_to_try(discs).into_iter();
        cells.map(move |cell| (format!("{moves}{}", column_of(cell) + 1), discs.after(cell)))
    };
    let start = (String::new(), Discs::default());
    let mut waiting: std::collections::VecDeque<_> = [start.clone()].into();
    waiting.extend(answers(start));
    while let Some((moves, discs)) = waiting.pop_front() {
        if discs.wins() != 0 || discs.count() > DEEPEST || !seen.insert(discs.key()) {
            continue;
        }
        let (cells, mut never) = (cells_to_try(discs), || false);
        let mut quick = Solver::new(USUAL_TABLE, &mut never);
        quick.node_limit = QUICK;
        if discs.count() > ALWAYS_FOLLOWED && quick.solve(discs, &cells).is_some() {
            continue;
        }
        if let Some((value, cell)) = thorough.solve(discs, &cells) {
            let moves = format!("{moves}{}", column_of(cell) + 1);
            write(format!("{moves} {value}"));
            waiting.extend(answers((moves, discs.after(cell))));
        }
    }
}
