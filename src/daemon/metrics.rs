//! What is counted for Prometheus. Every label is one of our own words, and never an address.

use std::time::Duration;

use prometheus_client::encoding::text::encode_registry;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use crate::conversation::Outcome;
use crate::referee::{Event, Ledger};
use crate::store::Counts;

type Counters<const LABELS: usize> = Family<[(&'static str, &'static str); LABELS], Counter>;

pub(super) struct Metrics {
    mails: Counters<1>,
    deliveries: Counters<1>,
    games: Counters<3>,
    faults: Counters<1>,
    turn_seconds: Histogram,
    search_seconds: Histogram,
}

impl Metrics {
    pub fn new() -> Metrics {
        let seconds = || Histogram::new(exponential_buckets(0.001, 4.0, 9));
        Metrics {
            mails: Family::default(),
            deliveries: Family::default(),
            games: Family::default(),
            faults: Family::default(),
            turn_seconds: seconds(),
            search_seconds: seconds(),
        }
    }

    pub fn count_mail(&self, outcome: Outcome, took: Duration) {
        self.mails
            .get_or_create(&[("outcome", outcome.into())])
            .inc();
        self.turn_seconds.observe(took.as_secs_f64());
    }

    pub fn count_endings(&self, ledger: &Ledger) {
        for record in ledger
            .entries
            .iter()
            .filter(|entry| entry.events.contains(&Event::Ended))
            .map(|entry| &entry.record)
        {
            let opponent = if record.bot().is_some() {
                "bot"
            } else {
                "person"
            };
            let facts = record.game.facts();
            let name = facts
                .names
                .iter()
                .find(|&&name| name == record.game.variant());
            let labels = [
                ("kind", name.copied().unwrap_or(facts.name())),
                ("opponent", opponent),
                ("result", record.result(None)),
            ];
            self.games.get_or_create(&labels).inc();
        }
    }

    pub fn count_delivery(&self, result: &'static str) {
        self.deliveries.get_or_create(&[("result", result)]).inc();
    }

    pub fn count_fault(&self, server: &'static str) {
        self.faults.get_or_create(&[("server", server)]).inc();
    }

    pub fn count_search(&self, took: Duration) {
        self.search_seconds.observe(took.as_secs_f64());
    }

    /// In Prometheus's text format.
    pub fn text(&self, is_healthy: bool, counts: &Counts, daily_limit: u32) -> String {
        let mut registry = Registry::with_prefix("pbem");
        registry.register(
            "mails",
            "Mails received, by what became of them",
            self.mails.clone(),
        );
        registry.register(
            "deliveries",
            "Tries at sending a mail, by result",
            self.deliveries.clone(),
        );
        registry.register("games", "Games that have ended", self.games.clone());
        registry.register(
            "server_faults",
            "Failed connections, logins and commands",
            self.faults.clone(),
        );
        registry.register(
            "turn_seconds",
            "Time from taking up a mail to saving its answer",
            self.turn_seconds.clone(),
        );
        registry.register(
            "search_seconds",
            "Time that each search ran",
            self.search_seconds.clone(),
        );
        let gauges = [
            (
                "healthy",
                "1 while /healthz answers 200",
                i64::from(is_healthy),
            ),
            ("open_games", "Games in progress", counts.open_games),
            (
                "open_invitations",
                "Games that wait for their second person",
                counts.invitations,
            ),
            ("inbox_mails", "Mails to answer", counts.inbox),
            ("outbox_mails", "Mails to send", counts.outbox),
            (
                "held_mails",
                "Mails that wait for a limit or a retry",
                counts.held,
            ),
            (
                "set_aside_mails",
                "Mails that were given up",
                counts.set_aside,
            ),
            (
                "daily_limit_used",
                "Mails sent in the last 24 hours",
                counts.sent_last_day,
            ),
            (
                "daily_limit",
                "The setting limits.replies_per_day",
                daily_limit.into(),
            ),
        ];
        for (name, help, value) in gauges {
            let gauge: Gauge = Gauge::default();
            gauge.set(value);
            registry.register(name, help, gauge);
        }
        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = encode_registry(&mut text, &registry);
        with_full_counter_names(&text)
    }
}

/// The library writes OpenMetrics, whose HELP and TYPE lines name a counter without its `_total`.
fn with_full_counter_names(text: &str) -> String {
    let counters = text
        .lines()
        .filter_map(|line| line.strip_prefix("# TYPE ")?.strip_suffix(" counter"));
    counters.fold(text.to_owned(), |text, name| {
        text.replace(&format!(" {name} "), &format!(" {name}_total "))
    })
}
