//! `block` and `unblock`.

use super::process::{operate, store_or_new, writable_store};
use super::terminal::say;
use crate::config::{Config, entry};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// An address, or @domain for everyone there
    #[arg(value_parser = entry)]
    address: String,
}

pub(super) fn block(config: Config, Arguments { address }: &Arguments) -> anyhow::Result<()> {
    let (dropped, abandoned) = operate(&store_or_new(&config)?, config, |operator| {
        operator.block(address)
    })?;
    say(format!(
        "{address} is blocked. Games abandoned: {abandoned}. Waiting mails dropped: {dropped}"
    ))
}

pub(super) fn unblock(config: &Config, Arguments { address }: &Arguments) -> anyhow::Result<()> {
    let store = writable_store(config)?;
    let was_blocked = store.unblock(address)?;
    let sample = if address.starts_with('@') {
        format!("anyone{address}")
    } else {
        address.clone()
    };
    say(match was_blocked {
        _ if !config.senders.admits(&sample) => {
            format!("{address} is still kept out by the [senders] settings.")
        }
        _ if store.is_blocked(&sample)? => {
            format!("{address} is still blocked, by its domain or without its +tag.")
        }
        true => format!("{address} is no longer blocked."),
        false => format!("{address} was not blocked."),
    })
}
