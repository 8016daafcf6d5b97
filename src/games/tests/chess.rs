//! The rules of chess, and its player.

use fastrand::Rng;

use super::{after, played, polls, random_game};
use crate::engine::{Budget, Level, Outcome, Side, Value};
use crate::games::state::GameState;
use crate::games::{Game, Setup};

fn chess_from(fen: &str, moves: &str) -> Result<Game, String> {
    let moves = moves.split_whitespace().map(str::to_owned).collect();
    Game::replay(&Setup {
        moves,
        ..Setup::new("chess", Some(fen.into()))
    })
    .map_err(|why| why.english())
}

#[test]
fn chess_moves_are_read_as_people_type_them() {
    let game = played("chess", "e4 e5 Nf3 Nc6 Bb5 d5 d4 Bb4+ Nc3 Bxc3+ bxc3 Nf6");
    let read = |text: &str| {
        game.read_turn(text)
            .map(|turn| game.notation(&turn))
            .map_err(|why| why.english())
    };
    let spellings = [
        ("0-0", "O-O"),
        ("e1g1", "O-O"),
        ("nxe5", "Nxe5"),
        ("Ng5!?", "Ng5"),
        ("c3-c4", "c4"),
        ("bxc6", "Bxc6+"),
    ];
    spellings
        .iter()
        .for_each(|(text, san)| assert_eq!(read(text).unwrap(), *san));
    assert_eq!(read("d5").unwrap_err(), "No pawn of yours can reach d5.");
    assert_eq!(read("3. Ng5").unwrap_err(), "This is move 7, not move 3.");
    assert_eq!(
        played("chess", "d4 d5 Nf3 Nf6")
            .read_turn("Nd2")
            .unwrap_err()
            .english(),
        "Nd2 could be any of these: Nbd2, Nfd2."
    );
}

#[test]
fn a_small_b_is_a_file_or_a_bishop_and_never_a_guess() {
    let read = |moves: &str, text: &str| {
        let game = played("chess", moves);
        game.read_turn(text)
            .map(|turn| game.notation(&turn))
            .map_err(|why| why.english())
    };
    assert_eq!(read("e4 e5 Bc4 Nf6", "bb3").unwrap(), "Bb3");
    assert_eq!(read("", "B1c3").unwrap(), "Nc3");
    let both = "e4 d5 b3 d4 a3 c5 a4 c4";
    assert_eq!(
        read(both, "bc4").unwrap_err(),
        "bc4 could be any of these: bxc4, Bxc4."
    );
    assert_eq!(
        [read(both, "bxc4").unwrap(), read(both, "Bc4").unwrap()],
        ["bxc4", "Bxc4"]
    );
}

#[test]
fn kings_side_by_side_are_refused() {
    let fault = chess_from("8/8/8/8/8/8/4k3/4K2R w - - 0 1", "").unwrap_err();
    assert!(fault.contains("side by side"), "{fault}");
}

#[test]
fn chess_has_every_ending() {
    const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    let endings = [
        (START, "f3 e5 g4 Qh4", "heckmate"),
        (START, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", "three"),
        ("7k/8/8/6Q1/8/8/8/K7 w - - 0 1", "Qg6", "talemate"),
        ("7k/8/8/8/8/8/1r6/K5N1 w - - 0 1", "Kxb2", "mate"),
        ("7k/8/8/8/8/8/8/K5R1 w - - 99 80", "Rg2", "ifty"),
    ];
    for (fen, moves, word) in endings {
        let game = chess_from(fen, moves).unwrap();
        let ending = game.state().ending().english();
        assert!(game.is_over() && ending.contains(word), "{ending}");
        assert!(!game.after(game.played().len() - 1).is_over());
    }
}

/// The counts are those of the Chess Programming Wiki.
#[test]
fn move_generation_matches_the_perft_figures() {
    fn perft(state: &dyn GameState, depth: u32) -> usize {
        let deeper = |&mv| {
            let mut next = state.boxed();
            next.play(mv);
            perft(next.as_ref(), depth - 1)
        };
        let moves = state.legal_moves();
        if depth == 1 {
            moves.len()
        } else {
            moves.iter().map(deeper).sum()
        }
    }
    let figures = [
        (
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -",
            4,
            197_281,
        ),
        (
            "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -",
            4,
            4_085_603,
        ),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 5, 674_624),
        (
            "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -",
            4,
            422_333,
        ),
        (
            "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -",
            4,
            2_103_487,
        ),
    ];
    for (fen, depth, leaves) in figures {
        let game = chess_from(&format!("{fen} 0 1"), "").unwrap();
        assert_eq!(perft(game.state(), depth), leaves, "{fen}");
    }
}

/// Whether the side to move mates in at most so many moves, by trying everything.
fn mates(game: &Game, moves: i32) -> bool {
    let us = game.side_to_move();
    let forces = |mv| {
        let next = after(game, mv);
        let loses = |answer| moves > 1 && mates(&after(&next, answer), moves - 1);
        next.outcome().map_or_else(
            || next.state().legal_moves().into_iter().all(loses),
            |it| it == Outcome::Won(us),
        )
    };
    !game.is_over() && game.state().legal_moves().into_iter().any(forces)
}

#[test]
fn short_mates_are_found_and_none_is_claimed_that_is_not_there() {
    let (mut rng, mut found) = (Rng::with_seed(5), 0);
    let mut positions = Vec::new();
    for _ in 0..12 {
        // White plays with some sense and Black by lot, so mates are near at the end.
        let mut game = random_game("chess", 20, &mut rng);
        while !game.is_over() {
            game.play_turn(&game.choose_turn(Level::Easy, &mut rng, Budget(&|| 0.0)));
            rng.choice(game.legal_moves())
                .inspect(|mv| game.play(mv).unwrap());
        }
        positions.extend((1..=5).map(|back| game.after(game.played().len() - back)));
    }
    for game in positions {
        let finding = game.state().player().analyze(&mut rng, &mut polls(80));
        let is_short = finding.value == Value::Win && finding.score >= crate::engine::WIN - 3;
        assert_eq!(is_short, mates(&game, 2), "{game}");
        found += usize::from(is_short);
    }
    assert!(found >= 12);
}

#[test]
fn every_level_opens_with_a_main_line() {
    let (mut rng, start) = (Rng::with_seed(6), played("chess", ""));
    for level in [Level::Easy, Level::Medium, Level::Hard].repeat(10) {
        let first = start.notation(&start.choose_turn(level, &mut rng, Budget(&|| 0.0)));
        assert!(
            ["e4", "d4", "c4", "Nf3"].contains(&first.as_str()),
            "{first}"
        );
    }
}

#[test]
fn a_lone_king_is_mated_with_a_rook() {
    let mut game = chess_from("8/8/8/4k3/8/8/8/R3K3 w - - 0 1", "").unwrap();
    while let Some(mv) = game.analyze(polls(100)).best_move {
        game.play(&mv).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::Won(Side::First)), "{game}");
}

#[test]
fn a_draw_is_accepted_where_a_pawn_cannot_win() {
    let verdicts = [
        ("8/8/8/k7/8/8/P7/K7 w - - 0 70", true),
        ("7k/8/8/7P/8/8/4B3/K7 w - - 0 70", true),
        ("8/8/4k3/8/4P3/4K3/8/8 w - - 0 70", true),
        ("7k/8/8/7P/8/8/3B4/K7 w - - 0 70", false),
        ("4k3/8/4K3/8/4P3/8/8/8 w - - 0 70", false),
    ];
    for (fen, accepts) in verdicts {
        let (game, used) = (chess_from(fen, "").unwrap(), std::cell::Cell::new(0.0));
        let budget = Budget(&|| used.replace(used.get() + 0.005));
        assert_eq!(
            game.accepts_draw(Side::First, &mut Rng::with_seed(1), budget),
            accepts,
            "{fen}"
        );
    }
}

#[test]
fn a_side_can_win_unless_no_play_gives_it_a_mate() {
    for (men, white_can) in [
        ("k6q/8/8/8/8/8/8/1K6", false),
        ("k6q/8/8/8/8/8/8/1KN5", false),
        ("k6r/8/8/8/8/8/8/1KN5", true),
        ("k6r/8/8/8/8/8/8/1KB5", false),
        ("k7/7p/8/8/8/8/8/1KB5", true),
        ("k6q/8/8/8/8/8/P7/1K6", true),
    ] {
        let start = Some(format!("{men} w - - 0 1"));
        let game = Game::replay(&crate::games::Setup::new("chess", start)).unwrap();
        let sides = crate::engine::Side::BOTH;
        assert_eq!(
            sides.map(|side| game.can_win(side)),
            [white_can, true],
            "{men}"
        );
    }
}
