//! A member's words, made fit for the others to read.

use crate::conversation::context::Case;

/// Lines that a link or the convention adds to every mail.
const OF_THE_MAIL: [&str; 4] = ["game:", "turn:", "join:", "rules: http"];

/// The new text without the lines that only steer the mail, and without any address or id; and its `Turn:`.
pub(super) fn own_words(case: Case, own_id: &str) -> (String, Option<u32>) {
    let is_secret = |word: &str| {
        let is_address = word
            .split_once('@')
            .is_some_and(|(name, host)| !name.is_empty() && host.contains('.'));
        let ids = case
            .records
            .named
            .iter()
            .map(String::as_str)
            .chain([own_id]);
        let is_id = |id: &&str| id.len() > 5 && id.contains(|c: char| c.is_ascii_digit());
        is_address || ids.filter(is_id).any(|id| word.contains(id))
    };
    let (mut words, mut turn) = (String::new(), case.reading.turn);
    for line in case.reading.new_text.lines() {
        // Some clients run the three lines of a tapped link together.
        let (line, rest) = line
            .split_once(&format!("Game: {own_id}"))
            .unwrap_or((line, ""));
        turn = turn.or_else(|| rest.split_once("Turn:")?.1.trim().parse().ok());
        let lower = line.to_lowercase().replace('*', "");
        let is_short = lower.split_whitespace().count() <= 2;
        if !(is_short
            && OF_THE_MAIL
                .iter()
                .any(|label| lower.trim().starts_with(label)))
        {
            let kept = line
                .split_whitespace()
                .filter(|it| !is_secret(&it.to_lowercase()));
            words += &kept.map(harmless).collect::<Vec<_>>().join(" ");
        }
        words.push('\n');
    }
    (words, turn)
}

/// `Join:` and `Game:` count even in a quote, so they must not come back in another member's reply.
fn harmless(word: &str) -> String {
    let lower = word.to_lowercase().replace('*', "");
    let steers = lower.contains("join:") || lower.contains("game:");
    word.chars()
        .filter(|&c| !(c.is_control() || (steers && c == ':')))
        .collect()
}

/// At most `most` characters, without empty lines. `None` if nothing is left.
pub(super) fn tidy(talk: &str, most: usize) -> Option<String> {
    let lines: Vec<&str> = talk.lines().filter(|line| !line.is_empty()).collect();
    let whole = lines.join("\n");
    let cut = (whole.chars().count() > most).then_some('…');
    (!whole.is_empty()).then(|| whole.chars().take(most).chain(cut).collect())
}
