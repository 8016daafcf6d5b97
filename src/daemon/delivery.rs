//! One try at sending one mail, and the record of how it went.

use std::time::Duration;

use super::backoff::Backoff;
use super::context::{Daemon, now};
use crate::conversation::MailRecord;
use crate::store::{self, Class, Queued, Store};
use crate::transport::{Smtp, Undelivered};

/// The server's own id for the mail, if it gave one.
pub(super) type Delivery = Result<Option<String>, Undelivered>;

pub(super) struct Attempt {
    /// If it can be used again.
    pub connection: Option<Smtp>,
    pub mail: Option<Queued>,
    pub outcome: Delivery,
    /// The mail that is to follow on this connection.
    pub next: Option<Queued>,
}

/// Connects if need be, and sends `mail` if there is one.
pub(super) async fn attempt(
    daemon: &Daemon,
    connection: Option<Smtp>,
    mail: Option<Queued>,
    next: Option<Queued>,
    timeout: Duration,
) -> Attempt {
    let from = &daemon.config().address;
    let connected = match connection {
        Some(connection) => Ok(connection),
        None => Smtp::connect(&daemon.accounts.smtp, from, timeout).await,
    };
    let mut connection = match connected {
        Ok(connection) => connection,
        Err(fault) => {
            return Attempt {
                connection: None,
                mail,
                outcome: Err(Undelivered::Failed(fault)),
                next,
            };
        }
    };
    let outcome = match &mail {
        Some(mail) => {
            let next = next.as_ref().map(|it| it.address.as_str());
            connection
                .send(from, &mail.address, &mail.raw, next, timeout)
                .await
        }
        None => Ok(None),
    };
    Attempt {
        connection: connection.is_reusable().then_some(connection),
        mail,
        outcome,
        next,
    }
}

/// Returns the recipients. The mails of `revived` were given up, and are to be tried again after all.
pub(super) async fn record(
    daemon: &Daemon,
    tried: Vec<(Queued, Delivery)>,
    revived: Vec<i64>,
) -> store::Result<Vec<String>> {
    for (mail, outcome) in &tried {
        daemon.metrics.count_delivery(log(mail, outcome));
    }
    let recipients = tried
        .iter()
        .map(|(mail, _)| mail.recipient.clone())
        .collect();
    let save_all = move |store: &Store| {
        tried
            .iter()
            .try_for_each(|(mail, outcome)| save(store, mail, outcome))?;
        revived.iter().try_for_each(|&id| store.take_up_again(id))
    };
    daemon.write(save_all).await.map(|()| recipients)
}

/// Returns the result's name in the metrics.
fn log(
    Queued {
        address: to, class, ..
    }: &Queued,
    outcome: &Delivery,
) -> &'static str {
    use Undelivered::*;
    match outcome {
        Ok(_) if *class == Class::Unprompted => {
            tracing::info!(to, "sent an invitation or news")
        }
        Ok(_) => tracing::debug!(to, "sent"),
        Err(Later(reply)) => tracing::info!(to, reply, "to be sent later"),
        Err(BadRecipient(reply) | BadContent(reply) | Refused(reply)) => {
            tracing::warn!(to, reply, "given up");
            return "given-up";
        }
        Err(Failed(_) | Unconfirmed(_) | Held(..)) => {}
    }
    if outcome.is_ok() { "sent" } else { "postponed" }
}

fn save(store: &Store, mail: &Queued, outcome: &Delivery) -> store::Result<()> {
    let now = now();
    let postpone = |backoff: Backoff, failures: u32, copies: u32, refusal: &Undelivered| {
        let mail = Queued {
            attempts: mail.attempts + 1,
            copies,
            raw: Vec::new(),
            ..mail.clone()
        };
        store.postpone(
            &mail,
            now + backoff.after(failures).as_secs() as i64,
            &refusal.to_string(),
            matches!(refusal, Undelivered::Later(_)),
        )
    };
    let (attempts, copies) = (mail.attempts + 1, mail.copies);
    match outcome {
        Err(refusal @ Undelivered::Failed(_)) => {
            return postpone(Backoff::CONNECTION, attempts, copies, refusal);
        }
        Err(refusal @ Undelivered::Unconfirmed(_)) => {
            return postpone(Backoff::HARMFUL, copies + 1, copies + 1, refusal);
        }
        Err(refusal @ Undelivered::Held(..)) => {
            return postpone(Backoff::ACCOUNT, attempts, copies, refusal);
        }
        Err(refusal @ Undelivered::Later(_)) => {
            return postpone(Backoff::MAIL, attempts, copies, refusal);
        }
        Err(
            refusal @ (Undelivered::BadContent(reply)
            | Undelivered::Refused(reply)
            | Undelivered::BadRecipient(reply)),
        ) => {
            store.give_up(mail.id, reply)?;
            store.note_failure(
                &mail.message_id,
                reply,
                matches!(refusal, Undelivered::BadRecipient(_)),
                now,
            )?;
        }
        Ok(server_id) => {
            store.note_sent(mail, now)?;
            if let Some(id) = server_id.clone()
                && let Some(ours) = store.mail_record(&mail.message_id, &mail.recipient)?
            {
                store.note_mail(
                    &MailRecord {
                        id,
                        echo: None,
                        ..ours
                    },
                    now,
                )?;
            }
        }
    }
    store.count_sent(mail, now)
}
