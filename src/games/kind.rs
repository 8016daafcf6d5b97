//! What a game provides as such: its names, its variants, and its drawings in a mail.

use super::drawing::Drawing;
use super::state::State;
use crate::engine::{Level, Side};
use crate::text::{Arg, Message, Word, messages};

messages! {
    /// What is said alike of every game.
    pub(crate) enum Common {
        Side { side: &'static str },
        GameName { name: String },
        VariantName { game: Message, details: String },
        NoSuchGame { name: String, games: Arg },
        GameIsOver,
        TurnIsOver { rest: String },
        NoBoard,
        UnreadableRows,
        BoardsDiffer,
        WhoseMove,
        LastMoveNotYours { side: Message },
        BoardDoesNotFollow,
        UnevenMarks { crosses: usize, noughts: usize },
        PlayedOnAfterWin,
        BoardFull,
        NoSuchCell { cell: String, first: String, last: String },
        NoSuchDot { dot: usize, last: usize },
    }
}

/// The operator's program is not measured. Any that is worth naming plays at least this well.
const MASTER_RATING: usize = 2_800;

/// What is true of a game in every variant.
pub(crate) struct Facts {
    /// Its keys in the `[games]` table of the lexicons. The first is its own name.
    pub names: &'static [&'static str],
    pub title: &'static str,
    pub rules: RulesLine,
    /// The keys of its sides in the `[sides]` table of the lexicons, and in the message `side`.
    pub sides: [&'static str; 2],
    /// The variants that are rated. The first is played unless another is named.
    pub usual: &'static [&'static str],
    /// Other variants, for the help and the tests.
    pub examples: &'static [&'static str],
    /// Whether a draw can be agreed with the bot, a rematch begins from the same set-up position, and UCI programs play it.
    pub like_chess: bool,
    /// Whether each side has something that the other may not see. Then no move is taken back or reviewed.
    pub has_secrets: bool,
    /// Whether a challenger who names no side moves first.
    pub challenger_begins: bool,
    /// What the levels easy, medium and hard count as in ratings.
    pub ratings: [usize; 3],
    /// The ids of its own messages.
    #[cfg_attr(not(test), expect(dead_code, reason = "a test looks each one up"))]
    pub messages: &'static [&'static str],
}

pub(crate) enum RulesLine {
    /// The name of a page of the convention, without `.md`.
    Page(&'static str),
    /// For a game that has no page.
    Sentence(&'static str),
}

impl Facts {
    /// What most games have in common.
    pub const USUAL: Facts = Facts {
        names: &[],
        title: "",
        rules: RulesLine::Page(""),
        sides: ["first", "second"],
        usual: &[],
        examples: &[],
        like_chess: false,
        has_secrets: false,
        challenger_begins: false,
        ratings: [1000, 1500, 2000],
        messages: &[],
    };

    /// `has_chess_engine` says whether the operator has named a UCI program.
    pub fn highest_level(&self, has_chess_engine: bool) -> Level {
        if has_chess_engine && self.like_chess {
            Level::Master
        } else {
            Level::Hard
        }
    }

    pub fn rating(&self, level: Level) -> usize {
        let rating = self.ratings.get(level as usize);
        rating.copied().unwrap_or(MASTER_RATING)
    }

    pub fn name(&self) -> &'static str {
        self.names[0]
    }

    pub fn side(&self, side: Side) -> Message {
        let side = self.sides[side.index()];
        Common::Side { side }.into()
    }
}

pub(crate) type Opened = Result<Box<dyn State>, Message>;

/// Random bytes that no player can guess.
pub(crate) type Secret = [u8; 48];

pub(crate) trait Kind: Sync {
    fn facts(&self) -> &'static Facts;

    /// The first of `words` that names this game.
    fn named_at(&self, words: &[Word]) -> Option<usize> {
        let names = self.facts().names;
        (words.iter()).position(|word| word.terms("games").any(|key| names.contains(&key)))
    }

    /// The id of the variant that `words` ask for. An id is saved with each game, so it never changes.
    fn variant(&self, words: &[Word]) -> Result<String, Message>;

    /// The position before the moves of `setup`. `None` if its variant is another game's.
    fn open(&self, setup: &Setup) -> Option<Opened>;

    /// What a new game of `variant` is given and must keep to, such as fleets or the name of a word list.
    fn deal(&self, _variant: &str, _secret: &Secret) -> Option<String> {
        None
    }

    /// Its drawings among `lines`. Where several differ, the last has the final word.
    fn drawings(&self, lines: &[&str]) -> Vec<Drawing>;
}

impl PartialEq for dyn Kind {
    fn eq(&self, other: &dyn Kind) -> bool {
        self.facts().name() == other.facts().name()
    }
}

impl std::fmt::Debug for dyn Kind {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(self.facts().name())
    }
}

/// A game as it is stored.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Setup {
    pub variant: String,
    /// `None` for the opening position.
    pub start: Option<String>,
    /// From [`Kind::deal`]. It may be secret.
    pub deal: Option<String>,
    pub moves: Vec<String>,
}

impl Setup {
    pub fn new(variant: &str, start: Option<String>) -> Setup {
        Setup {
            variant: variant.to_owned(),
            start,
            ..Setup::default()
        }
    }
}

impl std::fmt::Debug for Setup {
    /// Without the deal, which must reach no log.
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (variant, start) = (&self.variant, self.start.as_deref().unwrap_or("the start"));
        write!(out, "{variant} from {start}: {}", self.moves.join(" "))
    }
}
