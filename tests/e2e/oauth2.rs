//! `login`, and tokens that renew themselves.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Stdio;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::support::token_server::{Form, TokenServer};
use crate::support::{Bot, Servers};

#[test]
fn a_device_code_gives_a_token_that_is_rotated_and_stored() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    let provider = TokenServer::start(&mut bot, 0, "test");
    bot.set("oauth2.device_url", format!("{}/device", provider.url));
    bot.run(&["check"]).expect(1, "Run `pbem-bot login`");
    bot.run(&["login"]).expect(0, "enter the code AB-CD");
    let mut player = bot.player();
    for (text, answer) in [
        ("Let's play tic-tac-toe, I take 1", "Move: 5"),
        ("2", "Move: 3"),
    ] {
        player.send(text);
        assert!(!bot.once().text.contains("refresh-"));
        player.hears(answer);
    }
    assert_eq!(
        provider.granted.lock().unwrap().last().unwrap()["refresh_token"],
        "refresh-2"
    );
}

#[test]
fn a_loopback_redirect_is_checked_by_state_and_pkce() {
    let servers = Servers::built_in();
    let mut bot = Bot::new(&servers);
    let provider = TokenServer::start(&mut bot, 0, "test");
    let mut login = bot
        .set("oauth2.auth_url", format!("{}/auth", provider.url))
        .set("oauth2.device_url", format!("{}/device", provider.url))
        .command(&["login", "--browser"])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(login.stdout.take().unwrap()).lines();
    let address = lines.nth(1).unwrap().unwrap();
    let query: Form = form_urlencoded::parse(address.split_once('?').unwrap().1.as_bytes())
        .into_owned()
        .collect();
    for (state, status) in [("guessed", "404"), (&query["state"], "200")] {
        let (mut browser, mut page) = (
            TcpStream::connect(
                query["redirect_uri"]
                    .trim_start_matches("http://")
                    .trim_end_matches('/'),
            )
            .unwrap(),
            String::new(),
        );
        write!(browser, "GET /?code=granted&state={state} HTTP/1.1\r\n\r\n").unwrap();
        browser.read_to_string(&mut page).unwrap();
        assert!(page.starts_with(&format!("HTTP/1.1 {status}")));
    }
    assert!(login.wait().unwrap().success());
    let verifier = provider.granted.lock().unwrap()[0]["code_verifier"].clone();
    assert_eq!(
        URL_SAFE_NO_PAD.encode(ring::digest::digest(
            &ring::digest::SHA256,
            verifier.as_bytes()
        )),
        query["code_challenge"]
    );
    bot.run(&["check"]).expect(0, "ok    smtp");
}
