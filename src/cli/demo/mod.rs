//! `demo`: the test server, the real daemon, and you as the player.

mod client;
mod session;
mod tournament;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use tokio::sync::{oneshot, watch};

use super::process::{block_on, shutdown_signal};
use super::terminal::say;
use crate::config::{Config, Loaded};
use crate::daemon::{self, Mode};
use crate::games::{DEFAULT, Game, variant_title};
use crate::groups::{GroupGame, game_named_in};
use crate::store::Store;
use crate::test_server::{PASSWORD, TestServer};
use client::Client;
use session::{BOT, Demo, FRIEND, YOU};

const THIRD: (&str, &str) = ("Player Three", "third@example.org");
const THINK: Duration = Duration::from_millis(300);

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(default_value = DEFAULT.facts().name(), help = super::game_help())]
    game: String,
    /// Show both sides of a game between two people, with the bot as referee
    #[arg(long)]
    friend: bool,
    /// Show a tournament of three from start to end
    #[arg(long, conflicts_with = "friend")]
    tournament: bool,
}

enum Shown {
    Match(Game),
    Table(&'static GroupGame),
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let shown = match game_named_in(&arguments.game) {
        Some(game) => Shown::Table(game),
        None => Shown::Match(Game::new(&arguments.game)?),
    };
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

        let people = [YOU, FRIEND, THIRD]
            .into_iter()
            .take(1 + usize::from(arguments.friend) + 2 * usize::from(arguments.tournament));
        let clients = people.map(|(name, address)| Client::new(name, &settings(address)?));
        let config = watch::Sender::new(Arc::new(config));
        let mut demo = Demo {
            config: config.borrow().clone(),
            subject: match &shown {
                Shown::Match(game) => variant_title(game.variant()),
                Shown::Table(game) => (game.title)(),
            }
            .english(),
            clients: clients.collect::<anyhow::Result<_>>()?,
            has_stand_in: false,
        };
        let (finish, finished) = oneshot::channel::<()>();
        let playing = async {
            let _finish = finish;
            let conversation = async {
                match &shown {
                    Shown::Match(game) if arguments.tournament => {
                        tournament::hold(&mut demo, game).await
                    }
                    Shown::Match(game) => demo.converse(game).await,
                    Shown::Table(game) => demo.sit_at_table(game).await,
                }
            };
            tokio::select! {
                outcome = conversation => outcome,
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
