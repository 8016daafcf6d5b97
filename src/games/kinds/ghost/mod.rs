//! Ghost: add a letter, and do not complete a word.

mod fragment;
mod messages;
mod notation;
mod player;
mod render;
mod terms;
#[cfg(test)]
mod tests;
mod words;

use strum::VariantNames;
#[cfg(feature = "tools")]
pub(crate) use words::make_word_list;

use crate::engine::Player;
use crate::games::drawing::{Clues, Content, Drawing, Drawn};
use crate::games::kind::{Facts, Kind, Opened, RulesLine, Secret};
use crate::games::setup::Setup;
use crate::games::state::GameState;
use crate::text::{Message, Term, Word, WordTable};
use fragment::{Fragment, LONGEST, Variant};
use messages::Says;
use notation::{is_letters, sum};
use terms::GhostWord;

const VARIANTS: [Variant; 3] = [
    Variant {
        id: "ghost",
        least: 4,
        at_either_end: false,
    },
    Variant {
        id: "superghost",
        least: 4,
        at_either_end: true,
    },
    Variant {
        id: "xyzzy",
        least: 5,
        at_either_end: false,
    },
];

pub(super) struct Ghost;

fn named(words: &[Word]) -> &'static str {
    let is_named = |id: &&str| {
        words
            .iter()
            .any(|word| word.is_listed(WordTable::GAMES, id))
    };
    VARIANTS
        .map(|variant| variant.id)
        .into_iter()
        .rfind(is_named)
        .unwrap_or(VARIANTS[0].id)
}

fn from_id(id: &str) -> Option<Variant> {
    VARIANTS.into_iter().find(|variant| variant.id == id)
}

impl Kind for Ghost {
    fn facts(&self) -> &'static Facts {
        &Facts {
            names: &["ghost", "superghost", "xyzzy"],
            rules: RulesLine::Page("ghost"),
            usual: &["ghost"],
            examples: &["superghost", "xyzzy"],
            move_words: &[GhostWord::TABLE],
            messages: Says::VARIANTS,
            ..Facts::DEFAULTS
        }
    }

    fn variant(&self, words: &[Word]) -> Result<String, Message> {
        Ok(named(words).into())
    }

    fn open(&self, setup: &Setup) -> Option<Opened> {
        let fragment = Fragment::new(
            from_id(&setup.variant)?,
            setup.start.as_deref().unwrap_or_default(),
        );
        Some(match setup.deal.clone() {
            Some(list) if list != words::NAME => Err(Says::GhostOtherList { list }.into()),
            _ => Ok(Box::new(fragment)),
        })
    }

    fn deal(&self, _variant: &str, _secret: &Secret) -> Option<String> {
        Some(words::NAME.into())
    }

    /// A sum is a move as well, so its line is left to be read as one.
    fn drawings(&self, lines: &[&str]) -> Vec<Drawing> {
        let drawing = |(index, line): (usize, &&str)| {
            let (label, value) = line.split_once(':').unwrap_or(("", line));
            let value = value.trim_matches(|c: char| !c.is_alphanumeric());
            let is_labelled = label
                .trim_matches(['*', ' '])
                .eq_ignore_ascii_case("fragment");
            let (letters, length) = match sum(value) {
                Some([.., whole]) => (whole, 0),
                None if is_labelled && (is_letters(value) || value.is_empty()) => {
                    (value.to_ascii_uppercase(), 1)
                }
                None => return None,
            };
            (letters.len() <= LONGEST).then(|| Drawing {
                lines: index..index + length,
                content: Content::position(DrawnFragment(letters)),
            })
        };
        lines.iter().enumerate().filter_map(drawing).collect()
    }
}

struct DrawnFragment(String);

impl Drawn for DrawnFragment {
    fn picture(&self) -> String {
        self.0.clone()
    }

    fn setups(&self, clues: Clues) -> Result<Vec<Setup>, Message> {
        let variant = from_id(clues.variant).map_or(named(clues.words), |variant| variant.id);
        Ok(vec![Setup::new(variant, Some(self.picture()))])
    }
}

impl GameState for Fragment {
    fn boxed(&self) -> Box<dyn GameState> {
        Box::new(self.clone())
    }

    fn player(&self) -> Box<dyn Player> {
        Box::new(self.clone())
    }
}
