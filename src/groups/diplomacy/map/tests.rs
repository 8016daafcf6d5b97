use std::collections::BTreeMap;

use super::canvas::Colour;
use super::*;
use crate::groups::diplomacy::rules::Province;
use crate::groups::diplomacy::rules::tests::played;

/// Each province in the colour of its number, and the rest in white.
fn flat_map() -> impl Fn(u32, u32) -> Option<Province> {
    let mut canvas = Canvas::new(WIDTH, HEIGHT, WHITE).unwrap();
    for shape in SHAPES.iter() {
        canvas.fill(
            &shape.outline,
            shape.province.map_or(WHITE, |it| it as Colour),
        );
    }
    let all: Vec<Province> = Provinces::all().iter().collect();
    move |x, y| all.get(canvas.colour_at(x, y)? as usize).copied()
}

#[test]
fn provinces_touch_just_where_the_rules_have_a_border() {
    let (province_at, mut lengths) = (flat_map(), BTreeMap::new());
    for (x, y) in (0..WIDTH as u32 - 2)
        .step_by(2)
        .flat_map(|x| (0..HEIGHT as u32 - 2).step_by(2).map(move |y| (x, y)))
    {
        for other in [province_at(x + 2, y), province_at(x, y + 2)] {
            if let Some((a, b)) = province_at(x, y).zip(other).filter(|(a, b)| a != b) {
                *lengths.entry((a.min(b), a.max(b))).or_insert(0) += 2;
            }
        }
    }
    let mut wrong = Vec::new();
    for (a, b) in Provinces::all()
        .iter()
        .flat_map(|a| Provinces::all().iter().map(move |b| (a, b)))
        .filter(|(a, b)| a < b)
    {
        let length = lengths.get(&(a, b)).copied().unwrap_or(0);
        let is_right = if a.neighbours().contains(b) {
            length >= 20
        } else {
            length == 0
        };
        if !is_right {
            wrong.push((a, b, length));
        }
    }
    assert_eq!(wrong, []);
}

#[test]
fn names_and_units_lie_in_their_provinces() {
    let province_at = flat_map();
    for unit in Unit::all() {
        for [x, y] in [unit_spot(unit.place), name_spot(unit.province())] {
            assert_eq!(
                province_at(x as u32, y as u32),
                Some(unit.province()),
                "{unit}"
            );
        }
    }
}

#[test]
fn the_picture_is_small_and_shows_the_orders() {
    let (position, rulings) = played("France: A PAR - BUR, A MAR S A PAR - BUR; Germany: A BUR H");
    let (with, without) = (
        png(&position, &rulings).unwrap(),
        png(&position, &[]).unwrap(),
    );
    assert!(
        with.starts_with(b"\x89PNG") && with.len() < 90_000,
        "{} bytes",
        with.len()
    );
    assert!(with != without);
}
