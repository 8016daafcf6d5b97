//! `demo`: the test server, the real daemon, and you as the player.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use tokio::sync::{oneshot, watch};
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep};

use super::demo_client::Client;
use super::process::{block_on, shutdown_signal};
use super::terminal::{ask, say};
use crate::config::{Config, Loaded};
use crate::conversation::{Found, Match, Search};
use crate::daemon::{self, Mode, Received, fresh_rng, now, with_time};
use crate::engine::Level;
use crate::games::{DEFAULT, Game};
use crate::store::Store;
use crate::test_server::{PASSWORD, TestServer};

const BOT: &str = "bot@example.org";
const YOU: (&str, &str) = ("Player One", "you@example.org");
const FRIEND: (&str, &str) = ("Player Two", "friend@example.org");
const THINK: Duration = Duration::from_millis(300);
const STAND_IN_THINK: Duration = Duration::from_millis(20);
const LONGEST_WAIT: Duration = Duration::from_mins(1);

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(default_value = DEFAULT.facts().name(), help = super::game_help())]
    game: String,
    /// Show both sides of a game between two people, with the bot as referee
    #[arg(long)]
    friend: bool,
}

struct Demo {
    config: Arc<Config>,
    subject: &'static str,
    /// Yours, and then the friend's.
    clients: Vec<Client>,
    has_stand_in: bool,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let game = Game::new(&arguments.game)?;
    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    block_on(async {
        let interrupted = shutdown_signal()?;
        let server = TestServer::start(0, 0).await?;
        let settings =
            |address: &str| Loaded::local(address, PASSWORD, [server.imap_port, server.smtp_port]);
        let mut config = Config {
            database: folder.path().join("demo.db"),
            ..settings(BOT)?.config()?
        };
        config.play.think = THINK;
        (
            config.limits.replies_per_day,
            config.limits.replies_per_sender_per_hour,
        ) = (u32::MAX, u32::MAX);
        Store::open(&config.database)?;
        say(format!(
            "A mail server and the bot are running on this machine (IMAP port {}, SMTP port {}).\n\
             Each line you type is sent as a mail. Type quit to leave, or Ctrl-D to let a stand-in finish.",
            server.imap_port, server.smtp_port
        ))?;

        let people = [YOU, FRIEND]
            .into_iter()
            .take(1 + usize::from(arguments.friend));
        let clients = people.map(|(name, address)| Client::new(name, &settings(address)?));
        let config = watch::Sender::new(Arc::new(config));
        let mut demo = Demo {
            config: config.borrow().clone(),
            subject: game.facts().title,
            clients: clients.collect::<anyhow::Result<_>>()?,
            has_stand_in: false,
        };
        let (finish, finished) = oneshot::channel::<()>();
        let playing = async {
            let _finish = finish;
            tokio::select! {
                outcome = demo.converse(&game) => outcome,
                () = interrupted => say(""),
            }
        };
        let running = daemon::run(
            config.subscribe(),
            settings(BOT)?.servers()?,
            Mode::Forever,
            async { drop(finished.await) },
        );
        tokio::try_join!(running, playing).map(drop)
    })
}

impl Demo {
    async fn converse(&mut self, game: &Game) -> anyhow::Result<()> {
        let challenge = format!("Let's play {}! I'll go first.", game.variant());
        if self.clients.len() == 1 {
            self.exchange(0, &[BOT], &challenge).await?;
        } else {
            self.exchange(0, &[FRIEND.1, BOT], &challenge).await?;
            self.exchange(1, &[YOU.1, BOT], "Yes, let's play!").await?;
        }
        loop {
            let saved = Store::open_to_read(&self.config.database)?
                .latest_games(None, 1)?
                .pop();
            let open = saved
                .and_then(|saved| saved.replay().ok())
                .filter(Match::is_open);
            let mover = open
                .as_ref()
                .and_then(|record| record.person(record.game.side_to_move()));
            let writer = usize::from(mover.is_some_and(|person| person.address == FRIEND.1));
            let text = match (self.typed(writer).await?, open) {
                (Some(line), _) if line.eq_ignore_ascii_case("quit") => return Ok(()),
                (Some(line), _) => line,
                (None, Some(record)) => stand_in_move(&record.game),
                (None, None) => return Ok(()),
            };
            if !self.exchange(writer, &[BOT], &text).await? && self.has_stand_in {
                return Ok(());
            }
        }
    }

    /// `None` once the input has ended.
    async fn typed(&mut self, writer: usize) -> anyhow::Result<Option<String>> {
        while !self.has_stand_in {
            let prompt = format!("\nMail from {}: ", self.clients[writer].address);
            match spawn_blocking(move || ask(&prompt)).await?? {
                Some(line) if line.is_empty() => {}
                Some(line) => return Ok(Some(line)),
                None => self.has_stand_in = true,
            }
        }
        Ok(None)
    }

    /// Sends a mail to the first of `recipients` with the other in Cc, shows what the bot sends, and says whether it did.
    async fn exchange(
        &mut self,
        writer: usize,
        recipients: &[&str],
        text: &str,
    ) -> anyhow::Result<bool> {
        let client = &mut self.clients[writer];
        say(format!(
            "\n──── {} writes to {} ────\n{text}",
            client.address,
            recipients.join(", Cc: ")
        ))?;
        let raw = client.send(recipients, self.subject, text).await?;
        self.wait_until_answered(&raw).await?;

        let (count, mut is_answered) = (self.clients.len(), false);
        for reader in (0..count).map(|offset| (writer + offset) % count) {
            let client = &mut self.clients[reader];
            for mail in client
                .receive()
                .await?
                .into_iter()
                .filter(|mail| mail.sender() == BOT)
            {
                say(format!(
                    "\n──── From {BOT} to {}: {} ────",
                    client.address, mail.subject
                ))?;
                mail.lines.iter().try_for_each(|line| {
                    say(format!(
                        "{}{}",
                        if line.quoted { "> " } else { "" },
                        line.text
                    ))
                })?;
                is_answered = true;
            }
        }
        if !is_answered {
            say(
                "\n(The bot keeps silent, as it does after small talk, `stop`, or many mails without a move.)",
            )?;
        }
        Ok(is_answered)
    }

    /// A look into the database tells silence from a slow answer.
    async fn wait_until_answered(&self, raw: &[u8]) -> anyhow::Result<()> {
        let (key, deadline) = (
            Received::parse(raw, false, &self.config).key,
            Instant::now() + LONGEST_WAIT,
        );
        let store = Store::open_to_read(&self.config.database)?;
        while !store.was_handled(&key)? || store.counts(now())?.outbox > 0 {
            anyhow::ensure!(
                Instant::now() < deadline,
                "the bot has not answered within a minute"
            );
            sleep(Duration::from_millis(5)).await;
        }
        Ok(())
    }
}

fn stand_in_move(game: &Game) -> String {
    match with_time(
        &Search::Turn(game.clone(), Level::Medium),
        &mut fresh_rng(),
        STAND_IN_THINK,
        &|| false,
    ) {
        Found::Turn(turn) => format!("Move: {}", game.tell(&turn).written),
        _ => "resign".into(),
    }
}
