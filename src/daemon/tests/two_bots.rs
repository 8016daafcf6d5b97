//! Two installations play each other, and stop by themselves.

use fastrand::Rng;

use super::Bot;
use crate::engine::Level;
use crate::games::{Game, KINDS};

const MOST_MAILS: usize = 700;

#[test]
fn two_bots_play_each_game_to_its_end_and_fall_silent() {
    let open_games = KINDS
        .iter()
        .map(|kind| kind.facts())
        .filter(|facts| !facts.has_secrets);
    for name in open_games.flat_map(|facts| facts.names.iter().take(1).chain(facts.examples)) {
        for seed in 0..if *name == "chess" { 1 } else { 4 } {
            let mut bots = [Bot::at("one@example.org"), Bot::at("two@example.org")];
            for (bot, offset) in bots.iter_mut().zip([0, 100]) {
                (bot.rng, bot.config.play.level) =
                    (Rng::with_seed(seed + offset).into(), Level::Easy);
            }
            // One's first move reaches the other as a challenge.
            let challenge = format!(
                "From: two@example.org\nSubject: A game\n\nLet's play {name}. You go first.\n"
            );
            let mut mails = vec![bots[0].deliver(challenge.as_bytes()).unwrap()];
            while let Some(answer) = bots[mails.len() % 2].deliver(&mails[mails.len() - 1].raw) {
                mails.push(answer);
                assert!(mails.len() < MOST_MAILS, "{name}, seed {seed}: no end");
            }
            for bot in &bots {
                let games = bot.store.latest_games(None, 9).unwrap();
                let last: String = mails
                    .iter()
                    .rev()
                    .take(3)
                    .rev()
                    .map(|mail| mail.plain.as_str())
                    .collect();
                assert!(
                    games.len() == 1 && games[0].outcome().is_some(),
                    "{name}, seed {seed}: silence after\n{last}"
                );
            }
        }
    }
}

#[test]
fn an_invitation_to_another_bot_is_played_to_a_draw() {
    for seed in 0..12 {
        let mut bots = [Bot::at("one@example.org"), Bot::at("two@example.org")];
        for (bot, offset) in bots.iter_mut().zip([0, 1000]) {
            bot.rng = Rng::with_seed(seed + offset).into();
        }
        let game = Game::new("tic-tac-toe").unwrap();
        bots[0]
            .operator()
            .invite("two@example.org", &game, None)
            .unwrap();
        let mut mails = bots[0].take_mail_to("two@example.org");
        while let Some(answer) = bots[mails.len() % 2].deliver(&mails[mails.len() - 1].raw) {
            mails.push(answer);
            assert!(mails.len() < MOST_MAILS, "seed {seed}: no end");
        }
        let all: String = mails.iter().map(|mail| mail.plain.as_str()).collect();
        for bot in &bots {
            let games = bot.store.latest_games(None, 9).unwrap();
            assert!(
                games[0].outcome().is_some(),
                "seed {seed}: silence after\n{all}"
            );
            assert_eq!(games[0].bot().unwrap().1, Level::Hard, "{all}");
        }
    }
}
