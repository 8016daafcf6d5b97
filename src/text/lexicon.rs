//! One language's `lexicon.toml`, as a map from phrases to what they can mean.

use super::compiled::{CONTINUES, Compiled, Listings};
use super::spelling::Spelling;
use super::tag::{Tag, Tags};
use super::term::WordTable;

/// Among shorter words, too many are one letter apart.
const SHORTEST_SLIP: usize = 4;
/// Bounds the work for one word.
const LONGEST_SWAP: usize = 16;
/// A stem is at least this long, so that "fly" is no adverb.
const SHORTEST_STEM: usize = 3;

#[derive(Debug, Default)]
pub(super) struct Entry {
    pub tags: Tags,
    pub number: Option<u16>,
    pub ordinal: Option<u16>,
    /// What it stands for in the tables of commands, games and so on: the table, and the key.
    pub terms: Listings<'static>,
}

impl Entry {
    /// The lexicons are built in, and a test reads them all.
    #[expect(clippy::expect_used)]
    fn of(listings: Listings<'static>) -> Entry {
        let mut entry = Entry::default();
        for (table, key) in listings {
            match table {
                "tags" => entry.tags |= key.parse::<Tag>().expect("a tag"),
                "numbers" => entry.number = Some(key.parse().expect("a number")),
                "ordinals" => entry.ordinal = Some(key.parse().expect("a number")),
                _ => entry.terms.push((table, key)),
            }
        }
        entry
    }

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

pub(super) struct Lexicon {
    pub spelling: Spelling,
    /// By the folded words of a phrase, with spaces between.
    phrases: fst::Map<&'static [u8]>,
    entries: Vec<Entry>,
    endings: Vec<(String, Entry)>,
    /// All words with an accent, as they are spelt, in order.
    with_accents: Vec<&'static str>,
    /// The words for which a slip of one letter is forgiven, in order.
    forgiven: Vec<&'static str>,
}

impl Lexicon {
    /// Takes what the build script has made of the file.
    #[expect(clippy::expect_used)]
    pub fn load(phrases: &'static [u8], compiled: &'static str) -> Lexicon {
        let compiled: Compiled = serde_json::from_str(compiled).expect("a compiled lexicon");
        let ending = |(ending, listings)| (ending, Entry::of(listings));
        let mut lexicon = Lexicon {
            spelling: compiled.spelling,
            phrases: fst::Map::new(phrases).expect("a map of phrases"),
            entries: compiled.listings.into_iter().map(Entry::of).collect(),
            endings: compiled.endings.into_iter().map(ending).collect(),
            with_accents: compiled.with_accents.leak().split(' ').collect(),
            forgiven: Vec::new(),
        };
        let words = compiled.words.leak().split(' ');
        lexicon.forgiven = words.filter(|it| lexicon.is_worth_a_guess(it)).collect();
        lexicon
    }

    fn is_worth_a_guess(&self, word: &str) -> bool {
        let places = Tag::Top | Tag::Bottom | Tag::Left | Tag::Right | Tag::Middle | Tag::Corner;
        let entry = self.word(word).filter(|_| word.len() >= SHORTEST_SLIP);
        entry.is_some_and(|entry| {
            let is_doubt =
                word.len() > SHORTEST_SLIP && !entry.tags.is_disjoint(Tag::Hedge | Tag::OtherTime);
            is_doubt
                || entry.is_notation()
                || !entry.tags.is_disjoint(places | Tag::Row | Tag::Column)
        })
    }

    /// The entry, and whether a longer phrase begins with this one.
    fn entry(&self, key: &str) -> Option<(&Entry, bool)> {
        let value = self.phrases.get(key)?;
        let entry = self.entries.get(value as usize / 2)?;
        Some((entry, value & CONTINUES != 0))
    }

    /// Whether the language has no word with the accents of `token`.
    pub fn lacks_accents(&self, token: &str) -> bool {
        !token.is_ascii() && (self.with_accents.binary_search(&&*token.to_lowercase())).is_err()
    }

    /// The longest phrase that `folded` begins with, and how many tokens it has.
    pub fn longest<'a>(
        &self,
        folded: impl IntoIterator<Item = &'a str>,
    ) -> Option<(usize, &Entry)> {
        let (mut key, mut found) = (String::new(), None);
        for (token, length) in folded.into_iter().zip(1..) {
            key += token;
            let Some((entry, continues)) = self.entry(&key) else {
                break;
            };
            if entry.is_phrase() {
                found = Some((length, entry));
            }
            if !continues {
                break;
            }
            key.push(' ');
        }
        found
    }

    pub fn word(&self, folded: &str) -> Option<&Entry> {
        let (entry, _) = self.entry(folded)?;
        entry.is_phrase().then_some(entry)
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
        let first = self.forgiven.partition_point(|word| *word < initial);
        let near = (self.forgiven.iter().skip(first))
            .take_while(|word| word.starts_with(initial))
            .filter(|word| word.len().abs_diff(folded.len()) <= 1)
            .find(|word| strsim::osa_distance(word, folded) == 1);
        self.word(near?)
    }
}
