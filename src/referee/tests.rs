//! The referee's rules, without mail or a database.

use super::*;
use crate::engine::{Level, Outcome, Side};
use crate::games::Game;

const MONTH: i64 = 30 * DAY;

pub(crate) fn person(key: &str) -> Person {
    Person {
        player: Player {
            key: key.into(),
            ..Player::default()
        },
        address: key.into(),
        id: format!("id-{key}"),
        proof: Proof::Given,
        has_answered: true,
        ..Person::default()
    }
}

/// Ann moves first, at the time 0.
fn begin(game: &str, opponent: Seat, moves: &str) -> (Ledger, SeatId) {
    let mut ledger = Ledger::new(Random::new(b"seed"), 0, MONTH);
    let record = Match::new(
        Game::new(game).unwrap(),
        (person("ann").into(), Side::First),
        opponent,
        &mut ledger.random,
    );
    let ann = ledger.open(record);
    moves
        .split_whitespace()
        .for_each(|mv| play(&mut ledger, ann, mv, false));
    (ledger, ann)
}

fn with_bob(moves: &str) -> (Ledger, SeatId) {
    begin("tic-tac-toe", person("bob").into(), moves)
}

fn play(ledger: &mut Ledger, seat: SeatId, mv: &str, is_from_prose: bool) {
    let game = &ledger.record(seat).game;
    let (side, turn) = (game.side_to_move(), game.read_turn(mv).unwrap());
    ledger
        .apply(
            SeatId { side, ..seat },
            Action::Move {
                turn,
                is_from_prose,
                plans: Vec::new(),
            },
        )
        .unwrap();
}

/// The same match at a later time, with the mover told as `telling` says.
fn later(
    ledger: &Ledger,
    seat: SeatId,
    now: i64,
    telling: Option<(i64, bool)>,
) -> (Ledger, SeatId) {
    let mut record = ledger.record(seat).clone();
    let mover = record.game.side_to_move();
    record.person_mut(mover).unwrap().telling = telling.map(|(first_try, got_through)| Telling {
        first_try,
        got_through,
    });
    let mut ledger = Ledger::new(Random::new(b"later"), now, MONTH);
    let seat = ledger.enter(record, mover);
    (ledger, seat)
}

fn rating(ledger: &Ledger, seat: SeatId) -> Option<i64> {
    ledger
        .person(seat)?
        .rated
        .as_ref()
        .map(|it| it.after().rounded())
}

fn moves(ledger: &Ledger, seat: SeatId) -> String {
    ledger.record(seat).game.setup().moves.join(" ")
}

#[test]
fn a_move_out_of_turn_or_after_the_end_is_refused() {
    let (mut ledger, ann) = with_bob("1");
    let turn = ledger.record(ann).game.read_turn("5").unwrap();
    assert_eq!(
        ledger.apply(ann, Action::exact(turn.clone())),
        Err(Refusal::NotYourTurn.into())
    );
    ledger.apply(ann, Action::Resign).unwrap();
    assert_eq!(
        ledger.apply(ann.other(), Action::exact(turn)),
        Err(Refusal::GameOver.into())
    );
    assert_eq!(moves(&ledger, ann), "1");
}

#[test]
fn an_offer_outlives_its_makers_move_but_not_the_others() {
    let (mut ledger, ann) = with_bob("1 5");
    ledger.apply(ann, Action::Offer(Offer::Draw)).unwrap();
    assert_eq!(
        ledger.apply(ann, Action::Accept),
        Err(Refusal::NoOfferOpen.into())
    );
    play(&mut ledger, ann, "2", false);
    let mut accepted = ledger.clone();
    accepted.apply(ann.other(), Action::Accept).unwrap();
    assert_eq!(
        accepted.record(ann).status,
        Status::Over(Outcome::Draw, Ending::Agreement)
    );
    play(&mut ledger, ann, "3", false);
    assert_eq!(
        ledger.apply(ann.other(), Action::Accept),
        Err(Refusal::NoOfferOpen.into())
    );
}

#[test]
fn a_plan_for_a_named_move_outranks_one_for_any() {
    let plans = vec![
        vec![String::new(), "9".into()],
        vec!["5".into(), "2".into(), "3".into(), "7".into()],
    ];
    for (answers, expected) in [("5 3", "1 5 2 3 7"), ("4", "1 4 9"), ("9", "1 9")] {
        let (mut ledger, ann) = with_bob("1");
        ledger.apply(ann, Action::Plan(plans.clone())).unwrap();
        answers
            .split(' ')
            .for_each(|mv| play(&mut ledger, ann, mv, false));
        assert_eq!(moves(&ledger, ann), expected);
    }
}

#[test]
fn a_move_from_prose_is_taken_back_without_consent_until_the_opponent_moves_and_gains_no_time() {
    let (ledger, ann) = with_bob("1 5");
    let (mut ledger, ann) = later(&ledger, ann, 20 * DAY, Some((0, true)));
    play(&mut ledger, ann, "2", true);
    let mut answered = ledger.clone();
    ledger.apply(ann, Action::Offer(Offer::Undo)).unwrap();
    assert_eq!(
        (
            moves(&ledger, ann).as_str(),
            ledger.record(ann).deadline(20 * DAY)
        ),
        ("1 5", MONTH)
    );

    play(&mut answered, ann, "3", false);
    answered.apply(ann, Action::Offer(Offer::Undo)).unwrap();
    assert_eq!(
        (
            moves(&answered, ann).as_str(),
            answered.record(ann).offers.open_to(Side::Second)
        ),
        ("1 5 2 3", Some(Offer::Undo))
    );
}

#[test]
fn time_runs_from_the_first_try_and_only_a_player_who_was_told_loses_by_it() {
    let (ledger, ann) = with_bob("1 5 2 3");
    let lost = Status::Over(Outcome::Won(Side::Second), Ending::Time);
    for (got_through, status, rated) in [
        (true, lost, Some(1338)),
        (
            false,
            Status::Abandoned(Cause::Unreached(Side::First)),
            None,
        ),
    ] {
        let (mut ledger, mut now, mut steps) = (ledger.clone(), DAY, Vec::new());
        while ledger.record(ann).is_open() {
            now += DAY;
            (ledger, _) = later(&ledger, ann, now, Some((DAY, got_through)));
            if let Some((_, action)) = ledger.record(ann).due(7 * DAY, now) {
                steps.push(format!("{action:?} on day {}", now / DAY));
                ledger.apply(ann, action).unwrap();
            }
        }
        assert_eq!(
            steps[usize::from(!got_through)..],
            ["Remind on day 8", "TimeOut on day 31"]
        );
        assert_eq!(
            (ledger.record(ann).status, rating(&ledger, ann)),
            (status, rated)
        );
    }
}

#[test]
fn a_late_reminder_leaves_a_quarter_of_the_time() {
    let (ledger, ann) = with_bob("1 5");
    let (mut ledger, ann) = later(&ledger, ann, 40 * DAY, Some((0, true)));
    let (_, action) = ledger.record(ann).due(7 * DAY, 40 * DAY).unwrap();
    ledger.apply(ann, action).unwrap();
    assert_eq!(ledger.record(ann).deadline(40 * DAY), 40 * DAY + MONTH / 4);
}

#[test]
fn help_from_the_bot_takes_the_rating_from_a_draw_but_not_from_a_loss() {
    for help in [
        None,
        Some(Action::TakeHint),
        Some(Action::SetLevel(Level::Easy)),
    ] {
        let (mut ledger, ann) = begin("tic-tac-toe", Seat::Bot(Level::Hard), "1 5 2 3");
        help.clone().map(|help| ledger.apply(ann, help).unwrap());
        let mut lost = ledger.clone();
        lost.apply(ann, Action::Resign).unwrap();
        assert!(rating(&lost, ann).unwrap() < 1500);
        "7 4 6 8 9"
            .split(' ')
            .for_each(|mv| play(&mut ledger, ann, mv, false));
        assert_eq!(rating(&ledger, ann).is_some(), help.is_none());
    }
}

#[test]
fn a_game_is_unrated_against_oneself_or_without_proof() {
    let unproven = Person {
        proof: Proof::None,
        ..person("bob")
    };
    for (opponent, rated) in [
        (person("bob"), Some(1662)),
        (person("ann"), None),
        (unproven, None),
    ] {
        let (ledger, ann) = begin("tic-tac-toe", opponent.into(), "1 4 2 5 3");
        assert_eq!(rating(&ledger, ann), rated);
    }
}

#[test]
fn two_endings_in_one_step_build_on_each_other() {
    let (mut ledger, first) = with_bob("1 5 2 3");
    let record = Match {
        id: "other".into(),
        ..ledger.record(first).clone()
    };
    let second = ledger.enter(record, Side::First);
    [first, second]
        .into_iter()
        .for_each(|seat| _ = ledger.apply(seat, Action::Resign).unwrap());
    let change = &ledger.ratings()[0];
    assert_eq!(
        (
            change.before.games,
            change.after.games,
            ledger.ratings().len()
        ),
        (0, 2, 2)
    );
    assert!(change.after.rounded() < 1338);
}

#[test]
fn a_rematch_swaps_the_sides_and_has_ids_of_its_own() {
    let (mut ledger, ann) = with_bob("1 4 2 5 3");
    ledger.apply(ann, Action::Offer(Offer::Rematch)).unwrap();
    let bob = ledger
        .apply(ann.other(), Action::Offer(Offer::Rematch))
        .unwrap();
    let person = ledger.person(bob).unwrap();
    assert_eq!(
        (bob.side, person.address.as_str(), person.id.len()),
        (Side::First, "bob", 6)
    );
    assert_eq!(person.player.rating("tic-tac-toe").rounded(), 1338);
}

#[test]
fn the_bot_takes_back_a_turn_at_once_and_asks_for_the_search_that_it_needs() {
    let (mut ledger, ann) = begin("tic-tac-toe", Seat::Bot(Level::Hard), "1 5");
    ledger.apply(ann, Action::Offer(Offer::Undo)).unwrap();
    let (side, action) = bots_action(ledger.record(ann), &Searches::default())
        .unwrap()
        .unwrap();
    ledger.apply(SeatId { side, ..ann }, action).unwrap();
    assert_eq!(moves(&ledger, ann), "");
    play(&mut ledger, ann, "9", false);
    let wanted = bots_action(ledger.record(ann), &Searches::default()).unwrap_err();
    assert!(matches!(*wanted, Search::Turn(_, Level::Hard)));
}
