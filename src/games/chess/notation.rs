//! Chess moves as people type them: `Nf3`, `nf3`, `0-0`, `e2e4`, `2... Nc6!?`, "knight to f3".
#![deny(clippy::indexing_slicing, clippy::string_slice)]

use cozy_chess::util::display_san_move;
use cozy_chess::{Board, Color, File, Piece, Rank, Square};

use super::history::{ChessMove, legal_moves};
use crate::games::rules::Mention;
use crate::games::words::{Table, one_of};

const COMMENTS: [char; 4] = ['+', '#', '!', '?'];
const PIECE_NAMES: [(&str, &str); 6] = [
    ("pawn", "P"),
    ("knight", "N"),
    ("bishop", "B"),
    ("rook", "R"),
    ("queen", "Q"),
    ("king", "K"),
];

/// A move as written, with no position in sight.
#[derive(Clone, Copy)]
pub(super) enum San {
    Castle { long: bool },
    Step(Step),
}

#[derive(Clone, Copy)]
pub(super) struct Step {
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
    let text = text.trim_end_matches(COMMENTS);
    let castles = [("o-o|0-0|oo", false), ("o-o-o|0-0-0|ooo", true)];
    if let Some(&(_, long)) = castles
        .iter()
        .find(|(spellings, _)| one_of(text, spellings))
    {
        return vec![San::Castle { long }];
    }
    let lower = text.to_ascii_lowercase();
    let by_piece = lower
        .split_at_checked(1)
        .and_then(|(letter, rest)| step(Some(letter.parse().ok()?), rest));
    let by_pawn = step(None, &lower);
    let two_squares = by_pawn.is_some_and(|step| step.rank.is_some());
    let readings = match text.starts_with('B') {
        true if by_piece.is_some() && !two_squares => [None, by_piece],
        false if two_squares => [by_pawn, None],
        _ => [by_pawn, by_piece],
    };
    readings.into_iter().flatten().map(San::Step).collect()
}

fn step(piece: Option<Piece>, text: &str) -> Option<Step> {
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
    whole.then_some(Step {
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
            San::Step(step) => step,
        };
        let to = if castles {
            Square::new(if long { File::C } else { File::G }, mv.to.rank())
        } else {
            mv.to
        };
        let piece = board.piece_on(mv.from);
        let captures =
            board.occupied().has(to) || piece == Some(Piece::Pawn) && to.file() != mv.from.file();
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
            San::Step(Step {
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

/// The one legal move that `text` names.
pub(super) fn read(board: &Board, text: &str) -> Result<ChessMove, String> {
    let readings = parse(text);
    if readings.is_empty() {
        return Err(format!(
            "I can't read {text} as a chess move, such as e4, Nf3 or O-O."
        ));
    }
    let mut moves = legal_moves(board);
    moves.retain(|&mv| readings.iter().any(|reading| reading.fits(board, mv)));
    let is_exact = |mv: &ChessMove| {
        san(board, *mv).trim_end_matches(COMMENTS) == text.trim_end_matches(COMMENTS)
    };
    match *moves.as_slice() {
        [] if board.checkers().is_empty() => Err(format!("{text} is not a legal move here.")),
        [] => Err(format!(
            "{text} is not a legal move here: the king is in check."
        )),
        [only] => Ok(only),
        _ => moves.iter().copied().find(is_exact).ok_or_else(|| {
            let names: Vec<String> = moves.iter().map(|&mv| san(board, mv)).collect();
            format!("{text} could be {}.", names.join(" or "))
        }),
    }
}

pub(super) fn san(board: &Board, mv: ChessMove) -> String {
    display_san_move(board, mv).to_string()
}

/// `2. Nf3` or `2... Nc6`.
pub(super) fn numbered(board: &Board, mv: ChessMove) -> String {
    let dots = if board.side_to_move() == Color::White {
        "."
    } else {
        "..."
    };
    format!("{}{dots} {}", board.fullmove_number(), san(board, mv))
}

/// One move with its number and comments: its number, its text, and the tokens after it.
pub(super) fn move_at<'a, 'b>(
    tokens: &'a [&'b str],
) -> Option<(Option<u16>, String, &'a [&'b str])> {
    let (number, tokens) = match tokens {
        [number, ".", rest @ ..] if number.parse::<u16>().is_ok() => (number.parse().ok(), rest),
        _ => (None, tokens),
    };
    let tokens = tokens.get(
        tokens
            .iter()
            .take(3)
            .take_while(|token| **token == ".")
            .count()..,
    )?;
    let (text, mut rest) = in_words(tokens).or_else(|| {
        let (&first, rest) = tokens.split_first()?;
        (!parse(first).is_empty()).then(|| (first.to_owned(), rest))
    })?;
    // A lone question mark stays, because it makes the move a question.
    while let ["+" | "#", after @ ..] | ["!", "?", after @ ..] | ["?", "!", after @ ..] = rest {
        rest = after;
    }
    Some((number, text, rest))
}

fn in_words<'a, 'b>(tokens: &'a [&'b str]) -> Option<(String, &'a [&'b str])> {
    let is_square = |word: &str| word.to_ascii_lowercase().parse::<Square>().is_ok();
    let letter = |word: &str| {
        PIECE_NAMES
            .iter()
            .find(|(name, _)| one_of(word, name))
            .map(|(_, letter)| *letter)
    };
    match tokens {
        [one, other, rest @ ..]
            if one_of(one, "castle|castles") || one_of(other, "castle|castles") =>
        {
            let side = |names: Table| one_of(one, names) || one_of(other, names);
            let long = side("queenside|long");
            (long || side("kingside|short"))
                .then(|| (if long { "O-O-O" } else { "O-O" }.into(), rest))
        }
        [from, joint, to, rest @ ..]
            if is_square(from) && one_of(joint, "to|-") && is_square(to) =>
        {
            Some((format!("{from}{to}").to_ascii_lowercase(), rest))
        }
        [piece, joint, to, rest @ ..] if one_of(joint, "to|takes|captures|x") && is_square(to) => {
            Some((
                format!(
                    "{}{}{to}",
                    letter(piece)?,
                    if one_of(joint, "to") { "" } else { "x" }
                ),
                rest,
            ))
        }
        [piece, to, rest @ ..] if is_square(to) => Some((format!("{}{to}", letter(piece)?), rest)),
        _ => None,
    }
}

/// A move, or a numbered run of moves of which only the last is new. Its notation is `e4`, `1... e5` or `1. e4 e5`.
pub(super) fn mention(tokens: &[&str]) -> Option<Mention> {
    let (number, first, mut rest) = move_at(tokens).filter(|_| tokens.first() != Some(&"."))?;
    let dots = if tokens.get(2) == Some(&".") {
        "..."
    } else {
        "."
    };
    let mut notation =
        number.map_or_else(|| first.clone(), |number| format!("{number}{dots} {first}"));
    while number.is_some()
        && rest.first() != Some(&".")
        && let Some((_, next, after)) = move_at(rest)
    {
        notation = format!("{notation} {next}");
        rest = after;
    }
    Some(Mention {
        length: tokens.len() - rest.len(),
        notation,
    })
}
