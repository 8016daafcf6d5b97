//! Ids and deals that nobody can guess, drawn from one secret seed.

use ring::hmac;

use crate::games::Secret;

/// Without characters that look alike, since an id may be typed.
const ALPHABET: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";
const DIGITS: &[u8] = b"23456789";

/// The same seed gives the same draws, so a step that uses it can be repeated.
#[derive(Clone, Debug)]
pub(crate) struct Random {
    seed: hmac::Key,
    draws: u64,
}

impl Random {
    pub fn new(seed: &[u8]) -> Random {
        Random {
            seed: hmac::Key::new(hmac::HMAC_SHA384, seed),
            draws: 0,
        }
    }

    pub fn secret(&mut self) -> Secret {
        self.draws += 1;
        let tag = hmac::sign(&self.seed, &self.draws.to_le_bytes());
        std::array::from_fn(|index| tag.as_ref()[index])
    }

    /// For a `Game:` line.
    pub fn private_id(&mut self) -> String {
        self.id(6)
    }

    pub fn public_id(&mut self) -> String {
        self.id(8)
    }

    pub fn join_code(&mut self) -> String {
        self.id(10)
    }

    pub fn message_id(&mut self) -> String {
        self.id(26)
    }

    /// The reader knows an id from an ordinary word by the digit in its second place.
    fn id(&mut self, length: usize) -> String {
        let character = |(place, byte): (usize, u8)| {
            let characters = if place == 1 { DIGITS } else { ALPHABET };
            char::from(characters[usize::from(byte) % characters.len()])
        };
        self.secret()
            .into_iter()
            .take(length)
            .enumerate()
            .map(character)
            .collect()
    }
}
