//! Tells the account's trouble from a recipient's, where the server's words do not: by what happens to other mail.

use std::collections::HashSet;

use crate::store::Queued;
use crate::transport::{Hold, Undelivered};

/// Refusals for this many recipients in a row are about the account.
const RECIPIENTS_IN_A_ROW: usize = 3;

#[derive(Default)]
pub(super) struct Refusals {
    /// The id and the recipient of each mail that was refused since the last was accepted.
    in_a_row: Vec<(i64, String)>,
    /// Mail that was refused, though other mail has been accepted since.
    singled_out: HashSet<i64>,
}

impl Refusals {
    pub fn blames_account(&self) -> bool {
        let recipients: HashSet<&String> = self
            .in_a_row
            .iter()
            .map(|(_, recipient)| recipient)
            .collect();
        recipients.len() >= RECIPIENTS_IN_A_ROW
    }

    pub fn accepted(&mut self) {
        if self.blames_account() {
            self.singled_out = self.in_a_row.iter().map(|&(id, _)| id).collect();
        }
        self.in_a_row.clear();
    }

    /// What the refusal means for this mail, and which mails were given up by mistake.
    pub fn refused(&mut self, mail: &Queued, reply: String) -> (Undelivered, Vec<i64>) {
        if self.singled_out.remove(&mail.id) {
            return (Undelivered::Refused(reply), Vec::new());
        }
        let given_up = self
            .in_a_row
            .iter()
            .map(|&(id, _)| id)
            .filter(|_| !self.blames_account())
            .collect();
        if self.in_a_row.iter().all(|&(id, _)| id != mail.id) {
            self.in_a_row.push((mail.id, mail.recipient.clone()));
        }
        if self.blames_account() {
            (Undelivered::Held(Hold::Lasting, reply), given_up)
        } else {
            (Undelivered::Refused(reply), Vec::new())
        }
    }
}
