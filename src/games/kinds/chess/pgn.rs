//! Writes a game as a record, and as a PGN file.
#![deny(clippy::indexing_slicing, clippy::string_slice)]

use cozy_chess::{Board, Color};

use super::history::{History, after, decode};
use super::{openings, san};
use crate::engine::{Outcome, Side};
use crate::games::state::{Annotation, Grade, RecordFile, RecordHead};

/// A line of moves ends once it is this long, which suits mail and PGN alike.
const LINE: usize = 52;

/// The glyph for ?!, ? or ??, the comment, and the better line as a variation from `board`.
fn annotation(board: &Board, note: &Annotation) -> String {
    let glyph = match note.grade {
        Grade::Inaccuracy => "$6",
        Grade::Mistake => "$2",
        Grade::Blunder => "$4",
    };
    let (mut board, mut line) = (board.clone(), Vec::new());
    for mv in note.line.iter().map(|&mv| decode(mv)) {
        let has_number = line.is_empty() || board.side_to_move() == Color::White;
        line.push(if has_number {
            san::numbered(&board, mv)
        } else {
            san::write(&board, mv)
        });
        board = after(&board, mv);
    }
    format!(
        " {glyph}\n{{{}}}\n({})",
        note.comment.replace(['{', '}'], ""),
        line.join(" ")
    )
}

impl History {
    /// `1. e4 e5 2. Nf3` after `label`, with each note after the move of its index.
    pub fn movetext(&self, label: &str, notes: &[Annotation]) -> String {
        let mut lines = vec![label.to_owned()];
        let mut needs_number = true;
        for (index, (board, mv)) in self.past.iter().enumerate() {
            let with_number = needs_number || board.side_to_move() == Color::White;
            let mut text = if with_number {
                san::numbered
            } else {
                san::write
            }(board, decode(*mv));
            let note = notes.iter().find(|note| note.index == index);
            text.extend(note.map(|note| annotation(board, note)));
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

    pub fn pgn(&self, head: &RecordHead) -> RecordFile {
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
        tags.extend(openings::name(self).map(|name| ("Opening", name)));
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
        RecordFile {
            file_name: format!("{}-{}-vs-{}.pgn", head.date, slug(white), slug(black)),
            content_type: "application/x-chess-pgn",
            text: format!("{tags}\n{} {result}\n", self.movetext("", &head.notes)),
        }
    }
}
