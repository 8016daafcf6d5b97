//! The parts of a mail, in the order of the rules page.

use super::prose;
use crate::conversation::{Answer, Match, Opening, Speech};
use crate::engine::Level;
use crate::games::Game;

pub(super) struct Page<'a> {
    pub game: Option<&'a Game>,
    /// The game on record; an invitation has none yet.
    pub record: Option<&'a Match>,
    pub opening: String,
    pub move_line: Option<String>,
    pub closing: Vec<String>,
    /// The key to the notation, for a newcomer.
    pub primer: Option<String>,
    pub footer: Vec<String>,
    pub ends_game: bool,
}

impl<'a> Page<'a> {
    pub fn of(answer: &'a Answer) -> Page<'a> {
        let (speech, record) = (&answer.speech, answer.game.as_ref());
        let (game, turn) = match speech {
            Speech::Invitation(game) => (Some(game), None),
            Speech::Turn(turn) => (record.map(|record| &record.game), Some(turn)),
            _ => (record.map(|record| &record.game), None),
        };
        let newcomer = matches!(speech, Speech::Help | Speech::Invitation(_))
            || turn.is_some_and(|turn| turn.opening == Some(Opening::Challenge));
        let mut closing = prose::closing(speech, record);
        closing.extend(answer.going_quiet.then(|| prose::GOING_QUIET.to_owned()));
        Page {
            game,
            record,
            opening: prose::opening(speech, record),
            move_line: turn
                .and_then(|turn| turn.ours.as_ref())
                .map(|ours| format!("Move: {ours}")),
            closing,
            primer: game.filter(|_| newcomer).map(|game| game.rules().primer()),
            footer: record
                .filter(|_| !matches!(speech, Speech::Stopped))
                .map(footer)
                .unwrap_or_default(),
            ends_game: matches!(speech, Speech::Turn(_) | Speech::Resigned)
                && record.is_some_and(|record| !record.is_open()),
        }
    }

    pub fn plain(&self) -> String {
        let blocks = [
            self.game
                .map(|game| format!("Rules: {}", game.rules_link())),
            Some(self.opening.clone()),
            self.game.and_then(|game| game.rules().heading()),
            self.move_line.clone(),
            self.game.map(Game::to_string),
        ];
        let footer = (!self.footer.is_empty()).then(|| format!("-- \n{}", self.footer.join("\n")));
        let blocks = blocks
            .into_iter()
            .flatten()
            .chain(self.closing.clone())
            .chain(self.primer.clone())
            .chain(footer);
        blocks.collect::<Vec<_>>().join("\n\n") + "\n"
    }

    /// Without the link and the board, which a proper answer repeats.
    pub fn echo(&self) -> String {
        let blocks = [&self.opening]
            .into_iter()
            .chain(&self.move_line)
            .chain(&self.closing)
            .chain(&self.primer);
        blocks
            .chain(&self.footer)
            .map(String::as_str)
            .collect::<Vec<_>>()
            .join("\n")
    }
}

fn footer(record: &Match) -> Vec<String> {
    let level = if record.level == Level::Hard {
        String::new()
    } else {
        format!(" Level: {}.", record.level)
    };
    let how = match record.is_open() {
        true => format!(
            "Reply with {}. Also: hint, board, resign, help.{level}",
            record.game.rules().prompt()
        ),
        false => "Reply with rematch or new game. Also: stats, help.".into(),
    };
    vec![format!("Game: {}", record.id), how]
}
