//! The phrases of each `orders.toml`, the things that an order can name, and orders in plain words.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::rules::Text;
use crate::reading::{Chosen, OrderKind, PlainOrder, Reading, Wanted, spellings};
use crate::text::{Language, is_slip_of, plain_words};

/// Bounds the work for one mail.
const MOST_WORDS: usize = 400;

/// For each language, the phrases under each key.
static LISTS: LazyLock<Vec<Lists>> = LazyLock::new(|| {
    let lists = |language: Language| Lists::parse(language.order_words());
    Language::all().map(lists).collect()
});

struct Lists(BTreeMap<String, Vec<Words>>);

/// Folded, and without marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Words(Vec<String>);

/// Something that an order can choose, with its spellings.
pub(super) struct Target {
    value: usize,
    spellings: Vec<Words>,
}

impl Lists {
    /// The files are built in, and a test reads them all.
    #[expect(clippy::expect_used)]
    fn parse(source: &str) -> Lists {
        let lists: BTreeMap<String, String> = toml::from_str(source).expect("a table of strings");
        let phrases =
            |(key, list): (String, String)| (key, list.split(',').map(Words::of).collect());
        Lists(lists.into_iter().map(phrases).collect())
    }

    fn get(&self, key: &str) -> &[Words] {
        self.0.get(key).map_or(&[], Vec::as_slice)
    }
}

impl Words {
    pub fn of(text: &str) -> Words {
        Words(plain_words(text).take(MOST_WORDS).collect())
    }

    pub fn has_phrase(&self, key: &str) -> bool {
        phrases(key).any(|it| self.has(it))
    }

    fn has(&self, phrase: &Words) -> bool {
        let mut runs = self.0.windows(phrase.0.len().max(1));
        runs.any(|run| run == phrase.0)
    }
}

impl IntoIterator for Words {
    type Item = String;
    type IntoIter = std::vec::IntoIter<String>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

fn phrases(key: &str) -> impl Iterator<Item = &Words> {
    LISTS.iter().flat_map(move |lists| lists.get(key))
}

/// Whether the text has a phrase of this key, in any language.
pub(super) fn has_phrase(text: &str, key: &str) -> bool {
    Words::of(text).has_phrase(key)
}

/// Whether the text is nothing but such a phrase.
pub(super) fn is_phrase(text: &str, key: &str) -> bool {
    let words = Words::of(text);
    phrases(key).any(|it| *it == words)
}

impl Target {
    pub fn new(value: usize, spellings: impl IntoIterator<Item = String>) -> Target {
        let spellings = spellings.into_iter().map(|it| Words::of(&it)).collect();
        Target { value, spellings }
    }

    /// Spelt as the phrases of `key`, in any language.
    pub fn listed(value: usize, key: &'static str) -> Target {
        let spellings = phrases(key).cloned().collect();
        Target { value, spellings }
    }

    /// Each of `names`, with its place as its value.
    pub fn members(names: &[String]) -> Vec<Target> {
        let target = |(value, own): (usize, Vec<Vec<String>>)| Target {
            value,
            spellings: own.into_iter().map(Words).collect(),
        };
        spellings(names)
            .into_iter()
            .enumerate()
            .map(target)
            .collect()
    }

    /// The only one that the text speaks of.
    pub fn mentioned(targets: &[Target], text: &str) -> Option<usize> {
        let words = Words::of(text);
        let is_named = |it: &&Target| it.spellings.iter().any(|it| words.has(it));
        let mut named = targets.iter().filter(is_named).map(|it| it.value);
        named.next().filter(|_| named.next().is_none())
    }

    /// What the value of a labelled line names: exactly, with one slip, or before a remark.
    pub fn named(targets: &[Target], value: &str) -> Option<usize> {
        let only = |text: &str, has_slip: bool| {
            let typed = Words::of(text).0.join(" ");
            let fits = |it: &Words| match has_slip {
                true => is_slip_of(&typed, &it.0.join(" ")),
                false => typed == it.0.join(" "),
            };
            let mut fitting = targets.iter().filter(|it| it.spellings.iter().any(fits));
            // A member's name comes first in the list, and outweighs a word such as "pass".
            let first = fitting.next().filter(|_| !typed.is_empty())?;
            (!has_slip || fitting.next().is_none()).then_some(first.value)
        };
        let value: String = value.chars().take(100).collect();
        let (start, remark) = value
            .split_once([',', '.', '(', ')', '!', ';', '—'])
            .unzip();
        let names_more = |remark: &str| {
            let words = Words::of(remark);
            let is_name = |it: &Target| it.spellings.iter().any(|it| words.has(it));
            remark.split_whitespace().count() == 1 && targets.iter().any(is_name)
        };
        let start = start.filter(|_| !remark.is_some_and(names_more));
        (only(&value, false).or_else(|| only(&value, true))).or_else(|| only(start?, false))
    }
}

/// A choice that stands alone is notation. All else goes to the reader's model.
pub(super) fn read(text: Text, wanted: Wanted) -> Option<PlainOrder> {
    let words = Words::of(text.text);
    if words.0.is_empty() {
        return None;
    }
    let mut members = Target::members(wanted.choices).into_iter();
    let named = members.find(|it| it.spellings.contains(&words));
    let listed: &[(&str, Chosen)] = match wanted.kind {
        OrderKind::Ballot => &[
            ("yes", Chosen::Yes),
            ("no", Chosen::No),
            ("abstain", Chosen::Nobody),
        ],
        OrderKind::Vote => &[("nobody", Chosen::Nobody)],
        _ => &[],
    };
    let listed = listed.iter().find(|it| is_phrase(text.text, it.0));
    let lone = (named.map(|it| Chosen::One(it.value))).or(listed.map(|it| it.1));
    match lone.filter(|_| !text.text.contains('?')) {
        Some(chosen) => Some(PlainOrder {
            chosen,
            is_sure: true,
        }),
        None => Reading::of_text_in(text.text, text.language).plain_order(wanted),
    }
}

/// What follows the longest phrase of this key that the text begins with.
pub(super) fn after_phrase<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let starts = text.match_indices(' ').take(8);
    let mut parts = starts.filter_map(|(at, _)| text.split_at_checked(at));
    let found = parts
        .by_ref()
        .filter(|(head, _)| is_phrase(head, key))
        .last();
    found.map(|(_, rest)| rest.trim())
}
