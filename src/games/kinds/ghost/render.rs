//! The fragment as players see it.

use super::fragment::{Action, Fragment};
use super::messages::Says;
use super::notation::{CHALLENGE, printable};
use super::words;
use crate::engine::{Move, Rules, Side};
use crate::games::state::{Deed, Notation, Render, Verb};
use crate::games::view::{Cell, Choice, Diagram, Highlight, Panel, View};
use crate::text::Message;

/// Letters in one row of the view, so that a long fragment fits a phone.
const ROW: usize = 8;

impl Render for Fragment {
    fn variant_line(&self) -> Option<String> {
        let ends = if self.variant.at_either_end {
            ", add at either end"
        } else {
            ""
        };
        Some(format!(
            "{} (words of {}+ letters{ends})",
            self.variant.id, self.variant.least
        ))
    }

    fn text(&self, _viewer: Option<Side>) -> String {
        format!(
            "Fragment: {}",
            if self.letters.is_empty() {
                "-"
            } else {
                &self.letters
            }
        )
    }

    fn move_lines(&self, _viewer: Side, _count: usize, written: Option<&str>) -> Option<String> {
        written.map(|written| match self.answer {
            _ if written == CHALLENGE => written.into(),
            Some(Action::Name(entry)) if written == printable(entry) => format!("Word: {written}"),
            _ => format!("Move: {written}"),
        })
    }

    fn text_after_move(&self, viewer: Option<Side>) -> String {
        let is_told = !self.is_challenged && self.outcome().is_none();
        if is_told {
            String::new()
        } else {
            self.text(viewer)
        }
    }

    fn view(&self, _viewer: Option<Side>, last_turn: &[Move]) -> View {
        let last = last_turn.first().and_then(|&mv| match mv.into() {
            Action::Append(_) => self.letters.len().checked_sub(1),
            Action::Prepend(_) => Some(0),
            _ => None,
        });
        let cell = |(index, letter): (usize, char)| Cell {
            glyph: letter.into(),
            highlight: Highlight::last_if(last == Some(index)),
            ..Cell::default()
        };
        let cells: Vec<Cell> = self.letters.char_indices().map(cell).collect();
        let diagram = Diagram {
            rows: vec![String::new(); cells.len().div_ceil(ROW)],
            cells: cells.chunks(ROW).map(<[Cell]>::to_vec).collect(),
            ..Diagram::default()
        };
        let moves = if self.is_challenged {
            Vec::new()
        } else {
            self.legal_moves()
        };
        let label = |mv: Move| match mv.into() {
            Action::Challenge => CHALLENGE.into(),
            _ if self.variant.at_either_end && self.letters.len() > 1 => self.letters_after(mv),
            _ => self.token(mv),
        };
        View {
            panels: (!cells.is_empty())
                .then_some(Panel::Diagram(diagram))
                .into_iter()
                .collect(),
            other_moves: moves.into_iter().map(label).map(Choice::from).collect(),
        }
    }

    fn deed(&self, mv: Move) -> Option<Deed> {
        match mv.into() {
            Action::Append(_) | Action::Prepend(_) => None,
            Action::Challenge => Some(Deed::new(Verb::Challenge, self.letters.clone())),
            Action::Name(entry) => Some(Deed::new(Verb::Name, printable(entry))),
            Action::AdmitBluff => Some(Deed::new(Verb::Admit, self.letters.clone())),
        }
    }

    fn prompt(&self) -> Message {
        let fragment = self.letters.clone();
        match self.variant.at_either_end {
            _ if self.is_challenged => Says::GhostPromptWord { fragment },
            true if !fragment.is_empty() => Says::GhostPromptEitherEnd { fragment },
            _ => Says::GhostPrompt,
        }
        .into()
    }

    fn alert(&self) -> Option<Message> {
        self.is_challenged.then(|| self.prompt())
    }

    fn goal(&self) -> Message {
        Says::GhostGoal {
            least: self.variant.least,
        }
        .into()
    }

    fn primer(&self) -> Message {
        if self.variant.at_either_end {
            Says::GhostPrimerEitherEnd
        } else {
            Says::GhostPrimer
        }
        .into()
    }

    fn ending(&self) -> Message {
        match self.answer {
            Some(Action::Name(entry)) => Says::GhostChallengeFails {
                word: printable(entry),
            },
            Some(_) => Says::GhostChallengeHolds,
            None => Says::GhostCompleted {
                word: words::look_up(&self.letters)
                    .map(printable)
                    .unwrap_or_default(),
            },
        }
        .into()
    }
}
