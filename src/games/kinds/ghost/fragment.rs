//! The rules: letters are added until one completes a word, or is challenged.

use super::words::{self, ListedWord};
use crate::engine::{Move, Outcome, Rules, Side};

/// Far longer than any word. Two players who only bluff must stop somewhere.
pub(super) const LONGEST: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Variant {
    pub id: &'static str,
    /// Shorter words do not count.
    pub least: usize,
    pub at_either_end: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    Append(u8),
    Prepend(u8),
    Challenge,
    /// Answers a challenge.
    Name(ListedWord),
    AdmitBluff,
}

impl From<Action> for Move {
    fn from(action: Action) -> Move {
        Move(match action {
            Action::Challenge => 0,
            Action::AdmitBluff => 1,
            Action::Append(letter) => letter.into(),
            Action::Prepend(letter) => u32::from(letter) + 128,
            Action::Name(entry) => entry.code() + 256,
        })
    }
}

impl From<Move> for Action {
    fn from(Move(code): Move) -> Action {
        match code {
            0 => Action::Challenge,
            1 => Action::AdmitBluff,
            2..128 => Action::Append(code as u8),
            128..256 => Action::Prepend(code as u8 - 128),
            _ => Action::Name(ListedWord::from_code(code - 256)),
        }
    }
}

#[derive(Clone)]
pub(super) struct Fragment {
    pub variant: Variant,
    pub letters: String,
    pub is_challenged: bool,
    /// The answer to the challenge.
    pub answer: Option<Action>,
}

impl Fragment {
    pub fn new(variant: Variant, letters: &str) -> Fragment {
        Fragment {
            variant,
            letters: letters.into(),
            is_challenged: false,
            answer: None,
        }
    }

    pub fn is_word(&self, letters: &str) -> bool {
        letters.len() >= self.variant.least && words::look_up(letters).is_some()
    }

    /// Whether the fragment can become `word`, were it in the list.
    pub fn fits(&self, word: &str) -> bool {
        let holds_it = match self.variant.at_either_end {
            true => word.contains(&self.letters),
            false => word.starts_with(&self.letters),
        };
        holds_it && word.len() >= self.variant.least
    }

    /// The words that it can become.
    pub fn words(&self) -> Vec<(String, ListedWord)> {
        let prefix = if self.variant.at_either_end {
            ""
        } else {
            &self.letters
        };
        let mut found = Vec::new();
        words::each(prefix, |word, entry| {
            found.extend(self.fits(word).then(|| (word.to_owned(), entry)))
        });
        found
    }

    pub fn letters_after(&self, mv: Move) -> String {
        match mv.into() {
            Action::Append(letter) => format!("{}{}", self.letters, char::from(letter)),
            Action::Prepend(letter) => format!("{}{}", char::from(letter), self.letters),
            _ => self.letters.clone(),
        }
    }
}

impl Rules for Fragment {
    fn side_to_move(&self) -> Side {
        let moves = self.letters.len()
            + usize::from(self.is_challenged)
            + usize::from(self.answer.is_some());
        Side::BOTH[moves % 2]
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.answer {
            Some(Action::Name(_)) => Some(Outcome::Won(self.side_to_move().other())),
            Some(_) => Some(Outcome::Won(self.side_to_move())),
            None => self
                .is_word(&self.letters)
                .then(|| Outcome::Won(self.side_to_move())),
        }
    }

    fn legal_moves(&self) -> Vec<Move> {
        if self.is_challenged {
            let names = self
                .words()
                .into_iter()
                .map(|(_, entry)| Action::Name(entry));
            return names.chain([Action::AdmitBluff]).map(Move::from).collect();
        }
        let has_begun = !self.letters.is_empty();
        let letters = (b'A'..=b'Z').filter(|_| self.letters.len() < LONGEST);
        let in_front = letters
            .clone()
            .filter(|_| has_begun && self.variant.at_either_end);
        (letters.map(Action::Append))
            .chain(in_front.map(Action::Prepend))
            .chain(has_begun.then_some(Action::Challenge))
            .map(Move::from)
            .collect()
    }

    fn play(&mut self, mv: Move) {
        match mv.into() {
            Action::Append(_) | Action::Prepend(_) => self.letters = self.letters_after(mv),
            Action::Challenge => self.is_challenged = true,
            answer => self.answer = Some(answer),
        }
    }
}
