//! Saves all that follows from a step. The caller holds a transaction.

use super::compose::{Composed, Composer};
use super::received::{Answered, Draft, Handled};
use super::{bounces, limits};
use crate::conversation::{Change, MailRecord, Outcome, Proves};
use crate::referee::{Event, Ledger};
use crate::store::{self, Class, Queued, Store};

/// For the mail with this `id` in the inbox. Returns what became of it, or `None` if what the decision rests on has
/// changed since it was read.
pub(super) fn commit(
    store: &Store,
    id: i64,
    draft: &Draft,
    verdict: &Handled,
) -> store::Result<Option<Outcome>> {
    let (received, Composer { config, now, .. }) = (&draft.received, &draft.composer);
    let outcome = match verdict {
        Ok(answered) if !is_current(store, &answered.decision.ruling.ledger)? => return Ok(None),
        Ok(_) if store.player(&received.mail.sender())?.profile != draft.records.sender.profile => {
            return Ok(None);
        }
        Ok(Answered {
            decision, answer, ..
        }) => {
            let is_unwanted = received.is_from_spam && answer.queued.class == Class::Notice;
            let is_dropped =
                is_unwanted || !limits::may_queue(store, &config.limits, &answer.queued, *now)?;
            if is_dropped {
                Outcome::OverLimit
            } else {
                decision.outcome
            }
        }
        Err(silence) => *silence,
    };
    // Somebody may yet move it to the inbox, where it must not count as a duplicate.
    if outcome == Outcome::Spam {
        return store.discard(id).map(|_| Some(outcome));
    }
    if !store.finish(
        id,
        &received.key,
        Some((&draft.records.sender.key, outcome.into())),
        *now,
    )? {
        return Ok(Some(Outcome::Forgotten));
    }
    bounces::note(store, &received.mail, config, *now)?;
    match verdict {
        // A stop is obeyed even when it cannot be confirmed.
        Ok(answered)
            if outcome != Outcome::OverLimit || answered.decision.outcome == Outcome::Stopped =>
        {
            save_answered(store, draft, answered, outcome != Outcome::OverLimit)?;
            Ok(Some(answered.decision.outcome))
        }
        _ => Ok(Some(outcome)),
    }
}

fn save_answered(
    store: &Store,
    draft: &Draft,
    Answered {
        decision,
        answer,
        others,
    }: &Answered,
    sends_answer: bool,
) -> store::Result<()> {
    let (sender, now) = (&draft.records.sender, draft.composer.now);
    for change in &decision.changes {
        match change {
            Change::Stop(_) => drop(store.drop_mail(|_, key| key == sender.key)?),
            Change::Void(ids) => store.void_mails(&sender.key, ids, None)?,
            _ => {}
        }
    }
    if let Some(cited) = draft
        .records
        .cited
        .first()
        .filter(|it| it.proves == Proves::Person && it.player == sender.key)
    {
        store.note_answered(&cited.id)?;
    }
    store.save_sender(&sender.key, &decision.profile, &decision.loop_counts, now)?;
    save(store, &draft.composer, &decision.ruling.ledger, others)?;
    if decision.profile.trust > sender.profile.trust
        || (sender.profile.stop.is_some() && decision.profile.stop.is_none())
    {
        store.make_due_for(&sender.key)?;
        store.look_at_games_of(&sender.key)?;
    }
    if (decision.profile.trust, &decision.profile.stop)
        != (sender.profile.trust, &sender.profile.stop)
    {
        store.look_at_tables(Some(&sender.key))?;
    }
    if decision.changes.contains(&Change::Erase) {
        store.forget(&sender.key, now)?;
        store.queue(&answer.queued, now)?;
        return store.mark_erased_mail(&sender.key);
    }
    if sends_answer {
        let is_short = limits::is_nearly_spent(store, &draft.composer.config.limits, now)?;
        match answer.queued.class {
            _ if is_short && decision.is_receipt => {}
            Class::Answer
                if is_short
                    && decision
                        .ruling
                        .ledger
                        .entries
                        .iter()
                        .all(|it| it.events.is_empty()) =>
            {
                let queued = Queued {
                    class: Class::Aside,
                    ..answer.queued.clone()
                };
                store.queue(&queued, now)?;
                store.note_mail(&answer.record, now)?;
            }
            _ => answer.post(store, now)?,
        }
        note_senders_id(store, draft, &decision.ruling.ledger, answer)?;
    }
    for change in &decision.changes {
        if let Change::Link(address) = change {
            store.link(address, &sender.key)?;
        }
    }
    Ok(())
}

/// If a relay rewrites our id, the sender's own is the newest that we know, and stands for our answer to it.
/// It finds the game and proves nothing, and is kept only from a mail that had the thread or began the game.
fn note_senders_id(
    store: &Store,
    draft: &Draft,
    ledger: &Ledger,
    answer: &Composed,
) -> store::Result<()> {
    let (Some(id), Some(game)) = (draft.received.mail.id.clone(), &answer.record.game) else {
        return Ok(());
    };
    let had_thread = draft.records.games.iter().any(|own| own.id == *game)
        || draft.records.gatherings.iter().any(|own| own.id == *game);
    let begins = ledger.entries.iter().any(|entry| entry.record.version == 0)
        || ledger.gatherings.iter().any(|it| it.version == 0);
    if !had_thread && !begins {
        return Ok(());
    }
    let own = MailRecord {
        id,
        echo: None,
        subject: String::new(),
        is_ours: false,
        proves: Proves::Nothing,
        ..answer.record.clone()
    };
    store.note_mail(&own, draft.composer.now)
}

pub(super) fn is_current(store: &Store, ledger: &Ledger) -> store::Result<bool> {
    for entry in &ledger.entries {
        if !store.is_current(&entry.record)? {
            return Ok(false);
        }
    }
    if let Some(change) = &ledger.table
        && !store.is_table_current(change)?
    {
        return Ok(false);
    }
    for gathering in &ledger.gatherings {
        if !store.is_gathering_current(gathering)? {
            return Ok(false);
        }
    }
    for change in ledger.ratings() {
        if store.rating(&change.key, &change.variant)? != change.before {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Saves the matches and ratings, and queues the mails.
pub(super) fn save(
    store: &Store,
    composer: &Composer,
    ledger: &Ledger,
    mails: &[Composed],
) -> store::Result<()> {
    let (config, now) = (&composer.config, composer.now);
    for entry in ledger.entries.iter().filter(|entry| entry.is_changed) {
        let record = &entry.record;
        store.save_match(
            record,
            record.next_due(config.play.remind_after.as_secs() as i64),
            now,
        )?;
        for (_, person) in record
            .people()
            .filter(|&(side, _)| entry.events.contains(&Event::IdRenewed(side)))
        {
            store.void_mails(&person.player.key, &[], Some(&record.id))?;
        }
    }
    ledger
        .gatherings
        .iter()
        .try_for_each(|it| store.save_gathering(it))?;
    ledger
        .table
        .iter()
        .try_for_each(|it| store.save_table(it))?;
    for change in ledger.ratings() {
        store.save_rating(&change.key, &change.variant, &change.after)?;
    }
    for mail in mails {
        let (address, key) = (&mail.queued.address, &mail.queued.recipient);
        if config.senders.admits(address)
            && !store.is_blocked(address)?
            && store.profile(key)?.stop.is_none()
        {
            mail.post(store, now)?;
        }
    }
    Ok(())
}
