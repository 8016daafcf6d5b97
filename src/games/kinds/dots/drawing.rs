//! Finds drawn grids in text. Upright lines and initials are placed by the column they stand in.
#![deny(clippy::indexing_slicing, clippy::string_slice)]

use super::lattice::LONGEST_SIDE;
use super::messages::Says;
use super::variant::{SIDES, id};
use crate::games::drawing::{Clues, Content, Drawn, LeadingDrawing};
use crate::games::grid::Grid;
use crate::games::setup::Setup;
use crate::text::Message;

/// One row of numbered dots.
struct DotRow {
    /// The column at which each number begins.
    columns: Vec<usize>,
    /// Whether each dot but the last is joined to the next.
    joined: Vec<bool>,
}

struct DrawnPaper {
    grid: Grid,
    /// A 0 or a 1 for each line.
    lines: String,
    /// An initial or a dot for each box.
    owners: String,
}

impl Drawn for DrawnPaper {
    fn picture(&self) -> String {
        format!("{} {}", self.grid, self.lines)
    }

    fn setups(&self, clues: Clues) -> Result<Vec<Setup>, Message> {
        let variant = id(self.grid)?;
        let closed = self.owners.matches(['A', 'B']).count();
        let turns = self.lines.matches('1').count().saturating_sub(closed);
        // Counting turns tells whose move it is, unless one line closed two boxes. So the sender's word comes first.
        let is_unsure = closed > 0 && clues.sender.is_some();
        let movers = SIDES
            .iter()
            .enumerate()
            .filter(|(side, _)| is_unsure || *side == turns % 2);
        let setup = |(_, mover)| {
            Setup::new(
                &variant,
                Some(format!("{} {} {mover}", self.lines, self.owners)),
            )
        };
        Ok(movers.map(setup).collect())
    }
}

pub(super) fn read(lines: &[&str]) -> LeadingDrawing {
    let mut row = dot_row(lines.first()?, 1)?;
    let (width, mut height, mut length) = (row.columns.len(), 1, 1);
    let (mut across, mut down, mut owners, mut aligned) =
        (row.joined.clone(), Vec::new(), String::new(), true);
    while height < LONGEST_SIDE {
        let next = lines
            .iter()
            .enumerate()
            .skip(length)
            .take(4)
            .find_map(|(at, line)| Some((at, dot_row(line, width * height + 1)?)));
        let Some((at, next)) = next.filter(|(_, next)| next.columns.len() == width) else {
            break;
        };
        let between = lines
            .get(length..at)?
            .iter()
            .find(|line| !line.trim().is_empty())
            .unwrap_or(&"");
        let (mut bars, mut initials) = (vec![false; width], vec!['.'; width - 1]);
        for (column, c) in between.chars().enumerate() {
            if "|│┃".contains(c) {
                let dot = row
                    .columns
                    .iter()
                    .position(|&start| start.abs_diff(column) <= 1);
                aligned &= dot
                    .and_then(|dot| bars.get_mut(dot))
                    .map(|bar| *bar = true)
                    .is_some();
            } else if c.is_ascii_uppercase() {
                let square = row.columns.iter().rposition(|&start| start < column);
                aligned &= square
                    .and_then(|square| initials.get_mut(square))
                    .map(|initial| *initial = c)
                    .is_some();
            }
        }
        across.extend(&next.joined);
        down.extend(bars);
        owners.extend(initials);
        (row, height, length) = (next, height + 1, at + 1);
    }
    let drawn: String = across
        .iter()
        .chain(&down)
        .map(|&drawn| if drawn { '1' } else { '0' })
        .collect();
    let is_key = !drawn.contains('0') && !owners.contains(char::is_alphabetic);
    let content = if !aligned {
        Content::Unreadable(Says::DotsMisaligned.into())
    } else if is_key {
        Content::NoPosition
    } else {
        Content::position(DrawnPaper {
            grid: Grid::new(width, height),
            lines: drawn,
            owners,
        })
    };
    (height >= 3).then_some((length, content))
}

/// A row whose numbers count up from `first`.
fn dot_row(line: &str, first: usize) -> Option<DotRow> {
    let mut row = DotRow {
        columns: Vec::new(),
        joined: Vec::new(),
    };
    let (mut chars, mut joined) = (line.chars().enumerate().peekable(), false);
    while let Some((column, c)) = chars.next() {
        if "-–—─━".contains(c) {
            joined = true;
        } else if c != ' ' {
            let second = chars
                .next_if(|(_, next)| next.is_ascii_digit())
                .and_then(|(_, next)| next.to_digit(10));
            let number = second
                .into_iter()
                .fold(c.to_digit(10)?, |tens, units| tens * 10 + units);
            if number as usize != first + row.columns.len() {
                return None;
            }
            row.joined
                .extend((!row.columns.is_empty()).then_some(joined));
            row.columns.push(column);
            joined = false;
        }
    }
    (3..=LONGEST_SIDE)
        .contains(&row.columns.len())
        .then_some(row)
}
