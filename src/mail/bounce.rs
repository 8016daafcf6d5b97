//! What a delivery report says became of which mail (RFC 3464), in the many forms that servers give it.

use super::fold::clean;
use super::{headers, ids};
use crate::text::MAIL_WORDS;

/// How much of a report is searched.
const LONGEST_REPORT: usize = 64 << 10;
const MOST_IDS: usize = 50;
const LONGEST_REASON: usize = 200;

/// No such mailbox, no such domain, bad syntax, moved away, not found, and no route (RFC 3463, RFC 7505).
const UNKNOWN_ADDRESS_CODES: [&str; 6] = ["5.1.1", "5.1.2", "5.1.3", "5.1.6", "5.1.10", "5.4.4"];
/// Gmail's, and Microsoft's. Microsoft also has 5.7.230 to 5.7.239.
const QUOTA_CODES: [&str; 2] = ["5.4.5", "5.7.705"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bounce {
    /// The ids of the mails that it gives up on for good.
    pub failed: Vec<String>,
    /// The status code and the server's words, as one short line that is safe to log.
    pub reason: String,
    /// Whether it blames the quota of the account that sent them.
    pub blames_quota: bool,
    pub is_unknown_address: bool,
}

impl Bounce {
    pub(super) fn read(raw: &[u8]) -> Bounce {
        let report = String::from_utf8_lossy(raw.get(..LONGEST_REPORT).unwrap_or(raw));
        let lower = report.to_ascii_lowercase();
        let own_text = own_text(&report, &lower);
        // A stranger chooses the address that a report quotes.
        let words = own_text.split_whitespace().filter(|it| !it.contains('@'));
        let words = words.collect::<Vec<_>>().join(" ").to_ascii_lowercase();
        let blames_quota = is_about_quota(&words);
        let is_lasting = MAIL_WORDS.lasting_failures.within(&lower) || blames_quota;
        if !lower.contains("action: failed")
            && (MAIL_WORDS.passing_failures.within(&lower) || !is_lasting)
        {
            return Bounce::default();
        }
        let mut failed = Vec::new();
        for cited in headers::ids(&report) {
            let id = ids::of_token(&cited).unwrap_or(cited);
            if id.contains('@') && !failed.contains(&id) && failed.len() < MOST_IDS {
                failed.push(id);
            }
        }
        Bounce {
            failed,
            reason: reason(own_text),
            blames_quota,
            is_unknown_address: !blames_quota && is_about_unknown_address(&words),
        }
    }
}

/// The body, up to the mail that is returned. That has a player's words in it, which must not decide anything.
fn own_text<'a>(report: &'a str, lower: &str) -> &'a str {
    let start = (lower.find("\r\n\r\n").or(lower.find("\n\n"))).unwrap_or(lower.len());
    let body = lower.get(start..).unwrap_or_default();
    let marks = ["message/rfc822", "text/rfc822-headers", "\nsubject:"];
    let length = marks.iter().filter_map(|mark| body.find(mark)).min();
    (report.get(start..start + length.unwrap_or(body.len()))).unwrap_or_default()
}

/// The whole codes of a lasting failure in `text`, such as 5.1.1.
fn codes(text: &str) -> impl Iterator<Item = &str> {
    let numbers = text.split(|c: char| !c.is_ascii_digit() && c != '.');
    numbers
        .map(|number| number.trim_matches('.'))
        .filter(|number| number.starts_with("5.") && number.split('.').count() == 3)
}

/// 5.7.23 is a failed SPF check, and a plain 5.1.8 is another server's refusal of the sender.
fn is_about_quota(words: &str) -> bool {
    let is_quota = |code: &str| {
        QUOTA_CODES.contains(&code)
            || (code.starts_with("5.7.23") && code.len() == 7)
            || (code == "5.1.8" && words.contains("outbound sender"))
    };
    codes(words).any(is_quota) || MAIL_WORDS.quotas.within(words)
}

/// Whether a server's `words`, in lower case, say that the recipient does not exist.
pub(crate) fn is_about_unknown_address(words: &str) -> bool {
    let is_about_sender = |code| matches!(code, "5.1.7" | "5.1.8");
    codes(words).any(|code| UNKNOWN_ADDRESS_CODES.contains(&code))
        || (MAIL_WORDS.unknown_addresses.within(words) && !codes(words).any(is_about_sender))
}

/// The diagnosis, or else the first line that names a failure.
fn reason(text: &str) -> String {
    let unfolded = text
        .replace("\r\n", "\n")
        .replace("\n\t", "\n ")
        .replace("\n ", " ");
    let field = |wanted: &str| {
        let mut fields = unfolded.lines().filter_map(|line| line.split_once(':'));
        let found = fields.find(|(name, _)| name.eq_ignore_ascii_case(wanted));
        found.map(|(_, value)| value.trim())
    };
    let lines = || unfolded.lines().filter(|line| !line.starts_with("Status:"));
    let names_failure = |line: &&str| {
        let line = line.to_lowercase();
        MAIL_WORDS.bounce_phrases.within(&line) || MAIL_WORDS.quotas.within(&line)
    };
    let words = field("Diagnostic-Code")
        .map(|value| value.split_once(';').map_or(value, |(_, words)| words))
        .or_else(|| lines().find(|line| codes(line).next().is_some() || line.contains("550 ")))
        .or_else(|| lines().find(names_failure))
        .unwrap_or_default();
    let status = field("Status").filter(|status| !words.contains(status));
    let line = clean(&format!("{} {words}", status.unwrap_or_default()));
    let line = line.split_whitespace().collect::<Vec<_>>().join(" ");
    match line.as_str() {
        "" => "no reason given".to_owned(),
        line => (line
            .chars()
            .filter(|c| !c.is_control())
            .take(LONGEST_REASON))
        .collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn report(status: &str, words: &str) -> Bounce {
        let text = format!(
            "Subject: Undelivered\r\n\r\nAction: failed\r\nStatus: {status}\r\nDiagnostic-Code: smtp; {words}\r\n\r\n\
             Content-Type: message/rfc822\r\n\r\nMessage-ID: <b@relay>\r\nReferences: <b.ref@bot>\r\n\r\n5.4.5 5.1.1"
        );
        Bounce::read(text.as_bytes())
    }

    #[test]
    fn only_whole_codes_tell_the_cause() {
        for (status, words, is_quota, is_unknown) in [
            ("5.7.23", "550 SPF validation failed", false, false),
            ("5.7.233", "550 Tenant limit", true, false),
            (
                "5.1.8",
                "553 Domain of sender address does not exist",
                false,
                false,
            ),
            (
                "5.1.8",
                "550 Access denied, bad outbound sender",
                true,
                false,
            ),
            ("5.0.0", "550-5.4.5 Daily limit.", true, false),
            (
                "5.7.1",
                "host 10.5.4.5 refused <5.4.5@example.net>",
                false,
                false,
            ),
            ("5.1.1", "550 Gone", false, true),
            ("5.0.0", "550 No such user here", false, true),
            ("5.2.2", "552 Mailbox full", false, false),
        ] {
            let bounce = report(status, words);
            let found = (bounce.blames_quota, bounce.is_unknown_address);
            assert_eq!(found, (is_quota, is_unknown), "{status} {words}");
            assert!(bounce.failed.ends_with(&["b@relay".into(), "b@bot".into()]));
        }
    }

    #[test]
    fn the_reason_is_one_short_printable_line() {
        let folded = report("5.7.26", "550 5.7.26 Not\r\n\tauthenticated\x1b");
        assert_eq!(folded.reason, "550 5.7.26 Not authenticated");
        assert_eq!(report("5.1.1", "550 Gone").reason, "5.1.1 550 Gone");
        assert_eq!(
            report("5.1.1", &"é".repeat(900)).reason.chars().count(),
            LONGEST_REASON
        );
        let qmail = Bounce::read(b"Subject: failure\n\nHi.\nSorry, no mailbox here. (#5.1.1)\n");
        assert_eq!(qmail.reason, "Sorry, no mailbox here. (#5.1.1)");
    }
}
