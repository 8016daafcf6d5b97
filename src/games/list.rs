//! The list of games, and how one is picked by its name or its rules link.

use percent_encoding::percent_decode_str;

use super::kind::Common;
use super::kind::{Kind, RulesLine};
use super::{battleship, chess, dots, four, ghost, mnk, nim, sprouts};
use crate::text::Message;
use crate::text::Word;

pub(crate) const KINDS: &[&dyn Kind] = &[
    &mnk::TicTacToe,
    &four::ConnectFour,
    &nim::Nim,
    &dots::DotsAndBoxes,
    &chess::Chess,
    &ghost::Ghost,
    &battleship::Battleship,
    &sprouts::Sprouts,
];
pub(crate) const DEFAULT: &dyn Kind = KINDS[0];

const RULES_SITE: &str = "https://strangerloops.com/experiments/pbem-games/";
/// The part of it that gateways keep, though they may change its punctuation.
const RULES_FOLDER: &str = "strangerloopscomexperimentspbemgames";

/// The game that `words` name first.
pub(crate) fn kind_named(words: &[Word]) -> Option<&'static dyn Kind> {
    let named = KINDS
        .iter()
        .filter_map(|kind| Some((kind.named_at(words)?, *kind)));
    named.min_by_key(|&(at, _)| at).map(|(_, kind)| kind)
}

impl RulesLine {
    /// What follows `Rules: ` in a mail.
    pub fn text(&self) -> String {
        match self {
            RulesLine::Page(page) => format!("{RULES_SITE}{page}.md"),
            RulesLine::Sentence(sentence) => (*sentence).to_owned(),
        }
    }
}

/// Where a rules link leads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Link {
    To(&'static dyn Kind),
    /// The page of a game that is not on the list.
    Unknown,
}

impl Link {
    /// The link in a line, also where a gateway has wrapped it in one of its own.
    pub fn find(line: &str) -> Option<Link> {
        if !line.contains(['/', ':']) {
            return None;
        }
        let line = letters(&unwrapped(line));
        let is_linked = |kind: &&&dyn Kind| {
            let own = letters(kind.facts().rules.text().trim_start_matches("https://"));
            line.contains(own.trim_end_matches("md"))
        };
        if let Some(kind) = KINDS.iter().find(is_linked) {
            return Some(Link::To(*kind));
        }
        let (_, page) = line.split_once(RULES_FOLDER)?;
        let is_index = page.is_empty() || page.starts_with("readme") || page.starts_with("index");
        (!is_index && page.contains("md")).then_some(Link::Unknown)
    }
}

/// Most gateways percent-encode the link, some of them twice. Proofpoint has codes of its own.
fn unwrapped(line: &str) -> String {
    let decoded = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    decoded(&decoded(line)).replace("-2D", "-")
}

fn letters(text: &str) -> String {
    let letters = text.chars().filter(char::is_ascii_alphabetic);
    letters.map(|letter| letter.to_ascii_lowercase()).collect()
}

/// A variant as a sentence has it: the name of its game in the reader's language, and the rest of its id as it is.
pub(crate) fn variant_name(variant: &str) -> Message {
    let mut names = KINDS.iter().flat_map(|kind| kind.facts().names);
    let Some((name, details)) = names.find_map(|name| Some((name, variant.strip_prefix(name)?)))
    else {
        return Common::GameName {
            name: variant.to_owned(),
        }
        .into();
    };
    let game = Common::GameName {
        name: name.replace(' ', "-"),
    }
    .into();
    match details.trim().to_owned() {
        details if details.is_empty() => game,
        details => Common::VariantName { game, details }.into(),
    }
}
