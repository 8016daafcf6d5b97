//! `challenge`: queues an invitation.

use super::process::{operate, store_or_new};
use super::terminal::say;
use crate::config::Config;
use crate::engine::Level;
use crate::games::{DEFAULT, Game};
use crate::mail::checked_address;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_parser = checked_address)]
    address: String,
    #[arg(default_value = DEFAULT.facts().name(), help = super::game_help() + "; a level may follow, as in \"chess easy\"")]
    game: String,
}

pub(super) fn run(config: Config, Arguments { address, game }: &Arguments) -> anyhow::Result<()> {
    let level = game.split([' ', ',']).find_map(|word| {
        word.parse::<Level>()
            .ok()
            .filter(|_| word.contains(char::is_alphabetic))
    });
    let game = Game::new(game)?;
    let most = game
        .facts()
        .highest_level(config.play.chess_engine.is_some());
    anyhow::ensure!(
        level <= Some(most),
        "the level master is for chess, and needs `play.chess_engine`"
    );
    let played_at = level.unwrap_or(config.play.level).min(most);
    operate(&store_or_new(&config)?, config, |operator| {
        operator.invite(address, &game, level)
    })?;
    say(format!(
        "An invitation to {} on {} is queued for {address}; `pbem-bot run` sends it, and their answer starts the game.",
        game.variant(),
        played_at
    ))
}
