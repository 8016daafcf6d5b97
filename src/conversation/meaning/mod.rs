//! Reads new text as an intent. It reports what was said, and leaves what to do about it to `plan`.

mod challenge;
mod clauses;
mod commands;
mod english;
mod labels;
mod moves;
mod prose;
mod weigh;

use std::fmt;

pub(crate) use challenge::{Ask, Challenge};
pub(crate) use commands::Command;
pub(crate) use labels::game_ids;
pub(crate) use moves::Said;

use clauses::Clause;

use super::new_text::{NewText, Origin};
use crate::games::{Drawn, Game};

#[derive(Debug)]
pub(crate) struct Intent {
    pub said: Said,
    /// Whether the move stands on a `Move:` line.
    pub labelled: bool,
    /// The positions drawn, or why one cannot be read.
    pub drawings: Result<Vec<Drawn>, String>,
    /// Whether the prose asks about a move or withdraws one, so that a drawing may only illustrate it.
    pub supposes: bool,
    pub commands: Vec<Command>,
    pub challenge: Challenge,
    /// From a `Turn:` line.
    pub turn: Option<u32>,
}

impl Intent {
    pub fn has(&self, command: Command) -> bool {
        self.commands.contains(&command)
    }

    pub fn drawn(&self) -> &[Drawn] {
        self.drawings.as_deref().unwrap_or_default()
    }

    /// Takes the move from a subject that newly holds a `Move:`, if the body asks for nothing.
    pub fn heed_subject(&mut self, subject: &str, game: &Game) {
        let silent = self.said == Said::Nothing
            && !self.supposes
            && self.commands.is_empty()
            && self.challenge.ask == Ask::No;
        if let Some(value) = labels::subject_move(subject).filter(|_| silent) {
            self.said = moves::on_move_lines(&[value], game);
        }
    }
}

impl fmt::Display for Intent {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let said = match &self.said {
            Said::Nothing => "no move".into(),
            Said::Move(notation) => {
                format!(
                    "the move {notation}{}",
                    if self.labelled {
                        ", on a Move: line"
                    } else {
                        ""
                    }
                )
            }
            Said::Named(moves) => format!("no move, but mentions {}", moves.join(", ")),
            Said::Torn(moves) => format!("no settled move among {}", moves.join(", ")),
            Said::Unreadable(text) => format!("a Move: line with {text:?}"),
        };
        let mut parts = vec![said];
        parts.extend(
            self.drawn()
                .iter()
                .map(|drawn| format!("the board {}", drawn.picture)),
        );
        parts.extend(
            self.drawings
                .as_ref()
                .err()
                .map(|_| "an unreadable board".into()),
        );
        parts.extend(self.turn.map(|turn| format!("turn {turn}")));
        parts.extend(
            self.commands
                .iter()
                .map(|command| format!("the command {command:?}").to_lowercase()),
        );
        parts.extend(
            (self.challenge.ask > Ask::No)
                .then(|| format!("the challenge {:?}", self.challenge.wording)),
        );
        out.write_str(&parts.join("; "))
    }
}

/// What `text` says, in the notation of `game`.
pub(crate) fn read(text: &NewText, game: &Game) -> Intent {
    let mut lines = text.counted();
    let sketches = game.kind().sketches(&lines);
    sketches
        .iter()
        .for_each(|sketch| sketch.erase_from(&mut lines));
    let labelled = labels::take(&mut lines);
    for (line, _) in lines
        .iter_mut()
        .zip(&text.lines)
        .filter(|(_, marked)| marked.origin != Origin::New)
    {
        *line = "";
    }

    let prose = prose::of(&lines);
    let clauses = clauses::split(&prose, game);
    let (said, on_move_line) = moves::said(&labelled.moves, &clauses, game);
    Intent {
        commands: commands::find(&clauses, said != Said::Nothing),
        said,
        labelled: on_move_line,
        drawings: sketches
            .into_iter()
            .filter_map(|sketch| sketch.drawn.transpose())
            .collect(),
        supposes: clauses.iter().any(supposes),
        challenge: challenge::find(&clauses, game),
        turn: labelled.turn,
    }
}

fn supposes(clause: &Clause) -> bool {
    let wavers = clause.words.starts("maybe|perhaps|or maybe|or perhaps")
        && clause
            .mentions
            .last()
            .is_some_and(|mention| mention.tail.without("instead").as_str().is_empty());
    wavers
        || clause.forbids()
        || clause
            .words
            .has("kidding|joking|not sure yet|haven't decided|still thinking")
        || clause.words.has(english::SUPPOSING) && (clause.question || clause.conditional)
}

/// What a subject asks for by itself.
pub(crate) fn subject_asks(subject: &str, game: &Game) -> Challenge {
    challenge::find(&clauses::split(&prose::of(&[subject]), game), game)
}

/// The commands in a subject.
pub(crate) fn subject_commands(subject: &str, game: &Game) -> Vec<Command> {
    commands::find(&clauses::split(&prose::of(&[subject]), game), false)
}

/// Whether two subjects hold the same `Move:`.
pub(crate) fn same_subject_move(one: &str, other: &str) -> bool {
    labels::subject_move(one).map(str::trim) == labels::subject_move(other).map(str::trim)
}
