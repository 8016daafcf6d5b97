//! Misbehaviour on request: `XFAULT user point times action`, sent to the SMTP port.

use std::io;

use super::wire::{TIMEOUT, Wire};
use super::{Shared, lock};

struct Fault {
    user: String,
    point: String,
    times: u32,
    /// `cut`, `stall`, or the reply to give.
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

    fn take(&mut self, user: &str, point: &str) -> Option<String> {
        let fault = self
            .0
            .iter_mut()
            .find(|fault| fault.user == user && fault.point == point && fault.times > 0)?;
        fault.times -= 1;
        Some(fault.action.clone())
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
