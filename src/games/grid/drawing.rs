//! Finds boards in text, in whatever glyphs and frames people draw them.

use super::coordinates::Grid;
use crate::games::drawing::{Content, Drawing};
use crate::games::messages::Common;

const LONGEST_SIDE: usize = 19;
const BARS: &str = "|│┃║¦";
const CROSSES: &str = "Xx×✕✖✗✘❌❎╳ХхΧχ⨯🇽";
const NOUGHTS: &str = "Oo0○◯⭕⚪🔵🔴🟢🅾〇ОоΟοØ🇴";
const FREE: &str = ".·•∙⋅・-_–—−*#?~+⬜⬛□■☐▫▪◻◼◽◾▢🔲🔳➖🟦";
const STROKES: &str = "-_=–—―─━═";
const JOINTS: &str = "+|: ┌┐└┘├┤┬┴┼╋╔╗╚╝╠╣╦╩╬┏┓┗┛┣┫┳┻╭╮╰╯";

/// A drawn board of crosses and noughts.
pub(crate) struct Marks {
    pub grid: Grid,
    /// Its rows of `X`, `O` and `.`, with `/` between.
    pub picture: String,
    pub heading: Option<Heading>,
}

/// What stands above the columns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Heading {
    Letters,
    Numbers,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Glyph {
    Cross,
    Nought,
    Free,
    /// Nothing between two bars: a free cell, or the outside of a frame.
    Blank,
    Number(usize),
    Letter,
}

type Row = Vec<Glyph>;

enum LineContent {
    Rows(Vec<Row>),
    /// A rule between rows. `---` and `___` can be rows of free cells as well.
    Rule(Option<Row>),
    Blank,
    Text,
}

/// The boards among `lines`. `content` says what each is to the game that asks.
pub(crate) fn drawings(lines: &[&str], content: fn(Marks) -> Content) -> Vec<Drawing> {
    let readings: Vec<LineContent> = lines.iter().map(|line| read_line(line)).collect();
    let (mut drawings, mut first) = (Vec::new(), 0_usize);
    for block in readings.split(|reading| matches!(reading, LineContent::Text)) {
        let is_drawn = |reading: &LineContent| !matches!(reading, LineContent::Blank);
        if let (Some(top), Some(bottom)) = (
            block.iter().position(is_drawn),
            block.iter().rposition(is_drawn),
        ) {
            // A table with words for headings is a board only if it reads as one.
            let above = first.checked_sub(1).and_then(|above| lines.get(above));
            let is_table = above.is_some_and(|line| line.matches('|').count() > 1)
                && matches!(block.first(), Some(LineContent::Rule(_)));
            drawings.extend(
                read_block(block, content)
                    .into_iter()
                    .filter(|content| !is_table || matches!(content, Content::Position(_)))
                    .map(|content| Drawing {
                        lines: first + top..first + bottom + 1,
                        content,
                    }),
            );
        }
        first += block.len() + 1;
    }
    drawings
}

fn read_line(line: &str) -> LineContent {
    let line = line.trim();
    if line.is_empty() {
        return LineContent::Blank;
    }
    if line.len() > 40 * LONGEST_SIDE {
        return LineContent::Text;
    }
    let longest_stroke = line
        .split(|c| !STROKES.contains(c))
        .map(|run| run.chars().count())
        .max()
        .unwrap_or(0);
    let ruled = longest_stroke >= 2 || line.contains("-+-") || line.contains("─┼");
    if ruled
        && line
            .chars()
            .all(|c| STROKES.contains(c) || JOINTS.contains(c))
    {
        return LineContent::Rule(read_row(line).filter(|row| row.len() == 3));
    }
    // A board in one line may have a label before it, and a row may have a remark after it.
    let line = match line.split_once(':') {
        Some((label, row)) if row.contains('/') && label.len() > 3 => row,
        _ => line,
    };
    let line = line.split(['<', '←', '⬅']).next().unwrap_or(line);
    let line = line.split("  (").next().unwrap_or(line);
    if line.split(|c: char| !c.is_ascii_alphabetic()).any(is_word) {
        return LineContent::Text;
    }
    let rows = line
        .replace("],", "]/")
        .split('/')
        .filter(|row| !row.trim().is_empty())
        .map(read_row)
        .collect();
    match rows {
        Some(rows) if !Vec::is_empty(&rows) => LineContent::Rows(rows),
        _ => LineContent::Text,
    }
}

/// Most lines are prose, and this spares them every way of reading a row.
fn is_word(letters: &str) -> bool {
    letters.len() > 1 && letters != "null" && letters.contains(|c| !"xXoO".contains(c))
}

fn read_row(text: &str) -> Option<Row> {
    let text = text
        .replace("[ ]", "[.]")
        .replace("( )", "(.)")
        .replace("[]", "[.]");
    let row: Row = if text.contains(|c| BARS.contains(c)) {
        // A row's label may share the first cell, as in "1  X | . | .".
        let cells = text.split(|c| BARS.contains(c));
        let unlabelled = |cell: &str| {
            let (label, cell) = cell.trim().split_once(' ')?;
            matches!(read_cell(label)?, Glyph::Number(_) | Glyph::Letter)
                .then(|| read_cell(cell))?
        };
        let cell =
            |(index, cell)| read_cell(cell).or_else(|| unlabelled(cell).filter(|_| index == 0));
        cells.enumerate().map(cell).collect::<Option<_>>()?
    } else if text.contains(',') {
        text.split(',').map(read_cell).collect::<Option<_>>()?
    } else {
        let words: Vec<&str> = text
            .split([' ', '\t', '[', ']', '(', ')', '`'])
            .filter(|word| !word.is_empty())
            .collect();
        match words.as_slice() {
            [run]
                if !run
                    .bytes()
                    .any(|byte| byte.is_ascii_alphabetic() && !b"xXoO".contains(&byte)) =>
            {
                run.chars().map(read_glyph).collect::<Option<_>>()?
            }
            words => words
                .iter()
                .map(|word| read_cell(word))
                .collect::<Option<_>>()?,
        }
    };
    (row.len() >= 3).then_some(row)
}

fn read_cell(text: &str) -> Option<Glyph> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || "[]()`\"'".contains(c));
    // Emphasis goes, but a lone `*` or `_` is a free cell.
    let bare = text.trim_matches(['*', '_']);
    let mut chars = bare.chars();
    match (chars.next(), chars.next()) {
        (None, _) => Some(if text.is_empty() {
            Glyph::Blank
        } else {
            Glyph::Free
        }),
        (Some(only), None) => read_glyph(only),
        _ if bare == "null" => Some(Glyph::Free),
        _ => bare
            .parse()
            .ok()
            .filter(|&number| number <= LONGEST_SIDE)
            .map(Glyph::Number),
    }
}

fn read_glyph(c: char) -> Option<Glyph> {
    match c {
        _ if CROSSES.contains(c) => Some(Glyph::Cross),
        _ if NOUGHTS.contains(c) => Some(Glyph::Nought),
        _ if FREE.contains(c) => Some(Glyph::Free),
        'a'..='s' | 'A'..='S' => Some(Glyph::Letter),
        _ => c.to_digit(10).map(|digit| Glyph::Number(digit as usize)),
    }
}

/// The boards in a run of lines that hold nothing else.
fn read_block(block: &[LineContent], content: fn(Marks) -> Content) -> Vec<Content> {
    let rows = |rules_too: bool| {
        let rows = block.iter().flat_map(|reading| match reading {
            LineContent::Rows(rows) => rows.as_slice(),
            LineContent::Rule(row) if rules_too => row.as_slice(),
            _ => &[],
        });
        rows.cloned().collect::<Vec<Row>>()
    };
    let mut plain_rows = rows(false);
    // A Markdown table must have a heading, which is left blank. Only that row is ruled off.
    let mut drawn = block
        .iter()
        .filter(|reading| !matches!(reading, LineContent::Blank));
    let has_heading = matches!(drawn.nth(1), Some(LineContent::Rule(_)))
        && drawn.all(|row| matches!(row, LineContent::Rows(_)));
    if has_heading
        && plain_rows
            .first()
            .is_some_and(|row| row.iter().all(|glyph| *glyph == Glyph::Blank))
    {
        plain_rows.remove(0);
    }
    let is_mark = |glyph: &Glyph| matches!(glyph, Glyph::Cross | Glyph::Nought);
    let attempted = plain_rows.len() >= 2 && plain_rows.iter().flatten().any(is_mark);
    let with_rules = || (!plain_rows.is_empty()).then(|| read_grid(rows(true)))?;
    match read_grid(plain_rows.clone()).or_else(with_rules) {
        Some(boards) => (boards.into_iter())
            .map(|marks| marks.map_or(Content::NoPosition, content))
            .collect(),
        None if attempted => vec![Content::Unreadable(Common::UnreadableRows.into())],
        None => Vec::new(),
    }
}

/// The boards that `rows` hold, one below the other. `None` stands for a key of cell numbers.
fn read_grid(rows: Vec<Row>) -> Option<Vec<Option<Marks>>> {
    let heading_of = |row: &Row| {
        let labels = || row.iter().filter(|&&glyph| glyph != Glyph::Blank);
        let counts_up = labels()
            .zip(1..)
            .all(|(&glyph, n)| glyph == Glyph::Number(n));
        // Above three rows, 1 2 3 is a heading. As one of three, it is free cells.
        let is_numbered =
            counts_up && (labels().count() > 3 || (labels().count() == 3 && rows.len() == 4));
        let is_lettered = labels().filter(|&&glyph| glyph == Glyph::Letter).count() >= 3;
        (is_lettered.then_some(Heading::Letters)).or(is_numbered.then_some(Heading::Numbers))
    };
    let heading = rows.iter().find_map(heading_of);
    let mut rows: Vec<Row> = rows
        .iter()
        .filter(|row| heading_of(row).is_none())
        .cloned()
        .collect();

    // The outside of a frame is on both sides. One blank column alone is free cells.
    let is_framed = |row: &Row| matches!(row.as_slice(), [Glyph::Blank, _, _, _, .., Glyph::Blank]);
    if rows.iter().all(is_framed) {
        rows.iter_mut().for_each(|row| {
            row.remove(0);
            row.pop();
        });
    }
    while rows.first()?.len() > 3 {
        if is_margin(rows.iter().map(|row| row.first().copied()).collect()) {
            rows.iter_mut().for_each(|row| drop(row.drain(..1)));
        } else if is_margin(rows.iter().map(|row| row.last().copied()).collect()) {
            rows.iter_mut().for_each(|row| row.truncate(row.len() - 1));
        } else {
            break;
        }
    }
    let width = rows.first()?.len();
    if rows.len() < 3 || rows.iter().any(|row| row.len() != width) {
        return None;
    }
    let is_stacked = width == 3 && heading.is_none() && rows.len().is_multiple_of(3);
    let grid = Grid::new(width, if is_stacked { 3 } else { rows.len() });
    let marks = |rows: &[Row]| {
        let is_key = rows
            .iter()
            .flatten()
            .all(|glyph| matches!(glyph, Glyph::Number(_)));
        let picture = picture(rows)?;
        Some((!is_key).then_some(Marks {
            grid,
            picture,
            heading,
        }))
    };
    rows.chunks(grid.height).map(marks).collect()
}

/// Whether a column is the outside of a frame, or the labels of the rows. 1, 4 and 7 are free cells.
fn is_margin(column: Option<Vec<Glyph>>) -> bool {
    match column.as_deref() {
        None => false,
        Some(&[Glyph::Number(top), Glyph::Number(next), ..]) if next == top + 3 => false,
        Some(column) => {
            column.iter().all(|glyph| *glyph == Glyph::Blank)
                || column
                    .iter()
                    .all(|glyph| matches!(glyph, Glyph::Number(_) | Glyph::Letter))
        }
    }
}

/// A number is a free cell if it stands in its own place.
fn picture(rows: &[Row]) -> Option<String> {
    let mut number = 0;
    let mut glyph = |glyph: &Glyph| {
        number += 1;
        match *glyph {
            Glyph::Cross => Some('X'),
            Glyph::Nought => Some('O'),
            Glyph::Free | Glyph::Blank => Some('.'),
            Glyph::Number(own) => (own == number).then_some('.'),
            Glyph::Letter => None,
        }
    };
    let row = |row: &Row| row.iter().map(&mut glyph).collect();
    Some(
        rows.iter()
            .map(row)
            .collect::<Option<Vec<String>>>()?
            .join("/"),
    )
}
