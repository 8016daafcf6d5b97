//! Further cases that follow from a case: the same text in another situation, amid chat, or typed carelessly.

use std::collections::HashMap;

use fastrand::Rng;

use super::case::{Case, Label};
use crate::games::{Game, KINDS};
use crate::reading::{Act, Candidate, Command, Occasion, Prompt, Situation};
use crate::text::{Tag, Word, WordTable, any};

/// Sentences that make no move and ask for nothing, by language.
pub(super) struct Chat(HashMap<String, Vec<String>>);

impl Chat {
    pub fn among(cases: &[Case]) -> Chat {
        let doubts =
            Tag::Hedge | Tag::Defer | Tag::Retract | Tag::Forbid | Tag::Correct | Tag::Regret;
        let of_play = Tag::Move | Tag::Game | Tag::Play | Tag::If | Tag::Sure | Tag::Yes | Tag::No;
        let mut chat: HashMap<String, Vec<String>> = HashMap::new();
        // What people say after their move is chat, and takes nothing back.
        for case in cases
            .iter()
            .filter(|it| it.label.plays.is_some() && it.label.act == Some(Act::Talk))
            .filter(|it| it.order.is_none())
        {
            for sentence in case.text.split_inclusive(['.', '?', '!']).skip(1) {
                if sentence.split_whitespace().count() < 5 || !sentence.starts_with([' ', '\n']) {
                    continue;
                }
                let text = sentence.trim().to_owned();
                let alone = Case {
                    text,
                    ..case.clone()
                };
                let read = alone.reading().text(&alone.situation());
                let is_listed = |word: &Word| !word.listings().is_empty();
                // Other numbers and squares may stay, so that the model learns to pass them over.
                let is_played = |it: &Candidate| Some(&it.notation) == case.label.plays.as_ref();
                if !read.candidates.iter().any(is_played)
                    && !any(&read.words, doubts | of_play)
                    && !read.words.iter().any(is_listed)
                {
                    chat.entry(alone.language).or_default().push(alone.text);
                }
            }
        }
        Chat(chat)
    }

    /// `case` in other words that mean the same.
    pub fn reworded(&self, mut case: Case, rng: &mut Rng) -> Case {
        let chat = self.0.get(&case.language).and_then(|all| rng.choice(all));
        let gap = if rng.bool() { " " } else { "\n\n" };
        let stop = if case.text.ends_with(char::is_alphanumeric) {
            "."
        } else {
            ""
        };
        case.text = match (rng.u8(..6), chat) {
            (0 | 1, Some(chat)) => format!("{chat}{gap}{}", case.text),
            (2 | 3, Some(chat)) => format!("{}{stop}{gap}{chat}", case.text),
            (4, _) => case.text.replace("\n\n", " ").replace('\'', ""),
            _ => case.text.trim_end_matches(['.', '!']).to_lowercase(),
        };
        case
    }
}

/// `case` in a situation picked at random, if it means the same there.
pub(super) fn moved(case: &Case, rng: &mut Rng) -> Option<Case> {
    let words = case
        .reading()
        .text(&Situation {
            occasion: Occasion::OpenGame,
            ..Situation::default()
        })
        .words;
    // A mail to a table is also read for commands, and an order is none.
    if case.order.is_some() {
        return (case.label.act == Some(Act::Talk) && words.len() > 3).then(|| Case {
            order: None,
            label: Label {
                plays: None,
                ..case.label.clone()
            },
            ..case.clone()
        });
    }
    let (occasion, prompt) = rng.choice([
        (Occasion::NoGame, None),
        (Occasion::NoGame, None),
        (Occasion::OpenGame, None),
        (Occasion::OpenGame, Some(Prompt::Question)),
        (Occasion::OpenGame, Some(Prompt::Draw)),
        (Occasion::OpenGame, Some(Prompt::Undo)),
        (Occasion::AfterGame, None),
        (Occasion::AfterGame, Some(Prompt::Rematch)),
        (Occasion::Invitation, Some(Prompt::Invitation)),
    ])?;
    let other = Game::open(rng.choice(KINDS)?.facts().usual.first()?).ok()?;
    let game = case.game.clone().unwrap_or(other.dealt(&[0; _]));
    let has = |table| words.iter().any(|word| word.is_in(table));
    let names_a_command =
        has(WordTable::COMMANDS) || has(WordTable::REQUESTS) || has(WordTable::HINTS);
    let is_in_play = matches!(occasion, Occasion::OpenGame | Occasion::Invitation);
    let mut label = case.label.clone();
    let holds = match label.act {
        Some(Act::Yes | Act::No) => {
            prompt.is_some()
                && label.plays.is_none()
                && words.len() <= 6
                && !names_a_command
                && !any(&words, Tag::Move | Tag::Game | Tag::Play)
        }
        Some(act) if Act::CHALLENGES.contains(&act) => {
            let is_named = words.iter().any(|word| word.is_in(WordTable::GAMES));
            let is_other = label
                .game
                .as_ref()
                .is_some_and(|it| it.kind() != game.kind());
            let is_direct = !is_in_play || (is_other && words.len() <= 12);
            is_named && label.plays.is_none() && is_direct
        }
        Some(Act::Command(Command::Draw | Command::Undo | Command::Resign)) => {
            prompt.is_none() || prompt == Some(Prompt::Question)
        }
        Some(Act::Command(_)) if case.occasion == Occasion::NoGame => words.len() > 3,
        Some(Act::Command(_)) if label.plays.is_none() => true,
        _ if case.prompt.is_some() || case.occasion == Occasion::NoGame => false,
        _ if label.plays.is_some() && occasion == Occasion::Invitation => game.is_opening(),
        _ if label.plays.is_some() && is_in_play => true,
        // Elsewhere such words might agree to something, or ask for a game.
        _ => {
            let might_ask = Tag::Game | Tag::Fresh | Tag::Invite | Tag::Begin;
            !(prompt.is_some()
                && (any(&words, Tag::Yes | Tag::No) || names_a_command || words.len() < 5))
                && (occasion == Occasion::OpenGame
                    || !(any(&words, might_ask) || has(WordTable::GAMES)))
                && (label.plays.is_none() || occasion == Occasion::NoGame)
        }
    };
    label.plays = label.plays.filter(|_| is_in_play);
    holds.then(|| Case {
        game: (occasion != Occasion::NoGame).then_some(game),
        occasion,
        prompt,
        subject: String::new(),
        label,
        ..case.clone()
    })
}

/// `case` after its move has been made, so that the writer means one that is no longer legal.
pub(super) fn too_late(case: &Case, rng: &mut Rng) -> Option<Case> {
    let mut game = case.game.clone()?;
    let notation = case.label.plays.as_ref()?;
    game.play_turn(&game.read_turn(notation).ok()?);
    game.play(&rng.choice(game.legal_moves())?).ok()?;
    (!game.is_over() && game.read_turn(notation).is_err()).then(|| Case {
        game: Some(game),
        label: Label {
            plays: None,
            ..case.label.clone()
        },
        ..case.clone()
    })
}
