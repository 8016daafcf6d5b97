//! What the club does by itself: pairing open challenges, and ending tournaments and gatherings.
//!
//! It looks at what is stored, so no mail has to trigger it, and a crash neither loses nor doubles anything.

use super::operator::{Operator, refusal};
use crate::conversation::final_letters;
use crate::referee::{Action, Cause, GatheringState};
use crate::store::{Result, Store, StoreError};

pub(super) fn is_due(store: &Store, now: i64) -> Result<bool> {
    // A `start` that came in time may be among the unanswered mail.
    let is_waiting = store.oldest_in_inbox()?.is_some();
    Ok(
        !is_waiting
            && (store.matching_seeks()?.is_some() || !store.due_gatherings(now)?.is_empty()),
    )
}

impl Operator<'_> {
    pub(super) fn attend_to_club(&self) -> Result<()> {
        while let Some((older, newer)) = self.store.matching_seeks()? {
            let is_older_sound = self.game(&older).is_ok_and(|it| it.replay().is_ok());
            let suspect = if is_older_sound { &newer } else { &older };
            self.or_abandon(suspect, self.pair(&older, &newer))?;
        }
        let due = self.store.due_gatherings(self.now)?;
        (due.iter()).try_for_each(|id| self.or_abandon(id, self.end_gathering(id)))
    }

    /// One bad record must not stop the club.
    fn or_abandon(&self, id: &str, result: Result<()>) -> Result<()> {
        let Err(StoreError::Record(why)) = result else {
            return result;
        };
        tracing::error!("a record of the club cannot be used, and is abandoned: {why}");
        self.store.abandon(id)
    }

    /// The person of the newer seek joins the older.
    fn pair(&self, older: &str, newer: &str) -> Result<()> {
        let replayed = |id: &str| {
            self.game(id)?
                .replay()
                .map_err(|why| refusal(why.english()))
        };
        let (older, newer) = (replayed(older)?, replayed(newer)?);
        self.rule(|ledger| {
            let guest = newer
                .person(newer.host)
                .ok_or_else(|| refusal("a seek has no person"))?
                .reseated(&mut ledger.random);
            let [free, given_up] = [(older.host.other(), older), (newer.host, newer)]
                .map(|(side, record)| ledger.enter(record, side));
            ledger
                .apply(given_up, Action::Abandon(Cause::Unfinished))
                .map_err(|why| refusal(why.english()))?;
            ledger
                .apply(free, Action::Join(Box::new(guest)))
                .map_err(|why| refusal(why.english()))?;
            Ok(Vec::new())
        })
    }

    fn end_gathering(&self, id: &str) -> Result<()> {
        let Some(mut gathering) = self.store.gathering(id)? else {
            return Ok(());
        };
        let has_begun = gathering.progress == GatheringState::Open;
        gathering.progress = if has_begun {
            GatheringState::Finished
        } else {
            GatheringState::Cancelled
        };
        let games = self.store.games_of_tournament(id)?;
        self.rule(|ledger| {
            let letters =
                has_begun.then(|| final_letters(&gathering, &games, self.config.play.language));
            ledger.gatherings.push(gathering);
            Ok(letters.unwrap_or_default())
        })
    }
}
