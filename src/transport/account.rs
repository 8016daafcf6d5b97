//! A server and the way to log in to it.

use std::sync::{Arc, OnceLock};

use secrecy::{ExposeSecret, SecretString};
use tokio_rustls::rustls::ClientConfig;

use super::fault::{Cause, Fault};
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

    /// The fault for a refused login. A server may repeat what it was sent, so that is struck from its words.
    pub(super) async fn refused(&self, secret: &Secret, words: &str, for_now: bool) -> Fault {
        let is_encoded = |word: &str| {
            word.len() >= 12
                && word.contains(char::is_uppercase)
                && word.contains(char::is_lowercase)
                && word.contains(|c: char| c.is_ascii_digit() || c == '=')
        };
        let words = words
            .replace(secret.expose(), "***")
            .replace(&secret.expose().escape_debug().to_string(), "***");
        let words: Vec<&str> = words
            .split(' ')
            .map(|word| {
                if is_encoded(word) && !word.contains("://") {
                    "***"
                } else {
                    word
                }
            })
            .collect();
        if let Some(tokens) = &self.tokens {
            tokens.discard().await;
        }
        let cause = match secret {
            _ if for_now => Cause::Interrupted,
            Secret::Password(_) => Cause::Login,
            Secret::Token(_) => Cause::Token,
        };
        Fault::new(cause, format!("the login was refused: {}", words.join(" ")))
    }
}
