//! Finds `Game record:` and `Dot status:`. The regions follow from the record, and curves in ASCII are not read.
#![deny(clippy::indexing_slicing, clippy::string_slice)]

use super::filter::Filter;
use super::messages::Says;
use super::variant::{MOST_DOTS, id, open};
use crate::engine::Rules;
use crate::games::drawing::{Clues, Content, Drawing, Drawn, LeadingDrawing, scan};
use crate::games::setup::Setup;
use crate::games::state::Notation;
use crate::text::Message;

/// No game has more moves.
const MOST_MOVES: usize = 3 * MOST_DOTS;

struct DrawnSheet {
    picture: String,
    /// With its moves, if a record gives them.
    setup: Setup,
}

impl Drawn for DrawnSheet {
    fn picture(&self) -> String {
        self.picture.clone()
    }

    fn setups(&self, clues: Clues) -> Result<Vec<Setup>, Message> {
        // The status shows no more of a first move than its ends.
        let mut setup = self.setup.clone();
        let first_move = clues
            .last_move
            .filter(|_| setup.start.is_some() && lines_in(&self.picture) == 4);
        if let Some(notation) = first_move {
            (setup.start, setup.moves) = (None, vec![notation.into()]);
        }
        Ok(vec![setup])
    }
}

fn lines_in(picture: &str) -> usize {
    picture
        .chars()
        .filter_map(|digit| digit.to_digit(10))
        .sum::<u32>() as usize
}

/// A record comes last, as it has the final word.
pub(super) fn find(lines: &[&str]) -> Vec<Drawing> {
    let mut drawings = scan(lines, |lines| status(lines).or_else(|| sketch(lines)));
    drawings.extend(scan(lines, record));
    drawings
}

/// What follows a label, with the lines that a client may have wrapped it into, and how many lines that is.
fn labelled(lines: &[&str], label: &str) -> Option<(usize, String)> {
    let (first, rest) = lines.split_first()?;
    let (own, value) = first.split_once(':')?;
    own.trim_matches(['*', ' '])
        .eq_ignore_ascii_case(label)
        .then_some(())?;
    let goes_on = |line: &&&str| {
        line.contains(|c: char| c.is_ascii_digit())
            && !line.contains(':')
            && line.contains([',', '→', '(', ']'])
    };
    let more = rest
        .iter()
        .take(MOST_MOVES)
        .take_while(goes_on)
        .filter(|line| line.chars().filter(|c| c.is_alphabetic()).count() < 16);
    let parts: Vec<&str> = [value.trim_start_matches('*')]
        .into_iter()
        .chain(more.copied())
        .collect();
    Some((parts.len(), parts.join(" ")))
}

fn status(lines: &[&str]) -> LeadingDrawing {
    let (length, value) = labelled(lines, "dot status")?;
    let counts = value.split('(').skip(1).map(|rest| {
        rest.chars()
            .next()
            .filter(|digit| ('0'..='3').contains(digit))
    });
    let picture: String = counts.take(MOST_DOTS + MOST_MOVES).collect::<Option<_>>()?;
    // Each move adds a dot, and four ends of lines.
    let dots = picture.len().checked_sub(lines_in(&picture) / 4)?;
    let content = match id(dots) {
        Ok(variant) => {
            let start = (lines_in(&picture) > 0).then(|| picture.clone());
            Content::position(DrawnSheet {
                setup: Setup::new(&variant, start),
                picture,
            })
        }
        Err(why) => Content::Unreadable(why),
    };
    Some((length, content))
}

fn record(lines: &[&str]) -> LeadingDrawing {
    let (length, value) = labelled(lines, "game record")?;
    // A comma parts two moves only where a move follows it.
    let mut texts: Vec<String> = Vec::new();
    for part in value.split(',').take(MOST_MOVES * MOST_MOVES) {
        match texts.last_mut() {
            Some(last) if !part.contains(['-', '(']) => *last = format!("{last},{part}"),
            _ => texts.push(part.into()),
        }
    }
    let moves = texts
        .iter()
        .map(|text| Filter::parse(text.trim_end_matches(['.', ' '])))
        .collect::<Option<Vec<Filter>>>()?;
    let dots = usize::from(moves.first()?.new_dot?.checked_sub(1)?);
    let replay = || {
        let setup = Setup {
            moves: moves.iter().map(Filter::token).collect(),
            ..Setup::new(&id(dots)?, None)
        };
        let mut sheet = open(&setup).transpose()?.ok_or(Says::SproutsNeedsRecord)?;
        for token in &setup.moves {
            sheet.play(sheet.read(token)?);
        }
        Ok(DrawnSheet {
            picture: sheet.picture(),
            setup,
        })
    };
    Some((
        length,
        replay().map_or_else(Content::Unreadable, Content::position),
    ))
}

/// The list of regions, or a line of a drawing with `•` for its dots.
fn sketch(lines: &[&str]) -> LeadingDrawing {
    let (first, rest) = lines.split_first()?;
    let is_region = |line: &&&str| {
        let walks = line
            .split_once(": ")
            .filter(|(letter, _)| letter.len() == 1);
        walks.is_some_and(|(_, walks)| {
            walks
                .chars()
                .all(|c| c.is_ascii_digit() || " ;".contains(c))
        })
    };
    if first.trim().eq_ignore_ascii_case("regions:") {
        return Some((
            1 + rest.iter().take_while(is_region).count(),
            Content::NoPosition,
        ));
    }
    let has_dot = first
        .split('•')
        .zip(first.split('•').skip(1))
        .any(|(before, after)| {
            before.ends_with(|c: char| c.is_ascii_digit())
                || after.starts_with(|c: char| c.is_ascii_digit())
        });
    (has_dot && !first.contains(char::is_alphabetic)).then_some((1, Content::NoPosition))
}
