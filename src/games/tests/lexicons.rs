//! Holds the lexicons to the enums and the facts by which their words are looked up.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::Level;
use crate::games::KINDS;
use crate::reading::Command;
use crate::text::{LabelWord, Language, Pointer, Term, WordTable};

/// Each table and key of any lexicon.
fn listed() -> BTreeSet<(String, String)> {
    let mut all = BTreeSet::new();
    for language in Language::all() {
        let path = format!(
            "{}/languages/{language}/lexicon.toml",
            env!("CARGO_MANIFEST_DIR")
        );
        let tables: BTreeMap<String, BTreeMap<String, String>> =
            toml::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
        for (table, lists) in tables {
            all.extend(lists.into_keys().map(|key| (table.clone(), key)));
        }
    }
    all
}

/// Each table and key that is declared in the code.
fn declared() -> BTreeSet<(String, String)> {
    let facts = || KINDS.iter().map(|kind| kind.facts());
    let shared = [
        Pointer::TABLE,
        LabelWord::TABLE,
        crate::reading::TermWord::TABLE,
    ];
    let own = facts().flat_map(|facts| facts.move_words.iter().chain(facts.variant_words));
    let terms = own
        .chain(&shared)
        .flat_map(|table| table.keys.iter().map(|key| (table.name, key)));
    let names = facts().flat_map(|facts| facts.names).chain(&["other"]);
    (terms.chain(names.map(|name| (WordTable::GAMES.name, name))))
        .map(|(table, key)| (table.to_owned(), (*key).to_owned()))
        .collect()
}

fn is_a_value(table: &str, key: &str) -> bool {
    let is_in = |tables: &[WordTable]| tables.iter().any(|own| own.name == table);
    let is_side = KINDS.iter().any(|kind| kind.facts().sides.contains(&key));
    // Reading a lexicon checks these.
    ["tags", "numbers", "ordinals"].contains(&table)
        // Only the model reads these, whatever their keys.
        || ["challenges", "talk"].contains(&table)
        || (table == "spelling" && ["elided", "accented"].contains(&key))
        || (is_in(&[WordTable::SIDES]) && is_side)
        || (is_in(&[WordTable::LANGUAGES]) && key.parse::<Language>().is_ok())
        || (is_in(&[WordTable::LEVELS, WordTable::LEVEL_REQUESTS]) && key.parse::<Level>().is_ok())
        || (is_in(&[
            WordTable::DAYS,
            WordTable::MONTHS,
            WordTable::ROWS,
            WordTable::ALPHABET,
            WordTable::HOMOPHONES,
        ]) && key.parse::<usize>().is_ok())
        || (is_in(&[WordTable::COMMANDS, WordTable::REQUESTS, WordTable::HINTS])
            && key.parse::<Command>().is_ok())
}

#[test]
fn the_lexicons_have_the_declared_keys_and_no_others() {
    let (mut listed, declared) = (listed(), declared());
    listed.retain(|(table, key)| !is_a_value(table, key));
    let in_one_only: Vec<_> = listed.symmetric_difference(&declared).collect();
    assert!(in_one_only.is_empty(), "{in_one_only:?}");
}
