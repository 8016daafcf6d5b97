//! A game of any kind: its variant, where it started and the moves since.

use std::fmt;
use std::sync::Arc;

use fastrand::Rng;

use super::drawing::Arrangement;
use super::grid::size_in;
use super::kind::{Facts, Kind, Secret};
use super::kinds::{DEFAULT, KINDS};
use super::mention::Mention;
use super::messages::Common;
use super::naming::kind_named;
use super::setup::Setup;
use super::state::GameState;
use super::view::View;
use crate::engine::{Move, Outcome, Side, Value};
use crate::text::{Language, Message, Word, WordTable, words};

/// Why a game or a move was refused. `Display` gives a sentence for a player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.english())]
pub struct GameError(pub(crate) Message);

/// The engine's view of a position.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Analysis {
    /// The best move found, or `None` in a finished game. In ghost, a challenge finishes it.
    pub best_move: Option<String>,
    /// What is proven for the side to move.
    pub value: Value,
    /// How many plies deep the estimating search went. A proof always reaches the end of the game.
    pub depth: u32,
    /// How many positions were looked at.
    pub nodes: u64,
}

/// A game in progress or finished. `Display` draws it as the mails do.
///
/// ```
/// use pbem_bot::{Game, Value};
///
/// let mut game = Game::new("tic-tac-toe")?;
/// game.play("5")?;
/// game.play("2")?;
/// assert_eq!(game.analyze(|| false).value, Value::Win);
/// # Ok::<(), pbem_bot::GameError>(())
/// ```
pub struct Game {
    kind: &'static dyn Kind,
    setup: Setup,
    first_state: Arc<dyn GameState>,
    state: Box<dyn GameState>,
    played: Vec<(Side, Move)>,
}

impl Game {
    /// Starts the game that `name` describes: `tic-tac-toe`, `"5x5 connect 4"`, `gomoku`, `nim`, `chess` and so on.
    ///
    /// # Errors
    /// If there is no such game, or its size is out of range.
    pub fn new(name: &str) -> Result<Game, GameError> {
        // Reading the lexicon takes longer than many a search.
        if KINDS.iter().any(|kind| kind.facts().usual.contains(&name)) {
            return Game::open(name).map_err(GameError);
        }
        let words = words(name, Language::ENGLISH);
        let is_another = words
            .iter()
            .any(|word| word.is_listed(WordTable::GAMES, "other"));
        let kind = kind_named(&words).or(size_in(&words).map(|_| DEFAULT));
        let kind = kind
            .filter(|_| !is_another)
            .ok_or_else(|| no_such_game(name));
        kind.and_then(|kind| Game::open(&kind.variant(&words)?))
            .map_err(GameError)
    }

    /// Plays one move, written as [`Game::legal_moves`] writes it.
    ///
    /// # Errors
    /// If the move is unreadable, ambiguous or illegal, or the game is over. Nothing changes then.
    pub fn play(&mut self, notation: &str) -> Result<(), GameError> {
        if self.is_over() {
            return Err(GameError(Common::GameIsOver.into()));
        }
        let mv = self.state.read(notation).map_err(GameError)?;
        self.play_turn(&[mv]);
        Ok(())
    }

    /// The moves that can be played now.
    pub fn legal_moves(&self) -> Vec<String> {
        if self.is_over() {
            return Vec::new();
        }
        let moves = self.state.legal_moves().into_iter();
        moves.map(|mv| self.state.token(mv)).collect()
    }

    /// Whose move it is. In dots and boxes one side may move several times running.
    pub fn side_to_move(&self) -> Side {
        self.state.side_to_move()
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome()
    }

    /// Searches until the position is proven or `should_stop`, which is asked very often, returns true.
    pub fn analyze(&self, mut should_stop: impl FnMut() -> bool) -> Analysis {
        let finding = (self.state.player()).analyze(&mut Rng::with_seed(0), &mut should_stop);
        Analysis {
            best_move: finding.best.map(|mv| self.state.token(mv)),
            value: finding.value,
            depth: finding.depth,
            nodes: finding.nodes,
        }
    }

    /// The opening position of the variant with exactly this id.
    pub(crate) fn open(variant: &str) -> Result<Game, Message> {
        Game::replay(&Setup::new(variant, None))
    }

    pub(crate) fn replay(setup: &Setup) -> Result<Game, Message> {
        let open = |kind: &&'static dyn Kind| Some((*kind, kind.open(setup)?));
        let found = KINDS.iter().find_map(open);
        let (kind, state) = found.ok_or_else(|| no_such_game(&setup.variant))?;
        let state = state?;
        let mut game = Game {
            kind,
            setup: Setup {
                moves: Vec::new(),
                ..setup.clone()
            },
            first_state: state.boxed().into(),
            state,
            played: Vec::new(),
        };
        for token in &setup.moves {
            game.play(token).map_err(|error| error.0)?;
        }
        Ok(game)
    }

    /// This game with the deal that it needs to be played, unless it has one.
    pub(crate) fn dealt(self, secret: &Secret) -> Game {
        let deal = self.kind.deal(self.variant(), secret);
        let dealt = deal.filter(|_| self.setup.deal.is_none());
        dealt
            .and_then(|deal| self.with_deal(deal).ok())
            .unwrap_or(self)
    }

    /// This game with what `side` has to hide arranged as they wish.
    pub(crate) fn arranged(&self, side: Side, wish: &Arrangement) -> Result<Game, Message> {
        match self.state.arranged(side, wish)? {
            Some(deal) => self.with_deal(deal),
            None => Ok(self.clone()),
        }
    }

    fn with_deal(&self, deal: String) -> Result<Game, Message> {
        Game::replay(&Setup {
            deal: Some(deal),
            ..self.setup.clone()
        })
    }

    pub(crate) fn kind(&self) -> &'static dyn Kind {
        self.kind
    }

    pub(crate) fn facts(&self) -> &'static Facts {
        self.kind.facts()
    }

    pub(crate) fn state(&self) -> &dyn GameState {
        self.state.as_ref()
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn variant(&self) -> &str {
        &self.setup.variant
    }

    pub(crate) fn played(&self) -> &[(Side, Move)] {
        &self.played
    }

    pub(crate) fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// False for a side that no legal play could give the win, such as a bare king.
    pub(crate) fn can_win(&self, side: Side) -> bool {
        self.state.can_win(side)
    }

    /// Whether this is the opening position, with at most one move made.
    pub(crate) fn is_opening(&self) -> bool {
        self.setup.start.is_none() && self.played.len() <= 1
    }

    /// Whether this is the opening position itself.
    pub(crate) fn is_untouched(&self) -> bool {
        self.is_opening() && self.played.is_empty()
    }

    /// Whether the variant is one that is rated.
    pub(crate) fn is_usual(&self) -> bool {
        self.facts().usual.contains(&self.variant())
    }

    pub(crate) fn last_mover(&self) -> Option<Side> {
        self.played.last().map(|&(side, _)| side)
    }

    /// What a mail about this game shows: the picture, and whose move it is.
    pub(crate) fn shown(&self) -> String {
        let side = self.facts().sides[self.side_to_move().index()];
        format!("{} {side}", self.state.picture())
    }

    /// The move that `words` begin with, in notation or in words that stand together.
    pub(crate) fn close_mention(&self, words: &[Word]) -> Option<Mention> {
        self.state.mention(words, &self.played)
    }

    /// That one if it is legal, or else the legal move that `words` begin to describe loosely.
    pub(crate) fn mention(&self, words: &[Word]) -> Option<Mention> {
        let close = self.close_mention(words);
        let Some(loose) = self.state.loose_mention(words, &self.played) else {
            return close;
        };
        // Words that name an illegal move are refused, unless all of them fit a legal one.
        let stands = |close: &Mention| {
            close.notation.as_ref().is_some_and(|notation| {
                close.length > loose.length
                    || self.read_turn(notation).is_ok()
                    || !self.choices(notation).is_empty()
            })
        };
        close.filter(stands).or(Some(loose))
    }

    /// Plays moves that are known to be legal here.
    pub(crate) fn play_turn(&mut self, turn: &[Move]) {
        for &mv in turn {
            self.setup.moves.push(self.state.token(mv));
            self.played.push((self.side_to_move(), mv));
            self.state.play(mv);
        }
    }

    /// The game as it stood after its first `count` moves.
    pub(crate) fn after(&self, count: usize) -> Game {
        let played: Vec<(Side, Move)> = self.played.iter().copied().take(count).collect();
        let mut state = self.first_state.boxed();
        played.iter().for_each(|&(_, mv)| state.play(mv));
        let mut setup = self.setup.clone();
        setup.moves.truncate(count);
        Game {
            kind: self.kind,
            setup,
            first_state: self.first_state.clone(),
            state,
            played,
        }
    }

    /// Calls `look` with each move so far, and the position in which it was made.
    pub(crate) fn walk(&self, mut look: impl FnMut(&dyn GameState, Move)) {
        let mut state = self.first_state.boxed();
        for &(_, mv) in &self.played {
            look(state.as_ref(), mv);
            state.play(mv);
        }
    }

    /// Whether the game stood at `picture` before now.
    pub(crate) fn has_passed(&self, picture: &str) -> bool {
        let mut passed = false;
        self.walk(|state, _| passed = passed || state.picture() == picture);
        passed
    }

    /// Whether `notation` names a move that was made earlier in this game.
    pub(crate) fn has_seen(&self, notation: &str) -> bool {
        let mut seen = false;
        self.walk(|state, mv| seen = seen || state.read(notation) == Ok(mv));
        seen
    }

    pub(crate) fn view(&self, viewer: Option<Side>) -> View {
        let by_last_mover = |&&(side, _): &&(Side, Move)| Some(side) == self.last_mover();
        let last_turn = self.played.iter().rev().take_while(by_last_mover);
        let last_turn: Vec<Move> = last_turn.map(|&(_, mv)| mv).collect();
        self.state.view(viewer, &last_turn)
    }
}

fn no_such_game(name: &str) -> Message {
    let games = KINDS.iter().flat_map(|kind| kind.facts().names);
    let (name, games) = (name.to_owned(), games.copied().collect());
    Common::NoSuchGame { name, games }.into()
}

impl Clone for Game {
    fn clone(&self) -> Game {
        Game {
            kind: self.kind,
            setup: self.setup.clone(),
            first_state: self.first_state.clone(),
            state: self.state.boxed(),
            played: self.played.clone(),
        }
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.setup.fmt(out)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.state.text(None))
    }
}
