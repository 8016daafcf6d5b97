use fastrand::Rng;

use super::*;
use crate::groups::tests::{order, play, setup, shown, stand_ins};
use crate::text::Language;

/// Ann and Bob are the Mafia, Carol is the Doctor and Dan the Cop.
fn town() -> Mafia {
    let mut game = Mafia::new(&setup(7, 0));
    game.roles.sort_by_key(|&role| role as u8);
    game
}

#[test]
fn the_doctor_saves_but_not_twice_running_and_the_cop_learns_at_dawn() {
    let mut game = town();
    play(
        &mut game,
        &[
            "Kill: Will",
            "kill: will",
            "Protect: Will",
            "Investigate: Bob",
        ],
    );
    assert!(shown(&game, 5).contains("Nobody died"));
    assert!(shown(&game, 3).contains("Investigated: Bob is Mafia"));
    play(
        &mut game,
        &["VOTE: Dan", "VOTE: Dan", "VOTE: Dan", "VOTE: nobody"],
    );
    assert!(shown(&game, 0).contains("no name has a majority"));
    assert_eq!(order(&game, 2, "Protect: Will"), None);
    play(&mut game, &["Kill: Will", "", "Protect: myself"]);
    assert!(shown(&game, 0).contains("Out: Will (Villager)"));
}

#[test]
fn the_dead_share_the_result_of_their_side() {
    let mut game = town();
    play(&mut game, &["Kill: Eve"]);
    play(
        &mut game,
        &[
            "",
            "",
            "VOTE: Ann",
            "VOTE: Ann",
            "",
            "VOTE: Ann",
            "VOTE: Ann",
        ],
    );
    game.leave(1);
    assert_eq!(
        [0, 4].map(|seat| game.standing(seat)),
        [SeatResult::Lost, SeatResult::Won]
    );
}

#[test]
fn plain_words_act_only_when_they_are_decided() {
    let (night, mut day) = (town(), town());
    play(&mut day, &[]);
    let cases = [
        (&night, 2, "en", "I protect Zoe tonight", "6"),
        (
            &night,
            2,
            "en",
            "I will protect myself.\n\nGood night!",
            "2",
        ),
        (&night, 2, "de", "Ich beschütze heute Nacht Bob", "1"),
        (&night, 2, "fr", "Je me protège", "2"),
        (&night, 0, "en", "Let's kill Will", "5"),
        (&night, 0, "en", "Should we kill Dan?", "talk"),
        (&night, 3, "en", "Is Bob mafia?", "ask 1"),
        (&night, 3, "en", "Eve Adams", "4"),
        (&night, 3, "en", "Bob looks shifty to me", "ask 1"),
        (
            &day,
            4,
            "en",
            "I vote for Bob because he is too quiet.",
            "1",
        ),
        (&day, 4, "pt", "Voto no Bob", "1"),
        (&day, 4, "es", "No voto a Bob", "talk"),
        (&day, 4, "en", "I won't vote for Bob", "talk"),
        (&day, 4, "en", "Thanks, Bob", "talk"),
        (&day, 4, "en", "Maybe I'll vote for Bob", "talk"),
        (&day, 4, "en", "No one", "nobody"),
        (&day, 4, "en", "**VOTE:** Carrol", "2"),
        (&day, 4, "en", "VOTE: Bob, Ann", "refused"),
        (&day, 2, "en", "I protect Dan tonight", "refused"),
        (&day, 0, "en", "I vote to eliminate Dan", "3"),
        (&day, 0, "en", "Kill: Dan", "refused"),
    ];
    for (game, seat, language, text, meant) in cases {
        let language: Language = language.parse().unwrap();
        let read = match game.read(seat, None, Text { text, language }) {
            OrderReading::Order(order, _) => order.choice,
            OrderReading::Guess { order, .. } => format!("ask {}", order.choice),
            OrderReading::Refused(_) | OrderReading::Answer(_) => "refused".into(),
            OrderReading::Nothing => "talk".into(),
        };
        // Talk may earn a question too.
        let is_asked_talk = meant == "talk" && read.starts_with("ask");
        assert!(read == meant || is_asked_talk, "{text}: {read}");
    }
}

#[test]
fn by_night_only_the_mafia_are_heard_and_only_by_each_other() {
    let game = town();
    assert_eq!(game.hearers(0, &Audience::Table), Ok(vec![1]));
    assert!((2..7).all(|seat| game.hearers(seat, &Audience::Table).is_err()));
}

#[test]
fn a_view_is_the_same_whatever_its_reader_may_not_know() {
    for seed in 0..60 {
        let (mut rng, mut game) = (Rng::with_seed(seed), Mafia::new(&setup(9, seed)));
        while game.standing(0) == SeatResult::Open {
            for reader in 0..9 {
                let twin = with_other_secrets(&game, reader, &mut rng);
                assert_eq!(game.view(reader, None), twin.view(reader, None));
                for address in [Audience::Unlabelled, Audience::Table] {
                    assert_eq!(
                        game.hearers(reader, &address),
                        twin.hearers(reader, &address)
                    );
                }
            }
            game.resolve(&stand_ins(&game, 9, &mut rng));
        }
    }
}

/// Deals the unknown roles anew, and changes each deed of the night that left no trace for `reader`.
fn with_other_secrets(game: &Mafia, reader: usize, rng: &mut Rng) -> Mafia {
    let (mut twin, own) = (game.clone(), game.roles[reader]);
    let is_known = |seat: usize| {
        seat == reader
            || (own == Role::Mafia && game.roles[seat] == own)
            || (own == Role::Cop && game.nights.iter().any(|it| it.investigated == Some(seat)))
    };
    let unknown: Vec<usize> = game.roster.present().filter(|&it| !is_known(it)).collect();
    for &seat in &unknown {
        twin.roles.swap(seat, *rng.choice(&unknown).unwrap());
    }
    twin.seed = Seed(rng.u64(..).to_string());
    for night in &mut twin.nights {
        if own != Role::Cop {
            night.investigated = Some(rng.usize(..9));
        }
        if own != Role::Doctor {
            (night.attacked, night.protected) = (night.victim(), None);
        }
    }
    twin
}
