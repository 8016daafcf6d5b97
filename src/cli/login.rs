//! `login`: gets the first OAuth2 token and stores it.

use super::process::store_or_new;
use super::terminal::say;
use crate::config::{ConfigError, Loaded};
use crate::daemon::StoredToken;
use crate::transport::oauth2::{SignIn, TokenStore, first_token};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The loopback port for the browser's redirect, if it must be forwarded [default: any free one]
    #[arg(long, default_value_t = 0, hide_default_value = true)]
    port: u16,
    /// Sign in with a browser on this machine, even where a code for another device is offered
    #[arg(long)]
    browser: bool,
}

pub(super) fn run(loaded: &Loaded, arguments: &Arguments) -> anyhow::Result<()> {
    let (config, servers) = (&loaded.config()?, loaded.servers()?);
    let how = SignIn {
        by_browser: arguments.browser,
        port: arguments.port,
    };
    let settings = servers
        .oauth2
        .as_ref()
        .ok_or_else(|| ConfigError("`login` needs an [oauth2] table with `client_id`".into()))?;
    let stored = StoredToken::new(config, settings);
    // Nobody should sign in only to hear that the token cannot be kept.
    stored.load().map_err(anyhow::Error::msg)?;
    let token = first_token(settings, &config.address, how, &|step| drop(say(step)))?;
    store_or_new(config)?;
    stored.save(&token).map_err(anyhow::Error::msg)?;
    if servers.imap.password.is_some() || servers.smtp.password.is_some() {
        tracing::warn!(
            "a server that has a password does not use the token; remove `password` to use it"
        );
    }
    say("Signed in. The token is kept in the database, and renews itself.")
}
