//! A game of chess as players read and write it.

use cozy_chess::{Board, Color, File, Rank, Square};

use super::history::{History, decode, encode, legal_moves, side};
use super::notation;
use crate::engine::{Move, Outcome, Side};
use crate::games::rules::{Mention, Rules};
use crate::games::view::{Cell, Highlight, Shape, View};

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
    Rank::ALL
        .into_iter()
        .rev()
        .map(|rank| (rank, File::ALL.map(|file| Square::new(file, rank))))
}

pub(super) fn picture(board: &Board) -> String {
    ranks()
        .flat_map(|(_, squares)| squares)
        .map(|square| letter(board, square))
        .collect()
}

/// The move number in a notation, and its moves.
fn unnumbered(notation: &str) -> (Option<u16>, Vec<&str>) {
    let (number, moves) = notation.split_once(". ").unwrap_or(("", notation));
    (
        number.trim_end_matches('.').parse().ok(),
        moves.split(' ').collect(),
    )
}

impl History {
    fn first_board(&self) -> &Board {
        self.past.first().map_or(&self.board, |(board, _)| board)
    }

    /// `1. e4 e5 2. Nf3` after `label`, in lines short enough for mail and for PGN.
    fn moves_text(&self, label: &str) -> String {
        let mut lines = vec![label.to_owned()];
        for (index, (board, mv)) in self.past.iter().enumerate() {
            let with_number = index == 0 || board.side_to_move() == Color::White;
            let text = if with_number {
                notation::numbered
            } else {
                notation::san
            }(board, decode(*mv));
            match lines.last_mut() {
                Some(line) if line.len() < 52 || !with_number => {
                    *line = format!("{line} {text}").trim().to_owned()
                }
                _ => lines.push(text),
            }
        }
        lines.join("\n")
    }
}

impl Rules for History {
    fn boxed(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }

    fn token(&self, mv: Move) -> String {
        notation::san(&self.board, decode(mv))
    }

    fn written(&self, mv: Move) -> String {
        notation::numbered(&self.board, decode(mv))
    }

    fn mention(&self, tokens: &[&str]) -> Option<Mention> {
        notation::mention(tokens)
    }

    fn read(&self, text: &str) -> Result<Move, String> {
        let (number, moves) = unnumbered(text);
        let (new, repeated) = moves.split_last().unwrap_or((&"", &[]));
        let before = self
            .past
            .len()
            .checked_sub(repeated.len())
            .map(|first| &self.past[first..]);
        let same = |(text, (board, mv)): (&&str, &(Board, Move))| {
            notation::read(board, text).map(encode) == Ok(*mv)
        };
        let Some(before) = before.filter(|before| repeated.iter().zip(*before).all(same)) else {
            return Err(format!(
                "The moves before {new} are not the last ones of this game."
            ));
        };
        let due = before
            .first()
            .map_or(&self.board, |(board, _)| board)
            .fullmove_number();
        match number {
            Some(number) if number != due => Err(format!(
                "This is move {}, not move {number}.",
                self.board.fullmove_number()
            )),
            _ => notation::read(&self.board, new).map(encode),
        }
    }

    fn could_follow(&self, text: &str) -> bool {
        let (number, moves) = unnumbered(text);
        let last = moves.last().copied().unwrap_or_default();
        // `6. O-O` is White's own castling, though Black has just castled too. Some write Black's moves with one dot.
        let is_still_to_play = match (self.board.side_to_move(), text.contains("...")) {
            (Color::White, false) => number.is_some() && self.read(text).is_ok(),
            (Color::White, true) => false,
            (Color::Black, by_black) => by_black,
        };
        match self.past.last() {
            _ if moves.len() == 1 && is_still_to_play => false,
            Some((board, mv)) => notation::read(board, last).map(encode) == Ok(*mv),
            None => notation::parse(last)
                .iter()
                .any(|san| san.could_lead_to(&self.board)),
        }
    }

    fn picture(&self) -> String {
        picture(&self.board)
    }

    fn draw(&self) -> String {
        let row = |(rank, squares): (Rank, [Square; 8])| {
            squares.iter().fold(format!("\n{rank}"), |row, &square| {
                format!("{row} {}", letter(&self.board, square))
            })
        };
        let record = if self.past.is_empty() {
            String::new()
        } else {
            self.moves_text("Game record:") + "\n\n"
        };
        format!(
            "{record}Position:\n  a b c d e f g h{}\n\nFEN: {}",
            ranks().map(row).collect::<String>(),
            self.board
        )
    }

    fn view(&self, last_turn: &[Move]) -> View {
        let board = &self.board;
        let touched: Vec<Square> = last_turn
            .iter()
            .map(|&mv| decode(mv))
            .flat_map(|mv| [mv.from, mv.to])
            .collect();
        let mating = matches!(self.end(), Some((Outcome::Won(_), _)));
        let cell = |square: Square| {
            let (man, last) = (
                board.piece_on(square).zip(board.color_on(square)),
                touched.contains(&square),
            );
            Cell {
                glyph: man
                    .map(|_| letter(board, square).into())
                    .unwrap_or_default(),
                symbol: man.map(|(piece, color)| SYMBOLS[color as usize][piece as usize]),
                shape: if (square.file() as usize + square.rank() as usize).is_multiple_of(2) {
                    Shape::Dark
                } else {
                    Shape::Light
                },
                owner: man.map(|(_, color)| side(color)),
                highlight: if mating && board.checkers().has(square) {
                    Highlight::Winning
                } else {
                    Highlight::last_if(last)
                },
                play: None,
            }
        };
        let mut other_moves: Vec<String> = legal_moves(board)
            .into_iter()
            .map(|mv| notation::san(board, mv))
            .collect();
        other_moves.sort();
        View {
            columns: File::ALL.map(|file| file.to_string()).into(),
            rows: ranks().map(|(rank, _)| rank.to_string()).collect(),
            cells: ranks()
                .map(|(_, squares)| squares.map(cell).into())
                .collect(),
            other_moves,
            caption: None,
        }
    }

    fn prompt(&self) -> String {
        let example = legal_moves(&self.board)
            .first()
            .map(|&mv| notation::san(&self.board, mv));
        format!("a move, such as {}", example.unwrap_or_default())
    }

    fn primer(&self) -> String {
        "Write moves as Nf3, g1f3 or O-O. White is upper case.".into()
    }

    fn ending(&self) -> String {
        self.end().map_or("", |(_, reason)| reason).into()
    }

    fn record(&self, players: [&str; 2], outcome: Outcome) -> Option<[String; 3]> {
        let result = match outcome {
            Outcome::Won(Side::First) => "1-0",
            Outcome::Won(Side::Second) => "0-1",
            Outcome::Draw => "1/2-1/2",
        };
        let (fen, [white, black]) = (self.first_board().to_string(), players);
        let mut tags = vec![
            ("Event", "Game by email"),
            ("Site", "?"),
            ("Date", "????.??.??"),
            ("Round", "-"),
        ];
        tags.extend([("White", white), ("Black", black), ("Result", result)]);
        if *self.first_board() != Board::default() {
            tags.extend([("SetUp", "1"), ("FEN", &fen)]);
        }
        let tag = |(name, value): &(&str, &str)| {
            format!("[{name} \"{}\"]\n", value.replace(['"', '\\'], ""))
        };
        let text = format!(
            "{}\n{} {result}\n",
            tags.iter().map(tag).collect::<String>(),
            self.moves_text("")
        );
        Some(["game.pgn".into(), "application/x-chess-pgn".into(), text])
    }
}
