//! Chess moves in a mail: with their numbers, after the move before them, and in local letters.
#![deny(clippy::indexing_slicing, clippy::string_slice)]

use cozy_chess::{Board, Color};

use super::history::{History, decode, encode};
use super::messages::Says;
use super::terms::{ChessWord, piece_in};
use super::{loose, prose, render, san};
use crate::engine::{Move, Side};
use crate::games::mention::{Clarity, Mention};
use crate::games::state::Notation;
use crate::text::{Language, Message, Word};

/// The move number in a notation, and its moves.
fn unnumbered(notation: &str) -> (Option<u16>, Vec<&str>) {
    let (number, moves) = notation.split_once(". ").unwrap_or(("", notation));
    (
        number.trim_end_matches('.').parse().ok(),
        moves.split(' ').collect(),
    )
}

/// The `2.` or `2...` that `words` begin with, and the words after it.
fn move_number(words: &[Word]) -> Option<(String, &[Word])> {
    let (first, rest) = words.split_first()?;
    let number: u16 = first.text.parse().ok()?;
    let dots = rest
        .iter()
        .take(4)
        .take_while(|word| word.is_mark("."))
        .count();
    let label = format!("{number}{}", if dots > 1 { "..." } else { "." });
    Some((label, rest.get(dots..).filter(|_| dots > 0)?))
}

/// The English letter of the piece that `letter` stands for in `language`.
fn english_letter(letter: &str, language: Language) -> Option<char> {
    let piece = piece_in(language, letter)?;
    Some(char::from(piece).to_ascii_uppercase())
}

/// `Sf3` as `Nf3`, in a German mail. A letter that English has for another piece is always asked about.
fn in_english(word: &Word, is_legal: bool) -> Option<(String, Clarity)> {
    let (text, language) = (&word.text, word.language?);
    let (before, letter, after) = match text.split_once('=') {
        Some((_, piece)) => (text.strip_suffix(piece)?, piece, ""),
        None => text
            .split_at_checked(1)
            .map(|(initial, rest)| ("", initial, rest))?,
    };
    let with = |piece: char| {
        Some(format!("{before}{piece}{after}")).filter(|it| !san::parse(it).is_empty())
    };
    with('Q')?;
    // Phones write `sf3`, but `dxe4` is a pawn's move.
    if is_legal && letter.starts_with(char::is_lowercase) {
        return None;
    }
    // A lone move does not tell its language.
    let others = Language::all().filter(|_| !is_legal && !"KQRBN".contains(letter));
    let own = [language]
        .into_iter()
        .chain(others)
        .find_map(|it| english_letter(letter, it))?;
    let is_ambiguous = "KQRBN".contains(letter) && !letter.contains(own);
    Some((
        with(own)?,
        if is_ambiguous {
            Clarity::Doubtful
        } else {
            Clarity::Distinct
        },
    ))
}

impl History {
    /// One move, in notation or in words, with the marks after it.
    fn move_at(&self, words: &[Word]) -> Option<Mention> {
        let first = words.first()?;
        // "Ooo" is a cry, unless it is in capitals.
        let is_cry = first.text.chars().all(|c| "oO".contains(c)) && first.text.contains('o');
        let is_san = !is_cry && !san::parse(&first.text).is_empty();
        let read = |text: &str| san::read(&self.board, text).ok();
        let as_typed = read(&first.text);
        // `Cxd4` may be a knight's move or a pawn's.
        let local = match (in_english(first, as_typed.is_some()), as_typed) {
            (Some((text, _)), Some(mv)) if read(&text).is_some_and(|other| other != mv) => {
                Some((text, Clarity::Doubtful))
            }
            (Some((_, clarity)), Some(_)) => Some((first.text.clone(), clarity)),
            (Some(local), None) if !is_san || read(&local.0).is_some() => Some(local),
            // A phone puts a capital at the start of `bxc3`.
            (_, None)
                if let Some(rest) = first.text.strip_prefix("Bx")
                    && read(&format!("bx{rest}")).is_some() =>
            {
                Some((format!("bx{rest}"), Clarity::Doubtful))
            }
            _ => is_san.then(|| (first.text.clone(), Clarity::Distinct)),
        };
        let in_words =
            prose::mention(self, words).filter(|mention| mention.length > 1 || local.is_none());
        let mut mention =
            in_words.or(local.map(|(text, clarity)| Mention::new(1, text, clarity)))?;
        // A lone question mark stays, because it makes the move a question.
        loop {
            mention.length += match words.get(mention.length..)? {
                [mark, ..]
                    if mark.is_mark("+#")
                        || mark.means(ChessWord::Check)
                        || mark.means(ChessWord::Passing) =>
                {
                    1
                }
                [one, next, ..]
                    if one.is_mark("!?") && next.is_mark("!?") && one.text != next.text =>
                {
                    2
                }
                _ => return Some(mention),
            };
        }
    }
}

impl Notation for History {
    fn token(&self, mv: Move) -> String {
        san::write(&self.board, decode(mv))
    }

    fn coordinates(&self, mv: Move) -> String {
        cozy_chess::util::display_uci_move(&self.board, decode(mv)).to_string()
    }

    fn written(&self, mv: Move) -> String {
        san::numbered(&self.board, decode(mv))
    }

    /// A move, or a numbered run of moves of which only the last is new: `e4`, `1... e5` or `1. e4 e5`.
    fn mention(&self, words: &[Word], _played: &[(Side, Move)]) -> Option<Mention> {
        let Some((mut notation, mut rest)) = move_number(words) else {
            return self.move_at(words);
        };
        let first = self.move_at(rest)?;
        let clarity = first.clarity;
        let mut next = Some(first);
        while let Some(mention) = next {
            notation = format!("{notation} {}", mention.notation?);
            rest = rest.get(mention.length..)?;
            let unnumbered = move_number(rest).map_or(rest, |(_, after)| after);
            let is_san = unnumbered
                .first()
                .is_some_and(|word| !san::parse(&word.text).is_empty());
            next = self.move_at(unnumbered).filter(|_| is_san);
            rest = if next.is_some() { unnumbered } else { rest };
        }
        Some(Mention::new(words.len() - rest.len(), notation, clarity))
    }

    fn loose_mention(&self, words: &[Word], _played: &[(Side, Move)]) -> Option<Mention> {
        let (length, mv) = loose::described_at(self, words)?;
        Some(Mention::loose(length, san::write(&self.board, mv)))
    }

    fn read(&self, notation: &str) -> Result<Move, Message> {
        let (number, moves) = unnumbered(notation);
        let (new, repeated) = moves.split_last().unwrap_or((&"", &[]));
        let before =
            (self.past.len().checked_sub(repeated.len())).and_then(|first| self.past.get(first..));
        let is_same = |(text, (board, mv)): (&&str, &(Board, Move))| {
            san::read(board, text).map(encode) == Ok(*mv)
        };
        let Some(before) = before.filter(|before| repeated.iter().zip(*before).all(is_same)) else {
            return Err(Says::ChessOtherHistory {
                text: (*new).to_owned(),
            }
            .into());
        };
        let first_board = before.first().map_or(&self.board, |(board, _)| board);
        match number {
            Some(number) if number != first_board.fullmove_number() => {
                let due = self.board.fullmove_number().into();
                Err(Says::ChessWrongNumber {
                    due,
                    number: number.into(),
                }
                .into())
            }
            _ => Ok(encode(san::read(&self.board, new)?)),
        }
    }

    fn could_follow(&self, notation: &str) -> bool {
        let (number, moves) = unnumbered(notation);
        let last = moves.last().copied().unwrap_or_default();
        // `6. O-O` is White's own castling, though Black has just castled too. Some write Black's moves with one dot.
        let is_still_to_play = match (self.board.side_to_move(), notation.contains("...")) {
            (Color::White, false) => number.is_some() && self.read(notation).is_ok(),
            (Color::White, true) => false,
            (Color::Black, by_black) => by_black,
        };
        // Moves of the record itself, cited by their number, add nothing to it.
        let is_cited = |(board, mv): &(Board, Move)| {
            number == Some(board.fullmove_number()) && san::read(board, last).map(encode) == Ok(*mv)
        };
        match self.past.last() {
            _ if !is_still_to_play
                && self.read(notation).is_err()
                && self.past.iter().any(is_cited) =>
            {
                true
            }
            _ if moves.len() == 1 && is_still_to_play => false,
            Some((board, mv)) => san::read(board, last).map(encode) == Ok(*mv),
            None => san::parse(last)
                .iter()
                .any(|san| san.could_lead_to(&self.board)),
        }
    }

    fn picture(&self) -> String {
        render::picture(&self.board)
    }

    fn turn_to(&self, picture: &str) -> Option<Vec<Move>> {
        let mut moves = super::history::legal_moves(&self.board).into_iter();
        let found = moves.find(|&mv| {
            let mut next = self.board.clone();
            next.play_unchecked(mv);
            render::picture(&next) == picture
        });
        found.map(|mv| vec![encode(mv)])
    }
}
