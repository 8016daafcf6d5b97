//! What the big providers do that Dovecot and Postfix do not, played by the built-in server.

use crate::support::{Bot, Player, Servers, eventually};

const OPENING: &str = "Let's play tic-tac-toe. I'll take 1.";

fn challengers<'a>(bot: &Bot<'a>, count: usize) -> Vec<Player<'a>> {
    let mut players: Vec<Player> = (0..count).map(|_| bot.player()).collect();
    players
        .iter_mut()
        .for_each(|player| _ = player.send(OPENING));
    players
}

fn answers(players: &[Player]) -> Vec<usize> {
    players.iter().map(|player| player.inbox().len()).collect()
}

#[test]
fn a_providers_own_stamps_are_no_sign_of_a_responder() {
    let servers = Servers::built_in();
    let bot = Bot::new(&servers);
    let rule = "X-MS-Exchange-Inbox-Rules-Loop: a@example.org\n";
    let stamps = [
        "X-Apple-Action: WL/INBOX\n",
        &format!("{rule}Resent-From: a@example.org\n"),
        "X-Apple-Action: VACATION\n",
        rule,
    ];
    let mut players = stamps.map(|_| bot.player());
    players
        .iter_mut()
        .zip(stamps)
        .for_each(|(player, stamp)| _ = player.send_with(stamp, OPENING));
    bot.once();
    assert_eq!(answers(&players), [1, 1, 0, 0]);
}

#[test]
fn a_failed_dmarc_check_counts_wherever_it_stands_in_the_servers_reports() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    let reports = |verdict: &str| {
        format!(
            "Authentication-Results: bimi.example.org; bimi=none\nX-ARC-Info: arc=none\n\
             Authentication-Results: dmarc.example.org; dmarc={verdict}\nAuthentication-Results: spf.example.org; spf=pass\n"
        )
    };
    let mut players = [bot.player(), bot.player()];
    players[0].send_with(&reports("pass"), OPENING);
    players[1].send_with(&reports("fail"), OPENING);
    bot.set("senders.authserv_id", "example.org").once();
    assert_eq!(answers(&players), [1, 0]);
}

#[test]
fn a_first_start_copes_with_each_odd_imap_server_and_leaves_old_mail_alone() {
    let servers = Servers::built_in();
    for (quirk, action) in [("RISING", "on"), ("NEEDS-ID", "on"), ("MESSAGELIMIT", "2")] {
        let bot = Bot::new(&servers);
        let mut friend = bot.player();
        servers.append(
            &bot.address,
            "INBOX \"01-Jan-2020 10:00:00 +0000\"",
            &friend.write("", OPENING),
        );
        let players = challengers(&bot, 5);
        servers.fault(&bot.address, quirk, 1, action);
        bot.once();
        assert_eq!(
            (answers(&players), friend.inbox().len()),
            (vec![1; 5], 0),
            "{quirk}"
        );
    }
    let bot = Bot::new(&servers);
    servers.fault(&bot.address, "NO-STAR", 1, "on");
    bot.once();
}

#[test]
fn mails_that_are_withheld_do_not_stop_those_behind_them() {
    let servers = Servers::built_in();
    let try_with = |withheld: &str| {
        let bot = Bot::new(&servers);
        let players = challengers(&bot, 4);
        (1..=2)
            .for_each(|uid| servers.fault(&bot.address, &format!("WITHHOLD-{uid}"), 1, withheld));
        bot.once();
        assert_eq!(answers(&players), [0, 0, 1, 1], "{withheld}");
    };
    std::thread::scope(|scope| {
        ["content", "listing"].map(|what| drop(scope.spawn(move || try_with(what))))
    });
}

#[test]
fn a_bare_250_and_extensions_in_lower_case_are_understood() {
    let servers = Servers::built_in();
    let bot = Bot::new(&servers);
    servers.fault("-", "EHLO", 9, "250-localhost|250 auth plain");
    servers.fault(&bot.address, "QUEUED", 9, "250");
    let players = challengers(&bot, 2);
    bot.once();
    assert_eq!(
        (
            answers(&players),
            bot.count("outbox"),
            servers.left(&bot.address, "QUEUED")
        ),
        (vec![1, 1], 0, 7)
    );
}

#[test]
fn a_5xx_that_passes_is_tried_again() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    servers.fault(
        &bot.address,
        "DOT",
        1,
        "554 5.0.0 Error: transaction failed",
    );
    bot.start().player().send(OPENING).hears("Move: 5");
    assert_eq!(servers.left(&bot.address, "DOT"), 0);
}

#[test]
fn one_refused_recipient_holds_nobody_but_refusals_for_everyone_are_the_accounts() {
    let servers = Servers::built_in();
    let bot = Bot::new(&servers);
    let players = challengers(&bot, 3);
    servers.fault(
        &players[0].address,
        "TO",
        9,
        "554 5.7.1 Relay access denied",
    );
    bot.once();
    assert_eq!(
        (answers(&players), bot.count("outbox WHERE set_aside")),
        (vec![0, 1, 1], 1)
    );

    let mut bot = Bot::new(&servers);
    servers.fault(&bot.address, "DOT", 99, "554 5.7.0 Code 8812");
    let players = challengers(&bot, 6);
    bot.start().await_status(1, "Code 8812");
    eventually("none is given up", || {
        (bot.count("outbox WHERE set_aside = 0 AND problem IS NOT NULL") >= 3).then_some(())
    });
    bot.stop();
    servers.fault(&bot.address, "DOT", 0, "");
    bot.once();
    assert_eq!(answers(&players), [1; 6]);
}

#[test]
fn a_quota_that_bounces_pauses_sending_and_the_answer_goes_again() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    let mut player = bot.start().player();
    let answer = player.send(OPENING).answer();
    let report = format!(
        "Action: failed\nStatus: 5.1.8\nAccess denied, bad outbound sender\n\nMessage-ID: <{}>",
        answer.id
    );
    bot.player_at("postmaster@example.net").send(&report);
    bot.await_log("postmaster@example.net");
    bot.await_status(0, "Healthy");

    bot.player_at("postmaster@example.org").send(&report);
    bot.await_status(1, "over its limit");
    let mut latecomer = bot.player();
    latecomer.send(OPENING);
    bot.await_status(1, "2 to send");
    bot.run(&["retry"]).expect(0, "again");
    latecomer.hears("Move: 5");
    assert_eq!(
        eventually("a repeat", || player.inbox().get(1).cloned()).raw,
        answer.raw
    );
    assert_eq!(bot.count("messages WHERE failure IS NOT NULL"), 0);
}

#[test]
fn a_refused_login_gets_the_cure_that_its_words_name() {
    let servers = Servers::built_in();
    let cures = [
        (
            "SMTP-LOGIN",
            "454 4.7.0 invalid username or password",
            "app password",
        ),
        (
            "SMTP-LOGIN",
            "535 5.7.139 SmtpClientAuthentication is disabled",
            "An admin",
        ),
        (
            "SMTP-LOGIN",
            "454 4.7.0 Too many login attempts",
            "should pass",
        ),
        (
            "IMAP-LOGIN",
            "NO [ALERT] Too many simultaneous connections",
            "should pass",
        ),
        (
            "SELECT",
            "BAD User is authenticated but not connected",
            "should pass",
        ),
    ];
    for (point, reply, cure) in cures {
        let bot = Bot::new(&servers);
        servers.fault(&bot.address, point, 1, reply);
        bot.run(&["check"]).expect(1, cure);
    }
    Bot::new(&servers)
        .set("password", "\"test\"")
        .run(&["check"])
        .expect(1, "quotes or a space");
}

#[test]
fn check_names_the_server_that_reports_on_recent_mail() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    let report = "Authentication-Results: mx1.example.org; dmarc=pass\n";
    bot.player().send_with(report, OPENING);
    bot.set("senders.authserv_id", "example.com");
    bot.run(&["check"])
        .expect(0, "reports from \"mx1.example.org\"")
        .expect(0, "the spam folder is \"Junk\"");
    bot.set("senders.authserv_id", "example.org");
    assert!(!bot.run(&["check"]).succeeds().text.contains("authserv_id"));
}
