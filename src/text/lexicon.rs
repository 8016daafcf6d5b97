//! One language's `lexicon.toml`, as a map from phrases to what they can mean.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::tag::{Tag, Tags};
use super::term::WordTable;
use super::tokens;

/// Among shorter words, too many are one letter apart.
const SHORTEST_SLIP: usize = 4;
/// Bounds the work for one word.
const LONGEST_SWAP: usize = 16;
/// A stem is at least this long, so that "fly" is no adverb.
const SHORTEST_STEM: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Entry {
    pub tags: Tags,
    pub number: Option<u16>,
    pub ordinal: Option<u16>,
    /// What it stands for in the tables of commands, games and so on: the table, and the key.
    pub terms: Vec<(&'static str, &'static str)>,
    /// Whether a longer phrase begins with this one.
    continues: bool,
}

impl Entry {
    pub fn is_in(&self, table: WordTable) -> bool {
        self.terms.iter().any(|(own, _)| *own == table.name)
    }

    fn is_phrase(&self) -> bool {
        !self.tags.is_empty() || self.is_notation()
    }

    fn is_notation(&self) -> bool {
        self.number.is_some() || self.ordinal.is_some() || !self.terms.is_empty()
    }
}

#[derive(Default)]
pub(super) struct Lexicon {
    /// By the folded words of a phrase, with spaces between: its place in `entries`.
    phrases: HashMap<Box<str>, u32>,
    /// Thousands of phrases share a few hundred.
    entries: Vec<Entry>,
    /// The place of each entry, while the file is read.
    places: HashMap<Entry, u32>,
    endings: Vec<(String, Entry)>,
    /// Words that an apostrophe joins to the next.
    elided: Vec<String>,
    /// Words that are others without their accent, in lower case.
    accented: Vec<String>,
    /// All words with an accent, as they are spelt.
    with_accents: HashSet<String>,
    /// The words for which a slip of one letter is forgiven, in order.
    spellings: Vec<Box<str>>,
}

impl Lexicon {
    /// The files are built in, and a test reads them all.
    #[expect(clippy::expect_used)]
    pub fn parse(source: &str) -> Lexicon {
        let mut tables: BTreeMap<String, BTreeMap<String, String>> =
            toml::from_str(source).expect("a lexicon is tables of strings");
        let mut lexicon = Lexicon::default();
        let mut take = |key| {
            let list = tables.get_mut("spelling").and_then(|it| it.remove(key));
            phrases(&list.unwrap_or_default())
        };
        (lexicon.elided, lexicon.accented) = (take("elided"), take("accented"));
        for (table, lists) in tables {
            let table: &'static str = table.leak();
            for (key, list) in lists {
                let key: &'static str = key.leak();
                for phrase in phrases(&list).into_iter().flat_map(spellings) {
                    lexicon.add(&phrase, |entry| match table {
                        "tags" => entry.tags |= key.parse::<Tag>().expect("a tag"),
                        "numbers" => entry.number = Some(key.parse().expect("a number")),
                        "ordinals" => entry.ordinal = Some(key.parse().expect("a number")),
                        _ if entry.terms.contains(&(table, key)) => {}
                        _ => entry.terms.push((table, key)),
                    });
                }
            }
        }
        let places = Tag::Top | Tag::Bottom | Tag::Left | Tag::Right | Tag::Middle | Tag::Corner;
        let is_worth_a_guess = |word: &str, entry: &Entry| {
            let is_doubt =
                word.len() > SHORTEST_SLIP && !entry.tags.is_disjoint(Tag::Hedge | Tag::OtherTime);
            is_doubt
                || entry.is_notation()
                || !entry.tags.is_disjoint(places | Tag::Row | Tag::Column)
        };
        lexicon.spellings = (lexicon.phrases.keys())
            .filter(|word| word.len() >= SHORTEST_SLIP && !word.contains(' '))
            .filter(|word| {
                lexicon
                    .entry(word)
                    .is_some_and(|entry| is_worth_a_guess(word, entry))
            })
            .cloned()
            .collect();
        lexicon.spellings.sort();
        lexicon.places = HashMap::new();
        lexicon
    }

    fn entry(&self, key: &str) -> Option<&Entry> {
        self.entries.get(*self.phrases.get(key)? as usize)
    }

    fn change(&mut self, key: &str, change: impl FnOnce(&mut Entry)) {
        let mut entry = self.entry(key).cloned().unwrap_or_default();
        change(&mut entry);
        let place = self.places.entry(entry).or_insert_with_key(|entry| {
            self.entries.push(entry.clone());
            self.entries.len() as u32 - 1
        });
        self.phrases.insert(key.into(), *place);
    }

    fn add(&mut self, phrase: &str, change: impl FnOnce(&mut Entry)) {
        if let Some(ending) = phrase.strip_prefix('*') {
            let (_, entry) = self
                .endings
                .push_mut((tokens::fold(ending), Entry::default()));
            return change(entry);
        }
        let mut key = String::new();
        let tokens = tokens::split(phrase).into_iter();
        let tokens: Vec<&str> = tokens.flat_map(|it| self.without_elision(it)).collect();
        for token in tokens {
            if !key.is_empty() {
                self.change(&key, |entry| entry.continues = true);
                key.push(' ');
            }
            key += &self.fold(token);
            self.with_accents
                .extend((!token.is_ascii()).then(|| token.to_lowercase()));
        }
        self.change(&key, change);
    }

    /// The form under which a token is looked up. Portuguese "é" must stay apart from "e".
    pub fn fold(&self, token: &str) -> String {
        let lower = (!token.is_ascii()).then(|| token.to_lowercase());
        lower
            .filter(|it| self.accented.contains(it))
            .unwrap_or_else(|| tokens::fold(token))
    }

    /// Whether the language has no word with the accents of `token`.
    pub fn lacks_accents(&self, token: &str) -> bool {
        !token.is_ascii() && !self.with_accents.contains(&token.to_lowercase())
    }

    /// French "l'angle" is two words, where "I'll" is one.
    pub fn without_elision<'a>(&self, token: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        let is_elided = |word: &str| self.elided.iter().any(|it| it.eq_ignore_ascii_case(word));
        match token.split_once('\'') {
            Some((first, rest)) if is_elided(first) => [Some(first), Some(rest)],
            _ => [Some(token), None],
        }
        .into_iter()
        .flatten()
    }

    /// The longest phrase that `folded` begins with, and how many tokens it has.
    pub fn longest<'a>(
        &self,
        folded: impl IntoIterator<Item = &'a str>,
    ) -> Option<(usize, &Entry)> {
        let (mut key, mut found) = (String::new(), None);
        for (token, length) in folded.into_iter().zip(1..) {
            key += token;
            let Some(entry) = self.entry(&key) else {
                break;
            };
            if entry.is_phrase() {
                found = Some((length, entry));
            }
            if !entry.continues {
                break;
            }
            key.push(' ');
        }
        found
    }

    pub fn word(&self, folded: &str) -> Option<&Entry> {
        self.entry(folded).filter(|entry| entry.is_phrase())
    }

    /// The word that `folded` is but for repeated or swapped letters, as "hmmmm" or "tkae". Hardly any other word is.
    pub fn mistyped(&self, folded: &str) -> Option<&Entry> {
        let letters: Vec<char> = folded.chars().collect();
        let runs = || letters.chunk_by(|one, next| one == next && one.is_alphabetic());
        let is_stretched = runs().any(|run| run.len() > 2);
        let shortened = [2, 1].into_iter().filter(|_| is_stretched).map(|most| {
            runs()
                .flat_map(|run| run.iter().take(most))
                .collect::<String>()
        });
        let places =
            (2..letters.len()).filter(|_| (SHORTEST_SLIP..LONGEST_SWAP).contains(&letters.len()));
        let swapped = places.map(|at| {
            let mut letters = letters.clone();
            letters.swap(at - 1, at);
            letters.into_iter().collect()
        });
        shortened
            .chain(swapped)
            .find_map(|word: String| self.word(&word))
    }

    pub fn by_ending(&self, folded: &str) -> Option<&Entry> {
        let fits = |ending: &str| {
            let stem = folded.strip_suffix(ending);
            stem.is_some_and(|stem| stem.len() >= SHORTEST_STEM)
        };
        let found = self.endings.iter().find(|(ending, _)| fits(ending));
        found.map(|(_, entry)| entry)
    }

    /// The word that `folded` misses by one letter. A slip is seldom in the first.
    pub fn misspelt(&self, folded: &str) -> Option<&Entry> {
        let initial = folded
            .get(..1)
            .filter(|_| folded.len() + 1 >= SHORTEST_SLIP)?;
        let first = self.spellings.partition_point(|word| &**word < initial);
        let near = (self.spellings.iter().skip(first))
            .take_while(|word| word.starts_with(initial))
            .filter(|word| word.len().abs_diff(folded.len()) <= 1)
            .find(|word| strsim::osa_distance(word, folded) == 1);
        self.word(near?)
    }
}

/// A phrase as it is written, `_` standing for a comma, and as it is typed without umlauts.
fn spellings(phrase: String) -> impl Iterator<Item = String> {
    let phrase = phrase.replace('_', ",");
    let plain = phrase
        .replace('ä', "ae")
        .replace('ö', "oe")
        .replace('ü', "ue");
    (plain != phrase)
        .then_some(plain)
        .into_iter()
        .chain([phrase])
}

/// The phrases of a list: commas part them, and `(a|b|)` stands for each of its choices.
pub(super) fn phrases(list: &str) -> Vec<String> {
    let mut phrases = Vec::new();
    for pattern in list.split(',').map(str::trim).filter(|it| !it.is_empty()) {
        expand(String::new(), pattern, &mut phrases);
    }
    phrases
}

fn expand(start: String, pattern: &str, phrases: &mut Vec<String>) {
    let group = pattern
        .split_once('(')
        .and_then(|(before, rest)| Some((before, rest.split_once(')')?)));
    let Some((before, (choices, after))) = group else {
        return phrases.push(start + pattern);
    };
    for choice in choices.split('|') {
        expand([&start, before, choice].concat(), after, phrases);
    }
}
