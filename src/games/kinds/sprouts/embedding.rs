//! A first drawing of a position, cramped but with no crossing. Every region is filled with triangles, and each point
//! is put at the mean of its neighbours, which by Tutte's theorem lays the whole flat.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use super::regions::{Boundary, Dot, LIVES, Layout};

pub(super) type Point = [f64; 2];

/// It lies within the unit circle.
pub(super) struct Embedding {
    /// By the number of the dot.
    pub dots: Vec<Point>,
    /// The two dots of each edge, and the points between them.
    pub edges: Vec<([usize; 2], Vec<Point>)>,
}

/// Its first points are the dots.
struct Mesh {
    count: usize,
    links: Vec<[usize; 2]>,
    /// The first of the two points on each edge. A loop is two edges between the same dots, which the flag tells apart.
    edges: BTreeMap<(Dot, Dot, bool), usize>,
}

pub(super) fn embed(layout: &Layout, outer: usize) -> Embedding {
    let mut mesh = Mesh {
        count: layout.lives.len(),
        links: Vec::new(),
        edges: BTreeMap::new(),
    };
    let mut faces: Vec<Vec<usize>> = (0..layout.regions.len())
        .map(|region| mesh.face(layout, region))
        .collect();
    let outside = faces.remove(outer);
    let frame = mesh.ring(&outside);
    for face in faces {
        let (ring, centre) = (mesh.ring(&face), mesh.add(1));
        mesh.links.extend(ring.map(|point| [point, centre]));
    }
    let on_frame = |point: usize| {
        let angle = TAU * (point - frame.start) as f64 / frame.len() as f64;
        [-angle.cos(), -angle.sin()]
    };
    let points = mesh.balanced(|point| frame.contains(&point).then(|| on_frame(point)));
    let edge = |(&(low, high, _), &first): (&(Dot, Dot, bool), &usize)| {
        ([low.into(), high.into()], points[first..first + 2].to_vec())
    };
    Embedding {
        dots: points[..layout.lives.len()].to_vec(),
        edges: mesh.edges.iter().map(edge).collect(),
    }
}

/// The corner of a loop's own dot that lies between the loop's two edges; the first, where there are two.
fn loop_corner(layout: &Layout, low: Dot, high: Dot) -> Option<&Dot> {
    let corner = |walk: &'_ Boundary| {
        let at = |index: usize| walk[index % walk.len()];
        (0..walk.len()).find(|&index| {
            at(index) == high && at(index + 1) == low && at(index + walk.len() - 1) == low
        })
    };
    let found = layout
        .regions
        .iter()
        .flatten()
        .find_map(|walk| Some(&walk[corner(walk)?]));
    found.filter(|_| LIVES - layout.lives(high) > 1)
}

impl Mesh {
    fn add(&mut self, count: usize) -> usize {
        self.count += count;
        self.count - count
    }

    /// One walk round a whole region. Its boundaries are tied to a hub, which is not drawn.
    fn face(&mut self, layout: &Layout, region: usize) -> Vec<usize> {
        let mut walks: Vec<Vec<usize>> = layout.regions[region]
            .iter()
            .map(|walk| self.points(layout, walk))
            .collect();
        if walks.len() == 1 {
            return walks.remove(0);
        }
        let hub = self.add(1);
        let tied = |walk: Vec<usize>| {
            let back = (walk.len() > 1).then_some(walk[0]);
            [hub].into_iter().chain(walk).chain(back)
        };
        walks.into_iter().flat_map(tied).collect()
    }

    fn points(&mut self, layout: &Layout, walk: &Boundary) -> Vec<usize> {
        let mut points = Vec::new();
        for (from, to) in walk.iter().zip(walk.iter().cycle().skip(1)) {
            points.push(usize::from(*from));
            if from == to {
                continue;
            }
            let (low, high) = if from < to { (from, to) } else { (to, from) };
            // The walk comes into that corner by one edge, and leaves it by the other.
            let is_second = loop_corner(layout, *low, *high)
                .is_some_and(|corner| std::ptr::eq(corner, high) == (from > to));
            let first = *self
                .edges
                .entry((*low, *high, is_second))
                .or_insert(self.count);
            self.count = self.count.max(first + 2);
            points.extend(if from < to {
                [first, first + 1]
            } else {
                [first + 1, first]
            });
        }
        points
    }

    /// Lines a face with a ring of new points, since a walk may meet one of its own points twice.
    fn ring(&mut self, face: &[usize]) -> std::ops::Range<usize> {
        let first = self.add(face.len());
        for (index, &point) in face.iter().enumerate() {
            let next = (index + 1) % face.len();
            let (own, onward) = (first + index, face[next]);
            self.links.extend([
                [point, onward],
                [own, point],
                [own, onward],
                [own, first + next],
            ]);
        }
        first..first + face.len()
    }

    /// Takes the free points out one by one, handing each one's links on to its neighbours, and then puts them back.
    fn balanced(&self, fixed: impl Fn(usize) -> Option<Point>) -> Vec<Point> {
        let mut weights = vec![vec![0.0; self.count]; self.count];
        for &[one, other] in self.links.iter().filter(|[one, other]| one != other) {
            (weights[one][other], weights[other][one]) = (1.0, 1.0);
        }
        let mut means = Vec::new();
        for point in (1..self.count)
            .rev()
            .filter(|&point| fixed(point).is_none())
        {
            let mut links: Vec<(usize, f64)> = std::mem::take(&mut weights[point])
                .into_iter()
                .enumerate()
                .collect();
            links.retain(|&(other, weight)| weight > 0.0 && !weights[other].is_empty());
            let total: f64 = links.iter().map(|(_, weight)| weight).sum();
            for &(one, weight) in &links {
                links
                    .iter()
                    .for_each(|&(other, own)| weights[one][other] += weight * own / total);
            }
            means.push((point, links, total));
        }
        let mut points: Vec<Point> = (0..self.count)
            .map(|point| fixed(point).unwrap_or_default())
            .collect();
        for (point, links, total) in means.into_iter().rev() {
            points[point] = [0, 1].map(|axis| {
                links
                    .iter()
                    .map(|&(other, weight)| points[other][axis] * weight / total)
                    .sum()
            });
        }
        points
    }
}
