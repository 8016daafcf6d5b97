//! Chooses the words: nouns that have one meaning in WordNet, and that only SCOWL's larger lists know.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fs, io};

/// WordNet's files of nouns, but for those of people, the body, illness, groups, processes and chemicals.
const TOPICS: [&str; 17] = [
    "04", "05", "06", "07", "09", "10", "11", "12", "13", "15", "17", "19", "20", "21", "23", "25",
    "28",
];
const COMMON: [u8; 7] = [10, 20, 35, 40, 50, 55, 60];
const RARE: [u8; 2] = [70, 80];
/// A definition may not share this many letters in a row with its word.
const TELLING_RUN: usize = 4;

fn scowl_words(scowl: &Path, sizes: &[u8]) -> io::Result<BTreeSet<String>> {
    let mut words = BTreeSet::new();
    for size in sizes {
        let bytes = fs::read(scowl.join(format!("english-words.{size}")))?;
        words.extend(String::from_utf8_lossy(&bytes).lines().map(str::to_owned));
    }
    Ok(words)
}

/// The lines of `words.tsv`, from the folders that Debian's `wordnet-base` and `scowl` install.
pub(crate) fn make_dictionary(wordnet: &Path, scowl: &Path) -> io::Result<String> {
    let (common, rare) = (scowl_words(scowl, &COMMON)?, scowl_words(scowl, &RARE)?);
    let index = fs::read_to_string(wordnet.join("index.noun"))?;
    let has_one_sense = |line: &&str| line.split(' ').nth(2) == Some("1");
    let single: BTreeSet<&str> = (index.lines().filter(has_one_sense))
        .filter_map(|line| line.split(' ').next())
        .collect();
    let unfit: Vec<&str> = (include_str!("unfit.txt").lines())
        .filter(|line| !line.starts_with('#'))
        .flat_map(str::split_whitespace)
        .collect();
    let is_fit = |text: &str| !unfit.iter().any(|start| text.starts_with(start));

    let (data, mut entries) = (
        fs::read_to_string(wordnet.join("data.noun"))?,
        BTreeMap::new(),
    );
    for (head, gloss) in data.lines().filter_map(|line| line.split_once(" | ")) {
        let fields: Vec<&str> = head.split(' ').collect();
        let meaning = gloss.split(';').next().unwrap_or_default().trim();
        // Its field, as in "(architecture) a molding", would give it away.
        let meaning = (meaning.strip_prefix('(').and_then(|it| it.split_once(") ")))
            .map_or(meaning, |it| it.1);
        // `;u` points to a kind of usage, such as slang or a slur.
        if !fields.get(1).is_some_and(|topic| TOPICS.contains(topic))
            || fields.contains(&";u")
            || !(18..=100).contains(&meaning.len())
            || !meaning.chars().all(|c| c.is_ascii_lowercase() || " -'".contains(c))
            || !meaning.split([' ', '-']).all(is_fit)
            // A player's fake would have only everyday words.
            || !meaning.split([' ', '-']).all(|it| common.contains(it))
        {
            continue;
        }
        let count = fields
            .get(3)
            .and_then(|it| usize::from_str_radix(it, 16).ok());
        let mut words = fields.iter().skip(4).step_by(2).take(count.unwrap_or(0));
        let is_hinted = |word: &str| {
            (0..word.len()).any(|at| {
                word.get(at..at + TELLING_RUN)
                    .is_some_and(|it| meaning.contains(it))
            })
        };
        let is_compound = |word: &str| {
            let mut halves = (3..word.len() - 2).filter_map(|at| word.split_at_checked(at));
            halves.any(|(one, other)| common.contains(one) && common.contains(other))
        };
        let word = words.find(|&&word| {
            (4..=13).contains(&word.len())
                && single.contains(word)
                && rare.contains(word)
                && is_fit(word)
                && !word.ends_with("ness")
                && !is_hinted(word)
                && !is_compound(word)
        });
        entries.extend(word.map(|word| (*word, meaning)));
    }
    let lines = entries
        .iter()
        .map(|(word, meaning)| format!("{word}\t{meaning}\n"));
    Ok(lines.collect())
}
