//! A position as its regions. A region is a list of boundaries, and a boundary the dots met walking along it.

pub(super) type Dot = u8;
pub(super) type Boundary = Vec<Dot>;
pub(super) type Region = Vec<Boundary>;

/// The line ends that a dot takes.
pub(super) const LIVES: u8 = 3;

#[derive(Clone, Default)]
pub(super) struct Layout {
    pub regions: Vec<Region>,
    /// By the number of the dot. There is no dot 0.
    pub lives: Vec<u8>,
}

/// A place on a boundary: its index in the region, and the index of the dot in it.
pub(super) type Corner = (usize, usize);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Line {
    pub region: usize,
    pub from: Corner,
    /// Never before `from`.
    pub to: Corner,
    /// Where the line parts its region, a bit for each boundary that goes with the stretch from `from` to `to`.
    pub with: u16,
}

/// The least of the rotations of a boundary, as `look` sees its dots.
pub(super) fn least_rotation(walk: &mut [Dot], look: impl Fn(Dot) -> u8 + Copy) {
    let from = |start: usize| {
        walk[start..]
            .iter()
            .chain(&walk[..start])
            .map(move |&dot| look(dot))
    };
    let start = (0..walk.len()).min_by(|&one, &other| from(one).cmp(from(other)));
    walk.rotate_left(start.unwrap_or(0));
}

impl Line {
    pub fn parts_its_region(self) -> bool {
        self.from.0 == self.to.0
    }
}

impl Layout {
    pub fn new(dots: usize) -> Layout {
        Layout {
            regions: vec![(1..=dots).map(|dot| vec![dot as Dot]).collect()],
            lives: (0..=dots)
                .map(|dot| if dot == 0 { 0 } else { LIVES })
                .collect(),
        }
    }

    pub fn lives(&self, dot: Dot) -> u8 {
        self.lives[usize::from(dot)]
    }

    pub fn next_dot(&self) -> Dot {
        self.lives.len() as Dot
    }

    pub fn ends(&self, line: Line) -> [Dot; 2] {
        [line.from, line.to].map(|(boundary, index)| self.regions[line.region][boundary][index])
    }

    /// The lives of the dots in a region, each dot counted once. A line needs two.
    pub fn lives_in(&self, region: &Region) -> u32 {
        let mut seen = 0u128;
        let is_new = |&&dot: &&Dot| {
            seen != {
                seen |= 1 << dot;
                seen
            }
        };
        region
            .iter()
            .flatten()
            .filter(is_new)
            .map(|&dot| u32::from(self.lives(dot)))
            .sum()
    }

    /// Every pair of corners that a line can join, with no boundary going with the stretch.
    pub fn plain_lines(&self) -> Vec<Line> {
        let mut lines = Vec::new();
        for (region, boundaries) in self.regions.iter().enumerate() {
            let corners = boundaries.iter().enumerate().flat_map(|(boundary, walk)| {
                (0..walk.len())
                    .filter(|&index| self.lives(walk[index]) > 0)
                    .map(move |index| (boundary, index))
            });
            let corners: Vec<Corner> = corners.collect();
            for (first, &from) in corners.iter().enumerate() {
                lines.extend(corners[first..].iter().map(|&to| Line {
                    region,
                    from,
                    to,
                    with: 0,
                }));
            }
        }
        lines.retain(
            |&line| matches!(self.ends(line), [one, other] if one != other || self.lives(one) > 1),
        );
        lines
    }

    /// `line`, with each way in which it can part the other boundaries that have a live dot.
    pub fn partings(&self, line: Line) -> impl Iterator<Item = Line> + use<> {
        let is_free = |&(index, walk): &(usize, &Boundary)| {
            line.parts_its_region()
                && index != line.from.0
                && walk.iter().any(|&dot| self.lives(dot) > 0)
        };
        let free = self.regions[line.region].iter().enumerate().filter(is_free);
        let free: u16 = free.map(|(index, _)| 1 << index).sum();
        let next_subset = move |&with: &u16| (with != free).then(|| with.wrapping_sub(free) & free);
        std::iter::successors(Some(0), next_subset).map(move |with| Line { with, ..line })
    }

    /// A new region comes last.
    pub fn after(&self, line: Line) -> Layout {
        let Line {
            from: (one, start),
            to: (other, end),
            ..
        } = line;
        let (old, new) = (&self.regions[line.region], [self.next_dot()]);
        // From one corner round the end of its list to another. A dot without lines has only one corner.
        let tour = |walk: &Boundary, from: usize, to: usize| match walk.len() {
            1 if self.lives(walk[0]) == LIVES => [walk.as_slice(), &new].concat(),
            _ => [&walk[from..], &walk[..=to], &new].concat(),
        };
        let others = |bit: u16| {
            let goes = move |&index: &usize| {
                index != one && index != other && line.with >> index & 1 == bit
            };
            (0..old.len()).filter(goes).map(|index| old[index].clone())
        };
        let mut after = self.clone();
        if line.parts_its_region() {
            let stretch = [&old[one][start..=end], &new].concat();
            after.regions[line.region] = others(0).chain([tour(&old[one], end, start)]).collect();
            after.regions.push(others(1).chain([stretch]).collect());
        } else {
            let joined = [tour(&old[one], start, start), tour(&old[other], end, end)].concat();
            after.regions[line.region] = others(0).chain([joined]).collect();
        }
        self.ends(line)
            .into_iter()
            .for_each(|dot| after.lives[usize::from(dot)] -= 1);
        after.lives.push(1);
        after
    }

    /// Without dead dots, and without the regions in which no line can be drawn.
    pub fn alive(mut self) -> Layout {
        let mut regions = std::mem::take(&mut self.regions);
        regions.retain(|region| self.lives_in(region) > 1);
        for region in &mut regions {
            region
                .iter_mut()
                .for_each(|walk| walk.retain(|&dot| self.lives(dot) > 0));
            region.retain(|walk| !walk.is_empty());
        }
        Layout { regions, ..self }
    }
}

/// Puts a region in one form, whichever way round it is walked and wherever its boundaries begin.
pub(super) fn tidy(region: &mut Region, look: impl Fn(Dot) -> u8 + Copy) {
    let seen = move |walk: &Boundary| walk.iter().map(|&dot| look(dot)).collect::<Vec<u8>>();
    let order = |region: &mut Region| {
        region
            .iter_mut()
            .for_each(|walk| least_rotation(walk, look));
        region.sort_by(|one, other| {
            one.iter()
                .map(|&dot| look(dot))
                .cmp(other.iter().map(|&dot| look(dot)))
        });
    };
    order(region);
    if region.iter().any(|walk| walk.len() > 2) {
        let mut mirrored = region.clone();
        mirrored.iter_mut().for_each(|walk| walk.reverse());
        order(&mut mirrored);
        if mirrored.iter().map(seen).lt(region.iter().map(seen)) {
            *region = mirrored;
        }
    }
}
