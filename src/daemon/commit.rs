//! Saves all that follows from a decision. The caller holds a transaction.

use super::compose::{Composed, Placement};
use super::received::Received;
use super::{bounces, limits};
use crate::config::Config;
use crate::conversation::{Consent, Decision, Letter, Outcome, Records};
use crate::mail::reply_subject;
use crate::store::{self, Class, Message, Store, StoreError};

/// A mail whose answer is ready.
pub(super) struct Answered<'a> {
    /// Its id in the inbox.
    pub id: i64,
    pub is_spam: bool,
    pub received: &'a Received,
    pub records: &'a Records,
    pub decision: &'a Decision,
    pub answer: Option<&'a Composed>,
}

impl Answered<'_> {
    /// Returns what became of the mail, or `None` if what the decision rests on has changed since it was read.
    pub fn commit(
        &self,
        store: &Store,
        config: &Config,
        now: i64,
    ) -> store::Result<Option<Outcome>> {
        let (decision, player) = (self.decision, &self.records.player);
        if !is_current(store, decision)? {
            return Ok(None);
        }
        if !store.finish(self.id, &self.received.key, now)? {
            return Ok(Some(Outcome::Forgotten));
        }
        bounces::note(store, &self.received.mail, config, now)?;
        let Some(answer) = self.answer else {
            return Ok(Some(decision.outcome));
        };

        let is_leaving = matches!(decision.outcome, Outcome::Stopped | Outcome::Forgotten);
        if is_leaving {
            store.drop_mail_to(|address| {
                [player, &self.received.mail.sender()]
                    .iter()
                    .any(|own| *own == address)
            })?;
        }
        let is_unwanted = self.is_spam && answer.queued.class == Class::Notice;
        let may_queue =
            !is_unwanted && limits::may_queue(store, &config.limits, &answer.queued, now)?;
        if !may_queue && !is_leaving {
            return Ok(Some(Outcome::OverLimit));
        }
        store.save_sender(player, &decision.profile, &decision.loop_counts, now)?;
        if decision.outcome == Outcome::Forgotten {
            save(store, decision, config, now)?;
            store.forget(player, now)?;
            may_queue
                .then(|| store.queue(&answer.queued, now))
                .transpose()?;
        } else {
            may_queue.then(|| answer.post(store, now)).transpose()?;
            self.note_senders_id(store, answer, now)?;
            save(store, decision, config, now)?;
        }
        Ok(Some(decision.outcome))
    }

    /// If a relay rewrites our id, the sender's own is the newest that we know, and stands for our answer to it.
    /// A forger knows that id too, so it is kept only from a mail that had the thread or began the game.
    fn note_senders_id(&self, store: &Store, answer: &Composed, now: i64) -> store::Result<()> {
        let (Some(id), Some(game)) = (self.received.mail.id.clone(), &answer.message.game) else {
            return Ok(());
        };
        let had_thread = self
            .records
            .thread
            .game
            .as_ref()
            .is_some_and(|own| own.id == *game);
        let began_it = self.decision.profile.consent == Consent::Given
            && self
                .decision
                .matches
                .iter()
                .any(|entry| entry.record.version == 0);
        if !had_thread && !began_it {
            return Ok(());
        }
        let message = Message {
            id,
            echo: None,
            subject: String::new(),
            is_ours: false,
            ..answer.message.clone()
        };
        store.note_message(&message, now)
    }
}

fn is_current(store: &Store, decision: &Decision) -> store::Result<bool> {
    for entry in &decision.matches {
        if !store.is_current(&entry.record)? {
            return Ok(false);
        }
    }
    store.are_current(&decision.ratings)
}

/// Saves the matches and ratings, and queues every letter but an answer.
pub(super) fn save(
    store: &Store,
    decision: &Decision,
    config: &Config,
    now: i64,
) -> store::Result<()> {
    for entry in decision.matches.iter().filter(|entry| entry.is_changed) {
        store.save_match(entry, now)?;
    }
    decision
        .ratings
        .iter()
        .try_for_each(|change| store.save_rating(change))?;
    for letter in decision.letters.iter().filter(|letter| !letter.is_answer) {
        let is_welcome = config.senders.admits(&letter.player)
            && !store.is_blocked(&letter.player)?
            && store.profile(&letter.player)?.consent == Consent::Given;
        if is_welcome {
            let composed = Composed::new(
                letter,
                decision,
                placement(store, letter, decision)?,
                config,
            );
            composed
                .map_err(|error| StoreError::Record(error.to_string()))?
                .post(store, now)?;
        }
    }
    Ok(())
}

/// After our last mail to its reader about its game, or about the game that this one follows.
fn placement(store: &Store, letter: &Letter, decision: &Decision) -> store::Result<Placement> {
    let class = if letter.moves_since.is_some() {
        Class::Turn
    } else {
        Class::Unprompted
    };
    let own = letter.game.map(|(index, _)| decision.record(index));
    for record in own
        .into_iter()
        .chain(decision.matches.iter().map(|entry| &entry.record))
    {
        if let Some(last) = store
            .latest_messages(&letter.player, Some(&record.id), 1)?
            .pop()
        {
            return Ok(Placement {
                subject: reply_subject(&last.subject),
                thread: vec![last.id],
                class,
            });
        }
    }
    let subject = own
        .map_or("", |record| record.game.facts().title)
        .to_owned();
    Ok(Placement {
        subject,
        thread: Vec::new(),
        class,
    })
}
