//! The names of the openings. They go by position, so the order of the moves does not matter.

use std::collections::HashMap;
use std::sync::LazyLock;

use cozy_chess::Board;
use cozy_chess::util::parse_san_move;

use super::history::History;

const LINES: &str = include_str!("openings.txt");

static NAMES: LazyLock<HashMap<u64, &str>> =
    LazyLock::new(|| LINES.lines().filter_map(entry).collect());

fn entry(line: &str) -> Option<(u64, &str)> {
    let (mut board, (name, moves)) = (Board::default(), line.split_once(": ")?);
    for san in moves.split(' ') {
        board.play_unchecked(parse_san_move(&board, san).ok()?);
    }
    Some((board.hash_without_ep(), name))
}

/// That of the last position which has one.
pub(super) fn name(history: &History) -> Option<&'static str> {
    let boards = (history.past.iter().map(|(board, _)| board)).chain([&history.board]);
    boards
        .rev()
        .find_map(|board| NAMES.get(&board.hash_without_ep()).copied())
}

#[test]
fn every_line_is_legal_and_leads_to_a_position_of_its_own() {
    assert_eq!(LINES.lines().find(|line| entry(line).is_none()), None);
    assert_eq!(NAMES.len(), LINES.lines().count());
}
