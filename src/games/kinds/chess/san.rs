//! Chess moves as people type them: `Nf3`, `nf3`, `0-0`, `e2e4`.
#![deny(clippy::indexing_slicing, clippy::string_slice)]

use cozy_chess::util::display_san_move;
use cozy_chess::{Board, Color, File, Piece, Rank, Square};

use super::history::{ChessMove, legal_moves};
use super::messages::Says;
use super::motive;
use super::terms::PIECES;

const COMMENTS: [char; 4] = ['+', '#', '!', '?'];

/// A move as written, with no position in sight.
#[derive(Clone, Copy)]
pub(super) enum San {
    Castle { long: bool },
    PieceMove(PieceMove),
}

#[derive(Clone, Copy)]
pub(super) struct PieceMove {
    /// `None` when only the squares are given, as in `g1f3`.
    piece: Option<Piece>,
    file: Option<File>,
    rank: Option<Rank>,
    captures: bool,
    to: Square,
    promotion: Option<Piece>,
}

/// What `text` may mean. A small `b` is a file or a bishop.
pub(super) fn parse(text: &str) -> Vec<San> {
    let text = &in_letters(text.trim_end_matches(COMMENTS));
    let lower = text.to_ascii_lowercase();
    match lower.as_str() {
        "o-o" | "0-0" | "oo" => return vec![San::Castle { long: false }],
        "o-o-o" | "0-0-0" | "ooo" => return vec![San::Castle { long: true }],
        _ => {}
    }
    let by_piece = lower
        .split_at_checked(1)
        .and_then(|(letter, rest)| step(Some(letter.parse().ok()?), rest));
    let by_pawn = step(None, &lower);
    let two_squares = by_pawn.is_some_and(|step| step.rank.is_some());
    // Where all is in capitals, a `B` tells no more than a small one.
    let has_small_letters = text.contains(|c: char| c.is_ascii_lowercase());
    let readings = match text.starts_with('B') {
        true if by_piece.is_some() && !two_squares && has_small_letters => [None, by_piece],
        false if two_squares => [by_pawn, None],
        _ => [by_pawn, by_piece],
    };
    readings.into_iter().flatten().map(San::PieceMove).collect()
}

/// With letters for figurines, and the usual signs for those of other notations.
fn in_letters(text: &str) -> String {
    let plain = |c: char| match c {
        '♔'..='♟' => "KQRBN".chars().nth((c as usize - '♔' as usize) % 6),
        '–' => Some('-'),
        '×' | ':' => Some('x'),
        _ => Some(c),
    };
    text.chars().filter_map(plain).collect()
}

fn step(piece: Option<Piece>, text: &str) -> Option<PieceMove> {
    let mut chars = text.chars().rev().peekable();
    let promotion = chars
        .next_if(|c| "qrbn".contains(*c))
        .and_then(|c| Piece::try_from(c).ok());
    chars.next_if_eq(&'=');
    let (rank, file) = (
        Rank::try_from(chars.next()?).ok()?,
        File::try_from(chars.next()?).ok()?,
    );
    let captures = chars.next_if(|c| "x-".contains(*c)) == Some('x');
    let from_rank = chars
        .next_if(|c| ('1'..='8').contains(c))
        .and_then(|c| Rank::try_from(c).ok());
    let from_file = chars
        .next_if(|c| ('a'..='h').contains(c))
        .and_then(|c| File::try_from(c).ok());
    // Nobody writes a pawn's step as `bb3`.
    if piece.is_none() && from_rank.is_none() && from_file == Some(file) {
        return None;
    }
    let piece = piece.or(from_rank.is_none().then_some(Piece::Pawn));
    // A pawn that names no file goes straight ahead.
    let from_file = from_file.or((piece == Some(Piece::Pawn) && !captures).then_some(file));
    let whole = chars.next().is_none() && (piece.is_some() || from_file.is_some());
    whole.then_some(PieceMove {
        piece,
        file: from_file,
        rank: from_rank,
        captures,
        to: Square::new(file, rank),
        promotion,
    })
}

impl San {
    fn fits(self, board: &Board, mv: ChessMove) -> bool {
        let castles = board.colors(board.side_to_move()).has(mv.to);
        let long = mv.to.file() < mv.from.file();
        let step = match self {
            San::Castle { long: wanted } => return castles && long == wanted,
            San::PieceMove(step) => step,
        };
        let to = destination(board, mv);
        let piece = board.piece_on(mv.from);
        let captures =
            board.occupied().has(to) || (piece == Some(Piece::Pawn) && to.file() != mv.from.file());
        to == step.to
            && step
                .piece
                .is_none_or(|named| Some(named) == piece && !castles)
            && step.file.is_none_or(|file| file == mv.from.file())
            && step.rank.is_none_or(|rank| rank == mv.from.rank())
            && step
                .promotion
                .is_none_or(|promotion| Some(promotion) == mv.promotion)
            && (captures || !step.captures)
    }

    /// Whether `board` looks as if its last move was this one.
    pub fn could_lead_to(self, board: &Board) -> bool {
        let mover = !board.side_to_move();
        match self {
            San::Castle { long } => {
                board.king(mover)
                    == Square::new(
                        if long { File::C } else { File::G },
                        Rank::First.relative_to(mover),
                    )
            }
            San::PieceMove(PieceMove {
                piece,
                to,
                promotion,
                ..
            }) => {
                board.colors(mover).has(to)
                    && promotion
                        .or(piece)
                        .is_none_or(|piece| board.pieces(piece).has(to))
            }
        }
    }
}

/// Where the piece lands. cozy-chess has a castling king take its own rook.
pub(super) fn destination(board: &Board, mv: ChessMove) -> Square {
    if !board.colors(board.side_to_move()).has(mv.to) {
        return mv.to;
    }
    let file = if mv.to.file() < mv.from.file() {
        File::C
    } else {
        File::G
    };
    Square::new(file, mv.to.rank())
}

/// The one legal move that `text` names.
pub(super) fn read(board: &Board, text: &str) -> Result<ChessMove, Says> {
    let readings = parse(text);
    let Some(&likeliest) = readings.last() else {
        return Err(Says::ChessUnreadable { text: text.into() });
    };
    let mut moves = legal_moves(board);
    moves.retain(|&mv| readings.iter().any(|reading| reading.fits(board, mv)));
    let is_exact = |mv: &ChessMove| {
        write(board, *mv).trim_end_matches(COMMENTS) == text.trim_end_matches(COMMENTS)
    };
    match *moves.as_slice() {
        [] => Err(why_illegal(board, likeliest, text.into())),
        [only] => Ok(only),
        _ => moves
            .iter()
            .copied()
            .find(is_exact)
            .ok_or_else(|| Says::ChessAmbiguous {
                text: text.into(),
                moves: moves.iter().map(|&mv| write(board, mv)).collect(),
            }),
    }
}

fn why_illegal(board: &Board, san: San, text: String) -> Says {
    let mover = board.side_to_move();
    let step = match san {
        _ if !board.checkers().is_empty() => return Says::ChessInCheck { text },
        San::Castle { .. } => return Says::ChessCannotCastle,
        San::PieceMove(step) => step,
    };
    let square = step.to.to_string();
    let from = step
        .file
        .zip(step.rank)
        .map(|(file, rank)| Square::new(file, rank));
    let own = from.filter(|&from| board.colors(mover).has(from));
    let Some(piece) = step.piece.or(own.and_then(|from| board.piece_on(from))) else {
        return Says::ChessIllegal { text };
    };
    let is_named = |from: Square| {
        step.file.is_none_or(|file| file == from.file())
            && step.rank.is_none_or(|rank| rank == from.rank())
    };
    let bears_on = (motive::attackers(board, step.to, mover) & board.pieces(piece))
        .iter()
        .any(is_named);
    let is_occupied = board.occupied().has(step.to);
    if board.colors(mover).has(step.to) {
        Says::ChessOwnPiece { square }
    } else if step.captures && !is_occupied {
        Says::ChessNoCapture { square }
    } else if bears_on && (piece != Piece::Pawn || is_occupied) {
        Says::ChessExposesKing { text }
    } else {
        let piece = PIECES.get(piece as usize).copied().unwrap_or_default();
        Says::ChessCannotReach { piece, square }
    }
}

pub(super) fn write(board: &Board, mv: ChessMove) -> String {
    display_san_move(board, mv).to_string()
}

/// `2. Nf3` or `2... Nc6`.
pub(super) fn numbered(board: &Board, mv: ChessMove) -> String {
    let dots = if board.side_to_move() == Color::White {
        "."
    } else {
        "..."
    };
    format!("{}{dots} {}", board.fullmove_number(), write(board, mv))
}
