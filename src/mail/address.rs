//! Mail addresses.

use lettre::Address;

/// `address`, if it is safe to write to. A quoted local part or an address literal is not: neither has one spelling.
pub(crate) fn checked_address(address: &str) -> Result<String, String> {
    let address = address.trim();
    let plain = address.len() <= 254
        && !address
            .contains(|c: char| c.is_whitespace() || c.is_control() || "\"\\[]<>(),;:".contains(c));
    match address.parse::<Address>() {
        Ok(_) if plain => Ok(address.to_owned()),
        _ => Err(format!(
            "{address:?} is not a mail address such as name@example.org"
        )),
    }
}

/// One spelling for all the addresses that reach the same mailbox.
pub(crate) fn mailbox(address: &str) -> String {
    let address = in_ascii(&address.trim().to_lowercase());
    let Some((local, domain)) = address.rsplit_once('@') else {
        return address;
    };
    let untagged = local.split('+').next().filter(|name| !name.is_empty());
    let name = untagged.unwrap_or(local);
    match domain {
        "gmail.com" | "googlemail.com" => format!("{}@gmail.com", name.replace('.', "")),
        "me.com" | "mac.com" => format!("{name}@icloud.com"),
        _ => format!("{name}@{domain}"),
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

/// The domain of `address` for EHLO and message ids, where only ASCII may stand.
pub(crate) fn ascii_domain(address: &str) -> String {
    let address = in_ascii(address);
    let domain = address.rsplit('@').next().filter(|it| it.is_ascii());
    domain.unwrap_or("localhost").to_owned()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_spellings_of_a_mailbox_become_one() {
        for (address, mailbox) in [
            ("Pat.Lee+games+2@Example.org", "pat.lee@example.org"),
            ("+49@example.org", "+49@example.org"),
            ("Bea.Guest+a.b@GoogleMail.com", "beaguest@gmail.com"),
            ("a.b@mac.com", "a.b@icloud.com"),
            ("a@me.com", "a@icloud.com"),
            ("a@BÜCHER.example", "a@xn--bcher-kva.example"),
            ("a.b@notgmail.com", "a.b@notgmail.com"),
            ("", ""),
        ] {
            assert_eq!(super::mailbox(address), mailbox);
            assert_eq!(super::mailbox(mailbox), mailbox);
        }
    }
}
