//! The map as a PNG file, with the last orders as arrows.

mod canvas;
mod font;
mod key;
mod shapes;
mod symbols;
#[cfg(test)]
mod tests;

use super::rules::{Action, CENTRES, Fate, Order, Place, Position, Provinces, Ruling, Unit};
use canvas::Canvas;
use shapes::{HEIGHT, Point, SHAPES, WIDTH, name_spot, unit_spot};
use symbols::{BORDER, FAILED, IMPASSABLE, INK, LAND, NAME_HEIGHT, SEA, SEA_INK, WHITE, along};

/// `rulings` are those of the phase, or phases, that led to the position.
pub(crate) fn png(position: &Position, rulings: &[Ruling]) -> Option<Vec<u8>> {
    let mut canvas = Canvas::new(WIDTH, HEIGHT + key::KEY_HEIGHT, SEA)?;
    provinces(&mut canvas, position);
    orders(&mut canvas, rulings);
    names(&mut canvas);
    units(&mut canvas, position, rulings);
    let season = ["Spring", "Fall", "Winter"][position.phase().season as usize];
    canvas.text(season, [20.0, 36.0], 26.0, INK);
    canvas.text(&position.phase().year.to_string(), [20.0, 76.0], 26.0, INK);
    key::draw(&mut canvas, position);
    canvas.png()
}

fn provinces(canvas: &mut Canvas, position: &Position) {
    for shape in SHAPES.iter() {
        let is_sea = shape.province.is_some_and(|it| it.is_sea());
        match shape.province.map(|it| position.owner(it)) {
            Some(Some(owner)) => symbols::territory(canvas, &shape.outline, owner),
            Some(None) => canvas.fill(&shape.outline, if is_sea { SEA } else { LAND }),
            None => canvas.fill(&shape.outline, IMPASSABLE),
        }
        canvas.outline(
            &shape.outline,
            if is_sea { 2.0 } else { 3.0 },
            if is_sea { SEA_INK } else { BORDER },
        );
    }
}

fn names(canvas: &mut Canvas) {
    for province in Provinces::all() {
        let (code, at) = (province.to_string(), name_spot(province));
        if CENTRES.contains(province) {
            symbols::centre_name(canvas, &code, at);
        } else if province.is_sea() {
            canvas.rimmed(&code, at, NAME_HEIGHT, SEA_INK, SEA);
        } else {
            canvas.rimmed(&code, at, NAME_HEIGHT, INK, LAND);
        }
        for &coast in province.coasts() {
            canvas.rimmed(
                &coast.to_string(),
                unit_spot(Place {
                    province,
                    coast: Some(coast),
                }),
                13.0,
                SEA_INK,
                WHITE,
            );
        }
    }
}

fn orders(canvas: &mut Canvas, rulings: &[Ruling]) {
    let halfway =
        |from: Place, to: Place| [0, 1].map(|it| unit_spot(from)[it].midpoint(unit_spot(to)[it]));
    // A support may leave out the coast to which the arrow goes.
    let goal = |unit: Unit, to: Place| {
        let goals = rulings.iter().filter_map(|it| match it.order {
            Order::Unit(mover, action) if mover == unit => action.destination(),
            _ => None,
        });
        goals
            .into_iter()
            .find(|it| it.province == to.province)
            .unwrap_or(to)
    };
    for ruling in rulings {
        let Order::Unit(unit, action) = ruling.order else {
            continue;
        };
        let (from, has_failed) = (unit_spot(unit.place), ruling.failure.is_some());
        match action {
            Action::Move { to, .. } | Action::Retreat { to } => {
                symbols::arrow(canvas, from, short_of(to, from), has_failed)
            }
            Action::Support { unit, to: None } => symbols::help(
                canvas,
                from,
                along(short_of(unit.place, from), from, 8.0, 0.0),
                has_failed,
            ),
            Action::Support { unit, to: Some(to) } => symbols::help(
                canvas,
                from,
                halfway(unit.place, goal(unit, to)),
                has_failed,
            ),
            Action::Convoy { from: start, to } => {
                symbols::help(canvas, from, halfway(start.into(), to.into()), has_failed)
            }
            Action::Hold | Action::Disband | Action::Build => {}
        }
    }
}

/// Where a line to a place ends, so that neither the unit nor the name there hides its head.
fn short_of(to: Place, from: Point) -> Point {
    let (unit, name) = (unit_spot(to), name_spot(to.province));
    let is_clear = |&[x, y]: &Point| {
        ((x - unit[0]) / 30.0).hypot((y - unit[1]) / 24.0) > 1.0
            && ((x - name[0]).abs() > 32.0 || (y - name[1]).abs() > 17.0)
    };
    (0..80)
        .map(|length| along(unit, from, length as f32, 0.0))
        .find(is_clear)
        .unwrap_or(unit)
}

fn units(canvas: &mut Canvas, position: &Position, rulings: &[Ruling]) {
    for dislodged in position.dislodged() {
        symbols::ring(canvas, beside(dislodged.unit), FAILED);
        symbols::unit(
            canvas,
            Some(dislodged.power),
            dislodged.unit.kind,
            beside(dislodged.unit),
        );
    }
    for &(power, unit) in position.units() {
        symbols::unit(canvas, Some(power), unit.kind, unit_spot(unit.place));
    }
    for ruling in rulings {
        match ruling.order {
            Order::Unit(unit, action)
                if action == Action::Disband || ruling.fate == Some(Fate::Destroyed) =>
            {
                let is_taken = position.unit_in(unit.province()).is_some();
                symbols::cross(
                    canvas,
                    if is_taken {
                        beside(unit)
                    } else {
                        unit_spot(unit.place)
                    },
                );
            }
            _ => {}
        }
    }
}

/// Where a unit is shown whose province another has taken.
fn beside(unit: Unit) -> Point {
    let [x, y] = unit_spot(unit.place);
    [if x + 70.0 < WIDTH { x + 39.0 } else { x - 39.0 }, y + 20.0]
}
