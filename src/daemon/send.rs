//! Delivers the outbox: in order for each recipient, within the limits, over at most three connections.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use super::backoff::{self, Backoff};
use super::context::{DATABASE_POLL, Daemon, Mode, now};
use super::delivery::{self, Attempt, Delivery};
use super::limits::{self, Admitted};
use super::refusals::Refusals;
use crate::store::{self, Queued};
use crate::transport::{Hold, Smtp, Undelivered};

pub(super) const PART: &str = "smtp";
/// Microsoft allows no more.
const MOST_CONNECTIONS: usize = 3;
/// Mails sent and not yet recorded. A crash sends at most these again.
const MOST_UNRECORDED: usize = 16;
const RECORD_GROUP: usize = 8;
const BATCH: usize = 32;
/// Under the five minutes after which most servers hang up.
const KEEP_LAST_CONNECTION: Duration = Duration::from_mins(4);
const KEEP_SPARE_CONNECTION: Duration = Duration::from_secs(5);
/// After a failure, one connection must do for this long: the server may have been refusing the others.
const ONE_CONNECTION_FOR: Duration = Duration::from_secs(10);
/// The loop goes round every second, unless it waits for the database.
const HEARTBEAT: Duration = Duration::from_mins(2);

enum Event {
    Admitted(Admitted),
    Tried(Box<Attempt>),
    /// The outcomes for these recipients' mail are on the disk.
    Recorded(Vec<String>),
}

/// What would show that the trouble on record is over.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cure {
    Login,
    AcceptedMail,
}

struct Sender {
    daemon: Arc<Daemon>,
    tasks: JoinSet<store::Result<Event>>,
    /// Open connections and when each was last used, the latest last.
    idle: Vec<(Smtp, Instant)>,
    ready: VecDeque<Queued>,
    /// The recipients of all mail from `ready` to its record.
    busy: HashSet<String>,
    /// Outcomes that are not being recorded yet.
    tried: Vec<(Queued, Delivery)>,
    revived: Vec<i64>,
    sending: usize,
    admitting: bool,
    /// Whether the outbox may hold something that has not been offered yet.
    look_again: bool,
    day_is_full: bool,
    logged_in: bool,
    refusals: Refusals,
    failures: u32,
    last_failure: Option<Instant>,
    paused_until: Instant,
    trouble: Option<Cure>,
    /// How `run --once` ends, once a failure has decided that.
    verdict: Option<anyhow::Result<()>>,
}

pub(super) async fn run(daemon: &Arc<Daemon>) -> anyhow::Result<()> {
    let mut sender = Sender::new(daemon);
    // Connecting now shows a wrong login before any mail depends on it.
    sender.dispatch(None);
    loop {
        daemon.heartbeats.beat("send", HEARTBEAT);
        let is_ending = sender.is_ending();
        if sender.may_send() {
            sender.advance();
        }
        sender.record(is_ending);
        let is_drained = daemon.mode == Mode::Once && !sender.look_again && sender.ready.is_empty();
        let is_all_recorded = sender.busy.len() == sender.ready.len();
        if ((is_ending || is_drained) && sender.tasks.is_empty())
            || (daemon.is_stopping() && is_all_recorded)
        {
            break;
        }
        let poll = Instant::now() + DATABASE_POLL;
        let wake = if sender.paused_until > Instant::now() {
            sender.paused_until.min(poll)
        } else {
            poll
        };
        tokio::select! {
            biased;
            Some(event) = sender.tasks.join_next() => sender.take(event??).await?,
            () = daemon.stopped(), if !daemon.is_stopping() => {}
            () = daemon.outbox_filled.notified() => sender.look_again = true,
            () = sleep_until(wake) => sender.tidy(),
        }
    }
    join_all(
        sender
            .idle
            .into_iter()
            .map(|(connection, _)| connection.quit()),
    )
    .await;
    sender.verdict.unwrap_or(Ok(()))
}

impl Sender {
    fn new(daemon: &Arc<Daemon>) -> Sender {
        Sender {
            daemon: daemon.clone(),
            tasks: JoinSet::new(),
            idle: Vec::new(),
            ready: VecDeque::new(),
            busy: HashSet::new(),
            tried: Vec::new(),
            revived: Vec::new(),
            sending: 0,
            admitting: false,
            look_again: true,
            day_is_full: false,
            logged_in: false,
            refusals: Refusals::default(),
            failures: 0,
            last_failure: None,
            paused_until: Instant::now(),
            trouble: None,
            verdict: None,
        }
    }

    fn is_ending(&self) -> bool {
        self.verdict.is_some() || self.daemon.is_stopping()
    }

    fn may_send(&self) -> bool {
        !self.is_ending() && Instant::now() >= self.paused_until
    }

    fn has_room(&self) -> bool {
        self.busy.len() - self.ready.len() < MOST_UNRECORDED
    }

    fn advance(&mut self) {
        let has_failed = self.trouble.is_some()
            || self
                .last_failure
                .is_some_and(|at| at.elapsed() < ONE_CONNECTION_FOR);
        // A second connection is opened only once the first has logged in and is not enough.
        let connections = if has_failed || !self.logged_in {
            1
        } else {
            MOST_CONNECTIONS
        };
        while self.sending < connections
            && self.has_room()
            && let Some(mail) = self.ready.pop_front()
        {
            self.dispatch(Some(mail));
        }
        if self.look_again && !self.admitting && self.ready.len() <= MOST_UNRECORDED {
            (self.look_again, self.admitting) = (false, true);
            self.tasks
                .spawn(admit(self.daemon.clone(), self.busy.clone()));
        }
    }

    /// In a backlog, outcomes are gathered so that they share a commit.
    fn record(&mut self, at_once: bool) {
        let more_to_come = !at_once
            && self.sending > 0
            && !self.ready.is_empty()
            && self.tried.len() < RECORD_GROUP;
        if !self.tried.is_empty() && !more_to_come {
            let (tried, revived) = (
                std::mem::take(&mut self.tried),
                std::mem::take(&mut self.revived),
            );
            let daemon = self.daemon.clone();
            self.tasks.spawn(async move {
                delivery::record(&daemon, tried, revived)
                    .await
                    .map(Event::Recorded)
            });
        }
    }

    /// Without a mail, only connects.
    fn dispatch(&mut self, mail: Option<Queued>) {
        let connection = self.idle.pop().map(|(connection, _)| connection);
        self.dispatch_on(connection, mail);
    }

    fn dispatch_on(&mut self, connection: Option<Smtp>, mail: Option<Queued>) {
        let (daemon, timeout) = (self.daemon.clone(), backoff::timeout(self.failures));
        // A mail waits behind another only if the other connections have enough to do.
        let is_backlog = mail.is_some() && self.ready.len() >= MOST_CONNECTIONS && self.has_room();
        let next = self.ready.pop_front_if(|next| {
            let can_announce = |it: &Smtp| it.can_announce(&daemon.config().address, &next.address);
            is_backlog && connection.as_ref().is_some_and(can_announce)
        });
        self.sending += 1;
        self.tasks.spawn(async move {
            let attempt = delivery::attempt(&daemon, connection, mail, next, timeout).await;
            Ok(Event::Tried(Box::new(attempt)))
        });
    }

    fn tidy(&mut self) {
        self.record(true);
        self.look_again = true;
        let keep = if self.idle.len() > 1 {
            KEEP_SPARE_CONNECTION
        } else {
            KEEP_LAST_CONNECTION
        };
        if self
            .idle
            .first()
            .is_some_and(|(_, used)| used.elapsed() > keep)
        {
            tokio::spawn(self.idle.remove(0).0.quit());
        }
        // With nothing to send, only a new login can show that the trouble is over.
        let is_free =
            self.sending == 0 && Instant::now() >= self.paused_until && !self.daemon.is_stopping();
        if self.trouble == Some(Cure::Login) && is_free {
            self.dispatch(None);
        }
    }

    async fn take(&mut self, event: Event) -> store::Result<()> {
        match event {
            Event::Admitted(Admitted {
                mails,
                refused,
                day_is_full,
            }) => {
                self.admitting = false;
                self.look_again |= !refused.is_empty();
                self.busy
                    .extend(mails.iter().map(|mail| mail.recipient.clone()));
                self.ready.extend(mails);
                if !std::mem::replace(&mut self.day_is_full, day_is_full) && day_is_full {
                    tracing::warn!(
                        "the daily limit, `limits.replies_per_day`, is reached; mail waits until it eases"
                    );
                }
            }
            Event::Recorded(recipients) => {
                self.busy.retain(|busy| !recipients.contains(busy));
                self.look_again = true;
            }
            Event::Tried(attempt) => self.finish(*attempt).await?,
        }
        Ok(())
    }

    async fn finish(&mut self, attempt: Attempt) -> store::Result<()> {
        self.sending -= 1;
        let outcome = self.in_context(attempt.mail.as_ref(), attempt.outcome);
        let cure = if attempt.mail.is_some() && outcome.is_ok() {
            Cure::AcceptedMail
        } else {
            Cure::Login
        };
        self.tried
            .extend(attempt.mail.map(|mail| (mail, outcome.clone())));
        self.note(outcome, cure).await?;
        match (attempt.connection, attempt.next) {
            (Some(connection), Some(next)) if self.may_send() => {
                self.dispatch_on(Some(connection), Some(next));
            }
            (connection, next) => {
                let free = connection.filter(|it| !it.is_announced());
                self.idle.extend(free.map(|it| (it, Instant::now())));
                self.look_again |= next.is_some_and(|it| self.busy.remove(&it.recipient));
            }
        }
        Ok(())
    }

    /// What an outcome means, given what has become of other mail.
    fn in_context(&mut self, mail: Option<&Queued>, outcome: Delivery) -> Delivery {
        match (mail, outcome) {
            (Some(mail), Err(Undelivered::Refused(reply))) => {
                let (refusal, revived) = self.refusals.refused(mail, reply);
                self.revived.extend(revived);
                Err(refusal)
            }
            (Some(_), Ok(id)) => {
                self.refusals.accepted();
                Ok(id)
            }
            (_, outcome) => outcome,
        }
    }

    /// Keeps track of the server's health, and pauses while it is poor. `cure` is what the outcome amounts to.
    async fn note(&mut self, outcome: Delivery, cure: Cure) -> store::Result<()> {
        let daemon = self.daemon.clone();
        if !matches!(&outcome, Err(Undelivered::Failed(fault)) if !fault.is_past_greeting()) {
            daemon.heartbeats.reached(PART);
        }
        let (problem, needs_operator, backoff, cure) = match outcome {
            Err(Undelivered::Failed(fault) | Undelivered::Unconfirmed(fault)) => (
                fault.explained(&daemon.servers.smtp),
                fault.is_refusal(),
                Backoff::of(&fault),
                Cure::Login,
            ),
            Err(Undelivered::Held(hold, reply)) => {
                let backoff = match hold {
                    Hold::Passing => Backoff::CONNECTION,
                    Hold::Lasting if self.refusals.blames_account() => Backoff::SUSPICION,
                    Hold::Lasting => Backoff::ACCOUNT,
                    Hold::MailboxFull => Backoff::HARMFUL,
                };
                (
                    format!("the server is holding our mail back: {reply}"),
                    hold != Hold::Passing,
                    backoff,
                    Cure::AcceptedMail,
                )
            }
            _ => {
                (self.failures, self.logged_in) = (0, true);
                let is_cured = self
                    .trouble
                    .take_if(|needed| *needed == Cure::Login || cure == Cure::AcceptedMail);
                return if is_cured.is_some() {
                    daemon.report_recovery(PART).await
                } else {
                    Ok(())
                };
            }
        };
        if daemon.mode == Mode::Once && cure == Cure::Login {
            self.verdict = Some(Err(anyhow::anyhow!("{PART}: {problem}")));
            return Ok(());
        }
        if daemon.mode == Mode::Once {
            self.verdict.get_or_insert(Ok(()));
        }
        self.pause(backoff, cure);
        daemon.report(PART, problem, needs_operator).await
    }

    fn pause(&mut self, backoff: Backoff, cure: Cure) {
        self.failures += 1;
        (self.trouble, self.last_failure) = (Some(cure), Some(Instant::now()));
        self.paused_until = Instant::now() + backoff.after(self.failures);
        // By the end of the pause, other mail may be more urgent.
        for mail in self.ready.drain(..) {
            self.busy.remove(&mail.recipient);
        }
        self.look_again = true;
    }
}

async fn admit(daemon: Arc<Daemon>, busy: HashSet<String>) -> store::Result<Event> {
    let config = daemon.config();
    let admitted = daemon
        .read(move |store| limits::admit(store, &config, &busy, BATCH, now()))
        .await?;
    if !admitted.refused.is_empty() {
        let refused = admitted.refused.clone();
        daemon.write(move |store| refused.save(store)).await?;
    }
    Ok(Event::Admitted(admitted))
}
