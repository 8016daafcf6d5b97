use fastrand::Rng;

use super::picture;
use super::sheet::Sheet;
use crate::engine::{Player, Rules, Style, Value};
use crate::games::state::{Notation, Render};

fn played(dots: usize, moves: &[&str]) -> Sheet {
    let mut sheet = Sheet::new(dots);
    moves
        .iter()
        .for_each(|mv| sheet.play(sheet.read(mv).unwrap()));
    sheet
}

#[test]
fn the_first_player_wins_with_three_four_or_five_dots() {
    for dots in 1..=7 {
        let value = Sheet::new(dots)
            .analyze(&mut Rng::with_seed(0), &mut || false)
            .value;
        assert_eq!(
            value,
            if (3..=5).contains(&dots) {
                Value::Win
            } else {
                Value::Loss
            }
        );
    }
}

#[test]
fn the_state_lists_the_record_the_regions_and_the_lines_at_each_dot() {
    assert_eq!(
        played(3, &["1-2", "3-4 -> 5", "1(6)3"]).text(None),
        "Game record: 1-2 → 4, 3-4 → 5, 1-3 → 6\nRegions:\nA: 1 6 3 5 4 2 4\nB: 1 4 5 3 6\n\
         Dot status: 1(2), 2(1), 3(2), 4(3-DEAD), 5(2), 6(2)"
    );
}

#[test]
fn a_notation_is_played_only_if_it_leaves_one_result() {
    let read = |sheet: &Sheet, text: &str| {
        sheet
            .read(text)
            .map(|mv| sheet.token(mv))
            .map_err(|why| why.english())
    };
    let start = Sheet::new(3);
    for text in [
        "1-1[3|2]",
        "1-1 → 4 [2 | 3]",
        "1-1 in A with 2",
        "1-1_with_3",
    ] {
        assert_eq!(read(&start, text).unwrap(), "1-1[2|3]");
    }
    let refusals = [
        (&start, "1-1", "2 ways"),
        (&start, "1-1[2|]", "No line runs"),
        (&start, "1-2 → 5", "number 4"),
        (&start, "1-4", "no dot 4"),
        (&played(3, &["1-2"]), "4-4", "has 2 already"),
        (&played(3, &["1-1[2|3]"]), "2-3", "without crossing"),
    ];
    for (sheet, text, reason) in refusals {
        assert!(read(sheet, text).unwrap_err().contains(reason), "{text}");
    }
}

#[test]
fn every_move_has_a_notation_of_its_own_and_some_need_the_exact_form() {
    let (mut rng, mut exact) = (Rng::with_seed(1), 0);
    for _ in 0..60 {
        let mut sheet = Sheet::new(rng.usize(2..6));
        while let Some(chosen) = rng.choice(sheet.legal_moves()) {
            for mv in sheet.legal_moves() {
                assert_eq!(
                    [sheet.read(&sheet.token(mv)), sheet.read(&sheet.written(mv))],
                    [Ok(mv), Ok(mv)]
                );
                exact += usize::from(sheet.shortest(mv).is_exact());
            }
            sheet.play(chosen);
        }
    }
    assert!(exact > 0);
}

#[test]
fn no_lines_cross_in_the_picture_and_no_dots_overlap() {
    let mut rng = Rng::with_seed(2);
    let turn = |[a, b]: [[f64; 2]; 2], c: [f64; 2]| {
        (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
    };
    for dots in [1, 2, 3, 3, 3, 4, 4, 5, 6, 11] {
        let mut sheet = Sheet::new(dots);
        while let Some(mv) = sheet.choose(Style::Glance, &mut rng, &mut || true) {
            sheet.play(mv);
            if dots > 6 && !sheet.record.len().is_multiple_of(8) {
                continue;
            }
            let picture = picture::of(&sheet);
            assert_eq!(picture.lines.len(), 2 * sheet.record.len());
            let segments: Vec<[[f64; 2]; 2]> = picture
                .lines
                .iter()
                .flat_map(|(points, _)| points.array_windows().copied())
                .collect();
            for (&one, &other) in segments
                .iter()
                .flat_map(|one| segments.iter().map(move |other| (one, other)))
            {
                let parts =
                    |line, [from, to]: [[f64; 2]; 2]| turn(line, from) * turn(line, to) < -1e-18;
                assert!(
                    !(parts(one, other) && parts(other, one)),
                    "{:?}",
                    sheet.record
                );
            }
            for (index, one) in picture.dots.iter().enumerate() {
                let distance = |other: &crate::games::Dot| {
                    (one.at[0] - other.at[0]).hypot(one.at[1] - other.at[1])
                };
                assert!(
                    picture.dots[..index]
                        .iter()
                        .all(|other| distance(other) > 0.6 * picture.spacing),
                    "{:?}",
                    sheet.record
                );
            }
        }
    }
}

#[test]
fn the_dots_stay_near_where_they_were() {
    let (mut rng, mut shifts) = (Rng::with_seed(4), Vec::new());
    for dots in [2, 3, 3, 3, 3, 4, 5] {
        let mut sheet = Sheet::new(dots);
        let mut before = picture::of(&sheet).dots;
        while let Some(mv) = sheet.choose(Style::Guess, &mut rng, &mut || true) {
            sheet.play(mv);
            let now = picture::of(&sheet).dots;
            let pairs = before.iter().zip(&now);
            shifts.extend(
                pairs.map(|(old, new)| (old.at[0] - new.at[0]).hypot(old.at[1] - new.at[1])),
            );
            before = now;
        }
    }
    let mean = shifts.iter().sum::<f64>() / shifts.len() as f64;
    assert!(mean < 0.08, "a dot moves by {mean} of the picture's width");
}
