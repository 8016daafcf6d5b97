//! A game of chess as players see it.

use cozy_chess::{Board, Color, File, Rank, Square};

use super::history::{History, decode, legal_moves, side};
use super::messages::Says;
use super::{openings, san};
use crate::engine::{Move, Side};
use crate::games::state::{RecordFile, RecordHead, Render};
use crate::games::view::{Cell, Choice, Diagram, Highlight, Panel, Shape, View};
use crate::text::Message;

const SYMBOLS: [[char; 6]; 2] = [
    ['♙', '♘', '♗', '♖', '♕', '♔'],
    ['♟', '♞', '♝', '♜', '♛', '♚'],
];

fn letter(board: &Board, square: Square) -> char {
    let letter = board.piece_on(square).map_or('.', char::from);
    if board.color_on(square) == Some(Color::White) {
        letter.to_ascii_uppercase()
    } else {
        letter
    }
}

/// The ranks from the top, each from the left.
fn ranks() -> impl Iterator<Item = (Rank, [Square; 8])> {
    let squares = |rank: Rank| File::ALL.map(|file| Square::new(file, rank));
    Rank::ALL
        .into_iter()
        .rev()
        .map(move |rank| (rank, squares(rank)))
}

pub(super) fn picture(board: &Board) -> String {
    let squares = ranks().flat_map(|(_, squares)| squares);
    squares.map(|square| letter(board, square)).collect()
}

impl History {
    fn record_line(&self) -> Option<String> {
        (!self.past.is_empty()).then(|| self.movetext("Game record:", &[]))
    }

    fn cell(&self, square: Square, last_turn: &[Move]) -> Cell {
        let board = &self.board;
        let man = board.piece_on(square).zip(board.color_on(square));
        let was_touched = last_turn
            .iter()
            .any(|&mv| [decode(mv).from, decode(mv).to].contains(&square));
        let is_checked = !board.checkers().is_empty() && board.king(board.side_to_move()) == square;
        let is_dark = (square.file() as usize + square.rank() as usize).is_multiple_of(2);
        Cell {
            glyph: man
                .map(|_| letter(board, square).into())
                .unwrap_or_default(),
            symbol: man.map(|(piece, color)| SYMBOLS[color as usize][piece as usize]),
            shape: if is_dark { Shape::Dark } else { Shape::Light },
            owner: man.map(|(_, color)| side(color)),
            highlight: if is_checked {
                Highlight::Danger
            } else {
                Highlight::last_if(was_touched)
            },
            play: None,
        }
    }
}

impl Render for History {
    fn text(&self, _viewer: Option<Side>) -> String {
        let mut text = self
            .record_line()
            .map(|line| line + "\n\n")
            .unwrap_or_default();
        text += "Position:\n  a b c d e f g h";
        for (rank, squares) in ranks() {
            text += &format!("\n{rank}");
            text.extend(
                squares
                    .iter()
                    .flat_map(|&square| [' ', letter(&self.board, square)]),
            );
        }
        format!("{text}\n\nFEN: {}", self.board)
    }

    fn view(&self, viewer: Option<Side>, last_turn: &[Move]) -> View {
        let row = |(_, squares): (Rank, [Square; 8])| {
            squares.map(|square| self.cell(square, last_turn)).into()
        };
        let mut diagram = Diagram {
            columns: File::ALL.map(|file| file.to_string()).into(),
            rows: ranks().map(|(rank, _)| rank.to_string()).collect(),
            cells: ranks().map(row).collect(),
            ..Diagram::default()
        };
        if viewer == Some(Side::Second) {
            diagram.columns.reverse();
            diagram.rows.reverse();
            diagram.cells.reverse();
            diagram.cells.iter_mut().for_each(|row| row.reverse());
        }
        let moves = legal_moves(&self.board).into_iter();
        let mut other_moves: Vec<String> = moves.map(|mv| san::write(&self.board, mv)).collect();
        other_moves.sort();
        // A page breaks the lines where it must.
        let record = self
            .record_line()
            .map(|record| Panel::Text(record.replace('\n', " ")));
        View {
            panels: [Panel::Diagram(diagram)]
                .into_iter()
                .chain(record)
                .collect(),
            other_moves: other_moves.into_iter().map(Choice::from).collect(),
        }
    }

    fn alert(&self) -> Option<Message> {
        (!self.board.checkers().is_empty()).then(|| Says::ChessCheck.into())
    }

    fn prompt(&self) -> Message {
        let example = legal_moves(&self.board)
            .first()
            .map(|&mv| san::write(&self.board, mv));
        Says::ChessPrompt {
            example: example.unwrap_or_default(),
        }
        .into()
    }

    fn goal(&self) -> Message {
        Says::ChessGoal.into()
    }

    fn primer(&self) -> Message {
        Says::ChessPrimer.into()
    }

    fn ending(&self) -> Message {
        self.end()
            .map_or(Says::ChessGoal, |(_, reason)| reason)
            .into()
    }

    fn legend(&self) -> Option<Message> {
        Some(Says::ChessLegend.into())
    }

    fn opening(&self) -> Option<&'static str> {
        openings::name(self)
    }

    fn record(&self, head: &RecordHead) -> Option<RecordFile> {
        Some(self.pgn(head))
    }
}
