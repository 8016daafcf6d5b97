//! The HTML part: tables and inline styles, with nothing fetched from anywhere.

use askama::Template;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::page::Page;
use crate::engine::Side;
use crate::games::{Cell, Highlight, Shape, View};

/// What fits the narrowest phones, in pixels.
const BOARD_WIDTH: usize = 320;
const LARGEST_CELL: usize = 84;
/// With its encoding and the plain part, a mail stays under the 100 kB at which Gmail clips it.
const LONGEST_PAGE: usize = 84_000;
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'@')
    .remove(b'.')
    .remove(b'-')
    .remove(b'_')
    .remove(b':');

#[derive(Template)]
#[template(path = "mail.html")]
struct Mail<'a> {
    rules: Option<String>,
    above: Vec<Vec<&'a str>>,
    move_line: Option<&'a str>,
    board: Option<Board>,
    below: Vec<Vec<&'a str>>,
    footer: &'a [String],
}

struct Board {
    gap: usize,
    font: usize,
    /// The label and the width of each column.
    columns: Vec<(String, usize)>,
    rows: Vec<Row>,
    caption: Option<String>,
    other_moves: Vec<(String, String)>,
    tappable: bool,
}

impl Board {
    fn has_column_labels(&self) -> bool {
        self.columns.iter().any(|(label, _)| !label.is_empty())
    }

    fn has_row_labels(&self) -> bool {
        self.rows.iter().any(|row| !row.label.is_empty())
    }
}

struct Row {
    label: String,
    height: usize,
    squares: Vec<Square>,
}

struct Square {
    /// The template's dark scheme knows these classes.
    class: String,
    background: &'static str,
    style: String,
    text: String,
    link: Option<String>,
}

pub(super) fn render(page: &Page, bot_address: &str) -> Result<String, askama::Error> {
    let link = |mv: &str| {
        let record = page.record.filter(|record| record.is_open())?;
        let body = format!("Move: {mv}\r\nGame: {}\r\nTurn: {}", record.id, record.turn);
        let [to, subject, body] = [bot_address, record.game.kind().facts().title, &body]
            .map(|text| utf8_percent_encode(text, ESCAPED));
        Some(format!("mailto:{to}?subject={subject}&body={body}"))
    };
    let html = with_links(page, &link)?;
    if html.len() <= LONGEST_PAGE {
        Ok(html)
    } else {
        with_links(page, &|_| None)
    }
}

fn with_links(page: &Page, link: &dyn Fn(&str) -> Option<String>) -> Result<String, askama::Error> {
    fn paragraphs<'a>(texts: impl Iterator<Item = &'a String>) -> Vec<Vec<&'a str>> {
        texts
            .flat_map(|text| text.split("\n\n"))
            .map(|paragraph| paragraph.lines().collect())
            .collect()
    }
    let heading = page.game.and_then(|game| game.rules().heading());
    // A primer that draws the cell numbers has nothing to add to a board that shows them.
    let primer = page.primer.iter().filter(|primer| !primer.contains('|'));
    let mail = Mail {
        rules: page.game.map(|game| game.rules_link()),
        above: paragraphs([&page.opening].into_iter().chain(&heading)),
        move_line: page.move_line.as_deref(),
        board: page.game.map(|game| board(game.view(), link)),
        below: paragraphs(page.closing.iter().chain(primer)),
        footer: &page.footer,
    };
    mail.render()
}

fn board(view: View, link: &dyn Fn(&str) -> Option<String>) -> Board {
    let widest: &[Cell] = view
        .cells
        .iter()
        .max_by_key(|row| row.len())
        .map_or(&[], Vec::as_slice);
    let small = |cell: &Cell| cell.shape == Shape::Point;
    let (points, gap) = (
        widest.iter().any(small),
        if widest.len() > 8 { 1 } else { 4 },
    );
    let gap = if points || widest.iter().any(|cell| cell.shape == Shape::Dark) {
        0
    } else {
        gap
    };
    let small_count = view
        .cells
        .first()
        .map_or(0, |row| row.iter().filter(|cell| small(cell)).count());
    let (point, loose) = (
        if small_count > 5 { 20 } else { 26 },
        view.columns.is_empty(),
    );
    let room = BOARD_WIDTH - small_count * point - if loose && !points { 40 } else { 0 };
    let side = (room / (widest.len() - small_count).max(1) - gap).min(if loose {
        44
    } else {
        LARGEST_CELL
    });

    // Cells that show their own one-character names need no labels around them.
    let labelled = view.columns.len() > 3 || view.rows.len() > 3 || loose;
    let label = |labels: &[String], index: usize| {
        labels
            .get(index)
            .filter(|_| labelled)
            .cloned()
            .unwrap_or_default()
    };
    let extent = |index: usize| {
        if points && index.is_multiple_of(2) {
            point
        } else {
            side
        }
    };
    let row = |(index, cells): (usize, &Vec<Cell>)| Row {
        label: label(&view.rows, index),
        height: extent(index),
        squares: cells.iter().map(|cell| square(cell, side, link)).collect(),
    };
    let rows: Vec<Row> = view.cells.iter().enumerate().map(row).collect();
    let other_moves: Vec<_> = view
        .other_moves
        .iter()
        .filter_map(|mv| Some((mv.clone(), link(mv)?)))
        .collect();
    Board {
        gap,
        font: (side * 2 / 7).max(10),
        columns: (0..widest.len())
            .map(|index| (label(&view.columns, index), extent(index)))
            .collect(),
        tappable: !other_moves.is_empty()
            || rows
                .iter()
                .flat_map(|row| &row.squares)
                .any(|square| square.link.is_some()),
        rows,
        caption: view.caption,
        other_moves,
    }
}

fn square(cell: &Cell, side: usize, link: &dyn Fn(&str) -> Option<String>) -> Square {
    let stroke = matches!(cell.shape, Shape::Across | Shape::Down);
    let chequered = matches!(cell.shape, Shape::Light | Shape::Dark);
    let (ground, background) = match (cell.highlight, cell.shape) {
        _ if stroke => ("", ""),
        (Highlight::Winning, _) => ("w", "#a5e3b5"),
        (Highlight::LastMove, _) => ("l", "#ffe58f"),
        (_, Shape::Tile) => ("t", "#e9edf3"),
        (_, Shape::Light) => ("", "#f0dfc0"),
        (_, Shape::Dark) => ("", "#bd9468"),
        _ => ("", ""),
    };
    let (ink, colour) = match cell.owner {
        _ if chequered => ("", "#111"),
        _ if stroke && cell.highlight == Highlight::LastMove => ("", "#e09b00"),
        Some(Side::First) => ("a", "#1b5fc1"),
        Some(Side::Second) => ("b", "#c4372b"),
        None => ("n", "#39424e"),
    };
    let round = if side >= 30 && cell.shape == Shape::Tile {
        format!("border-radius:{}px;", side / 8)
    } else {
        String::new()
    };
    let size = match cell.shape {
        Shape::Point => 12,
        Shape::Across | Shape::Down => 20,
        _ => side * if chequered || side < 30 { 8 } else { 6 } / 10,
    };
    let text = match (cell.symbol, cell.shape, &cell.play) {
        // The variation selector keeps phones from drawing the black pawn as an emoji.
        (Some(symbol), ..) => format!("{symbol}\u{FE0E}"),
        (_, Shape::Across, None) => "━━".into(),
        (_, Shape::Down, None) => "┃".into(),
        (_, Shape::Tile, Some(name)) if side >= 30 => name.clone(),
        (.., Some(_)) => "·".into(),
        _ => cell.glyph.clone(),
    };
    let marked = if cell.glyph.is_empty() {
        String::new()
    } else {
        format!("font-size:{size}px;color:{colour};")
    };
    let bold = if cell.owner.is_some() && !chequered {
        "font-weight:700"
    } else {
        ""
    };
    Square {
        class: if chequered {
            String::new()
        } else {
            format!("{ground} {}", if marked.is_empty() { "" } else { ink })
                .trim()
                .into()
        },
        background,
        style: format!("{round}{marked}{bold}"),
        text,
        link: cell.play.as_deref().and_then(link),
    }
}
