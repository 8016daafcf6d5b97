//! Solves a position by nimbers: each land is worth a heap of nim, and the heaps add up as they do there.

use std::collections::HashMap;

use super::lands::Land;

/// Bounds the memory of one search to about 10 MB.
const MOST_KNOWN: usize = 110_000;
const NODES_BETWEEN_POLLS: u64 = 32;

/// What is known of the heap that a land is worth.
#[derive(Clone, Copy, Default)]
struct Known {
    nimber: Option<u8>,
    /// A bit for each heap that it is not worth.
    ruled_out: u32,
}

pub(super) struct Solver<'a> {
    known: HashMap<Land, Known>,
    pub nodes: u64,
    should_stop: &'a mut dyn FnMut() -> bool,
}

impl<'a> Solver<'a> {
    pub fn new(should_stop: &'a mut dyn FnMut() -> bool) -> Solver<'a> {
        Solver {
            known: HashMap::new(),
            nodes: 0,
            should_stop,
        }
    }

    /// The index of a position among `children` that loses, with `heap` beside it. `None` if the search was stopped.
    pub fn loser(&mut self, children: &[Vec<Land>], heap: u8) -> Option<Option<usize>> {
        let mut open = Vec::new();
        for (index, child) in children.iter().enumerate() {
            match self.unknown(child, heap) {
                (lands, 0) if lands.is_empty() => return Some(Some(index)),
                (lands, _) if lands.is_empty() => {}
                (lands, heap) => open.push((
                    lands.iter().map(|land| land.size()).sum::<f32>()
                        * (1.0 + 0.1 * f32::from(heap)),
                    index,
                )),
            }
        }
        open.sort_by(|one, other| one.0.total_cmp(&other.0));
        for (_, index) in open {
            if !self.wins(&children[index], heap)? {
                return Some(Some(index));
            }
        }
        Some(None)
    }

    /// The lands whose nimber is not known, and `heap` with those of the others added.
    fn unknown<'b>(&self, lands: &'b [Land], mut heap: u8) -> (Vec<&'b Land>, u8) {
        let mut unknown: Vec<&Land> = Vec::new();
        for land in lands {
            match self.known.get(land).and_then(|known| known.nimber) {
                Some(nimber) => heap ^= nimber,
                // Two alike cancel out.
                None if unknown.last() == Some(&land) => drop(unknown.pop()),
                None => unknown.push(land),
            }
        }
        (unknown, heap)
    }

    /// Only the smaller lands need their nimber; for the largest, a yes or a no will do.
    fn wins(&mut self, lands: &[Land], heap: u8) -> Option<bool> {
        let (mut lands, mut heap) = self.unknown(lands, heap);
        let Some(largest) = lands.pop() else {
            return Some(heap != 0);
        };
        for land in lands {
            let mut nimber = 0;
            while self.differs(land, nimber)? {
                nimber += 1;
            }
            heap ^= nimber;
        }
        self.differs(largest, heap)
    }

    /// Whether `land` is not worth `heap`, and so the two together are a win.
    fn differs(&mut self, land: &Land, heap: u8) -> Option<bool> {
        let known = self.known.get(land).copied().unwrap_or_default();
        if let Some(nimber) = known.nimber {
            return Some(nimber != heap);
        }
        if known.ruled_out >> heap & 1 == 1 {
            return Some(true);
        }
        for smaller in 0..heap {
            if !self.differs(land, smaller)? {
                return Some(true);
            }
        }
        self.nodes += 1;
        if self.known.len() >= MOST_KNOWN
            || (self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) && (self.should_stop)())
        {
            return None;
        }
        let differs = self.loser(&land.children(), heap)?.is_some();
        let known = self.known.entry(land.clone()).or_default();
        known.ruled_out |= u32::from(differs) << heap;
        known.nimber = (!differs).then_some(heap);
        Some(differs)
    }
}
