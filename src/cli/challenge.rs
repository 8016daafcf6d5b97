//! `challenge`: queues an invitation.

use super::terminal::say;
use crate::config::Config;
use crate::daemon;
use crate::games::{DEFAULT, Game};
use crate::mail::checked_address;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_parser = checked_address)]
    address: String,
    #[arg(default_value = DEFAULT.facts().page, help = super::GAME_HELP)]
    game: String,
}

pub(super) fn run(config: &Config, Arguments { address, game }: &Arguments) -> anyhow::Result<()> {
    let game = Game::new(game)?;
    let variant = game.variant().to_owned();
    daemon::invite(config, address, game)?;
    say(format!(
        "An invitation to {variant} is queued for {address}; `pbem-bot run` sends it, and their answer starts the game."
    ))
}
