//! Boards on the terminal.

use std::io::{IsTerminal, stdout};

use super::terminal::colour_allowed;
use crate::engine::Side;
use crate::games::{Cell, Diagram, Highlight, Panel, Picture, Shape, View};

pub(super) fn board(view: &View) -> String {
    let panel = |panel: &Panel| match panel {
        Panel::Diagram(own) => table(own),
        Panel::Text(text) => text.clone(),
        Panel::Picture(own) => picture(own),
    };
    view.panels
        .iter()
        .map(panel)
        .collect::<Vec<_>>()
        .join("\n\n")
}

fn table(table: &Diagram) -> String {
    let colour = stdout().is_terminal() && colour_allowed();
    let widths = table
        .cells
        .iter()
        .flatten()
        .map(|cell| cell.glyph.chars().count());
    let width = widths
        .chain(table.columns.iter().map(String::len))
        .max()
        .unwrap_or(0)
        .max(1);
    let margin = table.rows.iter().map(String::len).max().unwrap_or(0);
    let line = |label: &str, cells: Vec<String>| {
        format!("  {label:>margin$} {}", cells.join(" "))
            .trim_end()
            .to_owned()
    };

    let mut lines: Vec<String> = table.title.iter().map(|title| title.english()).collect();
    if !table.columns.is_empty() {
        lines.push(line(
            "",
            table
                .columns
                .iter()
                .map(|label| format!("{label:width$}"))
                .collect(),
        ));
    }
    for (index, cells) in table.cells.iter().enumerate() {
        let painted = |cell: &Cell| {
            let text = format!("{:width$}", text(cell, width, table.columns.is_empty()));
            if colour { coloured(cell, &text) } else { text }
        };
        lines.push(line(
            table.rows.get(index).map_or("", String::as_str),
            cells.iter().map(painted).collect(),
        ));
    }
    lines.extend(table.caption.iter().map(|caption| caption.english()));
    lines.join("\n")
}

/// In braille characters, each of which has two by four points.
fn picture(picture: &Picture) -> String {
    const BITS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
    let side = (14.0 / picture.spacing).min(150.0);
    let place = |point: [f64; 2]| point.map(|it| (it * side) as usize);
    let mut rows = vec![vec![0; side as usize / 2 + 3]; side as usize / 4 + 1];
    for &[from, to] in picture
        .lines
        .iter()
        .flat_map(|(points, _)| points.array_windows())
    {
        for step in 0..=16 {
            let [x, y] = place(
                [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * f64::from(step) / 16.0),
            );
            rows[y / 4][x / 2] |= 0x2800 | BITS[y % 4][x % 2];
        }
    }
    for dot in &picture.dots {
        let [x, y] = place(dot.at);
        let label = if dot.is_spent {
            "×".into()
        } else {
            dot.number.to_string()
        };
        label
            .chars()
            .zip(&mut rows[y / 4][x / 2..])
            .for_each(|(digit, cell)| *cell = digit.into());
    }
    let text = |row: &Vec<u32>| {
        row.iter()
            .filter_map(|&code| char::from_u32(code.max(32)))
            .collect::<String>()
    };
    let lines: Vec<String> = rows.iter().map(|row| text(row).trim_end().into()).collect();
    lines.join("\n").trim_matches('\n').into()
}

/// On a board without coordinates, a free cell shows its move.
fn text(cell: &Cell, width: usize, labels_itself: bool) -> String {
    match (cell.glyph.as_str(), cell.shape, &cell.play) {
        ("", Shape::Tile, Some(mv)) if labels_itself => mv.clone(),
        ("", Shape::Tile | Shape::Hole | Shape::Light | Shape::Dark, _) => "•".into(),
        (stroke, Shape::Across, _) => stroke.repeat(width),
        (glyph, ..) => glyph.into(),
    }
}

fn coloured(cell: &Cell, text: &str) -> String {
    let ink = match cell.owner {
        Some(Side::First) => "1;36",
        Some(Side::Second) => "1;31",
        None if cell.glyph.is_empty() => "2",
        None => "0",
    };
    let mark = match cell.highlight {
        Highlight::None => "",
        Highlight::LastMove => ";4",
        Highlight::Winning | Highlight::Danger => ";7",
    };
    format!("\x1b[{ink}{mark}m{text}\x1b[0m")
}
