//! What is left to chance: ids and deals, and the choice among equal moves.

use fastrand::Rng;

use crate::referee::Random;

pub(crate) fn fresh_rng() -> Rng {
    Rng::with_seed(getrandom::u64().unwrap_or(0))
}

/// An id proves who its holder is, so its seed comes from the system and not from a generator.
pub(crate) fn fresh_random() -> anyhow::Result<Random> {
    let mut seed = [0; 32];
    getrandom::fill(&mut seed)
        .map_err(|error| anyhow::anyhow!("the system gives no random numbers: {error}"))?;
    Ok(Random::new(&seed))
}
