//! A position as the solver sees it: lands, which are groups of regions that share no dot, with no name for any dot.

use super::regions::{Dot, LIVES, Layout, Line, Region, tidy};

/// A dot that is met once is the number of its lines, and one that is met twice a code from [`FIRST_PAIR`] on.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Land(Box<[u8]>);

const END_OF_BOUNDARY: u8 = 3;
const END_OF_REGION: u8 = 4;
const FIRST_PAIR: u8 = 5;
const MOST_DOTS: usize = 64;

pub(super) fn lands(layout: Layout) -> Vec<Land> {
    let mut layout = layout.alive();
    let mut regions = std::mem::take(&mut layout.regions);
    // For each dot, how often it is met, and a bit for each region in which it is.
    let (mut met, mut homes) = ([0u8; MOST_DOTS], [0u32; MOST_DOTS]);
    for (index, region) in regions.iter_mut().enumerate() {
        squeeze(region, layout.lives_in(region));
        for &dot in region.iter().flatten() {
            met[usize::from(dot)] += 1;
            homes[usize::from(dot)] |= 1 << index;
        }
    }
    let look = |dot: Dot| match (met[usize::from(dot)], homes[usize::from(dot)].count_ones()) {
        (1, _) => LIVES - layout.lives(dot),
        (_, count) => FIRST_PAIR + count as u8,
    };
    regions.iter_mut().for_each(|region| tidy(region, look));

    let (mut lands, mut left) = (Vec::new(), (1u32 << regions.len()) - 1);
    while left != 0 {
        let grown = |&group: &u32| {
            let joined = homes
                .iter()
                .filter(|&&home| home & group != 0)
                .fold(group, |all, home| all | home);
            (joined != group).then_some(joined)
        };
        let group = std::iter::successors(Some(left & left.wrapping_neg()), grown)
            .last()
            .unwrap_or(left);
        left &= !group;
        let mut own: Vec<&Region> = (0..regions.len())
            .filter(|index| group >> index & 1 == 1)
            .map(|index| &regions[index])
            .collect();
        own.sort_by(|one, other| spelt(one, look).cmp(spelt(other, look)));
        let (mut names, mut next) = ([0; MOST_DOTS], FIRST_PAIR..);
        let mut code = Vec::new();
        for region in own {
            for walk in region {
                for &dot in walk {
                    let name = &mut names[usize::from(dot)];
                    if *name == 0 && look(dot) >= FIRST_PAIR {
                        *name = next.next().unwrap_or_default();
                    }
                    code.push(if *name == 0 { look(dot) } else { *name });
                }
                code.push(END_OF_BOUNDARY);
            }
            code.push(END_OF_REGION);
        }
        lands.push(Land(code.into()));
    }
    lands.sort_by(|one, other| (one.0.len(), one).cmp(&(other.0.len(), other)));
    lands
}

fn spelt(region: &Region, look: impl Fn(Dot) -> u8 + Copy) -> impl Iterator<Item = u8> {
    region.iter().flat_map(move |walk| {
        walk.iter()
            .map(move |&dot| look(dot))
            .chain([END_OF_BOUNDARY])
    })
}

/// Two corners of a dot with nothing alive between them are one. With three lives or fewer, no order matters at all.
fn squeeze(region: &mut Region, lives: u32) {
    if lives <= 3 {
        let mut all = region.concat();
        all.sort_unstable();
        *region = vec![all];
    }
    for walk in region {
        walk.dedup();
        if walk.len() > 1 && walk.first() == walk.last() {
            walk.pop();
        }
    }
}

impl Land {
    fn boundaries(region: &[u8]) -> impl Iterator<Item = &[u8]> {
        region
            .split(|&code| code == END_OF_BOUNDARY)
            .filter(|walk| !walk.is_empty())
    }

    fn regions(&self) -> impl Iterator<Item = &[u8]> {
        self.0
            .split(|&code| code == END_OF_REGION)
            .filter(|region| !region.is_empty())
    }

    fn layout(&self) -> Layout {
        let pairs = self.0.iter().filter(|&&code| code >= FIRST_PAIR).count() / 2;
        let mut lives = vec![1; 1 + pairs];
        let mut dot = |&code: &u8| match code.checked_sub(FIRST_PAIR) {
            Some(pair) => 1 + pair,
            None => {
                lives.push(LIVES - code);
                lives.len() as Dot - 1
            }
        };
        let region = |region| {
            Land::boundaries(region)
                .map(|walk| walk.iter().map(&mut dot).collect())
                .collect()
        };
        Layout {
            regions: self.regions().map(region).collect(),
            lives,
        }
    }

    /// What each move leaves. Of boundaries that look alike, a line uses and takes the first ones.
    pub fn children(&self) -> Vec<Vec<Land>> {
        let layout = self.layout();
        let repeats = |region: &[u8]| {
            let walks: Vec<&[u8]> = Land::boundaries(region).collect();
            (1..walks.len())
                .filter(|&index| walks[index] == walks[index - 1])
                .map(|index| 1 << index)
                .sum()
        };
        let repeats: Vec<u16> = self.regions().map(repeats).collect();
        let is_first = |line: &Line, used: u16| (used & repeats[line.region]) >> 1 & !used == 0;
        let ends = |line: &Line| 1 << line.from.0 | 1 << line.to.0;
        let lines = layout
            .plain_lines()
            .into_iter()
            .filter(|line| is_first(line, ends(line)));
        let lines = lines
            .flat_map(|line| layout.partings(line))
            .filter(|line| is_first(line, line.with | ends(line)));
        let mut children: Vec<Vec<Land>> = lines.map(|line| lands(layout.after(line))).collect();
        children.sort_unstable();
        children.dedup();
        children
    }

    /// A measure of the work that solving it takes. The weights are fitted to the opening positions.
    pub fn size(&self) -> f32 {
        let weight = |&code: &u8| match code {
            0 => 0.5,
            1 => 0.9,
            2 => 1.0,
            END_OF_BOUNDARY => 1.4,
            _ => 1.7,
        };
        self.regions()
            .map(|region| region.iter().map(weight).sum::<f32>().powf(2.56))
            .sum()
    }
}
