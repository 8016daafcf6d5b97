//! Tables of phrases: lower case, with `|` between. Reading spends most of its time looking words up in
//! these, so each is indexed the first time a thread uses it.
#![deny(clippy::indexing_slicing, clippy::string_slice)]

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

pub(crate) type Table = &'static str;

thread_local! {
    /// By the address and length of the table, of which the program has a fixed number.
    static INDEXES: RefCell<BTreeMap<(usize, usize), Index>> = RefCell::default();
}

/// The phrases of one table, sorted by the mark of their first words.
#[derive(Clone)]
pub(super) struct Index(Rc<[(u32, &'static str)]>);

/// Tells most words apart: the first two bytes of the first word, its last, and its length.
fn mark(words: &str) -> u32 {
    let word = words
        .as_bytes()
        .split(|&byte| byte == b' ')
        .next()
        .unwrap_or_default();
    let byte = |at: Option<&u8>| at.map_or(0, u8::to_ascii_lowercase);
    u32::from_le_bytes([
        byte(word.first()),
        byte(word.get(1)),
        byte(word.last()),
        word.len() as u8,
    ])
}

impl Index {
    pub fn of(table: Table) -> Index {
        let build = || {
            let mut phrases: Vec<_> = table
                .split('|')
                .map(|phrase| (mark(phrase), phrase))
                .collect();
            phrases.sort_unstable();
            Index(phrases.into())
        };
        INDEXES.with_borrow_mut(|indexes| {
            indexes
                .entry((table.as_ptr().addr(), table.len()))
                .or_insert_with(build)
                .clone()
        })
    }

    /// The phrases that may begin with the first of `words`.
    pub fn candidates(&self, words: &str) -> impl Iterator<Item = &'static str> + use<'_> {
        let wanted = mark(words);
        let from = self
            .0
            .get(self.0.partition_point(|&(mark, _)| mark < wanted)..)
            .unwrap_or_default();
        from.iter()
            .take_while(move |&&(mark, _)| mark == wanted)
            .map(|&(_, phrase)| phrase)
    }

    pub fn holds(&self, words: &str) -> bool {
        self.candidates(words)
            .any(|phrase| phrase.eq_ignore_ascii_case(words))
    }
}
