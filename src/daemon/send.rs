//! Delivers the outbox: in order for each recipient, within the limits, over at most three connections.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use super::clock::{now, patience, server_pause};
use super::context::{Daemon, GLANCE, Mode};
use super::delivery::{self, Attempt, Outcome};
use super::limits::{self, Admitted};
use crate::store::{self, Queued};
use crate::transport::{Smtp, Undelivered};

/// Microsoft allows no more.
const MOST_CONNECTIONS: usize = 3;
/// Mails sent and not yet recorded. A crash sends at most these again.
const MOST_UNRECORDED: usize = 8;
const RECORD_GROUP: usize = 4;
const BATCH: usize = 32;
/// Under the five minutes after which most servers hang up.
const KEEP_LAST_CONNECTION: Duration = Duration::from_mins(4);
const KEEP_SPARE_CONNECTION: Duration = Duration::from_secs(5);
/// After a failure, one connection must do for this long: the server may have been refusing the others.
const CAUTION: Duration = Duration::from_secs(10);
const PART: &str = "smtp";

enum Event {
    Admitted(Admitted),
    Tried(Box<Attempt>),
    /// The outcomes for these recipients' mail are on the disk.
    Recorded(Vec<String>),
}

struct Courier {
    daemon: Arc<Daemon>,
    tasks: JoinSet<store::Result<Event>>,
    /// Open connections and when each was last used, the latest last.
    idle: Vec<(Smtp, Instant)>,
    ready: VecDeque<Queued>,
    /// The recipients of all mail from `ready` to its record.
    busy: HashSet<String>,
    /// Outcomes that are not being recorded yet.
    tried: Vec<(Queued, Outcome)>,
    sending: usize,
    admitting: bool,
    /// Whether the outbox may hold something that has not been offered yet.
    look_again: bool,
    logged_in: bool,
    failures: u32,
    last_failure: Option<Instant>,
    paused_until: Instant,
    /// The trouble on record: whether it is one that only an accepted mail disproves.
    trouble: Option<bool>,
}

pub(super) async fn run(daemon: &Arc<Daemon>) -> anyhow::Result<()> {
    let mut courier = Courier {
        daemon: daemon.clone(),
        tasks: JoinSet::new(),
        idle: Vec::new(),
        ready: VecDeque::new(),
        busy: HashSet::new(),
        tried: Vec::new(),
        sending: 0,
        admitting: false,
        look_again: true,
        logged_in: false,
        failures: 0,
        last_failure: None,
        paused_until: Instant::now(),
        trouble: None,
    };
    // Connecting now shows a wrong login before any mail depends on it.
    courier.dispatch(None);
    let mut verdict = Ok(());
    let mut giving_up = false;
    loop {
        let ending = giving_up || daemon.is_stopping();
        if !ending && Instant::now() >= courier.paused_until {
            courier.advance();
        }
        courier.record(ending);
        let drained = daemon.mode == Mode::Once && !courier.look_again && courier.ready.is_empty();
        if (ending || drained) && courier.tasks.is_empty()
            || daemon.is_stopping() && courier.busy.len() == courier.ready.len()
        {
            break;
        }
        let wake = Some(courier.paused_until)
            .filter(|&until| until > Instant::now())
            .unwrap_or(Instant::now() + GLANCE);
        tokio::select! {
            biased;
            Some(event) = courier.tasks.join_next() => {
                if let Some(end) = courier.take(event??).await? {
                    (giving_up, verdict) = (true, verdict.and(end));
                }
            }
            () = daemon.stopped(), if !daemon.is_stopping() => {}
            () = daemon.outbox_filled.notified() => courier.look_again = true,
            () = sleep_until(wake) => courier.tidy(),
        }
    }
    futures_util::future::join_all(
        courier
            .idle
            .into_iter()
            .map(|(connection, _)| connection.quit()),
    )
    .await;
    verdict
}

impl Courier {
    fn advance(&mut self) {
        let cautious =
            self.trouble.is_some() || self.last_failure.is_some_and(|at| at.elapsed() < CAUTION);
        // A second connection is opened only once the first has logged in and is not enough.
        let connections = if cautious || !self.logged_in {
            1
        } else {
            MOST_CONNECTIONS
        };
        while self.sending < connections && self.busy.len() - self.ready.len() < MOST_UNRECORDED {
            let Some(mail) = self.ready.pop_front() else {
                break;
            };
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
            let (daemon, tried) = (self.daemon.clone(), std::mem::take(&mut self.tried));
            self.tasks
                .spawn(async move { delivery::record(&daemon, tried).await.map(Event::Recorded) });
        }
    }

    /// Without a mail, only connects.
    fn dispatch(&mut self, mail: Option<Queued>) {
        let (daemon, connection, patience) = (
            self.daemon.clone(),
            self.idle.pop().map(|(connection, _)| connection),
            patience(self.failures),
        );
        self.sending += 1;
        self.tasks.spawn(async move {
            Ok(Event::Tried(Box::new(
                delivery::attempt(&daemon, connection, mail, patience).await,
            )))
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
        if self.trouble == Some(false)
            && self.sending == 0
            && Instant::now() >= self.paused_until
            && !self.daemon.is_stopping()
        {
            self.dispatch(None);
        }
    }

    /// Returns the verdict of `run --once` if this event ends it.
    async fn take(&mut self, event: Event) -> store::Result<Option<anyhow::Result<()>>> {
        match event {
            Event::Admitted(admitted) => {
                self.admitting = false;
                self.look_again |= !admitted.held.is_empty();
                self.busy
                    .extend(admitted.mails.iter().map(Queued::recipient));
                self.ready.extend(admitted.mails);
            }
            Event::Recorded(recipients) => {
                self.busy.retain(|busy| !recipients.contains(busy));
                self.look_again = true;
            }
            Event::Tried(attempt) => {
                let Attempt {
                    connection,
                    mail,
                    outcome,
                } = *attempt;
                self.sending -= 1;
                self.idle
                    .extend(connection.map(|connection| (connection, Instant::now())));
                let with_mail = mail.is_some();
                self.tried.extend(mail.map(|mail| (mail, outcome.clone())));
                return self.note(outcome.err(), with_mail).await;
            }
        }
        Ok(None)
    }

    /// Keeps track of the server's health, and pauses while it is poor.
    async fn note(
        &mut self,
        refusal: Option<Undelivered>,
        with_mail: bool,
    ) -> store::Result<Option<anyhow::Result<()>>> {
        let daemon = self.daemon.clone();
        let (problem, refused, held) = match refusal {
            Some(Undelivered::Failed(fault)) => (
                fault.explained(&daemon.config.smtp),
                fault.is_refusal(),
                false,
            ),
            Some(Undelivered::Held { lasting, reply }) => (
                format!("the server is holding our mail back: {reply}"),
                lasting,
                true,
            ),
            _ => {
                (self.failures, self.logged_in) = (0, true);
                if self
                    .trouble
                    .take_if(|needs_mail| with_mail || !*needs_mail)
                    .is_some()
                {
                    daemon.report_recovery(PART).await?;
                }
                return Ok(None);
            }
        };
        if daemon.mode == Mode::Once && !held {
            return Ok(Some(Err(anyhow::anyhow!("{PART}: {problem}"))));
        }
        (self.failures, self.trouble, self.last_failure) =
            (self.failures + 1, Some(held), Some(Instant::now()));
        self.paused_until = Instant::now() + server_pause(self.failures, refused);
        // By the end of the pause, other mail may be more urgent.
        for mail in self.ready.drain(..) {
            self.busy.remove(&mail.recipient());
        }
        self.look_again = true;
        daemon.report(PART, problem, refused).await?;
        Ok((daemon.mode == Mode::Once).then_some(Ok(())))
    }
}

async fn admit(daemon: Arc<Daemon>, busy: HashSet<String>) -> store::Result<Event> {
    let (limits, alone) = (daemon.config.limits, busy.is_empty());
    let look = move |store: &store::Store| {
        Ok((
            limits::admit(store, &limits, &busy, BATCH, now())?,
            store.queued_notices()?,
        ))
    };
    let (admitted, notices) = daemon.read(look).await?;
    let day_is_full = admitted.day_is_full && alone && notices > 0;
    if day_is_full || !admitted.held.is_empty() {
        let held = admitted.held.clone();
        daemon
            .write(move |store| limits::hold(store, &held, day_is_full))
            .await?;
    }
    Ok(Event::Admitted(admitted))
}
