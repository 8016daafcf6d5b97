//! The entry for `cargo fuzz`. It exists only in a fuzzing build.

use std::time::Duration;

use fastrand::Rng;

use crate::config::Loaded;
use crate::conversation::{Match, Person, Records, Seat};
use crate::daemon::{Received, dry_run};
use crate::engine::Level;
use crate::games::{Game, KINDS};
use crate::reading::Sent;
use crate::store::Store;

const LAST_MAIL: &str =
    "You played 1. I'm O.\nMove: 5\nYour turn!\nGame: k7m2qx\nReply with a free cell, 1-9.";

/// Takes `bytes` as a mail all the way to its answer. Their length picks the game that it is a reply in, if any.
pub fn answer(bytes: &[u8]) {
    try_answer(bytes).expect("an answer, or silence");
}

fn try_answer(bytes: &[u8]) -> anyhow::Result<()> {
    thread_local!(static STORE: Store = Store::temporary(None).expect("an empty database"));
    let mut config = Loaded::local("bot@example.org", "unused", [143, 25])?.config()?;
    (config.play.think, config.senders.authserv_id) =
        (Duration::from_micros(1), Some("mx.example.org".into()));
    let mut received = Received::parse(bytes, false, &config);
    let address = received
        .mail
        .from
        .get_or_insert_with(|| "player@example.org".into())
        .clone();

    let mut rng = Rng::with_seed(bytes.len() as u64);
    let mut records = Records {
        player: address.to_lowercase(),
        ..Records::default()
    };
    records.sent.push(Sent {
        subject: String::new(),
        text: LAST_MAIL.into(),
    });
    let names = KINDS
        .iter()
        .flat_map(|kind| kind.facts().names.iter().chain(kind.facts().examples));
    if let Some(name) = rng
        .choice(names.collect::<Vec<_>>())
        .filter(|_| rng.u8(..4) > 0)
    {
        let mut game = Game::new(name)?.dealt(&std::array::from_fn(|_| rng.u8(..)));
        for _ in 0..2 {
            rng.choice(game.legal_moves())
                .map(|mv| game.play(&mv))
                .transpose()?;
        }
        let person = Person {
            address,
            id: "k7m2qx".into(),
            ..Person::default()
        };
        let mut seats = [Seat::Person(Box::new(person)), Seat::Bot(Level::Easy)];
        seats.rotate_left(game.side_to_move().index());
        records.thread.game = Some(Match::new("k7m2qx", game.setup().clone(), seats, 0));
    }
    STORE
        .with(|store| dry_run(&received, &records, store, &config, &mut rng))
        .map(drop)
}
