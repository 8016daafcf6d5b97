//! What is known of the large providers. It comes from their documents; none was tried live.

use super::Security::{self, StartTls, Tls};

#[derive(Clone, Copy)]
pub(super) struct Provider {
    pub name: &'static str,
    /// The domains that give it away. No pattern stands here, or a stranger's password would go to it.
    domains: &'static str,
    /// Those from which its own bounces come.
    pub postmaster_domains: &'static str,
    /// The name under which, or below which, it reports on senders.
    pub authserv_id: &'static str,
    pub imap: (&'static str, u16, Security),
    pub smtp: (&'static str, u16, Security),
    pub per_day: Option<u32>,
    pub per_minute: Option<u32>,
    pub oauth2: Option<&'static Endpoints>,
}

/// `{tenant}` stands for the setting of that name.
pub(super) struct Endpoints {
    pub token: &'static str,
    pub device: Option<&'static str>,
    pub auth: &'static str,
    pub scope: &'static str,
    pub redirect_host: &'static str,
}

const GOOGLE: Endpoints = Endpoints {
    token: "https://oauth2.googleapis.com/token",
    // Google's device flow does not grant the mail scope.
    device: None,
    auth: "https://accounts.google.com/o/oauth2/v2/auth",
    scope: "https://mail.google.com/",
    redirect_host: "127.0.0.1",
};
const MICROSOFT: Endpoints = Endpoints {
    token: "https://login.microsoftonline.com/{tenant}/oauth2/v2.0/token",
    device: Some("https://login.microsoftonline.com/{tenant}/oauth2/v2.0/devicecode"),
    auth: "https://login.microsoftonline.com/{tenant}/oauth2/v2.0/authorize",
    scope: "https://outlook.office.com/IMAP.AccessAsUser.All https://outlook.office.com/SMTP.Send offline_access",
    // The portal takes no address with 127.0.0.1.
    redirect_host: "localhost",
};

const MICROSOFT_DOMAINS: &str = "outlook.com outlook.de outlook.es outlook.fr outlook.it outlook.jp outlook.com.au \
    outlook.com.br hotmail.com hotmail.be hotmail.ca hotmail.de hotmail.es hotmail.fr hotmail.it hotmail.nl \
    hotmail.co.uk live.com live.ca live.de live.fr live.it live.nl live.co.uk live.com.au msn.com";
const YAHOO_DOMAINS: &str = "yahoo.com yahoo.ca yahoo.de yahoo.es yahoo.fr yahoo.in yahoo.it yahoo.co.in yahoo.co.uk \
    yahoo.com.au yahoo.com.br ymail.com rocketmail.com";

const fn provider(
    name: &'static str,
    domains: &'static str,
    authserv_id: &'static str,
    imap: &'static str,
    smtp: &'static str,
    port: u16,
) -> Provider {
    let smtp = (smtp, port, if port == 465 { Tls } else { StartTls });
    Provider {
        name,
        domains,
        postmaster_domains: domains,
        authserv_id,
        imap: (imap, 993, Tls),
        smtp,
        per_day: None,
        per_minute: None,
        oauth2: None,
    }
}

const GMAIL: Provider = Provider {
    oauth2: Some(&GOOGLE),
    postmaster_domains: "googlemail.com gmail.com google.com",
    ..provider(
        "gmail",
        "gmail.com googlemail.com",
        "mx.google.com",
        "imap.gmail.com",
        "smtp.gmail.com",
        465,
    )
};
const OUTLOOK: Provider = Provider {
    per_minute: Some(30),
    oauth2: Some(&MICROSOFT),
    postmaster_domains: "outlook.com onmicrosoft.com",
    ..provider(
        "outlook",
        MICROSOFT_DOMAINS,
        "mx.microsoft.com",
        "outlook.office365.com",
        "smtp-mail.outlook.com",
        587,
    )
};

/// Where a daily limit is given, it is four fifths of the provider's, which leaves room for the mailbox's owner.
pub(super) const PROVIDERS: [Provider; 8] = [
    GMAIL,
    Provider {
        name: "workspace",
        domains: "",
        per_day: Some(1_600),
        ..GMAIL
    },
    OUTLOOK,
    Provider {
        name: "microsoft365",
        domains: "",
        smtp: ("smtp.office365.com", 587, StartTls),
        per_day: Some(8_000),
        ..OUTLOOK
    },
    provider(
        "fastmail",
        "fastmail.com fastmail.fm",
        "messagingengine.com",
        "imap.fastmail.com",
        "smtp.fastmail.com",
        465,
    ),
    Provider {
        per_day: Some(800),
        ..provider(
            "icloud",
            "icloud.com me.com mac.com",
            "icloud.com",
            "imap.mail.me.com",
            "smtp.mail.me.com",
            587,
        )
    },
    provider(
        "yahoo",
        YAHOO_DOMAINS,
        "yahoo.com",
        "imap.mail.yahoo.com",
        "smtp.mail.yahoo.com",
        465,
    ),
    Provider {
        imap: ("127.0.0.1", 1143, StartTls),
        ..provider("proton-bridge", "", "protonmail.ch", "", "127.0.0.1", 1025)
    },
];

impl std::str::FromStr for Provider {
    type Err = String;

    fn from_str(name: &str) -> Result<Provider, String> {
        let letters = |name: &str| {
            name.to_ascii_lowercase()
                .replace(|c: char| !c.is_ascii_alphanumeric(), "")
        };
        let wanted = letters(name);
        let wanted = wanted.strip_prefix("google").unwrap_or(&wanted);
        let found = PROVIDERS
            .into_iter()
            .find(|provider| letters(provider.name) == wanted);
        found.ok_or_else(|| {
            format!(
                "write one of {}",
                PROVIDERS.map(|provider| provider.name).join(", ")
            )
        })
    }
}

pub(super) fn of_address(address: &str) -> Option<Provider> {
    let domain = address.rsplit('@').next()?.to_ascii_lowercase();
    PROVIDERS
        .into_iter()
        .find(|provider| provider.domains.split(' ').any(|known| known == domain))
}
