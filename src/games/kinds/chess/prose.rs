//! Chess moves in words: "knight to f3", "take the pawn with my bishop", "castle short", "e-pawn up two".
#![deny(clippy::indexing_slicing, clippy::string_slice)]

use cozy_chess::{Board, File, Piece, Square};

use super::history::{ChessMove, History, decode, legal_moves};
use super::san;
use super::terms::{ChessWord, pawn_file, piece_by_letter, piece_named};
use crate::games::mention::{Clarity, Mention};
use crate::text::{Tag, Tags, Word, skip};

/// The most small words in a row within one move.
const LONGEST_GAP: usize = 4;

/// What the words say of the move. Each part narrows the legal moves.
#[derive(Default)]
struct Description {
    piece: Option<Piece>,
    file: Option<File>,
    from: Option<Square>,
    to: Option<Square>,
    captures: bool,
    in_passing: bool,
    victim: Option<Piece>,
    promotion: Option<Piece>,
    steps: Option<usize>,
    /// Whether words that are no part of a move stand between the piece and its square.
    is_loose: bool,
}

pub(super) fn mention(history: &History, words: &[Word]) -> Option<Mention> {
    let board = &history.board;
    if let Some(castling) = castling(board, words) {
        return Some(castling);
    }
    let (mut said, length) = Description::read(words, board);
    let takes_back = words
        .iter()
        .take(length)
        .any(|word| word.means(ChessWord::Recapture));
    if takes_back {
        said.to = said
            .to
            .or(history.past.last().map(|&(_, mv)| decode(mv).to));
    }
    let names_a_capture =
        said.in_passing || (said.captures && said.piece.or(said.victim).is_some());
    if said.to.is_none() && said.steps.is_none() && !names_a_capture {
        return None;
    }

    let fitting = |said: &Description| -> Vec<ChessMove> {
        legal_moves(board)
            .into_iter()
            .filter(|&mv| said.fits(board, mv))
            .collect()
    };
    let mut moves = fitting(&said);
    // "I'll take e4" need capture nothing.
    if moves.is_empty() && said.piece.or(said.victim).is_none() {
        said.captures = false;
        moves = fitting(&said);
    }
    let clarity = if said.is_loose {
        Clarity::Faint
    } else if said.to.is_some() || said.piece.is_some() {
        Clarity::Distinct
    } else {
        Clarity::Common
    };
    Some(match (moves.as_slice(), said.notation()) {
        (&[only], _) => Mention::new(length, san::write(board, only), clarity),
        (_, Some(notation)) => Mention::new(length, notation, clarity),
        (_, None) => Mention::vague(length),
    })
}

fn castling(board: &Board, words: &[Word]) -> Option<Mention> {
    let is_part = |word: &Word| {
        [ChessWord::Castle, ChessWord::Short, ChessWord::Long]
            .into_iter()
            .any(|term| word.means(term))
    };
    let (mut rest, mut parts) = (words, Vec::new());
    let mut next = Some(words);
    while let Some([word, after @ ..]) = next.filter(|it| it.first().is_some_and(is_part)) {
        parts.extend(word.terms::<ChessWord>());
        rest = after;
        next = Some(skip(
            after,
            Tag::Preposition | Tag::To | Tag::Article | Tag::Of,
        ));
    }
    if !parts.contains(&ChessWord::Castle) {
        return None;
    }
    let length = words.len() - skip(rest, Tag::Edge).len();
    let notation = match (
        parts.contains(&ChessWord::Short),
        parts.contains(&ChessWord::Long),
    ) {
        (true, false) => "O-O",
        (false, true) => "O-O-O",
        _ => match ["O-O", "O-O-O"].map(|text| san::read(board, text).is_ok()) {
            [true, true] => return Some(Mention::vague(length)),
            [false, true] => "O-O-O",
            _ => "O-O",
        },
    };
    let clarity = if parts.len() > 1 {
        Clarity::Distinct
    } else {
        Clarity::Common
    };
    Some(Mention::new(length, notation.into(), clarity))
}

/// `d5`, or "d five" as it is dictated; and how many words that takes.
fn square_at(words: &[Word]) -> Option<(usize, Square)> {
    let (first, rest) = words.split_first()?;
    let text = first.text.to_ascii_lowercase();
    let rank = rest
        .first()
        .and_then(|next| next.number)
        .filter(|_| !first.is(Tag::Article | Tag::And | Tag::To | Tag::Of));
    let file = first.spoken_letter().and_then(File::try_index);
    let dictated = file
        .zip(rank)
        .and_then(|(file, rank)| format!("{file}{rank}").parse().ok());
    text.parse()
        .ok()
        .map(|square| (1, square))
        .or(dictated.map(|square| (2, square)))
}

impl Description {
    /// Reads as far as each word adds something, and says how far that is.
    fn read(words: &[Word], board: &Board) -> (Description, usize) {
        let small = Tag::Article
            | Tag::My
            | Tag::Your
            | Tag::Pronoun
            | Tag::Preposition
            | Tag::Verb
            | Tag::Filler;
        let small = small
            | Tag::To
            | Tag::From
            | Tag::Of
            | Tag::With
            | Tag::Top
            | Tag::Cell
            | Tag::Opposite
            | Tag::Column
            | Tag::Put;
        let (mut said, mut length, mut gap) = (Description::default(), 0, Tags::new());
        let (mut index, mut promotes, mut strays) = (0, false, Vec::new());
        while let Some(rest @ [word, after @ ..]) = words.get(index..) {
            promotes |= word.means(ChessWord::Promote);
            let leads_to_promotion = word.is(Tag::And | Tag::Pause)
                && after
                    .first()
                    .is_some_and(|next| next.means(ChessWord::Promote));
            let is_joint = word.is(small)
                || word.is_mark("-→=")
                || word.means(ChessWord::Promote)
                || leads_to_promotion;
            // "The knight gallops to c3" must not be taken for the pawn's move.
            let may_stray = said.piece.is_some()
                && said.to.is_none()
                && !said.captures
                && !word.is_punctuation()
                && !word.is(Tag::Me | Tag::You | Tag::And | Tag::But | Tag::So | Tag::Or);
            let taken = match square_at(rest) {
                Some((count, square)) if strays.is_empty() || gap.contains(Tag::To) => {
                    said.is_loose |= strays.len() > 1 || strays.contains(&false);
                    strays.clear();
                    said.add_square(square, gap, board).then_some(count)
                }
                _ if !strays.is_empty() => None,
                _ => said
                    .add(word, after.first(), gap, promotes, board)
                    .then_some(1),
            };
            index += taken.unwrap_or(1);
            if taken.is_some() {
                // Whose pawn it is holds across its file, as in "with the d-pawn".
                let owner = if word.letter().is_some() {
                    gap
                } else {
                    Tags::new()
                };
                (length, gap) = (
                    index,
                    (word.tags & Tag::With) | (owner & (Tag::With | Tag::My)),
                );
            } else if length > 0 && index <= length + LONGEST_GAP && is_joint {
                gap |= word.tags;
            } else if index <= length + LONGEST_GAP && may_stray {
                strays.push(word.is_unknown());
            } else {
                break;
            }
        }
        (said, length)
    }

    fn add_square(&mut self, square: Square, gap: Tags, board: &Board) -> bool {
        // "e2 e4" is one move, and "e4 e5" after 1. e4 is two.
        let is_own = self
            .to
            .is_some_and(|first| board.colors(board.side_to_move()).has(first));
        let is_joined = gap.contains(Tag::To) || (gap.is_empty() && is_own) || self.captures;
        match self.to {
            // "Kick the bishop with a6".
            None if gap.contains(Tag::With) && self.piece.is_some() && !self.captures => {
                return false;
            }
            _ if gap.contains(Tag::From)
                && !gap.contains(Tag::To)
                && self.from.is_none()
                && !self.captures =>
            {
                self.from = Some(square)
            }
            None => self.to = Some(square),
            Some(_) if self.from.is_some() => return false,
            Some(_) if self.captures && self.piece.is_some() && !gap.contains(Tag::To) => {
                self.from = Some(square)
            }
            Some(_) if is_joined => self.from = self.to.replace(square),
            Some(_) => return false,
        }
        true
    }

    /// Takes `word` as the next part, if it can be one. `gap` has the tags of the small words before it.
    fn add(
        &mut self,
        word: &Word,
        next: Option<&Word>,
        gap: Tags,
        promotes: bool,
        board: &Board,
    ) -> bool {
        let is_capture = word.means(ChessWord::Capture) || word.means(ChessWord::Recapture);
        // "N to c3".
        let is_initial = word.text.starts_with(char::is_uppercase)
            && !word.is(Tag::Article | Tag::Preposition | Tag::To | Tag::Filler)
            && !next.is_some_and(|next| next.means(ChessWord::Pawn));
        if let Some(piece) = piece_named(word).or(piece_by_letter(word).filter(|_| is_initial)) {
            let is_own = !gap.is_disjoint(Tag::With | Tag::My);
            let stands_on = |square: Square| {
                board
                    .colored_pieces(board.side_to_move(), piece)
                    .has(square)
            };
            let slot = match self.to {
                // "The b1 knight".
                Some(to) if gap.is_empty() && self.from.is_none() && stands_on(to) => {
                    self.from = self.to.take();
                    &mut self.piece
                }
                Some(to)
                    if promotes
                        || (piece != Piece::Pawn && self.reaches_last_rank(to) && !is_own) =>
                {
                    &mut self.promotion
                }
                _ if self.captures && !is_own => &mut self.victim,
                Some(_) if !is_own => return false,
                _ => &mut self.piece,
            };
            self.file = self.file.or(pawn_file(word));
            return slot.replace(piece).is_none();
        }
        if word.means(ChessWord::Passing) {
            self.in_passing = true;
            return true;
        }
        if is_capture && !self.captures {
            // In "the knight on f3 takes", the square was where it stands.
            if next.is_some_and(|next| !next.is(Tag::End | Tag::Pause))
                && word.means(ChessWord::Capture)
            {
                self.from = self.from.or(self.to.take());
            }
            self.captures = true;
            return true;
        }
        let names_a_file = next
            .is_some_and(|next| next.means(ChessWord::Pawn) || next.means(ChessWord::Capture))
            || gap.contains(Tag::Column);
        if let Ok(file) = word.text.to_ascii_lowercase().parse::<File>()
            && names_a_file
            && !word.is(Tag::Article)
        {
            // The file of the pawn that is taken is no help.
            self.file =
                Some(file).filter(|_| !self.captures || !gap.is_disjoint(Tag::With | Tag::My));
            return true;
        }
        let steps = word
            .number
            .filter(|_| self.piece == Some(Piece::Pawn) && self.to.is_none());
        steps.is_some_and(|steps| self.steps.replace(steps).is_none())
    }

    fn reaches_last_rank(&self, to: Square) -> bool {
        self.piece.is_none_or(|piece| piece == Piece::Pawn)
            && [0, 7].contains(&(to.rank() as usize))
    }

    fn fits(&self, board: &Board, mv: ChessMove) -> bool {
        let moved = board.piece_on(mv.from);
        let is_pawn = moved == Some(Piece::Pawn);
        let castles = board.colors(board.side_to_move()).has(mv.to);
        let in_passing = (is_pawn && mv.to.file() != mv.from.file()).then_some(Piece::Pawn);
        let victim = board.piece_on(mv.to).or(in_passing).filter(|_| !castles);
        let steps = (mv.to.rank() as usize).abs_diff(mv.from.rank() as usize);
        // A square alone is a pawn's move.
        let is_unnamed = self.piece.is_none() && self.from.is_none();
        (!is_unnamed || is_pawn || (self.captures && self.file.is_none()))
            && self.piece.is_none_or(|piece| Some(piece) == moved)
            && self.file.is_none_or(|file| file == mv.from.file())
            && self.from.is_none_or(|from| from == mv.from)
            && self.to.is_none_or(|to| to == san::destination(board, mv))
            && (!self.captures || victim.is_some())
            && (!self.in_passing || (in_passing.is_some() && board.piece_on(mv.to).is_none()))
            && self.victim.is_none_or(|named| Some(named) == victim)
            && self
                .promotion
                .is_none_or(|named| Some(named) == mv.promotion)
            && self
                .steps
                .is_none_or(|named| named == steps && victim.is_none())
    }

    /// The nearest notation, by which a move that fits no legal one, or several, is refused with its reason.
    fn notation(&self) -> Option<String> {
        let letter = |piece: Piece| char::from(piece).to_ascii_uppercase().to_string();
        let piece = self.piece.filter(|&piece| piece != Piece::Pawn).map(letter);
        let from = self.from.map(|from| from.to_string());
        let captures = if self.captures { "x" } else { "" };
        let notation = format!(
            "{}{}{captures}{}",
            piece.unwrap_or_default(),
            from.unwrap_or_default(),
            self.to?
        );
        // It must not stand for a legal move that the words rule out.
        let says_more = self.victim.is_some() || self.file.is_some() || self.promotion.is_some();
        (!says_more).then_some(notation)
    }
}
