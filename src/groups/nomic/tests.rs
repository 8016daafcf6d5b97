use super::*;
use crate::groups::tests::{order, play, setup, shown};

#[test]
fn each_proposal_needs_its_own_majority() {
    let mut game = Nomic::new(&setup(3, 0));
    assert_eq!(order(&game, 0, "Repeal 105"), None);
    play(&mut game, &["Transmute 105"]);
    play(&mut game, &["yes", "VOTE on 301: YES", "I vote no"]);
    assert!(shown(&game, 0).contains("FAILED (2-1-0)") && !game.rules[&105].is_mutable);
    play(
        &mut game,
        &["", "PROPOSAL 302: Enact new rule\n\n\"Hats are worn.\""],
    );
    assert_eq!(order(&game, 0, "VOTE on 301: YES"), None);
    play(&mut game, &["Aye", "I vote yes on 302", "abstain"]);
    assert_eq!(game.rules[&302].text, "“Hats are worn.”".into());
    play(&mut game, &["", "", "Points: Bob +9, Ann -1"]);
    play(&mut game, &["YES", "YES", ""]);
    assert_eq!(game.points, [-1, 10, 1]);
    assert_eq!(
        [0, 1].map(|seat| game.standing(seat)),
        [SeatResult::Lost, SeatResult::Won]
    );
}
