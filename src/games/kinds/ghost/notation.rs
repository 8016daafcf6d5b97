//! Letters as people write them: `O`, `GH + O = GHO`, `GHO`, "an S in front", "N as in November", "I challenge".
#![deny(clippy::indexing_slicing, clippy::string_slice)]

use unicode_normalization::UnicodeNormalization;

use super::fragment::{Action, Fragment, LONGEST};
use super::messages::Says;
use super::terms::GhostWord;
use super::words::{self, ListedWord};
use crate::engine::{Move, Rules, Side};
use crate::games::mention::{Clarity, Mention};
use crate::games::state::Notation;
use crate::text::{Arg, Message, Tag, Word, skip};

pub(super) const CHALLENGE: &str = "CHALLENGE!";
const BLUFF: &str = "BLUFF!";

pub(super) fn is_letters(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphabetic())
}

/// The three parts of `GH + O = GHO`, in upper case.
pub(super) fn sum(text: &str) -> Option<[String; 3]> {
    let (one, rest) = text.split_once('+')?;
    let (other, whole) = rest.split_once(['=', '→'])?;
    let parts = [one, other, whole].map(|part| part.trim().to_ascii_uppercase());
    parts.iter().all(|part| is_letters(part)).then_some(parts)
}

/// A word as the bot may repeat it.
pub(super) fn printable(entry: ListedWord) -> String {
    let hidden = |(index, letter)| {
        if index > 0 && entry.is_offensive() {
            '*'
        } else {
            letter
        }
    };
    entry.word().char_indices().map(hidden).collect()
}

impl Fragment {
    /// The letter that makes the fragment `letters`.
    fn letter_to(&self, letters: &str) -> Option<Action> {
        let only = |rest: &str| {
            rest.bytes()
                .next()
                .filter(|it| rest.len() == 1 && it.is_ascii_uppercase())
        };
        let behind = letters
            .strip_prefix(&self.letters)
            .and_then(only)
            .map(Action::Append);
        behind.or(letters
            .strip_suffix(&self.letters)
            .and_then(only)
            .map(Action::Prepend))
    }

    fn read_word(&self, word: String) -> Result<Action, Says> {
        let (fragment, least) = (self.letters.clone(), self.variant.least);
        match words::look_up(&word) {
            _ if word == BLUFF => Ok(Action::AdmitBluff),
            _ if !self.fits(&word) => Err(Says::GhostWordDoesNotFit {
                word,
                fragment,
                least,
            }),
            Some(entry) => Ok(Action::Name(entry)),
            None => Err(Says::GhostNotInList { word }),
        }
    }

    fn read_letter(&self, text: String) -> Result<Action, Says> {
        let other_fragment = || Says::GhostOtherFragment {
            fragment: self.letters.clone(),
        };
        let action = match (text.as_bytes(), sum(&text)) {
            (b"?" | b"CHALLENGE" | b"CHALLENGE!", _) if self.letters.is_empty() => {
                Err(Says::GhostNothingToChallenge)
            }
            (b"?" | b"CHALLENGE" | b"CHALLENGE!", _) => return Ok(Action::Challenge),
            (&[letter @ b'A'..=b'Z'], _) => Ok(Action::Append(letter)),
            (&[letter @ b'A'..=b'Z', b'<'], _) => Ok(Action::Prepend(letter)),
            (_, Some([one, other, whole])) => {
                let is_sound = [format!("{one}{other}"), format!("{other}{one}")].contains(&whole);
                self.letter_to(&whole)
                    .filter(|_| is_sound)
                    .ok_or_else(other_fragment)
            }
            _ if is_letters(&text) && !self.letters.is_empty() => {
                self.letter_to(&text).ok_or_else(other_fragment)
            }
            _ => Err(Says::GhostUnreadable { text }),
        }?;
        match action {
            _ if self.letters.len() >= LONGEST => Err(Says::GhostTooLong),
            Action::Prepend(_) if !self.variant.at_either_end => Err(Says::GhostOnlyAtEnd),
            Action::Prepend(letter) if self.letters.is_empty() => Ok(Action::Append(letter)),
            _ => Ok(action),
        }
    }

    fn word_at(&self, words: &[Word]) -> Option<Mention> {
        let first = words.first()?;
        if first.means(GhostWord::Bluff) {
            return Some(Mention::new(1, BLUFF.into(), Clarity::Distinct));
        }
        let word = first.text.to_ascii_uppercase();
        let is_named = is_letters(&word) && word.contains(&self.letters) && word != self.letters;
        let is_named = is_named && (self.fits(&word) || words.len() == 1);
        is_named.then(|| Mention::new(1, word, Clarity::Distinct))
    }

    /// `GH + O = GHO`, however it is spaced, or the new fragment alone.
    fn fragment_at(&self, words: &[Word]) -> Option<Mention> {
        let joined = |length: usize| {
            Some(
                words
                    .get(..length)?
                    .iter()
                    .map(|word| word.text.as_str())
                    .collect::<String>(),
            )
        };
        let in_sum = (3..=5)
            .find_map(|length| Some((length, joined(length).filter(|text| sum(text).is_some())?)));
        if let Some((length, text)) = in_sum {
            return Some(Mention::new(length, text, Clarity::Distinct));
        }
        if let [own, plus, letter, ..] = words
            && own.text.eq_ignore_ascii_case(&self.letters)
            && plus.is_mark("+")
            && letter.letter().is_some()
        {
            return Some(Mention::new(3, letter.text.clone(), Clarity::Distinct));
        }
        let (first, rest) = words.split_first()?;
        let letters = first.text.to_ascii_uppercase();
        let is_last = rest.iter().all(Word::is_punctuation);
        let clarity = match letters == first.text {
            true => Clarity::Distinct,
            false => (first.is_unknown() || is_last).then_some(Clarity::Common)?,
        };
        let action = self.letter_to(&letters).filter(|_| letters.len() > 1)?;
        let is_allowed = self.variant.at_either_end || matches!(action, Action::Append(_));
        is_allowed.then(|| Mention::new(1, self.token(action.into()), clarity))
    }
}

fn capital(word: &Word) -> Option<char> {
    Some(char::from(b'A' + word.spoken_letter()? as u8))
}

/// "O", "letter O", "N as in November", "S in front".
fn letter_at(words: &[Word]) -> Option<Mention> {
    let is_called = words.first()?.means(GhostWord::Letter);
    let is_led = words.first()?.means(GhostWord::Front);
    let is_quote = |word: &&Word| word.is_mark("\"'“”‘’«»");
    let lead = usize::from(is_called || is_led);
    let lead = lead
        + words
            .iter()
            .skip(lead)
            .take_while(|it| is_quote(it) || (is_led && it.is(Tag::Article)))
            .count();
    let (first, mut rest) = words.get(lead..)?.split_first()?;
    let letter = capital(first)?;
    rest = rest.get(rest.iter().take_while(is_quote).count()..)?;
    if let [like, word, after @ ..] = rest
        && like.means(GhostWord::AsIn)
        && word.text.to_ascii_uppercase().starts_with(letter)
    {
        rest = after;
    }
    let mut in_front = is_led;
    if let [end, after @ ..] = skip(rest, Tag::Preposition | Tag::To | Tag::Article)
        && (end.means(GhostWord::Front) || end.means(GhostWord::Back) || end.is_mark("<"))
    {
        (in_front, rest) = (!end.means(GhostWord::Back), after);
    }
    let length = words.len() - rest.len();
    // "A", "I" and "r u" are words too, and letters only where the sentence cannot go on from them.
    let ends = Tag::End
        | Tag::Pause
        | Tag::Please
        | Tag::Claim
        | Tag::Then
        | Tag::Or
        | Tag::Purpose
        | Tag::Because;
    let stands_alone = rest
        .first()
        .is_none_or(|next| next.is(ends | Tag::Courtesy) || next.is_punctuation());
    let is_a_word = first.is(Tag::Me | Tag::You | Tag::Article | Tag::Preposition | Tag::And);
    let clarity = match length {
        1 if (is_a_word || first.text.starts_with(char::is_lowercase)) && !stands_alone => {
            return None;
        }
        // The name of a letter may be anybody's.
        1 if first.letter().is_none() => Clarity::Faint,
        1 => Clarity::Common,
        _ => Clarity::Distinct,
    };
    Some(Mention::new(
        length,
        format!("{letter}{}", if in_front { "<" } else { "" }),
        clarity,
    ))
}

fn challenge_at(words: &[Word]) -> Option<Mention> {
    let challenges = |word: &Word| word.means(GhostWord::Challenge);
    match words {
        [first, ..] if challenges(first) => {
            Some(Mention::new(1, CHALLENGE.into(), Clarity::Distinct))
        }
        // "Quite a challenge", "a real challenge".
        [the, noun, ..]
            if the.is(Tag::Article | Tag::Your | Tag::Pronoun)
                && challenges(noun)
                && !noun.is(Tag::Me) =>
        {
            Some(Mention::vague(2))
        }
        [the, _, noun, ..]
            if the.is(Tag::Article)
                && the.text.starts_with(char::is_lowercase)
                && challenges(noun)
                && !noun.is(Tag::Me) =>
        {
            Some(Mention::vague(3))
        }
        _ => None,
    }
}

impl Notation for Fragment {
    fn token(&self, mv: Move) -> String {
        match mv.into() {
            Action::Append(letter) => char::from(letter).into(),
            Action::Prepend(letter) => format!("{}<", char::from(letter)),
            Action::Challenge => "?".into(),
            Action::Name(entry) => entry.word(),
            Action::AdmitBluff => BLUFF.into(),
        }
    }

    fn written(&self, mv: Move) -> String {
        let (before, after) = (&self.letters, self.letters_after(mv));
        match mv.into() {
            Action::Append(_) if before.is_empty() => after,
            Action::Append(letter) => format!("{before} + {} = {after}", char::from(letter)),
            Action::Prepend(letter) => format!("{} + {before} = {after}", char::from(letter)),
            Action::Challenge => CHALLENGE.into(),
            Action::Name(entry) => printable(entry),
            Action::AdmitBluff => BLUFF.into(),
        }
    }

    fn described(&self, mv: Move) -> Arg {
        match mv.into() {
            Action::Append(_) if self.letters.is_empty() => self.token(mv).into(),
            Action::Append(letter) | Action::Prepend(letter) => Says::GhostLetter {
                letter: letter.into(),
                fragment: self.letters_after(mv),
            }
            .into(),
            Action::Challenge => Says::GhostChallenge.into(),
            Action::Name(entry) => Says::GhostWord {
                word: printable(entry),
            }
            .into(),
            Action::AdmitBluff => Says::GhostNoWord.into(),
        }
    }

    fn mention(&self, words: &[Word], _played: &[(Side, Move)]) -> Option<Mention> {
        if self.is_challenged {
            return self.word_at(words);
        }
        let challenge = challenge_at(words).filter(|_| !self.letters.is_empty());
        challenge
            .or_else(|| self.fragment_at(words))
            .or_else(|| letter_at(words))
    }

    fn loose_mention(&self, words: &[Word], _played: &[(Side, Move)]) -> Option<Mention> {
        if self.is_challenged {
            return None;
        }
        // A letter that is a word too counts in capitals, after an article, or with a word that spells it.
        let (length, letter) = match words {
            [first, like, word, ..]
                if like.means(GhostWord::AsIn)
                    && let Some(letter) = capital(first)
                    && word
                        .text
                        .nfd()
                        .next()
                        .is_some_and(|initial| initial.eq_ignore_ascii_case(&letter)) =>
            {
                (3, letter)
            }
            [article, next, ..]
                if article.is(Tag::Article)
                    && !next.is(Tag::Of)
                    && let Some(letter) = capital(next) =>
            {
                (2, letter)
            }
            [first, ..] => {
                let is_capital = first.letter().is_some()
                    && first.text.starts_with(char::is_uppercase)
                    && !first.is(Tag::Me);
                (
                    1,
                    capital(first).filter(|_| is_capital || first.tags.is_empty())?,
                )
            }
            [] => return None,
        };
        Some(Mention::loose(length, letter.into()))
    }

    fn read(&self, notation: &str) -> Result<Move, Message> {
        let text: String = notation
            .to_ascii_uppercase()
            .chars()
            .take(3 * LONGEST)
            .collect();
        let action = if self.is_challenged {
            self.read_word(text)
        } else {
            self.read_letter(text)
        };
        Ok(action?.into())
    }

    fn could_follow(&self, notation: &str) -> bool {
        let text = notation.to_ascii_uppercase();
        match (sum(&text), text.strip_suffix('<')) {
            (Some([.., whole]), _) => whole == self.letters,
            (_, Some(letter)) => self.letters.starts_with(letter),
            _ => self.letters.ends_with(&text),
        }
    }

    /// A challenge is not drawn.
    fn picture(&self) -> String {
        self.letters.clone()
    }

    fn turn_to(&self, picture: &str) -> Option<Vec<Move>> {
        let mv = self
            .letter_to(picture)
            .filter(|_| !self.is_challenged)?
            .into();
        self.legal_moves().contains(&mv).then(|| vec![mv])
    }

    fn mismatch(&self, _picture: &str) -> Message {
        Says::GhostOtherFragment {
            fragment: self.letters.clone(),
        }
        .into()
    }
}
