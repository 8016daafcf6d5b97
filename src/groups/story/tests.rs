use super::*;
use crate::groups::tests::{order, play, setup, shown};

#[test]
fn a_story_takes_one_word_in_turn_and_ends_after_a_sentence() {
    let mut game = (GAME.start)(&setup(4, 0));
    play(&mut *game, &["My word: Herons"]);
    for (seat, text) in [
        (1, "My word: two words"),
        (1, "My word: THE END"),
        (2, "My word: early"),
    ] {
        assert_eq!(order(&*game, seat, text), None, "{text}");
    }
    game.leave(2);
    play(&mut *game, &["", "my word: stop."]);
    assert!(shown(&*game, 3).contains("Story: Herons stop. …\nNext: Dan"));
    play(&mut *game, &["", "", "", "My word: The End."]);
    assert_eq!(game.standing(0), SeatResult::Finished);
}
