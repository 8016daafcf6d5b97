//! A row or a column in words: "top", "column B", "second from the right". Two of them make a cell.

use crate::games::mention::{Clarity, Mention};
use crate::text::{Pointer, Tag, Tags, Word, begins, skip};

/// The most small words between the two halves of a place, as in "top row, over on the left".
const LONGEST_GAP: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Axis {
    Across,
    Down,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Offset {
    FromStart(usize),
    FromEnd(usize),
    Middle,
}

/// One half of a place: "top", "column 2", "the middle".
#[derive(Clone, Copy)]
pub(super) struct Half {
    /// `None` where the other half must tell.
    pub axis: Option<Axis>,
    pub offset: Offset,
    /// Whether it is said of a whole row or column.
    pub is_line: bool,
}

pub(super) fn directions() -> Tags {
    Tag::Top | Tag::Bottom | Tag::Left | Tag::Right
}

/// The step across and down that the directions among `tags` make together.
pub(crate) fn step_towards(tags: Tags) -> (isize, isize) {
    let sign = |minus, plus| isize::from(tags.contains(plus)) - isize::from(tags.contains(minus));
    (sign(Tag::Left, Tag::Right), sign(Tag::Top, Tag::Bottom))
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
    pub fn on(self, side: usize) -> Option<usize> {
        match self {
            Offset::FromStart(index) => Some(index).filter(|&index| index < 26),
            Offset::FromEnd(index) => side.checked_sub(index + 1),
            Offset::Middle => (side % 2 == 1).then_some(side / 2),
        }
    }
}

pub(super) fn direction(word: &Word, axis: Axis) -> Option<Offset> {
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
            .means(Pointer::LastButOne)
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
pub(super) fn half(words: &[Word]) -> Option<(usize, Half)> {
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
    // "the c column".
    if let Some(index) = first.letter().filter(|_| first.tags.is_empty())
        && begins(rest, Tag::Column)
    {
        let (axis, offset) = (Some(Axis::Across), Offset::FromStart(index));
        return Some((
            2,
            Half {
                axis,
                offset,
                is_line: true,
            },
        ));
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
        |word: &&Word| word.is(Tag::Row | Tag::Column | Tag::Cell) || word.means(Pointer::One);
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
pub(super) fn gap(words: &[Word]) -> usize {
    let nouns = Tag::Cell | Tag::Corner | Tag::Edge;
    let small = Tag::Article | Tag::Preposition | Tag::Of | Tag::To | Tag::And | Tag::All;
    let mut count = 0;
    while let Some(rest @ [word, ..]) = words.get(count..)
        && count <= LONGEST_GAP
        && half(rest).is_none()
        && (word.is(nouns | small)
            || (word.is(Tag::Filler) && count > 0 && !word.is_punctuation())
            || word.is_mark(",-/")
            || word.means(Pointer::One))
    {
        count += 1;
    }
    count
}

/// `length`, with the "corner" or "square" that follows.
pub(super) fn with_nouns(words: &[Word], length: usize) -> usize {
    let rest = words.get(length..).unwrap_or_default();
    let is_noun =
        |word: &&Word| word.is(Tag::Cell | Tag::Corner | Tag::Edge) || word.means(Pointer::One);
    length + rest.iter().take_while(is_noun).count()
}
