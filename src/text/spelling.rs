//! How one language's tokens become keys of its lexicon. The build script makes the keys by the same rules.

use serde::{Deserialize, Serialize};

use super::tokens;

#[derive(Deserialize, Serialize)]
pub(super) struct Spelling {
    /// Words that an apostrophe joins to the next.
    pub elided: Vec<String>,
    /// Words that are others without their accent, in lower case.
    pub accented: Vec<String>,
}

impl Spelling {
    /// Each token of `text` as typed, and folded.
    pub fn keys<'a>(&self, text: &'a str) -> Vec<(&'a str, String)> {
        let tokens = tokens::split(text).into_iter();
        let words = tokens.flat_map(|token| self.without_elision(token));
        words.map(|word| (word, self.fold(word))).collect()
    }

    /// Portuguese "é" must stay apart from "e".
    fn fold(&self, token: &str) -> String {
        let lower = (!token.is_ascii()).then(|| token.to_lowercase());
        lower
            .filter(|it| self.accented.contains(it))
            .unwrap_or_else(|| tokens::fold(token))
    }

    /// French "l'angle" is two words, where "I'll" is one.
    fn without_elision<'a>(&self, token: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        let is_elided = |word: &str| self.elided.iter().any(|it| it.eq_ignore_ascii_case(word));
        match token.split_once('\'') {
            Some((first, rest)) if is_elided(first) => [Some(first), Some(rest)],
            _ => [Some(token), None],
        }
        .into_iter()
        .flatten()
    }
}
