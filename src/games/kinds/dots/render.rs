//! The paper as players see it.

use super::lattice::{OUTSIDE, each};
use super::messages::Says;
use super::paper::Paper;
use super::variant::SIDES;
use crate::engine::{Move, Rules, Side};
use crate::games::state::{Notation, Render};
use crate::games::view::{Cell, Choice, Diagram, Highlight, Panel, Shape, View};
use crate::text::Message;

impl Paper {
    fn cells(&self, last_turn: &[Move]) -> Vec<Vec<Cell>> {
        let row = |y: usize| {
            (0..2 * self.lattice.width - 1)
                .map(|x| self.cell(x, y, last_turn))
                .collect()
        };
        (0..2 * self.lattice.height - 1).map(row).collect()
    }

    fn score_line(&self) -> String {
        format!("Score: A={}, B={}", self.score[0], self.score[1])
    }

    /// Turns that take every box that can be had, or all but the two by which a player keeps control.
    fn captures(&self) -> Vec<Choice> {
        let (mut paper, mut lines, mut turns) = (self.clone(), Vec::new(), Vec::new());
        let (mover, mut last) = (self.side_to_move().index(), [OUTSIDE; 2]);
        loop {
            let closing = each(paper.web.free).filter(|&line| paper.closes_a_box(line));
            // One chain is taken to its end before the next.
            let follows = |line: usize| {
                (self.lattice.beside[line].iter()).any(|it| *it != OUTSIDE && last.contains(it))
            };
            let Some(line) = closing.min_by_key(|&line| !follows(line)) else {
                break;
            };
            lines.push(self.token(Move::at(line)));
            paper.play(Move::at(line));
            last = self.lattice.beside[line];
            turns.push((
                (paper.score[mover] - self.score[mover]) as usize,
                lines.join(", "),
            ));
        }
        let all = turns.last().map_or(0, |(boxes, _)| *boxes);
        let choice = |(boxes, notation): (usize, String)| {
            let label = match all - boxes {
                _ if boxes < 2 => return None,
                0 => Says::DotsTakeAll { boxes },
                2 if paper.outcome().is_none() => Says::DotsLeaveTwo { boxes },
                _ => return None,
            };
            Some(Choice {
                label: label.into(),
                notation,
            })
        };
        turns.into_iter().rev().filter_map(choice).collect()
    }

    /// The cell at a place of the view, where dots and the spaces between them alternate.
    fn cell(&self, x: usize, y: usize, last_turn: &[Move]) -> Cell {
        let width = self.lattice.width;
        let dot = y / 2 * width + x / 2;
        let stroke = |other: usize, shape: Shape, glyph: &str| {
            let line = self.lattice.line(dot, other).unwrap_or(0);
            let (mv, drawn) = (Move::at(line), self.is_drawn(line));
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
                let digits = (width * self.lattice.height).to_string().len();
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
                let glyph = owner.map_or("", |side| SIDES[side.index()]).into();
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

impl Render for Paper {
    fn text(&self, _viewer: Option<Side>) -> String {
        let cells = self.cells(&[]);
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

    fn view(&self, _viewer: Option<Side>, last_turn: &[Move]) -> View {
        let diagram = Diagram {
            cells: self.cells(last_turn),
            ..Diagram::default()
        };
        View {
            panels: vec![Panel::Diagram(diagram), Panel::Text(self.score_line())],
            other_moves: self.captures(),
        }
    }

    fn prompt(&self) -> Message {
        let example = self.legal_moves().first().copied().unwrap_or(Move(0));
        Says::DotsPrompt {
            example: self.token(example),
        }
        .into()
    }

    fn goal(&self) -> Message {
        Says::DotsGoal.into()
    }

    fn primer(&self) -> Message {
        Says::DotsPrimer.into()
    }

    fn ending(&self) -> Message {
        let [first, second] = self.score.map(|boxes| boxes as usize);
        Says::DotsEnding {
            most: first.max(second),
            least: first.min(second),
        }
        .into()
    }
}

#[test]
fn one_tap_takes_a_chain_or_all_but_two_of_it() {
    let mut game = crate::games::Game::new("dots and boxes 5x3").unwrap();
    for line in "1-2 2-3 3-4 4-5 6-7 7-8 8-9 9-10 1-6".split(' ') {
        game.play(line).unwrap();
    }
    let turns: Vec<String> = game
        .view(None)
        .other_moves
        .into_iter()
        .map(|it| it.notation)
        .collect();
    assert_eq!(turns, ["2-7, 3-8, 4-9, 5-10", "2-7, 3-8"]);
}
