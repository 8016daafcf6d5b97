//! The paper as players read and write it.

use super::grid::each;
use super::paper::Paper;
use crate::engine::{Move, Position, Side};
use crate::games::rules::{Mention, Rules};
use crate::games::view::{Cell, Highlight, Shape, View};
use crate::games::words::{number, one_of};

/// The two dots of `1-2` or `1:2`.
fn dots(notation: &str) -> Option<(usize, usize)> {
    let (one, other) = notation.split_once(['-', ':'])?;
    Some((number(one)?, number(other)?))
}

/// `1-2`, or "1 to 2": its dots, and the tokens after it.
fn line_at<'a, 'b>(tokens: &'a [&'b str]) -> Option<((usize, usize), &'a [&'b str])> {
    match tokens {
        [one, joint, other, rest @ ..] if one_of(joint, "-|–|to") && number(one).is_some() => {
            Some(((number(one)?, number(other)?), rest))
        }
        [dots, one, "and", other, rest @ ..] if one_of(dots, "dots") => {
            Some(((number(one)?, number(other)?), rest))
        }
        [dot, one, "and" | "to", _, other, rest @ ..] if one_of(dot, "dot") => {
            Some(((number(one)?, number(other)?), rest))
        }
        [both, rest @ ..] => Some((dots(both)?, rest)),
        [] => None,
    }
}

impl Paper {
    fn line_named(&self, notation: &str) -> Result<usize, String> {
        let unreadable = || format!("I can't read {notation} as a line: 1-2 joins dots 1 and 2.");
        let (one, other) = dots(notation).ok_or_else(unreadable)?;
        let last = self.grid.width * self.grid.height;
        if let Some(missing) = [one, other]
            .into_iter()
            .find(|dot| !(1..=last).contains(dot))
        {
            return Err(format!("There is no dot {missing}: they are 1 to {last}."));
        }
        self.grid.line(one - 1, other - 1).ok_or(format!(
            "Dots {one} and {other} are not neighbours in a row or column."
        ))
    }

    fn score_line(&self) -> String {
        format!("Score: A={}, B={}", self.score[0], self.score[1])
    }

    /// The cell at a place of the view, where dots and the spaces between them alternate.
    fn cell(&self, x: usize, y: usize, last_turn: &[Move]) -> Cell {
        let width = self.grid.width;
        let dot = y / 2 * width + x / 2;
        let stroke = |other: usize, shape: Shape, glyph: &str| {
            let line = self.grid.line(dot, other).unwrap_or(0);
            let (mv, drawn) = (Move(line as u16), self.is_drawn(line));
            let (glyph, play) = if drawn {
                (glyph.into(), None)
            } else {
                (String::new(), Some(self.token(mv)))
            };
            Cell {
                glyph,
                shape,
                play,
                highlight: Highlight::last_if(last_turn.contains(&mv)),
                ..Cell::default()
            }
        };
        match (x % 2, y % 2) {
            (0, 0) => {
                let digits = (width * self.grid.height).to_string().len();
                Cell {
                    glyph: format!("{:0digits$}", dot + 1),
                    shape: Shape::Point,
                    ..Cell::default()
                }
            }
            (1, 0) => stroke(dot + 1, Shape::Across, "-"),
            (0, _) => stroke(dot + width, Shape::Down, "|"),
            _ => {
                let owner = self.owners[y / 2 * (width - 1) + x / 2];
                let glyph = owner.map_or("", |side| ["A", "B"][side.index()]).into();
                Cell {
                    glyph,
                    shape: Shape::Space,
                    owner,
                    ..Cell::default()
                }
            }
        }
    }
}

impl Rules for Paper {
    fn boxed(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }

    fn token(&self, mv: Move) -> String {
        let (one, other) = self.grid.ends[usize::from(mv.0)];
        format!("{}-{}", one + 1, other + 1)
    }

    fn mention(&self, tokens: &[&str]) -> Option<Mention> {
        let (first, mut rest) = line_at(tokens)?;
        let mut lines = vec![first];
        while lines.len() < self.grid.ends.len() {
            let glue = rest
                .iter()
                .take(3)
                .take_while(|word| one_of(word, ",|;|&|and|then"))
                .count();
            let Some((line, after)) = line_at(&rest[glue..]) else {
                break;
            };
            lines.push(line);
            rest = after;
        }
        let lines: Vec<String> = lines
            .iter()
            .map(|(one, other)| format!("{one}-{other}"))
            .collect();
        Some(Mention {
            length: tokens.len() - rest.len(),
            notation: lines.join(", "),
        })
    }

    fn read(&self, notation: &str) -> Result<Move, String> {
        let line = self.line_named(notation)?;
        let mv = Move(line as u16);
        if self.is_drawn(line) {
            Err(format!("The line {} is already drawn.", self.token(mv)))
        } else {
            Ok(mv)
        }
    }

    fn could_follow(&self, notation: &str) -> bool {
        self.line_named(notation)
            .is_ok_and(|line| self.is_drawn(line))
    }

    fn picture(&self) -> String {
        let lines: String = (0..self.grid.ends.len())
            .map(|line| if self.is_drawn(line) { '1' } else { '0' })
            .collect();
        format!("{}x{} {lines}", self.grid.width, self.grid.height)
    }

    fn turn_to(&self, picture: &str) -> Option<Vec<Move>> {
        let (_, lines) = picture.split_once(' ')?;
        let wanted = lines
            .bytes()
            .take(self.grid.ends.len())
            .rev()
            .fold(0, |set, bit| set << 1 | u128::from(bit == b'1'));
        let (mut trial, mut turn) = (self.clone(), Vec::new());
        while trial.side_to_move() == self.side_to_move() {
            // Lines that close a box go first, since any other ends the turn.
            let closes = |&line: &usize| {
                trial.grid.beside[line]
                    .iter()
                    .any(|&square| trial.web.lacks[square] == 1)
            };
            let Some(line) = each(wanted & !trial.drawn()).max_by_key(closes) else {
                break;
            };
            turn.push(Move(line as u16));
            trial.play(Move(line as u16));
        }
        (!turn.is_empty() && trial.picture() == picture).then_some(turn)
    }

    fn draw(&self) -> String {
        let cells = self.view(&[]).cells;
        let digits = cells[0][0].glyph.len();
        let cell = |(x, cell): (usize, &Cell)| match x % 2 {
            0 => format!("{:digits$}", cell.glyph),
            _ => format!("{:^3}", cell.glyph),
        };
        let row = |row: &Vec<Cell>| {
            row.iter()
                .enumerate()
                .map(cell)
                .collect::<String>()
                .trim_end()
                .to_owned()
        };
        format!(
            "{}\n\n{}",
            cells.iter().map(row).collect::<Vec<_>>().join("\n"),
            self.score_line()
        )
    }

    fn view(&self, last_turn: &[Move]) -> View {
        let row = |y: usize| {
            (0..2 * self.grid.width - 1)
                .map(|x| self.cell(x, y, last_turn))
                .collect()
        };
        let cells = (0..2 * self.grid.height - 1).map(row).collect();
        View {
            cells,
            caption: Some(self.score_line()),
            ..View::default()
        }
    }

    fn prompt(&self) -> String {
        format!(
            "a line, such as {}",
            self.token(self.legal_moves().first().copied().unwrap_or(Move(0)))
        )
    }

    fn primer(&self) -> String {
        "Join two neighbouring dots. Who closes a box owns it and moves again;\n\
         you may send all the lines of a turn at once, with commas between."
            .into()
    }

    fn ending(&self) -> String {
        let [first, second] = Side::BOTH.map(|side| self.score[side.index()]);
        format!("at {} boxes to {}", first.max(second), first.min(second))
    }
}
