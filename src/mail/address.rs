//! Mail addresses.

use lettre::Address;
use lettre::message::Mailbox;

/// `address`, if it is safe to write to. lettre would deliver a quoted local part to another mailbox.
pub(crate) fn checked_address(address: &str) -> Result<String, String> {
    let address = address.trim();
    let plain = address.len() <= 254
        && !address
            .contains(|c: char| c.is_whitespace() || c.is_control() || "\"\\[]<>(),;:".contains(c));
    match address.parse::<Address>() {
        Ok(_) if plain && address.parse::<Mailbox>().is_ok() => Ok(address.to_owned()),
        _ => Err(format!(
            "{address:?} is not a mail address such as name@example.org"
        )),
    }
}

/// `pat@` for `pat+games@`, in lower case.
pub(crate) fn untagged(address: &str) -> String {
    let address = address.to_lowercase();
    match address
        .rsplit_once('@')
        .and_then(|(local, domain)| Some((local.split_once('+')?.0, domain)))
    {
        Some((name, domain)) if !name.is_empty() => format!("{name}@{domain}"),
        _ => address,
    }
}

/// With its domain in punycode (RFC 5890), which every server takes.
pub(crate) fn in_ascii(address: &str) -> String {
    let encoded = address
        .rsplit_once('@')
        .filter(|(_, domain)| !domain.is_ascii())
        .and_then(|(local, domain)| {
            let domain = idna::domain_to_ascii(domain).ok()?;
            Some(format!("{local}@{domain}"))
        });
    encoded.unwrap_or_else(|| address.to_owned())
}
