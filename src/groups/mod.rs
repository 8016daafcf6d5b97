//! Games for more than two: their rules, their orders, and what each seat may know. A game is a folder and a line in [`GAMES`].

mod annulled;
mod corpse;
pub(crate) mod diplomacy;
mod fictionary;
mod labels;
mod mafia;
mod nomic;
mod plain;
mod record;
mod roster;
mod rules;
mod seed;
mod story;
mod talk;
#[cfg(test)]
mod tests;
mod view;

#[cfg(feature = "tools")]
pub(crate) use fictionary::make_dictionary;
pub(crate) use labels::line_value;
pub(crate) use record::{Record, RecordEntry};
pub(crate) use rules::{
    Audience, GroupGame, GroupRules, Order, OrderReading, SeatResult, Setup, Term, Text,
};
pub(crate) use seed::Seed;
pub(crate) use talk::part_talk;
#[cfg(test)]
pub(crate) use view::Shared;
pub(crate) use view::{Choice, View};

pub(crate) static GAMES: &[&GroupGame] = &[
    &mafia::GAME,
    &fictionary::GAME,
    &corpse::GAME,
    &story::GAME,
    &nomic::GAME,
    &diplomacy::GAME,
];

/// The game with this [`GroupGame::name`].
pub(crate) fn game(name: &str) -> Option<&'static GroupGame> {
    GAMES.iter().copied().find(|game| game.name == name)
}

/// The game that a text names, in any language.
pub(crate) fn game_named_in(text: &str) -> Option<&'static GroupGame> {
    let words = plain::Words::of(text);
    (GAMES.iter().copied()).find(|game| words.has_phrase(game.name))
}
