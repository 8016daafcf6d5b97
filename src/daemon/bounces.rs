//! What a bounce of our mail brings about. Only an id of ours counts, so nobody can forge one for another's address.

use crate::config::Config;
use crate::mail::{Author, Bounce, Incoming};
use crate::store::{self, HOUR, Store, Trouble};

/// How long the outbox rests after a quota has sent a mail back.
pub(super) const QUOTA_PAUSE: i64 = HOUR;
const QUOTA_PROBLEM: &str =
    "the provider sent a mail back, as the account is over its limit or barred from sending";

pub(super) fn note(store: &Store, mail: &Incoming, config: &Config, now: i64) -> store::Result<()> {
    let Author::Bounce(Bounce {
        failed,
        blames_quota,
        reason,
        is_unknown_address,
    }) = &mail.author
    else {
        return Ok(());
    };
    if *blames_quota {
        return if is_from_provider(mail, config) {
            note_quota(store, failed, now)
        } else {
            Ok(())
        };
    }
    // A report also quotes the ids of earlier mail in the thread, so it is about the latest.
    if let Some(id) = store.latest_of(failed)?
        && let Some(player) = store.note_failure(&id, reason, *is_unknown_address, now)?
    {
        tracing::warn!(player, reason, "a mail has bounced");
    }
    Ok(())
}

/// Any player has ids of ours, and could pause the bot with a report of their own making.
fn is_from_provider(mail: &Incoming, config: &Config) -> bool {
    let sender = mail.sender();
    let (mailbox, domain) = sender.rsplit_once('@').unwrap_or_default();
    let is_within = |own: &String| domain == own || domain.ends_with(&format!(".{own}"));
    let is_postmaster = ["mailer-daemon", "postmaster", "microsoftexchange"]
        .iter()
        .any(|name| mailbox.starts_with(name));
    is_postmaster
        && mail.report != crate::mail::Report::Disowned
        && config.postmaster_domains.iter().any(is_within)
}

fn note_quota(store: &Store, ids: &[String], now: i64) -> store::Result<()> {
    let Some((id, address)) = store.latest_letter(ids)? else {
        return Ok(());
    };
    if !store.note_quota(&address, now)? {
        return store.queue_again(id, &address, now + QUOTA_PAUSE, QUOTA_PROBLEM);
    }
    tracing::warn!("{QUOTA_PROBLEM}; sending rests for an hour, or until `pbem-bot retry`");
    store.note_trouble(&Trouble {
        part: Trouble::QUOTA.into(),
        since: now,
        refused: true,
        problem: QUOTA_PROBLEM.into(),
    })?;
    store.queue_again(id, &address, 0, QUOTA_PROBLEM)
}
