//! Reads `Authentication-Results` (RFC 8601).

use super::headers::{Headers, without_comments};

/// Whether the server called `trusted` found the sender's address to be forged.
///
/// Some servers write one report for each method, under names below their own. What follows the first report of
/// another server may be the sender's work.
pub(super) fn is_forged(headers: &Headers, trusted: &str) -> bool {
    let trusted = trusted.to_ascii_lowercase();
    let is_trusted = |(index, report): &(usize, String)| {
        let first = report.split(';').next().unwrap_or_default();
        let id = first.split_whitespace().next().unwrap_or_default();
        // Microsoft writes no id and starts with a result. Only its place on top vouches for that.
        let is_nameless = first.contains('=') && *index == 0;
        is_nameless
            || id
                .strip_suffix(&trusted)
                .is_some_and(|host| host.is_empty() || host.ends_with('.'))
    };
    let reports = headers
        .all("Authentication-Results")
        .map(|value| without_comments(value).to_ascii_lowercase());
    let mut run = reports
        .enumerate()
        .skip_while(|report| !is_trusted(report))
        .take_while(is_trusted);
    let mut is_vouched_for = false;
    run.any(|(_, report)| {
        let says = |method: &str, result: &str| {
            let mut results = report.split(';').filter_map(|part| part.split_once('='));
            results.any(|(name, value)| {
                name.trim() == method && value.split_whitespace().next() == Some(result)
            })
        };
        // Forwarding breaks SPF, so its failure counts only when nothing has passed.
        is_vouched_for |= says("dmarc", "pass") || says("dkim", "pass") || says("compauth", "pass");
        says("dmarc", "fail")
            || says("compauth", "fail")
            || (says("spf", "fail") && !is_vouched_for)
    })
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
    fn only_the_topmost_run_of_the_trusted_servers_reports_counts() {
        assert!(forged(&[
            "MX.example.org 1; dmarc=fail (p=none)",
            "mx.example.org; dmarc=pass"
        ]));
        assert!(forged(&[
            "bimi.mx.example.org; bimi=none",
            "mx.example.org; dkim=pass",
            "dmarc.mx.example.org; dmarc=fail"
        ]));
        assert!(forged(&[
            "mx.example.org; spf=fail",
            "mx.example.org; dkim=pass"
        ]));
        assert!(!forged(&[
            "mx.example.org; dmarc=pass",
            "relay.example.net; none",
            "mx.example.org; dmarc=fail"
        ]));
        assert!(!forged(&["notmx.example.org; dmarc=fail"]));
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
