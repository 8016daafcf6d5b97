//! One game in which something has fallen due, from its record to its commit.

use std::sync::Arc;

use super::commit::{is_current, save};
use super::compose::{Composed, Composer};
use super::due_table::DueTable;
use crate::config::Config;
use crate::conversation::{Findings, Need, Ruling};
use crate::referee::{Match, Random, bots_action, recheck_after};
use crate::store::{self, Store, StoreError};

pub(super) struct DueMatch {
    record: Match,
    /// Whether a mail to the mover, such as the turn or its reminder, is still in the outbox. Nothing is due until it is tried.
    is_untold: bool,
    composer: Composer,
}

pub(super) struct Attended {
    pub ruling: Ruling,
    mails: Vec<Composed>,
}

pub(super) enum Due {
    Match(Box<DueMatch>),
    Table(Box<DueTable>),
}

impl Due {
    /// The ids of some games and tables in which something may be due.
    pub fn games(store: &Store, now: i64) -> store::Result<Vec<String>> {
        // The move that we are waiting for may be among the unanswered mail.
        // And after a jump of the clock, all deadlines must first be moved.
        if store.oldest_in_inbox()?.is_some() || store.has_clock_moved(now)? {
            Ok(Vec::new())
        } else {
            Ok([store.due_games(now)?, store.due_tables(now)?].concat())
        }
    }

    pub fn look_up(
        store: &Store,
        id: &str,
        config: Arc<Config>,
        random: Random,
        now: i64,
    ) -> store::Result<Due> {
        Ok(match store.whole_table(id)? {
            Some(table) => {
                Due::Table(DueTable::new(table, Composer::new(store, config, random, now)?).into())
            }
            None => Due::Match(DueMatch::look_up(store, id, config, random, now)?.into()),
        })
    }

    pub fn attend(&self, findings: &Findings) -> Result<anyhow::Result<Attended>, Need> {
        match self {
            Due::Match(due) => due.attend(findings),
            Due::Table(due) => Ok(due
                .attend(findings)?
                .map(|(ruling, mails)| Attended { ruling, mails })),
        }
    }

    /// False if it must wait, as mail has come or the game has changed meanwhile.
    pub fn commit(&self, store: &Store, attended: &Attended) -> store::Result<bool> {
        match self {
            Due::Match(due) => due.commit(store, attended),
            Due::Table(due) => due.commit(store, &attended.ruling, &attended.mails),
        }
    }
}

impl DueMatch {
    fn look_up(
        store: &Store,
        id: &str,
        config: Arc<Config>,
        random: Random,
        now: i64,
    ) -> store::Result<DueMatch> {
        let saved = store
            .game(id)?
            .ok_or_else(|| StoreError::Record("it is gone".into()))?;
        let record = saved
            .replay()
            .map_err(|why| StoreError::Record(why.english()))?;
        let is_untold = match record.mover().filter(|_| record.is_open()) {
            // Once they are told, a forger must not hold the clock with mail that waits for a limit.
            Some(person) => {
                store.has_mail_waiting(&person.player.key, id, record.is_mover_told())?
            }
            None => false,
        };
        Ok(DueMatch {
            record,
            is_untold,
            composer: Composer::new(store, config, random, now)?,
        })
    }

    fn remind_after(&self) -> i64 {
        self.composer.config.play.remind_after.as_secs() as i64
    }

    fn attend(&self, findings: &Findings) -> Result<anyhow::Result<Attended>, Need> {
        let mut ledger = self.composer.ledger();
        let of_clock = || {
            self.record
                .due(self.remind_after(), self.composer.now)
                .filter(|_| !self.is_untold)
        };
        if let Some((side, action)) =
            bots_action(&self.record, &findings.searches)?.or_else(of_clock)
        {
            let seat = ledger.enter(self.record.clone(), side);
            if let Err(why) = ledger.apply(seat, action) {
                return Ok(Err(anyhow::anyhow!(why.english())));
            }
        }
        let ruling = Ruling::of(ledger, self.composer.config.play.language);
        Ok(self
            .composer
            .mails(&ruling)
            .map(|mails| Attended { ruling, mails }))
    }

    fn commit(&self, store: &Store, Attended { ruling, mails }: &Attended) -> store::Result<bool> {
        let (record, now) = (&self.record, self.composer.now);
        if ruling.ledger.entries.is_empty() {
            let soon = now + recheck_after(record.clock.allowed);
            let at = if self.is_untold {
                Some(soon)
            } else {
                record.next_due(self.remind_after())
            };
            return store
                .look_again(&record.id, record.version, at)
                .map(|()| true);
        }
        let is_current = store.oldest_in_inbox()?.is_none() && is_current(store, &ruling.ledger)?;
        is_current
            .then(|| save(store, &self.composer, &ruling.ledger, mails))
            .transpose()?;
        Ok(is_current)
    }
}
