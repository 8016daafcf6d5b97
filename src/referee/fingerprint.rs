//! Stands for a person in the records of others.

use ring::digest::{SHA256, digest};

/// Enough of a hash to know a key again, and too little to find it out.
pub(super) fn fingerprint(key: &str) -> String {
    let hash = digest(&SHA256, key.as_bytes());
    hash.as_ref()[..4]
        .iter()
        .map(|byte| format!("{byte:02X}"))
        .collect()
}
