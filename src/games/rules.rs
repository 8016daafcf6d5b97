//! What each game provides: a [`Kind`] for the game as such, and [`Rules`] for a position in it.

use std::ops::Range;

use super::view::View;
use super::words::Words;
use crate::engine::{Move, Outcome, Position};

/// What is true of a game in every variant.
pub(crate) struct Facts {
    pub title: &'static str,
    /// The name of its rules page, without `.md`.
    pub page: &'static str,
    /// How to ask for it and its variants.
    pub names: &'static str,
    pub sides: [&'static str; 2],
    /// What players call each side: lower case, with `|` between.
    pub side_words: [&'static str; 2],
    /// Whether players may agree to a draw.
    pub draw_offers: bool,
}

/// Errors here and in [`Rules`] are whole sentences, fit to show to a player.
pub(crate) trait Kind: Sync {
    fn facts(&self) -> &'static Facts;

    fn is_named(&self, words: &Words) -> bool;

    /// The standard name of the variant that `text` asks for. A standard name gives itself.
    fn variant(&self, text: &str) -> Result<String, String>;

    /// The opening position of a variant, or the position `start` in it.
    fn position(&self, variant: &str, start: Option<&str>) -> Result<Box<dyn Rules>, String>;

    /// The drawings among `lines`. Where several differ, the last has the final word.
    fn sketches(&self, lines: &[&str]) -> Vec<Sketch>;

    /// The games that a drawing could stand for. `text` is the prose around it, and `moved` whether that has a move.
    fn setups(&self, drawn: &Drawn, text: &str, moved: bool) -> Result<Vec<Setup>, String>;
}

/// A game as it is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Setup {
    pub variant: String,
    /// `None` for the opening position.
    pub start: Option<String>,
    pub moves: Vec<String>,
}

/// Lines of a mail that draw something. Nothing about it is checked yet.
#[derive(Clone, Debug)]
pub(crate) struct Sketch {
    pub lines: Range<usize>,
    /// `Ok(None)` for a key to the notation, which shows no position.
    pub drawn: Result<Option<Drawn>, String>,
}

/// The drawing that some lines begin with: how many of them it takes, and what it shows.
pub(super) type Found = Option<(usize, Result<Option<Drawn>, String>)>;

impl Sketch {
    /// Blanks its lines, so that the rest can be read as prose.
    pub fn erase_from(&self, lines: &mut [&str]) {
        lines
            .get_mut(self.lines.clone())
            .unwrap_or_default()
            .fill("");
    }

    /// Tries `read` at each line that no earlier drawing has taken.
    pub(super) fn scan(lines: &[&str], read: fn(&[&str]) -> Found) -> Vec<Sketch> {
        let (mut sketches, mut index) = (Vec::new(), 0);
        while let Some(rest) = lines.get(index..).filter(|rest| !rest.is_empty()) {
            let found = read(rest);
            let length = found.as_ref().map_or(1, |(length, _)| *length);
            sketches.extend(found.map(|(_, drawn)| Sketch {
                lines: index..index + length,
                drawn,
            }));
            index += length;
        }
        sketches
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Drawn {
    /// Comparable with [`Rules::picture`].
    pub picture: String,
    /// Whatever else the drawing told, for [`Kind::setups`].
    pub detail: String,
}

/// Words that name a move, legal or not.
pub(crate) struct Mention {
    /// How many tokens it takes up.
    pub length: usize,
    /// For [`Rules::read`]; the moves of a longer turn have commas between.
    pub notation: String,
}

pub(crate) trait Rules: Position + Send + Sync {
    fn boxed(&self) -> Box<dyn Rules>;

    /// The move in its shortest standard form.
    fn token(&self, mv: Move) -> String;

    /// The move as it stands on a `Move:` line.
    fn written(&self, mv: Move) -> String {
        self.token(mv)
    }

    /// The move as a sentence would put it.
    fn described(&self, mv: Move) -> String {
        self.written(mv)
    }

    /// The move that `tokens` begin with.
    fn mention(&self, tokens: &[&str]) -> Option<Mention>;

    /// The legal move that `notation` stands for, or why there is none.
    fn read(&self, notation: &str) -> Result<Move, String>;

    /// Whether `notation` could be the move that led here.
    fn could_follow(&self, notation: &str) -> bool;

    /// What any drawing of this position shows.
    fn picture(&self) -> String;

    /// The one turn that leads to `picture`.
    fn turn_to(&self, picture: &str) -> Option<Vec<Move>> {
        let mut trial = self.boxed();
        let leads_there = |&mv: &Move| {
            trial.play(mv);
            let same = trial.picture() == picture;
            trial.undo(mv);
            same
        };
        self.legal_moves()
            .into_iter()
            .find(leads_there)
            .map(|mv| vec![mv])
    }

    /// The lines above `Move:` in a mail, which say what variant this is.
    fn heading(&self) -> Option<String> {
        None
    }

    /// The whole state, as plain text.
    fn draw(&self) -> String;

    /// The board, with the moves of `last_turn` marked.
    fn view(&self, last_turn: &[Move]) -> View;

    /// What to write as a move, to follow "Reply with".
    fn prompt(&self) -> String;

    /// The rules and the notation, for a newcomer.
    fn primer(&self) -> String;

    /// How a finished game ended, to follow "I win" or "It's a draw".
    fn ending(&self) -> String;

    /// The file name, type and text of a record of the game, where the game has a standard for one.
    fn record(&self, _players: [&str; 2], _result: Outcome) -> Option<[String; 3]> {
        None
    }
}
