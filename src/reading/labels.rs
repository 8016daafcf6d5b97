//! The labelled lines of the convention, such as `Move:`, `Game:` and `Turn:`.

use crate::mail::Incoming;
use crate::text::{
    LabelWord, Language, MAIL_WORDS, Tag, Word, WordTable, ends, words_in_any_language,
};

/// The convention's labels for lines that tell the state. They are the same in every language.
const STATE_LABELS: [&str; 5] = ["score", "total", "fen", "rating", "commitment"];
const HEADINGS: [&str; 6] = [
    "board",
    "state",
    "position",
    "game record",
    "your shots",
    "my shots",
];
const LONGEST_LABEL: usize = 40;
const ID_LENGTH: usize = 6;
const CODE_LENGTH: usize = 10;
const MOST_GAME_IDS: usize = 10;
const MOST_MOVE_LINES: usize = 20;

#[derive(Default)]
pub(super) struct Labelled<'a> {
    pub moves: Vec<LabelledMove<'a>>,
    /// What follows `Variant:`, or a `Rules:` that is no link.
    pub variants: Vec<&'a str>,
    pub turn: Option<u32>,
    pub join: Option<String>,
}

pub(super) struct LabelledMove<'a> {
    /// Its place among the lines.
    at: usize,
    line: &'a str,
    /// What follows the label.
    pub value: &'a str,
}

impl<'a> Labelled<'a> {
    /// `lines` with the `Move:` lines in their places again.
    pub fn put_back(&self, lines: &[&'a str]) -> Vec<&'a str> {
        let labelled = |at| self.moves.iter().find(|it| it.at == at).map(|it| it.line);
        (lines.iter().enumerate())
            .map(|(at, line)| labelled(at).unwrap_or(line))
            .collect()
    }
}

/// Whether a label in lower case belongs to a turn, and so to no block of headers.
pub(super) fn is_of_a_turn(label: &str) -> bool {
    [
        "rules", "move", "my move", "game", "turn", "variant", "join",
    ]
    .contains(&label)
        || STATE_LABELS.contains(&label)
        || HEADINGS.contains(&label)
}

fn split(line: &str) -> Option<(String, &str)> {
    let (label, value) = line
        .split_once([':', '='])
        .filter(|(label, _)| label.len() <= LONGEST_LABEL)?;
    Some((
        label
            .trim_matches(|c: char| !c.is_alphanumeric())
            .to_lowercase(),
        value,
    ))
}

/// `Move`, `My move`, `Move 3` and `Move (X)`, but not `Your move` or `Last move`.
fn is_move_label(label: &str, value: &str, language: Language) -> bool {
    let words = words_in_any_language(label, language).words;
    let is_noun = |word: &Word| word.means(LabelWord::Move);
    // "Move 1: e4" is a label, but "Move 7: take that!" has its move before the colon.
    let has_digit = value.contains(|c: char| c.is_ascii_digit());
    let fits = |word: &Word| {
        is_noun(word)
            || word.is(Tag::My
                | Tag::Filler
                | Tag::Copula
                | Tag::Pause
                | Tag::Sure
                | Tag::Preposition)
            || word.is_in(WordTable::SIDES)
            || word.ordinal.is_some()
            || (word.number.is_some() && has_digit)
    };
    (words.iter().any(is_noun) && words.iter().all(fits))
        || label == "move"
        || MAIL_WORDS.move_labels.is(label)
}

/// Reads the labelled lines, and blanks them.
pub(super) fn take<'a>(lines: &mut [&'a str], language: Language) -> Labelled<'a> {
    let mut found = Labelled::default();
    let mut awaits_move = false;
    for (at, line) in lines.iter_mut().enumerate() {
        if let Some((before, turn)) = without_link_end(line) {
            (*line, found.turn) = (before, turn.or(found.turn));
        }
        if !line.contains(char::is_alphanumeric) {
            continue;
        }
        found.join = found.join.take().or_else(|| bare_code_in(line));
        let follows_bare_label = std::mem::take(&mut awaits_move);
        // JSON on one line.
        let field = line
            .split(',')
            .find(|field| line.starts_with('{') && field.contains("\"move\""));
        let Some((label, value)) = split(field.unwrap_or(line)) else {
            if follows_bare_label {
                let line = std::mem::take(line);
                found.moves.push(LabelledMove {
                    at,
                    line,
                    value: line,
                });
            }
            continue;
        };
        let is_blank = !value.contains(|c: char| c.is_alphanumeric() || c == '?');
        match label.as_str() {
            "turn" if counter(value).is_some() => found.turn = counter(value),
            "game" if id_in(value).is_some() => {}
            "join" if !is_blank => found.join = Some(code_in(value)),
            "rules" | "variant" => found.variants.push(value),
            _ if STATE_LABELS.contains(&label.as_str())
                || (is_blank && HEADINGS.contains(&label.as_str())) => {}
            _ if is_move_label(&label, value, language) => {
                found
                    .moves
                    .extend((!is_blank).then_some(LabelledMove { at, line, value }));
                awaits_move = is_blank;
            }
            _ => continue,
        }
        *line = "";
    }
    found.moves.truncate(MOST_MOVE_LINES);
    found
}

/// The last lines of a tapped link, which some clients run onto the one before, even without spaces.
fn without_link_end(line: &str) -> Option<(&str, Option<u32>)> {
    let (before, rest) = line.split_once("Game:")?;
    id_in(rest)?;
    let after_id = rest
        .trim_start_matches(|c: char| !c.is_ascii_alphanumeric())
        .get(ID_LENGTH..)?;
    let turn = after_id
        .split_once("Turn:")
        .and_then(|(_, value)| counter(value));
    (turn.is_some() || !after_id.contains(char::is_alphanumeric)).then_some((before, turn))
}

fn counter(value: &str) -> Option<u32> {
    value
        .rsplit(':')
        .next()?
        .trim_matches([' ', '*', '"', ','])
        .parse()
        .ok()
}

fn code_in(value: &str) -> String {
    let mut words = value.split(|c: char| !c.is_ascii_alphanumeric());
    words
        .find(|word| !word.is_empty())
        .unwrap_or_default()
        .to_ascii_lowercase()
}

/// A code to join by, without its label. Codes have a digit in second place, and no characters that look alike.
fn bare_code_in(line: &str) -> Option<String> {
    let words = line.split_whitespace();
    let words = words.map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
    let words = words.filter(|word| word.len() == CODE_LENGTH);
    words.map(str::to_ascii_lowercase).find(|word| {
        word.chars().nth(1).is_some_and(|c| c.is_ascii_digit())
            && word.contains(char::is_alphabetic)
            && (word.chars()).all(|c| c.is_ascii_alphanumeric() && !"01ilo".contains(c))
    })
}

fn id_in(value: &str) -> Option<String> {
    let code = code_in(value);
    let id = code
        .strip_suffix("turn")
        .filter(|id| id.len() == ID_LENGTH)
        .unwrap_or(&code);
    Some(id.to_owned())
        .filter(|id| id.len() == ID_LENGTH && id.contains(|c: char| c.is_ascii_digit()))
}

/// What the `Game:` and `Join:` lines anywhere in a mail name, quoted or not, in their order; and then the bare codes.
pub(crate) fn ids_named(mail: &Incoming) -> Vec<String> {
    let subject = mail.subject_line();
    let in_line = |line: &str| {
        let line = line
            .contains(':')
            .then(|| line.to_ascii_lowercase().replace("**", ""))?;
        let code = line.split_once("join:").map(|(_, value)| code_in(value));
        code.or_else(|| id_in(line.split_once("game:")?.1))
    };
    let lines = mail.lines.iter().map(|line| line.text.as_str());
    let unquoted = mail.lines.iter().filter(|line| !line.quoted);
    lines
        .chain([subject.as_str()])
        .filter_map(in_line)
        .chain(unquoted.filter_map(|line| bare_code_in(&line.text)))
        .take(MOST_GAME_IDS)
        .collect()
}

pub(super) fn subject_move(subject: &str) -> Option<&str> {
    let at = subject.to_ascii_lowercase().rfind("move:")?;
    let (before, value) = (subject.get(..at)?, subject.get(at + "move:".len()..)?);
    let words = words_in_any_language(before, Language::ENGLISH).words;
    let is_theirs = ends(&words, Tag::Your | Tag::Last);
    (!is_theirs).then(|| value.trim())
}
