//! Sends what you type or a stand-in chooses, and shows the answers.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep};

use super::client::Client;
use crate::cli::terminal::{ask, say};
use crate::config::Config;
use crate::daemon::{Received, fresh_rng, now, with_time};
use crate::engine::{Budget, Level};
use crate::games::Game;
use crate::groups::{Choice, GroupGame, GroupRules};
use crate::referee::{Found, Match, Search};
use crate::store::Store;

const STAND_IN_THINK: Duration = Duration::from_millis(20);
pub(super) const LONGEST_WAIT: Duration = Duration::from_mins(1);
pub(super) const BOT: &str = "bot@example.org";
pub(super) const YOU: (&str, &str) = ("Player One", "you@example.org");
pub(super) const FRIEND: (&str, &str) = ("Player Two", "friend@example.org");

pub(super) struct Demo {
    pub config: Arc<Config>,
    pub subject: String,
    /// Yours, and then the friend's.
    pub clients: Vec<Client>,
    pub has_stand_in: bool,
}

impl Demo {
    pub async fn converse(&mut self, game: &Game) -> anyhow::Result<()> {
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

    /// The bot's stand-ins take the other seats.
    pub async fn sit_at_table(&mut self, game: &GroupGame) -> anyhow::Result<()> {
        self.exchange(0, &[BOT], &format!("Let's play {}", game.name))
            .await?;
        for _ in 1..*game.seats.start() {
            self.exchange(0, &[BOT], "add bot").await?;
        }
        self.exchange(0, &[BOT], "start").await?;
        loop {
            let store = Store::open_to_read(&self.config.database)?;
            let gathering = store.latest_gatherings(true, 1)?.pop();
            let table = store.table(&gathering.context("nobody has gathered")?, None)?;
            let Some(table) = table.filter(|it| !it.has_ended && it.is_present(0)) else {
                return Ok(());
            };
            let text = match self.typed(0).await? {
                Some(line) if line.eq_ignore_ascii_case("quit") => return Ok(()),
                Some(line) => line,
                None => stand_in_order(&*table.rules()),
            };
            if !self.exchange(0, &[BOT], &text).await? && self.has_stand_in {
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
    pub async fn exchange(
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
        let raw = client.send(recipients, &self.subject, text).await?;
        self.wait_until_answered(&raw).await?;
        let is_answered = self.show_mail(writer).await?;
        if !is_answered {
            say(
                "\n(The bot keeps silent, as it does after small talk, `stop`, or many mails without a move.)",
            )?;
        }
        Ok(is_answered)
    }

    /// Shows what the bot has sent to everyone, the `writer` first, and says whether there was anything.
    pub async fn show_mail(&mut self, writer: usize) -> anyhow::Result<bool> {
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
        Ok(is_answered)
    }

    /// A look into the database tells silence from a slow answer.
    async fn wait_until_answered(&self, raw: &[u8]) -> anyhow::Result<()> {
        let (key, deadline) = (
            Received::parse(raw, false, &self.config).key,
            Instant::now() + LONGEST_WAIT,
        );
        let store = Store::open_to_read(&self.config.database)?;
        while !store.was_handled(&key)?
            || !store.due_tables(now())?.is_empty()
            || store.counts(now())?.outbox > 0
        {
            anyhow::ensure!(
                Instant::now() < deadline,
                "the bot has not answered within a minute"
            );
            sleep(Duration::from_millis(5)).await;
        }
        Ok(())
    }
}

pub(super) fn stand_in_move(game: &Game) -> String {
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

/// It taps a link, and types the bot's own words after a label that asks for some.
fn stand_in_order(rules: &dyn GroupRules) -> String {
    let (mut rng, choices) = (fresh_rng(), rules.view(0, None).choices);
    let order = rules.stand_in(0, None, Level::Easy, Budget(&|| 1.0), &mut rng);
    if let Some(text) = rules.written(0, &order) {
        return text;
    }
    let is_fitting = |it: &Choice| it.line.ends_with(' ') != order.words.is_empty();
    let fitting: Vec<Choice> = choices.into_iter().filter(is_fitting).collect();
    (rng.choice(fitting)).map_or("resign".into(), |it| it.line + &order.words)
}
