//! The folder with the `\Junk` mark, which the bot finds by itself.

use crate::support::{Bot, Player, Servers, eventually};

/// A player whose turn it is, and for whom cell 9 is free.
fn player_to_move<'a>(bot: &Bot<'a>) -> Player<'a> {
    let mut player = bot.player();
    player.send("Let's play tic-tac-toe. I'll take 1.");
    bot.once();
    player.hears("Move: 5");
    player
}

#[test]
fn a_move_in_it_is_played_and_nothing_in_it_is_changed() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    bot.set("imap.archive", "Done");
    let mut player = player_to_move(&bot);
    let handled = bot.count("handled");
    let advert = bot.player().write("", "Cheap watches");
    let long_move = player.write("", &format!("Move: 9\n\n{}", "> quoted\n".repeat(70_000)));
    for mail in [advert, long_move] {
        servers.append(&bot.address, "Junk", &mail);
    }
    bot.once();
    player.hears("You played 9");
    assert_eq!(bot.count("handled"), handled + 1);
    let status = servers.mailbox(&bot.address).imap("STATUS Junk (UNSEEN)");
    assert!(status[0].0.contains("UNSEEN 2"), "{status:?}");
}

#[test]
fn it_is_found_when_it_appears_later() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    servers.mailbox(&bot.address).imap("DELETE Junk");
    let mut player = player_to_move(&bot);
    servers.fault(&bot.address, "LIST", 1, "OK Nothing");
    bot.set("imap.poll_seconds", 1).start();
    eventually("a look", || {
        (servers.left(&bot.address, "LIST") == 0).then_some(())
    });
    servers.mailbox(&bot.address).imap("CREATE Junk");
    servers.append(&bot.address, "Junk", &player.write("", "Move: 9"));
    player.hears("You played 9");
}

#[test]
fn its_trouble_fails_no_run_and_leaves_the_bot_healthy() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    servers.fault(&bot.address, "EXAMINE", 100, "cut");
    player_to_move(&bot);
    servers.fault(&bot.address, "EXAMINE", 100, "NO Not for you");
    bot.start().await_log("Not for you");
    bot.await_status(0, "");
}

#[test]
fn no_game_ends_on_time_while_a_move_may_lie_in_it() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    bot.set("play.abandon_after_days", 3.5 / 86_400.0);
    let mut player = player_to_move(&bot);
    servers.append(&bot.address, "Junk", &player.write("", "Move: 9"));
    // The pauses between these tries outlast the player's three seconds.
    servers.fault(&bot.address, "EXAMINE", 7, "cut");
    bot.start();
    player.hears("You played 9");
}
