use super::{Language, Tag, WordTable, words, words_in_any_language};

#[test]
fn every_lexicon_and_catalogue_can_be_read() {
    for language in Language::all() {
        let yes = language
            .lexicon()
            .longest(["ok"])
            .map(|(_, entry)| entry.tags);
        assert!(
            yes.is_some_and(|tags| tags.contains(Tag::Yes)),
            "{language}"
        );
        language.catalogue();
    }
}

#[test]
fn the_longest_phrase_wins_and_one_letter_is_forgiven() {
    let tagged = words("Let me think... botom", Language::ENGLISH);
    let first = tagged.first().unwrap();
    assert!(first.is(Tag::Defer) && first.text == "Let me think");
    assert!(
        tagged
            .last()
            .is_some_and(|word| word.is(Tag::Bottom) && word.is_slip)
    );
}

#[test]
fn swapped_letters_are_no_guess() {
    let tagged = words("tkae", Language::ENGLISH);
    assert!(tagged.iter().any(|word| word.is_surely(Tag::Verb)));
}

#[test]
fn a_request_may_begin_within_another_phrase() {
    let tagged = words("I would like the emails to stop", Language::ENGLISH);
    assert!(
        tagged
            .iter()
            .any(|word| word.is_listed(WordTable::REQUESTS, "stop"))
    );
}

#[test]
fn a_lone_move_is_in_no_language() {
    for text in ["7", "Nf3", "h8", "ok 7"] {
        assert_eq!(
            words_in_any_language(text, Language::ENGLISH).language,
            None,
            "{text}"
        );
    }
}
