//! Makes the first drawing fit to look at: lines pull tight, and everything keeps its distance. No point ever moves
//! far enough to reach a line, so none comes to cross another. Each dot is drawn to where the last picture had it.

use std::f64::consts::TAU;

use super::embedding::{Point, embed};
use super::regions::Layout;
use super::sheet::{Past, Sheet};
use crate::games::view::{Dot, Highlight, Picture};

const ROUNDS: usize = 260;
const ROUNDS_BETWEEN_RESAMPLING: usize = 10;
/// Things push each other from this far. It is the unit of all lengths here.
const REACH: f64 = 1.0;
const DOT_REACH: f64 = 1.3;
const OWN_REACH: f64 = 0.2;
const LONGEST_SEGMENT: f64 = 0.6;
const TENSION: f64 = 0.12;
const STIFFNESS: f64 = 0.15;
const PUSH: f64 = 0.2;
const GRAVITY: f64 = 0.003;
/// So many rounds untangle the first drawing, before it is turned to the dots' places.
const FREE_ROUNDS: usize = 60;
/// How hard a dot is drawn to its place, for each unit that it is off.
const HOMING: f64 = 0.6;
/// The places move apart by this factor with each move, which makes room for its line.
const GROWTH: f64 = 1.03;
const LONGEST_STEP: f64 = 0.15;
/// A few dots are not blown up to fill the picture.
const LEAST_WIDTH: f64 = 4.0;

fn minus(one: Point, other: Point) -> Point {
    [one[0] - other[0], one[1] - other[1]]
}

fn plus(point: Point, factor: f64, step: Point) -> Point {
    [point[0] + factor * step[0], point[1] + factor * step[1]]
}

fn length([x, y]: Point) -> f64 {
    (x * x + y * y).sqrt().max(f64::MIN_POSITIVE)
}

/// How far along a segment it comes nearest to `point`, and the way from there to `point`.
fn nearest(point: Point, start: Point, end: Point) -> (f64, Point) {
    let (along, offset) = (minus(end, start), minus(point, start));
    let square = (along[0] * along[0] + along[1] * along[1]).max(f64::MIN_POSITIVE);
    let share = ((offset[0] * along[0] + offset[1] * along[1]) / square).clamp(0.0, 1.0);
    (share, plus(offset, -share, along))
}

struct Figure {
    /// The dots by their numbers, and then the points on the edges.
    points: Vec<Point>,
    dots: usize,
    /// The points of each, from dot to dot.
    edges: Vec<Vec<usize>>,
    /// Where the dots should stand, by their numbers. The newest has no place yet.
    homes: Vec<Point>,
}

impl Figure {
    /// Each point, with its edge and its place on it. A dot has none.
    fn places(&self) -> Vec<(usize, Option<(usize, usize)>)> {
        let between = self.edges.iter().enumerate().flat_map(|(index, edge)| {
            (1..edge.len() - 1).map(move |place| (edge[place], Some((index, place))))
        });
        (1..self.dots)
            .map(|dot| (dot, None))
            .chain(between)
            .collect()
    }

    /// The force on each point, and how far it is from the nearest line or its lines from the nearest point.
    fn forces(&self) -> (Vec<Point>, Vec<f64>) {
        let (points, places) = (&self.points, self.places());
        let (mut forces, mut room) = (vec![[0.0; 2]; points.len()], vec![REACH; points.len()]);
        let mut add = |point: usize, factor: f64, way: Point| {
            forces[point] = plus(forces[point], factor, way)
        };
        for (index, edge) in self.edges.iter().enumerate() {
            for (at, &[start, end]) in edge.array_windows().enumerate() {
                let along = minus(points[end], points[start]);
                let (span, pull) = (length(along), TENSION / length(along).max(0.2) + STIFFNESS);
                add(start, pull, along);
                add(end, -pull, along);
                for &(point, place) in places
                    .iter()
                    .filter(|&&(point, _)| point != start && point != end)
                {
                    let [x, y] = minus(points[point], points[start]);
                    if x.abs().max(y.abs()) > REACH + span {
                        continue;
                    }
                    let (share, away) = nearest(points[point], points[start], points[end]);
                    let distance = length(away);
                    [point, start, end]
                        .into_iter()
                        .for_each(|it| room[it] = room[it].min(distance));
                    // A line must not push itself longer.
                    let is_own = place.map_or(
                        edge.contains(&point) && at.min(edge.len() - 2 - at) < 3,
                        |(own, place)| own == index && place.abs_diff(at) < 4,
                    );
                    let reach = if is_own { OWN_REACH } else { REACH };
                    if distance < reach {
                        let push =
                            PUSH * (reach / distance - 1.0) * span.clamp(0.1, 0.5) / distance;
                        add(point, push, away);
                        add(start, -push * (1.0 - share), away);
                        add(end, -push * share, away);
                    }
                }
            }
        }
        for one in 1..self.dots {
            match self.homes.get(one) {
                Some(&home) => {
                    let way = minus(home, points[one]);
                    add(one, HOMING / length(way).max(1.0), way);
                }
                None => add(one, -GRAVITY, points[one]),
            }
            for away in (1..self.dots)
                .filter(|&other| other != one)
                .map(|other| minus(points[one], points[other]))
            {
                add(
                    one,
                    2.0 * PUSH * (DOT_REACH / length(away) - 1.0).max(0.0) / length(away),
                    away,
                );
            }
        }
        (forces, room)
    }

    fn relax(&mut self, eagerness: f64) {
        let (forces, room) = self.forces();
        for (point, (force, room)) in self.points.iter_mut().zip(forces.into_iter().zip(room)) {
            let step = (eagerness * length(force))
                .min(LONGEST_STEP)
                .min(0.45 * room);
            *point = plus(*point, step / length(force), force);
        }
    }

    /// Moves, turns and perhaps mirrors the figure so that the dots lie as near as they can to `homes`.
    fn settle_at(&mut self, homes: Vec<Point>) {
        let centre = |points: &[Point]| {
            let share = 1.0 / (homes.len() - 1) as f64;
            (points[1..homes.len()].iter()).fold([0.0; 2], |sum, &point| plus(sum, share, point))
        };
        let (from, to) = (centre(&self.points), centre(&homes));
        // The sum of these products of complex numbers points the way to turn, and is longer for the better fit.
        let fit = |flip: f64| {
            let products = (1..homes.len()).map(|dot| {
                let ([x, y], [u, v]) = (minus(self.points[dot], from), minus(homes[dot], to));
                [x * u + flip * y * v, x * v - flip * y * u]
            });
            (products.fold([0.0; 2], |sum, it| plus(sum, 1.0, it)), flip)
        };
        let ([x, y], flip) = std::cmp::max_by(fit(-1.0), fit(1.0), |one, other| {
            length(one.0).total_cmp(&length(other.0))
        });
        let (sin, cos) = y.atan2(x).sin_cos();
        for point in &mut self.points {
            let [x, y] = minus(*point, from);
            *point = plus(
                to,
                1.0,
                [x * cos - flip * y * sin, x * sin + flip * y * cos],
            );
        }
        self.homes = homes;
    }

    /// Halves long segments, and drops a point from short ones where that moves the line by next to nothing.
    fn resample(&mut self) {
        let (_, room) = self.forces();
        let points = &mut self.points;
        for edge in &mut self.edges {
            let mut at = 1;
            while at < edge.len() {
                let (before, own) = (points[edge[at - 1]], points[edge[at]]);
                let is_idle = |&next: &usize| {
                    let offset = length(nearest(own, before, points[next]).1);
                    length(minus(points[next], before)) < 0.8 * LONGEST_SEGMENT
                        && offset < 0.3 * room[edge[at]]
                };
                if length(minus(own, before)) > LONGEST_SEGMENT {
                    points.push(plus(before, 0.5, minus(own, before)));
                    edge.insert(at, points.len() - 1);
                    at += 1;
                } else if edge.len() > 4 && edge.get(at + 1).is_some_and(is_idle) {
                    edge.remove(at);
                    at += 1;
                }
                at += 1;
            }
        }
    }
}

/// Where the dots should stand after `before`: at first on a wide circle.
fn homes(before: Option<&Past>, dots: usize) -> Vec<Point> {
    let Some(past) = before else {
        let count = (dots - 1) as f64;
        let on_circle = |dot: usize| {
            let (sin, cos) = (TAU * (0.5 + (dot as f64 - 0.5) / count)).sin_cos();
            plus([0.0; 2], 0.45 * count.max(3.0), [cos, sin])
        };
        return (0..dots).map(on_circle).collect();
    };
    let places = past.places.get_or_init(|| {
        let figure = figure(&past.layout, past.outer, past.before.as_deref());
        figure.points[..figure.dots].to_vec()
    });
    places
        .iter()
        .map(|&place| plus([0.0; 2], GROWTH, place))
        .collect()
}

fn figure(layout: &Layout, outer: usize, before: Option<&Past>) -> Figure {
    let embedding = embed(layout, outer);
    let (mut points, dots) = (embedding.dots, layout.lives.len());
    let edge = |([low, high], between): ([usize; 2], Vec<Point>)| {
        points.extend(between);
        vec![low, points.len() - 2, points.len() - 1, high]
    };
    let edges: Vec<Vec<usize>> = embedding.edges.into_iter().map(edge).collect();
    let radius = 0.6 * ((dots + edges.len()) as f64).sqrt();
    let points = points
        .into_iter()
        .map(|point| plus([0.0; 2], radius, point))
        .collect();
    let mut figure = Figure {
        points,
        dots,
        edges,
        homes: Vec::new(),
    };
    for round in 1..=ROUNDS {
        if round == FREE_ROUNDS {
            figure.settle_at(homes(before, dots));
        }
        figure.relax((3.0 * (1.0 - round as f64 / ROUNDS as f64)).clamp(0.2, 0.7));
        if round.is_multiple_of(ROUNDS_BETWEEN_RESAMPLING) {
            figure.resample();
        }
    }
    figure
}

pub(super) fn of(sheet: &Sheet) -> Picture {
    let figure = figure(&sheet.layout, sheet.outer, sheet.before.as_deref());
    let dots = figure.dots;
    let used: Vec<Point> = figure
        .places()
        .into_iter()
        .map(|(point, _)| figure.points[point])
        .collect();
    let extreme = |pick: fn(f64, f64) -> f64| {
        [0, 1].map(|axis| {
            used.iter()
                .map(|point| point[axis])
                .reduce(pick)
                .unwrap_or(0.0)
        })
    };
    let (low, size) = (
        extreme(f64::min),
        minus(extreme(f64::max), extreme(f64::min)),
    );
    let width = (size[0].max(size[1]) + REACH).max(LEAST_WIDTH);
    let placed = |&point: &usize| {
        plus(
            [0.5; 2],
            1.0 / width,
            minus(figure.points[point], plus(low, 0.5, size)),
        )
    };
    // The last line drawn is the two edges to the newest dot.
    let line = |edge: &Vec<usize>| {
        (
            edge.iter().map(placed).collect(),
            Highlight::last_if(edge.last() == Some(&(dots - 1))),
        )
    };
    let dot = |number: usize| Dot {
        at: placed(&number),
        number,
        is_spent: sheet.layout.lives[number] == 0,
    };
    Picture {
        lines: figure.edges.iter().map(line).collect(),
        dots: (1..dots).map(dot).collect(),
        spacing: REACH / width,
    }
}
