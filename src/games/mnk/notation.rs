//! How cells are named: numbers, coordinates and words.
#![deny(clippy::indexing_slicing, clippy::string_slice)]

use super::geometry::Size;
use crate::games::rules::Mention;
use crate::games::words::{number, one_of};

const PLACES: [&str; 9] = [
    "top left",
    "top middle",
    "top right",
    "middle left",
    "centre",
    "middle right",
    "bottom left",
    "bottom middle",
    "bottom right",
];

const MIDDLE: &str = "middle|center|centre|mid|central";
/// What may stand between the two halves of a place, as in "top row, on the left".
const BETWEEN: &str =
    "-|row|column|col|side|hand|corner|square|cell|one|edge|of|the|on|in|at|far|very";

pub(super) fn coordinate(size: Size, cell: usize) -> String {
    format!(
        "{}{}",
        column_letter(cell % size.width),
        cell / size.width + 1
    )
}

pub(super) fn column_letter(column: usize) -> char {
    char::from(b'a' + column as u8)
}

pub(super) fn token(size: Size, cell: usize) -> String {
    if size == Size::CLASSIC {
        (cell + 1).to_string()
    } else {
        coordinate(size, cell)
    }
}

pub(super) fn described(size: Size, cell: usize) -> String {
    let place = PLACES.get(cell).filter(|_| size == Size::CLASSIC);
    place.map_or_else(
        || token(size, cell),
        |place| format!("{} ({place})", cell + 1),
    )
}

/// The cell that `notation` names, taken or not.
pub(super) fn cell(size: Size, notation: &str) -> Result<usize, String> {
    let by_number =
        number(notation).filter(|number| size == Size::CLASSIC && (1..=9).contains(number));
    let by_coordinate = parse_coordinate(notation)
        .filter(|&(x, y)| x < size.width && (1..=size.height).contains(&y));
    let cell = by_number
        .map(|number| number - 1)
        .or(by_coordinate.map(|(x, y)| (y - 1) * size.width + x));
    cell.ok_or_else(|| match size {
        Size::CLASSIC => format!("There is no cell {notation}: they are 1 to 9, or a1 to c3."),
        _ => format!(
            "There is no cell {notation}: they are a1 to {}.",
            coordinate(size, size.cells() - 1)
        ),
    })
}

/// The column from 0 and the row from 1.
fn parse_coordinate(word: &str) -> Option<(usize, usize)> {
    let (letter, row) = word.split_at_checked(1)?;
    let letter = letter
        .bytes()
        .next()
        .filter(u8::is_ascii_alphabetic)?
        .to_ascii_lowercase();
    let digits = (1..=2).contains(&row.len()) && row.bytes().all(|byte| byte.is_ascii_digit());
    Some((
        usize::from(letter - b'a'),
        row.parse().ok().filter(|_| digits)?,
    ))
}

pub(super) fn mention(size: Size, tokens: &[&str]) -> Option<Mention> {
    let (&first, _) = tokens.split_first()?;
    let at = |length: usize, (x, y): (usize, usize)| {
        (x < 26).then(|| Mention {
            length,
            notation: format!("{}{}", column_letter(x), y + 1),
        })
    };
    if let Some((length, place)) = row_and_column(tokens).or_else(|| place(size, tokens)) {
        return at(length, place);
    }
    let notation = match parse_coordinate(first) {
        Some(_) => first.to_ascii_lowercase(),
        None => number(first)?.to_string(),
    };
    Some(Mention {
        length: 1,
        notation,
    })
}

/// "row 3, column 1", in either order. The column may be a letter.
fn row_and_column(tokens: &[&str]) -> Option<(usize, (usize, usize))> {
    let (mut x, mut y, mut rest) = (None, None, tokens);
    while x.is_none() || y.is_none() {
        let index = |word: &str| {
            let ordinal = ["first|1st", "second|2nd", "third|3rd"]
                .iter()
                .position(|names| one_of(word, names));
            ordinal.or_else(|| number(word)?.checked_sub(1))
        };
        let column =
            |word: &str| index(word).or_else(|| Some(parse_coordinate(&format!("{word}1"))?.0));
        let is_column = |word: &str| one_of(word, "column|col");
        rest = match rest {
            [glue, more @ ..] if rest.len() < tokens.len() && one_of(glue, ",|and|the|in|of") => {
                more
            }
            [one, two, more @ ..] => {
                match (
                    one_of(one, "row"),
                    one_of(two, "row"),
                    is_column(one),
                    is_column(two),
                ) {
                    (true, ..) if y.is_none() => y = Some(index(two)?),
                    (_, true, ..) if y.is_none() => y = Some(index(one)?),
                    (.., true, _) if x.is_none() => x = Some(column(two)?),
                    (.., true) if x.is_none() => x = Some(index(one)?),
                    _ => return None,
                }
                more
            }
            _ => return None,
        };
    }
    Some((tokens.len() - rest.len(), (x?, y?)))
}

/// "top left", "left middle", "the centre". A lone "left" or "top" is no cell.
fn place(size: Size, tokens: &[&str]) -> Option<(usize, (usize, usize))> {
    let (right, bottom) = (size.width - 1, size.height - 1);
    let half = |word: &str| match word {
        _ if one_of(word, "top|upper") => Some((None, Some(0))),
        _ if one_of(word, "bottom|lower") => Some((None, Some(bottom))),
        _ if one_of(word, "left|lefthand|leftmost") => Some((Some(0), None)),
        _ if one_of(word, "right|righthand|rightmost") => Some((Some(right), None)),
        _ => one_of(word, MIDDLE).then_some((None, None)),
    };
    let (&first, rest) = tokens.split_first()?;
    let (x, y) = half(first)?;
    // A comma joins the halves only after "row": "Right, top left" begins with an interjection.
    let after_row = rest
        .iter()
        .find(|word| !one_of(word, "-|hand"))
        .is_some_and(|word| one_of(word, "row|column"));
    let gap = rest
        .iter()
        .take(5)
        .take_while(|word| one_of(word, BETWEEN) || after_row && **word == ",")
        .count();
    let second = rest.get(gap).and_then(|word| half(word));
    let (length, x, y) = match second {
        Some((x2, y2)) if x.and(x2).is_none() && y.and(y2).is_none() => {
            (gap + 2, x.or(x2), y.or(y2))
        }
        None if (x, y) == (None, None) && !after_row => (1, None, None),
        _ => return None,
    };
    // "Right in the middle" is the centre, or the cell beside it.
    if one_of(first, "right") && y.is_none() && gap > 0 && !after_row && rest.first() != Some(&"-")
    {
        return None;
    }
    // On a larger board, "left of centre" is not at the edge.
    let is_relative =
        second == Some((None, None)) && rest.iter().take(gap).any(|word| one_of(word, "of"));
    if is_relative && size != Size::CLASSIC {
        return None;
    }
    let middle = |last: usize| last.is_multiple_of(2).then_some(last / 2);
    Some((length, (x.or(middle(right))?, y.or(middle(bottom))?)))
}
