//! The word list. It is read in place, so it takes no memory until it is used.

use fst::{IntoStreamer, Map, Streamer};

/// Saved with each game, since another list would judge its moves otherwise.
pub(super) const NAME: &str = "scowl-2020.12.07-70";

/// A word's value is its place in the list, times four, plus its rarity or this.
const OFFENSIVE: u64 = 3;

#[derive(Clone, Copy)]
pub(super) struct ListedWord(u64);

impl ListedWord {
    pub fn from_code(code: u32) -> ListedWord {
        ListedWord(code.into())
    }

    pub fn code(self) -> u32 {
        self.0 as u32
    }

    /// 0, 1 or 2 for SCOWL's sizes up to 35, 50 and 70; offensive words come after all others.
    pub fn rarity(self) -> usize {
        (self.0 % 4) as usize
    }

    pub fn is_offensive(self) -> bool {
        self.0 % 4 == OFFENSIVE
    }

    pub fn word(self) -> String {
        let bytes = list().as_fst().get_key(self.0).unwrap_or_default();
        String::from_utf8_lossy(&bytes).into()
    }
}

#[expect(clippy::expect_used, reason = "every test of ghost reads it")]
fn list() -> Map<&'static [u8]> {
    Map::new(&include_bytes!("words.fst")[..]).expect("the built-in word list is sound")
}

/// Words are in upper case.
pub(super) fn look_up(word: &str) -> Option<ListedWord> {
    list().get(word).map(ListedWord)
}

/// Calls `look` with each word that begins with `prefix`.
pub(super) fn each(prefix: &str, mut look: impl FnMut(&str, ListedWord)) {
    let list = list();
    let mut stream = list
        .range()
        .ge(prefix)
        .lt(format!("{prefix}~"))
        .into_stream();
    while let Some((word, value)) = stream.next() {
        look(str::from_utf8(word).unwrap_or_default(), ListedWord(value));
    }
}

/// The bytes of `words.fst`, from the folder that Debian's `scowl` package installs.
#[cfg(feature = "tools")]
pub(crate) fn make_word_list(folder: &std::path::Path) -> anyhow::Result<Vec<u8>> {
    let lines = include_str!("offensive.txt").lines();
    let offensive: Vec<&str> = lines
        .filter(|line| !line.starts_with('#'))
        .flat_map(str::split_whitespace)
        .collect();
    let mut words = std::collections::BTreeMap::new();
    for size in [10, 20, 35, 40, 50, 55, 60, 70] {
        for kind in ["english", "american", "british"] {
            let text = std::fs::read_to_string(folder.join(format!("{kind}-words.{size}")))?;
            for word in text
                .lines()
                .filter(|word| word.bytes().all(|byte| byte.is_ascii_lowercase()))
            {
                let rarity = [35, 50, 70].partition_point(|&own| own < size) as u64;
                let class = if offensive.contains(&word) {
                    OFFENSIVE
                } else {
                    rarity
                };
                words.entry(word.to_ascii_uppercase()).or_insert(class);
            }
        }
    }
    let numbered = words
        .into_iter()
        .zip(0..)
        .map(|((word, class), place)| (word, 4 * place + class));
    Ok(Map::from_iter(numbered)?.into_fst().into_inner())
}
