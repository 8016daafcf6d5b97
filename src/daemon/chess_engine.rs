//! Another program that plays chess and speaks UCI. Nothing it does can hold the caller past a deadline.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, bail};

use crate::engine::Move;
use crate::games::Game;

/// For starting, which loads a network, and for a move beyond the time that it was given.
const PATIENCE: Duration = Duration::from_secs(3);
const LONGEST_LINE: u64 = 4_096;

pub(crate) struct ChessEngine {
    process: Child,
    input: ChildStdin,
    lines: Receiver<String>,
}

impl ChessEngine {
    pub fn start(program: &Path) -> anyhow::Result<ChessEngine> {
        // Our environment may hold the mail password.
        let mut process = Command::new(program)
            .env_clear()
            .envs(std::env::var_os("PATH").map(|path| ("PATH", path)))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .with_context(|| format!("cannot start {}", program.display()))?;
        let pipes = process.stdin.take().zip(process.stdout.take());
        let (input, output) = pipes.context("it has no pipes")?;
        let (sender, lines) = sync_channel(64);
        std::thread::spawn(move || {
            let (mut output, mut line) = (BufReader::new(output), Vec::new());
            while let Ok(1..) = (&mut output)
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut line)
                && sender
                    .send(String::from_utf8_lossy(&line).trim().to_owned())
                    .is_ok()
            {
                line.clear();
            }
        });
        let mut engine = ChessEngine {
            process,
            input,
            lines,
        };
        engine.send("uci")?;
        engine.wait_for(&["uciok"], PATIENCE, &|| false)?;
        Ok(engine)
    }

    pub fn send(&mut self, command: &str) -> anyhow::Result<()> {
        writeln!(self.input, "{command}").context("it has ended")
    }

    /// Its move after `think`, which is known to be legal.
    pub fn turn(
        &mut self,
        game: &Game,
        think: Duration,
        is_cancelled: &dyn Fn() -> bool,
    ) -> anyhow::Result<Vec<Move>> {
        let mut position = match &game.setup().start {
            Some(fen) => format!("position fen {fen} moves"),
            None => "position startpos moves".to_owned(),
        };
        game.walk(|state, mv| position += &format!(" {}", state.coordinates(mv)));
        self.send(&position)?;
        self.send(&format!("go movetime {}", think.as_millis().max(1)))?;
        let answer = self.wait_for(&["bestmove"], think + PATIENCE, is_cancelled)?;
        let named = answer.split_whitespace().nth(1).unwrap_or_default();
        let mut legal = game.state().legal_moves().into_iter();
        let mv = legal.find(|&mv| game.state().coordinates(mv) == named);
        mv.map(|mv| vec![mv])
            .ok_or_else(|| anyhow!("it answered with no legal move"))
    }

    /// The `info` lines of its next search.
    #[cfg(feature = "tools")]
    pub fn findings(&mut self) -> anyhow::Result<Vec<String>> {
        let next = || self.wait_for(&["bestmove", "info depth"], PATIENCE, &|| false);
        std::iter::repeat_with(next)
            .take_while(|line| !line.as_ref().is_ok_and(|it| it.starts_with("bestmove")))
            .collect()
    }

    fn wait_for(
        &self,
        words: &[&str],
        time: Duration,
        is_cancelled: &dyn Fn() -> bool,
    ) -> anyhow::Result<String> {
        let deadline = Instant::now() + time;
        while Instant::now() < deadline && !is_cancelled() {
            match self.lines.recv_timeout(Duration::from_millis(50)) {
                Ok(line) if words.iter().any(|word| line.starts_with(word)) => return Ok(line),
                Ok(_) | Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => bail!("it has ended"),
            }
        }
        bail!(
            "it did not say {} within {:.0} s",
            words[0],
            time.as_secs_f64()
        )
    }
}

impl Drop for ChessEngine {
    fn drop(&mut self) {
        // Both fail only if it has ended already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
