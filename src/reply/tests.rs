//! Holds every catalogue to the messages of the code.

use std::collections::{BTreeMap, BTreeSet};

use strum::VariantNames;

use super::sentences::Says;
use crate::conversation::Note;
use crate::games::{Common, KINDS};
use crate::text::Language;

/// The arguments that each message of a catalogue uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let path = format!(
        "{}/languages/{language}/messages.ftl",
        env!("CARGO_MANIFEST_DIR")
    );
    let (mut messages, mut id) = (BTreeMap::<String, BTreeSet<String>>::new(), String::new());
    for line in std::fs::read_to_string(path)
        .unwrap()
        .lines()
        .filter(|line| !line.starts_with('#') && !line.is_empty())
    {
        if !line.starts_with(' ') {
            id = line.split(' ').next().unwrap().to_owned();
        }
        let names = line.split('$').skip(1).map(|rest| {
            rest.split(|c: char| !c.is_alphanumeric() && c != '_')
                .next()
                .unwrap()
        });
        messages
            .entry(id.clone())
            .or_default()
            .extend(names.map(str::to_owned));
    }
    messages
}

#[test]
fn the_english_catalogue_has_exactly_the_messages_of_the_code() {
    let of_games = KINDS.iter().map(|kind| kind.facts().messages);
    let lists = [
        Note::VARIANTS,
        crate::referee::Refusal::VARIANTS,
        crate::referee::Obstacle::VARIANTS,
        Says::VARIANTS,
        crate::conversation::TableNote::VARIANTS,
        super::review::Says::VARIANTS,
        Common::VARIANTS,
        crate::groups::Shared::VARIANTS,
    ]
    .into_iter()
    .chain(of_games)
    .chain(crate::groups::GAMES.iter().map(|game| game.messages));
    let wanted: BTreeSet<String> = lists.flatten().map(|id| id.to_string()).collect();
    let present: BTreeSet<String> = messages(Language::ENGLISH).into_keys().collect();
    assert_eq!(
        wanted.symmetric_difference(&present).collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn every_catalogue_has_every_message_with_its_arguments() {
    let english = messages(Language::ENGLISH);
    for language in Language::all() {
        let own = messages(language);
        let differs = |id: &&String| own.get(*id) != english.get(*id);
        assert_eq!(
            english
                .keys()
                .chain(own.keys())
                .filter(differs)
                .collect::<Vec<_>>(),
            [""; 0],
            "{language}"
        );
    }
}
