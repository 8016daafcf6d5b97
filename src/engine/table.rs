//! The transposition table. It starts small and grows with the search, up to a bound.

use prefetch_index::prefetch_index;

use super::position::{Move, WON};
use super::window::Window;

const NO_MOVE: u16 = u16::MAX;
const FIRST_SLOTS: usize = 1 << 8;
/// 8 MB, so that the daemon's side-by-side searches together stay well under 100 MB.
const MOST_SLOTS: usize = 1 << 19;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    None,
    AtLeast,
    AtMost,
    Exact,
}

/// What is known of one position, less its lead.
#[derive(Clone, Copy)]
pub(crate) struct Transposition {
    key: u64,
    best: u16,
    score: i16,
    pub(super) bound: Bound,
    /// The depth of `score`, or a like measure of the work that a proof took.
    pub depth: u8,
    /// Proven limits of the final margin.
    pub least: i8,
    pub most: i8,
}

impl Transposition {
    const fn blank(key: u64) -> Transposition {
        Transposition {
            key,
            best: NO_MOVE,
            score: 0,
            bound: Bound::None,
            depth: 0,
            least: i8::MIN,
            most: i8::MAX,
        }
    }

    pub fn best(&self) -> Option<Move> {
        (self.best != NO_MOVE).then_some(Move(self.best.into()))
    }

    /// The score, if it makes a search of `depth` at `ply` needless.
    pub fn settles(&self, depth: i32, ply: usize, window: Window) -> Option<i32> {
        let known = further_off(self.score.into(), ply as i32);
        let is_deep_enough = i32::from(self.depth) >= depth;
        let is_usable = match self.bound {
            Bound::None => false,
            Bound::Exact => is_deep_enough,
            Bound::AtLeast => known >= window.beta && (is_deep_enough || known > WON),
            Bound::AtMost => known <= window.alpha && (is_deep_enough || known < -WON),
        };
        is_usable.then_some(known)
    }

    /// What the position is worth at least, unless that is a win or a loss.
    pub fn at_least(&self) -> Option<i32> {
        let is_lower = matches!(self.bound, Bound::AtLeast | Bound::Exact);
        Some(self.score.into()).filter(|score: &i32| is_lower && score.abs() < WON)
    }

    /// `estimate`, brought within what an earlier search has found.
    pub fn corrects(&self, estimate: i32) -> i32 {
        match (self.bound, i32::from(self.score)) {
            (_, score) if score.abs() > WON => estimate,
            (Bound::None, _) => estimate,
            (Bound::Exact, score) => score,
            (Bound::AtLeast, score) => estimate.max(score),
            (Bound::AtMost, score) => estimate.min(score),
        }
    }

    /// Notes what a search of `depth` at `ply` has found.
    pub fn note(&mut self, score: i32, best: Option<Move>, depth: i32, ply: usize, window: Window) {
        self.bound = match score {
            _ if score >= window.beta => Bound::AtLeast,
            _ if score <= window.alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        self.score = further_off(score, -(ply as i32)) as i16;
        self.depth = depth.max(0) as u8;
        self.best = best.map_or(self.best, |mv| mv.0 as u16);
    }

    fn is_free(&self) -> bool {
        self.bound == Bound::None && (self.least, self.most) == (i8::MIN, i8::MAX)
    }
}

/// Moves a win or a loss `plies` further off, so that sooner wins score higher.
pub(super) fn further_off(score: i32, plies: i32) -> i32 {
    if score.abs() > WON {
        score - score.signum() * plies
    } else {
        score
    }
}

/// How many `T` to reserve for a table of `count`, so that its memory goes back to the system with it.
///
/// glibc keeps a freed block for its thread unless that is over 32 MB. Pages that are never touched cost nothing.
pub(crate) fn returnable<T>(count: usize) -> usize {
    let is_large = count * size_of::<T>() >= 1 << 20;
    if is_large {
        count.max((33 << 20) / size_of::<T>())
    } else {
        count
    }
}

/// One line of the processor's cache.
#[derive(Clone)]
#[repr(align(64))]
struct Bucket([Transposition; 4]);

/// Slots come in fours; a newcomer evicts the cheapest of its four.
pub(crate) struct Transpositions {
    buckets: Vec<Bucket>,
    inserted: usize,
}

impl Transpositions {
    pub fn new() -> Transpositions {
        Transpositions::with_slots(FIRST_SLOTS)
    }

    fn with_slots(slots: usize) -> Transpositions {
        let mut buckets = Vec::with_capacity(returnable::<Bucket>(slots / 4));
        buckets.resize(slots / 4, Bucket([Transposition::blank(0); 4]));
        Transpositions {
            buckets,
            inserted: 0,
        }
    }

    fn slots(&self) -> usize {
        self.buckets.len() * 4
    }

    fn bucket(&self, key: u64) -> usize {
        key as usize & (self.buckets.len() - 1)
    }

    /// Starts to bring the entry for `key` into the processor's cache.
    pub fn prefetch(&self, key: u64) {
        prefetch_index(&self.buckets, self.bucket(key));
    }

    pub fn get(&self, key: u64) -> Transposition {
        let known = self.buckets[self.bucket(key)]
            .0
            .iter()
            .find(|entry| entry.key == key);
        known.copied().unwrap_or(Transposition::blank(key))
    }

    /// The entry for `key`, made if need be.
    pub fn entry(&mut self, key: u64) -> &mut Transposition {
        if self.inserted * 2 > self.slots() && self.slots() < MOST_SLOTS {
            self.grow();
        }
        let index = self.bucket(key);
        let bucket = &mut self.buckets[index].0;
        let slot = bucket
            .iter()
            .position(|entry| entry.key == key)
            .unwrap_or_else(|| {
                let cheapest = (0..4)
                    .min_by_key(|&slot| (!bucket[slot].is_free(), bucket[slot].depth))
                    .unwrap_or(0);
                bucket[cheapest] = Transposition::blank(key);
                self.inserted += 1;
                cheapest
            });
        &mut bucket[slot]
    }

    fn grow(&mut self) {
        let larger = Transpositions::with_slots((self.slots() * 8).min(MOST_SLOTS));
        let old = std::mem::replace(self, larger);
        for entry in old
            .buckets
            .iter()
            .flat_map(|bucket| &bucket.0)
            .filter(|entry| !entry.is_free())
        {
            *self.entry(entry.key) = *entry;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::scramble;

    #[test]
    fn grows_to_its_bound_and_keeps_costly_entries() {
        let mut table = Transpositions::new();
        *table.entry(scramble(0)) = Transposition {
            least: 1,
            depth: 30,
            ..Transposition::blank(scramble(0))
        };
        assert_eq!(table.slots(), FIRST_SLOTS);
        (1..2_000_000).for_each(|number| table.entry(scramble(number)).most = 0);
        assert_eq!(table.slots() * size_of::<Transposition>(), 8 << 20);
        assert_eq!(table.get(scramble(0)).least, 1);
    }
}
