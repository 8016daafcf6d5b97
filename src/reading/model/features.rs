//! A text as the model sees it. Training exports these same features, so the two cannot drift apart.

use std::hash::Hasher;
use std::ops::Range;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use crate::reading::mentions::{Candidate, Standing};
use crate::reading::situation::Situation;
use crate::text::{Tag, Word, WordTable, fold};

/// A feature is the hash of its name. The two lowest bits hold its source.
pub(super) type Feature = u32;

/// Training hides features by their source, so that the model copes with words that it has never seen.
#[derive(Clone, Copy)]
enum Source {
    Context,
    Lexicon,
    Spelling,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Input {
    /// The features of each word, after those of a start mark.
    pub words: Vec<Vec<Feature>>,
    pub moves: Vec<Span>,
    pub games: Vec<Span>,
}

/// Words that the model may pick, by their first and last place in [`Input::words`].
#[derive(Serialize, Deserialize)]
pub(crate) struct Span {
    pub first: usize,
    pub last: usize,
    pub features: Vec<Feature>,
}

/// The words of a mail, with what may be picked among them.
pub(crate) struct Text {
    pub words: Vec<Word>,
    /// How many of the first words are the subject.
    pub subject: usize,
    pub candidates: Vec<Candidate>,
    /// The places of the words that may name a game.
    pub names: Vec<usize>,
    /// Otherwise there was more, which might take back all that was said.
    pub is_whole: bool,
}

impl Text {
    /// The candidates of [`Input::moves`].
    pub fn moves(&self) -> impl Iterator<Item = &Candidate> {
        (self.candidates.iter()).filter(|it| it.standing != Standing::Vague)
    }

    pub fn input(&self, situation: &Situation) -> Input {
        let mut words = vec![vec![context("start", "")]];
        words.extend(self.words.iter().map(of_word));
        let mut mark = |range: Range<usize>, feature| {
            let marked = words.iter_mut().skip(range.start + 1).take(range.len());
            marked.for_each(|features| features.push(feature));
        };
        mark(0..self.subject, context("subject", ""));
        for candidate in &self.candidates {
            let (range, standing) = (candidate.range.clone(), candidate.standing.into());
            let is_nested = self.candidates.iter().any(|it| it.contains(candidate));
            let (begins, within) = if is_nested {
                ("nested", "within nested")
            } else {
                ("mention", "within")
            };
            mark(range.start..range.start + 1, context(begins, standing));
            mark(range, context(within, standing));
        }
        let circumstances = of_situation(situation);
        for features in &mut words {
            features.extend(&circumstances);
            features.sort_unstable();
            features.dedup();
        }
        let span = |range: &Range<usize>, features| Span {
            first: range.start + 1,
            last: range.end,
            features,
        };
        let of_move = |it: &Candidate| span(&it.range, self.of_candidate(it));
        let of_name = |&at: &usize| span(&(at..at + 1), vec![context("name of a game", "")]);
        Input {
            words,
            moves: self.moves().map(of_move).collect(),
            games: self.names.iter().map(of_name).collect(),
        }
    }

    fn of_candidate(&self, own: &Candidate) -> Vec<Feature> {
        let count = |name, most: usize, counts: &dyn Fn(&Candidate) -> bool| {
            let count = self.candidates.iter().filter(|it| counts(it)).count();
            context(name, &count.min(most).to_string())
        };
        let is_rival =
            |it: &Candidate| it.standing == Standing::Legal && it.notation != own.notation;
        let overlaps =
            |it: &Candidate| it.range.start < own.range.end && own.range.start < it.range.end;
        vec![
            context("standing", own.standing.into()),
            context("clarity", &format!("{:?}", own.clarity)),
            context("length", &own.range.len().min(6).to_string()),
            count("times named", 3, &|it| it.notation == own.notation),
            count("rivals before", 2, &|it| {
                is_rival(it) && it.range.end <= own.range.start
            }),
            count("rivals after", 2, &|it| {
                is_rival(it) && it.range.start >= own.range.end
            }),
            count("rivals around", 1, &|it| is_rival(it) && it.contains(own)),
            count("rivals across", 1, &|it| is_rival(it) && overlaps(it)),
            count("mentions around", 1, &|it| it.contains(own)),
        ]
    }
}

fn of_situation(situation: &Situation) -> Vec<Feature> {
    let mut features = vec![context("occasion", situation.occasion.into())];
    features.extend(situation.prompt.map(|it| context("prompt", it.into())));
    features.extend(situation.wanted.map(|it| context("wanted", it.kind.into())));
    // Hidden like a word's tags, so that a game without texts is still read.
    let game = situation.game.map(|game| game.facts().name());
    features.extend(game.map(|name| feature(Source::Lexicon, "game", name)));
    features
}

fn of_word(word: &Word) -> Vec<Feature> {
    let listed = |kind, name: &str| feature(Source::Lexicon, kind, name);
    let spelt = |kind, name: &str| feature(Source::Spelling, kind, name);
    let mut features = vec![context("shape", &shape(&word.text))];
    features.extend(word.tags.iter().map(|tag: Tag| listed("tag", tag.into())));
    for &(table, key) in word.listings() {
        features.push(listed("table", table));
        // One game or letter is talked about like another.
        if ![WordTable::GAMES.name, WordTable::ALPHABET.name].contains(&table) {
            features.extend([listed(table, key), listed("key", key)]);
        }
    }
    let size = |number: usize| {
        [0, 1, 2, 9, 25]
            .partition_point(|&it| it < number)
            .to_string()
    };
    features.extend(word.number.map(|it| context("number", &size(it))));
    features.extend(word.ordinal.map(|it| context("ordinal", &size(it))));
    features.extend(word.is_slip.then(|| context("slip", "")));
    for token in word.text.split(' ') {
        let folded = fold(token).replace(|c: char| c.is_ascii_digit(), "0");
        features.push(spelt("word", &folded));
        let length = folded.chars().count();
        if length > 3 {
            features.push(spelt("stem", &folded.chars().take(4).collect::<String>()));
            features.push(spelt(
                "ending",
                &folded.chars().skip(length - 3).collect::<String>(),
            ));
        }
    }
    features
}

/// `Nf3` is `Aa0`, and a mark of punctuation is itself.
fn shape(text: &str) -> String {
    let class = |c: char| match c {
        _ if c.is_numeric() => '0',
        _ if c.is_uppercase() => 'A',
        _ if c.is_alphabetic() => 'a',
        _ if c.is_ascii() || "¿¡•→".contains(c) => c,
        _ => '§',
    };
    let mut classes: Vec<char> = text.chars().map(class).collect();
    let is_single = classes.len() == 1;
    classes.dedup();
    classes
        .into_iter()
        .take(3)
        .chain(is_single.then_some('1'))
        .collect()
}

fn context(kind: &str, name: &str) -> Feature {
    feature(Source::Context, kind, name)
}

fn feature(source: Source, kind: &str, name: &str) -> Feature {
    let mut hasher = FnvHasher::default();
    for part in [kind, ":", name] {
        hasher.write(part.as_bytes());
    }
    let hash = hasher.finish();
    ((hash ^ (hash >> 32)) as Feature) << 2 | source as Feature
}
