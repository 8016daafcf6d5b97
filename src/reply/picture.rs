//! A picture as a PNG file, since the big mail clients show no SVG.

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform,
};

use crate::games::{Dot, Highlight, Picture};

/// Twice the width at which it is shown, for sharp screens.
const SIDE: f32 = 656.0;
const LARGEST_DOT: f32 = 30.0;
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

pub(super) fn png(picture: &Picture) -> Option<Vec<u8>> {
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
    for dot in &picture.dots {
        disc(&mut canvas, dot, radius)?;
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

fn disc(canvas: &mut Pixmap, dot: &Dot, radius: f32) -> Option<()> {
    let [x, y] = dot.at.map(|it| SIDE * it as f32);
    let (ground, ink, radius) = if dot.is_spent {
        (0xc9_cfd8, 0x39_424e, 0.75 * radius)
    } else {
        (0x1b_5fc1, 0xff_ffff, radius)
    };
    let circle = PathBuilder::from_circle(x, y, radius)?;
    canvas.fill_path(
        &circle,
        &paint(ground),
        FillRule::Winding,
        Transform::identity(),
        None,
    );
    let (digits, unit) = (dot.number.to_string(), radius / 8.0);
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
