//! Finds where a mail places ships, and the tracking boards, which tell nothing new.
#![deny(clippy::indexing_slicing, clippy::string_slice)]

use super::messages::Says;
use super::notation::answered_cell;
use super::sea::SEAS;
use super::terms::{BattleWord, Ship};
use crate::games::drawing::{Content, Drawing, LeadingDrawing, scan};
use crate::games::grid::{letter, parse_coordinate};
use crate::text::{Language, Term, Word, words};

const LONGEST_LINE: usize = 200;
/// The lines of our own that list ships, and that another installation must not take for its player's.
const OWN_LABELS: [&str; 2] = ["Your ships:", "Fleet: battleship"];

pub(super) fn find(lines: &[&str]) -> Vec<Drawing> {
    let mut drawings = scan(lines, |lines| {
        board(lines).or_else(|| arrangement(lines.first()?))
    });
    // The line is left to be read as an answer, in a game that is known.
    drawings.extend(
        lines
            .iter()
            .position(|line| is_answer(line))
            .map(|at| Drawing {
                lines: at..at,
                content: Content::Past(Err(Says::ShotOfUnknownGame.into())),
            }),
    );
    drawings
}

/// `E5: MISS`, also after a label.
fn is_answer(line: &str) -> bool {
    let is_short = line.len() <= LONGEST_LINE && line.contains(|c: char| c.is_ascii_digit());
    let words = if is_short {
        words(line, Language::ENGLISH)
    } else {
        Vec::new()
    };
    (0..words.len()).any(|at| words.get(at..).and_then(answered_cell).is_some())
}

/// From the line of column letters on, however many rows are left out.
fn board(lines: &[&str]) -> LeadingDrawing {
    let (heading, rows) = lines.split_first()?;
    let is_heading = ["ABCDE", "ABCDEFGHIJ"].iter().any(|own| {
        own.chars()
            .eq(heading.chars().filter(|c| !" |".contains(*c)))
    });
    let is_row = |line: &&&str| {
        !line.is_empty()
            && line
                .chars()
                .all(|c| c.is_ascii_digit() || " .…|-XO?S#~".contains(c))
    };
    is_heading.then(|| {
        (
            1 + rows.iter().take_while(is_row).count(),
            Content::NoPosition,
        )
    })
}

/// Ships have their English names in every language, as in our own mails.
fn arrangement(line: &str) -> LeadingDrawing {
    if OWN_LABELS.iter().any(|label| line.starts_with(label)) {
        return Some((1, Content::NoPosition));
    }
    let line = line.trim_start_matches(|c: char| !c.is_alphabetic());
    let first = line.split(|c: char| !c.is_alphabetic()).next()?;
    let mut names = SEAS
        .iter()
        .flat_map(|sea| sea.ships)
        .map(|(name, _)| *name)
        .chain(["Sub"]);
    if line.len() > LONGEST_LINE || !names.any(|name| name.eq_ignore_ascii_case(first)) {
        return None;
    }
    let words = words(line, Language::ENGLISH);
    let ships = words.chunk_by(|_, next| !next.is_in(Ship::TABLE));
    let fields = ships.map(placement).collect::<Option<Vec<String>>>()?;
    Some((1, Content::Secrets(fields.join(" "))))
}

/// `Carrier: A1 horizontal`, `Carrier (5): A1,B1,C1,D1,E1` or `Carrier A1-E1`, as a field of a fleet.
fn placement(words: &[Word]) -> Option<String> {
    let (ship, rest) = words.split_first()?;
    let ship = ship.terms::<Ship>().next()?.name();
    let parts = || rest.iter().flat_map(|word| word.text.split('-'));
    let cells: Vec<(usize, usize)> = parts()
        .filter_map(|part| parse_coordinate(part.trim_end_matches(['h', 'v'])))
        .collect();
    let says = |term: BattleWord, letter: char| {
        let is_suffix = |part: &str| {
            part.strip_suffix(letter)
                .is_some_and(|it| it.is_empty() || parse_coordinate(it).is_some())
        };
        rest.iter().any(|word| word.means(term)) || parts().any(is_suffix)
    };
    let (&(x, y), &(last_x, last_y)) = (cells.iter().min()?, cells.iter().max()?);
    let is_straight = cells.iter().all(|cell| cell.0 == x) || cells.iter().all(|cell| cell.1 == y);
    let shape = match (last_x - x, last_y.saturating_sub(y)) {
        _ if !is_straight => String::new(),
        (0, 0) if says(BattleWord::Across, 'h') => "h".into(),
        (0, 0) if says(BattleWord::Down, 'v') => "v".into(),
        (0, 0) => return None,
        (0, down) => format!("v{}", down + 1),
        (across, _) => format!("h{}", across + 1),
    };
    Some(format!(
        "{ship}:{}{y}{shape}",
        letter(x).to_ascii_uppercase()
    ))
}
