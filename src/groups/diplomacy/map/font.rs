//! Capitals and digits as strokes, which stay sharp at any size.

use super::shapes::Point;

/// On a grid 6 wide and 8 high. Two digits are a point, and a space lifts the pen.
#[rustfmt::skip]
const GLYPHS: [(char, &str); 37] = [
    ('A', "083068 1656"), ('B', "04445566675808004051525344"), ('C', "61502011020617285867"),
    ('D', "000848576662514000"), ('E', "60000868 0454"), ('F', "600008 0454"), ('G', "6150201102061728486664 3464"),
    ('H', "0008 6068 0464"), ('I', "3038 1050 1858"), ('J', "505647381807"), ('K', "0008 6005 2368"), ('L', "000868"),
    ('M', "0800356068"), ('N', "08006860"), ('O', "20110206172848576662514020"), ('P', "08005061635404"),
    ('Q', "20110206172848576662514020 4668"), ('R', "08005061635404 3468"), ('S', "615010010314546567581807"),
    ('T', "0060 3038"), ('U', "0006172848576660"), ('V', "003860"), ('W', "0018335860"), ('X', "0068 6008"),
    ('Y', "003460 3438"), ('Z', "00600868"), ('0', "201117284857514020"), ('1', "123038"), ('2', "01105061630868"),
    ('3', "01105061635424 546567581807"), ('4', "48400666"), ('5', "600003536467581807"), ('6', "5020020718586765541405"),
    ('7', "006028"), ('8', "14030110506163541405071858676554"), ('9', "1848666150100103145463"), ('-', "1454"),
];
const ADVANCE: f32 = 8.4;

pub(super) fn width(text: &str, height: f32) -> f32 {
    (ADVANCE * text.len() as f32 - (ADVANCE - 6.0)) * stretch(height)
}

/// The pixels for one step across the grid.
fn stretch(height: f32) -> f32 {
    height / 9.5
}

/// The strokes of a text that begins at `left`, with its middle at the height of that point.
pub(super) fn strokes(text: &str, [left, middle]: Point, height: f32) -> Vec<Vec<Point>> {
    let mut strokes = Vec::new();
    for (index, letter) in text.chars().enumerate() {
        let glyph = GLYPHS.iter().find(|it| it.0 == letter.to_ascii_uppercase());
        let point = |digits: &[u8]| {
            let [x, y] = [digits[0], digits[1]].map(|digit| f32::from(digit - b'0'));
            // On whole pixels, so that a letter looks the same wherever it stands.
            let start = (left + ADVANCE * index as f32 * stretch(height)).round();
            [
                start + (x * stretch(height)).round(),
                middle.round() + ((y - 4.0) * height / 8.0).round(),
            ]
        };
        for stroke in glyph.iter().flat_map(|it| it.1.split(' ')) {
            strokes.push(stroke.as_bytes().chunks_exact(2).map(point).collect());
        }
    }
    strokes
}
