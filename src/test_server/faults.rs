//! Misbehaviour on request: `XFAULT user point times action`, sent to the SMTP port.
//!
//! A point is a command, or `BODY`, `DOT`, `QUEUED`, `IMAP-LOGIN` or `SMTP-LOGIN`. At `TO` the user is the recipient,
//! and before a login it is `-`. `XLEFT user point` tells how many times are left. These points stand for as long as
//! they are set: `RISING` (`N:*` finds nothing above the last UID), `NO-STAR` (`*` is refused in an empty mailbox),
//! `NEEDS-ID`, `MESSAGELIMIT` (its action is the limit), and `WITHHOLD-uid` (its action is `content` or `listing`).

use std::io;

use super::wire::{TIMEOUT, Wire};
use super::{Shared, lock};

struct Fault {
    user: String,
    point: String,
    times: u32,
    /// `cut`, `stall`, or the reply to give, with `|` between its lines.
    action: String,
}

#[derive(Default)]
pub(super) struct Faults(Vec<Fault>);

impl Faults {
    /// Replaces any fault at the same point; 0 times only removes it.
    pub fn add(&mut self, request: &str) -> Option<()> {
        let mut words = request.splitn(4, ' ');
        let (user, point, times) = (
            words.next()?.to_lowercase(),
            words.next()?.to_uppercase(),
            words.next()?.parse().ok()?,
        );
        self.0
            .retain(|fault| (&fault.user, &fault.point) != (&user, &point));
        self.0.push(Fault {
            user,
            point,
            times,
            action: words.next().unwrap_or("cut").to_owned(),
        });
        Some(())
    }

    pub fn times_left(&self, request: &str) -> u32 {
        let is_meant = |fault: &&Fault| {
            format!("{} {}", fault.user, fault.point).eq_ignore_ascii_case(request)
        };
        self.0.iter().find(is_meant).map_or(0, |fault| fault.times)
    }

    /// The action of a fault that is not used up by happening.
    pub fn standing(&self, user: &str, point: &str) -> Option<String> {
        let found = self
            .0
            .iter()
            .find(|fault| fault.user == user && fault.point == point && fault.times > 0);
        found.map(|fault| fault.action.clone())
    }

    fn take(&mut self, user: &str, point: &str) -> Option<String> {
        let fault = self
            .0
            .iter_mut()
            .find(|fault| fault.user == user && fault.point == point && fault.times > 0)?;
        fault.times -= 1;
        Some(fault.action.replace('|', "\r\n"))
    }
}

/// Carries out a fault that is waiting for `user` at `point`. Returns the reply to give instead of the proper one.
pub(super) async fn strike(
    shared: &Shared,
    wire: &mut Wire,
    user: &str,
    point: &str,
) -> io::Result<Option<String>> {
    let action = lock(&shared.faults).take(user, point);
    match action.as_deref() {
        Some("stall") => tokio::time::sleep(TIMEOUT).await,
        Some("cut") => {}
        _ => return Ok(action),
    }
    wire.close().await?;
    Err(io::ErrorKind::ConnectionAborted.into())
}
