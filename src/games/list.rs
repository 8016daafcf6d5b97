//! The list of games, and how one is picked by its name or its rules link.

use super::rules::Kind;
use super::words::Words;
use super::{chess, dots, mnk, nim};

/// Tic-tac-toe comes last, because it claims any bare size such as `4x4`.
pub(crate) const KINDS: &[&dyn Kind] = &[
    &nim::Nim,
    &dots::DotsAndBoxes,
    &chess::Chess,
    &mnk::TicTacToe,
];
pub(crate) const DEFAULT: &dyn Kind = &mnk::TicTacToe;

pub(super) const RULES_SITE: &str = "https://strangerloops.com/experiments/pbem-games/";

/// Games that people ask for and we lack, among them those whose names hold one of ours.
const NOT_PLAYED: &str = "battleship|battleships|ghost|checkers|draughts|hangman|backgammon|othello|reversi|mancala|\
    scrabble|poker|blackjack|wordle|mastermind|sudoku|shogi|xiangqi|chess960|chess 960|fischer random|chinese chess|\
    ultimate tic|super tic|3d tic|quantum tic|20 questions|twenty questions|rock paper|monopoly|dominoes";

/// The game that `words` name.
pub(crate) fn kind_named(words: &Words) -> Option<&'static dyn Kind> {
    KINDS
        .iter()
        .copied()
        .find(|kind| kind.is_named(words))
        .filter(|_| !words.has(NOT_PLAYED))
}

/// Whether `words` name a game that is not on the list.
pub(crate) fn unknown_game(words: &Words) -> bool {
    // Without a size, "connect four" is the game with gravity.
    words.has(NOT_PLAYED)
        || words.has("connect four|connect 4|connect4") && kind_named(words).is_none()
}

/// The game whose rules page `text` links to: `Some(None)` for the page of a game that is not on the list.
pub(crate) fn kind_linked(text: &str) -> Option<Option<&'static dyn Kind>> {
    let text = text.to_ascii_lowercase();
    let (_, page) = text.split_once(RULES_SITE.trim_start_matches("https://"))?;
    let page = page
        .split(|c: char| !c.is_ascii_alphanumeric() && c != '-')
        .next()?;
    let is_index = matches!(page, "" | "readme" | "index");
    (!is_index).then(|| KINDS.iter().copied().find(|kind| kind.facts().page == page))
}
