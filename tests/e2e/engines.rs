//! The engines' protocols, and the level master.

use std::os::unix::fs::PermissionsExt;

use crate::support::{Bot, Servers};
use crate::terminal::typed;

#[test]
fn the_chess_engine_speaks_uci() {
    let said = "uci\r\nisready\nnonsense\n\nposition fen 6k1/5ppp/8/8/8/8/8/R3K3 w Q -\ngo wtime 60000 btime 60000\n\
                position startpos moves e2e5\ngo movetime 1\n\
                position startpos moves f2f3 e7e5 g2g4\ngo movetime 60000\n\
                position fen 4rkr1/4p1p1/8/8/8/8/8/4K2R w K - 0 1 moves e1g1\ngo movetime 1\n\
                position startpos\ngo infinite\nstop\nquit\n";
    let ran = typed(&["engine", "chess"], said)
        .expect(0, "uciok\nreadyok")
        .expect(0, "score mate 1 ");
    let moves: Vec<&str> = ran
        .text
        .lines()
        .filter_map(|line| line.strip_prefix("bestmove "))
        .collect();
    assert_eq!(moves[..4], ["a1a8", "0000", "d8h4", "0000"]);
    assert_eq!(moves.len(), 5);
}

/// The `bestmove` and `readyok` lines, in their order.
fn uci_answers(level: &str, said: &str) -> Vec<String> {
    let text = typed(&["engine", "chess", "--level", level], said).text;
    let is_answer = |line: &&str| line.starts_with("bestmove") || *line == "readyok";
    text.lines().filter(is_answer).map(String::from).collect()
}

#[test]
fn every_level_keeps_to_searchmoves() {
    let said = "position startpos\ngo searchmoves h2h4 movetime 5\n\
                position fen 6k1/5ppp/8/8/8/8/8/R3K3 w Q -\ngo movetime 5 searchmoves e2e4 a1a2 a1a3\n";
    for level in ["easy", "medium", "hard"] {
        let answers = uci_answers(level, said);
        assert_eq!(answers[0], "bestmove h2h4");
        assert!(
            ["bestmove a1a2", "bestmove a1a3"].contains(&&*answers[1]),
            "{answers:?}"
        );
    }
}

#[test]
fn a_search_that_ponders_keeps_its_move_until_ponderhit_or_stop() {
    // A mate in two is found long before so many lines are answered.
    let ponder = format!(
        "position fen 7k/8/5K2/8/8/8/8/6R1 w - -\ngo ponder searchmoves f6f7 movetime 60000\n{}",
        "isready\n".repeat(2_000)
    );
    for end in ["ponderhit", "stop"] {
        let answers = uci_answers(
            "hard",
            &format!("setoption name Ponder value true\n{ponder}{end}\n"),
        );
        assert_eq!(answers[2_000..], ["bestmove f6f7 ponder h8h7"]);
    }
}

#[test]
fn the_counters_of_a_fen_are_mended_and_a_draw_that_nobody_claims_is_played_on() {
    for counters in ["0 0", "101 80", "100 70000", "7", ""] {
        let said =
            format!("position fen 4k3/8/8/7q/8/8/P7/4K2R w K - {counters}\ngo movetime 20\n");
        assert_eq!(uci_answers("hard", &said), ["bestmove h1h5"], "{counters}");
    }
}

#[test]
fn the_gomoku_engine_plays_20x20_and_answers_no_info() {
    let said = "START 21\nSTART 20\nINFO rule 1\nINFO folder C:\\a b\nINFO time_left -5\nRESTART\nBEGIN\n\
                INFO rule 0\nBOARD\n19,19,2\n0,0,1\n19,18,2\n0,19,1\n19,17,2\n19,0,1\n19,16,2\nDONE\nEND\n";
    assert_eq!(
        typed(&["engine", "gomoku"], said).text.trim(),
        "ERROR the board must have 5 to 20 points a side\nOK\nOK\nERROR only the rule 0 is played\n19,15"
    );
}

#[test]
fn the_gomoku_engine_speaks_the_gomocup_protocol() {
    let said = "START 30\nstart 15\r\nINFO timeout_turn 20\nBEGIN\nTURN 7,7\nRESTART\nBOARD\n\
                0,0,2\n9,9,1\n1,0,2\n9,11,1\n2,0,2\n12,9,1\n3,0,2\nDONE\nYXSHOW\nEND\n";
    let ran = typed(&["engine", "gomoku"], said).expect(0, "ERROR the board must have");
    ran.expect(0, "OK\n7,7\nERROR 7,7 is taken\nOK\n4,0\nUNKNOWN\n");
}

#[test]
fn master_is_only_for_chess_and_only_with_a_program() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    let mut player = bot.start().player();
    player
        .send("Let's play chess on master.")
        .hears("no such level");
    player.send("level master").hears("no such level");
    bot.run(&["challenge", "pat@example.org", "nim master"])
        .expect(1, "needs `play.chess_engine`");
}

#[test]
fn the_built_in_engine_stands_in_for_a_program_that_dies_hangs_or_talks_nonsense() {
    let (servers, folder) = (Servers::built_in(), tempfile::tempdir().unwrap());
    let scripts = [
        ("exit 1", "it has ended"),
        (
            "echo uciok; while read -r line; do :; done",
            "did not say bestmove",
        ),
        (
            "echo uciok; echo bestmove a1a8; while read -r line; do :; done",
            "no legal move",
        ),
    ];
    std::thread::scope(|scope| {
        for (index, (script, cause)) in scripts.into_iter().enumerate() {
            let program = folder.path().join(format!("engine-{index}"));
            std::fs::write(&program, format!("#!/bin/sh\n{script}\n")).unwrap();
            std::fs::set_permissions(&program, PermissionsExt::from_mode(0o755)).unwrap();
            let servers = &servers;
            scope.spawn(move || {
                let mut bot = Bot::new(servers);
                bot.set("play.chess_engine", program.display())
                    .run(&["check"])
                    .expect(1, cause);
                let mut player = bot.start().player();
                let reply = player
                    .send("Let's play chess on master. 1. e4")
                    .hears("will not be rated");
                assert_eq!(reply.moves().len(), 1);
                assert_eq!(bot.count("games WHERE is_rated"), 0);
            });
        }
    });
}

#[test]
#[ignore = "needs Stockfish, which .ci/run installs"]
fn stockfish_plays_the_level_master() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    bot.set("play.chess_engine", "/usr/games/stockfish")
        .run(&["check"])
        .expect(0, "plays the level master");
    let mut player = bot.start().player();
    player
        .send("Let's play chess on master. 1. f3")
        .hears("Your turn");
    let reply = player.send("Move: Kf2").answer();
    assert_eq!(reply.moves().len(), 1);
    assert_eq!(
        bot.count("games WHERE is_rated AND level = 'master'"),
        1,
        "{}",
        bot.log()
    );
}
