//! What stands for a power, a unit, a centre and an order. None of them is told apart by colour alone.

use super::canvas::{Canvas, Colour, circle, rectangle};
use super::font;
use super::shapes::Point;
use crate::groups::diplomacy::rules::{Power, UnitKind};

pub(super) const INK: Colour = 0x1a_1a1a;
pub(super) const WHITE: Colour = 0xff_ffff;
pub(super) const LAND: Colour = 0xf3_ecd8;
pub(super) const SEA: Colour = 0xcf_e6f5;
pub(super) const SEA_INK: Colour = 0x1f_568c;
pub(super) const BORDER: Colour = 0x6b_6252;
pub(super) const IMPASSABLE: Colour = 0x9a_958a;
pub(super) const FAILED: Colour = 0xe0_1818;
const HELP: Colour = 0x00_7a4d;
pub(super) const NAME_HEIGHT: f32 = 19.0;
const TILE: f32 = 16.0;

struct Style {
    unit: Colour,
    letters: Colour,
    ground: Colour,
    hatching: Colour,
    /// Lines on a square of the side [`TILE`].
    pattern: &'static [[Point; 2]],
}

fn style(power: Power) -> Style {
    const RISING: [Point; 2] = [[0.0, 16.0], [16.0, 0.0]];
    const FALLING: [Point; 2] = [[0.0, 0.0], [16.0, 16.0]];
    const ACROSS: [Point; 2] = [[0.0, 8.0], [16.0, 8.0]];
    const DOWN: [Point; 2] = [[8.0, 0.0], [8.0, 16.0]];
    const DOT: [Point; 2] = [[7.0, 8.0], [9.0, 8.0]];
    let (unit, letters, ground, hatching, pattern): (_, _, _, _, &[_]) = match power {
        Power::Austria => (0xc4_2020, WHITE, 0xf7_b6ae, 0xe5_8c84, &[RISING]),
        Power::England => (0x5e_2ca5, WHITE, 0xd5_bdf2, 0xb4_94e0, &[ACROSS, DOWN]),
        Power::France => (0x14_5ad2, WHITE, 0x9d_bff7, 0x74_9ce6, &[DOWN]),
        Power::Germany => (0x3a_302a, WHITE, 0xcc_b79f, 0xab_9378, &[ACROSS]),
        Power::Italy => (0x17_7d2c, WHITE, 0xb0_e2a4, 0x82_c278, &[FALLING]),
        Power::Russia => (WHITE, INK, 0xe2_e2e6, 0xbd_bdc6, &[RISING, FALLING]),
        Power::Turkey => (0xff_c400, INK, 0xfb_e98a, 0xd0_a820, &[DOT]),
    };
    Style {
        unit,
        letters,
        ground,
        hatching,
        pattern,
    }
}

/// An area that `power` owns.
pub(super) fn territory(canvas: &mut Canvas, outline: &[Point], power: Power) {
    let style = style(power);
    if let Some(mut tile) = Canvas::new(TILE, TILE, style.ground) {
        tile.lines(style.pattern, 2.0, style.hatching);
        canvas.tile(outline, &tile);
    }
}

pub(super) fn centre_name(canvas: &mut Canvas, name: &str, at: Point) {
    let plate = rectangle(
        at,
        (font::width(name, NAME_HEIGHT) / 2.0).round() * 2.0 + 14.0,
        32.0,
    );
    canvas.fill(&plate, WHITE);
    canvas.outline(&plate, 2.0, INK);
    canvas.centred(name, at, NAME_HEIGHT, INK);
}

/// An army is a disc and a fleet is a boat, each with two letters of its power.
pub(super) fn unit(canvas: &mut Canvas, power: Option<Power>, kind: UnitKind, [x, y]: Point) {
    const BOAT: [Point; 8] = [
        [-29.0, -8.0],
        [-6.0, -8.0],
        [-6.0, -19.0],
        [13.0, -8.0],
        [29.0, -8.0],
        [24.0, 6.0],
        [17.0, 17.0],
        [-17.0, 17.0],
    ];
    let (outline, drop) = match kind {
        UnitKind::Army => (circle([x, y + 3.0], 20.0).to_vec(), 3.0),
        UnitKind::Fleet => (
            BOAT.map(|[across, down]| [x + across, y + down]).to_vec(),
            4.5,
        ),
    };
    canvas.outline(&outline, 6.0, WHITE);
    canvas.fill(&outline, power.map_or(IMPASSABLE, |it| style(it).unit));
    canvas.outline(&outline, 2.0, INK);
    if let Some(power) = power {
        canvas.centred(
            &power.to_string()[..2],
            [x, y + drop],
            15.0,
            style(power).letters,
        );
    }
}

/// The point that lies `length` pixels from `from` on the way to `to`, and `aside` pixels to the right.
pub(super) fn along(from: Point, to: Point, length: f32, aside: f32) -> Point {
    let whole = (to[0] - from[0]).hypot(to[1] - from[1]).max(1.0);
    let (across, down) = ((to[0] - from[0]) / whole, (to[1] - from[1]) / whole);
    [
        from[0] + length * across - aside * down,
        from[1] + length * down + aside * across,
    ]
}

/// A move that failed is broken, as well as red.
pub(super) fn arrow(canvas: &mut Canvas, from: Point, tip: Point, has_failed: bool) {
    let (shaft, colour) = (
        [from, along(tip, from, 14.0, 0.0)],
        if has_failed { FAILED } else { INK },
    );
    let head = [
        tip,
        along(tip, from, 20.0, 10.0),
        along(tip, from, 20.0, -10.0),
    ];
    canvas.dashed(
        shaft,
        5.0,
        colour,
        [7.0, if has_failed { 9.0 } else { 0.0 }],
    );
    canvas.fill(&head, if has_failed { WHITE } else { colour });
    canvas.outline(&head, 3.0, colour);
}

/// A support or a convoy: dots that end in a ring.
pub(super) fn help(canvas: &mut Canvas, from: Point, to: Point, has_failed: bool) {
    let colour = if has_failed { FAILED } else { HELP };
    canvas.dashed([from, to], 5.0, colour, [0.5, 8.5]);
    canvas.fill(&circle(to, 6.0), if has_failed { WHITE } else { colour });
    canvas.outline(&circle(to, 6.0), 3.0, colour);
}

pub(super) fn ring(canvas: &mut Canvas, [x, y]: Point, colour: Colour) {
    canvas.outline(&circle([x, y + 3.0], 28.0), 5.0, colour);
}

pub(super) fn cross(canvas: &mut Canvas, at: Point) {
    let [a, b, c, d] = rectangle(at, 22.0, 22.0);
    canvas.lines(&[[a, c], [b, d]], 10.0, WHITE);
    canvas.lines(&[[a, c], [b, d]], 6.0, FAILED);
}
