//! The limits on mail sent. They are counted in the database, so they survive a restart.

use std::collections::HashSet;

use super::bounces::QUOTA_PAUSE;
use crate::config::{Config, Limits};
use crate::store::{Class, DAY, HOUR, Queued, Result, Store, Trouble};

/// How much mail may wait for one sender beyond what the limits would let through now.
const MOST_HELD: i64 = 50;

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

/// How many more mails `recipient` may get, and when that next rises.
fn room_for(store: &Store, limits: &Limits, recipient: &str, now: i64) -> Result<(i64, i64)> {
    let room = |most: u32, span: i64| {
        let sent = store.sent_to_since(recipient, now - span);
        sent.map(|(count, first)| (i64::from(most) - count, first + span))
    };
    let this_hour = room(limits.replies_per_sender_per_hour, HOUR)?;
    Ok(this_hour.min(room((limits.replies_per_day / 2).max(1), DAY)?))
}

fn room_today(store: &Store, limits: &Limits, now: i64) -> Result<i64> {
    Ok(i64::from(limits.replies_per_day) - store.sent_since(now - DAY)?)
}

/// Whether an answer may so much as wait in the outbox.
pub(super) fn may_queue(store: &Store, limits: &Limits, mail: &Queued, now: i64) -> Result<bool> {
    let (recipient, is_notice) = (mail.recipient(), mail.class == Class::Notice);
    let waiting = store.queued_for(&recipient)?;
    if waiting < MOST_HELD && !is_notice {
        return Ok(true);
    }
    let (room, _) = room_for(store, limits, &recipient, now)?;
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
    let mut room = room_today(store, limits, now)?;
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
    for mail in store.due(now, room, busy)? {
        match room_for(store, limits, &mail.recipient(), now)? {
            _ if !config.senders.admits(&mail.address) => admitted.refused.dropped.push(mail.id),
            (1.., _) => admitted.mails.push(mail),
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
            store.postpone(mail, *until, "over a limit for this recipient")?;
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
