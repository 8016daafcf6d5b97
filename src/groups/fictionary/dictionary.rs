//! The rare words, from WordNet 3.0. `WORDNET-LICENSE` has its notice, and `tools fictionary-words` makes the list.

use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub word: &'static str,
    pub meaning: &'static str,
}

/// A game draws its words by their place, so a changed list changes the words of every open game.
pub(super) static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let lines = include_str!("words.tsv").lines();
    let entries = lines.filter_map(|line| line.split_once('\t'));
    entries
        .map(|(word, meaning)| Entry { word, meaning })
        .collect()
});
