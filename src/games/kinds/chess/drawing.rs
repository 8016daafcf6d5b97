//! Finds chess positions in text: diagrams, FENs and game records, in rising order of authority.
#![deny(clippy::indexing_slicing, clippy::string_slice)]

use std::sync::Arc;

use cozy_chess::Board;

use super::fen::{self, Fields};
use super::history::History;
use super::messages::Says;
use super::movetext::{FEWEST_UNNUMBERED, Movetext};
use super::render;
use super::terms::ID;
use crate::games::drawing::{Clues, Content, Drawing, Drawn, LeadingDrawing, scan};
use crate::games::setup::Setup;
use crate::text::Message;

const MOST_LINES_IN_PROSE: usize = 50;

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
    let is_in_a_record = |line: &usize| records.iter().any(|record| record.lines.contains(line));
    drawings.retain(|drawing| !is_in_a_record(&drawing.lines.start));
    let mut prose = (0..lines.len()).filter(|line| !is_in_a_record(line));
    let told = prose.find_map(|line| told(lines, line, &drawings));
    drawings.extend(told);
    drawings.extend(records);
    drawings
}

fn diagram(lines: &[&str]) -> LeadingDrawing {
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
    (rows.len() == 8).then(|| (length, Content::Position(diagram_of(picture))))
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

fn fen(lines: &[&str]) -> LeadingDrawing {
    let (length, fields) = Fields::find(lines)?;
    let content = match fields.position() {
        Some(read) => read
            .map(|History { board, .. }| position(&board, Setup::new(ID, Some(board.to_string())))),
        None => Ok(diagram_of(fields.squares())),
    };
    Some((
        length,
        content.map_or_else(Content::Unreadable, Content::Position),
    ))
}

/// A record on lines of its own.
fn record(lines: &[&str]) -> LeadingDrawing {
    let record = Movetext::read(lines)?;
    let is_numbered = record.first_number.is_some();
    // Without a label, "1. e4 e5" is a move with the one before it, and "e4 d4 c4 Nf3" may be a choice.
    let is_plain = match is_numbered {
        true => record.moves.len() > 2,
        false => record.moves.len() >= FEWEST_UNNUMBERED,
    };
    let content = if !record.is_labelled && !is_plain {
        return None;
    } else if record.is_from_the_start() || record.fen.is_some() {
        replay(&record).map_or_else(Content::Unreadable, Content::Position)
    } else {
        // A game that was taken over has only the end of its record; its FEN tells the rest.
        Content::Past(Err(Says::ChessRecordLacksStart.into()))
    };
    Some((record.length, content))
}

/// Moves amid a sentence, or so few that only one of `drawings` makes them a record.
fn told(lines: &[&str], index: usize, drawings: &[Drawing]) -> Option<Drawing> {
    let (line, later) = lines.get(index..)?.split_first()?;
    let starts = line.match_indices("1.").map(|(at, _)| at);
    let mut starts = starts.filter(|&at| {
        line.get(..at)
            .is_some_and(|before| !before.ends_with(char::is_alphanumeric))
    });
    let rest = line.get(starts.next()?..)?;
    let lines: Vec<&str> = [rest]
        .into_iter()
        .chain(later.iter().copied().take(MOST_LINES_IN_PROSE))
        .collect();
    let record = Movetext::read_in_prose(&lines).filter(Movetext::is_from_the_start)?;
    let past = replay(&record);
    let is_drawn = |drawing: &Drawing| matches!((&drawing.content, &past), (Content::Position(drawn), Ok(own)) if drawn.picture() == own.picture());
    if drawings.iter().any(is_drawn) {
        let is_alone = rest.len() == line.len() && Movetext::read(&[line]).is_some();
        return Some(Drawing {
            lines: index..index + usize::from(is_alone),
            content: Content::Position(past.ok()?),
        });
    }
    (record.moves.len() > 2).then_some(Drawing {
        lines: index..index,
        content: Content::Past(past),
    })
}

fn replay(record: &Movetext) -> Result<Arc<dyn Drawn>, Message> {
    let start = record
        .fault
        .is_none()
        .then_some(record.fen.as_deref())
        .flatten()
        .map(fen::read)
        .transpose()?
        .unwrap_or_default()
        .board;
    let (moves, board) = record.replay(&start)?;
    let setup = Setup::new(ID, (start != Board::default()).then(|| start.to_string()));
    Ok(position(&board, Setup { moves, ..setup }))
}

fn position(board: &Board, setup: Setup) -> Arc<dyn Drawn> {
    Arc::new(DrawnPosition {
        picture: render::picture(board),
        setups: vec![setup],
    })
}

fn diagram_of(picture: String) -> Arc<dyn Drawn> {
    let setups = fens_of_diagram(&picture)
        .map(|fen| Setup::new(ID, Some(fen)))
        .into();
    Arc::new(DrawnPosition { picture, setups })
}
