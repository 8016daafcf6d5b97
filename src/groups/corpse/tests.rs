use super::*;
use crate::groups::tests::{play, setup, shown};

#[test]
fn a_view_is_the_same_whatever_stands_before_the_last_four_words() {
    let [mut one, mut other] = [0, 1].map(|seed| Corpse::new(&setup(3, seed)));
    for turn in 0..6 {
        for reader in 0..3 {
            assert_eq!(one.view(reader, None), other.view(reader, None));
            assert_eq!(
                shown(&one, reader).contains("on the way"),
                turn > 0 && reader == turn % 3
            );
        }
        for (game, secret) in [(&mut one, "a heron"), (&mut other, "two owls")] {
            let (text, mut texts) = (format!("Text: {secret} sat\non the way {turn}"), [""; 3]);
            texts[turn % 3] = &text;
            play(game, &texts);
        }
    }
    assert_eq!(one.standing(0), SeatResult::Finished);
    assert!(shown(&one, 2).contains("a heron sat on the way 0 a heron sat on the way 1"));
}
