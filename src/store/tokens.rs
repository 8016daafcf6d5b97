//! OAuth2 refresh tokens.

use rusqlite::params;

use super::{Hash, Result, Store};

impl Store {
    pub fn refresh_token(&self, key: &Hash) -> Result<Option<String>> {
        self.one(
            "SELECT refresh_token FROM tokens WHERE key = ?",
            [key],
            |row| row.get(0),
        )
    }

    pub fn save_refresh_token(&self, key: &Hash, token: &str) -> Result<()> {
        self.run(
            "REPLACE INTO tokens (key, refresh_token) VALUES (?, ?)",
            params![key, token],
        )
        .map(drop)
    }
}
