use secrecy::ExposeSecret;

use super::*;

const SERVERS: &str = "\n[imap]\nhost = 'imap.example.org'\n[smtp]\nhost = 'smtp.example.org'\n";

#[derive(Debug)]
struct Both {
    address: String,
    limits: Limits,
    senders: Senders,
    imap: Server,
    smtp: Server,
}

fn load(file: impl AsRef<[u8]>, variables: &[(&str, &str)]) -> Result<Both, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config.toml");
    std::fs::write(&path, file).unwrap();
    std::fs::write(folder.path().join("secret"), "\u{FEFF}from a file \r\n").unwrap();
    let variables: Vec<_> = variables
        .iter()
        .map(|&(name, value)| (name.to_owned(), value.to_owned()))
        .collect();
    let both = |loaded: Loaded| {
        let (
            Config {
                address,
                limits,
                senders,
                ..
            },
            Servers { imap, smtp, .. },
        ) = (loaded.config()?, loaded.servers()?);
        Ok(Both {
            address,
            limits,
            senders,
            imap,
            smtp,
        })
    };
    Source::read(Some(&path), &variables)
        .map(Loaded)
        .and_then(both)
        .map_err(|error| {
            error
                .0
                .replace(&format!("{}/", folder.path().display()), "")
        })
}

fn password(config: &Both) -> &str {
    config.imap.password.as_ref().unwrap().expose_secret()
}

#[test]
fn the_example_file_loads() {
    let config = load(include_str!("../../config.example.toml"), &[]).unwrap();
    assert_eq!(
        (
            config.imap.port,
            config.smtp.port,
            config.limits.replies_per_day
        ),
        (993, 465, 400)
    );
}

#[test]
fn files_load_as_people_save_them() {
    let text = "address = ' bot@example.org '\r\npassword = 007123 # pin\r\n[imap]\r\nhost = 'a.example.org'\r\n\
        security = 'TLS'\r\nport = '1993'\r\n[smtp]\r\nhost = 'a.example.org'\r\nport = 587\r\n\
        [limits]\r\nreplies_per_day = 1_000";
    let utf16: Vec<u8> = "\u{FEFF}"
        .encode_utf16()
        .chain(text.encode_utf16())
        .flat_map(u16::to_le_bytes)
        .collect();
    for file in [format!("\u{FEFF}{text}").into_bytes(), utf16] {
        let config = load(file, &[]).unwrap();
        assert_eq!(
            (config.address.as_str(), password(&config)),
            ("bot@example.org", "007123")
        );
        assert_eq!(
            (config.imap.port, config.imap.security, config.smtp.security),
            (1993, Security::Tls, Security::StartTls)
        );
        assert_eq!(config.limits.replies_per_day, 1000);
    }
}

#[test]
fn the_environment_wins_and_leaves_strangers_alone() {
    let file = format!("address = 'bot@example.org'\npassword_file = 'secret'{SERVERS}");
    assert_eq!(password(&load(&file, &[]).unwrap()), "from a file ");
    let variables = [
        ("PBEM_PASSWORD", "0042"),
        ("PBEM_BOT_PORT", "tcp://x"),
        ("PBEM_SENDERS__ALLOW", "A@example.org, @example.net"),
    ];
    let config = load(&file, &variables).unwrap();
    assert_eq!(password(&config), "0042");
    assert!(
        config.senders.admits("a@example.org")
            && config.senders.admits("b@example.net")
            && !config.senders.admits("ba@example.org")
    );
    assert!(
        load(&file, &[("PBEM_IMAP__PROT", "1")])
            .unwrap_err()
            .starts_with("PBEM_IMAP__PROT: unknown setting `imap.prot`")
    );
}

#[test]
fn errors_name_the_key_and_the_line_but_never_the_password() {
    let faults = [
        ("password = hunter2", "password ="),
        ("password = \"hunter2\\q\"", "backslash"),
        ("password = “hunter2”", "straight quotes"),
        ("password = 1.50", "put it in quotes"),
        ("password = 12#hunter2", "put it in quotes"),
        ("pasword = 'hunter2'", "unknown setting `pasword`"),
        ("play.abandon_after_days = 0", "above 0"),
        ("senders.allow = ['']", "`senders.allow`: it cannot take"),
        ("provider = 'aol'", "write one of gmail"),
    ];
    for (line, advice) in faults {
        let file = format!("address = 'bot@example.org'\n{line}{SERVERS}");
        let error = load(file, &[("PBEM_IMAP__PASSWORD", "x")]).unwrap_err();
        assert!(
            error.starts_with("config.toml, line 2: ")
                && error.contains(advice)
                && !error.contains("hunter2"),
            "{error}"
        );
    }
}

#[test]
fn providers_are_known_from_the_address() {
    let with = |address: &str, provider: &str| {
        load(
            "password = 'x'",
            &[("PBEM_ADDRESS", address), ("PBEM_PROVIDER", provider)],
        )
    };
    let icloud = with("bot@me.com", "").unwrap();
    assert_eq!(
        (
            icloud.imap.username.as_str(),
            icloud.smtp.port,
            icloud.smtp.security
        ),
        ("bot", 587, Security::StartTls)
    );
    assert_eq!(
        with("bot@GMail.com", "").unwrap().smtp.host,
        "smtp.gmail.com"
    );
    assert_eq!(
        with("bot@hotmail.co.uk", "")
            .unwrap()
            .limits
            .replies_per_minute,
        Some(30)
    );
    assert_eq!(
        with("bot@example.org", "Microsoft 365").unwrap().smtp.host,
        "smtp.office365.com"
    );
    for stranger in ["bot@outlook.example.org", "bot@live.io"] {
        assert!(
            with(stranger, "")
                .unwrap_err()
                .contains("`imap.host` is not set")
        );
    }
}

#[test]
fn a_preset_trusts_its_own_server_unless_the_setting_says_otherwise() {
    let trusted = |value: &str| {
        let file = "address = 'bot@gmail.com'\npassword = 'x'";
        load(file, &[("PBEM_SENDERS__AUTHSERV_ID", value)]).map(|both| both.senders.authserv_id)
    };
    assert_eq!(trusted("").unwrap().unwrap(), "mx.google.com");
    assert_eq!(
        trusted("MX.Example.org").unwrap().unwrap(),
        "mx.example.org"
    );
    assert_eq!(trusted("Off").unwrap(), None);
    for malformed in ["mx.example.org;", "mx.example.org 1", "*.example.org", "on"] {
        let error = trusted(malformed).unwrap_err().to_lowercase();
        assert!(error.contains("authserv_id"), "{error}");
    }
}
