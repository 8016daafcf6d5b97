//! The entry for `cargo fuzz`. It exists only in a fuzzing build.

use crate::conversation::{Dossier, Match, Sent, Situation, Status, Thinker, decide, game_ids};
use crate::engine::Level;
use crate::games::Game;
use crate::mail::Incoming;
use crate::reply;

const GAMES: [(&str, &str); 5] = [
    ("tic-tac-toe", "1 5"),
    ("5x5", "c3 b2"),
    ("nim", "A1 B1"),
    ("dots and boxes 3x3", "1-2 1-4 2-5 8-9"),
    ("chess", "e4 e5"),
];

/// Takes `bytes` as a mail all the way to its answer. Their length picks the game that it is a reply in, if any.
pub fn answer(bytes: &[u8]) {
    let mut mail = Incoming::read(bytes, Some("mx.example.org"));
    let address = mail
        .from
        .get_or_insert_with(|| "player@example.org".into())
        .clone();
    game_ids(&mail);
    let game = GAMES
        .get(bytes.len() % 7)
        .and_then(|(name, moves)| Game::restore(name, None, moves.split(' ')).ok());
    let mut dossier = Dossier::default();
    dossier.thread.game = game.map(|game| {
        let bot = game.side_to_move().other();
        Match {
            id: "k7m2qx".into(),
            address,
            game,
            bot,
            level: Level::Easy,
            status: Status::Open,
            turn: 1,
            answered: true,
        }
    });
    dossier.sent.push(Sent {
        subject: String::new(),
        text:
            "You played 1. I'm O.\nMove: 5\nYour turn!\nGame: k7m2qx\nReply with a free cell, 1-9."
                .into(),
    });
    let situation = Situation {
        bot_name: "PBEM Bot",
        bot_address: "bot@example.org",
        level: Level::Easy,
        most_open_games: 20,
        blocked: false,
        too_large: None,
        now: 0,
        fresh_id: "p4w8zn",
    };
    let mut thinker = Thinker {
        rng: fastrand::Rng::with_seed(1),
        timer: &|| Box::new(|| true),
    };
    if let Some(answer) = decide(&mail, &dossier, &situation, &mut thinker).answer {
        assert!(reply::write(&answer, situation.bot_name, situation.bot_address).is_ok());
    }
}
