//! Decoded text as clean lines, each marked as quoted or not.

use super::fold::clean;

pub(super) const MOST_LINES: usize = 3_000;
const LONGEST_TEXT: usize = 256 << 10;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Line {
    /// Without its quote marks and trailing spaces.
    pub text: String,
    pub quoted: bool,
}

impl Line {
    pub(super) fn new(text: &str, quoted: bool) -> Line {
        let clean = clean(text);
        let (depth, text) = unquote(&clean);
        Line {
            text: text.trim_end().to_owned(),
            quoted: quoted || depth > 0,
        }
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }
}

/// As many of `lines` as are within the bounds.
pub(super) fn bounded(mut lines: Vec<Line>) -> Vec<Line> {
    let mut length = 0;
    let fits = |line: &&Line| {
        length += line.text.len();
        length <= LONGEST_TEXT
    };
    lines.truncate(lines.iter().take(MOST_LINES).take_while(fits).count());
    lines
}

pub(super) fn is_blank(lines: &[Line]) -> bool {
    lines.iter().all(Line::is_blank)
}

/// `flowed` is given for `format=flowed` (RFC 3676), and says whether `delsp` is set.
pub(super) fn of_text(text: &str, flowed: Option<bool>) -> Vec<Line> {
    let physical = text
        .lines()
        .flat_map(|line| line.split(['\r', '\u{2028}', '\u{2029}']))
        .take(MOST_LINES);
    let Some(delete_space) = flowed else {
        return physical.map(|line| Line::new(line, false)).collect();
    };
    let mut joined: Vec<(usize, String)> = Vec::new();
    let mut flows_on = false;
    for line in physical {
        let (depth, text) = unquote(line);
        let text = if depth == 0 {
            text.strip_prefix(' ').unwrap_or(text)
        } else {
            text
        };
        // A row of a table may end in a space, when its last cell is blank.
        let flows = text.ends_with(' ') && text != "-- " && !text.contains('|');
        let text = if flows && delete_space {
            text.strip_suffix(' ').unwrap_or(text)
        } else {
            text
        };
        match joined.last_mut() {
            Some((own_depth, paragraph)) if flows_on && *own_depth == depth && text != "-- " => {
                paragraph.push_str(text)
            }
            _ => joined.push((depth, text.to_owned())),
        }
        flows_on = flows;
    }
    joined
        .iter()
        .map(|(depth, text)| Line::new(text, *depth > 0))
        .collect()
}

/// The plain part, unless it is blank, a stub, or has lost its line breaks (as Samsung's has) or a table's cells.
pub(super) fn better(plain: Vec<Line>, rich: Vec<Line>) -> Vec<Line> {
    let filled = |lines: &'_ [Line]| -> Vec<String> {
        lines
            .iter()
            .filter(|line| !line.is_blank())
            .map(|line| line.text.trim().to_owned())
            .collect()
    };
    let unusable = match (filled(&plain).as_slice(), filled(&rich).as_slice()) {
        (_, []) => false,
        ([], _) => true,
        ([only], [first, ..]) if only != first && only.to_ascii_lowercase().contains("html") => {
            true
        }
        ([start, ..], [first, second, ..]) => start
            .strip_prefix(first)
            .is_some_and(|rest| rest.trim_start().starts_with(second)),
        _ => false,
    };
    let run_together = rich.len() > 8
        && filled(&rich).len() > 3 * filled(&plain).len()
        && plain.iter().any(|line| line.text.len() > 200);
    // A table's blank cells are lost in the plain part that a client makes of it.
    let is_full_row = |line: &&Line| {
        let cells: Vec<&str> = line.text.split_whitespace().collect();
        !line.quoted
            && cells.len() >= 3
            && cells
                .iter()
                .all(|cell| !cell.contains(char::is_alphabetic) || cell.len() == 1)
    };
    let has_own_drawing = plain.iter().filter(is_full_row).count() >= 3;
    let rows = |lines: &[Line]| {
        let has_cells = |line: &&Line| !line.quoted && line.text.matches('|').count() >= 2;
        lines.iter().filter(has_cells).count()
    };
    if unusable || run_together || (rows(&rich) >= 3 && rows(&plain) == 0 && !has_own_drawing) {
        rich
    } else {
        plain
    }
}

/// How deeply a line is quoted, and the rest of it.
fn unquote(line: &str) -> (usize, &str) {
    let trimmed = line.trim();
    // GroupWise frames its attribution like this, and quotes nothing.
    if trimmed.starts_with(">>> ") && trimmed.ends_with(" >>>") {
        return (0, trimmed.trim_matches(['>', ' ']));
    }
    // Some clients put the writer's initials before the mark.
    let initials = line.split_once('>').filter(|(name, rest)| {
        name.trim().len() <= 8
            && name.trim_start().chars().all(char::is_alphabetic)
            && (rest.is_empty() || rest.starts_with([' ', '>']))
    });
    let (mut depth, mut rest) = initials.map_or((0, line), |(_, rest)| (1, rest));
    while let Some(inner) = rest.trim_start().strip_prefix(['>', '»', '›']) {
        (depth, rest) = (depth + 1, inner);
    }
    (
        depth,
        if depth > 0 {
            rest.strip_prefix(' ').unwrap_or(rest)
        } else {
            rest
        },
    )
}
