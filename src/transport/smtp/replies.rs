//! What a refusal means for the mail, as far as its words tell. A 5xx is not always final.

use crate::mail::is_about_unknown_address;
use crate::transport::fault::{Cause, Fault, printable};

/// Words that put the blame on the account or the client, wherever in the dialogue they come.
/// Postfix, for one, holds such refusals back until `RCPT`.
const ABOUT_THE_ACCOUNT: [&str; 10] = [
    "sending limit",
    "sending quota",
    "submissionquota",
    "sender address",
    "sender rejected",
    "client host",
    "authenticat",
    "sendas",
    "not verified",
    "outbound sender",
];
/// These do so only after the content. At `RCPT` they may be about the recipient.
const ABOUT_A_LIMIT: [&str; 5] = [
    "daily",
    "rate limit",
    "limit exceeded",
    "too many",
    "throttl",
];
/// A 5xx that means "later": Proton Bridge's reply to any failure, GMX's, and Yahoo's.
const PASSING: [&str; 3] = ["5.0.0 error", "try again later", "6.6.0"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    Sender,
    Recipient,
    Content,
}

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Undelivered {
    /// The connection failed before the mail was handed over.
    #[error("{0}")]
    Failed(Fault),
    /// It failed after that, so the server may have the mail.
    #[error("{0}")]
    Unconfirmed(Fault),
    /// This mail is to be tried again later.
    #[error("{0}")]
    Later(String),
    /// The server takes no mail from this account for now.
    #[error("{1}")]
    Held(Hold, String),
    /// The address does not exist.
    #[error("{0}")]
    BadRecipient(String),
    /// This mail can never be sent as it is.
    #[error("{0}")]
    BadContent(String),
    /// For good, for another reason, or in words that do not say whether the mail or the account is at fault.
    #[error("{0}")]
    Refused(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hold {
    Passing,
    Lasting,
    /// Our own mailbox. Microsoft throttles a client that keeps trying.
    MailboxFull,
}

pub(super) fn classify(step: Step, code: u16, words: &str) -> Undelivered {
    let reply = printable(format!("{code} {words}"));
    // A stranger chooses the address that a reply quotes, so it must not decide anything.
    let words: Vec<&str> = words
        .split_whitespace()
        .filter(|word| !word.contains(['@', '<']))
        .collect();
    let words = words.join(" ").to_ascii_lowercase();
    let has = |signs: &[&str]| signs.iter().any(|sign| words.contains(sign));
    let status = words.split(' ').next().unwrap_or_default();

    // RFC 3463: X.1.X is about an address and X.2.X about a mailbox; of those, 5.1.7 and 5.1.8 are the sender's.
    let is_recipients = step == Step::Recipient
        && matches!(status.get(1..4), Some(".1." | ".2."))
        && !matches!(status, "5.1.7" | "5.1.8")
        && (status == "5.1.1" || !words.contains("sender"));
    let is_accounts = step == Step::Sender
        || status == "5.4.5"
        || has(&ABOUT_THE_ACCOUNT)
        || (step == Step::Content && has(&ABOUT_A_LIMIT));
    let is_unknown = step == Step::Recipient && is_about_unknown_address(&words);
    match (code, status) {
        (421 | 432, _) => Undelivered::Held(Hold::Passing, reply),
        (..500, _) if is_accounts && !is_recipients => Undelivered::Held(Hold::Passing, reply),
        (..500, _) => Undelivered::Later(reply),
        (530 | 534 | 535 | 538, _) => Undelivered::Failed(Fault::new(
            Cause::Login,
            format!("the server wants a login: {reply}"),
        )),
        (500..=503, _) if step != Step::Recipient => Undelivered::Failed(Fault::interrupted(reply)),
        (_, "5.3.4" | "5.2.3") => Undelivered::BadContent(reply),
        _ if is_recipients && is_unknown => Undelivered::BadRecipient(reply),
        _ if is_recipients => Undelivered::Refused(reply),
        // After the content, Microsoft's 5.2.0 is the daily limit and its 5.2.2 our own full mailbox.
        (554, _) if status.starts_with("5.2.2") => Undelivered::Held(Hold::MailboxFull, reply),
        (554, _) if status.starts_with("5.2.0") => Undelivered::Held(Hold::Lasting, reply),
        _ if is_accounts => Undelivered::Held(Hold::Lasting, reply),
        _ if has(&PASSING) => Undelivered::Later(reply),
        _ if is_unknown => Undelivered::BadRecipient(reply),
        _ => Undelivered::Refused(reply),
    }
}

#[cfg(test)]
mod tests {
    use super::Step::*;

    #[test]
    fn a_refusal_is_classed_by_whose_fault_it_is() {
        let replies = [
            (
                Content,
                550,
                "5.4.5 Daily user sending limit exceeded",
                "Held(Lasting",
            ),
            (
                Content,
                554,
                "5.2.0 STOREDRV.Submission.Exception",
                "Held(Lasting",
            ),
            (Content, 554, "5.2.2 mailbox full", "Held(MailboxFull"),
            (
                Content,
                454,
                "Throttling failure: Maximum sending rate exceeded",
                "Held(Passing",
            ),
            (Sender, 550, "5.7.1 no", "Held(Lasting"),
            (Sender, 530, "5.7.0 Authentication required", "Failed"),
            (
                Recipient,
                552,
                "5.2.2 Mailbox size limit exceeded",
                "Refused",
            ),
            (Recipient, 550, "No such user here", "BadRecipient"),
            (
                Recipient,
                553,
                "5.1.8 Sender address rejected: Domain not found",
                "Held(Lasting",
            ),
            (
                Recipient,
                550,
                "5.1.1 Unknown to this sender's relay",
                "BadRecipient",
            ),
            (
                Recipient,
                550,
                "5.7.1 <sendas@example.net>: refused",
                "Refused",
            ),
            (
                Recipient,
                554,
                "5.7.1 <a@example.net>: Relay access denied",
                "Refused",
            ),
            (
                Recipient,
                550,
                "5.7.1 This user gets too many mails",
                "Refused",
            ),
            (Content, 554, "5.7.1 Looks like spam", "Refused"),
            (Content, 552, "5.3.4 Too big", "BadContent"),
            (Recipient, 450, "4.2.0 Greylisted", "Later"),
            (
                Recipient,
                550,
                "Mailbox unavailable. Failure sending mail. Try again later",
                "Later",
            ),
            (Content, 554, "5.0.0 Error: transaction failed", "Later"),
            (
                Content,
                554,
                "6.6.0 Error sending message for delivery.",
                "Later",
            ),
        ];
        for (step, code, words, meaning) in replies {
            let found = format!("{:?}", super::classify(step, code, words));
            assert!(found.starts_with(meaning), "{code} {words}: {found}");
        }
    }
}
