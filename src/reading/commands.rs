//! Commands, as a word or as a request. What cannot be undone needs the most certainty.

use enumset::{EnumSet, EnumSetType};

use super::doubt::{is_forbidden, is_withdrawn};
use super::pattern::small_words;
use super::prose::{Clause, Prose};
use crate::engine::Level;
use crate::text::{Language, Tag, Tags, Word, skip, tags_of};

/// The keys of the tables `[commands]`, `[requests]` and `[hints]` in the lexicons.
#[derive(Debug, EnumSetType, strum::EnumString, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Command {
    Help,
    Rules,
    Board,
    Hint,
    Stats,
    Games,
    Pgn,
    Ranking,
    Review,
    Retry,
    /// Asks why the bot moved as it did.
    Why,
    /// Asks at what level it plays.
    Level,
    Pause,
    Mute,
    Unmute,
    Undo,
    Resign,
    Rematch,
    Draw,
    Stop,
    Quit,
    Forget,
    /// Asks for what the bot does not do, such as odds or a puzzle.
    Unmet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// A yes and nothing else of substance.
    Yes,
    /// A mail that begins with a yes, which may be to something else.
    YesAndMore,
    No,
}

#[derive(Debug, Default)]
pub(crate) struct Commands {
    pub sure: EnumSet<Command>,
    /// Those that the bot should ask about first.
    pub unsure: EnumSet<Command>,
    pub answer: Option<Answer>,
    pub level: Option<Level>,
    pub language: Option<Language>,
    /// For the ranking.
    pub name: Option<String>,
    /// How long a pause is to be.
    pub days: Option<usize>,
}

impl Commands {
    pub(super) fn find(prose: &Prose) -> Commands {
        let mut commands = Commands {
            answer: answer(prose),
            ..Commands::default()
        };
        for (clause, words) in prose.each() {
            let is_affirmed = !clause.is_conditional && !clause.opener.contains(Tag::Because);
            for index in (0..words.len()).filter(|_| is_affirmed) {
                commands.read(prose, clause, index);
            }
            if is_affirmed && !clause.is_question || tags_of(words).contains(Tag::Request) {
                commands.read_settings(prose, words);
            }
        }
        commands.unsure -= commands.sure;
        commands
    }

    pub fn has(&self, command: Command) -> bool {
        self.sure.contains(command)
    }

    pub fn is_empty(&self) -> bool {
        self.sure.is_empty()
            && self.level.is_none()
            && self.language.is_none()
            && self.name.is_none()
    }

    /// Reads the word at `index` of a clause, if it is a command.
    fn read(&mut self, prose: &Prose, clause: &Clause, index: usize) -> Option<()> {
        let (before, rest) = prose.of_clause(clause).split_at_checked(index)?;
        let (word, after) = rest
            .split_first()
            .filter(|(word, _)| !word.is_slip || before.len() + rest.len() == 1)?;
        let tables = ["requests", "commands", "hints"];
        let (table, command): (_, Command) = tables
            .into_iter()
            .find_map(|table| Some((table, word.term(table)?)))?;
        let around = tags_of(before) | tags_of(after);
        let takes_a_time = command == Command::Pause;
        let is_frame = |word: &Word| {
            is_frame(word) || (takes_a_time && (word.number.is_some() || word.is(Tag::Unit)))
        };
        let is_grave =
            (Command::Resign | Command::Undo | Command::Stop | Command::Rematch).contains(command);

        // A request may stand amid other words; a single word must be all that its clause says.
        let is_framed = before.iter().chain(after).all(is_frame);
        let elsewhere = Tag::Past | Tag::Played | Tag::Report | Tag::OtherTime;
        let is_ruled_out = !tags_of(before).is_disjoint(Tag::Not | Tag::Others | Tag::Report)
            || (is_grave
                && (!around.is_disjoint(elsewhere | Tag::Not)
                    || tags_of(before).contains(Tag::You)))
            || (table != "requests"
                && (!is_framed || before.iter().any(|word| word.means("spelling", "thanks"))));
        if is_ruled_out {
            return None;
        }
        if takes_a_time {
            self.days = days(after);
        }
        if !is_grave {
            self.sure |= command;
            return None;
        }

        let is_request = (around | word.tags).contains(Tag::Request)
            || word.is(Tag::Invite)
            || around.contains(Tag::Invite);
        let asks_for_it = is_request || command == Command::Rematch;
        if around.contains(Tag::Question) && command != Command::Rematch
            || (clause.is_question && !asks_for_it && before.len() > 1)
        {
            return None;
        }
        let whole_mail = tags_of(&prose.words);
        let is_granted = match command {
            Command::Undo => {
                is_request && !whole_mail.is_disjoint(Tag::Please | Tag::Regret | Tag::Retract)
            }
            Command::Resign => false,
            _ => asks_for_it,
        };
        let is_joke = after
            .first()
            .is_some_and(|next| next.means("spelling", "laugh"));
        let end = clause.range.start + index + 1;
        let is_sure = table != "hints"
            && !word.is_slip
            && (!clause.is_question || is_granted)
            && (!around.contains(Tag::Hedge) && !is_joke || command == Command::Rematch)
            && (after.iter().all(is_frame) || command == Command::Rematch)
            && (table == "requests" || command != Command::Stop || is_about_mail(prose))
            && (command == Command::Stop
                || !(is_withdrawn(prose, end, false) && command != Command::Undo
                    || is_forbidden(prose) && command != Command::Undo))
            && !(command == Command::Undo
                && prose
                    .at(end..prose.words.len())
                    .iter()
                    .any(|word| word.is(Tag::Forbid)));
        *(if is_sure {
            &mut self.sure
        } else {
            &mut self.unsure
        }) |= command;
        None
    }

    /// `level easy`, `language de` and `name Pat`.
    fn read_settings(&mut self, prose: &Prose, words: &[Word]) {
        let tags = tags_of(words);
        if !tags.is_disjoint(Tag::Not | Tag::Past | Tag::OtherTime) {
            return;
        }
        let is_all = prose.clauses.len() == 1;
        let is_rematch = |word: &Word| word.term("commands") == Some(Command::Rematch);
        let is_framed = words
            .iter()
            .all(|word| is_frame(word) || word.is(Tag::Level) || is_rematch(word));
        let level = words.iter().find_map(|word| word.term("levels"));
        let asks = tags.contains(Tag::Level)
            || !tags.is_disjoint(Tag::Please | Tag::To | Tag::Request)
            || (is_all && words.len() <= 2);
        let requested = words.iter().find_map(|word| word.term("level-requests"));
        self.level = self
            .level
            .or(requested)
            .or(level.filter(|_| (asks || words.iter().any(is_rematch)) && is_framed));

        let words = skip(words, Tag::Please | Tag::Filler);
        let language = match words {
            [label, code] if label.means("spelling", "language") => code.text.parse().ok(),
            _ => None,
        };
        let named = words.iter().find_map(|word| word.term("languages"));
        let is_asked = words.iter().all(|word| {
            is_frame(word)
                || word.means("spelling", "language")
                || word.terms("languages").next().is_some()
        });
        self.language = self.language.or(language).or(named.filter(|_| is_asked));
    }
}

/// A word that only frames a command: "could you please send me the ...".
pub(super) fn is_frame(word: &Word) -> bool {
    let asking =
        Tag::Me | Tag::Request | Tag::Question | Tag::Invite | Tag::Hedge | Tag::You | Tag::Your;
    let verbs = Tag::Copula | Tag::Show | Tag::Wish | Tag::Verb | Tag::Play;
    word.is_surely(small_words() | asking | verbs | Tag::Game | Tag::Last | Tag::All | Tag::Fresh)
        || ["games", "levels"]
            .iter()
            .any(|table| word.terms(table).next().is_some())
        || ["one", "mail"]
            .iter()
            .any(|key| word.means("spelling", key))
}

/// A bare "stop" may be said of anything, so the rest of the mail must say nothing, or speak of mail.
fn is_about_mail(prose: &Prose) -> bool {
    let is_stop = |word: &Word| word.term("commands") == Some(Command::Stop);
    let says_nothing = |word: &Word| {
        is_stop(word) || word.is(small_words() | Tag::End | Tag::Request | Tag::Me | Tag::Wish)
    };
    let mut lines = prose
        .words
        .split(|word| word.is_mark("\n"))
        .filter(|line| !line.is_empty());
    let is_first_line = lines
        .next()
        .is_some_and(|line| line.iter().any(is_stop) && line.iter().all(says_nothing));
    is_first_line
        || prose
            .words
            .iter()
            .any(|word| word.means("spelling", "mail"))
}

/// "5 weeks".
fn days(words: &[Word]) -> Option<usize> {
    let at = words
        .iter()
        .position(|word| word.terms("days").next().is_some())?;
    let count = words.iter().take(at).rev().find_map(|word| word.number);
    Some(count.unwrap_or(1) * words.get(at)?.term::<usize>("days")?)
}

fn answer(prose: &Prose) -> Option<Answer> {
    let is_greeting = |words: &[Word]| {
        let opens_with_courtesy = words.first().is_some_and(|word| word.is(Tag::Courtesy));
        tags_of(words).is_disjoint(Tag::Yes | Tag::No)
            && (opens_with_courtesy || words.iter().all(|word| word.is(Tag::Filler)))
    };
    let agrees = |clause: &Clause, words: &[Word]| {
        // "OK" opens many a sentence, and is a yes only by itself.
        let is_yes = |word: &Word| {
            word.is_surely(Tag::Yes) && (!word.is(Tag::Filler) || says_no_more(prose))
        };
        words.iter().any(is_yes)
            && !clause.is_question
            && !clause.is_conditional
            && tags_of(words).is_disjoint(Tag::Not | Tag::No)
    };
    let doubts = Tag::No | Tag::Defer | Tag::Retract | Tag::Forbid | Tag::Hedge;
    let has_doubts = |clause: &Clause, words: &[Word]| {
        clause.opener.contains(Tag::But) || !tags_of(words).is_disjoint(doubts | Tag::OtherTime)
    };
    let (first, first_words) = prose.each().find(|(_, words)| !is_greeting(words))?;
    let first_word = skip(first_words, Tag::Filler | Tag::Courtesy)
        .first()
        .or(first_words.first());
    if first_word.is_some_and(|word| word.is(Tag::No))
        && first_words
            .iter()
            .all(|word| is_frame(word) || word.is(Tag::No))
    {
        return Some(Answer::No);
    }
    if prose
        .each()
        .any(|(clause, words)| has_doubts(clause, words))
    {
        return None;
    }
    // "Yes, you won" and "I should have blocked, of course" agree to something else.
    let is_plain = |clause: &Clause| {
        let sentence = prose
            .each()
            .filter(|(other, _)| other.sentence == clause.sentence);
        sentence.flat_map(|(_, words)| words).all(goes_with_a_yes)
    };
    if prose
        .each()
        .any(|(clause, words)| agrees(clause, words) && is_plain(clause))
    {
        return Some(Answer::Yes);
    }
    let is_denied = prose.each().any(|(clause, words)| {
        clause.sentence == first.sentence && tags_of(words).contains(Tag::Not)
    });
    (agrees(first, first_words)
        && first_words.first().is_some_and(|word| word.is(Tag::Yes))
        && !is_denied)
        .then_some(Answer::YesAndMore)
}

fn says_no_more(prose: &Prose) -> bool {
    let polite: Tags =
        Tag::Yes | Tag::Please | Tag::End | Tag::Pause | Tag::Invite | Tag::Play | Tag::Then;
    prose
        .words
        .iter()
        .all(|word| word.is(polite) || word.is_punctuation())
}

fn goes_with_a_yes(word: &Word) -> bool {
    (is_frame(word) && !word.is(Tag::Your | Tag::Question))
        || word.is(Tag::Begin)
        || word.ordinal.is_some()
        || ["sides", "levels", "commands", "hints", "requests"]
            .iter()
            .any(|table| word.terms(table).next().is_some())
}

/// `name Pat`, as a line of its own. The name is kept as it was typed.
pub(super) fn name(lines: &[&str], language: Language) -> Option<String> {
    let line = lines
        .iter()
        .map(|line| line.trim())
        .find(|line| !line.is_empty())?;
    let (label, name) = line.split_once([' ', ':'])?;
    let label = crate::text::words(label, language);
    let name = name.trim_matches([' ', ':', '"']);
    let is_command = matches!(label.as_slice(), [word] if word.means("spelling", "name"));
    (is_command && (1..=3).contains(&name.split_whitespace().count())).then(|| name.to_owned())
}
