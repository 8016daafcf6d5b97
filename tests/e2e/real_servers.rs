//! What only Dovecot and Postfix can show.

use crate::support::token_server::TokenServer;
use crate::support::{Bot, Servers};

#[test]
#[ignore = "run it through .ci/with-mail-servers"]
fn each_security_mode_carries_a_game() {
    let servers = Servers::any();
    for (security, smtp) in [
        ("starttls", servers.real.as_ref().unwrap().submission),
        ("none", servers.smtp),
    ] {
        let mut bot = Bot::new(&servers);
        bot.connect(security, servers.imap, smtp)
            .start()
            .player()
            .send("Let's play tic-tac-toe. I take 1.")
            .hears("Move: 5");
    }
}

#[test]
#[ignore = "run it through .ci/with-mail-servers"]
fn check_knows_the_usual_mistakes() {
    let servers = Servers::any();
    let real = servers.real.as_ref().unwrap();
    let check = |key: &str, value: &str| Bot::new(&servers).set(key, value).run(&["check"]);
    check("name", "Bot").expect(0, "new mail is pushed");
    check("imap.ca_file", "").expect(1, "name that file in `imap.ca_file`");
    check("smtp.password", "wrong").expect(1, "app password");
    check("smtp.port", &real.submission.to_string()).expect(1, "The port may expect starttls");
    check("imap.security", "starttls").expect(1, "The port may expect tls");
}

#[test]
#[ignore = "run it through .ci/with-mail-servers"]
fn dovecot_and_postfix_take_our_xoauth2() {
    let servers = Servers::any();
    let mut bot = Bot::new(&servers);
    let provider = TokenServer::start(&mut bot, servers.real.as_ref().unwrap().tokens, "access-1");
    bot.set("oauth2.refresh_token", "refresh-0")
        .start()
        .player()
        .send("Let's play nim")
        .hears("Move: Pile A: remove 2");
    assert_eq!(provider.granted.lock().unwrap().len(), 1);
    bot.stop();

    // The token is another mailbox's now.
    let refused = bot
        .set("imap.username", "other@example.org")
        .set("smtp.username", "other@example.org")
        .run(&["check"]);
    assert_eq!(
        refused
            .expect(1, "FAIL")
            .text
            .matches("Run `pbem-bot login`")
            .count(),
        2
    );
}
