//! Holds the built-in weights to the texts. `tools reader-score FOLDER --misses` shows what fails.

use std::path::{Path, PathBuf};

use super::case::Case;
use super::score::{Score, Verdict};

fn folder(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/wording")
        .join(name)
}

fn assert_holds(score: &Score, least: [f64; 2], most_wrong: usize) {
    let [at_once, after_yes, asked] = score.percentages();
    let wrong = score.count(Verdict::WrongMove) + score.count(Verdict::WrongAct);
    let holds =
        at_once >= least[0] && after_yes >= least[1] && asked <= 15.0 && wrong <= most_wrong;
    assert!(
        holds,
        "{}\n{score}",
        score.misses().collect::<Vec<_>>().join("\n")
    );
}

/// This fails when features, mentions or lexicons have changed so much that the weights must be made again.
#[test]
fn texts_that_were_not_trained_on_are_understood() {
    assert_holds(&Score::of(&folder("tune")).unwrap(), [92.0, 96.0], 5);
}

#[test]
fn every_training_text_has_a_valid_label_and_a_sample_of_them_is_understood() {
    let sample: Vec<Case> = Case::all(&folder("train"))
        .unwrap()
        .into_iter()
        .step_by(8)
        .collect();
    assert_holds(&Score::of_cases(&sample), [93.0, 96.0], 3);
}
