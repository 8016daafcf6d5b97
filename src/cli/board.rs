//! Boards on the terminal.

use std::io::{IsTerminal, stdout};

use super::terminal::colour_allowed;
use crate::engine::Side;
use crate::games::{Cell, Highlight, Panel, Shape, Table, View};

pub(super) fn board(view: &View) -> String {
    let panel = |panel: &Panel| match panel {
        Panel::Table(own) => table(own),
        Panel::Text(text) => text.clone(),
    };
    view.panels
        .iter()
        .map(panel)
        .collect::<Vec<_>>()
        .join("\n\n")
}

fn table(table: &Table) -> String {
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
    lines.join("\n")
}

/// On a board without coordinates, a free cell shows its move.
fn text(cell: &Cell, width: usize, labels_itself: bool) -> String {
    match (cell.glyph.as_str(), cell.shape, &cell.play) {
        ("", Shape::Tile, Some(mv)) if labels_itself => mv.clone(),
        ("", Shape::Tile | Shape::Light | Shape::Dark, _) => "•".into(),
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
