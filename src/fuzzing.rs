//! The entry for `fuzz/run`.
#![expect(
    clippy::expect_used,
    reason = "a panic is how the fuzzer learns of a fault"
)]

use std::time::Duration;

use fastrand::Rng;

use crate::config::Loaded;
use crate::conversation::{MailRecord, Proves};
use crate::daemon::{Draft, Received, meet, with_time};
use crate::engine::Level;
use crate::games::{Game, KINDS};
use crate::referee::{Match, Person, Random, Seat};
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
    config.senders.authserv_id = Some("mx.example.org".into());
    let mut received = Received::parse(bytes, false, &config);
    let address = received
        .mail
        .from
        .get_or_insert_with(|| "player@example.org".into())
        .clone();

    let mut rng = Rng::with_seed(bytes.len() as u64);
    let mut random = Random::new(bytes);
    let mut draft = STORE
        .with(|store| Draft::look_up(received.into(), store, config.into(), random.clone(), 0))?;
    let player = draft.records.sender.clone();
    let mut last = MailRecord {
        player: player.key.clone(),
        echo: Some(LAST_MAIL.into()),
        proves: Proves::Person,
        ..MailRecord::default()
    };
    let names = KINDS.iter().flat_map(|kind| kind.facts().variants());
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
            player,
            address,
            id: "k7m2qx".into(),
            ..Person::default()
        };
        let (setup, side) = (game.setup().clone(), game.side_to_move());
        let opponent = if rng.bool() {
            Seat::Bot(Level::Easy)
        } else {
            Person {
                id: "b2bbbb".into(),
                address: "kim@example.org".into(),
                ..Person::default()
            }
            .into()
        };
        let record =
            Match::new(game, (person.into(), side), opponent, &mut random).with_game(setup);
        last.game = Some(record.id.clone());
        draft.records.games.push(record);
    }
    draft.records.cited.push(last);
    let search = |search: &_| with_time(search, &mut rng, Duration::from_micros(1), &|| false);
    STORE
        .with(|store| meet(store, search, |findings| draft.answer(findings)))?
        .map(drop)
}
