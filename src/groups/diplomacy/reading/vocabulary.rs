//! The names of the provinces and the words of orders, in all languages at once.

use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::groups::diplomacy::rules::{Province, Provinces};

const PROVINCE_NAMES: &str = include_str!("provinces.txt");
const KEYWORDS: &str = include_str!("keywords.txt");
/// Below this, one slip makes another word.
const SHORTEST_SLIP: usize = 4;
const SHORTEST_SLIP_IN_PHRASE: usize = 8;
const SHORTEST_ABBREVIATION: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Keyword {
    Army,
    Fleet,
    To,
    Attack,
    /// Says where a unit is, or after a province where it goes.
    In,
    With,
    Hold,
    Support,
    Convoy,
    Via,
    Retreat,
    Disband,
    Build,
    Waive,
    North,
    East,
    South,
    And,
    All,
    /// Makes a line a question, a condition or a denial.
    Doubt,
    Filler,
    /// Listed so that Russia is not taken for Prussia.
    Power,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Keyword(Keyword),
    Province(Province),
}

static MEANINGS: LazyLock<HashMap<String, Meaning>> = LazyLock::new(|| entries().collect());

fn rows(table: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = table.lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split_once(" |"))
}

pub(super) fn entries() -> impl Iterator<Item = (String, Meaning)> {
    let listed = |(key, columns): (&'static str, &'static str)| {
        columns.split(['|', ',']).map(move |name| (key, name))
    };
    let keywords = rows(KEYWORDS).flat_map(listed);
    let names = rows(PROVINCE_NAMES).flat_map(move |row| listed(row).chain([(row.0, row.0)]));
    (keywords.filter_map(|(key, word)| Some((word, Meaning::Keyword(key.parse().ok()?)))))
        .chain(names.filter_map(|(code, name)| Some((name, Meaning::Province(code.parse().ok()?)))))
        .chain(
            Provinces::all()
                .iter()
                .map(|it| (it.name(), Meaning::Province(it))),
        )
        .map(|(phrase, meaning)| {
            (
                phrase
                    .split([' ', '-'])
                    .filter(|it| !it.is_empty())
                    .map(fold)
                    .collect::<Vec<_>>()
                    .join(" "),
                meaning,
            )
        })
        .filter(|(phrase, _)| !phrase.is_empty())
}

/// Lower case, without accents, and without what an apostrophe joins to a word.
pub(super) fn fold(word: &str) -> String {
    let bare: String = word.nfd().filter(|&c| !is_combining_mark(c)).collect();
    let bare = bare.to_lowercase().replace('ß', "ss");
    match bare.split_once(['\'', '’']) {
        None => bare,
        Some((_, "t")) => "not".into(),
        Some((word, "" | "s" | "d" | "m" | "ll")) | Some((_, word)) => word.into(),
    }
}

pub(super) fn meaning(phrase: &str) -> Option<Meaning> {
    MEANINGS.get(phrase).copied()
}

/// The provinces whose name a word begins, or else misses by one slip.
pub(super) fn resembling(phrase: &str) -> Provinces {
    let those = |fits: &dyn Fn(&str) -> bool| -> Provinces {
        let provinces = MEANINGS.iter().filter_map(|(name, meaning)| match meaning {
            Meaning::Province(province) if fits(name) => Some(*province),
            _ => None,
        });
        provinces.collect()
    };
    let is_word = !phrase.contains(' ');
    let begun =
        those(&|name| is_word && phrase.len() >= SHORTEST_ABBREVIATION && name.starts_with(phrase));
    let shortest = if is_word {
        SHORTEST_SLIP
    } else {
        SHORTEST_SLIP_IN_PHRASE
    };
    if !begun.is_empty() || phrase.len() < shortest {
        return begun;
    }
    those(&|name| {
        // The S in "Marseille S Paris" is no slip.
        (is_word || name.matches(' ').count() == phrase.matches(' ').count())
            && name.len() >= shortest
            && name.len().abs_diff(phrase.len()) <= 1
            && strsim::osa_distance(name, phrase) == 1
    })
}
