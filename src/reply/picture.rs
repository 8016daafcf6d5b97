//! Pictures as PNG files, since the big mail clients show no SVG.

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use crate::games::{Dot, Highlight, Picture};
use crate::mail::picture_id;

/// Twice the width at which it is shown, for sharp screens.
const SIDE: f32 = 656.0;
const LARGEST_DOT: f32 = 30.0;
const GRAPH_HEIGHT: f32 = 240.0;
const MARK: f32 = 19.0;
/// Each digit as strokes on a grid of 4 by 8, in which a repeated point is a sharp corner. No font is needed for ten.
const DIGITS: [&[[u8; 2]]; 10] = [
    &[[2, 0], [4, 0], [4, 8], [0, 8], [0, 0], [2, 0]],
    &[[0, 2], [2, 0], [2, 0], [2, 8]],
    &[[0, 2], [0, 0], [4, 0], [4, 4], [0, 8], [0, 8], [4, 8]],
    &[
        [0, 1],
        [1, 0],
        [4, 0],
        [4, 4],
        [1, 4],
        [1, 4],
        [4, 4],
        [4, 8],
        [1, 8],
        [0, 7],
    ],
    &[[3, 8], [3, 0], [3, 0], [0, 6], [0, 6], [4, 6]],
    &[
        [4, 0],
        [0, 0],
        [0, 0],
        [0, 3],
        [0, 3],
        [4, 3],
        [4, 8],
        [1, 8],
        [0, 7],
    ],
    &[[3, 0], [0, 0], [0, 8], [4, 8], [4, 3], [1, 3], [0, 5]],
    &[[0, 0], [4, 0], [4, 0], [1, 8]],
    &[
        [2, 0],
        [4, 0],
        [4, 3],
        [0, 5],
        [0, 8],
        [4, 8],
        [4, 5],
        [0, 3],
        [0, 0],
        [2, 0],
    ],
    &[[1, 8], [4, 8], [4, 0], [0, 0], [0, 5], [3, 5], [4, 3]],
];

/// The files that one mail shows.
pub(super) struct Pictures<'a> {
    pub message_id: &'a str,
    pub files: Vec<Vec<u8>>,
}

/// One of them, as the HTML refers to it.
pub(super) struct Image {
    pub id: String,
    /// What it shows, in words.
    pub text: String,
}

impl Pictures<'_> {
    pub fn add(&mut self, file: Option<Vec<u8>>, text: String) -> Option<Image> {
        let id = picture_id(self.message_id, self.files.len());
        self.files.push(file?);
        Some(Image { id, text })
    }
}

/// Chances from 0 to 100, left to right. Each mark is a place among them, a number and a colour.
pub(super) fn graph(
    chances: &[i32],
    marks: impl Iterator<Item = (usize, usize, u32)>,
) -> Option<Vec<u8>> {
    let mut canvas = Pixmap::new(SIDE as u32, GRAPH_HEIGHT as u32)?;
    // Only translucent grounds suit a light page and a dark one.
    canvas.fill(Color::from_rgba8(0x7b, 0x85, 0x94, 0x28));
    let (margin, middle) = (MARK + 3.0, GRAPH_HEIGHT / 2.0);
    let at = |index: usize| {
        let along = index as f32 / (chances.len() - 1).max(1) as f32;
        let above = (chances[index] - 50) as f32 / 50.0;
        [
            margin + along * (SIDE - 2.0 * margin),
            middle - above * (middle - margin),
        ]
    };
    let (points, mut area): (Vec<[f32; 2]>, _) =
        ((0..chances.len()).map(at).collect(), PathBuilder::new());
    area.move_to(margin, middle);
    points.iter().for_each(|&[x, y]| area.line_to(x, y));
    area.line_to(SIDE - margin, middle);
    let mut shade = Paint::default();
    shade.set_color_rgba8(0x3d, 0x82, 0xe6, 0x60);
    canvas.fill_path(
        &area.finish()?,
        &shade,
        FillRule::Winding,
        Transform::identity(),
        None,
    );
    let level = Rect::from_xywh(0.0, middle - 1.0, SIDE, 2.0)?;
    canvas.fill_rect(level, &paint(0x7b_8594), Transform::identity(), None);
    let corners: Vec<[f32; 2]> = points.iter().flat_map(|&point| [point; 2]).collect();
    curve(&mut canvas, &corners, 4.0, 0x3d_82e6)?;
    for (index, number, colour) in marks {
        disc(&mut canvas, at(index), MARK, number, [colour, 0xff_ffff])?;
    }
    canvas.encode_png().ok()
}

pub(super) fn position(picture: &Picture) -> Option<Vec<u8>> {
    let mut canvas = Pixmap::new(SIDE as u32, SIDE as u32)?;
    canvas.fill(Color::from_rgba8(0xf6, 0xf8, 0xfb, 0xff));
    let radius = (0.36 * SIDE * picture.spacing as f32).min(LARGEST_DOT);
    for (points, highlight) in &picture.lines {
        let colour = if *highlight == Highlight::LastMove {
            0xe0_9b00
        } else {
            0x5d_6878
        };
        let points: Vec<[f32; 2]> = points
            .iter()
            .map(|point| point.map(|it| SIDE * it as f32))
            .collect();
        curve(&mut canvas, &points, radius / 4.0, colour)?;
    }
    for &Dot {
        at,
        number,
        is_spent,
    } in &picture.dots
    {
        let (colours, size) = if is_spent {
            ([0xc9_cfd8, 0x39_424e], 0.75)
        } else {
            ([0x1b_5fc1, 0xff_ffff], 1.0)
        };
        disc(
            &mut canvas,
            at.map(|it| SIDE * it as f32),
            size * radius,
            number,
            colours,
        )?;
    }
    canvas.encode_png().ok()
}

fn paint(colour: u32) -> Paint<'static> {
    let ([_, red, green, blue], mut paint) = (colour.to_be_bytes(), Paint::default());
    paint.set_color_rgba8(red, green, blue, 0xff);
    paint
}

/// From the first point to the last, rounding the corner at each of the others.
fn curve(canvas: &mut Pixmap, points: &[[f32; 2]], width: f32, colour: u32) -> Option<()> {
    let (mut path, (&[x, y], rest)) = (PathBuilder::new(), points.split_first()?);
    path.move_to(x, y);
    for &[[x, y], [next_x, next_y]] in rest.array_windows() {
        path.quad_to(x, y, x.midpoint(next_x), y.midpoint(next_y));
    }
    path.line_to(rest.last()?[0], rest.last()?[1]);
    let stroke = Stroke {
        width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    };
    canvas.stroke_path(
        &path.finish()?,
        &paint(colour),
        &stroke,
        Transform::identity(),
        None,
    );
    Some(())
}

fn disc(
    canvas: &mut Pixmap,
    [x, y]: [f32; 2],
    radius: f32,
    number: usize,
    [ground, ink]: [u32; 2],
) -> Option<()> {
    let circle = PathBuilder::from_circle(x, y, radius)?;
    canvas.fill_path(
        &circle,
        &paint(ground),
        FillRule::Winding,
        Transform::identity(),
        None,
    );
    let (digits, unit) = (number.to_string(), radius / 8.0);
    for (place, digit) in digits.bytes().enumerate() {
        let left = x + unit * (6.0 * place as f32 + 1.0 - 3.0 * digits.len() as f32);
        let placed = |&[across, down]: &[u8; 2]| {
            [
                left + unit * f32::from(across),
                y + unit * (f32::from(down) - 4.0),
            ]
        };
        let points: Vec<[f32; 2]> = DIGITS[usize::from(digit - b'0')]
            .iter()
            .map(placed)
            .collect();
        curve(canvas, &points, 1.3 * unit, ink)?;
    }
    Some(())
}
