//! Finds chess positions in text: diagrams, FENs and game records, in rising order of authority.
#![deny(clippy::indexing_slicing, clippy::string_slice)]

use cozy_chess::Board;

use super::history::History;
use super::{notation, rules};
use crate::games::rules::{Drawn, Found, Sketch};
use crate::games::words::{Words, split};

/// Begins the detail of a position given by its moves.
pub(super) const RECORD: &str = "record";

const RECORD_LABELS: &str =
    "game record|record|game so far|moves so far|moves|pgn|move history|history|game";
const LONGEST_RECORD: usize = 2_000;

pub(super) fn find(lines: &[&str]) -> Vec<Sketch> {
    [diagram, fen, record]
        .into_iter()
        .flat_map(|read| Sketch::scan(lines, read))
        .collect()
}

fn diagram(lines: &[&str]) -> Found {
    diagram_row(lines.first()?)?;
    let (mut rows, mut length) = (Vec::new(), 0);
    for line in lines.iter().take(32) {
        match diagram_row(line) {
            _ if rows.len() == 8 => break,
            Some(row) => rows.push(row),
            None if !line.contains(char::is_alphanumeric) => {}
            None => return None,
        }
        length += 1;
    }
    let squares = rows.iter().flat_map(|(_, squares)| squares.chars());
    let from_blacks_side = rows.first()?.0 == Some('1');
    let picture = if from_blacks_side {
        squares.rev().collect()
    } else {
        squares.collect()
    };
    (rows.len() == 8).then(|| {
        (
            length,
            Ok(Some(Drawn {
                picture,
                detail: String::new(),
            })),
        )
    })
}

/// The rank's label and its eight squares.
fn diagram_row(line: &str) -> Option<(Option<char>, String)> {
    let square = |c: char| match c {
        '.' | '·' | '-' | '_' | '□' | '■' => Some('.'),
        _ => "KQRBNPkqrbnp"
            .chars()
            .zip("♔♕♖♗♘♙♚♛♜♝♞♟".chars())
            .find(|&(a, b)| c == a || c == b)
            .map(|(a, _)| a),
    };
    let label = line
        .trim_start()
        .chars()
        .next()
        .filter(char::is_ascii_digit);
    let glyphs = line
        .trim()
        .trim_matches(|c: char| c.is_ascii_digit())
        .chars()
        .filter(|c| !" |│".contains(*c));
    glyphs
        .map(square)
        .collect::<Option<String>>()
        .filter(|row| row.len() == 8)
        .map(|row| (label, row))
}

/// A diagram says neither whose move it is nor who may castle; a king and rook at home are taken as unmoved.
pub(super) fn fens_of_diagram(picture: &str) -> [String; 2] {
    let ranks: Vec<String> = picture
        .as_bytes()
        .chunks(8)
        .map(|rank| String::from_utf8_lossy(rank).into())
        .collect();
    let placement = (1..=8).rev().fold(ranks.join("/"), |text, run| {
        text.replace(&".".repeat(run), &run.to_string())
    });
    let at = |index: usize, man: u8| picture.as_bytes().get(index) == Some(&man);
    let homes = [
        ('K', 60, 63, *b"KR"),
        ('Q', 60, 56, *b"KR"),
        ('k', 4, 7, *b"kr"),
        ('q', 4, 0, *b"kr"),
    ];
    let rights: String = homes
        .iter()
        .filter(|&&(_, king, rook, [k, r])| at(king, k) && at(rook, r))
        .map(|home| home.0)
        .collect();
    ["w", "b"].map(|mover| {
        format!(
            "{placement} {mover} {} - 0 1",
            if rights.is_empty() { "-" } else { &rights }
        )
    })
}

fn fen(lines: &[&str]) -> Found {
    let is_placement = |word: &&str| {
        word.matches('/').count() == 7 && word.chars().all(|c| "/12345678kqrbnpKQRBNP".contains(c))
    };
    let words = lines
        .first()?
        .split([' ', '"', '`', ':'])
        .filter(|word| !word.is_empty());
    let mut fields = words.skip_while(|word| !is_placement(word)).take(6);
    let (placement, mover) = (
        fields.next()?,
        fields.next().filter(|mover| matches!(*mover, "w" | "b"))?,
    );
    let (rights, passing) = (fields.next().unwrap_or("-"), fields.next().unwrap_or("-"));
    let mut count = |usual: u16| {
        fields
            .next()
            .and_then(|word| word.trim_end_matches('.').parse().ok())
            .unwrap_or(usual)
    };
    let counts = format!("{} {}", count(0).min(100), count(1).clamp(1, 9_999));
    let with = |passing: &str| {
        History::from_fen(&format!("{placement} {mover} {rights} {passing} {counts}"))
    };
    let drawn = with(passing)
        .or_else(|_| with("-"))
        .map(|History { board, .. }| {
            Some(Drawn {
                picture: rules::picture(&board),
                detail: format!("fen {board}"),
            })
        });
    Some((1, drawn))
}

fn record(lines: &[&str]) -> Found {
    let first = lines.first()?;
    let labelled = first
        .split_once(':')
        .filter(|(label, _)| Words::new(label).is(RECORD_LABELS));
    let opening = labelled.map_or(*first, |(_, moves)| moves);
    let (mut moves, mut length, mut tokens) = (Vec::new(), 0, Vec::new());
    for line in std::iter::once(opening).chain(lines.iter().skip(1).copied()) {
        let line: Vec<&str> = split(line)
            .into_iter()
            .filter(|token| !matches!(*token, "*" | "`" | "!" | "?" | ","))
            .collect();
        let of_a_record = |token: &&str| {
            matches!(*token, "." | "+" | "#" | "1-0" | "0-1" | "1/2-1/2")
                || token.parse::<u16>().is_ok()
                || !notation::parse(token).is_empty()
        };
        let ended = line.is_empty() && (!tokens.is_empty() || labelled.is_none() || length > 1);
        // Records never overlap, so that a long list of moves does not cost the square of its length.
        let begins = line.starts_with(&["1", "."]) && line.get(2) != Some(&".");
        let misplaced = if tokens.is_empty() {
            labelled.is_none() && !begins
        } else {
            begins
        };
        if ended || misplaced || tokens.len() > 4 * LONGEST_RECORD || !line.iter().all(of_a_record)
        {
            break;
        }
        tokens.extend(line);
        length += 1;
    }
    let (mut rest, first_number) = (
        tokens.as_slice(),
        notation::move_at(&tokens).and_then(|(number, ..)| number),
    );
    while let Some((_, text, after)) = notation::move_at(rest) {
        moves.push(text);
        rest = after;
    }
    let from_the_start = first_number == Some(1) && tokens.get(2) != Some(&".");
    match (labelled.is_some(), from_the_start) {
        // A game that was taken over has only the end of its record; its FEN tells the rest.
        (true, false) if !moves.is_empty() => Some((length, Ok(None))),
        // Without a label, "1. e4 e5" is a move with the one before it.
        (labelled, true) if labelled || moves.len() > 2 => Some((length, replay(&moves).map(Some))),
        _ => None,
    }
}

fn replay(moves: &[String]) -> Result<Drawn, String> {
    let mut board = Board::default();
    for text in moves {
        let number = board.fullmove_number();
        let mv = notation::read(&board, text)
            .map_err(|why| format!("The game record fails at move {number}: {why}"))?;
        board.play_unchecked(mv);
    }
    Ok(Drawn {
        picture: rules::picture(&board),
        detail: format!("{RECORD} {}", moves.join(" ")),
    })
}
