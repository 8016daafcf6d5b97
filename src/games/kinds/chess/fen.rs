//! Finds a FEN in text: as it is, wrapped by a mail program, or within a link.
#![deny(clippy::indexing_slicing, clippy::string_slice)]

use cozy_chess::Square;
use percent_encoding::percent_decode_str;

use super::history::History;
use super::messages::Says;
use crate::text::Message;

/// The board's longest form, with room for a word or a link before it.
const LONGEST_TAIL: usize = 200;

/// The position of a FEN, which is mended as [`Fields::position`] says.
pub(super) fn read(fen: &str) -> Result<History, Message> {
    let position = Fields::in_line(fen).and_then(|fields| fields.position());
    position.ok_or(Says::ChessImpossible)?
}

/// The fields of a FEN as they were written, the placement first.
pub(super) struct Fields(Vec<String>);

impl Fields {
    /// The FEN that begins in the first of `lines`, and how many lines it takes.
    pub fn find(lines: &[&str]) -> Option<(usize, Fields)> {
        let first = lines.first().filter(|line| line.contains(['/', '%']))?;
        let alone = Fields::in_line(first);
        let Some(next) = lines
            .get(1)
            .map(|next| next.trim())
            .filter(|next| !next.is_empty() && Fields::in_line(next).is_none())
        else {
            return alone.map(|fields| (1, fields));
        };
        // A line is wrapped at a space or, if it is a link, anywhere.
        let next: String = next.chars().take(LONGEST_TAIL).collect();
        let joined = [" ", ""]
            .map(|joint| Fields::in_line(&[*first, &next].join(joint)).map(|fields| (2, fields)));
        let all = joined
            .into_iter()
            .flatten()
            .chain(alone.map(|fields| (1, fields)));
        all.max_by_key(|(_, fields)| fields.0.len())
    }

    fn in_line(line: &str) -> Option<Fields> {
        let line = percent_decode_str(line).decode_utf8_lossy();
        let is_in_field = |c: char| c.is_ascii_alphanumeric() || c == '/' || c == '-';
        let mut words = line
            .split(|c| !is_in_field(c))
            .filter(|word| !word.is_empty());
        let placement = words.find_map(placement)?;
        let forms: [fn(&str) -> bool; 5] = [
            |mover| matches!(mover, "w" | "b" | "W" | "B"),
            |rights| {
                rights.len() <= 4 && rights.chars().all(|c| "-KQkqABCDEFGHabcdefgh".contains(c))
            },
            |passing| passing == "-" || passing.parse::<Square>().is_ok(),
            |clock| clock.parse::<u16>().is_ok(),
            |number| number.parse::<u16>().is_ok(),
        ];
        let rest = words
            .zip(forms)
            .take_while(|(word, fits)| fits(word))
            .map(|(word, _)| word.to_owned());
        Some(Fields([placement].into_iter().chain(rest).collect()))
    }

    /// The squares from a8 on, with a dot for each that is empty.
    pub fn squares(&self) -> String {
        let square = |c: char| {
            c.to_digit(10)
                .map_or(c.to_string(), |run| ".".repeat(run as usize))
        };
        self.0
            .iter()
            .take(1)
            .flat_map(|placement| placement.chars())
            .filter(|&c| c != '/')
            .map(square)
            .collect()
    }

    /// Counters that are missing or out of range are mended. `None` if it does not say who is to move.
    pub fn position(&self) -> Option<Result<History, Message>> {
        let field = |index: usize| self.0.get(index).map(String::as_str);
        let count = |index: usize| {
            field(index)
                .and_then(|count| count.parse::<u16>().ok())
                .unwrap_or(0)
        };
        let (placement, mover, rights) = (
            field(0)?,
            field(1)?.to_ascii_lowercase(),
            field(2).unwrap_or("-"),
        );
        let (clock, number) = (count(4).min(100), count(5).clamp(1, 9_999));
        let with = |passing: &str| {
            History::from_fen(&format!(
                "{placement} {mover} {rights} {passing} {clock} {number}"
            ))
        };
        // Some programs name an en passant square that no pawn has passed.
        Some(with(field(3).unwrap_or("-")).or_else(|_| with("-")))
    }
}

/// The ranks at the end of `word`, which may be the path of a link. One too many is kept, to be refused.
fn placement(word: &str) -> Option<String> {
    let is_rank =
        |rank: &&str| !rank.is_empty() && rank.chars().all(|c| "123456789kqrbnpKQRBNP".contains(c));
    let mut ranks: Vec<&str> = word
        .trim_end_matches('/')
        .rsplit('/')
        .take_while(is_rank)
        .take(9)
        .collect();
    ranks.reverse();
    let has_men = ranks.iter().any(|rank| rank.contains(char::is_alphabetic));
    (ranks.len() >= 8 && has_men).then(|| ranks.join("/"))
}
