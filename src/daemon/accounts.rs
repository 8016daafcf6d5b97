//! The two logins, and the database as the home of their OAuth2 token.

use std::path::PathBuf;

use secrecy::ExposeSecret;

use crate::config::{Config, OAuth2, Servers};
use crate::store::{Hash, Store, hash};
use crate::transport::Account;
use crate::transport::oauth2::{TokenStore, Tokens};

pub(crate) struct Accounts {
    pub imap: Account,
    pub smtp: Account,
}

impl Accounts {
    pub fn new(config: &Config, servers: &Servers) -> Accounts {
        let tokens = servers.oauth2.as_ref().map(|settings| {
            Tokens::new(
                settings.clone(),
                Box::new(StoredToken::new(config, settings)),
            )
        });
        Accounts {
            imap: Account::new(servers.imap.clone(), tokens.clone()),
            smtp: Account::new(servers.smtp.clone(), tokens),
        }
    }
}

pub(crate) struct StoredToken {
    database: PathBuf,
    key: Hash,
}

impl StoredToken {
    /// A new app, address or token in the settings gives a new key, so a stored token never shadows them.
    pub fn new(config: &Config, settings: &OAuth2) -> StoredToken {
        let first = settings
            .refresh_token
            .as_ref()
            .map_or("", |token| token.expose_secret());
        StoredToken {
            database: config.database.clone(),
            key: hash([&config.address.to_lowercase(), &settings.client_id, first].join("\n")),
        }
    }
}

impl TokenStore for StoredToken {
    fn load(&self) -> Result<Option<String>, String> {
        Store::open_to_read(&self.database)
            .and_then(|store| store.refresh_token(&self.key))
            .map_err(|error| error.to_string())
    }

    fn save(&self, token: &str) -> Result<(), String> {
        Store::open(&self.database)
            .and_then(|store| store.save_refresh_token(&self.key, token))
            .map_err(|error| error.to_string())
    }
}
