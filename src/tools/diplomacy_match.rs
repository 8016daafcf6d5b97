//! `tools diplomacy-match`: one level against six rivals.

use crate::engine::Level;
use crate::groups::diplomacy::contest::{Contestant, Tally, contest};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[arg(value_parser = Level::built_in)]
    level: Level,
    /// The level of the other six. Without it they look no move ahead
    #[arg(value_parser = Level::built_in)]
    rivals: Option<Level>,
    #[arg(long, default_value_t = 70)]
    games: usize,
    /// The work for one power's orders, in batches of 32 evaluations
    #[arg(long, default_value_t = 200)]
    polls: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(super) fn run(
    &Arguments {
        level,
        rivals,
        games,
        polls,
        seed,
    }: &Arguments,
) -> Tally {
    let [player, rivals] = [Some(level), rivals].map(|level| Contestant { level, polls });
    contest(player, rivals, games, seed)
}
