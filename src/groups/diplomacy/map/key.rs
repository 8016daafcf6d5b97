//! The key below the map: the powers, the symbols, and what each province's code stands for.

use super::canvas::{Canvas, rectangle};
use super::shapes::{HEIGHT, WIDTH};
use super::symbols::{self, BORDER, FAILED, INK, SEA_INK, WHITE};
use crate::groups::diplomacy::rules::{Position, Power, Provinces, UnitKind};

pub(super) const KEY_HEIGHT: f32 = 480.0;
const NAMES_IN_COLUMN: usize = 15;

pub(super) fn draw(canvas: &mut Canvas, position: &Position) {
    canvas.fill(
        &rectangle([WIDTH / 2.0, HEIGHT + KEY_HEIGHT / 2.0], WIDTH, KEY_HEIGHT),
        WHITE,
    );
    canvas.lines(&[[[0.0, HEIGHT], [WIDTH, HEIGHT]]], 2.0, INK);
    powers(canvas, position, HEIGHT + 44.0);
    signs(canvas, HEIGHT + 116.0);
    for (index, province) in Provinces::all().iter().enumerate() {
        let x = 14.0 + 242.0 * (index / NAMES_IN_COLUMN) as f32;
        let y = HEIGHT + 170.0 + 21.0 * (index % NAMES_IN_COLUMN) as f32;
        canvas.text(&province.to_string(), [x, y], 12.0, INK);
        canvas.text(
            province.name(),
            [x + 40.0, y],
            10.4,
            if province.is_sea() { SEA_INK } else { BORDER },
        );
    }
}

/// Each with its number of centres.
fn powers(canvas: &mut Canvas, position: &Position, y: f32) {
    for (index, power) in Power::ALL.into_iter().enumerate() {
        let x = 92.0 + 176.0 * index as f32;
        let patch = rectangle([x, y], 168.0, 72.0);
        symbols::territory(canvas, &patch, power);
        canvas.outline(&patch, 2.0, BORDER);
        canvas.centred(&power.to_string(), [x, y - 19.0], 18.0, INK);
        symbols::unit(canvas, Some(power), UnitKind::Army, [x - 30.0, y + 11.0]);
        symbols::centre_name(
            canvas,
            &position.centres(power).len().to_string(),
            [x + 30.0, y + 14.0],
        );
    }
}

fn signs(canvas: &mut Canvas, y: f32) {
    symbols::unit(canvas, None, UnitKind::Army, [32.0, y - 3.0]);
    symbols::unit(canvas, None, UnitKind::Fleet, [168.0, y - 3.0]);
    symbols::centre_name(canvas, "Centre", [350.0, y]);
    symbols::arrow(canvas, [425.0, y], [470.0, y], false);
    symbols::arrow(canvas, [575.0, y], [630.0, y], true);
    symbols::help(canvas, [750.0, y], [785.0, y], false);
    symbols::ring(canvas, [945.0, y - 3.0], FAILED);
    symbols::cross(canvas, [1135.0, y]);
    let words = [
        ("Army", 60.0),
        ("Fleet", 204.0),
        ("Moved", 480.0),
        ("Failed", 640.0),
        ("Support", 800.0),
        ("Dislodged", 982.0),
        ("Gone", 1160.0),
    ];
    for (word, x) in words {
        canvas.text(word, [x, y], 14.0, INK);
    }
}
