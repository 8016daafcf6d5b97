//! One mail, from its bytes to its decision.

use crate::config::Config;
use crate::conversation::{Decision, Found, Fresh, Need, Records, Settings, decide};
use crate::mail::Incoming;
use crate::reading::{Context, NewText, Reading, ids_named};
use crate::store::{self, Hash, Store, hash};

/// A mail, parsed and ready to be looked up.
pub(crate) struct Received {
    pub mail: Incoming,
    /// Equal for the same mail again.
    pub key: Hash,
    ids_named: Vec<String>,
    too_large: bool,
}

impl Received {
    pub fn parse(raw: &[u8], too_large: bool, config: &Config) -> Received {
        let mail = Incoming::read(raw, config.senders.authserv_id.as_deref());
        let by_id = mail
            .id
            .as_ref()
            .map(|id| hash(format!("{} {id}", mail.sender())));
        Received {
            key: by_id.unwrap_or_else(|| hash(raw)),
            ids_named: ids_named(&mail),
            mail,
            too_large,
        }
    }

    pub fn records(&self, store: &Store, config: &Config) -> store::Result<Records> {
        let sender = self.mail.sender();
        let mut records = store.records(&sender, &self.mail.thread, &self.ids_named)?;
        records.is_blocked |= !config.senders.admits(&sender);
        Ok(records)
    }

    pub fn read(&self, records: &Records, config: &Config) -> (NewText, Reading) {
        let context = Context {
            bot_name: &config.name,
            bot_address: &config.address,
            sender_name: &self.mail.name,
            sent: &records.sent,
        };
        let text = NewText::of(&self.mail, &context);
        let language = records.profile.language.unwrap_or(config.play.language);
        let reading = Reading::of(&self.mail, &text, &records.sent, language);
        (text, reading)
    }

    pub fn decide(&self, records: &Records, config: &Config, fresh: &Fresh, now: i64) -> Decision {
        let (_, reading) = self.read(records, config);
        let too_large = self.too_large.then_some(config.limits.message_bytes);
        decide(
            (&self.mail, &reading),
            too_large,
            records,
            &settings(config),
            fresh,
            now,
        )
    }
}

pub(super) fn settings(config: &Config) -> Settings {
    Settings {
        bot_address: config.address.clone(),
        contact: config.contact.clone(),
        level: config.play.level,
        has_chess_engine: config.play.chess_engine.is_some(),
        language: config.play.language,
        most_open_games: config.limits.open_games_per_sender as usize,
        remind_after: config.play.remind_after.as_secs() as i64,
        abandon_after: config.play.abandon_after.as_secs() as i64,
    }
}

/// Meets a need that is no search.
pub(super) fn query(store: &Store, need: &Need, player: &str) -> store::Result<Found> {
    match need {
        Need::Ranking(variant) => store.ranking(player, variant).map(Found::Ranking),
        _ => store.stats(player).map(Found::Stats),
    }
}
