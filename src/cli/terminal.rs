//! Text and boards on the terminal.

use std::io::{BufRead, IsTerminal, Read, Write, stdin, stdout};

use crate::engine::Side;
use crate::games::{Cell, Highlight, Shape, View};

const LONGEST_INPUT: u64 = 4_096;

/// Unlike `println!`, it does not panic when the output is closed.
pub(super) fn say(text: impl std::fmt::Display) -> anyhow::Result<()> {
    Ok(writeln!(stdout(), "{text}")?)
}

/// Shows `prompt` and reads a line. `None` at the end of input.
pub(super) fn ask(prompt: &str) -> anyhow::Result<Option<String>> {
    write!(stdout(), "{prompt}").and_then(|()| stdout().flush())?;
    let mut line = Vec::new();
    let ended = stdin()
        .lock()
        .take(LONGEST_INPUT)
        .read_until(b'\n', &mut line)?
        == 0;
    let line = harmless(
        String::from_utf8_lossy(&line).trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}'),
    );
    if ended || !stdin().is_terminal() {
        say(&line)?;
    }
    Ok((!ended).then_some(line))
}

/// Someone else's text, without the characters that would steer a terminal.
pub(super) fn harmless(text: &str) -> String {
    let steers = |c: char| {
        c.is_control() && c != '\n'
            || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    };
    text.chars()
        .map(|c| if steers(c) { '\u{FFFD}' } else { c })
        .collect()
}

pub(super) fn date(seconds: i64) -> String {
    jiff::Timestamp::from_second(seconds)
        .unwrap_or_default()
        .to_string()
}

pub(super) fn colour_allowed() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

pub(super) fn board(view: &View) -> String {
    let colour = stdout().is_terminal() && colour_allowed();
    let width = view
        .cells
        .iter()
        .flatten()
        .map(|cell| cell.glyph.chars().count())
        .max()
        .unwrap_or(0)
        .max(1);
    let margin = view.rows.iter().map(String::len).max().unwrap_or(0);
    let line = |label: &str, cells: Vec<String>| {
        format!("  {label:>margin$} {}", cells.join(" "))
            .trim_end()
            .to_owned()
    };
    let heading = (!view.columns.is_empty()).then(|| line("", view.columns.clone()));
    let rows = view.cells.iter().enumerate().map(|(index, cells)| {
        line(
            view.rows.get(index).map_or("", String::as_str),
            cells.iter().map(|one| cell(one, width, colour)).collect(),
        )
    });
    heading
        .into_iter()
        .chain(rows)
        .chain(view.caption.iter().map(|caption| format!("\n{caption}")))
        .collect::<Vec<_>>()
        .join("\n")
}

fn cell(cell: &Cell, width: usize, colour: bool) -> String {
    let text = match (cell.glyph.as_str(), cell.shape) {
        ("", Shape::Tile | Shape::Light | Shape::Dark) => "•".into(),
        (stroke, Shape::Across) => stroke.repeat(width),
        (glyph, _) => glyph.into(),
    };
    let ink = match cell.owner {
        Some(Side::First) => "1;36",
        Some(Side::Second) => "1;31",
        None if cell.glyph.is_empty() => "2",
        None => "0",
    };
    let mark = match cell.highlight {
        Highlight::None => "",
        Highlight::LastMove => ";4",
        Highlight::Winning => ";7",
    };
    if colour {
        format!("\x1b[{ink}{mark}m{text:width$}\x1b[0m")
    } else {
        format!("{text:width$}")
    }
}
