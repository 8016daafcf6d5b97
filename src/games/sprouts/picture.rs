//! Makes the first drawing fit to look at: lines pull tight, and everything keeps its distance. No point ever moves
//! far enough to reach a line, so none comes to cross another.

use std::f64::consts::TAU;

use super::embedding::{Point, embed};
use super::sheet::Sheet;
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
            add(one, -GRAVITY, points[one]);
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

    /// Turns the figure so that the first `count` dots lie as near as they can to where they began, on a circle.
    fn turn(&mut self, count: usize) {
        let turned = |[x, y]: Point, angle: f64| {
            [
                x * angle.cos() - y * angle.sin(),
                x * angle.sin() + y * angle.cos(),
            ]
        };
        let from_home = |dot: usize| {
            turned(
                self.points[dot],
                -TAU * (0.5 + (dot as f64 - 0.5) / count as f64),
            )
        };
        let [x, y] = (1..=count)
            .map(from_home)
            .fold([0.0; 2], |sum, point| plus(sum, 1.0, point));
        self.points
            .iter_mut()
            .for_each(|point| *point = turned(*point, -y.atan2(x)));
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

pub(super) fn of(sheet: &Sheet) -> Picture {
    let embedding = embed(&sheet.layout, sheet.outer);
    let (mut points, dots) = (embedding.dots, sheet.layout.lives.len());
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
    };
    for round in 1..=ROUNDS {
        figure.relax((3.0 * (1.0 - round as f64 / ROUNDS as f64)).clamp(0.2, 0.7));
        if round.is_multiple_of(ROUNDS_BETWEEN_RESAMPLING) {
            figure.resample();
        }
    }

    figure.turn(dots - 1 - sheet.record.len());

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
