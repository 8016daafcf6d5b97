//! One labelled text, and the situation in which it is written.

use std::path::Path;

use anyhow::{Context as _, Result, anyhow};
use serde::Deserialize;

use crate::engine::{Level, Side};
use crate::games::Game;
use crate::mail::Incoming;
use crate::reading::{
    Act, Command, Context, NewText, Occasion, OrderKind, Prompt, Reading, Situation, Wanted,
};
use crate::text::Language;

/// A line of a file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Line {
    game: Option<String>,
    #[serde(default)]
    moves: String,
    order: Option<String>,
    #[serde(default)]
    choices: String,
    offer: Option<String>,
    situation: Option<String>,
    #[serde(default)]
    subject: String,
    text: String,
    expect: String,
    asks: Option<String>,
}

#[derive(Clone)]
pub(super) struct Case {
    /// The code that its file's name begins with.
    #[cfg_attr(
        not(feature = "tools"),
        expect(dead_code, reason = "only training needs it")
    )]
    pub language: String,
    pub game: Option<Game>,
    pub occasion: Occasion,
    pub prompt: Option<Prompt>,
    /// What a table waits for, and among which choices. The writer is the first member.
    pub order: Option<(OrderKind, Vec<String>)>,
    pub subject: String,
    pub text: String,
    pub label: Label,
}

#[derive(Clone, Default)]
pub(super) struct Label {
    /// `None` is talk, or any request that changes no game.
    pub act: Option<Act>,
    /// As [`Game::notation`] writes it, or a place among the choices of an order.
    pub plays: Option<String>,
    /// What a challenge asks for. One without it asks for a game that we lack, or names none.
    pub game: Option<Game>,
    pub side: Option<Side>,
    pub level: Option<Level>,
}

impl Case {
    /// The cases of every file in `folder`.
    pub fn all(folder: &Path) -> Result<Vec<Case>> {
        let entries = folder
            .read_dir()
            .with_context(|| folder.display().to_string())?;
        let mut paths = entries
            .map(|it| Ok(it?.path()))
            .collect::<Result<Vec<_>>>()?;
        paths.retain(|path| path.extension().is_some_and(|it| it == "jsonl"));
        paths.sort();
        let mut cases = Vec::new();
        for path in paths {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let language = name.split(['-', '.']).next().unwrap_or_default();
            for (line, number) in std::fs::read_to_string(&path)?.lines().zip(1..) {
                cases
                    .push(Case::parse(line, language).with_context(|| format!("{name}:{number}"))?);
            }
        }
        Ok(cases)
    }

    fn parse(line: &str, language: &str) -> Result<Case> {
        let line: Line = serde_json::from_str(line)?;
        let game = line
            .game
            .as_ref()
            .map(|name| played(name, &line.moves))
            .transpose()?;
        let (occasion, prompt) = match line.offer.as_deref().or(line.situation.as_deref()) {
            None if game.is_none() && line.order.is_none() => (Occasion::NoGame, None),
            None => (Occasion::OpenGame, None),
            Some("draw") => (Occasion::OpenGame, Some(Prompt::Draw)),
            Some("undo") => (Occasion::OpenGame, Some(Prompt::Undo)),
            Some("rematch") => (Occasion::OpenGame, Some(Prompt::Rematch)),
            Some("question") => (Occasion::OpenGame, Some(Prompt::Question)),
            Some("over") => (Occasion::AfterGame, Some(Prompt::Rematch)),
            Some("invitation" | "gathering") => (Occasion::Invitation, Some(Prompt::Invitation)),
            Some(other) => return Err(anyhow!("there is no situation called {other}")),
        };
        let kind: Option<OrderKind> = line.order.as_deref().map(str::parse).transpose()?;
        let choices = line.choices.split_terminator(", ").map(str::to_owned);
        Ok(Case {
            order: kind.map(|kind| (kind, choices.collect())),
            language: language.to_owned(),
            label: Label::parse(&line, game.as_ref())?,
            game: game.filter(|_| line.situation.as_deref() != Some("gathering")),
            occasion,
            prompt,
            subject: line.subject,
            text: line.text,
        })
    }

    pub fn situation(&self) -> Situation<'_> {
        Situation {
            game: self.game.as_ref(),
            occasion: self.occasion,
            is_against_person: self.game.is_some(),
            prompt: self.prompt,
            wanted: (self.order.as_ref()).map(|(kind, choices)| Wanted {
                kind: *kind,
                choices,
                writer: 0,
            }),
        }
    }

    /// As a mail from someone whose language is not yet known.
    pub fn reading(&self) -> Reading {
        let heading = match self.occasion {
            Occasion::NoGame => format!("Subject: {}", self.subject),
            _ => "Subject: Re: Hello\nIn-Reply-To: <1@example.org>".to_owned(),
        };
        let raw = format!(
            "From: pat@example.net\n{heading}\nContent-Type: text/plain; charset=utf-8\n\n{}\n",
            self.text
        );
        let mail = Incoming::read(raw.as_bytes(), None);
        let context = Context {
            bot_name: "PBEM Bot",
            bot_address: "bot@example.org",
            sender_name: "",
            sent: &[],
        };
        Reading::of(&mail, &NewText::of(&mail, &context), &[], Language::ENGLISH)
    }
}

impl Label {
    fn parse(line: &Line, position: Option<&Game>) -> Result<Label> {
        let mut label = Label {
            act: line.order.as_ref().map(|_| Act::Talk),
            ..Label::default()
        };
        let asks = line
            .asks
            .iter()
            .map(|it| if it == "nothing" { "talk" } else { it });
        for part in asks.chain(line.expect.split("; ")) {
            match part.split_once(' ').unwrap_or((part, "")) {
                ("nothing", _) | ("no", "game") => {}
                ("plays", notation) => {
                    let game = position
                        .or(label.game.as_ref())
                        .context("a move in no game")?;
                    let turn = game
                        .read_turn(notation)
                        .map_err(|why| anyhow!(why.english()))?;
                    label.plays = Some(game.notation(&turn));
                }
                ("chooses", name) => {
                    let place = line.choices.split(", ").position(|it| it == name);
                    label.plays = Some(place.context("not among the choices")?.to_string());
                }
                ("abstains", _) => label.act = Some(Act::Abstain),
                ("sender", side) => {
                    label.side = Some(if side == "first" {
                        Side::First
                    } else {
                        Side::Second
                    })
                }
                ("level", level) if !level.is_empty() => label.level = level.parse().ok(),
                (level @ ("easy" | "medium" | "hard"), _) => {
                    label.act = Some(Act::Command(Command::SetLevel));
                    label.level = level.parse().ok();
                }
                ("draws" | "undoes", _)
                    if line.offer.is_some() && label.act.is_none_or(|it| it == Act::Yes) =>
                {
                    label.act = Some(Act::Yes);
                }
                ("resigns", _) => label.act = Some(Act::Command(Command::Resign)),
                ("undoes", _) => label.act = Some(Act::Command(Command::Undo)),
                ("stops", _) => label.act = Some(Act::Command(Command::Stop)),
                ("new", _) => label.act = Some(Act::Starts),
                (act, game) => {
                    label.act = Some(act.parse().map_err(anyhow::Error::msg)?);
                    label.game = (!["", "other"].contains(&game))
                        .then(|| played(game, ""))
                        .transpose()?;
                }
            }
        }
        Ok(label)
    }
}

fn played(name: &str, moves: &str) -> Result<Game> {
    let mut game = Game::new(name)?.dealt(&std::array::from_fn(|index| index as u8));
    moves.split_whitespace().try_for_each(|mv| game.play(mv))?;
    Ok(game)
}
