//! A server and the way to log in to it.

use std::sync::{Arc, OnceLock};

use secrecy::{ExposeSecret, SecretString};
use tokio_rustls::rustls::ClientConfig;

use super::fault::{Cause, Fault, is_passing};
use super::oauth2::Tokens;
use super::tls;
use crate::config::Server;

pub(crate) struct Account {
    pub server: Server,
    tokens: Option<Arc<Tokens>>,
    tls: OnceLock<Arc<ClientConfig>>,
}

pub(super) enum Secret {
    Password(SecretString),
    Token(SecretString),
}

impl Secret {
    pub fn expose(&self) -> &str {
        let (Secret::Password(secret) | Secret::Token(secret)) = self;
        secret.expose_secret()
    }
}

impl Account {
    pub fn new(server: Server, tokens: Option<Arc<Tokens>>) -> Account {
        Account {
            server,
            tokens,
            tls: OnceLock::new(),
        }
    }

    pub(super) fn tls(&self) -> Result<Arc<ClientConfig>, Fault> {
        if let Some(config) = self.tls.get() {
            return Ok(config.clone());
        }
        let config = tls::client_config(self.server.ca_file.as_deref())?;
        Ok(self.tls.get_or_init(|| config).clone())
    }

    /// `None` where no login is set up.
    pub(super) async fn secret(&self) -> Result<Option<Secret>, Fault> {
        match (&self.server.password, &self.tokens) {
            (Some(password), _) => Ok(Some(Secret::Password(password.clone()))),
            (None, Some(tokens)) => Ok(Some(Secret::Token(tokens.access_token().await?))),
            (None, None) => Ok(None),
        }
    }

    /// The fault for a refused login. Its words name the cure better than its code, which `is_transient` gives.
    pub(super) async fn refused(&self, secret: &Secret, words: &str, is_transient: bool) -> Fault {
        let lower = words.to_ascii_lowercase();
        let is_wrong = [
            "invalid user",
            "invalid credentials",
            "[authenticationfailed]",
        ]
        .iter()
        .any(|sign| lower.contains(sign));
        let cause = match secret {
            _ if lower.contains("smtpclientauthentication") => Cause::NotAllowed,
            _ if !is_wrong && (is_transient || is_passing(words)) => Cause::Throttled,
            Secret::Password(_) => Cause::Login,
            Secret::Token(_) => Cause::Token,
        };
        if let Some(tokens) = &self.tokens {
            tokens.discard().await;
        }
        Fault::new(
            cause,
            format!(
                "the login was refused: {}",
                without_secret(words, secret.expose())
            ),
        )
    }
}

/// A server may repeat what it was sent, plain or in base64.
fn without_secret(words: &str, secret: &str) -> String {
    let is_encoded = |word: &str| {
        word.len() >= 12
            && word.contains(char::is_uppercase)
            && word.contains(char::is_lowercase)
            && word.contains(|c: char| c.is_ascii_digit() || c == '=')
            && !word.contains("://")
    };
    let words = words
        .replace(secret, "***")
        .replace(&secret.escape_debug().to_string(), "***");
    let words: Vec<&str> = words
        .split(' ')
        .map(|word| if is_encoded(word) { "***" } else { word })
        .collect();
    words.join(" ")
}
