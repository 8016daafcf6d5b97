//! The terms that a challenge sets: its pace, its rounds, and whether its organiser plays.

use crate::text::{LabelWord, Tag, Word, WordTable, any, terms};

terms! {
    pub(crate) enum TermWord in "terms" {
        /// "per move", "each turn".
        PerMove,
        Plus,
        Hour,
        /// "double round", "each other twice".
        Twice,
        /// "with anyone".
        Anyone,
        /// "Swiss", "knockout".
        OtherSystem,
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Terms {
    /// The days for each move; or those of a bank, and the days that a move adds to it.
    pub pace: Option<(f64, Option<f64>)>,
    pub rounds: Option<u32>,
    pub stays_out: bool,
    /// From a `Name:` line anywhere, which only a gathering heeds, as a signature may have one too.
    pub name: Option<String>,
    /// Whether it asks for a tournament that is not all-play-all.
    pub is_other_system: bool,
    /// A `Clock:` or `Rounds:` line with something else on it.
    pub unreadable: Option<String>,
}

impl Terms {
    /// Reads the `Clock:`, `Rounds:` and `Name:` lines, and blanks them. `words` tags a text.
    pub(super) fn take(lines: &mut [&str], words: impl Fn(&str) -> Vec<Word>) -> Terms {
        let mut terms = Terms::default();
        for line in lines {
            let Some((label, value)) = line.split_once(':') else {
                continue;
            };
            let is_read = match label
                .trim_matches(|c: char| !c.is_alphabetic())
                .to_lowercase()
                .as_str()
            {
                "clock" => {
                    terms.pace = clock(value, &words);
                    terms.pace.is_some()
                }
                "name" => {
                    terms.name = Some(value.trim().to_owned());
                    true
                }
                "rounds" => {
                    terms.rounds = words(value)
                        .iter()
                        .find_map(|word| word.number?.try_into().ok());
                    terms.rounds.is_some()
                }
                _ => continue,
            };
            let line = std::mem::take(line);
            terms.unreadable = terms
                .unreadable
                .or((!is_read).then(|| line.trim().chars().take(60).collect()));
        }
        terms
    }

    /// Adds what the prose says, where no line has said it.
    pub(super) fn with_prose(self, words: &[Word]) -> Terms {
        let said = |term: TermWord| words.iter().any(|word| word.means(term));
        Terms {
            pace: self.pace.or_else(|| pace(words)),
            rounds: self.rounds.or(said(TermWord::Twice).then_some(2)),
            is_other_system: words.split(|word| word.is_punctuation()).any(|clause| {
                clause.iter().any(|word| word.means(TermWord::OtherSystem))
                    && !any(clause, Tag::Not | Tag::No)
            }),
            stays_out: words.split(|word| word.is_punctuation()).any(stays_out),
            ..self
        }
    }
}

/// "I won't play", "ich spiele nicht mit". With much after the verb it is about a time or a game.
fn stays_out(clause: &[Word]) -> bool {
    let verb = clause.iter().rposition(|word| word.is(Tag::Play));
    let is_near_end = verb.is_some_and(|at| clause.len() - at <= 3);
    let is_other = Tag::You | Tag::Past | Tag::If | Tag::When | Tag::Question;
    is_near_end
        && any(clause, Tag::Not | Tag::No)
        && !any(clause, is_other)
        && !clause.iter().any(|word| word.is_in(WordTable::GAMES))
}

/// `3 days`, `0,5 days`, `48 hours`, `1 week`, `10 days + 1`.
fn clock(value: &str, words: impl Fn(&str) -> Vec<Word>) -> Option<(f64, Option<f64>)> {
    let days = |text: &str| {
        let text = text.trim_matches([' ', '*', '.']).replace(',', ".");
        let (digits, rest) = text.split_at_checked(
            text.find(|c: char| !c.is_ascii_digit() && c != '.')
                .unwrap_or(text.len()),
        )?;
        let words = words(rest);
        let count = digits
            .parse()
            .ok()
            .or_else(|| Some(words.first()?.number? as f64))?;
        match words.iter().find_map(unit) {
            None if words
                .iter()
                .any(|word| !word.is_punctuation() && !word.means(TermWord::PerMove)) =>
            {
                None
            }
            unit => Some(count * unit.unwrap_or(1.0)),
        }
    };
    match value.split_once('+') {
        Some((bank, gain)) => Some((days(bank)?, Some(days(gain)?))),
        None => Some((days(value)?, None)),
    }
}

/// How many days the word stands for.
fn unit(word: &Word) -> Option<f64> {
    let days = word.value::<u32>(WordTable::DAYS).filter(|_| !word.is_slip);
    days.map(f64::from)
        .or(word.means(TermWord::Hour).then_some(1.0 / 24.0))
}

/// "three days a move", "a week per move", "10 days plus one a move".
fn pace(words: &[Word]) -> Option<(f64, Option<f64>)> {
    (1..words.len()).find_map(|at| {
        let ([.., count], [word, rest @ ..]) = words.split_at_checked(at)? else {
            return None;
        };
        let number = count.number.or(count.is(Tag::Article).then_some(1))?;
        let days = number as f64 * unit(word)?;
        let near = rest.get(..rest.len().min(4))?;
        match near
            .iter()
            .position(|word| word.means(TermWord::Plus) || word.is_mark("+"))
        {
            Some(plus) => {
                let gain = rest.get(plus + 1..)?;
                let count = gain
                    .first()?
                    .number
                    .or(gain.first()?.is(Tag::Article).then_some(1))?;
                Some((
                    days,
                    Some(count as f64 * gain.get(1).and_then(unit).unwrap_or(1.0)),
                ))
            }
            None => {
                let is_each =
                    |[one, next]: &[Word; 2]| one.is(Tag::Article) && next.means(LabelWord::Move);
                (near.iter().any(|word| word.means(TermWord::PerMove))
                    || near.array_windows().any(is_each))
                .then_some((days, None))
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use crate::reading::Reading;

    #[test]
    fn a_pace_is_read_from_its_line_or_from_plain_words() {
        for (text, pace) in [
            ("Clock: 3 days", Some((3.0, None))),
            ("CLOCK: 0,5 days.", Some((0.5, None))),
            ("clock: 48 hours", Some((2.0, None))),
            ("Clock: 0.01 days + 0.0001", Some((0.01, Some(0.0001)))),
            (
                "Let's play chess with anyone, three days a move.",
                Some((3.0, None)),
            ),
            (
                "Let's have 10 days plus one a move",
                Some((10.0, Some(1.0))),
            ),
            (
                "Ich möchte ein Schachturnier, mit zwei Tagen pro Zug.",
                Some((2.0, None)),
            ),
            ("I was away for three days, sorry. Chess?", None),
        ] {
            assert_eq!(Reading::of_text(text).terms.pace, pace, "{text}");
        }
        assert_eq!(
            Reading::of_text("Clock: 5 minutes")
                .terms
                .unreadable
                .unwrap(),
            "Clock: 5 minutes"
        );
    }

    #[test]
    fn an_organiser_can_ask_for_two_rounds_and_stay_out() {
        for text in [
            "Rounds: 2\nI won't play",
            "Everyone plays each other twice, and I'm not playing myself.",
        ] {
            let terms = Reading::of_text(text).terms;
            assert_eq!((terms.rounds, terms.stays_out), (Some(2), true), "{text}");
        }
    }
}
