//! Expands a `lexicon.toml` into a map of its phrases, which the program reads where it lies.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::error::Error;

use crate::compiled::{CONTINUES, Compiled, Listings};
use crate::spelling::Spelling;
use crate::tokens;

type Tables = BTreeMap<String, BTreeMap<String, String>>;

/// Returns the map, and the rest as JSON.
pub fn compile(source: &str) -> Result<(Vec<u8>, String), Box<dyn Error>> {
    let mut tables: Tables = toml::from_str(source)?;
    let rules = tables.remove("spelling").unwrap_or_default();
    let list = |key| rules.get(key).map(|it| phrases(it)).unwrap_or_default();
    let spelling = Spelling {
        elided: list("elided"),
        accented: list("accented"),
    };

    let mut listed: BTreeMap<String, (Listings, u64)> = BTreeMap::new();
    let (mut endings, mut with_accents) = (Vec::new(), BTreeSet::new());
    for (listing, phrase) in listed_phrases(&tables) {
        if let Some(ending) = phrase.strip_prefix('*') {
            endings.push((tokens::fold(ending), vec![listing]));
            continue;
        }
        let mut key = String::new();
        for (token, folded) in spelling.keys(&phrase) {
            if !key.is_empty() {
                listed.entry(key.clone()).or_default().1 = CONTINUES;
                key.push(' ');
            }
            key += &folded;
            with_accents.extend((!token.is_ascii()).then(|| token.to_lowercase()));
        }
        let (listings, _) = listed.entry(key).or_default();
        if !listings.contains(&listing) {
            listings.push(listing);
        }
    }

    let (mut listings, mut places) = (Vec::new(), HashMap::new());
    let map = fst::Map::from_iter(listed.iter().map(|(key, (own, continues))| {
        let place = places.entry(own).or_insert_with(|| {
            listings.push(own.clone());
            listings.len() as u64 - 1
        });
        (key, 2 * *place + continues)
    }))?;
    let words = listed.keys().filter(|key| !key.contains(' '));
    let compiled = Compiled {
        spelling,
        listings,
        endings,
        words: Vec::from_iter(words.cloned()).join(" "),
        with_accents: Vec::from_iter(with_accents).join(" "),
    };
    Ok((map.as_fst().to_vec(), serde_json::to_string(&compiled)?))
}

/// Each phrase, after its table and key.
fn listed_phrases(tables: &Tables) -> impl Iterator<Item = ((&str, &str), String)> {
    tables.iter().flat_map(|(table, lists)| {
        lists.iter().flat_map(move |(key, list)| {
            let phrases = phrases(list).into_iter().flat_map(spellings);
            phrases.map(move |phrase| ((table.as_str(), key.as_str()), phrase))
        })
    })
}

/// A phrase as it is written, `_` standing for a comma, and as it is typed without umlauts.
fn spellings(phrase: String) -> impl Iterator<Item = String> {
    let phrase = phrase.replace('_', ",");
    let plain = phrase
        .replace('ä', "ae")
        .replace('ö', "oe")
        .replace('ü', "ue");
    (plain != phrase)
        .then_some(plain)
        .into_iter()
        .chain([phrase])
}

/// The phrases of a list: commas part them, and `(a|b|)` stands for each of its choices.
fn phrases(list: &str) -> Vec<String> {
    let mut phrases = Vec::new();
    for pattern in list.split(',').map(str::trim).filter(|it| !it.is_empty()) {
        expand(String::new(), pattern, &mut phrases);
    }
    phrases
}

fn expand(start: String, pattern: &str, phrases: &mut Vec<String>) {
    let group = pattern
        .split_once('(')
        .and_then(|(before, rest)| Some((before, rest.split_once(')')?)));
    let Some((before, (choices, after))) = group else {
        return phrases.push(start + pattern);
    };
    for choice in choices.split('|') {
        expand([&start, before, choice].concat(), after, phrases);
    }
}
