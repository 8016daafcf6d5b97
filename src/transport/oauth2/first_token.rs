//! The first refresh token, by device code (RFC 8628) or by a loopback redirect with PKCE (RFC 8252).

use std::collections::HashMap;
use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::thread::sleep;
use std::time::{Duration, Instant};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Deserialize;

use super::endpoint::{Grant, post, request_token};
use crate::config::OAuth2;
use crate::transport::fault::{Cause, Fault, printable};

/// How long the operator has to sign in.
const TIMEOUT: Duration = Duration::from_mins(15);

#[derive(Deserialize)]
struct DeviceCode {
    device_code: String,
    user_code: String,
    #[serde(alias = "verification_url")]
    verification_uri: String,
    interval: Option<u64>,
}

/// How the operator signs in.
#[derive(Clone, Copy)]
pub(crate) struct SignIn {
    /// In a browser on this machine, even where a code for another device is offered.
    pub by_browser: bool,
    /// For the browser's redirect; 0 for any.
    pub port: u16,
}

/// Blocks until the operator has signed in. `tell` shows them what to do.
pub(crate) fn first_token(
    settings: &OAuth2,
    address: &str,
    how: SignIn,
    tell: &dyn Fn(&str),
) -> Result<String, Fault> {
    let missing = |what: &str| Fault::new(Cause::Token, what);
    let grant = match (&settings.device_url, &settings.auth_url) {
        (Some(url), browser) if !how.by_browser => {
            if browser.is_some() {
                tell(
                    "If your organisation blocks sign-in by a code, as many do, run `pbem-bot login --browser`.",
                );
            }
            by_device_code(settings, url, tell)?
        }
        (_, Some(url)) => by_redirect(settings, url, address, how.port, tell)?,
        (Some(_), None) => return Err(missing("set `oauth2.auth_url` to sign in by a browser")),
        (None, None) => {
            return Err(missing(
                "set `provider`, `oauth2.device_url` or `oauth2.auth_url`",
            ));
        }
    };
    grant
        .refresh_token
        .ok_or_else(|| missing("the provider gave no refresh token; check `oauth2.scope`"))
}

fn too_late() -> Fault {
    Fault::new(Cause::Token, "nobody signed in within 15 minutes")
}

fn by_device_code(settings: &OAuth2, url: &str, tell: &dyn Fn(&str)) -> Result<Grant, Fault> {
    let code: DeviceCode = post(settings, url, &[("scope", &settings.scope)])??;
    tell(&format!(
        "Open {} and enter the code {}",
        printable(&code.verification_uri),
        printable(&code.user_code)
    ));
    let (deadline, mut interval) = (
        Instant::now() + TIMEOUT,
        code.interval.unwrap_or(5).clamp(1, 60),
    );
    let form = [
        ("grant_type", "urn:ietf:params:oauth:grant-type:device_code"),
        ("device_code", &code.device_code),
    ];
    while Instant::now() < deadline {
        sleep(Duration::from_secs(interval));
        match post(settings, &settings.token_url, &form) {
            Ok(Err(denial)) if denial.error == "authorization_pending" => {}
            Ok(Err(denial)) if denial.error == "slow_down" => interval += 5,
            Ok(answer) => return Ok(answer?),
            Err(fault) => {
                tracing::warn!("{fault}; asking again");
                interval = (interval + 1).min(60);
            }
        }
    }
    Err(too_late())
}

fn by_redirect(
    settings: &OAuth2,
    url: &str,
    address: &str,
    port: u16,
    tell: &dyn Fn(&str),
) -> Result<Grant, Fault> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(Fault::interrupted)?;
    let port = listener.local_addr().map_err(Fault::interrupted)?.port();
    let redirect = format!("http://{}:{port}/", settings.redirect_host);
    let (verifier, state) = (unguessable()?, unguessable()?);
    let challenge = URL_SAFE_NO_PAD.encode(ring::digest::digest(
        &ring::digest::SHA256,
        verifier.as_bytes(),
    ));
    let query = form_urlencoded::Serializer::new(String::new())
        .extend_pairs([
            ("response_type", "code"),
            ("client_id", &settings.client_id),
            ("redirect_uri", &redirect),
        ])
        .extend_pairs([
            ("scope", settings.scope.as_str()),
            ("state", &state),
            ("login_hint", address),
        ])
        .extend_pairs([
            ("code_challenge", challenge.as_str()),
            ("code_challenge_method", "S256"),
        ])
        // Google gives a refresh token only with these.
        .extend_pairs([("access_type", "offline"), ("prompt", "consent")])
        .finish();
    tell(&format!(
        "Open this address in a browser on this machine:\n{url}{}{query}",
        if url.contains('?') { '&' } else { '?' }
    ));

    let answer = await_redirect(&listener, &state)?;
    let denied = || {
        Fault::new(
            Cause::Token,
            format!(
                "the sign-in failed: {}",
                answer.get("error").map_or("no code", String::as_str)
            ),
        )
    };
    let code = answer.get("code").ok_or_else(denied)?;
    request_token(
        settings,
        &[
            ("grant_type", "authorization_code"),
            ("code", code),
            ("redirect_uri", &redirect),
            ("code_verifier", &verifier),
        ],
    )
}

/// The query of the first request that carries our `state`. Browsers also ask for icons.
fn await_redirect(listener: &TcpListener, state: &str) -> Result<HashMap<String, String>, Fault> {
    listener.set_nonblocking(true).map_err(Fault::interrupted)?;
    let deadline = Instant::now() + TIMEOUT;
    while Instant::now() < deadline {
        let mut browser = match listener.accept() {
            Ok((browser, _)) => browser,
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                sleep(Duration::from_millis(50));
                continue;
            }
            Err(error) => return Err(Fault::interrupted(error)),
        };
        browser
            .set_nonblocking(false)
            .and(browser.set_read_timeout(Some(Duration::from_secs(3))))
            .map_err(Fault::interrupted)?;
        let head: Vec<String> = BufReader::new((&browser).take(32 << 10))
            .lines()
            .map_while(Result::ok)
            .take_while(|line| !line.is_empty())
            .collect();
        let query = head
            .first()
            .and_then(|request| request.split(' ').nth(1)?.split_once('?'))
            .map_or("", |(_, query)| query);
        let answer: HashMap<String, String> = form_urlencoded::parse(query.as_bytes())
            .into_owned()
            .collect();
        let ours = answer.get("state").is_some_and(|own| own == state);
        let (status, text) = if ours {
            (
                "200 OK",
                "You can close this page and go back to the terminal.",
            )
        } else {
            ("404 Not Found", "")
        };
        // The code is in hand whether or not the browser hears this.
        let _ = write!(
            browser,
            "HTTP/1.1 {status}\r\nContent-Type: text/plain\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{text}",
            text.len()
        );
        if ours {
            return Ok(answer);
        }
    }
    Err(too_late())
}

fn unguessable() -> Result<String, Fault> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).map_err(Fault::interrupted)?;
    Ok(URL_SAFE_NO_PAD.encode(bytes))
}
