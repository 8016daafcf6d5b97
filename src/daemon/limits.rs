//! The limits on mail sent. They are counted in the database, so they survive a restart.

use std::collections::HashSet;

use crate::config::Limits;
use crate::store::{Class, DAY, HOUR, Queued, Result, Store};

/// How much mail may wait for one sender beyond what the limits would let through now.
const MOST_HELD: i64 = 50;

/// What may be sent now, and what must wait.
#[derive(Default)]
pub(super) struct Admitted {
    pub mails: Vec<Queued>,
    /// Over a limit for their recipient, with the time at which that eases.
    pub held: Vec<(Queued, i64)>,
    pub day_is_full: bool,
}

/// How many more mails `recipient` may get, and when that next rises.
fn room_for(store: &Store, limits: &Limits, recipient: &str, now: i64) -> Result<(i64, i64)> {
    let room = |most: u32, span: i64| {
        store
            .sent_to_since(recipient, now - span)
            .map(|(count, first)| (i64::from(most) - count, first + span))
    };
    Ok(room(limits.replies_per_sender_per_hour, HOUR)?
        .min(room((limits.replies_per_day / 2).max(1), DAY)?))
}

fn room_today(store: &Store, limits: &Limits, now: i64) -> Result<i64> {
    Ok(i64::from(limits.replies_per_day) - store.sent_since(now - DAY)?)
}

/// Why `mail` may not even be queued.
pub(super) fn refusal(
    store: &Store,
    limits: &Limits,
    mail: &Queued,
    now: i64,
) -> Result<Option<&'static str>> {
    let (recipient, is_notice) = (mail.recipient(), mail.class == Class::Notice);
    let waiting = store.queued_for(&recipient)?;
    if waiting < MOST_HELD && !is_notice {
        return Ok(None);
    }
    let room = room_for(store, limits, &recipient, now)?
        .0
        .min(room_today(store, limits, now)?)
        .max(0);
    if !is_notice {
        return Ok(
            (waiting >= room + MOST_HELD).then_some("too much mail is waiting for this sender")
        );
    }
    let notices = store.notices_since(now - DAY)? + store.queued_notices()?;
    Ok(
        (waiting >= room || notices >= i64::from(limits.replies_per_day / 10))
            .then_some("the limit on notices is reached"),
    )
}

/// Up to `most` due mails. `busy` holds the recipients of mail that is on its way and not counted yet.
pub(super) fn admit(
    store: &Store,
    limits: &Limits,
    busy: &HashSet<String>,
    most: usize,
    now: i64,
) -> Result<Admitted> {
    let today = room_today(store, limits, now)?;
    let this_minute = limits
        .replies_per_minute
        .map(|most| {
            store
                .sent_since(now - 61)
                .map(|sent| i64::from(most) - sent)
        })
        .transpose()?;
    let room = (today.min(this_minute.unwrap_or(today)) - busy.len() as i64).clamp(0, most as i64)
        as usize;
    let mut admitted = Admitted {
        day_is_full: today <= 0,
        ..Admitted::default()
    };
    let due = if room > 0 {
        store.due(now, room + busy.len())?
    } else {
        Vec::new()
    };
    for mail in due
        .into_iter()
        .filter(|mail| !busy.contains(&mail.recipient()))
        .take(room)
    {
        match room_for(store, limits, &mail.recipient(), now)? {
            (1.., _) => admitted.mails.push(mail),
            (_, until) => admitted.held.push((mail, until)),
        }
    }
    Ok(admitted)
}

/// Makes mail over a limit wait, and drops the notices among it.
pub(super) fn hold(store: &Store, held: &[(Queued, i64)], day_is_full: bool) -> Result<()> {
    for (mail, until) in held {
        match mail.class {
            Class::Notice => store.unqueue(mail.id)?,
            _ => store.postpone(
                mail.id,
                *until,
                mail.attempts,
                "over a limit for this recipient",
            )?,
        }
    }
    if day_is_full {
        store.drop_notices().map(drop)
    } else {
        Ok(())
    }
}
