//! What a game provides as such: its names, its variants, and its drawings in a mail.

use super::drawing::Drawing;
use super::messages::Common;
use super::setup::Setup;
use super::state::GameState;
use crate::engine::{Level, Side};
use crate::text::{Message, Word, WordTable};

/// What is true of a game in every variant.
pub(crate) struct Facts {
    /// Its keys in the `[games]` table of the lexicons. The first is its own name.
    pub names: &'static [&'static str],
    pub rules: RulesLine,
    /// The keys of its sides in the `[sides]` table of the lexicons, and in the message `side`.
    pub sides: [&'static str; 2],
    /// The variants that are rated. The first is played unless another is named.
    pub usual: &'static [&'static str],
    /// Other variants, for the help and the tests.
    pub examples: &'static [&'static str],
    /// The tables of the lexicons whose words describe its moves.
    pub move_words: &'static [WordTable],
    /// Those whose words describe a variant in a challenge.
    pub variant_words: &'static [WordTable],
    /// Whether a draw can be agreed with the bot.
    pub has_draw_offers: bool,
    /// Whether `Render::record` gives a file of a game.
    pub has_record_file: bool,
    /// Whether UCI programs play it.
    pub speaks_uci: bool,
    /// Whether a rematch begins from the same set-up position.
    pub rematch_keeps_start: bool,
    /// Whether each side has something that the other may not see. Then no move is taken back or reviewed.
    pub has_secrets: bool,
    /// Whether a challenger who names no side moves first.
    pub challenger_begins: bool,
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
    /// The names that are games of their own. One that is among the examples is a variant of these.
    pub fn games(&self) -> impl Iterator<Item = &&str> {
        self.names
            .iter()
            .filter(|name| !self.examples.contains(name))
    }

    /// Each name and each example, once.
    pub fn variants(&self) -> impl Iterator<Item = &&str> {
        self.games().chain(self.examples)
    }

    /// What most games have in common.
    pub const DEFAULTS: Facts = Facts {
        names: &[],
        rules: RulesLine::Page(""),
        sides: ["first", "second"],
        usual: &[],
        examples: &[],
        move_words: &[],
        variant_words: &[],
        has_draw_offers: false,
        has_record_file: false,
        speaks_uci: false,
        rematch_keeps_start: false,
        has_secrets: false,
        challenger_begins: false,
        messages: &[],
    };

    /// `has_chess_engine` says whether the operator has named a UCI program.
    pub fn highest_level(&self, has_chess_engine: bool) -> Level {
        if has_chess_engine && self.speaks_uci {
            Level::Master
        } else {
            Level::Hard
        }
    }

    pub fn name(&self) -> &'static str {
        self.names[0]
    }

    pub fn side(&self, side: Side) -> Message {
        let side = self.sides[side.index()];
        Common::Side { side }.into()
    }
}

pub(crate) type Opened = Result<Box<dyn GameState>, Message>;

/// Random bytes that no player can guess.
pub(crate) type Secret = [u8; 48];

pub(crate) trait Kind: Sync {
    fn facts(&self) -> &'static Facts;

    /// The first of `words` that names this game.
    fn named_at(&self, words: &[Word]) -> Option<usize> {
        let names = self.facts().names;
        (words.iter()).position(|word| word.keys(WordTable::GAMES).any(|key| names.contains(&key)))
    }

    /// The id of the variant that `words` ask for. An id is saved with each game, so it never changes.
    fn variant(&self, words: &[Word]) -> Result<String, Message>;

    /// The position before the moves of `setup`. `None` if its variant is another game's.
    fn open(&self, setup: &Setup) -> Option<Opened>;

    /// What a new game of `variant` is given and must keep to, such as fleets or the name of a word list.
    fn deal(&self, _variant: &str, _secret: &Secret) -> Option<String> {
        None
    }

    /// Whether a player says with `word` that they keep what they hide to themselves.
    fn keeps_secrets(&self, _word: &Word) -> bool {
        false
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
