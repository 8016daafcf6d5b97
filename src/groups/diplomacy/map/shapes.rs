//! Where things lie on the map. It is Europe with the small provinces swollen, so that each holds a name and a unit.

use std::sync::LazyLock;

use crate::groups::diplomacy::rules::{Coast, Place, Province};

/// In pixels, from the top left.
pub(super) type Point = [f32; 2];

pub(super) const WIDTH: f32 = 1240.0;
pub(super) const HEIGHT: f32 = 1190.0;

pub(super) struct Shape {
    /// `None` for land that is not in play.
    pub province: Option<Province>,
    middle: Point,
    pub outline: Vec<Point>,
}

/// In the order in which they are painted.
pub(super) static SHAPES: LazyLock<Vec<Shape>> = LazyLock::new(|| {
    let point = |text: &str| {
        let (x, y) = text.split_once(',')?;
        Some([10.0 * x.parse::<f32>().ok()?, 10.0 * y.parse::<f32>().ok()?])
    };
    let shape = |line: &str| {
        let (code, points) = line.split_once(' ')?;
        let mut points = points.split(' ').filter_map(point);
        Some(Shape {
            province: code.parse().ok(),
            middle: points.next()?,
            outline: points.collect(),
        })
    };
    include_str!("shapes.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .filter_map(shape)
        .collect()
});

fn middle(province: Province) -> Point {
    SHAPES
        .iter()
        .find(|it| it.province == Some(province))
        .map_or([0.0; 2], |it| it.middle)
}

pub(super) fn name_spot(province: Province) -> Point {
    let [x, y] = middle(province);
    [x, y - 19.0]
}

pub(super) fn unit_spot(place: Place) -> Point {
    match (place.province, place.coast) {
        (Province::Spa, Some(Coast::North)) => [160.0, 835.0],
        (Province::Spa, Some(_)) => [190.0, 1005.0],
        (Province::Stp, Some(Coast::North)) => [950.0, 160.0],
        (Province::Stp, Some(_)) => [905.0, 315.0],
        (Province::Bul, Some(Coast::East)) => [950.0, 895.0],
        (Province::Bul, Some(_)) => [900.0, 948.0],
        (province, _) => {
            let [x, y] = middle(province);
            [x, y + 15.0]
        }
    }
}
