//! Lots that nobody can foresee, and that come out the same whenever a game is replayed.

use ring::hmac;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Seed(pub String);

impl Seed {
    /// A number that depends only on the seed and on what it is drawn for.
    pub fn draw(&self, purpose: &str) -> u64 {
        let key = hmac::Key::new(hmac::HMAC_SHA256, self.0.as_bytes());
        let tag = hmac::sign(&key, purpose.as_bytes());
        u64::from_le_bytes(tag.as_ref().first_chunk().copied().unwrap_or_default())
    }

    /// A number below `count`.
    pub fn pick(&self, purpose: &str, count: usize) -> usize {
        (self.draw(purpose) % count.max(1) as u64) as usize
    }

    pub fn shuffled<T>(&self, purpose: &str, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<(usize, T)> = items.into_iter().enumerate().collect();
        items.sort_by_cached_key(|(place, _)| self.draw(&format!("{purpose} {place}")));
        items.into_iter().map(|(_, item)| item).collect()
    }
}
