//! Commands, as a word or as a request. What cannot be undone needs the most certainty.

use enumset::{EnumSet, EnumSetType, enum_set};

use super::answer::{Answer, answer};
use super::doubt::{is_forbidden, is_withdrawn, retracts};
use super::pattern::{is_frame, small_words};
use super::prose::{Clause, Prose};
use crate::engine::Level;
use crate::text::{Language, Tag, Tags, Word, any, skip, tags_of};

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

/// Those that change a game, or end the mail.
const GRAVE: EnumSet<Command> =
    enum_set!(Command::Resign | Command::Undo | Command::Stop | Command::Rematch);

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
            // "I don't want all these mails".
            if is_affirmed
                && speaks_of_mail(words)
                && tags_of(words).is_superset(Tag::Not | Tag::Wish)
            {
                commands.unsure |= Command::Stop;
            }
            if is_affirmed && !clause.is_question || any(words, Tag::Request) {
                commands.read_settings(prose, words);
            }
        }
        // "Undo that and let me go again" asks for one move.
        if (commands.sure | commands.unsure).contains(Command::Undo) {
            commands.sure -= Command::Rematch;
        }
        // "Answer this mail with the word stop", as our own invitation says, only speaks of it.
        let spoken = || {
            prose
                .words
                .iter()
                .filter(|word| word.text.contains(char::is_alphabetic))
        };
        let names_stop = |(noun, word): (&Word, &Word)| {
            noun.means("spelling", "move-label") && word.term("commands") == Some(Command::Stop)
        };
        if commands.has(Command::Stop) && spoken().zip(spoken().skip(1)).any(names_stop) {
            commands.sure -= Command::Stop;
            commands.unsure |= Command::Stop;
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

    fn read(&mut self, prose: &Prose, clause: &Clause, index: usize) -> Option<()> {
        let found = Found::at(prose, clause, index).filter(|found| !found.is_ruled_out())?;
        if found.command == Command::Pause {
            self.days = days(found.after);
        }
        let is_sure = !GRAVE.contains(found.command) || found.is_sure();
        *(if is_sure {
            &mut self.sure
        } else {
            &mut self.unsure
        }) |= found.command;
        Some(())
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
            is_frame(word) || word.means("spelling", "language") || word.is_in("languages")
        });
        self.language = self.language.or(language).or(named.filter(|_| is_asked));
    }
}

/// The lexicon's table that a command's word is in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// It may stand amid other words.
    Request,
    /// It must be all that its clause says.
    Word,
    /// Likewise, and the bot asks.
    Hint,
}

/// A command's word, with the rest of its clause.
struct Found<'a> {
    command: Command,
    form: Form,
    prose: &'a Prose,
    clause: &'a Clause,
    before: &'a [Word],
    word: &'a Word,
    after: &'a [Word],
}

impl<'a> Found<'a> {
    fn at(prose: &'a Prose, clause: &'a Clause, index: usize) -> Option<Found<'a>> {
        let (before, rest) = prose.of_clause(clause).split_at_checked(index)?;
        let (word, after) = rest.split_first().filter(|(word, _)| {
            !(word.is_slip || word.is_punctuation()) || clause.range.len() == 1
        })?;
        let tables = [
            ("requests", Form::Request),
            ("commands", Form::Word),
            ("hints", Form::Hint),
        ];
        let (form, command) = tables
            .into_iter()
            .find_map(|(table, form)| Some((form, word.term(table)?)))?;
        Some(Found {
            command,
            form,
            prose,
            clause,
            before,
            word,
            after,
        })
    }

    fn around(&self) -> Tags {
        tags_of(self.before) | tags_of(self.after)
    }

    fn is_request(&self) -> bool {
        !(self.around() | self.word.tags).is_disjoint(Tag::Request | Tag::Invite)
    }

    /// A frame, or the same again: "I give up you win", "oops undo".
    fn goes_with(&self, word: &Word) -> bool {
        is_frame(word)
            || word.term("hints") == Some(self.command)
            || (self.command == Command::Undo && word.is(Tag::Regret))
    }

    /// Whether its clause holds no more than its form allows.
    fn is_framed(&self) -> bool {
        let is_time = |word: &Word| {
            self.command == Command::Pause && (word.number.is_some() || word.is(Tag::Unit))
        };
        let mut around = self.before.iter().chain(self.after);
        let thanks = self
            .before
            .iter()
            .any(|word| word.means("spelling", "thanks"));
        self.form == Form::Request
            || (around.all(|word| self.goes_with(word) || is_time(word)) && !thanks)
    }

    /// Whether the word is denied, somebody else's, of another time, or only talked about.
    fn is_ruled_out(&self) -> bool {
        let (before, around) = (tags_of(self.before), self.around());
        // These have few other uses, so amid unknown words the bot still asks.
        let is_telling = match self.command {
            Command::Undo | Command::Resign => self.form == Form::Word,
            Command::Stop => speaks_of_mail(self.prose.of_clause(self.clause)),
            _ => false,
        };
        if !before.is_disjoint(Tag::Not | Tag::Others | Tag::Report)
            || !(is_telling || self.is_framed())
        {
            return true;
        }
        let is_elsewhere =
            !around.is_disjoint(Tag::Past | Tag::Played | Tag::Report | Tag::OtherTime | Tag::Not);
        let is_mere_question =
            self.clause.is_question && !self.is_request() && self.before.len() > 1;
        let is_asked_about = self.command != Command::Rematch
            && (around.contains(Tag::Question) || is_mere_question);
        GRAVE.contains(self.command)
            && (is_elsewhere || before.contains(Tag::You) || is_asked_about)
    }

    /// For a command that is grave.
    fn is_sure(&self) -> bool {
        let (prose, end) = (self.prose, self.clause.range.start + self.before.len() + 1);
        let is_taken_back = || is_withdrawn(prose, end, false, &[]) || is_forbidden(prose);
        let is_joke = self
            .after
            .first()
            .is_some_and(|next| next.means("spelling", "laugh"));
        let names_the_move =
            |word: &Word| self.command == Command::Undo && word.text.contains(char::is_numeric);
        let is_plain = self
            .after
            .iter()
            .all(|word| self.goes_with(word) || names_the_move(word))
            && !self.around().contains(Tag::Hedge)
            && !is_joke;
        let is_asked = self.clause.is_question;
        match self.command {
            _ if self.word.is_slip || !self.is_framed() || lists_commands(prose) => false,
            _ if self.form == Form::Hint => false,
            Command::Rematch => {
                !is_taken_back() && !self.after.iter().any(|word| word.is(Tag::Ordinary))
            }
            _ if !is_plain || self.is_quoted() => false,
            Command::Stop => {
                // "Take me off the list", but not "leave me alone in that corner".
                let has_object = any(self.after, Tag::Corner | Tag::Claim)
                    || (any(self.after, Tag::Article) && !speaks_of_mail(&prose.words));
                (!is_asked || self.is_request())
                    && !has_object
                    && (self.form == Form::Request || is_about_mail(prose))
            }
            // An undo comes with words of regret, which would withdraw anything else.
            Command::Undo => {
                let causes = Tag::Please | Tag::Regret | Tag::Retract | Tag::Past | Tag::Played;
                let has_cause = any(&prose.words, causes);
                let is_called_off = self.later().any(|(_, words)| {
                    let tags = tags_of(words);
                    tags.contains(Tag::Forbid) || (retracts(words) && !tags.contains(Tag::Regret))
                });
                (!is_asked || has_cause) && !is_called_off
            }
            _ => {
                // "I give up, where is square 7?"
                let wants_an_answer = self.later().any(|(clause, words)| {
                    let tags = tags_of(words);
                    clause.is_question
                        && tags.contains(Tag::Question)
                        && tags.is_disjoint(Tag::Invite | Tag::You)
                });
                !is_asked && !is_taken_back() && !wants_an_answer && !self.follows_other_news()
            }
        }
    }

    fn later(&self) -> impl Iterator<Item = (&Clause, &[Word])> {
        let is_later = |(clause, _): &(&Clause, _)| clause.range.start >= self.clause.range.end;
        self.prose.each().filter(is_later)
    }

    /// "I told the gym: stop emailing me".
    fn is_quoted(&self) -> bool {
        let start = self.clause.range.start;
        let has_colon = self
            .prose
            .at(0..start)
            .last()
            .is_some_and(|word| word.is_mark(":"));
        let mut sentence = self.prose.sentence(self.clause.sentence);
        has_colon && sentence.any(|word| word.is(Tag::Report))
    }

    /// "My job is awful. I'm resigning": what comes first is strange, and nothing in it is about the game.
    fn follows_other_news(&self) -> bool {
        let earlier = self.prose.at(0..self.clause.range.start);
        let is_about_play = |word: &Word| {
            word.is(Tag::You | Tag::Your | Tag::Game | Tag::Move | Tag::Cell | Tag::Regret)
                || word.is_in("chess")
        };
        any(earlier, Tag::My | Tag::Others)
            && earlier.iter().any(Word::is_unknown)
            && !earlier.iter().any(is_about_play)
    }
}

/// "hint, board, resign, help" is somebody's list of commands, and perhaps our own.
fn lists_commands(prose: &Prose) -> bool {
    let named: EnumSet<Command> = prose
        .words
        .iter()
        .filter_map(|word| word.term::<Command>("commands"))
        .collect();
    named.len() > 2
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
    is_first_line || speaks_of_mail(&prose.words)
}

fn speaks_of_mail(words: &[Word]) -> bool {
    words.iter().any(|word| word.means("spelling", "mail"))
}

/// "5 weeks".
fn days(words: &[Word]) -> Option<usize> {
    let at = words.iter().position(|word| word.is_in("days"))?;
    let count = words.iter().take(at).rev().find_map(|word| word.number);
    Some(count.unwrap_or(1) * words.get(at)?.term::<usize>("days")?)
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
