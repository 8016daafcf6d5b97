//! The limits on mail sent. They are counted in the database, so they survive a restart.

use std::collections::HashSet;

use super::bounces::QUOTA_PAUSE;
use crate::config::{Config, Limits};
use crate::store::{Class, DAY, HOUR, Queued, Result, Store, Trouble};

/// How much mail may wait for one sender beyond what the limits would let through now.
const MOST_HELD: i64 = 50;
/// How much mail an address gets in a day before anything shows that somebody there wants it.
const MOST_TO_A_STRANGER: u32 = 10;

/// What may be sent now, and what may not.
#[derive(Default)]
pub(super) struct Admitted {
    pub mails: Vec<Queued>,
    pub refused: Refused,
    pub day_is_full: bool,
}

#[derive(Clone, Default)]
pub(super) struct Refused {
    /// Over a limit for their recipient, with the time at which that eases.
    held: Vec<(Queued, i64)>,
    /// For recipients who have been blocked, and notices over a limit.
    dropped: Vec<i64>,
    drops_all_notices: bool,
    ends_quota_pause: bool,
}

/// How many more mails the recipient of `mail` may get, and when that next rises.
fn room_for(store: &Store, limits: &Limits, mail: &Queued, now: i64) -> Result<(i64, i64)> {
    let room = |most: u32, span: i64| {
        let sent = store.sent_to_since(mail, now - span);
        sent.map(|(count, first)| (i64::from(most) - count, first + span))
    };
    let mut each_day = half(limits);
    if store.is_to_stranger(mail)? {
        each_day = each_day.min(MOST_TO_A_STRANGER);
    }
    Ok(room(limits.replies_per_sender_per_hour, HOUR)?.min(room(each_day, DAY)?))
}

/// The same for all strangers together. It may say less than there is, while much is left.
fn room_for_strangers(store: &Store, limits: &Limits, now: i64) -> Result<(i64, i64)> {
    let at_least = i64::from(half(limits)) - store.sent_since(now - DAY)?;
    if at_least > i64::from(half(limits)) / 2 + 100 {
        return Ok((at_least, now));
    }
    let (count, first) = store.sent_to_strangers_since(now - DAY)?;
    Ok((i64::from(half(limits)) - count, first + DAY))
}

fn half(limits: &Limits) -> u32 {
    (limits.replies_per_day / 2).max(1)
}

fn room_today(store: &Store, limits: &Limits, now: i64) -> Result<i64> {
    Ok(i64::from(limits.replies_per_day) - store.sent_since(now - DAY)?)
}

/// Whether three quarters of the day's mail are spent, so that the rest is for turns.
pub(super) fn is_nearly_spent(store: &Store, limits: &Limits, now: i64) -> Result<bool> {
    Ok(4 * room_today(store, limits, now)? <= i64::from(limits.replies_per_day))
}

/// Whether an answer may so much as wait in the outbox.
pub(super) fn may_queue(store: &Store, limits: &Limits, mail: &Queued, now: i64) -> Result<bool> {
    let (waiting, is_notice) = (
        store.queued_for(&mail.recipient)?,
        mail.class == Class::Notice,
    );
    if mail.has_proof || (waiting < MOST_HELD && !is_notice) {
        return Ok(true);
    }
    let (room, _) = room_for(store, limits, mail, now)?;
    let room = room.min(room_today(store, limits, now)?).max(0);
    if !is_notice {
        return Ok(waiting < room + MOST_HELD);
    }
    let notices = store.notices_since(now - DAY)? + store.queued_notices()?;
    Ok(waiting < room && notices < i64::from(limits.replies_per_day / 10))
}

/// Up to `most` due mails. `busy` holds the recipients of mail that is on its way and not counted yet.
pub(super) fn admit(
    store: &Store,
    config: &Config,
    busy: &HashSet<String>,
    most: usize,
    now: i64,
) -> Result<Admitted> {
    let (limits, mut admitted) = (&config.limits, Admitted::default());
    if let Some(quota) = store
        .troubles()?
        .into_iter()
        .find(|trouble| trouble.part == Trouble::QUOTA)
    {
        admitted.refused.ends_quota_pause = now >= quota.since + QUOTA_PAUSE;
        return Ok(admitted);
    }
    let today = room_today(store, limits, now)?;
    let mut room = today;
    admitted.day_is_full = room <= 0;
    admitted.refused.drops_all_notices =
        admitted.day_is_full && busy.is_empty() && store.queued_notices()? > 0;
    if let Some(most) = limits.replies_per_minute {
        room = room.min(i64::from(most) - store.sent_since(now - 61)?);
    }
    let room = (room - busy.len() as i64).clamp(0, most as i64) as usize;
    if room == 0 {
        return Ok(admitted);
    }
    let for_strangers = room_for_strangers(store, limits, now)?;
    let mut left_for_strangers = for_strangers.0 - busy.len() as i64;
    for mail in store.due(now, room, busy)? {
        let (is_to_stranger, own) = (
            store.is_to_stranger(&mail)?,
            room_for(store, limits, &mail, now)?,
        );
        match if is_to_stranger {
            own.min(for_strangers)
        } else {
            own
        } {
            _ if !config.senders.admits(&mail.address) => admitted.refused.dropped.push(mail.id),
            (1.., _) if mail.class == Class::Aside && store.queued_turns()? >= today => {}
            // Mail that is on its way may take the last places.
            (1.., _) if is_to_stranger && left_for_strangers <= 0 => {}
            (1.., _) => {
                left_for_strangers -= i64::from(is_to_stranger);
                admitted.mails.push(mail);
            }
            _ if mail.class == Class::Notice => admitted.refused.dropped.push(mail.id),
            (_, until) => admitted.refused.held.push((mail, until)),
        }
    }
    Ok(admitted)
}

impl Refused {
    pub fn is_empty(&self) -> bool {
        self.held.is_empty()
            && self.dropped.is_empty()
            && !self.drops_all_notices
            && !self.ends_quota_pause
    }

    pub fn save(&self, store: &Store) -> Result<()> {
        for (mail, until) in &self.held {
            store.postpone(mail, *until, "over a limit for this recipient", false)?;
        }
        self.dropped.iter().try_for_each(|&id| store.unqueue(id))?;
        if self.drops_all_notices {
            store.drop_notices()?;
        }
        if self.ends_quota_pause {
            store.clear_trouble(Some(Trouble::QUOTA))?;
        }
        Ok(())
    }
}
