//! Finds chess positions in text: diagrams, FENs and game records, in rising order of authority.
#![deny(clippy::indexing_slicing, clippy::string_slice)]

use cozy_chess::Board;

use super::history::History;
use super::messages::Says;
use super::pgn::Movetext;
use super::{ID, render, san};
use crate::games::drawing::{Clues, Content, Drawing, Drawn, Found, scan};
use crate::games::kind::Setup;
use crate::text::Message;

struct DrawnPosition {
    picture: String,
    setups: Vec<Setup>,
}

impl Drawn for DrawnPosition {
    fn picture(&self) -> String {
        self.picture.clone()
    }

    fn setups(&self, _clues: Clues) -> Result<Vec<Setup>, Message> {
        Ok(self.setups.clone())
    }
}

pub(super) fn find(lines: &[&str]) -> Vec<Drawing> {
    let records = scan(lines, record);
    let mut drawings = scan(lines, diagram);
    drawings.extend(scan(lines, fen));
    // The FEN among a record's tags is where it begins.
    drawings.retain(|drawing| {
        !records
            .iter()
            .any(|record| record.lines.contains(&drawing.lines.start))
    });
    drawings.extend(records);
    drawings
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
    let picture: String = if from_blacks_side {
        squares.rev().collect()
    } else {
        squares.collect()
    };
    let setups = fens_of_diagram(&picture)
        .map(|fen| Setup::new(ID, Some(fen)))
        .into();
    (rows.len() == 8).then(|| (length, Content::position(DrawnPosition { picture, setups })))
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
fn fens_of_diagram(picture: &str) -> [String; 2] {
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
    let content = with(passing)
        .or_else(|_| with("-"))
        .map(|History { board, .. }| position(&board, Setup::new(ID, Some(board.to_string()))));
    Some((1, content.unwrap_or_else(Content::Unreadable)))
}

fn record(lines: &[&str]) -> Found {
    let record = Movetext::read(lines)?;
    let content = if record.from_the_start || record.fen.is_some() {
        replay(&record).unwrap_or_else(Content::Unreadable)
    } else {
        // A game that was taken over has only the end of its record; its FEN tells the rest.
        Content::NoPosition
    };
    // Without a label, "1. e4 e5" is a move with the one before it.
    (record.is_labelled || record.moves.len() > 2).then_some((record.length, content))
}

fn replay(record: &Movetext) -> Result<Content, Message> {
    let start = record.fen.as_deref().map(History::from_fen).transpose()?;
    let mut board = start.unwrap_or_default().board;
    let mut setup = Setup::new(ID, (board != Board::default()).then(|| board.to_string()));
    for text in &record.moves {
        let mv = san::read(&board, text).map_err(|why| Says::ChessRecordFails {
            number: board.fullmove_number().into(),
            why: why.into(),
        })?;
        setup.moves.push(san::write(&board, mv));
        board.play_unchecked(mv);
    }
    Ok(position(&board, setup))
}

fn position(board: &Board, setup: Setup) -> Content {
    Content::position(DrawnPosition {
        picture: render::picture(board),
        setups: vec![setup],
    })
}
