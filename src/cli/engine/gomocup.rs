//! The protocol of the Gomocup tournament, for five or more in a row.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use crate::cli::terminal::{read_line, say};
use crate::engine::Level;
use crate::games::{Game, Setup};

/// What is left of the match's time is shared out as if so many moves were to come.
const MOVES_TO_GO: u64 = 12;

struct Session {
    level: Level,
    width: usize,
    height: usize,
    /// By cell, whether the stone is ours.
    stones: BTreeMap<usize, bool>,
    turn_ms: u64,
    left_ms: u64,
    rule: u64,
    /// Between `BOARD` and `DONE`.
    is_setting_up: bool,
}

pub(super) fn run(level: Level) -> anyhow::Result<()> {
    let mut session = Session {
        level,
        width: 15,
        height: 15,
        stones: BTreeMap::new(),
        turn_ms: 1_000,
        left_ms: u64::MAX,
        rule: 0,
        is_setting_up: false,
    };
    while let Some(line) = read_line()?
        .map(|line| line.to_ascii_uppercase())
        .filter(|line| line != "END")
    {
        match session.answer(&line) {
            Ok(None) => {}
            Ok(Some(answer)) => say(answer)?,
            Err(why) => say(format!("ERROR {why}"))?,
        }
    }
    Ok(())
}

impl Session {
    fn answer(&mut self, line: &str) -> Result<Option<String>, String> {
        let fields: Vec<&str> = line.split([' ', ',']).filter(|it| !it.is_empty()).collect();
        let numbers: Vec<usize> = fields.iter().filter_map(|it| it.parse().ok()).collect();
        let ok = Ok(Some("OK".to_owned()));
        match (&fields[..], &numbers[..]) {
            ([], _) => {}
            (["START" | "RECTSTART", ..], &[width @ height] | &[width, height]) => {
                Game::open(&variant(width, height))
                    .map_err(|_| "the board must have 5 to 20 points a side")?;
                (self.width, self.height, self.stones) = (width, height, BTreeMap::new());
                return ok;
            }
            (["RESTART"], _) => {
                self.stones.clear();
                return ok;
            }
            (["TAKEBACK", ..], &[x, y]) => {
                self.stones.remove(&self.cell(x, y)?);
                return ok;
            }
            (["INFO", key, value], _) => self.note(key, value),
            (["INFO", ..], _) => {}
            (["BOARD"], _) => (self.stones, self.is_setting_up) = (BTreeMap::new(), true),
            (_, &[x, y, owner]) if self.is_setting_up => self.place(x, y, owner == 1)?,
            (["TURN", ..], &[x, y]) => return self.place(x, y, false).and_then(|()| self.play()),
            (["BEGIN" | "DONE"], _) => return self.play(),
            (["ABOUT"], _) => {
                return Ok(Some(format!(
                    "name=\"pbem-bot\", version=\"{}\"",
                    env!("CARGO_PKG_VERSION")
                )));
            }
            _ => return Ok(Some("UNKNOWN".into())),
        }
        Ok(None)
    }

    /// `INFO` gets no answer, so a complaint waits until a move is asked for.
    fn note(&mut self, key: &str, value: &str) {
        // The time left is negative once it has run out.
        match (key, value.parse::<i64>().map(|it| it.max(0) as u64)) {
            ("TIMEOUT_TURN", Ok(ms)) => self.turn_ms = ms,
            ("TIME_LEFT", Ok(ms)) => self.left_ms = ms,
            ("RULE", Ok(rule)) => self.rule = rule,
            _ => {}
        }
    }

    fn cell(&self, x: usize, y: usize) -> Result<usize, String> {
        let cell = (x < self.width && y < self.height).then(|| y * self.width + x);
        cell.ok_or_else(|| format!("{x},{y} is not on the board"))
    }

    fn place(&mut self, x: usize, y: usize, is_ours: bool) -> Result<(), String> {
        let cell = self.cell(x, y)?;
        if self.stones.contains_key(&cell) {
            return Err(format!("{x},{y} is taken"));
        }
        self.stones.insert(cell, is_ours);
        Ok(())
    }

    fn play(&mut self) -> Result<Option<String>, String> {
        let start = Instant::now();
        self.is_setting_up = false;
        if self.rule != 0 {
            return Err("only the rule 0 is played".into());
        }
        let are_we_first = self.stones.len().is_multiple_of(2);
        let glyph = |cell: usize| match self.stones.get(&cell) {
            Some(&is_ours) if is_ours == are_we_first => 'X',
            Some(_) => 'O',
            None => '.',
        };
        let picture = (0..self.width * self.height).map(glyph).collect();
        let setup = Setup::new(&variant(self.width, self.height), Some(picture));
        let game = Game::replay(&setup).map_err(|why| why.english())?;
        // A tenth is kept back, since an answer that is late loses.
        let time = Duration::from_millis(self.turn_ms.min(self.left_ms / MOVES_TO_GO)).mul_f32(0.9);
        let player = game.state().player();
        let best = super::think(&game, player, self.level, &mut || start.elapsed() >= time).best;
        let cell = best.ok_or("the game is over")?.index();
        self.stones.insert(cell, true);
        Ok(Some(format!("{},{}", cell % self.width, cell / self.width)))
    }
}

fn variant(width: usize, height: usize) -> String {
    format!("{width}x{height} connect 5")
}
