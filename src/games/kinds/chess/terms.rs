//! The words of chess in the lexicons and catalogues.

use cozy_chess::{File, Piece};

use crate::text::{Language, Word, terms, words};

pub(super) const ID: &str = "chess";
/// The keys of the pieces in the catalogues, in the order of [`Piece`].
pub(super) const PIECES: [&str; 6] = ["pawn", "knight", "bishop", "rook", "queen", "king"];

terms! {
    /// The parts of a move.
    pub(crate) enum ChessWord in "chess" {
        Pawn, Knight, Bishop, Rook, Queen, King,
        Capture, Recapture, Castle, Short, Long, Promote, Check, Passing,
/// Words that only describe a move.
Trade, Back, Home, Front, Interpose, Step, DoubleStep,
    }

    /// Chess with other rules, which we do not play.
pub(super) enum ChessVariant in "chess-variants" { Other }

/// The local initials of the pieces.
    pub(super) enum PieceLetter in "chess-letters" { Knight, Bishop, Rook, Queen, King }

    /// The file of a pawn that is named for it, as "king's pawn" is.
    pub(super) enum PawnFile in "chess-files" { A, B, C, D, E, F, G, H }
}

pub(super) fn piece_named(word: &Word) -> Option<Piece> {
    word.terms::<ChessWord>()
        .find_map(|term| piece(term.into()))
}

pub(super) fn piece_by_letter(word: &Word) -> Option<Piece> {
    word.terms::<PieceLetter>()
        .find_map(|term| piece(term.into()))
}

/// The piece that `letter` stands for in `language`.
pub(super) fn piece_in(language: Language, letter: &str) -> Option<Piece> {
    piece_by_letter(words(letter, language).first()?)
}

pub(super) fn pawn_file(word: &Word) -> Option<File> {
    word.terms::<PawnFile>()
        .find_map(|term| <&str>::from(term).parse().ok())
}

fn piece(key: &str) -> Option<Piece> {
    Piece::try_index(PIECES.iter().position(|own| *own == key)?)
}
