//! The main job, on the built-in server or on Dovecot and Postfix.

use crate::support::{Bot, Servers, eventually};

#[test]
fn tic_tac_toe_is_played_pushed_and_polled() {
    let servers = Servers::any();
    for idle in [true, false] {
        let mut bot = Bot::new(&servers);
        let last = bot
            .set("imap.idle", idle)
            .set("imap.poll_seconds", if idle { 600 } else { 1 })
            .start()
            .player()
            .play("tic-tac-toe", 1);
        assert!(
            ["bot-won", "draw"].contains(&last.header("X-PBEM-Result"))
                && last.plain.contains("Rematch?")
        );
        assert_eq!(last.header("Auto-Submitted"), "auto-replied");
        eventually("all is marked read", || {
            (servers.mailbox(&bot.address).imap("SEARCH UNSEEN")[0]
                .0
                .trim()
                == "* SEARCH")
                .then_some(())
        });
        bot.stop();
    }
}

#[test]
fn every_game_is_played_to_its_end() {
    let servers = Servers::any();
    let mut bot = Bot::new(&servers);
    bot.start();
    std::thread::scope(|scope| {
        for name in ["gomoku", "5x5", "nim", "dots and boxes 4x3", "chess"] {
            let mut player = bot.player();
            scope.spawn(move || {
                let last = player.play(name, 2);
                assert_eq!(last.header("X-PBEM-Result"), "bot-won", "{name}");
                assert_eq!(last.raw.contains(".pgn\""), name == "chess");
            });
        }
    });
}

#[test]
fn a_backlog_is_answered_once_and_in_order_past_a_refused_recipient() {
    let servers = Servers::any();
    let mut bot = Bot::new(&servers);
    let mut players: Vec<_> = (0..20).map(|_| bot.player()).collect();
    players.insert(10, bot.player_at("gone@example.org"));
    for text in ["Let's play tic-tac-toe. I'll take 1.", "2", "4"] {
        players
            .iter_mut()
            .for_each(|player| servers.append(&bot.address, "INBOX", &player.write("", text)));
    }
    bot.start();
    players.remove(10);
    for player in &mut players {
        player.hears("I win");
        let all = eventually("three answers", || {
            Some(player.inbox()).filter(|all| all.len() >= 3)
        });
        let mut moves: Vec<_> = all.iter().flat_map(|reply| reply.moves()).collect();
        if servers.real.is_some() {
            // Postfix delivers side by side, so there the order of arrival proves nothing.
            moves.sort_by_key(|mv| "537".find(mv));
        }
        assert_eq!(moves, ["5", "3", "7"]);
    }
    bot.await_status(0, "0 to send (0 held), 3 set aside");
}
