//! OAuth2: keeps an access token fresh, and gets the first refresh token.

mod endpoint;
mod first_token;

use std::sync::Arc;
use std::time::{Duration, Instant};

use secrecy::{ExposeSecret, SecretString};
use tokio::sync::Mutex;

use super::fault::{Cause, Fault};
use crate::config::OAuth2;
pub(crate) use first_token::{SignIn, first_token};

/// Time enough to connect and log in before the token runs out.
const MARGIN: Duration = Duration::from_secs(120);

/// Where the refresh token lives. Both methods may block.
pub(crate) trait TokenStore: Send + Sync {
    fn load(&self) -> Result<Option<String>, String>;
    fn save(&self, refresh_token: &str) -> Result<(), String>;
}

pub(crate) struct Tokens {
    settings: OAuth2,
    store: Box<dyn TokenStore>,
    /// Held during a refresh, so that two connections cannot both spend one refresh token.
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    access: Option<(SecretString, Instant)>,
    /// A rotated token that the store would not take. It may be the only one that still works.
    unsaved: Option<SecretString>,
}

impl Tokens {
    pub fn new(settings: OAuth2, store: Box<dyn TokenStore>) -> Arc<Tokens> {
        Arc::new(Tokens {
            settings,
            store,
            state: Mutex::default(),
        })
    }

    pub(super) async fn access_token(self: &Arc<Self>) -> Result<SecretString, Fault> {
        let tokens = self.clone();
        // On a thread of its own, a refresh that has begun is finished and saved even if the caller gives up.
        tokio::task::spawn_blocking(move || tokens.fresh(&mut tokens.state.blocking_lock()))
            .await
            .map_err(Fault::interrupted)?
    }

    /// Forgets an access token that a server has refused.
    pub(super) async fn discard(&self) {
        self.state.lock().await.access = None;
    }

    fn fresh(&self, state: &mut State) -> Result<SecretString, Fault> {
        self.save(state);
        if let Some((token, _)) = state
            .access
            .as_ref()
            .filter(|(_, until)| Instant::now() < *until)
        {
            return Ok(token.clone());
        }
        let stored = match state.unsaved.clone() {
            None => self
                .store
                .load()
                .map_err(Fault::interrupted)?
                .map(SecretString::from),
            unsaved => unsaved,
        };
        let refresh = stored
            .or(self.settings.refresh_token.clone())
            .ok_or_else(|| Fault::new(Cause::Token, "there is no token yet"))?;
        let grant = endpoint::request_token(
            &self.settings,
            &[
                ("grant_type", "refresh_token"),
                ("refresh_token", refresh.expose_secret()),
            ],
        )?;
        state.unsaved = grant
            .refresh_token
            .map(SecretString::from)
            .or(state.unsaved.take());
        self.save(state);
        let lifetime = Duration::from_secs(grant.expires_in.unwrap_or(3_600).min(86_400))
            .saturating_sub(MARGIN);
        let token = SecretString::from(grant.access_token);
        state.access = Some((token.clone(), Instant::now() + lifetime));
        Ok(token)
    }

    fn save(&self, state: &mut State) {
        match state
            .unsaved
            .as_ref()
            .map(|rotated| self.store.save(rotated.expose_secret()))
        {
            Some(Err(why)) => tracing::error!("cannot store the new refresh token: {why}"),
            _ => state.unsaved = None,
        }
    }
}
