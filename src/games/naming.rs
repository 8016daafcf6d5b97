//! How a game is picked by its name or its rules link, and how a variant is named.

use percent_encoding::percent_decode_str;

use super::kind::{Kind, RulesLine};
use super::kinds::KINDS;
use super::messages::Common;
use crate::text::Message;
use crate::text::Word;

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

/// The key of a variant's game in the catalogues, and the rest of its id unless that is the usual one.
/// A variant with no name is its own key.
fn name_and_details(variant: &str) -> (String, String) {
    let is_usual = KINDS
        .iter()
        .any(|kind| kind.facts().usual.first() == Some(&variant));
    let split = |name: &&str| {
        let details = variant.strip_prefix(name)?.trim();
        Some((
            name.replace(' ', "-"),
            if is_usual { "" } else { details }.to_owned(),
        ))
    };
    let mut names = KINDS.iter().flat_map(|kind| kind.facts().names);
    names
        .find_map(split)
        .unwrap_or((variant.to_owned(), String::new()))
}

fn with_details(game: Common, details: String) -> Message {
    match (game.into(), details.is_empty()) {
        (game, true) => game,
        (game, false) => Common::VariantName { game, details }.into(),
    }
}

/// A variant as a sentence has it: the name of its game in the reader's language, and the rest of its id as it is.
pub(crate) fn variant_name(variant: &str) -> Message {
    let (name, details) = name_and_details(variant);
    with_details(Common::GameName { name }, details)
}

/// The same as a heading or a subject has it.
pub(crate) fn variant_title(variant: &str) -> Message {
    let (name, details) = name_and_details(variant);
    with_details(Common::GameTitle { name }, details)
}

/// A few words about a game, for a list of them.
pub(crate) fn blurb(variant: &str) -> Message {
    let (name, _) = name_and_details(variant);
    Common::GameBlurb { name }.into()
}

/// What kind of game it is, for someone who has never heard of it.
pub(crate) fn about(variant: &str) -> Message {
    let (name, _) = name_and_details(variant);
    Common::GameAbout { name }.into()
}

/// The games that a newcomer is offered.
pub(crate) fn offered_games() -> impl Iterator<Item = &'static str> {
    KINDS.iter().flat_map(|kind| kind.facts().games()).copied()
}
