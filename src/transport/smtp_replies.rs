//! What a refusal means for the mail. A 5xx is not always final: many are about the account.

use super::fault::{Cause, Fault, printable};

/// Words that put the blame on the account or the client, wherever in the dialogue they come.
/// Postfix, for one, holds such refusals back until `RCPT`.
const ABOUT_THE_ACCOUNT: &str = "5.4.5|sending limit|sending quota|daily|rate limit|limit exceeded|too many|throttl|\
    relay|sender address|sender rejected|client host|authenticat|submissionquota|sendas|not verified";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    Sender,
    Recipient,
    Content,
}

#[derive(Clone, Debug)]
pub(crate) enum Undelivered {
    /// The connection failed. The server may or may not have the mail.
    Failed(Fault),
    /// This mail is to be tried again later.
    Later(String),
    /// The server takes no mail from this account for now. `lasting` for a 5xx.
    Held {
        lasting: bool,
        reply: String,
    },
    RecipientRefused(String),
    ContentRefused(String),
}

pub(super) fn classify(step: Step, code: u16, words: &str) -> Undelivered {
    let (reply, words) = (
        printable(format!("{code} {words}")),
        words.to_ascii_lowercase(),
    );
    // A stranger chooses the address that a reply quotes, so it must not decide anything.
    let words: Vec<&str> = words
        .split(' ')
        .filter(|word| !word.contains('@') && !word.contains('<'))
        .collect();
    let words = words.join(" ");
    let too_big = words.starts_with("5.3.4") || words.starts_with("5.2.3");
    // After the content, Microsoft's 5.2.0 is the daily limit and its 5.2.2 our own full mailbox.
    let microsoft = step == Step::Content
        && code == 554
        && (words.starts_with("5.2.0") || words.starts_with("5.2.2"));
    // RFC 3463: X.1.X is about an address and X.2.X about a mailbox; of those, 5.1.7 and 5.1.8 are the sender's.
    let subject = words
        .get(1..4)
        .filter(|_| !words.starts_with("5.1.7") && !words.starts_with("5.1.8"));
    let about_the_recipient = step == Step::Recipient
        && matches!(subject, Some(".1." | ".2."))
        && !words.contains("sender");
    let about_the_account = !about_the_recipient
        && (step == Step::Sender
            || code == 432
            || microsoft
            || ABOUT_THE_ACCOUNT
                .split('|')
                .any(|sign| words.contains(sign)));
    match code {
        421 => Undelivered::Held {
            lasting: false,
            reply,
        },
        ..500 if about_the_account => Undelivered::Held {
            lasting: false,
            reply,
        },
        ..500 => Undelivered::Later(reply),
        530 | 534 | 535 | 538 => Undelivered::Failed(Fault::new(
            Cause::Login,
            format!("the server wants a login: {reply}"),
        )),
        500..=503 if step != Step::Recipient => Undelivered::Failed(Fault::interrupted(reply)),
        _ if too_big => Undelivered::ContentRefused(reply),
        _ if about_the_account => Undelivered::Held {
            lasting: true,
            reply,
        },
        _ if step == Step::Recipient => Undelivered::RecipientRefused(reply),
        _ => Undelivered::ContentRefused(reply),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_refused_recipient_or_content_gives_a_mail_up() {
        let replies = [
            (
                Step::Content,
                550,
                "5.4.5 Daily user sending limit exceeded",
                "Held",
            ),
            (
                Step::Content,
                554,
                "5.2.0 STOREDRV.Submission.Exception",
                "Held",
            ),
            (Step::Content, 554, "5.2.2 mailbox full", "Held"),
            (
                Step::Recipient,
                554,
                "5.7.1 <a@example.net>: Relay access denied",
                "Held",
            ),
            (Step::Sender, 550, "5.7.1 no", "Held"),
            (
                Step::Recipient,
                552,
                "5.2.2 Mailbox is over quota",
                "RecipientRefused",
            ),
            (
                Step::Recipient,
                550,
                "5.7.1 <daily@example.net>: refused",
                "RecipientRefused",
            ),
            (
                Step::Recipient,
                550,
                "5.1.1 User unknown in relay recipient table",
                "RecipientRefused",
            ),
            (
                Step::Content,
                554,
                "5.7.1 Looks like spam",
                "ContentRefused",
            ),
            (Step::Recipient, 450, "4.2.0 Greylisted", "Later"),
            (
                Step::Recipient,
                552,
                "5.2.2 Mailbox size limit exceeded",
                "RecipientRefused",
            ),
            (
                Step::Content,
                454,
                "Throttling failure: Maximum sending rate exceeded",
                "Held",
            ),
            (Step::Sender, 530, "5.7.0 Authentication required", "Failed"),
        ];
        for (step, code, words, meaning) in replies {
            assert!(
                format!("{:?}", classify(step, code, words)).starts_with(meaning),
                "{code} {words}"
            );
        }
    }
}
