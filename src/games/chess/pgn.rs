//! Game records: read as sites export them, and written as PGN.
#![deny(clippy::indexing_slicing, clippy::string_slice)]

use cozy_chess::{Board, Color};

use super::history::{History, decode};
use super::san;
use crate::engine::{Outcome, Side};
use crate::games::state::{Record, RecordHead};

/// What the convention and its players put before a record.
const LABELS: [&str; 9] = [
    "game record",
    "record",
    "game so far",
    "moves so far",
    "moves",
    "pgn",
    "move history",
    "history",
    "game",
];
const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "½-½"];
const MOST_MOVES: usize = 2_000;
/// A line of moves ends once it is this long, which suits mail and PGN alike.
const LINE: usize = 52;

/// A record as it was written. No move in it is checked yet.
#[derive(Default)]
pub(super) struct Movetext {
    /// How many lines it takes.
    pub length: usize,
    /// Whether a label or tags say that it is a record.
    pub is_labelled: bool,
    pub fen: Option<String>,
    /// Whether it begins with White's first move.
    pub from_the_start: bool,
    pub moves: Vec<String>,
    /// How many comments and variations are open.
    depth: usize,
    in_comment: bool,
}

impl Movetext {
    /// The record that `lines` begin with.
    pub fn read(lines: &[&str]) -> Option<Movetext> {
        let mut record = Movetext::default();
        for (line, count) in lines.iter().zip(1..) {
            let mut line = line.trim();
            if record.moves.is_empty() && record.depth == 0 && !record.in_comment {
                if let Some((name, value)) = tag(line) {
                    record.fen = record
                        .fen
                        .take()
                        .or((name == "FEN").then(|| value.to_owned()));
                    record.is_labelled = true;
                    continue;
                }
                if let Some((label, rest)) = line.split_once(':')
                    && count == 1
                    && LABELS
                        .contains(&label.trim_matches(['*', ' ']).to_ascii_lowercase().as_str())
                {
                    (line, record.is_labelled) = (rest, true);
                }
            }
            let is_blank = !line.contains(|c: char| !c.is_whitespace() && !"*`".contains(c));
            let is_open = record.depth > 0 || record.in_comment;
            if is_blank && (is_open || (record.is_labelled && record.moves.is_empty())) {
                continue;
            }
            let kept = record.moves.len();
            if is_blank || kept > MOST_MOVES || !record.take(line) {
                record.moves.truncate(kept);
                break;
            }
            record.length = count;
        }
        (!record.moves.is_empty() && record.length > 0).then_some(record)
    }

    /// Adds the moves of a line. False if it holds anything that no record does.
    fn take(&mut self, line: &str) -> bool {
        let mut main_line = String::new();
        for c in line.chars() {
            match c {
                '}' => self.in_comment = false,
                _ if self.in_comment => {}
                '{' => self.in_comment = true,
                ';' => break,
                '(' => self.depth += 1,
                ')' if self.depth > 0 => self.depth -= 1,
                _ if self.depth > 0 => {}
                '*' | '`' | ',' => {}
                _ => {
                    main_line.push(c);
                    continue;
                }
            }
            main_line.push(' ');
        }
        main_line
            .split_whitespace()
            .all(|token| self.take_token(token))
    }

    fn take_token(&mut self, token: &str) -> bool {
        let (number, rest) = token
            .split_once('.')
            .filter(|(number, _)| number.chars().all(|c| c.is_ascii_digit()))
            .unwrap_or(("", token));
        let is_first = number == "1" && !rest.starts_with('.');
        if self.moves.is_empty() {
            self.from_the_start |= is_first;
            if !self.from_the_start && !self.is_labelled {
                return false;
            }
        } else if is_first {
            // Records never overlap, so that a long list of moves does not cost the square of its length.
            return false;
        }
        let text = rest.trim_start_matches('.').trim_end_matches(['!', '?']);
        let is_move = !san::parse(text).is_empty();
        self.moves.extend(is_move.then(|| text.to_owned()));
        is_move || text.is_empty() || text.starts_with('$') || RESULTS.contains(&text)
    }
}

fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.strip_prefix('[')?.strip_suffix(']')?.split_once(' ')?;
    Some((name, value.trim().strip_prefix('"')?.strip_suffix('"')?))
}

impl History {
    /// `1. e4 e5 2. Nf3` after `label`, with each note after the move of its index.
    pub fn movetext(&self, label: &str, notes: &[(usize, String)]) -> String {
        let mut lines = vec![label.to_owned()];
        let mut needs_number = true;
        for (index, (board, mv)) in self.past.iter().enumerate() {
            let with_number = needs_number || board.side_to_move() == Color::White;
            let mut text = if with_number {
                san::numbered
            } else {
                san::write
            }(board, decode(*mv));
            let note = notes.iter().find(|(own, _)| *own == index);
            text.extend(note.map(|(_, note)| format!("\n{{{}}}", note.replace(['{', '}'], ""))));
            needs_number = note.is_some();
            match lines.last_mut() {
                Some(line) if line.len() < LINE || !with_number => {
                    *line = format!("{line} {text}").trim().to_owned()
                }
                _ => lines.push(text),
            }
        }
        lines.join("\n")
    }

    pub fn pgn(&self, head: &RecordHead) -> Record {
        let result = match head.outcome {
            Some(Outcome::Won(Side::First)) => "1-0",
            Some(Outcome::Won(Side::Second)) => "0-1",
            Some(Outcome::Draw) => "1/2-1/2",
            None => "*",
        };
        let first_board = self.past.first().map_or(&self.board, |(board, _)| board);
        let (fen, date) = (
            first_board.to_string(),
            head.date.strftime("%Y.%m.%d").to_string(),
        );
        let [white, black] = &head.players;
        let mut tags = vec![
            ("Event", "Game by email"),
            ("Site", "?"),
            ("Date", &date),
            ("Round", "-"),
            ("White", white),
            ("Black", black),
            ("Result", result),
        ];
        if *first_board != Board::default() {
            tags.extend([("SetUp", "1"), ("FEN", &fen)]);
        }
        let tag = |(name, value): &(&str, &str)| {
            format!("[{name} \"{}\"]\n", value.replace(['"', '\\'], ""))
        };
        let tags: String = tags.iter().map(tag).collect();
        let slug = |name: &str| {
            let parts = name
                .split(|c: char| !c.is_ascii_alphanumeric())
                .filter(|part| !part.is_empty());
            parts
                .take(3)
                .collect::<Vec<_>>()
                .join("-")
                .to_ascii_lowercase()
        };
        Record {
            file_name: format!("{}-{}-vs-{}.pgn", head.date, slug(white), slug(black)),
            content_type: "application/x-chess-pgn",
            text: format!("{tags}\n{} {result}\n", self.movetext("", &head.notes)),
        }
    }
}
