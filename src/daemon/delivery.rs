//! One try at sending one mail, and the record of how it went.

use std::time::Duration;

use super::clock::{now, pause};
use super::context::Daemon;
use crate::store::{self, Class, Message, Queued, Store};
use crate::transport::{Smtp, Undelivered};

/// The server's own id for the mail, if it gave one.
pub(super) type Outcome = Result<Option<String>, Undelivered>;

pub(super) struct Attempt {
    /// If it can be used again.
    pub connection: Option<Smtp>,
    pub mail: Option<Queued>,
    pub outcome: Outcome,
}

/// Connects if need be, and sends `mail` if there is one.
pub(super) async fn attempt(
    daemon: &Daemon,
    connection: Option<Smtp>,
    mail: Option<Queued>,
    patience: Duration,
) -> Attempt {
    let from = &daemon.config.address;
    let mut connection = match connection {
        Some(connection) => connection,
        None => match Smtp::connect(&daemon.accounts.smtp, from, patience).await {
            Ok(connection) => connection,
            Err(fault) => {
                return Attempt {
                    connection: None,
                    mail,
                    outcome: Err(Undelivered::Failed(fault)),
                };
            }
        },
    };
    let outcome = match &mail {
        Some(mail) => {
            connection
                .send(from, &mail.address, &mail.raw, patience)
                .await
        }
        None => Ok(None),
    };
    Attempt {
        connection: connection.is_reusable().then_some(connection),
        mail,
        outcome,
    }
}

/// Returns the recipients.
pub(super) async fn record(
    daemon: &Daemon,
    tried: Vec<(Queued, Outcome)>,
) -> store::Result<Vec<String>> {
    for (
        Queued {
            address: to, class, ..
        },
        outcome,
    ) in &tried
    {
        match outcome {
            Ok(_) if *class == Class::Unprompted => {
                tracing::info!(to, "sent an invitation or a reminder")
            }
            Ok(_) => tracing::debug!(to, "sent"),
            Err(Undelivered::Later(reply)) => tracing::info!(to, reply, "to be sent later"),
            Err(Undelivered::RecipientRefused(reply) | Undelivered::ContentRefused(reply)) => {
                tracing::warn!(to, reply, "given up")
            }
            Err(Undelivered::Failed(_) | Undelivered::Held { .. }) => {}
        }
    }
    let save_one = |store: &Store, (mail, outcome): &(Queued, Outcome)| {
        save(store, mail, outcome).map(|()| mail.recipient())
    };
    daemon
        .write(move |store| tried.iter().map(|one| save_one(store, one)).collect())
        .await
}

fn save(store: &Store, mail: &Queued, outcome: &Outcome) -> store::Result<()> {
    let (recipient, now) = (mail.recipient(), now());
    let later = |head_start: u32, problem: &str| {
        let wait = pause(mail.attempts + head_start, Duration::from_mins(30)).as_secs() as i64;
        store.postpone(mail.id, now + wait, mail.attempts + 1, problem)
    };
    match outcome {
        Err(Undelivered::Failed(fault)) => return later(0, &fault.to_string()),
        Err(Undelivered::Held { reply, .. }) => return later(6, reply),
        Err(Undelivered::Later(reply)) => return later(7, reply),
        Err(Undelivered::RecipientRefused(reply)) => store
            .give_up(mail.id, reply)
            .and(store.note_bounce(&recipient, now))?,
        Err(Undelivered::ContentRefused(reply)) => store.give_up(mail.id, reply)?,
        Ok(server_id) => {
            store.unqueue(mail.id)?;
            if let Some(id) = server_id.clone()
                && let Some(ours) = store.message(&mail.message_id, &recipient)?
            {
                store.note_message(
                    &Message {
                        id,
                        echo: None,
                        ..ours
                    },
                    now,
                )?;
            }
        }
    }
    store.count_sent(&recipient, mail.class == Class::Notice, now)
}
