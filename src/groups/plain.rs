//! Reads an order in plain words, such as "I protect Carol tonight", from a verb and what it is done to.
//!
//! It is sure only of a clause that holds nothing else, in a short mail without a doubt. The words are in each `orders.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::rules::Text;
use crate::text::{Language, fold};

/// How many words may stand beside the clause of a sure order.
const MOST_OTHER_WORDS: usize = 14;
/// Bounds the work for one mail.
const MOST_WORDS: usize = 400;
/// Among shorter names, too many are one letter apart.
const SHORTEST_SLIP: usize = 4;

/// For each language, the phrases under each key.
static LISTS: LazyLock<Vec<(Language, Lists)>> = LazyLock::new(|| {
    let lists = |language: Language| (language, Lists::parse(language.order_words()));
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
    /// Where each language lists its own spellings. Spanish "me" must not count in an English text.
    key: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Plain {
    Nothing,
    /// One target is named, without the verb.
    Named(usize),
    Likely(usize),
    Sure(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Word {
    Target(usize),
    Verb,
    Filler,
    Negation,
    Doubt,
    Other,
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
        let words = text.split(|c: char| !c.is_alphanumeric() && c != '#');
        let words = words.filter(|word| !word.is_empty()).take(MOST_WORDS);
        Words(words.map(fold).collect())
    }
}

impl IntoIterator for Words {
    type Item = String;
    type IntoIter = std::vec::IntoIter<String>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

/// The length of the longest of `phrases` that `words` begin with.
fn longest(phrases: &[Words], words: &[String]) -> Option<usize> {
    let fitting = phrases.iter().filter(|it| words.starts_with(&it.0));
    fitting.map(|it| it.0.len()).filter(|&it| it > 0).max()
}

fn phrases(key: &str) -> impl Iterator<Item = &Words> {
    LISTS.iter().flat_map(move |(_, lists)| lists.get(key))
}

/// Whether the text has a phrase of this key, in any language.
pub(super) fn has_phrase(text: &str, key: &str) -> bool {
    let Words(words) = Words::of(text);
    phrases(key).any(|it| words.windows(it.0.len().max(1)).any(|run| run == it.0))
}

/// Whether the text is nothing but such a phrase.
pub(super) fn is_phrase(text: &str, key: &str) -> bool {
    let words = Words::of(text);
    phrases(key).any(|it| *it == words)
}

impl Target {
    pub fn new(value: usize, spellings: impl IntoIterator<Item = String>) -> Target {
        let spellings = spellings.into_iter().map(|it| Words::of(&it)).collect();
        Target {
            value,
            spellings,
            key: None,
        }
    }

    /// Spelt as the phrases of `key`, in any language.
    pub fn listed(value: usize, key: &'static str) -> Target {
        let spellings = phrases(key).cloned().collect();
        Target {
            value,
            spellings,
            key: Some(key),
        }
    }

    fn spellings_in<'a>(&'a self, lists: &'a Lists) -> &'a [Words] {
        self.key.map_or(&self.spellings, |key| lists.get(key))
    }

    /// What the value of a labelled line names: exactly, with one slip, or before a remark.
    pub fn named(targets: &[Target], value: &str) -> Option<usize> {
        let only = |text: &str, slips: usize| {
            let typed = Words::of(text).0.join(" ");
            let slips = slips * usize::from(typed.len() >= SHORTEST_SLIP);
            let fits = |it: &Words| strsim::osa_distance(&it.0.join(" "), &typed) <= slips;
            let mut fitting = targets.iter().filter(|it| it.spellings.iter().any(fits));
            // A member's name comes first in the list, and outweighs a word such as "pass".
            let first = fitting.next().filter(|_| !typed.is_empty())?;
            (slips == 0 || fitting.next().is_none()).then_some(first.value)
        };
        let value: String = value.chars().take(100).collect();
        let (start, remark) = value
            .split_once([',', '.', '(', ')', '!', ';', '—'])
            .unzip();
        let names_more = |remark: &str| {
            let Words(words) = Words::of(remark);
            let is_name = |it: &Target| {
                (0..words.len()).any(|at| longest(&it.spellings, &words[at..]).is_some())
            };
            remark.split_whitespace().count() == 1 && targets.iter().any(is_name)
        };
        let start = start.filter(|_| !remark.is_some_and(names_more));
        (only(&value, 0).or_else(|| only(&value, 1))).or_else(|| only(start?, 0))
    }
}

/// Reads the text in the language that knows most of its words. `verb` is the key of the order's verbs.
pub(super) fn read(text: Text, verb: &str, targets: &[Target]) -> Plain {
    let whole = Words::of(text.text);
    let is_whole = |it: &&Target| !whole.0.is_empty() && it.spellings.contains(&whole);
    if let Some(target) = targets
        .iter()
        .find(is_whole)
        .filter(|_| !text.text.contains('?'))
    {
        return Plain::Sure(target.value);
    }
    let in_language = |(language, lists): &(Language, Lists)| {
        let sentences = text
            .text
            .split_inclusive(['.', '!', '?', '\n', ',', ';', ':', '—', '(']);
        let clauses: Vec<Vec<Word>> = (sentences.take(MOST_WORDS))
            .flat_map(|it| clauses(it, lists, verb, targets))
            .filter(|clause| !clause.is_empty())
            .collect();
        let known = clauses.concat().into_iter().filter(|&it| it != Word::Other);
        let rank = (known.count(), *language == text.language);
        (rank, std::cmp::Reverse(judge(&clauses)))
    };
    let best = LISTS.iter().map(in_language).max();
    best.map_or(Plain::Nothing, |(_, plain)| plain.0)
}

/// A word such as "because" begins a new clause.
fn clauses(text: &str, lists: &Lists, verb: &str, targets: &[Target]) -> Vec<Vec<Word>> {
    let (Words(words), mut at) = (Words::of(text), 0);
    let (mut clauses, mut clause) = (Vec::new(), Vec::new());
    while let Some(rest) = words.get(at..).filter(|rest| !rest.is_empty()) {
        if let Some(length) = longest(lists.get("because"), rest) {
            clauses.push(std::mem::take(&mut clause));
            at += length;
            continue;
        }
        let kinds = [
            ("filler", Word::Filler),
            ("doubt", Word::Doubt),
            ("negation", Word::Negation),
            (verb, Word::Verb),
        ];
        let listed = (kinds.into_iter())
            .filter_map(|(key, word)| Some((longest(lists.get(key), rest)?, word)))
            .max_by_key(|it| it.0);
        let target = (targets.iter().rev())
            .filter_map(|it| {
                Some((
                    longest(it.spellings_in(lists), rest)?,
                    Word::Target(it.value),
                ))
            })
            .max_by_key(|it| it.0);
        // "Will", "I" and "no" are targets only at the end of a clause.
        let (length, word) = match (target, listed) {
            (Some(target), Some(listed)) if target.0 <= listed.0 && target.0 < rest.len() => listed,
            _ => target.or(listed).unwrap_or((1, Word::Other)),
        };
        clause.push(word);
        at += length;
    }
    clause.extend(text.ends_with('?').then_some(Word::Doubt));
    clauses.push(clause);
    clauses
}

/// The target, if there is just one.
fn target(words: &[Word]) -> Option<usize> {
    let mut targets = words.iter().filter_map(|word| match word {
        Word::Target(value) => Some(*value),
        _ => None,
    });
    let first = targets.next()?;
    targets.all(|it| it == first).then_some(first)
}

fn judge(clauses: &[Vec<Word>]) -> Plain {
    let all = clauses.concat();
    let is_order = |it: &&Vec<Word>| it.contains(&Word::Verb) && !it.contains(&Word::Negation);
    let mut orders = (clauses.iter().filter(is_order)).filter_map(|it| Some((it, target(it)?)));
    let Some((clause, value)) = orders.next_back() else {
        let named = target(&all).filter(|_| !all.contains(&Word::Negation));
        return named.map_or(Plain::Nothing, Plain::Named);
    };
    let is_sure = target(&all) == Some(value)
        && !clause.contains(&Word::Other)
        && !all.contains(&Word::Doubt)
        && !all.contains(&Word::Negation)
        && all.len() <= clause.len() + MOST_OTHER_WORDS;
    if is_sure {
        Plain::Sure(value)
    } else {
        Plain::Likely(value)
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
