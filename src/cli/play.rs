//! `play`: a game in the terminal. It has the same reader and the same referee as a game by mail.

use std::io::{IsTerminal, stdin, stdout};
use std::time::Duration;

use clap::error::ErrorKind;
use fastrand::Rng;

use super::board::board;
use super::terminal::{ask, colour_allowed, say, with_spinner};
use crate::conversation::Note;
use crate::daemon::{fresh_random, fresh_rng, with_time};
use crate::engine::{Level, Move, Outcome, Side};
use crate::games::{DEFAULT, Game};
use crate::reading::{Answer, Command, Meaning, Occasion, Prompt, Reading, Said, Situation};
use crate::referee::{
    Action, Ledger, Match, Offer, Person, Refusal, Search, Searches, Seat, SeatId, bots_action,
};
use crate::reply::Report;
use crate::text::Language;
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
    /// easy, medium, hard, or a rating such as 1200
    #[arg(long, default_value = "hard", value_parser = Level::built_in)]
    level: Level,
    /// The most time the bot takes for a move, in milliseconds
    #[arg(long, default_value_t = 1000, value_name = "N")]
    think_ms: u32,
}

struct Session {
    ledger: Ledger,
    /// The person's seat; with two people, the first's.
    seat: SeatId,
    think: Duration,
    rng: Rng,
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
    let side = Side::BOTH
        .into_iter()
        .find(is_named)
        .ok_or(clap::Error::raw(ErrorKind::InvalidValue, no_side))?;
    let mut ledger = Ledger::new(fresh_random()?, 0, 0);
    let opponent = if arguments.humans {
        at_the_keyboard()
    } else {
        Seat::Bot(arguments.level)
    };
    let record = Match::new(
        game,
        (at_the_keyboard(), side),
        opponent,
        &mut ledger.random,
    );
    let mut session = Session {
        seat: ledger.open(record),
        ledger,
        think: Duration::from_millis(arguments.think_ms.into()),
        rng: fresh_rng(),
        proposed: None,
        messages: Vec::new(),
    };
    session.introduce();
    loop {
        session.let_the_bot_act()?;
        let prompt = session.show()?;
        session.messages.clear();
        let Some(line) =
            ask(&prompt)?.filter(|line| !["q", "exit"].contains(&line.to_lowercase().as_str()))
        else {
            return say("Bye.");
        };
        let reading = Reading::of_text(&line);
        let meaning = session.meaning(&reading);
        let declines = session.record().has_ended() && meaning.answer == Some(Answer::No);
        if declines || !meaning.sure.is_disjoint(Command::Quit | Command::Stop) {
            return say("Bye.");
        }
        if let Err(why) = session.obey(&line, &reading, &meaning) {
            session.tell(why);
        }
    }
}

fn at_the_keyboard() -> Seat {
    Person {
        id: "terminal".into(),
        address: "terminal".into(),
        ..Person::default()
    }
    .into()
}

impl Session {
    fn record(&self) -> &Match {
        self.ledger.record(self.seat)
    }

    fn tell(&mut self, message: impl Into<Message>) {
        self.messages.push(message.into().english());
    }

    fn introduce(&mut self) {
        self.tell(self.record().game.state().goal());
        self.tell(self.record().game.state().primer());
        self.messages.push(COMMANDS.into());
    }

    /// Goes on with another game between the same two.
    fn begin(&mut self, game: Game) {
        let opponent = self.record().seats[self.seat.side.other().index()].clone();
        let record = Match::new(
            game,
            (at_the_keyboard(), self.seat.side),
            opponent,
            &mut self.ledger.random,
        );
        self.seat = self.ledger.open(record);
    }

    /// Draws the board with the messages below it, on a terminal always in the same place. Returns the prompt.
    fn show(&self) -> anyhow::Result<String> {
        let (record, game) = (self.record(), &self.record().game);
        let (mover, name) = (game.side_to_move(), |side: Side| {
            game.facts().side(side).english()
        });
        let is_screen = stdout().is_terminal() && stdin().is_terminal() && colour_allowed();
        let opponent = record
            .bot()
            .map(|(bot, level)| format!(", against the bot as {} on {level}", name(bot)));
        let title = format!("{}{}", game.variant(), opponent.unwrap_or_default());
        // Two people share the screen, so neither's secrets are shown.
        let viewer = record
            .bot()
            .map(|_| self.seat.side)
            .or(Some(mover).filter(|_| !game.facts().has_secrets));
        let (board, reader) = (board(&game.view(viewer)), viewer.unwrap_or(mover.other()));

        let mut messages = self.messages.clone();
        // What a shot did is in the lines that a mail would have.
        let count = game
            .before_last_turn(reader)
            .map(|since| game.played().len() - since);
        messages.extend(game.state().move_lines(reader, count.unwrap_or(1), None));
        messages.extend(game.outcome().map(|_| game.state().ending().english()));
        messages.extend(match record.outcome() {
            Some(Outcome::Won(winner)) => Some(format!("The winner is {}.", name(winner))),
            Some(Outcome::Draw) => Some("It's a draw.".into()),
            None => game.state().alert().map(|alert| alert.english()),
        });
        say(format!(
            "{}{title}\n\n{board}\n\n{}",
            if is_screen { CLEAR_SCREEN } else { "\n" },
            messages.join("\n")
        ))?;
        Ok(match record.outcome() {
            Some(_) => "Another game? (yes, no, review, undo, or a game's name) ".into(),
            None => format!("Move for {}: ", name(mover)),
        })
    }

    fn let_the_bot_act(&mut self) -> anyhow::Result<()> {
        if stdout().is_terminal() && self.record().is_open() && self.record().mover().is_none() {
            self.show()?;
        }
        while let Some((side, action)) = self.think(bots_action) {
            match &action {
                Action::Move { turn, .. } => self
                    .messages
                    .push(format!("I play {}.", self.described(turn))),
                Action::Decline => self.tell(Note::DrawDeclined),
                _ => {}
            }
            let next = self.ledger.apply(SeatId { side, ..self.seat }, action);
            self.seat = next.map_err(|why| anyhow::anyhow!(why.english()))?.other();
        }
        Ok(())
    }

    fn meaning(&self, reading: &Reading) -> Meaning {
        let (occasion, prompt) = match self.record().has_ended() {
            true => (Occasion::AfterGame, Some(Prompt::Rematch)),
            false => (
                Occasion::OpenGame,
                self.proposed.as_ref().map(|_| Prompt::Question),
            ),
        };
        reading.meaning(&Situation {
            game: Some(&self.record().game),
            occasion,
            prompt,
            ..Situation::default()
        })
    }

    /// The seat of whoever is typing.
    fn typist(&self) -> SeatId {
        let side = if self.record().bot().is_some() {
            self.seat.side
        } else {
            self.record().game.side_to_move()
        };
        SeatId { side, ..self.seat }
    }

    fn obey(&mut self, line: &str, reading: &Reading, meaning: &Meaning) -> Result<(), Message> {
        let (proposed, agrees) = (self.proposed.take(), meaning.answer == Some(Answer::Yes));
        let (game, has_ended) = (self.record().game.clone(), self.record().has_ended());
        let chosen = proposed
            .as_ref()
            .zip(reading.choice())
            .and_then(|(notation, index)| game.choices(notation).get(index).copied());
        if let Some(mv) = chosen {
            return self
                .ledger
                .apply(self.typist(), Action::exact(vec![mv]))
                .map(drop);
        }
        if let Some(notation) = proposed.filter(|_| agrees) {
            return self.make_move(&Said::Move(notation));
        }
        let is_rematch = has_ended && (agrees || meaning.sure.contains(Command::SetLevel));
        let commands = meaning
            .sure
            .iter()
            .chain(is_rematch.then_some(Command::Rematch))
            .collect::<enumset::EnumSet<_>>();
        if !commands.is_empty() {
            return commands
                .iter()
                .try_for_each(|command| self.command(command, meaning));
        }
        if !has_ended && (meaning.challenge.is_none() || matches!(meaning.said, Said::Move(_))) {
            return self.make_move(&meaning.said);
        }
        let same = |error: crate::games::GameError| {
            meaning
                .challenge
                .as_ref()
                .map_or(Err(error.0), |_| Game::open(game.variant()))
        };
        self.begin(Game::new(line).or_else(same)?);
        self.introduce();
        Ok(())
    }

    fn make_move(&mut self, said: &Said) -> Result<(), Message> {
        let game = self.record().game.clone();
        let (Said::Move(notation) | Said::Likely(notation)) = said else {
            self.messages.push(format!(
                "I can't read that as one move. {}",
                game.state().primer().english()
            ));
            return Ok(());
        };
        self.proposed = Some(notation.clone()).filter(|it| !game.choices(it).is_empty());
        let turn = game.read_turn(notation)?;
        if let Said::Likely(_) = said {
            self.messages
                .push(format!("Did you mean {}?", self.described(&turn)));
            self.proposed = Some(notation.clone());
            return Ok(());
        }
        self.ledger
            .apply(self.typist(), Action::exact(turn))
            .map(drop)
    }

    fn command(&mut self, command: Command, meaning: &Meaning) -> Result<(), Message> {
        let (typist, game, has_ended) = (
            self.typist(),
            self.record().game.clone(),
            self.record().has_ended(),
        );
        // Of two people, the one who has just moved is the one who regrets it.
        let regretter = if self.record().bot().is_some() {
            typist
        } else {
            typist.other()
        };
        match command {
            Command::Board => {}
            Command::Help | Command::Rules => self.introduce(),
            Command::Moves => self.messages.push(game.legal_moves().join(" ")),
            Command::Level | Command::SetLevel => {
                if let Some(level) = meaning.level {
                    self.ledger.apply(
                        typist,
                        Action::SetLevel(game.dial().nearest(level.min(Level::Hard))),
                    )?;
                }
                let (_, level) = self.record().bot().ok_or(Refusal::NoLevels)?;
                self.messages.push(format!("I now play on {level}."));
            }
            Command::Hint if !has_ended => {
                let told = game
                    .tell(&self.think(|record, searches| searches.turn(&record.game, Level::Hard)));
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
            Command::Undo | Command::Retry if has_ended && !game.facts().has_secrets => {
                let side = game
                    .last_mover()
                    .filter(|_| self.record().bot().is_none())
                    .unwrap_or(typist.side);
                self.begin(game.after(game.before_last_turn(side).ok_or(Refusal::NothingToUndo)?));
                self.messages.push("Taken back.".into());
            }
            Command::Undo | Command::Retry => {
                self.offer(regretter, Offer::Undo)?;
                self.messages.push("Taken back.".into());
            }
            Command::Resign => drop(self.ledger.apply(typist, Action::Resign)?),
            Command::Draw => self.offer(typist, Offer::Draw)?,
            Command::Rematch => {
                if !has_ended {
                    self.ledger.apply(typist, Action::Resign)?;
                }
                self.offer(typist, Offer::Rematch)?;
                self.introduce();
            }
            Command::Review if game.facts().has_secrets => return Err(Note::NoReview.into()),
            Command::Review => {
                let review = self.think(|record, searches| searches.review(&record.game).cloned());
                self.messages
                    .push(Report::of(&review, None, Language::ENGLISH).plain());
            }
            _ => self
                .messages
                .push(format!("That does nothing here. {COMMANDS}")),
        }
        Ok(())
    }

    /// Two people at one keyboard have agreed before they type it. The bot may decline a draw, and so is asked later.
    fn offer(&mut self, maker: SeatId, offer: Offer) -> Result<(), Message> {
        self.ledger.apply(maker, Action::Offer(offer))?;
        if self.record().is_between_people() || offer != Offer::Draw {
            let next = self.ledger.apply(maker.other(), Action::Accept)?;
            self.seat = if self.record().is_between_people() {
                SeatId {
                    side: Side::First,
                    ..next
                }
            } else {
                next.other()
            };
        }
        Ok(())
    }

    fn described(&self, turn: &[Move]) -> String {
        self.record()
            .game
            .tell(turn)
            .described
            .text(Default::default())
    }

    /// Makes the searches that `step` asks for.
    fn think<T>(&mut self, step: impl Fn(&Match, &Searches) -> Result<T, Box<Search>>) -> T {
        let mut searches = Searches::default();
        loop {
            let search = match step(self.record(), &searches) {
                Ok(done) => return done,
                Err(search) => *search,
            };
            let (rng, think) = (&mut self.rng, self.think);
            let found = with_spinner(|spin| {
                with_time(&search, rng, think, &|| {
                    spin();
                    false
                })
            });
            searches.add(search, found);
        }
    }
}
