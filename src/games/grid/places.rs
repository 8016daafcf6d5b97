//! A cell in words: "h8", "bottom left", "second row, third square", "the last free corner".

use super::{Grid, coordinate, parse_coordinate};
use crate::engine::{Move, Side};
use crate::games::state::{Clarity, Mention};
use crate::text::{Tag, Tags, Word, skip};

/// The most small words between the two halves of a place, as in "top row, over on the left".
const LONGEST_GAP: usize = 4;

/// A board, as far as words for places need it.
pub(crate) struct Places<'a> {
    pub grid: Grid,
    pub owners: &'a [Option<Side>],
    /// The moves so far, each the number of its cell.
    pub played: &'a [(Side, Move)],
    pub mover: Side,
    /// The keys of the sides in the lexicons.
    pub sides: [&'static str; 2],
    /// Whether a bare number names a cell.
    pub numbered: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Axis {
    Across,
    Down,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Offset {
    FromStart(usize),
    FromEnd(usize),
    Middle,
}

/// One half of a place: "top", "column 2", "the middle".
#[derive(Clone, Copy)]
struct Half {
    /// `None` where the other half must tell.
    axis: Option<Axis>,
    offset: Offset,
    /// Whether it is said of a whole row or column.
    is_line: bool,
}

pub(super) fn directions() -> Tags {
    Tag::Top | Tag::Bottom | Tag::Left | Tag::Right
}

impl Places<'_> {
    /// The cell that `words` begin with, as a coordinate.
    pub fn mention(&self, words: &[Word]) -> Option<Mention> {
        let (first, rest) = words.split_first()?;
        // "Right" and "down" are often no directions: "Right, top left", "right under my X".
        let joints = Tag::Middle | Tag::Row | Tag::Column | Tag::Edge | Tag::Cell | Tag::Corner;
        let goes_on = |next: &Word| {
            next.is(joints | Tag::From | Tag::And)
                || next.number.is_some()
                || (next.is(directions()) != next.is(Tag::Of) && !next.is(Tag::Beside))
        };
        if first.is(Tag::Filler) && first.is(directions()) && !rest.first().is_some_and(goes_on) {
            return None;
        }
        (self.relative(words))
            .or_else(|| self.absolute(words))
            .or_else(|| self.by_elimination(words))
    }

    pub(super) fn absolute(&self, words: &[Word]) -> Option<Mention> {
        self.in_words(words).or_else(|| self.in_notation(words))
    }

    fn in_notation(&self, words: &[Word]) -> Option<Mention> {
        let first = words.first()?;
        // "X9".
        let own = self.sides.get(self.mover.index()).filter(|_| self.numbered);
        if let Some(number) = own.and_then(|own| {
            first
                .text
                .to_uppercase()
                .strip_prefix(own)?
                .parse::<u8>()
                .ok()
        }) {
            return Some(Mention::new(1, number.to_string(), Clarity::Common));
        }
        if parse_coordinate(&first.text).is_some() {
            return Some(Mention::new(
                1,
                first.text.to_ascii_lowercase(),
                Clarity::Distinct,
            ));
        }
        // Dictation gives "H eight". "A 7" and "X 7" are something else.
        if let [letter, row, ..] = words
            && let (Some(x), Some(row @ 1..)) = (letter.spoken_letter(), row.number)
            && self.grid.cell(x, row - 1).is_some()
            && self.is_a_column(letter)
        {
            return Some(Mention::new(2, coordinate(x, row - 1), Clarity::Common));
        }
        Some(Mention::new(1, first.number?.to_string(), Clarity::Common))
    }

    /// On a numbered board, the number after a letter that is also a word is a move by itself.
    fn is_a_column(&self, letter: &Word) -> bool {
        let is_a_side = letter.terms("sides").any(|side| self.sides.contains(&side));
        let is_a_word = letter.is(Tag::Article | Tag::Preposition | Tag::To)
            && letter.text.starts_with(char::is_lowercase);
        let is_plain = letter.tags.is_empty() && letter.letter().is_some();
        !is_a_side && (is_plain || (!self.numbered && !is_a_word))
    }

    fn in_words(&self, words: &[Word]) -> Option<Mention> {
        let first = words.first()?;
        // One word may be both halves: "northwest".
        if let [Some(across), Some(down)] =
            [Axis::Across, Axis::Down].map(|axis| direction(first, axis))
        {
            return self.at(words, 1, across, down);
        }
        let (length, one) = half(words)?;
        let rest = words.get(length..)?;
        let gap = gap(rest);
        let other = half(rest.get(gap..)?)
            .filter(|(_, other)| one.axis.is_none() || one.axis != other.axis);
        let second = other.filter(|&(count, _)| {
            // "The centre, right where you wanted it" ends at the comma.
            let follows_comma = rest.iter().take(gap).any(|word| word.is_mark(","));
            let is_filler = rest.get(gap).is_some_and(|word| word.is(Tag::Filler)) && count == 1;
            let ends = Tag::End
                | Tag::Pause
                | Tag::Courtesy
                | Tag::Please
                | Tag::Cell
                | Tag::Edge
                | Tag::Corner;
            let goes_on = rest.get(gap + count).is_some_and(|next| !next.is(ends));
            !(is_filler && goes_on && (follows_comma || one.offset == Offset::Middle && gap > 0))
        });
        match second {
            Some((count, other))
                if one.axis.or(other.axis).is_some() || one.offset == other.offset =>
            {
                let swapped = one.axis == Some(Axis::Down) || other.axis == Some(Axis::Across);
                let (across, down) = if swapped { (other, one) } else { (one, other) };
                let mention = self.at(words, length + gap + count, across.offset, down.offset)?;
                // On a large board, "row one to the right" more likely takes a step than names the edge.
                let is_mixed = !self.numbered && one.is_line != other.is_line && gap > 1;
                Some(if is_mixed {
                    Mention {
                        clarity: Clarity::Doubtful,
                        ..mention
                    }
                } else {
                    mention
                })
            }
            _ => self.by_one_half(words, length, one),
        }
    }

    fn at(&self, words: &[Word], length: usize, across: Offset, down: Offset) -> Option<Mention> {
        let length = with_nouns(words, length);
        let (Some(x), Some(y)) = (across.on(self.grid.width), down.on(self.grid.height)) else {
            return Some(Mention::vague(length));
        };
        Some(Mention::new(length, coordinate(x, y), Clarity::Distinct))
    }

    /// "The centre", "the left edge", or a line with one cell free.
    fn by_one_half(&self, words: &[Word], length: usize, half: Half) -> Option<Mention> {
        let noun = words.get(length).map_or(Tags::new(), |word| word.tags);
        let Some(axis) = half.axis else {
            // "The first square".
            if let Some(number) = words
                .first()?
                .ordinal
                .filter(|_| self.numbered && noun.contains(Tag::Cell))
            {
                return Some(Mention::new(
                    length + 1,
                    number.to_string(),
                    Clarity::Common,
                ));
            }
            let mention = self.at(words, length, half.offset, half.offset);
            let clarity = if noun.contains(Tag::Cell) {
                Clarity::Distinct
            } else {
                Clarity::Common
            };
            return mention
                .filter(|_| half.offset == Offset::Middle)
                .map(|it| Mention { clarity, ..it });
        };
        let (width, height) = (self.grid.width, self.grid.height);
        let on_line = |cell: usize| match axis {
            Axis::Across => half.offset.on(width) == Some(cell % width),
            Axis::Down => half.offset.on(height) == Some(cell / width),
        };
        let is_edge = noun.contains(Tag::Edge) || words.first()?.is(Tag::Edge);
        if is_edge && self.numbered {
            let mention = match axis {
                Axis::Across => self.at(words, length, half.offset, Offset::Middle),
                Axis::Down => self.at(words, length, Offset::Middle, half.offset),
            };
            return mention.map(|it| Mention {
                clarity: Clarity::Common,
                ..it
            });
        }
        let length = with_nouns(words, length);
        if noun.contains(Tag::Corner) {
            return Some(self.only_free(length, |cell| on_line(cell) && self.is_corner(cell)));
        }
        (half.is_line || noun.contains(Tag::Cell)).then(|| self.only_free(length, on_line))
    }

    /// "The last corner", "the only free square".
    fn by_elimination(&self, words: &[Word]) -> Option<Mention> {
        let rest = skip(words, Tag::Last | Tag::Free);
        let (noun, after) = rest.split_first()?;
        let length = words.len() - skip(after, Tag::Free).len();
        if noun.is_surely(Tag::Corner) && length > 1 {
            return Some(self.only_free(length, |cell| self.is_corner(cell)));
        }
        if !noun.is(Tag::Cell) || length == 1 {
            return None;
        }
        // "... in the bottom row".
        let line = skip(
            words.get(length..)?,
            Tag::Preposition | Tag::Of | Tag::Article,
        );
        Some(
            match self
                .in_words(line)
                .filter(|it| it.clarity == Clarity::Faint)
            {
                Some(it) => Mention {
                    length: words.len() - line.len() + it.length,
                    clarity: Clarity::Common,
                    ..it
                },
                None => self.only_free(length, |_| true),
            },
        )
    }

    pub(super) fn is_corner(&self, cell: usize) -> bool {
        let Grid { width, height } = self.grid;
        [0, width - 1].contains(&(cell % width)) && [0, height - 1].contains(&(cell / width))
    }

    pub(super) fn only_free(&self, length: usize, fits: impl Fn(usize) -> bool) -> Mention {
        let cells = self.owners.iter().enumerate();
        let mut free = cells.filter(|&(cell, owner)| owner.is_none() && fits(cell));
        match (free.next(), free.next()) {
            (Some((cell, _)), None) => {
                Mention::new(length, self.grid.coordinate(cell), Clarity::Faint)
            }
            _ => Mention::vague(length),
        }
    }
}

/// The number of the column that `words` begin with, in a game that is played by columns.
pub(crate) fn column_at(words: &[Word], width: usize) -> Option<Mention> {
    let first = words.first()?;
    let is_end = |word: &Word| word.is(Tag::End | Tag::Please | Tag::Courtesy);
    // "In the fifth."
    if let [the, place, rest @ ..] = words
        && let Some(number) = place.ordinal
        && the.is(Tag::Article)
        && rest.first().is_none_or(is_end)
    {
        return Some(Mention::new(2, number.to_string(), Clarity::Faint));
    }
    let (length, half) = half(words)?;
    let with_nouns = with_nouns(words, length);
    let is_whole = half.is_line || length > 1 || with_nouns > length;
    let ends = words.get(length).is_none_or(is_end);
    let clarity = match half.offset {
        // Some call a column a row.
        Offset::FromStart(1..) if half.axis == Some(Axis::Down) => Clarity::Doubtful,
        _ if half.axis == Some(Axis::Down) => return None,
        _ if half.is_line || (length > 1 && half.axis.is_some()) => Clarity::Distinct,
        Offset::Middle => Clarity::Common,
        // "Right" and "first" alone are seldom a column.
        _ if first.is(Tag::Filler) && !is_whole => ends.then_some(Clarity::Faint)?,
        _ if half.axis.is_none() => is_whole.then_some(Clarity::Faint)?,
        _ => Clarity::Common,
    };
    let number = half.offset.on(width)? + 1;
    Some(Mention::new(with_nouns, number.to_string(), clarity))
}

impl Offset {
    /// The index on a side of this length. A side of even length has no middle.
    fn on(self, side: usize) -> Option<usize> {
        match self {
            Offset::FromStart(index) => Some(index).filter(|&index| index < 26),
            Offset::FromEnd(index) => side.checked_sub(index + 1),
            Offset::Middle => (side % 2 == 1).then_some(side / 2),
        }
    }
}

fn direction(word: &Word, axis: Axis) -> Option<Offset> {
    let (start, end) = match axis {
        Axis::Across => (Tag::Left, Tag::Right),
        Axis::Down => (Tag::Top, Tag::Bottom),
    };
    let at_start = word.is(start).then_some(Offset::FromStart(0));
    at_start.or(word.is(end).then_some(Offset::FromEnd(0)))
}

/// The axis along which a row or a column is counted.
fn line(word: &Word) -> Option<Axis> {
    let row = word.is(Tag::Row).then_some(Axis::Down);
    row.or(word.is(Tag::Column).then_some(Axis::Across))
}

/// "top", "middle", "second", "last".
fn adjective(word: &Word) -> Option<Half> {
    let directed = |axis: Axis| Some((Some(axis), direction(word, axis)?));
    let counted = word
        .ordinal
        .and_then(|place| place.checked_sub(1))
        .map(Offset::FromStart);
    let undirected = (word.is(Tag::Middle).then_some(Offset::Middle))
        .or(word.is(Tag::Last).then_some(Offset::FromEnd(0)))
        .or(word
            .means("spelling", "last-but-one")
            .then_some(Offset::FromEnd(1)))
        .or(counted);
    let (axis, offset) = (directed(Axis::Down).or(directed(Axis::Across)))
        .or(undirected.map(|offset| (None, offset)))?;
    Some(Half {
        axis,
        offset,
        is_line: false,
    })
}

/// The half that `words` begin with, and how many words it has.
fn half(words: &[Word]) -> Option<(usize, Half)> {
    let (first, rest) = words.split_first()?;
    let of_line = |half: Half, axis: Axis| {
        let fits = half.axis.is_none_or(|own| own == axis);
        fits.then_some(Half {
            axis: Some(axis),
            is_line: true,
            ..half
        })
    };
    // "row 2", "column B", "ligne du haut".
    if let Some(axis) = line(first) {
        let named = skip(rest, Tag::Cell);
        let letter = named.first()?.letter().filter(|_| axis == Axis::Across);
        let number = named
            .first()?
            .number
            .and_then(|number| number.checked_sub(1));
        let attribute = skip(rest, Tag::Of | Tag::Article);
        let by_word = attribute
            .first()
            .and_then(adjective)
            .filter(|_| number.is_none());
        let by_index = number.or(letter).map(|index| Half {
            axis: None,
            offset: Offset::FromStart(index),
            is_line: true,
        });
        let (half, after) = by_word.zip(Some(attribute)).or(by_index.zip(Some(named)))?;
        return Some((words.len() - after.len() + 1, of_line(half, axis)?));
    }
    // "lado esquerdo".
    if first.is(Tag::Edge) {
        let attribute = skip(rest, Tag::Of | Tag::Article);
        let half = adjective(attribute.first()?).filter(|half| half.axis.is_some())?;
        return Some((words.len() - attribute.len() + 1, half));
    }
    let half = adjective(first)?;
    // "second from the left", "third row from the bottom".
    let is_noun =
        |word: &&Word| word.is(Tag::Row | Tag::Column | Tag::Cell) || word.means("spelling", "one");
    let from = rest.get(rest.iter().take_while(is_noun).count()..)?;
    let edge = skip(from, Tag::From | Tag::Article);
    if let (Some(place), true) = (
        first.ordinal,
        from.first().is_some_and(|word| word.is(Tag::From)),
    ) && let Some(edge_half @ Half { axis: Some(_), .. }) = edge.first().and_then(adjective)
    {
        let offset = match edge_half.offset {
            Offset::FromEnd(_) => Offset::FromEnd(place.checked_sub(1)?),
            _ => half.offset,
        };
        return Some((
            words.len() - edge.len() + 1,
            Half {
                offset,
                ..edge_half
            },
        ));
    }
    match rest
        .first()
        .and_then(line)
        .and_then(|axis| of_line(half, axis))
    {
        Some(whole_line) => Some((2, whole_line)),
        None => Some((1, half)),
    }
}

/// How many of `words` only join two halves.
fn gap(words: &[Word]) -> usize {
    let nouns = Tag::Cell | Tag::Corner | Tag::Edge;
    let small = Tag::Article | Tag::Preposition | Tag::Of | Tag::To | Tag::And | Tag::All;
    let mut count = 0;
    while let Some(rest @ [word, ..]) = words.get(count..)
        && count <= LONGEST_GAP
        && half(rest).is_none()
        && (word.is(nouns | small) || word.is_mark(",-/") || word.means("spelling", "one"))
    {
        count += 1;
    }
    count
}

/// `length`, with the "corner" or "square" that follows.
fn with_nouns(words: &[Word], length: usize) -> usize {
    let rest = words.get(length..).unwrap_or_default();
    let is_noun = |word: &&Word| {
        word.is(Tag::Cell | Tag::Corner | Tag::Edge) || word.means("spelling", "one")
    };
    length + rest.iter().take_while(is_noun).count()
}
