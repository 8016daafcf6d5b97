//! Reads `Authentication-Results` (RFC 8601).

use super::address::ascii_domain;
use super::headers::{Headers, without_comments};

/// Microsoft's name, which its older reports leave out.
const MICROSOFT: &str = "mx.microsoft.com";
/// These write a single report, and leave out the methods that they did not use. A second one is the sender's.
const WRITE_ONE_REPORT: [&str; 3] = ["mx.google.com", MICROSOFT, "yahoo.com"];

const MOST_REPORTS: usize = 20;
const MOST_CHECKS: usize = 100;

/// What the bot's own mail server says of the address in `From`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Report {
    /// DMARC, DKIM or SPF passed for its domain.
    Vouched,
    /// DMARC failed, and nothing speaks for it.
    Disowned,
    Unknown,
}

/// One header, in lower case.
struct Results {
    server: String,
    checks: Vec<Check>,
}

/// Such as `dkim=pass header.d=example.org`.
struct Check {
    method: String,
    result: String,
    properties: Vec<String>,
}

/// The name in the topmost report.
pub(super) fn topmost_server(headers: &Headers) -> Option<String> {
    let name = all_results(headers).next()?.server;
    Some(name).filter(|name| (1..=253).contains(&name.len()))
}

/// Whether `server` is `trusted`, or a name below it.
pub(crate) fn is_named(server: &str, trusted: &str) -> bool {
    (server.strip_suffix(trusted)).is_some_and(|host| host.is_empty() || host.ends_with('.'))
}

/// What the server called `trusted`, in lower case, says of `from`.
///
/// Some servers write one report for each method. The sender's own headers follow directly, under any name. So each
/// method counts only where it first appears, and nothing vouches below the report of another server.
pub(super) fn report(headers: &Headers, trusted: &str, from: &str) -> Report {
    let is_trusted = |results: &Results| is_named(&results.server, trusted);
    let is_on_top = all_results(headers)
        .next()
        .is_some_and(|it| is_trusted(&it));
    let writes_one = WRITE_ONE_REPORT.iter().any(|name| is_named(trusted, name));
    let run = all_results(headers)
        .skip_while(|results| !is_trusted(results))
        .take_while(is_trusted)
        .take(if writes_one { 1 } else { MOST_REPORTS });

    let domain = ascii_domain(&from.to_lowercase());
    let mut checks: Vec<Check> = Vec::new();
    let says = |checks: &[Check], method: &str, result: &str| {
        (checks.iter()).any(|check| check.method == method && check.result == result)
    };
    for mut results in run {
        (results.checks).retain(|new| checks.iter().all(|old| old.method != new.method));
        checks.append(&mut results.checks);
        if says(&checks, "dmarc", "fail") {
            break;
        }
    }
    match checks.iter().any(|check| check.passes_for(&domain)) {
        true if is_on_top => Report::Vouched,
        false if says(&checks, "dmarc", "fail") && !says(&checks, "compauth", "pass") => {
            Report::Disowned
        }
        _ => Report::Unknown,
    }
}

fn all_results(headers: &Headers) -> impl Iterator<Item = Results> {
    let values = headers.all("Authentication-Results").enumerate();
    values.map(|(place, value)| {
        let text = without_comments(value).to_lowercase();
        let first = text.split(';').next().unwrap_or_default();
        let server = match first.contains('=') {
            true if place == 0 => MICROSOFT,
            true => "",
            false => first.split_whitespace().next().unwrap_or_default(),
        };
        Results {
            server: server.trim_end_matches('.').to_owned(),
            checks: (text.split(';').filter_map(Check::parse).take(MOST_CHECKS)).collect(),
        }
    })
}

impl Check {
    fn parse(text: &str) -> Option<Check> {
        let (versioned, rest) = text.split_once('=')?;
        let mut words = rest.split_whitespace().map(str::to_owned);
        Some(Check {
            method: versioned.split('/').next()?.trim().to_owned(),
            result: words.next()?,
            properties: words.collect(),
        })
    }

    /// The domain in a property, which may hold an address.
    fn domain(&self, property: &str) -> Option<String> {
        let mut pairs = self.properties.iter().filter_map(|it| it.split_once('='));
        let (_, value) = pairs.find(|(name, _)| *name == property)?;
        Some(ascii_domain(&format!("@{value}")))
    }

    /// Only DMARC knows which other domains may speak for this one (RFC 7489 section 3.1).
    fn passes_for(&self, domain: &str) -> bool {
        let checked = match self.method.as_str() {
            "dmarc" => self.domain("header.from").or(Some(domain.to_owned())),
            "dkim" => self.domain("header.d").or(self.domain("header.i")),
            "spf" => self.domain("smtp.mailfrom"),
            _ => None,
        };
        self.result == "pass" && checked.is_some_and(|checked| checked == domain)
    }
}

#[cfg(test)]
mod tests {
    use super::Report::*;
    use super::*;

    /// `reports` has `|` between its headers.
    fn under(trusted: &str, reports: &str) -> Report {
        let header = |report: &str| ("Authentication-Results".to_owned(), report.to_owned());
        let headers = Headers(reports.split('|').map(header).collect());
        report(&headers, trusted, "Pat@Example.net")
    }

    #[test]
    fn only_a_pass_for_the_senders_domain_vouches() {
        for (results, report) in [
            ("dmarc=pass(p=NONE) header.from=example.net", Vouched),
            ("dkim=pass header.i=@example.net; spf=none", Vouched),
            (
                "dkim=fail header.d=a.example; dkim=pass header.d=\"Example.NET\"",
                Vouched,
            ),
            ("spf=pass (a; b) smtp.mailfrom=post@example.net", Vouched),
            ("dkim=pass header.d=example.net; dmarc=fail", Vouched),
            ("dmarc=pass header.from=example.com", Unknown),
            ("spf=fail; dkim=pass header.d=notexample.net", Unknown),
            ("spf=pass smtp.helo=example.net", Unknown),
            (
                "spf=pass smtp.mailfrom=\"a@example.net \"@example.com",
                Unknown,
            ),
            (
                "spf=fail smtp.mailfrom=\"a; dmarc=pass \"@example.com",
                Unknown,
            ),
            ("spf=none (a; dmarc=fail)", Unknown),
            ("dmarc=none; compauth=fail reason=001", Unknown),
            ("dmarc=fail; compauth=pass reason=130", Unknown),
            ("dkim=pass header.d=example.com; dmarc=fail", Disowned),
            ("DMARC / 1 = Fail", Disowned),
        ] {
            assert_eq!(
                under("mx.org", &format!("mx.org; {results}")),
                report,
                "{results}"
            );
        }
    }

    #[test]
    fn only_the_trusted_servers_own_reports_count() {
        for (reports, report) in [
            ("\"MX.org\" 1; dmarc=fail", Disowned),
            (
                "bimi.mx.org; bimi=none | dmarc.mx.org; dmarc=fail",
                Disowned,
            ),
            (
                "mx.org; spf=fail | mx.org; dkim=pass header.d=example.net",
                Vouched,
            ),
            (
                "mx.org; dmarc=fail | mx.org; dkim=pass header.d=example.net",
                Disowned,
            ),
            ("mx.org; dmarc=fail | mx.org; compauth=pass", Disowned),
            ("mx.org; dmarc=none | mx.org; dmarc=pass", Unknown),
            (
                "mx.org; spf=none | relay.org; none | mx.org; dmarc=pass",
                Unknown,
            ),
            ("relay.org; none | mx.org; dmarc=pass", Unknown),
            ("filter.org; none | mx.org; dmarc=fail", Disowned),
            ("notmx.org; dmarc=fail", Unknown),
            ("mx.org.example.com; dmarc=pass", Unknown),
            ("dmarc=pass", Unknown),
        ] {
            assert_eq!(under("mx.org", reports), report, "{reports}");
        }
        let second = "mx.google.com; spf=none | mx.google.com; dmarc=pass";
        assert_eq!(under("mx.google.com", second), Unknown);
    }

    #[test]
    fn microsoft_may_leave_out_its_name_on_top() {
        let results = "spf=softfail (sender IP is 192.0.2.1); dkim=none;dmarc=fail action=none";
        assert_eq!(under(MICROSOFT, results), Disowned);
        assert_eq!(
            under(MICROSOFT, &format!("{MICROSOFT} 1; {results}")),
            Disowned
        );
        assert_eq!(
            under(MICROSOFT, &format!("relay.org; none | {results}")),
            Unknown
        );
    }
}
