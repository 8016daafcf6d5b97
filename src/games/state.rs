//! What a game provides for one position: rules, notation, a view for each viewer, and a player.

use super::drawing::Arrangement;
use super::mention::Mention;
use super::messages::Common;
use super::view::View;
use crate::engine::{Move, Outcome, Player, Rules, Side};
use crate::text::{Arg, Message, Word};

pub(crate) trait GameState: Rules + Notation + Render + Send + Sync {
    fn boxed(&self) -> Box<dyn GameState>;

    /// A player for the side to move, which is given only what that side may see.
    fn player(&self) -> Box<dyn Player>;

    /// The plain reason for a move, if it has one short of winning at once.
    fn motive(&self, _mv: Move) -> Option<Motive> {
        None
    }

    /// The deal with `wish` granted to `side`, if that changes it.
    fn arranged(&self, _side: Side, _wish: &Arrangement) -> Result<Option<String>, Message> {
        Ok(None)
    }

    /// Whether `side` has the means to win, were the other side to help.
    fn can_win(&self, _side: Side) -> bool {
        true
    }

    /// Whether a finished game was won by far. Only a game with secrets says so, as the others have a review.
    fn is_rout(&self) -> bool {
        false
    }

    /// Whether so little is left to play for that a level game may be agreed drawn.
    fn is_played_out(&self) -> bool {
        false
    }
}

/// The key of a hint's reason, and of a remark on the bot's move, in the catalogues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Motive {
    Wins,
    Mates,
    Blocks,
    Forks,
    Captures,
    SavesPiece,
    TakesBox,
}

/// A move that is told by a verb of its own, once it has been made.
#[derive(Clone, Debug)]
pub(crate) struct Deed {
    pub verb: Verb,
    pub object: Arg,
}

/// The key of a deed's sentence in the catalogues.
#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Verb {
    Challenge,
    Name,
    Admit,
    Fire,
}

impl Deed {
    pub fn new(verb: Verb, object: impl Into<Arg>) -> Deed {
        Deed {
            verb,
            object: object.into(),
        }
    }
}

pub(crate) trait Notation: Rules {
    /// The move in its shortest standard form, with no space in it.
    fn token(&self, mv: Move) -> String;

    /// The move as it stands on a `Move:` line.
    fn written(&self, mv: Move) -> String {
        self.token(mv)
    }

    /// The move as an engine's protocol has it.
    fn coordinates(&self, mv: Move) -> String {
        self.token(mv)
    }

    /// The move as a sentence has it; an empty list if it is not worth telling.
    fn described(&self, mv: Move) -> Arg {
        self.written(mv).into()
    }

    /// The move that `words` begin with. `played` is the game so far.
    fn mention(&self, words: &[Word], played: &[(Side, Move)]) -> Option<Mention>;

    /// The legal move that `words` begin to describe, with other words between its parts.
    fn loose_mention(&self, _words: &[Word], _played: &[(Side, Move)]) -> Option<Mention> {
        None
    }

    /// The legal move that `notation` stands for, or why there is none.
    fn read(&self, notation: &str) -> Result<Move, Message>;

    /// The notation of what a turn must begin with, if one of the `clauses` that a mail states has it.
    fn preamble(&self, _clauses: &[&[Word]]) -> Option<String> {
        None
    }

    /// The moves that an ambiguous `notation` could be, in the order of the lettered list that refuses it.
    fn choices(&self, _notation: &str) -> Vec<Move> {
        Vec::new()
    }

    /// Whether `notation` could be the move that led here.
    fn could_follow(&self, notation: &str) -> bool;

    /// What any drawing of this position shows.
    fn picture(&self) -> String;

    /// The one turn that leads to `picture`.
    fn turn_to(&self, picture: &str) -> Option<Vec<Move>>;

    /// Why no turn leads to `picture`.
    fn mismatch(&self, _picture: &str) -> Message {
        Common::BoardDoesNotFollow.into()
    }
}

/// [`Notation::turn_to`] for a game whose turns are one move, by trying each.
pub(super) fn move_to<S: Notation + Clone>(state: &S, picture: &str) -> Option<Vec<Move>> {
    let leads_there = |&mv: &Move| {
        let mut next = state.clone();
        next.play(mv);
        next.picture() == picture
    };
    let found = state.legal_moves().into_iter().find(leads_there);
    found.map(|mv| vec![mv])
}

/// A `viewer` of `None` is an onlooker, who sees nothing hidden.
pub(crate) trait Render {
    /// What follows `Variant:` in a mail.
    fn variant_line(&self) -> Option<String> {
        None
    }

    /// A sentence below that line.
    fn variant_note(&self) -> Option<Message> {
        None
    }

    /// The whole state, as plain text.
    fn text(&self, viewer: Option<Side>) -> String;

    /// The exact lines that tell `viewer` of the last `count` moves. `written` is the opponent's last turn among them.
    fn move_lines(&self, _viewer: Side, _count: usize, written: Option<&str>) -> Option<String> {
        written.map(|written| format!("Move: {written}"))
    }

    /// What stands below those lines.
    fn text_after_move(&self, viewer: Option<Side>) -> String {
        self.text(viewer)
    }

    /// The board, with the moves of `last_turn` marked.
    fn view(&self, viewer: Option<Side>, last_turn: &[Move]) -> View;

    /// What `mv` does, where "played" is not the word. It may tell what the move uncovers.
    fn deed(&self, _mv: Move) -> Option<Deed> {
        None
    }

    /// What must not be overlooked in this position, such as a check.
    fn alert(&self) -> Option<Message> {
        None
    }

    /// What to reply with.
    fn prompt(&self) -> Message;

    /// How the game is won.
    fn goal(&self) -> Message;

    /// The notation, for a newcomer.
    fn primer(&self) -> Message;

    /// A sentence about the board in letters, which goes with the primer in plain text.
    fn legend(&self) -> Option<Message> {
        None
    }

    /// A drawing that goes with the primer in plain text.
    fn key(&self) -> Option<&'static str> {
        None
    }

    /// What ended a finished game.
    fn ending(&self) -> Message;

    /// What was hidden from `viewer`, for a game that has ended in whatever way.
    fn revealed(&self, _viewer: Side) -> Option<Message> {
        None
    }

    /// The name of the way in which the game began.
    fn opening(&self) -> Option<&'static str> {
        None
    }

    /// A file of the game, where it has a standard for one.
    fn record(&self, _head: &RecordHead) -> Option<RecordFile> {
        None
    }
}

/// What a record of a game tells besides the moves.
pub(crate) struct RecordHead {
    pub players: [String; 2],
    pub date: jiff::civil::Date,
    pub outcome: Option<Outcome>,
    pub notes: Vec<Annotation>,
}

/// What follows the move of its index in a record.
pub(crate) struct Annotation {
    pub index: usize,
    pub grade: Grade,
    pub comment: String,
    /// A better line, which begins in place of the move.
    pub line: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Grade {
    Inaccuracy,
    Mistake,
    Blunder,
}

pub(crate) struct RecordFile {
    pub file_name: String,
    pub content_type: &'static str,
    pub text: String,
}
