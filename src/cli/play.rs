//! `play`: a game in the terminal.

use std::io::{IsTerminal, Write, stdout};
use std::time::{Duration, Instant};

use fastrand::Rng;

use super::terminal::{ask, board, say};
use crate::daemon::fresh_rng;
use crate::engine::{Level, Move, Outcome, Side};
use crate::games::words::{one_of, split};
use crate::games::{DEFAULT, Game, GameError};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(default_value = DEFAULT.facts().page, help = super::GAME_HELP)]
    game: String,
    /// Two people take turns, and the bot only gives hints
    #[arg(long, conflicts_with_all = ["side", "level"])]
    humans: bool,
    /// Your side: first, second, or its name, such as O or black
    #[arg(long, default_value = "first")]
    side: String,
    /// easy, medium or hard
    #[arg(long, default_value = "hard")]
    level: Level,
    /// The most time the bot takes for a move, in milliseconds
    #[arg(long, default_value_t = 1000, value_name = "N")]
    think_ms: u32,
}

struct Table {
    game: Game,
    bot: Option<Side>,
    think: Duration,
    rng: Rng,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let game = Game::new(&arguments.game)?;
    let names = game.kind().facts().side_words;
    let is_named = |side: &Side| {
        one_of(&arguments.side, names[side.index()])
            || one_of(&arguments.side, ["first", "second"][side.index()])
    };
    let human = Side::BOTH.into_iter().find(is_named).ok_or_else(|| {
        GameError(format!(
            "There is no side {:?}: write first or second.",
            arguments.side
        ))
    })?;
    say(format!(
        "{}. {}\nYou can also write hint, undo or quit.",
        game.variant(),
        game.rules().primer()
    ))?;

    let (think, rng) = (
        Duration::from_millis(arguments.think_ms.into()),
        fresh_rng(),
    );
    let mut table = Table {
        game,
        bot: (!arguments.humans).then_some(human.other()),
        think,
        rng,
    };
    while !table.game.is_over() {
        let mover = table.game.side_to_move();
        if table.bot == Some(mover) {
            let turn = table.think(arguments.level);
            say(format!("\nI play {}.", table.game.described(&turn)))?;
            table.game.play_turn(&turn);
            continue;
        }
        say(format!("\n{}\n", board(&table.game.view())))?;
        match ask(&format!("Move for {}: ", table.game.side_name(mover)))? {
            Some(line) if !one_of(&line, "quit|q|exit|resign") => table.obey(&line)?,
            _ => return say("Bye."),
        }
    }
    let result = match table.game.outcome() {
        Some(Outcome::Won(side)) => format!("{} wins", capitalised(table.game.side_name(side))),
        _ => "It's a draw".into(),
    };
    say(format!(
        "\n{}\n\n{result} {}.",
        board(&table.game.view()),
        table.game.rules().ending()
    ))
}

impl Table {
    fn obey(&mut self, line: &str) -> anyhow::Result<()> {
        if one_of(line, "help") {
            return say(self.game.rules().primer());
        }
        if one_of(line, "hint") {
            let turn = self.think(Level::Hard);
            return say(format!("Try {}.", self.game.described(&turn)));
        }
        if one_of(line, "undo") {
            let side = self.bot.map(Side::other).or(self.game.last_mover());
            return say(if side.is_some_and(|side| self.game.undo_turn(side)) {
                "Taken back."
            } else {
                "There is nothing to undo."
            });
        }
        let tokens: Vec<&str> = split(line)
            .into_iter()
            .skip_while(|word| one_of(word, "move|:|take|play"))
            .collect();
        let mention = self
            .game
            .rules()
            .mention(&tokens)
            .filter(|mention| mention.length == tokens.len());
        match mention.map(|mention| self.game.read_turn(&mention.notation)) {
            Some(Ok(turn)) => self.game.play_turn(&turn),
            Some(Err(why)) => say(why)?,
            None => say(format!(
                "I can't read that. Write hint, undo, quit or {}.",
                self.game.rules().prompt()
            ))?,
        }
        Ok(())
    }

    /// Shows a turning bar meanwhile, on a terminal.
    fn think(&mut self, level: Level) -> Vec<Move> {
        let (start, think, on_terminal) = (Instant::now(), self.think, stdout().is_terminal());
        let show = |text: &str| {
            if on_terminal {
                // Only a decoration: a closed terminal is noticed at the next line.
                let _ = write!(stdout(), "\r{text:10}\r").and_then(|()| stdout().flush());
            }
        };
        let timer = || {
            let (deadline, mut shown) = (Instant::now() + think, 0);
            move || {
                let frame = start.elapsed().as_millis() as usize / 120;
                if std::mem::replace(&mut shown, frame) != frame {
                    show(&format!("Thinking {}", ['|', '/', '-', '\\'][frame % 4]));
                }
                Instant::now() >= deadline
            }
        };
        let turn = self.game.choose_turn(level, &mut self.rng, timer);
        show("");
        turn
    }
}

fn capitalised(name: &str) -> String {
    name.chars()
        .take(1)
        .flat_map(char::to_uppercase)
        .chain(name.chars().skip(1))
        .collect()
}
