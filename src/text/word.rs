//! Text as tagged words. A phrase of the lexicon counts as one word.

use std::borrow::Borrow;
use std::fmt;
use std::str::FromStr;

use super::language::Language;
use super::lexicon::Entry;
use super::tag::{Tag, Tags};
use super::term::{Term, WordTable};
use super::tokens;

/// A language is clearly the writer's when it explains this many more tokens than the one expected.
const CLEAR_LEAD: usize = 2;

#[derive(Clone, Debug, Default)]
pub(crate) struct Word {
    /// As it was typed.
    pub text: String,
    pub tags: Tags,
    /// In digits or in words.
    pub number: Option<usize>,
    pub ordinal: Option<usize>,
    /// Whether it was taken for a word that it misses by one letter.
    pub is_slip: bool,
    /// The language of the text around it. A `Move:` line has none.
    pub language: Option<Language>,
    terms: &'static [(&'static str, &'static str)],
}

impl Word {
    fn new(text: String, entry: Option<&'static Entry>, language: Language) -> Word {
        let in_digits = text.len() <= 4 && text.bytes().all(|byte| byte.is_ascii_digit());
        let digits = text.parse().ok().filter(|_| in_digits);
        Word {
            tags: entry.map_or_else(|| punctuation(&text), |entry| entry.tags),
            number: digits.or(entry.and_then(|entry| entry.number).map(usize::from)),
            ordinal: entry.and_then(|entry| entry.ordinal).map(usize::from),
            terms: entry.map_or(&[], |entry| &entry.terms),
            is_slip: false,
            language: Some(language),
            text,
        }
    }

    /// Whether it has any of `tags`.
    pub fn is(&self, tags: impl Into<Tags>) -> bool {
        !self.tags.is_disjoint(tags.into())
    }

    /// Whether it has one of `tags`, and was not merely taken for such a word.
    pub fn is_surely(&self, tags: impl Into<Tags>) -> bool {
        self.is(tags) && !self.is_slip
    }

    /// Whether it is this mark of punctuation.
    pub fn is_mark(&self, marks: &str) -> bool {
        self.text.chars().count() == 1 && marks.contains(&self.text)
    }

    pub fn is_punctuation(&self) -> bool {
        !self
            .text
            .contains(|c: char| c.is_alphanumeric() || tokens::is_figurine(c))
    }

    /// Whether the lexicon has nothing to say about it.
    pub fn is_unknown(&self) -> bool {
        let is_listed = !self.tags.is_empty() || !self.terms.is_empty();
        self.is_slip || !(is_listed || self.number.is_some() || self.ordinal.is_some())
    }

    /// Each table that lists it, with the key.
    pub fn listings(&self) -> &'static [(&'static str, &'static str)] {
        self.terms
    }

    /// The keys under which `table` lists it.
    pub fn keys(&self, table: WordTable) -> impl Iterator<Item = &'static str> + use<> {
        let listed = self
            .listings()
            .iter()
            .filter(move |(own, _)| *own == table.name);
        listed.map(|(_, key)| *key)
    }

    pub fn is_in(&self, table: WordTable) -> bool {
        self.keys(table).next().is_some()
    }

    pub fn means<T: Term>(&self, term: T) -> bool {
        self.is_listed(T::TABLE, term.into())
    }

    /// What it can mean in the table of `T`.
    pub fn terms<T: Term>(&self) -> impl Iterator<Item = T> + use<T> {
        self.keys(T::TABLE).filter_map(|key| key.parse().ok())
    }

    /// For a key that a game's `Facts` give: its name, or that of a side.
    pub fn is_listed(&self, table: WordTable, key: &str) -> bool {
        self.keys(table).any(|own| own == key)
    }

    /// What it stands for in a table whose keys are the values of `T`.
    pub fn value<T: FromStr>(&self, table: WordTable) -> Option<T> {
        self.keys(table).find_map(|key| key.parse().ok())
    }

    /// The place in the alphabet, from 0, of a word that is one letter.
    pub fn letter(&self) -> Option<usize> {
        match self.text.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => {
                Some(usize::from(letter.to_ascii_lowercase() - b'a'))
            }
            _ => None,
        }
    }

    /// Likewise, and also for the name of a letter: "dee", "Charlie".
    pub fn spoken_letter(&self) -> Option<usize> {
        // Too many words are one letter from such short names.
        let named = self
            .value(WordTable::ALPHABET)
            .filter(|&place| place < 26 && !self.is_slip);
        self.letter().or(named)
    }

    /// Its number, or that for which dictation may have written it: "for", "too".
    pub fn spoken_number(&self) -> Option<usize> {
        self.number.or_else(|| self.value(WordTable::HOMOPHONES))
    }
}

impl fmt::Display for Word {
    /// The word and its tags, for `explain`.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text)?;
        if self.is_punctuation() {
            return Ok(());
        }
        let mut names: Vec<&str> = self.tags.iter().map(<&str>::from).collect();
        names.extend(self.terms.iter().map(|(_, key)| *key));
        names.extend(self.number.or(self.ordinal).map(|_| "number"));
        names.extend(self.is_slip.then_some("slip"));
        write!(out, "[{}]", names.join(" "))
    }
}

fn punctuation(token: &str) -> Tags {
    let mut chars = token.chars();
    match (chars.next(), chars.next()) {
        (Some('.' | '!' | '?' | '\n' | '¿' | '¡'), None) => Tag::End.into(),
        (Some(',' | ';' | ':' | '(' | ')' | '-' | '–' | '—'), None) => Tag::Pause.into(),
        // Some people write a face where others write a comma.
        (Some('😀'..='🙄' | '🤐'..='🤗' | '🤣' | '💀'), None) => Tag::Pause.into(),
        (Some(char::REPLACEMENT_CHARACTER), _) if !token.contains(char::is_alphanumeric) => {
            Tag::Pause.into()
        }
        (Some(symbol), None) if !symbol.is_alphanumeric() => Tag::Filler.into(),
        _ => Tags::new(),
    }
}

pub(crate) fn tags_of(words: &[Word]) -> Tags {
    words
        .iter()
        .fold(Tags::new(), |tags, word| tags | word.tags)
}

/// Whether any of `words` has any of `tags`.
pub(crate) fn any(words: &[impl Borrow<Word>], tags: impl Into<Tags> + Copy) -> bool {
    words.iter().any(|word| word.borrow().is(tags))
}

pub(crate) fn begins(words: &[impl Borrow<Word>], tags: impl Into<Tags>) -> bool {
    words.first().is_some_and(|word| word.borrow().is(tags))
}

pub(crate) fn ends(words: &[impl Borrow<Word>], tags: impl Into<Tags>) -> bool {
    words.last().is_some_and(|word| word.borrow().is(tags))
}

/// `words` from the first that has none of `tags`.
pub(crate) fn skip(words: &[Word], tags: impl Into<Tags>) -> &[Word] {
    let tags = tags.into();
    let skipped = words.iter().take_while(|word| word.is(tags)).count();
    words.get(skipped..).unwrap_or_default()
}

/// Tags `text` as `language`.
pub(crate) fn words(text: &str, language: Language) -> Vec<Word> {
    Tokens::of(text, language).tagged()
}

/// A text, tagged in the language that explains most of it.
pub(crate) struct Detected {
    pub words: Vec<Word>,
    /// The language, if it is clearly not the one expected.
    pub language: Option<Language>,
    /// Others that explain as much, where it is not the one expected.
    pub rivals: Vec<Language>,
}

pub(crate) fn words_in_any_language(text: &str, expected: Language) -> Detected {
    let usual = Tokens::of(text, expected);
    let unexplained = usual.unexplained();
    // Most mail is explained in full, and never loads the other lexicons.
    let others = Language::all().filter(|&language| unexplained > (0, 0) && language != expected);
    let mut better: Vec<_> = others
        .map(|language| Tokens::of(text, language))
        .map(|tokens| (tokens.unexplained(), tokens))
        .filter(|(own, _)| *own < unexplained)
        .collect();
    better.sort_by_key(|(own, _)| *own);
    let (least, best) = better
        .first()
        .map_or((unexplained, &usual), |(own, tokens)| (*own, tokens));
    let is_clear = least.0 + CLEAR_LEAD <= unexplained.0 && 2 * least.0 <= best.word_count();
    let tied = better.iter().skip(1).filter(|(own, _)| *own == least);
    let rivals: Vec<Language> = tied.map(|(_, tokens)| tokens.language).collect();
    Detected {
        words: best.tagged(),
        language: (is_clear && rivals.is_empty()).then_some(best.language),
        rivals,
    }
}

/// Each token as typed, and folded.
struct Tokens<'a> {
    list: Vec<(&'a str, String)>,
    language: Language,
}

impl<'a> Tokens<'a> {
    fn of(text: &'a str, language: Language) -> Tokens<'a> {
        let list = language.lexicon().spelling.keys(text);
        Tokens { list, language }
    }

    fn phrase_at(&self, at: usize, language: Language) -> Option<(usize, &'static Entry)> {
        let folded = self.list.iter().skip(at).map(|(_, folded)| folded.as_str());
        language.lexicon().longest(folded)
    }

    fn word_count(&self) -> usize {
        self.list.iter().filter(|(token, _)| is_word(token)).count()
    }

    /// How many words the language's own lexicon lacks and, to break a tie, how many have accents that it lacks.
    fn unexplained(&self) -> (usize, usize) {
        let (mut at, mut count) = (0, 0);
        while let Some((token, _)) = self.list.get(at) {
            // Our mails tell everyone to type the English commands.
            let is_command = |(_, entry): &(usize, &Entry)| {
                entry.tags.contains(Tag::Fresh)
                    || entry.is_in(WordTable::COMMANDS)
                    || entry.is_in(WordTable::LEVELS)
            };
            let phrase = (self.phrase_at(at, self.language))
                .or_else(|| self.phrase_at(at, Language::ENGLISH).filter(is_command));
            count += usize::from(phrase.is_none() && is_word(token));
            at += phrase.map_or(1, |(length, _)| length);
        }
        let lexicon = self.language.lexicon();
        let is_foreign =
            |token: &str| token.starts_with(char::is_alphabetic) && lexicon.lacks_accents(token);
        (
            count,
            self.list
                .iter()
                .filter(|(token, _)| is_foreign(token))
                .count(),
        )
    }

    fn tagged(&self) -> Vec<Word> {
        let (mut words, mut at) = (Vec::<Word>::new(), 0);
        while let Some((token, folded)) = self.list.get(at) {
            // The commands and the notation are English in every language.
            let phrase = (self.phrase_at(at, self.language))
                .or_else(|| self.phrase_at(at, Language::ENGLISH))
                .or_else(|| self.foreign_doubt_at(at));
            let Some((length, entry)) = phrase else {
                let mut word = self.unlisted(token, folded);
                // In "a reversed Sicilian" the ending makes no verb.
                if words
                    .last()
                    .is_some_and(|last| last.is(Tag::Article | Tag::My) && !last.is(Tag::Pronoun))
                {
                    word.tags -= Tag::Past;
                }
                // Nor does it make an adverb of "in Italy".
                if token.starts_with(char::is_uppercase)
                    && words
                        .last()
                        .is_some_and(|last| last.is(Tag::Preposition | Tag::To))
                {
                    word.tags -= Tag::Filler;
                }
                words.push(word);
                at += 1;
                continue;
            };
            let typed: Vec<&str> = self
                .list
                .iter()
                .skip(at)
                .take(length)
                .map(|it| it.0)
                .collect();
            let mut word = Word::new(typed.join(" "), Some(entry), self.language);
            // A capital letter in mid-sentence is a letter, and joins nothing.
            let follows_word = words
                .last()
                .is_some_and(|last| last.text.ends_with(char::is_lowercase));
            if follows_word && word.letter().is_some() && token.starts_with(char::is_uppercase) {
                word.tags -= Tag::And | Tag::Or;
            }
            words.push(word);
            // In "I'd like the emails to stop", a request begins within another phrase.
            let is_request = |&within: &usize| {
                self.phrase_at(at + within, self.language)
                    .is_some_and(|(own, entry)| {
                        within + own > length && entry.is_in(WordTable::REQUESTS)
                    })
            };
            at += (1..length).find(is_request).unwrap_or(length);
        }
        words
    }

    /// Words of doubt count in every language.
    fn foreign_doubt_at(&self, at: usize) -> Option<(usize, &'static Entry)> {
        self.list.get(at).filter(|(token, _)| is_word(token))?;
        let doubts = Tag::Not | Tag::Hedge | Tag::Retract | Tag::Defer | Tag::Forbid;
        Language::all()
            .filter_map(|language| self.phrase_at(at, language))
            .find(|(_, entry)| !entry.tags.is_disjoint(doubts))
    }

    fn unlisted(&self, token: &str, folded: &str) -> Word {
        let lexicon = self.language.lexicon();
        let word = |entry| Word::new(token.to_owned(), entry, self.language);
        if !is_word(token) {
            return word(None);
        }
        if let Some(entry) = lexicon.mistyped(folded) {
            return word(Some(entry));
        }
        match lexicon.misspelt(folded) {
            Some(entry) => Word {
                is_slip: true,
                ..word(Some(entry))
            },
            None => word(lexicon.by_ending(folded)),
        }
    }
}

/// Whether a token could tell its language, as a move or a single letter cannot.
fn is_word(token: &str) -> bool {
    token.chars().count() > 1
        && token.starts_with(char::is_alphabetic)
        && !token.contains(|c: char| c.is_ascii_digit() || c == '-')
}
