//! The games, one in each folder.

mod battleship;
mod chess;
mod dots;
mod four;
mod ghost;
mod mnk;
mod nim;
mod sprouts;

#[cfg(feature = "tools")]
pub(crate) use {
    chess::training as chess_training, four::make_book, ghost::make_word_list,
    mnk::training as gomoku_training,
};

use super::kind::Kind;

pub(crate) use nim::NimWord;

pub(crate) const KINDS: &[&dyn Kind] = &[
    &mnk::TicTacToe,
    &four::ConnectFour,
    &nim::Nim,
    &dots::DotsAndBoxes,
    &chess::Chess,
    &ghost::Ghost,
    &battleship::Battleship,
    &sprouts::Sprouts,
];
pub(crate) const DEFAULT: &dyn Kind = KINDS[0];
