//! What is left to chance: ids, and the choice among equal moves.

use fastrand::Rng;

/// Without characters that look alike, since a game's id may be typed.
const ID_ALPHABET: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";

pub(crate) fn fresh_rng() -> Rng {
    Rng::with_seed(getrandom::u64().unwrap_or(0))
}

fn id_character(number: usize) -> char {
    ID_ALPHABET[number % ID_ALPHABET.len()].into()
}

/// The reader knows a game's id from an ordinary word by its digit.
pub(super) fn game_id(rng: &mut Rng) -> String {
    (0..6)
        .map(|place| {
            if place == 1 {
                rng.char('2'..='9')
            } else {
                id_character(rng.usize(..))
            }
        })
        .collect()
}

/// A reply that cites this proves that its sender got our mail, so it must not be guessable.
pub(super) fn message_id(domain: &str) -> anyhow::Result<String> {
    let mut bytes = [0; 26];
    getrandom::fill(&mut bytes)
        .map_err(|error| anyhow::anyhow!("the system gives no random numbers: {error}"))?;
    Ok(format!(
        "{}@{domain}",
        String::from_iter(bytes.map(|byte| id_character(byte.into())))
    ))
}
