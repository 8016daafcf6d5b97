//! A game of any kind: its variant, where it started and the moves since.

use std::fmt;

use fastrand::Rng;

use super::list::{KINDS, RULES_SITE, kind_named};
use super::rules::{Kind, Rules, Setup};
use super::view::View;
use super::words::Words;
use crate::engine::{self, Finding, Level, Move, Outcome, Side, Value};

/// Why a game or a move was refused, as a sentence for a player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct GameError(pub(crate) String);

/// The engine's view of a position.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Analysis {
    /// The best move found, or `None` in a finished game.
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
    rules: Box<dyn Rules>,
    played: Vec<(Side, Move)>,
}

impl Game {
    /// Starts the game that `name` describes: `tic-tac-toe`, `"5x5 connect 4"`, `gomoku`, `nim`, `chess` and so on.
    ///
    /// # Errors
    /// If there is no such game, or its size is out of range.
    pub fn new(name: &str) -> Result<Game, GameError> {
        Game::restore(name, None, []).map_err(GameError)
    }

    /// Plays one move, written as [`Game::legal_moves`] writes it.
    ///
    /// # Errors
    /// If the move is unreadable, ambiguous or illegal, or the game is over. Nothing changes then.
    pub fn play(&mut self, notation: &str) -> Result<(), GameError> {
        self.play_notation(notation).map_err(GameError)
    }

    /// The moves that can be played now.
    pub fn legal_moves(&self) -> Vec<String> {
        let moves = if self.is_over() {
            Vec::new()
        } else {
            self.rules.legal_moves()
        };
        moves.into_iter().map(|mv| self.rules.token(mv)).collect()
    }

    /// Whose move it is. In dots and boxes one side may move several times running.
    pub fn side_to_move(&self) -> Side {
        self.rules.side_to_move()
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.rules.outcome()
    }

    /// Searches until the position is proven or `should_stop`, which is asked very often, returns true.
    pub fn analyze(&self, mut should_stop: impl FnMut() -> bool) -> Analysis {
        let Finding {
            best,
            value,
            depth,
            nodes,
            ..
        } = self.search(&mut Rng::with_seed(0), &mut should_stop);
        Analysis {
            best_move: best.map(|mv| self.rules.token(mv)),
            value,
            depth,
            nodes,
        }
    }

    pub(crate) fn restore<'a>(
        name: &str,
        start: Option<&str>,
        moves: impl IntoIterator<Item = &'a str>,
    ) -> Result<Game, String> {
        let unknown = || {
            let names: Vec<&str> = KINDS.iter().rev().map(|kind| kind.facts().names).collect();
            format!(
                "There is no game called {name:?}. Try one of: {}.",
                names.join("; ")
            )
        };
        let kind = kind_named(&Words::new(name)).ok_or_else(unknown)?;
        let variant = kind.variant(name)?;
        let rules = kind.position(&variant, start)?;
        let setup = Setup {
            variant,
            start: start.map(str::to_owned),
            moves: Vec::new(),
        };
        let mut game = Game {
            kind,
            setup,
            rules,
            played: Vec::new(),
        };
        moves
            .into_iter()
            .try_for_each(|notation| game.play_notation(notation))?;
        Ok(game)
    }

    pub(crate) fn kind(&self) -> &'static dyn Kind {
        self.kind
    }

    pub(crate) fn rules(&self) -> &dyn Rules {
        self.rules.as_ref()
    }

    pub(crate) fn variant(&self) -> &str {
        &self.setup.variant
    }

    pub(crate) fn start(&self) -> Option<&str> {
        self.setup.start.as_deref()
    }

    pub(crate) fn moves(&self) -> &[String] {
        &self.setup.moves
    }

    pub(crate) fn rules_link(&self) -> String {
        format!("{RULES_SITE}{}.md", self.kind.facts().page)
    }

    pub(crate) fn side_name(&self, side: Side) -> &'static str {
        self.kind.facts().sides[side.index()]
    }

    pub(crate) fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// Whether this is the opening position, with at most one move made.
    pub(crate) fn is_opening(&self) -> bool {
        self.setup.start.is_none() && self.played.len() <= 1
    }

    /// Whether this is the opening position itself.
    pub(crate) fn is_untouched(&self) -> bool {
        self.is_opening() && self.played.is_empty()
    }

    pub(crate) fn last_mover(&self) -> Option<Side> {
        self.played.last().map(|&(side, _)| side)
    }

    /// What a mail about this game shows: the picture, and whose move it is.
    pub(crate) fn shown(&self) -> String {
        format!(
            "{} {}",
            self.rules.picture(),
            self.side_name(self.side_to_move())
        )
    }

    /// The pictures of every position so far, newest first.
    pub(crate) fn pictures(&self) -> Vec<String> {
        let mut rules = self.rules.boxed();
        let mut pictures = vec![rules.picture()];
        for &(_, mv) in self.played.iter().rev() {
            rules.undo(mv);
            pictures.push(rules.picture());
        }
        pictures
    }

    /// Whether `notation` names a move that was made earlier in this game.
    pub(crate) fn has_seen(&self, notation: &str) -> bool {
        let mut rules = self.rules.boxed();
        self.played.iter().rev().any(|&(_, mv)| {
            rules.undo(mv);
            rules.read(notation) == Ok(mv)
        })
    }

    fn play_notation(&mut self, notation: &str) -> Result<(), String> {
        if self.is_over() {
            return Err("The game is over.".into());
        }
        let mv = self.rules.read(notation)?;
        self.push(mv);
        Ok(())
    }

    fn push(&mut self, mv: Move) {
        self.setup.moves.push(self.rules.token(mv));
        self.played.push((self.side_to_move(), mv));
        self.rules.play(mv);
    }

    /// The moves of one side that `notation` stands for, with commas between them.
    pub(crate) fn read_turn(&self, notation: &str) -> Result<Vec<Move>, String> {
        let (mut rules, mut turn) = (self.rules.boxed(), Vec::new());
        for part in notation.split(',').map(str::trim) {
            if rules.outcome().is_some() {
                return Err("The game is over.".into());
            }
            if rules.side_to_move() != self.side_to_move() {
                return Err(format!("Your turn is over before {part}."));
            }
            let mv = rules.read(part)?;
            rules.play(mv);
            turn.push(mv);
        }
        Ok(turn)
    }

    /// The turn that leads from here to a drawn position.
    pub(crate) fn turn_to(&self, picture: &str) -> Option<Vec<Move>> {
        if self.is_over() {
            None
        } else {
            self.rules.turn_to(picture)
        }
    }

    /// Plays moves that [`Game::read_turn`], [`Game::turn_to`] or [`Game::choose_turn`] gave for this position.
    pub(crate) fn play_turn(&mut self, turn: &[Move]) {
        turn.iter().for_each(|&mv| self.push(mv));
    }

    /// A turn from this position as a `Move:` line has it.
    pub(crate) fn written(&self, turn: &[Move]) -> String {
        self.spell(turn, |rules, mv| rules.written(mv))
    }

    /// A turn from this position as a sentence has it.
    pub(crate) fn described(&self, turn: &[Move]) -> String {
        self.spell(turn, |rules, mv| rules.described(mv))
    }

    fn spell(&self, turn: &[Move], form: fn(&dyn Rules, Move) -> String) -> String {
        let mut rules = self.rules.boxed();
        let spell_and_play = |&mv: &Move| {
            let text = form(rules.as_ref(), mv);
            rules.play(mv);
            text
        };
        turn.iter()
            .map(spell_and_play)
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// Takes back the last turn of `side` and everything after it. False if `side` has not moved.
    pub(crate) fn undo_turn(&mut self, side: Side) -> bool {
        let Some(last) = self.played.iter().rposition(|&(mover, _)| mover == side) else {
            return false;
        };
        let keep = self.played[..last]
            .iter()
            .rposition(|&(mover, _)| mover != side)
            .map_or(0, |before| before + 1);
        for (_, mv) in self.played.drain(keep..).rev() {
            self.rules.undo(mv);
        }
        self.setup.moves.truncate(keep);
        true
    }

    pub(crate) fn view(&self) -> View {
        let last_turn = self
            .played
            .iter()
            .rev()
            .take_while(|&&(side, _)| Some(side) == self.last_mover());
        self.rules
            .view(&last_turn.map(|&(_, mv)| mv).collect::<Vec<_>>())
    }

    pub(crate) fn search(&self, rng: &mut Rng, should_stop: &mut dyn FnMut() -> bool) -> Finding {
        engine::analyze(self.rules.boxed().as_mut(), rng, should_stop)
    }

    /// A whole turn for the side to move. `timer` is called before each move, and gives its `should_stop`.
    pub(crate) fn choose_turn<Stop: FnMut() -> bool>(
        &self,
        level: Level,
        rng: &mut Rng,
        mut timer: impl FnMut() -> Stop,
    ) -> Vec<Move> {
        let (mut rules, mut turn) = (self.rules.boxed(), Vec::new());
        while rules.side_to_move() == self.side_to_move()
            && let Some(mv) = engine::choose(rules.as_mut(), level, rng, &mut timer())
        {
            rules.play(mv);
            turn.push(mv);
        }
        turn
    }
}

impl Clone for Game {
    fn clone(&self) -> Game {
        Game {
            kind: self.kind,
            setup: self.setup.clone(),
            rules: self.rules.boxed(),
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
        out.write_str(&self.rules.draw())
    }
}
