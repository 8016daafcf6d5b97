//! One table at which something may have fallen due, from its record to its commit.

use super::commit::{is_current, save};
use super::compose::{Composed, Composer};
use crate::conversation::{Findings, Need, Ruling, table_letters};
use crate::referee::{Table, TableChange, Timing};
use crate::store::{self, Store};

pub(super) struct DueTable {
    table: Table,
    composer: Composer,
}

impl DueTable {
    pub fn new(mut table: Table, composer: Composer) -> DueTable {
        for seat in 0..table.seats.len() {
            let person = table.person(seat);
            let is_shut_out = person.is_some_and(|it| !composer.config.senders.admits(&it.address));
            table.seats[seat].is_blocked |= is_shut_out;
        }
        DueTable { table, composer }
    }

    fn timing(&self) -> Timing {
        let play = &self.composer.config.play;
        Timing {
            now: self.composer.now,
            remind_after: play.remind_after.as_secs() as i64,
            talk_interval: play.talk_interval.as_secs() as i64,
        }
    }

    pub fn attend(
        &self,
        findings: &Findings,
    ) -> Result<anyhow::Result<(Ruling, Vec<Composed>)>, Need> {
        let (mut table, mut ledger) = (self.table.clone(), self.composer.ledger());
        let mut letters = Vec::new();
        if let Some(events) = table.step(&findings.searches, self.timing())? {
            letters = table_letters(&mut table, &events, self.composer.config.play.language);
            ledger.table = Some(TableChange::Whole {
                due_at: table.next_due(self.timing()),
                table: Box::new(table),
            });
        }
        let ruling = Ruling { ledger, letters };
        Ok(self.composer.mails(&ruling).map(|mails| (ruling, mails)))
    }

    /// False if it must wait, as mail has come or the table has changed meanwhile.
    pub fn commit(
        &self,
        store: &Store,
        ruling: &Ruling,
        mails: &[Composed],
    ) -> store::Result<bool> {
        if ruling.ledger.table.is_none() {
            store.look_at_table_again(&self.table, self.table.next_due(self.timing()))?;
            return Ok(true);
        }
        let is_current = store.oldest_in_inbox()?.is_none() && is_current(store, &ruling.ledger)?;
        if is_current {
            save(store, &self.composer, &ruling.ledger, mails)?;
        }
        Ok(is_current)
    }
}
