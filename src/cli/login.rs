//! `login`: gets the first OAuth2 token and stores it.

use super::terminal::say;
use crate::config::{Config, ConfigError};
use crate::daemon::DatabaseShelf;
use crate::transport::oauth2::{TokenShelf, first_token};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The loopback port for the browser's redirect, if it must be forwarded [default: any free one]
    #[arg(long, default_value_t = 0, hide_default_value = true)]
    port: u16,
}

pub(super) fn run(config: &Config, arguments: &Arguments) -> anyhow::Result<()> {
    let settings = config
        .oauth2
        .as_ref()
        .ok_or_else(|| ConfigError("`login` needs an [oauth2] table with `client_id`".into()))?;
    let shelf = DatabaseShelf::new(config, settings);
    // Nobody should sign in only to hear that the token cannot be kept.
    shelf.load().map_err(anyhow::Error::msg)?;
    let token = first_token(settings, &config.address, arguments.port, &|step| {
        drop(say(step))
    })?;
    shelf.save(&token).map_err(anyhow::Error::msg)?;
    if config.imap.password.is_some() || config.smtp.password.is_some() {
        tracing::warn!(
            "a server that has a password does not use the token; remove `password` to use it"
        );
    }
    say("Signed in. The token is kept in the database, and renews itself.")
}
