//! Meets the needs of a step on the calling thread, for commands and tests. The daemon has its scheduler.

use crate::conversation::{Findings, Need};
use crate::referee::{Found, Search};
use crate::store::{self, Store};

/// Runs `step` until it needs nothing more.
pub(crate) fn meet<T>(
    store: &Store,
    mut search: impl FnMut(&Search) -> Found,
    step: impl Fn(&Findings) -> Result<T, Need>,
) -> store::Result<T> {
    let mut findings = Findings::default();
    loop {
        match step(&findings) {
            Ok(done) => return Ok(done),
            Err(Need::Query(query)) => findings = store.find(&query, findings)?,
            Err(Need::Search(wanted)) => {
                let found = search(&wanted);
                findings.searches.add(*wanted, found);
            }
        }
    }
}
