//! Commands and answers that stand alone on a line, and the values that commands take. These never meet the model.

use enumset::EnumSet;

use super::command::{Command, Effect};
use super::prose::{Prose, sentences};
use crate::engine::Level;
use crate::text::{LabelWord, Language, Pointer, Tag, Word, WordTable, any, words};

const MOST_LINES: usize = 5;
const LONGEST_LINE: usize = 80;
const MOST_WORDS_OF_A_NAME: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Yes,
    /// Enough for a move or an invitation. What cannot be taken back is asked about.
    LikelyYes,
    No,
}

/// How long a pause is to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Absence {
    Days(usize),
    Until { month: i8, day: i8 },
}

/// A text of which every line is a command or an answer, but for one that may be a move.
#[derive(Clone, Default)]
pub(super) struct Orders {
    pub commands: EnumSet<Command>,
    pub answer: Option<Answer>,
    /// The words of all lines.
    pub words: Vec<Word>,
    /// Those of the one other line.
    pub rest: Vec<Word>,
}

impl Orders {
    pub fn of(lines: &[&str], language: Language) -> Option<Orders> {
        let lines: Vec<&&str> = lines
            .iter()
            .filter(|line| !line.trim().is_empty())
            .collect();
        if lines.len() > MOST_LINES || lines.iter().any(|line| line.len() > LONGEST_LINE) {
            return None;
        }
        let mut orders = Orders::default();
        for line in &lines {
            let words = Prose::of(&[line], language).words;
            orders.words.extend(words.iter().cloned());
            let several = || {
                let said = sentences(&words).filter(|it| !bare(it).is_empty());
                said.map(command)
                    .collect::<Option<EnumSet<Command>>>()
                    .filter(|it| it.len() > 1)
            };
            match (
                command(&words).map(EnumSet::only).or_else(several),
                answer(&words),
            ) {
                (Some(commands), _) => orders.commands |= commands,
                (None, Some(answer)) if lines.len() == 1 => orders.answer = Some(answer),
                _ if orders.rest.is_empty() => orders.rest = words,
                _ => return None,
            }
        }
        // Several that end a game are somebody's list of commands, and perhaps our own.
        let ending = orders
            .commands
            .iter()
            .filter(|it| it.effect() == Effect::Ends);
        (ending.count() <= 1 && orders.commands.len() <= 3).then_some(orders)
    }
}

/// Without "please" and the marks that change nothing.
fn bare(words: &[Word]) -> Vec<&Word> {
    let is_idle = |word: &Word| word.is(Tag::Please) || word.is_mark(".!,:;\"'()[]<>/-¡¿?\n");
    words.iter().filter(|word| !is_idle(word)).collect()
}

fn is_asked(words: &[Word]) -> bool {
    words.iter().any(|word| word.is_mark("?"))
}

fn answer(words: &[Word]) -> Option<Answer> {
    match bare(words).as_slice() {
        _ if is_asked(words) => None,
        [word] if word.is_surely(Tag::No) => Some(Answer::No),
        [word] if word.is_surely(Tag::Yes) && !word.is(Tag::Hedge | Tag::Retract) => {
            Some(Answer::Yes)
        }
        _ => None,
    }
}

fn command(words: &[Word]) -> Option<Command> {
    let named = |word: &Word| -> Option<Command> {
        let command = word
            .value(WordTable::COMMANDS)
            .or(word.value(WordTable::REQUESTS));
        command.filter(|_| !word.is_slip)
    };
    let is_named_level = |word: &Word| word.is_in(WordTable::LEVELS) && !word.is_slip;
    let is_level =
        |word: &Word| is_named_level(word) || word.number.and_then(Level::rated).is_some();
    let command = match bare(words).as_slice() {
        [word] if word.is_surely(Tag::Fresh) && word.is(Tag::Game) => Command::NewGame,
        [word] if is_named_level(word) => Command::SetLevel,
        [label, word] if label.is(Tag::Level) && is_level(word) => Command::SetLevel,
        [word, level] if named(word) == Some(Command::Rematch) && is_level(level) => {
            Command::Rematch
        }
        [word, turn] if named(word) == Some(Command::Retry) && turn.number.is_some() => {
            Command::Retry
        }
        [label, _] if label.means(LabelWord::Language) => {
            language(words).map(|_| Command::Language)?
        }
        [word] => named(word)?,
        [word, level] if is_level(level) && named(word) == Some(Command::AddBot) => Command::AddBot,
        [word, name @ ..]
            if name.len() <= MOST_WORDS_OF_A_NAME + 1 && named(word) == Some(Command::Remove) =>
        {
            let is_sentence = name.iter().any(|it| {
                it.is(Tag::Me | Tag::My | Tag::Pronoun | Tag::Not | Tag::From)
                    || it.number.is_some()
            });
            (!is_sentence).then_some(Command::Remove)?
        }
        [word, game] if game.is_in(WordTable::GAMES) => named(word)
            .filter(|it| (Command::Ranking | Command::Rules | Command::Stats).contains(*it))?,
        [word, time @ ..] if time.len() <= 5 && named(word) == Some(Command::Pause) => {
            let is_open = !any(time, Tag::Not | Tag::No | Tag::Past);
            absence(words).filter(|_| is_open).map(|_| Command::Pause)?
        }
        _ => return None,
    };
    // "Please resign" may be said to an opponent.
    let is_a_taunt = command == Command::Resign && any(words, Tag::Please);
    let may_be_asked = command.effect() == Effect::Shows || command == Command::Rematch;
    (!is_a_taunt && (may_be_asked || !is_asked(words))).then_some(command)
}

pub(super) fn level(words: &[Word]) -> Option<Level> {
    let spelt = words.iter().filter(|word| !word.is_slip);
    spelt.filter_map(|word| word.value(WordTable::LEVELS)).max()
}

/// The last that is named, by its name or by its code after "language".
pub(super) fn language(words: &[Word]) -> Option<Language> {
    let words = bare(words);
    let coded = words.array_windows().find_map(|[label, code]| {
        code.text
            .parse()
            .ok()
            .filter(|_| label.means(LabelWord::Language))
    });
    coded.or_else(|| {
        words
            .iter()
            .rev()
            // A country is one letter from its language.
            .filter(|word| !word.is_slip)
            .find_map(|word| word.value(WordTable::LANGUAGES))
    })
}

/// The last date, such as "20 January", "March 3rd" or "2027-01-20", or else a time such as "5 weeks".
pub(super) fn absence(words: &[Word]) -> Option<Absence> {
    let words: Vec<&Word> = bare(words)
        .into_iter()
        .filter(|word| !word.is(Tag::Of | Tag::Article) || word.number.is_some())
        .collect();
    let until = |month: i8, day: i8| {
        // In a leap year every date exists.
        jiff::civil::Date::new(2000, month, day)
            .ok()
            .map(|_| Absence::Until { month, day })
    };
    let date = |month: &Word, day: &Word| {
        let digits = day.text.trim_end_matches(char::is_alphabetic).parse().ok();
        let day = day.number.or(day.ordinal).or(digits)?.try_into().ok()?;
        until(
            month.value(WordTable::MONTHS).filter(|_| !month.is_slip)?,
            day,
        )
    };
    let written = words
        .array_windows()
        .rev()
        .find_map(|[one, next]| date(next, one).or(date(one, next)));
    let iso = || {
        let date: jiff::civil::Date = words.iter().rev().find_map(|word| word.text.parse().ok())?;
        until(date.month(), date.day())
    };
    let days = || {
        let length = |word: &Word| {
            word.value::<usize>(WordTable::DAYS)
                .filter(|_| !word.is_slip)
        };
        let counted = words
            .array_windows()
            .find_map(|[count, unit]| Some(count.number? * length(unit)?));
        counted.or_else(|| {
            words
                .iter()
                .find_map(|word| length(word).filter(|&days| days > 1))
        })
    };
    written.or_else(iso).or_else(|| days().map(Absence::Days))
}

/// Takes `name Pat` from the first line. The name is kept as it was typed.
pub(super) fn take_name(lines: &mut [&str], language: Language) -> Option<String> {
    let line = lines.iter_mut().find(|line| !line.trim().is_empty())?;
    let (label, name) = line.trim().split_once([' ', ':'])?;
    let name = name.trim_matches([' ', ':', '"']);
    let is_label =
        matches!(words(label, language).as_slice(), [word] if word.means(LabelWord::Name));
    if !is_label || !(1..=MOST_WORDS_OF_A_NAME).contains(&name.split_whitespace().count()) {
        return None;
    }
    // "Name the day" is a sentence.
    let small = Tag::Article | Tag::Your | Tag::My | Tag::Pronoun | Tag::Question | Tag::Copula;
    let is_small = |word: &Word| word.is(small) || word.means(Pointer::One);
    if !line.contains(':') && words(name, language).first().is_some_and(is_small) {
        return None;
    }
    *line = "";
    Some(name.to_owned())
}

/// The place in a lettered list: "b", "option B please", "the second one".
pub(super) fn choice(words: &[Word]) -> Option<usize> {
    if is_asked(words) || any(words, Tag::Not | Tag::If | Tag::Or) || words.len() > 12 {
        return None;
    }
    let words = bare(words);
    // "On second thoughts, 2-3" is another move. An item that is pasted back begins with its letter.
    let has_numbers = words.iter().any(|word| {
        word.ordinal.is_none() && (word.number > Some(1) || word.text.contains(char::is_numeric))
    });
    let picks = words.iter().enumerate().filter_map(|(at, word)| {
        let is_a_word = word.is(Tag::Me | Tag::Article) && at + 1 < words.len();
        if has_numbers {
            return word.letter().filter(|_| at == 0 && !is_a_word);
        }
        let letter = word.letter().filter(|_| !is_a_word);
        letter.or(word.ordinal.and_then(|place| place.checked_sub(1)))
    });
    let has_no_doubt = !any(&words, Tag::Defer | Tag::Retract | Tag::Forbid);
    match picks.collect::<Vec<_>>().as_slice() {
        [only] if has_no_doubt => Some(*only),
        _ => None,
    }
}
