//! Reads `Authentication-Results` (RFC 8601).

use super::headers::{Headers, without_comments};

/// Whether the server called `trusted` found the sender's address to be forged.
pub(super) fn is_forged(headers: &Headers, trusted: &str) -> bool {
    let reports = headers
        .all("Authentication-Results")
        .map(|value| without_comments(value).to_ascii_lowercase());
    let ours = reports.enumerate().find(|(index, report)| {
        let id = report.split(';').next().unwrap_or_default();
        // Microsoft writes no id and starts with a result. Only its place on top vouches for that.
        let nameless = id.contains('=') && *index == 0;
        nameless
            || id
                .split_whitespace()
                .next()
                .is_some_and(|id| id.eq_ignore_ascii_case(trusted))
    });
    let Some((_, report)) = ours else {
        return false;
    };
    let says = |method: &str, result: &str| {
        let mut results = report.split(';').filter_map(|part| part.split_once('='));
        results.any(|(name, value)| {
            name.trim() == method && value.split_whitespace().next() == Some(result)
        })
    };
    // Forwarding breaks SPF, so its failure counts only when nothing else passes.
    let vouched = says("dmarc", "pass") || says("dkim", "pass") || says("compauth", "pass");
    says("dmarc", "fail") || says("compauth", "fail") || says("spf", "fail") && !vouched
}

#[cfg(test)]
mod tests {
    use super::*;

    fn forged(reports: &[&str]) -> bool {
        let headers = reports
            .iter()
            .map(|report| ("Authentication-Results".to_owned(), (*report).to_owned()));
        is_forged(&Headers(headers.collect()), "mx.example.org")
    }

    #[test]
    fn only_the_topmost_report_of_the_trusted_server_counts() {
        assert!(forged(&[
            "MX.example.org 1; dmarc=fail (p=none)",
            "mx.example.org; dmarc=pass"
        ]));
        assert!(!forged(&[
            "mx.example.org; dmarc=pass",
            "mx.example.org; dmarc=fail"
        ]));
        assert!(!forged(&["mx.example.org.example.net; dmarc=fail"]));
        assert!(!forged(&[
            "mx.example.org; spf=fail (a; dmarc=fail) smtp.mailfrom=a; dkim=pass"
        ]));
        assert!(forged(&[
            "mx.example.org; spf=fail smtp.mailfrom=\"a; dkim=pass \"@example.net"
        ]));
    }

    #[test]
    fn a_report_without_an_id_counts_only_on_top() {
        let microsoft = "spf=softfail (sender IP is 192.0.2.1); dkim=none; dmarc=fail action=none; compauth=fail";
        assert!(forged(&[microsoft]));
        assert!(!forged(&["other.example.net; none", microsoft]));
    }
}
