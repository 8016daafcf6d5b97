//! `demo`: the test server, the real daemon, and you as the player.

use std::time::{Duration, Instant};

use anyhow::Context;
use tokio::sync::oneshot;
use tokio::task::spawn_blocking;

use super::demo_player::Player;
use super::process::{block_on, shutdown_signal};
use super::terminal::{ask, say};
use crate::config::{Config, Limits};
use crate::daemon;
use crate::engine::Level;
use crate::games::{Clues, DEFAULT, Game, kind_linked, take_over};
use crate::mail::Incoming;
use crate::test_server::{PASSWORD, TestServer};

const BOT: &str = "bot@example.org";
const THINK: Duration = Duration::from_millis(300);
const STAND_IN_THINK: Duration = Duration::from_millis(20);

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(default_value = DEFAULT.facts().page, help = super::GAME_HELP)]
    game: String,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let game = Game::new(&arguments.game)?;
    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    block_on(async {
        let interrupted = shutdown_signal()?;
        let server = TestServer::start(0, 0).await?;
        let settings = |address: &str| {
            Config::local(
                address,
                PASSWORD,
                [server.imap_port, server.smtp_port],
                folder.path().join("demo.db"),
            )
        };
        let mut config = settings(BOT)?;
        config.play.think = THINK;
        config.limits = Limits {
            replies_per_day: u32::MAX,
            replies_per_sender_per_hour: u32::MAX,
            ..config.limits
        };
        say(format!(
            "A mail server and the bot are running on this machine (IMAP port {}, SMTP port {}).\n\
             Each line you type is sent as a mail. Type quit to leave, or Ctrl-D to let a stand-in finish.",
            server.imap_port, server.smtp_port
        ))?;

        let (finish, finished) = oneshot::channel::<()>();
        let playing = async {
            let _finish = finish;
            tokio::select! {
                outcome = async { converse(Player::new(settings("you@example.org")?, BOT), game).await } => outcome,
                () = interrupted => say(""),
            }
        };
        tokio::try_join!(
            daemon::run(config, false, async { drop(finished.await) }),
            playing
        )
        .map(drop)
    })
}

async fn converse(mut player: Player, game: Game) -> anyhow::Result<()> {
    let subject = game.kind().facts().title;
    let mut next = Some(format!("Let's play {}! I'll go first.", game.variant()));
    let (mut latest, mut stand_in) = (None::<Incoming>, false);
    while let Some(text) = next {
        say(format!("\n──── You write ────\n{text}"))?;
        match player.exchange(subject, &text).await? {
            Some(answer) => {
                say(format!("\n──── From {BOT}: {} ────", answer.subject))?;
                answer.lines.iter().try_for_each(|line| say(&line.text))?;
                latest = Some(answer);
            }
            None => say(
                "\n(The bot keeps silent, as it does after small talk, `stop`, or eight mails without a move.)",
            )?,
        }
        let mut typed = Some(String::new());
        while !stand_in && typed.as_ref().is_some_and(String::is_empty) {
            typed = spawn_blocking(|| ask("\nYour mail: ")).await??;
        }
        stand_in = stand_in || typed.is_none();
        next = match typed.filter(|_| !stand_in) {
            Some(line) => Some(line).filter(|line| !line.eq_ignore_ascii_case("quit")),
            None => latest.take().and_then(|mail| stand_in_move(&mail)),
        };
    }
    Ok(())
}

/// Like any player with no memory, the stand-in goes by the board in the bot's last mail.
fn stand_in_move(mail: &Incoming) -> Option<String> {
    let lines: Vec<&str> = mail.lines.iter().map(|line| line.text.as_str()).collect();
    let text = lines.join("\n");
    let kind = kind_linked(&text)
        .flatten()
        .filter(|_| lines.contains(&"Your turn!"))?;
    let drawings: Vec<_> = kind
        .sketches(&lines)
        .into_iter()
        .filter_map(|sketch| sketch.drawn.ok().flatten())
        .collect();
    let variant = lines
        .iter()
        .find(|line| line.starts_with("Variant:"))
        .unwrap_or(&"");
    let game = take_over(
        kind,
        &drawings,
        Clues {
            text: variant,
            ..Clues::default()
        },
    )
    .ok()?;
    let timer = || {
        let deadline = Instant::now() + STAND_IN_THINK;
        move || Instant::now() >= deadline
    };
    let turn = game.choose_turn(Level::Medium, &mut daemon::fresh_rng(), timer);
    Some(format!("Move: {}", game.written(&turn)))
}
