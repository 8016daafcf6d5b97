//! The time that a piece of thinking may take. The engine has no clock of its own.

/// Tells what share of the time has been used: 0 at the start, and 1 or more when it is up.
#[derive(Clone, Copy)]
pub(crate) struct Budget<'a>(pub &'a dyn Fn() -> f64);

impl<'a> Budget<'a> {
    /// A `should_stop` that allows one search `share` of the time that is left now.
    pub fn share(self, share: f64) -> impl FnMut() -> bool + 'a {
        let used = (self.0)().min(1.0);
        let end = used + share * (1.0 - used);
        move || (self.0)() >= end
    }
}
