//! What holds for any text, tried on seeded mixtures of the words and marks that the reader cares about.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Bot;
use crate::games::KINDS;

const PIECES: &str = "Move:¦Game:¦Board:¦Variant:¦Game record:¦FEN:¦Dot status:¦Carrier¦Pile A:¦if¦then¦I'll take¦not¦\
    let's play¦undo¦7¦0¦99999999999999999999¦-1¦1-2¦h8¦E5¦Nf3¦O-O¦1.¦19x19¦X | O | .¦. . .¦(¦)¦[¦{¦→¦?¦>¦\n¦\n\n¦-- ¦\
    ich nehme¦l'angle¦é¦ß¦İ¦\u{301}¦\u{202E}¦🙂¦top left¦under my X¦sunk¦+¦=";

fn any_game() -> impl Strategy<Value = &'static str> {
    let names: Vec<&str> = KINDS
        .iter()
        .flat_map(|kind| kind.facts().names)
        .copied()
        .collect();
    prop::sample::select(names)
}

fn any_text() -> impl Strategy<Value = String> {
    let piece = (
        prop::sample::select(PIECES.split('¦').collect::<Vec<_>>()),
        "[ ,]?",
    );
    let pieces = prop::collection::vec(piece, 1..9);
    pieces.prop_map(|pieces| {
        pieces
            .into_iter()
            .map(|(piece, gap)| piece.to_owned() + &gap)
            .collect()
    })
}

/// What the bot says that it did with `text`, and the sender's first move after it.
fn effect(bot: &Bot, game: &str, text: &str) -> (Option<String>, Option<String>) {
    let mut pat = bot.sender();
    let seated = pat.seat(game, "");
    let verdict = pat
        .send(text)
        .and_then(|answer| answer.header("X-PBEM-Move"));
    (
        verdict,
        bot.game(&seated)
            .unwrap()
            .game
            .setup()
            .moves
            .first()
            .cloned(),
    )
}

#[test]
fn the_header_tells_whether_a_move_was_played_and_line_ends_change_nothing() {
    let config = ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let bot = Bot::new();
    proptest!(config, |(game in any_game(), text in any_text())| {
        let (verdict, played) = effect(&bot, game, &text);
        prop_assert!(played.is_none() || verdict.as_deref() == Some("played"));
        let saved_otherwise = format!("\r\n\r\n{}\r\n", text.replace('\n', "\r\n"));
        prop_assert_eq!(effect(&bot, game, &saved_otherwise), (verdict, played));
    });
}
