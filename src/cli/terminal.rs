//! Text on the terminal.

use std::cell::Cell;
use std::io::{BufRead, IsTerminal, Read, Write, stdin, stdout};
use std::time::Instant;

/// The longest game of chess fits, as UCI sends it.
const LONGEST_INPUT: u64 = 1 << 16;

/// Unlike `println!`, it does not panic when the output is closed.
pub(super) fn say(text: impl std::fmt::Display) -> anyhow::Result<()> {
    Ok(writeln!(stdout(), "{text}")?)
}

/// The next line of input, without the space around it. `None` at the end of input.
pub(super) fn read_line() -> anyhow::Result<Option<String>> {
    let mut line = Vec::new();
    let length = stdin()
        .lock()
        .take(LONGEST_INPUT)
        .read_until(b'\n', &mut line)?;
    let line = String::from_utf8_lossy(&line);
    Ok((length > 0)
        .then(|| harmless(line.trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}'))))
}

/// Shows `prompt` and reads a line. `None` at the end of input.
pub(super) fn ask(prompt: &str) -> anyhow::Result<Option<String>> {
    write!(stdout(), "{prompt}").and_then(|()| stdout().flush())?;
    let line = read_line()?;
    if line.is_none() || !stdin().is_terminal() {
        say(line.as_deref().unwrap_or_default())?;
    }
    Ok(line)
}

/// Someone else's text, without the characters that would steer a terminal.
pub(super) fn harmless(text: &str) -> String {
    let steers = |c: char| {
        (c.is_control() && c != '\n')
            || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    };
    text.chars()
        .map(|c| if steers(c) { '\u{FFFD}' } else { c })
        .collect()
}

pub(super) fn colour_allowed() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Runs `work`, and on a terminal shows a bar that turns as `work` calls its argument.
pub(super) fn with_spinner<T>(work: impl FnOnce(&dyn Fn()) -> T) -> T {
    let (start, shown, is_terminal) = (Instant::now(), Cell::new(0), stdout().is_terminal());
    let show = |text: &str| {
        if is_terminal {
            // Only a decoration: a closed terminal is noticed at the next line.
            let _ = write!(stdout(), "\r{text:10}\r").and_then(|()| stdout().flush());
        }
    };
    let value = work(&|| {
        let frame = start.elapsed().as_millis() as usize / 120;
        if shown.replace(frame) != frame {
            show(&format!("Thinking {}", ['|', '/', '-', '\\'][frame % 4]));
        }
    });
    show("");
    value
}
