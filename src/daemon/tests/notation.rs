//! Every move that the bot can write, it reads.

use fastrand::Rng;

use super::Bot;
use crate::daemon::{Draft, Received};
use crate::games::KINDS;
use crate::reading::Said;
use crate::reading::{Occasion, Situation};

const POSITIONS: usize = 6;
/// Tens of thousands of words can answer a challenge in ghost.
const MOST_MOVES: usize = 400;

#[test]
fn every_legal_move_is_read_as_the_bot_writes_it_as_a_tap_and_alone() {
    let (bot, mut rng) = (Bot::new(), Rng::with_seed(1));
    for name in KINDS.iter().flat_map(|kind| kind.facts().variants()) {
        for position in 0..POSITIONS {
            let mut game = super::played(name, "");
            for _ in 0..position * position * 2 {
                let mut next = game.clone();
                let moves = game.legal_moves().into_iter().filter(|mv| mv != "?");
                next.play(&rng.choice(moves.collect::<Vec<_>>()).unwrap_or("?".into()))
                    .unwrap();
                game = if next.is_over() { break } else { next };
            }
            let mut sender = bot.sender();
            let taps = sender.seat_at(game.clone()).taps();
            let read = |text: &str| {
                let raw = format!(
                    "From: {}\nIn-Reply-To: <{}>\n\n{text}\n",
                    sender.address, sender.thread[0]
                );
                let received = Received::parse(raw.as_bytes(), false, &bot.config);
                let draft = Draft::look_up(
                    received.into(),
                    &bot.store,
                    bot.shared_config(),
                    bot.random(),
                    0,
                )
                .unwrap();
                let situation = Situation {
                    game: Some(&game),
                    occasion: Occasion::OpenGame,
                    ..Situation::default()
                };
                let meaning = draft.read().1.meaning(&situation);
                assert!(meaning.sure.is_empty(), "{text:?} in {game:?}");
                match meaning.said {
                    Said::Move(notation) => game
                        .read_turn(&notation)
                        .unwrap_or_else(|_| panic!("{text:?} in {game:?}")),
                    other => panic!("{text:?} in {game:?}: {other:?}"),
                }
            };
            for mv in game.state().legal_moves().into_iter().take(MOST_MOVES) {
                let (token, written) = (game.state().token(mv), game.state().written(mv));
                for text in [
                    format!("Move: {written}"),
                    format!("Move: {token}"),
                    written,
                    token,
                ] {
                    // From a person, that is puzzlement and no challenge.
                    if text == "?" {
                        continue;
                    }
                    assert_eq!(read(&text), [mv], "{text:?} in {game:?}");
                }
            }
            let tapped: Vec<&String> = taps
                .iter()
                .filter(|tap| tap.starts_with("Move: "))
                .collect();
            // A word that answers a challenge must be typed.
            assert!(
                !tapped.is_empty() || game.setup().moves.ends_with(&["?".into()]),
                "{game:?}"
            );
            // In sprouts a tap may name two dots, and the bot then asks which way.
            let is_whole = |tap: &&String| {
                game.choices(&tap.lines().next().unwrap()["Move: ".len()..])
                    .len()
                    < 2
            };
            for tap in tapped.into_iter().filter(is_whole) {
                assert_eq!(
                    Ok(read(tap)),
                    game.read_turn(&tap.lines().next().unwrap()["Move: ".len()..]),
                    "{tap:?}"
                );
            }
        }
    }
}
