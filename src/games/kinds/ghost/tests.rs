use std::collections::HashMap;

use fastrand::Rng;

use super::VARIANTS;
use super::fragment::Fragment;
use super::words::{each, look_up};
use crate::engine::{Player, Rules, Style, Value};
use crate::games::state::Notation;
use crate::games::{Game, Setup};

/// By trying every letter against every word.
fn plainly_wins(fragment: &Fragment, words: &[&str], known: &mut HashMap<String, bool>) -> bool {
    let words: Vec<&str> = words
        .iter()
        .copied()
        .filter(|word| fragment.fits(word))
        .collect();
    if words.is_empty() || words.contains(&fragment.letters.as_str()) {
        return true;
    }
    if let Some(&wins) = known.get(&fragment.letters) {
        return wins;
    }
    let mut next = fragment
        .legal_moves()
        .into_iter()
        .map(|mv| fragment.letters_after(mv));
    let wins = next.any(|it| {
        it != fragment.letters
            && !plainly_wins(&Fragment::new(fragment.variant, &it), &words, known)
    });
    known.insert(fragment.letters.clone(), wins);
    wins
}

fn all_words() -> Vec<String> {
    let mut words = Vec::new();
    each("", |word, _| words.push(word.to_owned()));
    words
}

#[test]
fn the_list_has_old_and_new_words_and_is_small() {
    assert_eq!(all_words().len(), 115_459);
    for word in ["CWMS", "ZYMURGY", "EMAIL", "COLOUR", "COLOR"] {
        assert_eq!(look_up(word).unwrap().word(), word);
    }
    assert!(include_bytes!("words.fst").len() < 1_000_000);
}

#[test]
fn the_solver_agrees_with_trying_every_letter() {
    let (words, mut rng) = (all_words(), Rng::with_seed(1));
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    for variant in VARIANTS {
        for _ in 0..15 {
            let word = rng.choice(&words).unwrap();
            let mut fragment = Fragment::new(variant, &word[..rng.usize(2..4).min(word.len())]);
            let (finding, known) = (
                fragment.analyze(&mut rng, &mut || false),
                &mut HashMap::new(),
            );
            let wins = plainly_wins(&fragment, &words, known);
            assert_eq!(finding.value == Value::Win, wins, "{}", fragment.letters);
            let next = Fragment::new(variant, &fragment.letters_after(finding.best.unwrap()));
            assert!(next.letters == fragment.letters || plainly_wins(&next, &words, known) != wins);
        }
    }
}

#[test]
fn ghost_is_won_by_j_m_or_n_alone() {
    let loses = |letter: &char| {
        let mut next = Fragment::new(VARIANTS[0], &letter.to_string());
        next.analyze(&mut Rng::with_seed(0), &mut || false).value == Value::Loss
    };
    assert_eq!(('A'..='Z').filter(loses).collect::<String>(), "JMN");
}

#[test]
fn the_bot_neither_spells_nor_names_an_offensive_word() {
    let mut rng = Rng::with_seed(1);
    for style in Style::ALL {
        for _ in 0..40 {
            for letters in ["FA", "SHI", "CUN", "NIGGE"] {
                let mut fragment = Fragment::new(VARIANTS[0], letters);
                let mv = fragment.choose(style, &mut rng, &mut || false).unwrap();
                let made = look_up(&fragment.letters_after(mv));
                assert!(made.is_none_or(|entry| !entry.is_offensive()), "{letters}");
            }
        }
    }
    let mut challenged = Fragment::new(VARIANTS[0], "BULLSHI");
    challenged.is_challenged = true;
    let answer = challenged
        .choose(Style::Full, &mut rng, &mut || false)
        .unwrap();
    assert_eq!(challenged.token(answer), "BLUFF!");
    assert_eq!(
        challenged.written(challenged.read("bullshit").unwrap()),
        "B*******"
    );
}

#[test]
fn a_game_with_another_list_is_not_judged_by_this_one() {
    let setup = Setup {
        deal: Some("scowl-2030".into()),
        ..Setup::new("ghost", None)
    };
    assert!(
        Game::replay(&setup)
            .unwrap_err()
            .english()
            .contains("scowl-2030")
    );
}
