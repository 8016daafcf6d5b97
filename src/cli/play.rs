//! `play`: a game in the terminal.

use std::io::{IsTerminal, stdin, stdout};
use std::time::Duration;

use clap::error::ErrorKind;
use fastrand::Rng;

use super::board::board;
use super::terminal::{ask, colour_allowed, say, with_spinner};
use crate::conversation::{Found, Note, Search, review_lines};
use crate::daemon::{fresh_rng, with_time};
use crate::engine::{Level, Move, Outcome, Side};
use crate::games::{DEFAULT, Game};
use crate::reading::{Answer, Ask, Command, Reading, Said};
use crate::text::Message;

const COMMANDS: &str = "You can also write hint, undo, resign, rules, easy, medium, hard or quit.";
const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(default_value = DEFAULT.facts().name(), help = super::game_help())]
    game: String,
    /// Two people take turns, and the bot only gives hints
    #[arg(long, conflicts_with_all = ["side", "level"])]
    humans: bool,
    /// Your side: first, second, or its name, such as O or black
    #[arg(long, default_value = "first")]
    side: String,
    /// easy, medium or hard
    #[arg(long, default_value = "hard", value_parser = Level::built_in)]
    level: Level,
    /// The most time the bot takes for a move, in milliseconds
    #[arg(long, default_value_t = 1000, value_name = "N")]
    think_ms: u32,
}

struct Session {
    game: Game,
    bot: Option<Side>,
    level: Level,
    think: Duration,
    rng: Rng,
    /// How the game ended, if not on the board.
    conceded: Option<Outcome>,
    /// A move that a yes would play, or a letter pick from.
    proposed: Option<String>,
    /// What is to stand below the board.
    messages: Vec<String>,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let game = Game::new(&arguments.game)?;
    let is_named = |side: &Side| {
        let names = [
            game.facts().sides[side.index()],
            ["first", "second"][side.index()],
        ];
        names
            .iter()
            .any(|name| name.eq_ignore_ascii_case(&arguments.side))
    };
    let no_side = format!(
        "there is no side {:?}: write first or second",
        arguments.side
    );
    let human = Side::BOTH
        .into_iter()
        .find(is_named)
        .ok_or(clap::Error::raw(ErrorKind::InvalidValue, no_side))?;
    let mut session = Session {
        game: game.clone(),
        bot: (!arguments.humans).then_some(human.other()),
        level: arguments.level,
        think: Duration::from_millis(arguments.think_ms.into()),
        rng: fresh_rng(),
        conceded: None,
        proposed: None,
        messages: Vec::new(),
    };
    session.begin(game);
    loop {
        session.let_the_bot_move()?;
        let prompt = session.show()?;
        session.messages.clear();
        let Some(line) =
            ask(&prompt)?.filter(|line| !["q", "exit"].contains(&line.to_lowercase().as_str()))
        else {
            return say("Bye.");
        };
        let reading = Reading::of_text(&line);
        let declines = session.outcome().is_some() && reading.commands.answer == Some(Answer::No);
        if declines || reading.commands.has(Command::Quit) || reading.commands.has(Command::Stop) {
            return say("Bye.");
        }
        session.obey(&line, &reading);
    }
}

impl Session {
    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome().or(self.conceded)
    }

    fn tell(&mut self, message: impl Into<Message>) {
        self.messages.push(message.into().english());
    }

    fn begin(&mut self, game: Game) {
        let secret = std::array::from_fn(|_| self.rng.u8(..));
        (self.game, self.conceded) = (game.dealt(&secret), None);
        self.tell(self.game.state().goal());
        self.tell(self.game.state().primer());
        self.messages.push(COMMANDS.into());
    }

    /// Draws the board with the messages below it, on a terminal always in the same place. Returns the prompt.
    fn show(&self) -> anyhow::Result<String> {
        let (game, mover) = (&self.game, self.game.side_to_move());
        let name = |side: Side| game.facts().side(side).english();
        let is_screen = stdout().is_terminal() && stdin().is_terminal() && colour_allowed();
        let opponent = self
            .bot
            .map(|bot| format!(", against the bot as {} on {}", name(bot), self.level));
        let title = format!("{}{}", game.variant(), opponent.unwrap_or_default());
        // Two people share the screen, so neither's secrets are shown.
        let viewer = self
            .bot
            .map(Side::other)
            .or(Some(mover).filter(|_| !game.facts().has_secrets));
        let board = board(&game.view(viewer));

        let mut messages = self.messages.clone();
        // What a shot did is in the lines that a mail would have.
        let count = game
            .before_last_turn(viewer.unwrap_or(mover.other()))
            .map(|since| game.played().len() - since);
        messages.extend(game.state().move_lines(
            viewer.unwrap_or(mover.other()),
            count.unwrap_or(1),
            None,
        ));
        messages.extend(game.outcome().map(|_| game.state().ending().english()));
        messages.extend(match self.outcome() {
            Some(Outcome::Won(winner)) => Some(format!("The winner is {}.", name(winner))),
            Some(Outcome::Draw) => Some("It's a draw.".into()),
            None => game.state().alert().map(|alert| alert.english()),
        });
        say(format!(
            "{}{title}\n\n{board}\n\n{}",
            if is_screen { CLEAR_SCREEN } else { "\n" },
            messages.join("\n")
        ))?;
        Ok(match self.outcome() {
            Some(_) => "Another game? (yes, no, review, undo, or a game's name) ".into(),
            None => format!("Move for {}: ", name(mover)),
        })
    }

    fn let_the_bot_move(&mut self) -> anyhow::Result<()> {
        if self.outcome().is_none() && self.bot == Some(self.game.side_to_move()) {
            if stdout().is_terminal() {
                self.show()?;
            }
            let turn = self.best_turn(self.level);
            self.messages
                .push(format!("I play {}.", self.described(&turn)));
            self.game.play_turn(&turn);
        }
        Ok(())
    }

    fn obey(&mut self, line: &str, reading: &Reading) {
        let (commands, proposed) = (&reading.commands, self.proposed.take());
        let agrees = commands.answer == Some(Answer::Yes);
        if let Some(level) = commands
            .level
            .or(reading.challenge.level)
            .filter(|_| self.bot.is_some())
        {
            self.level = level.min(Level::Hard);
            self.messages.push(format!("I now play on {}.", self.level));
        }
        let chosen = proposed.as_ref().zip(reading.choice());
        if let Some(mv) =
            chosen.and_then(|(notation, index)| self.game.choices(notation).get(index).copied())
        {
            self.game.play_turn(&[mv]);
        } else if let Some(notation) = proposed.filter(|_| agrees) {
            self.make_move(Said::Move(notation));
        } else if let Some(command) = commands.sure.iter().next() {
            self.command(command);
        } else if self.outcome().is_some()
            || (reading.challenge.ask >= Ask::AGame
                && !matches!(reading.said(&self.game), Said::Move(_)))
        {
            match Game::new(line) {
                Ok(game) => self.begin(game),
                Err(_)
                    if agrees
                        || commands.level.is_some()
                        || reading.challenge.ask == Ask::Afresh =>
                {
                    self.command(Command::Rematch)
                }
                Err(why) => self.tell(why.0),
            }
        } else if commands.level.is_none() {
            self.make_move(reading.said(&self.game));
        }
    }

    fn make_move(&mut self, said: Said) {
        let (notation, is_sure) = match said {
            Said::Move(notation) => (notation, true),
            Said::Likely(notation) => (notation, false),
            _ => {
                let prompt = self.game.state().primer().english();
                return self
                    .messages
                    .push(format!("I can't read that as one move. {prompt}"));
            }
        };
        match self.game.read_turn(&notation) {
            Ok(turn) if is_sure => self.game.play_turn(&turn),
            Ok(turn) => {
                self.messages
                    .push(format!("Did you mean {}?", self.described(&turn)));
                self.proposed = Some(notation);
            }
            Err(why) => {
                self.tell(why);
                self.proposed = Some(notation).filter(|it| !self.game.choices(it).is_empty());
            }
        }
    }

    fn command(&mut self, command: Command) {
        let (mover, is_open) = (self.game.side_to_move(), self.outcome().is_none());
        let has_secrets = self.game.facts().has_secrets;
        match command {
            Command::Board => {}
            Command::Help | Command::Rules => {
                self.tell(self.game.state().goal());
                self.tell(self.game.state().primer());
                self.messages.push(COMMANDS.into());
            }
            Command::Level => self.messages.push(format!("I play on {}.", self.level)),
            Command::Hint if is_open => {
                let turn = self.best_turn(Level::Hard);
                let told = self.game.tell(&turn);
                self.tell(Note::Hint {
                    turn: told.described,
                });
                self.messages.extend(told.motive.map(|motive| {
                    Message::from(Note::Reason {
                        motive: motive.into(),
                    })
                    .english()
                }));
            }
            Command::Undo | Command::Retry if has_secrets => self.tell(Note::NoUndo),
            Command::Undo | Command::Retry => self.undo(),
            Command::Resign if is_open => self.conceded = Some(Outcome::Won(mover.other())),
            Command::Draw if is_open => self.offer_draw(),
            Command::Review if has_secrets => self.tell(Note::NoReview),
            Command::Review => {
                let Found::Review(points) = self.search(&Search::Review(self.game.clone())) else {
                    return;
                };
                self.tell(if points.is_empty() {
                    Note::ReviewClean
                } else {
                    Note::ReviewHeading
                });
                review_lines(&self.game, &points)
                    .into_iter()
                    .for_each(|line| self.tell(line));
            }
            Command::Rematch => {
                self.bot = self.bot.map(Side::other);
                if let Ok(game) = Game::open(self.game.variant()) {
                    self.begin(game);
                }
            }
            _ => self
                .messages
                .push(format!("That does nothing here. {COMMANDS}")),
        }
    }

    fn undo(&mut self) {
        let side = self.bot.map(Side::other).or(self.game.last_mover());
        let Some(kept) = side.and_then(|side| self.game.before_last_turn(side)) else {
            return self.tell(Note::NothingToUndo);
        };
        (self.game, self.conceded) = (self.game.after(kept), None);
        self.messages.push("Taken back.".into());
    }

    fn offer_draw(&mut self) {
        let offer = self
            .bot
            .map(|bot| Search::AcceptsDraw(self.game.clone(), bot));
        if offer.is_none_or(|offer| matches!(self.search(&offer), Found::AcceptsDraw(true))) {
            self.conceded = Some(Outcome::Draw);
        } else {
            self.tell(Note::DrawDeclined);
        }
    }

    fn described(&self, turn: &[Move]) -> String {
        self.game.tell(turn).described.text(Default::default())
    }

    fn best_turn(&mut self, level: Level) -> Vec<Move> {
        match self.search(&Search::Turn(self.game.clone(), level)) {
            Found::Turn(turn) => turn,
            _ => Vec::new(),
        }
    }

    fn search(&mut self, search: &Search) -> Found {
        let (rng, think) = (&mut self.rng, self.think);
        with_spinner(|turn| {
            with_time(search, rng, think, &|| {
                turn();
                false
            })
        })
    }
}
