//! What is left to chance: ids, and the choice among equal moves.

use fastrand::Rng;

use crate::conversation::Fresh;

/// Without characters that look alike, since a game's id may be typed.
const ALPHABET: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";
const DIGITS: &[u8] = b"23456789";

pub(crate) fn fresh_rng() -> Rng {
    Rng::with_seed(getrandom::u64().unwrap_or(0))
}

/// An id proves who its holder is, so it comes from the system and not from a generator.
fn secret_bytes<const COUNT: usize>() -> anyhow::Result<[u8; COUNT]> {
    let mut bytes = [0; COUNT];
    getrandom::fill(&mut bytes)
        .map_err(|error| anyhow::anyhow!("the system gives no random numbers: {error}"))?;
    Ok(bytes)
}

/// The reader knows an id from an ordinary word by the digit in its second place.
fn id(bytes: &[u8]) -> String {
    let character = |(place, &byte): (usize, &u8)| {
        let characters = if place == 1 { DIGITS } else { ALPHABET };
        char::from(characters[usize::from(byte) % characters.len()])
    };
    bytes.iter().enumerate().map(character).collect()
}

pub(super) fn fresh() -> anyhow::Result<Fresh> {
    Ok(fresh_from(secret_bytes()?))
}

pub(super) fn fresh_from(bytes: [u8; 70]) -> Fresh {
    Fresh {
        ids: [id(&bytes[..6]), id(&bytes[6..12])],
        join_code: id(&bytes[12..22]),
        secret: std::array::from_fn(|index| bytes[22 + index]),
    }
}

pub(super) fn message_id(domain: &str) -> anyhow::Result<String> {
    Ok(format!("{}@{domain}", id(&secret_bytes::<26>()?)))
}
