//! What time alone brings about: reminders, abandoned games, and pruning.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use super::clock::now;
use super::context::{Daemon, Mode};
use super::letter::{Envelope, Letter};
use crate::config::Config;
use crate::conversation::{Answer, Match, Speech, Status};
use crate::store::{self, Class, DAY, HOUR, Store, StoreError, StoredGame};

/// RFC 5321 section 4.5.4.1.
const GIVE_UP_AFTER: i64 = 5 * DAY;
const ROUND: Duration = Duration::from_secs(10);

pub(super) async fn run(daemon: &Arc<Daemon>) -> anyhow::Result<()> {
    let mut pruned = 0;
    loop {
        if daemon.mode == Mode::Forever {
            tokio::time::sleep(ROUND).await;
        }
        if now() >= pruned + HOUR {
            pruned = now();
            let given_up = daemon
                .write(|store| {
                    store
                        .prune(now())
                        .and_then(|()| store.give_up_older(now() - GIVE_UP_AFTER))
                })
                .await?;
            if given_up > 0 {
                tracing::error!(
                    "{given_up} mails could not be sent within five days, and are set aside"
                );
            }
        }
        match attend_to_silent_games(daemon).await {
            Err(StoreError::Record(why)) => {
                tracing::error!("a silent game was left as it is: {why}")
            }
            other => other?,
        }
        if daemon.mode == Mode::Once {
            return Ok(());
        }
    }
}

async fn attend_to_silent_games(daemon: &Arc<Daemon>) -> store::Result<()> {
    let (remind, abandon) = (
        daemon.config.play.remind_after.as_secs() as i64,
        daemon.config.play.abandon_after.as_secs() as i64,
    );
    let due = move |store: &Store| match store.waiting_after(0, 1)?.is_empty() {
        true => store.silent_games(
            now() - remind,
            now() - abandon,
            now() - (abandon - remind).max(0),
        ),
        // The move that we are waiting for may be among the unanswered mail.
        false => Ok(Vec::new()),
    };
    while daemon.caught_up.load(Ordering::Relaxed) && !daemon.read(due).await?.is_empty() {
        let shared = daemon.clone();
        let attend_all = move |store: &Store| {
            let attend_one = |silent: StoredGame| {
                Ok((
                    silent.game.id.clone(),
                    attend(store, &shared.config, silent, remind < abandon)?,
                ))
            };
            due(store)?
                .into_iter()
                .map(attend_one)
                .collect::<store::Result<Vec<_>>>()
        };
        daemon
            .write(attend_all)
            .await?
            .into_iter()
            .for_each(|(game, what)| tracing::info!(game, "{what}"));
        daemon.outbox_filled.notify_one();
    }
    Ok(())
}

fn attend(
    store: &Store,
    config: &Config,
    StoredGame {
        game, reminded_at, ..
    }: StoredGame,
    reminders: bool,
) -> store::Result<&'static str> {
    if !reminders || !game.answered || reminded_at.is_some() {
        store.save_game(
            &Match {
                status: Status::Abandoned,
                turn: game.turn + 1,
                ..game
            },
            now(),
        )?;
        return Ok("abandoned");
    }
    store.note_reminder(&game.id, now())?;
    let (player, to) = (game.address.to_lowercase(), game.address.clone());
    let welcome = config.senders.admits(&player) && store.may_remind(&player)?;
    let Some(last) = store
        .latest_messages(&player, Some(&game.id), 1)?
        .pop()
        .filter(|_| welcome)
    else {
        return Ok("not reminded");
    };
    let envelope = Envelope {
        to: &to,
        subject: last.subject,
        thread: vec![last.id],
        class: Class::Unprompted,
    };
    let answer = Answer {
        speech: Speech::Reminder,
        game: Some(game),
        going_quiet: false,
    };
    Letter::write(config, &answer, envelope)
        .map_err(|error| StoreError::Record(error.to_string()))?
        .post(store)?;
    Ok("reminded")
}
