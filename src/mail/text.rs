//! Decoded text as clean lines, each marked as quoted or not.

use unicode_normalization::UnicodeNormalization;

pub(super) const MOST_LINES: usize = 3_000;
/// In characters. A paragraph of an HTML or flowed mail is one line.
pub(super) const LONGEST_LINE: usize = 4_000;
pub(super) const LONGEST_TEXT: usize = 1 << 20;

/// The zero of each script whose digits have no compatibility form: Arabic, Persian, Devanagari, Bengali, Thai.
const ZEROS: [u32; 5] = [0x660, 0x6F0, 0x966, 0x9E6, 0xE50];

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

pub(super) fn is_blank(lines: &[Line]) -> bool {
    lines.iter().all(Line::is_blank)
}

pub(super) fn beginning(text: &str) -> &str {
    text.get(..text.floor_char_boundary(LONGEST_TEXT))
        .unwrap_or_default()
}

/// Text in UTF-8 that was labelled as ASCII or Latin-1, as it was meant. Real Latin text is almost never valid UTF-8.
pub(super) fn unscrambled(text: &str) -> Option<String> {
    const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ";
    let byte = |c: char| {
        u8::try_from(c).ok().or_else(|| {
            WINDOWS_1252
                .chars()
                .zip(0x80..)
                .find(|&(own, _)| own == c)
                .map(|(_, byte)| byte)
        })
    };
    let text = Some(beginning(text)).filter(|text| !text.is_ascii())?;
    String::from_utf8(text.chars().map(byte).collect::<Option<_>>()?).ok()
}

/// `flowed` is given for `format=flowed` (RFC 3676), and says whether `delsp` is set.
pub(super) fn lines(text: &str, flowed: Option<bool>) -> Vec<Line> {
    let physical = beginning(text)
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
        // A row of a board may end in a space, when its last cell is blank.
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

/// The plain part, unless it is blank, a stub, or has lost its line breaks as Samsung's has.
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
    if unusable || run_together {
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

/// Folds look-alikes to ASCII, and drops what cannot be seen.
pub(super) fn clean(text: &str) -> String {
    let fold = |c: char| match c {
        // The last stands for a curly apostrophe in an undeclared charset.
        '‘' | '’' | 'ʼ' | '\u{92}' | '\u{FFFD}' => Some('\''),
        '“' | '”' | '„' => Some('"'),
        '‐' | '‑' => Some('-'),
        // Keeps what is left of a fraction in one word.
        '⁄' => Some('/'),
        '。' => Some('.'),
        '、' | '،' => Some(','),
        '؟' => Some('?'),
        '\u{AD}'
        | '\u{34F}'
        | '\u{61C}'
        | '\u{200B}'..='\u{200F}'
        | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{2069}' => None,
        '\u{20E3}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{FFFC}' => None,
        _ if c.is_whitespace() => Some(' '),
        _ if c.is_control() => None,
        _ => Some(
            ZEROS
                .iter()
                .find_map(|&zero| char::from_digit(u32::from(c).checked_sub(zero)?, 10))
                .unwrap_or(c),
        ),
    };
    let chars = text.chars().take(LONGEST_LINE);
    if text.is_ascii() {
        return chars.filter_map(fold).collect();
    }
    // A footnote mark must not turn into a digit, nor an accent into a space.
    let chars = chars
        .filter(|c| !"¹²³⁴⁵⁶⁷⁸⁹".contains(*c))
        .map(|c| if c == '´' { '\'' } else { c });
    chars.nfkc().filter_map(fold).take(LONGEST_LINE).collect()
}
