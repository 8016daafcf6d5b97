//! One mail, from its bytes to its decision and the finished mails.

use std::sync::{Arc, OnceLock};

use super::compose::{Composed, Composer};
use crate::config::Config;
use crate::conversation::{
    Case, Decision, Findings, Intent, Need, Outcome, Records, Settings, decide, interpret,
};
use crate::mail::Incoming;
use crate::reading::{Context, NewText, Reading, ids_named};
use crate::referee::Random;
use crate::store::{self, Hash, Store, hash};

/// A mail, parsed and ready to be looked up.
pub(crate) struct Received {
    pub mail: Incoming,
    /// Equal for the same mail again.
    pub key: Hash,
    /// What a database that was migrated from format 2 knows its earlier mail by. Hashes cannot be converted.
    short_key: Hash,
    pub is_from_spam: bool,
    ids_named: Vec<String>,
    too_large: bool,
}

/// A mail with its records: all that the steps need.
pub(crate) struct Draft {
    pub received: Arc<Received>,
    pub records: Records,
    pub composer: Composer,
    /// Reading a mail takes longer than deciding on it, so it is not done again after each search.
    read: OnceLock<(NewText, Reading)>,
    intent: OnceLock<Intent>,
}

/// A decision with its mails, ready to be committed.
pub(crate) struct Answered {
    pub decision: Decision,
    pub answer: Composed,
    pub others: Vec<Composed>,
}

/// An answer, or the reason for silence.
pub(crate) type Handled = Result<Answered, Outcome>;

impl Received {
    pub fn parse(raw: &[u8], too_large: bool, config: &Config) -> Received {
        let mail = Incoming::read(raw, config.senders.authserv_id.as_deref());
        let (ids_named, own) = (
            ids_named(&mail),
            mail.id.as_ref().map(|id| format!("{} {id}", mail.sender())),
        );
        // Some clients count their ids, so a forger could use the next one first. They cannot know what it will cite.
        let with_proof = own.as_ref().map(|own| {
            format!(
                "{own} {} {}",
                mail.ancestors().join(" "),
                ids_named.join(" ")
            )
        });
        Received {
            key: with_proof.map_or_else(|| hash(raw), hash),
            short_key: own.map_or_else(|| hash(raw), hash),
            ids_named,
            is_from_spam: false,
            mail,
            too_large,
        }
    }

    pub fn was_handled(&self, store: &Store) -> store::Result<bool> {
        Ok(store.was_handled(&self.key)? || store.was_handled(&self.short_key)?)
    }
}

impl Draft {
    pub fn look_up(
        received: Arc<Received>,
        store: &Store,
        config: Arc<Config>,
        random: Random,
        now: i64,
    ) -> store::Result<Draft> {
        let sender = received.mail.sender();
        let mut records =
            store.records(&sender, &received.mail.ancestors(), &received.ids_named)?;
        records.is_blocked |= !config.senders.admits(&sender);
        let composer = Composer::new(store, config, random, now)?;
        Ok(Draft {
            received,
            records,
            composer,
            read: OnceLock::new(),
            intent: OnceLock::new(),
        })
    }

    pub fn read(&self) -> &(NewText, Reading) {
        self.read.get_or_init(|| {
            let (mail, config, sent) = (
                &self.received.mail,
                &self.composer.config,
                self.records.sent(),
            );
            let context = Context {
                bot_name: &config.name,
                bot_address: &config.address,
                sender_name: &mail.name,
                sent: &sent,
            };
            let text = NewText::of(mail, &context);
            let reading = Reading::of(
                mail,
                &text,
                &sent,
                self.records
                    .sender
                    .profile
                    .language
                    .unwrap_or(config.play.language),
            );
            (text, reading)
        })
    }

    /// It is known once [`Draft::answer`] has given a verdict.
    pub fn intent(&self) -> Option<&Intent> {
        self.intent.get()
    }

    pub fn answer(&self, findings: &Findings) -> Result<anyhow::Result<Handled>, Need> {
        let (received, config) = (&self.received, &self.composer.config);
        let case = Case {
            mail: &received.mail,
            reading: &self.read().1,
            records: &self.records,
            settings: &settings(config),
            findings,
        };
        let intent = match self.intent.get() {
            Some(intent) => intent,
            None => {
                let intent = interpret(
                    case,
                    received.too_large.then_some(config.limits.message_bytes),
                )?;
                self.intent.get_or_init(|| intent)
            }
        };
        let needs_proof = received.is_from_spam && !config.answers_all_spam;
        Ok(
            match decide(case, intent, self.composer.ledger(), needs_proof)? {
                Ok(decision) => self.compose(decision, intent).map(Ok),
                Err(silence) => Ok(Err(silence)),
            },
        )
    }

    fn compose(&self, mut decision: Decision, intent: &Intent) -> anyhow::Result<Answered> {
        let has_proof = intent.identity.has_proof() || intent.identity.is_host;
        let mut random = Random::new(&decision.ruling.ledger.random.secret());
        let answer = self.composer.answer(
            &self.received.mail,
            &decision,
            has_proof,
            self.records.open_count,
            &mut random,
        )?;
        let others = self.composer.mails(&decision.ruling)?;
        Ok(Answered {
            decision,
            answer,
            others,
        })
    }
}

fn settings(config: &Config) -> Settings {
    Settings {
        bot_address: config.address.clone(),
        bot_name: config.name.clone(),
        contact: config.contact.clone(),
        level: config.play.level,
        has_chess_engine: config.play.chess_engine.is_some(),
        language: config.play.language,
        replies_per_day: config.limits.replies_per_day as usize,
        most_open_games: config.limits.open_games_per_sender as usize,
    }
}
