//! From the lines of a mail to what it says. A mail is read once, and each game's notation is held against that.
//!
//! Labelled lines, drawings, and a move or a command that stands alone are read by notation. All else is prose: a
//! small trained model says what it does, and how sure that is.
#![deny(clippy::indexing_slicing, clippy::string_slice)]

mod act;
mod challenge;
mod command;
mod conditions;
mod confidence;
mod labels;
mod meaning;
mod mentions;
pub(crate) mod model;
mod moves;
mod new_text;
mod orders;
mod prose;
mod situation;
mod table;
mod terms;
#[cfg(test)]
mod tests;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};

#[cfg(any(test, feature = "tools"))]
pub(crate) use act::Act;
pub(crate) use challenge::Against;
pub(crate) use command::{Command, Effect, Stage};
pub(crate) use conditions::IfLine;
pub(crate) use labels::ids_named;
pub(crate) use meaning::Meaning;
#[cfg(feature = "tools")]
pub(crate) use mentions::{Candidate, Standing};
pub(crate) use moves::Said;
pub(crate) use new_text::{Context, NewText, Origin, Sent};
pub(crate) use orders::{Absence, Answer};
pub(crate) use situation::{Occasion, OrderKind, Prompt, Situation, Wanted};
pub(crate) use table::{Chosen, PlainOrder, spellings};

use crate::games::{Arrangement, Content, Drawn, Game, KINDS, Kind, Link};
use crate::mail::Incoming;
use crate::text::{Language, MAIL_WORDS, Message, Tag, Word, WordTable, any, words};
use model::{Guess, Model, Text};
use moves::MoveLine;
use orders::Orders;
use prose::Prose;
#[cfg(test)]
pub(crate) use terms::TermWord;
use terms::Terms;

/// The model reads no more words, which bounds its time.
const MOST_WORDS: usize = 800;

/// All that a mail says, as far as that depends on no position.
#[derive(Default)]
pub(crate) struct Reading {
    /// The language that the mail is clearly in, if that is not the one expected.
    pub language: Option<Language>,
    pub link: Option<Link>,
    /// From a `Turn:` line.
    pub turn: Option<u32>,
    /// From a `Join:` line.
    pub join: Option<String>,
    pub terms: Terms,
    pub if_lines: Vec<IfLine>,
    /// Whether some of our own mail came back without quote marks.
    pub has_echo: bool,
    /// The new lines that are prose, as they were typed.
    pub typed: String,
    /// All that the sender newly wrote, line by line, for a table to read.
    pub new_text: String,
    /// Equal for mails with the same new text.
    pub digest: u32,
    is_reply: bool,
    drawings: Vec<(&'static dyn Kind, Content)>,
    move_lines: Vec<MoveLine>,
    subject_move: Option<MoveLine>,
    /// From a `name` line.
    name: Option<String>,
    /// From `Variant:` lines.
    variant: Vec<Word>,
    /// Where the text has the shape of notation.
    orders: Option<Orders>,
    /// With the `Move:` lines in their places, since the words around may take them back.
    prose: Prose,
    subject: Vec<Word>,
    first_guess: OnceLock<Guess>,
}

impl Reading {
    /// `expected` is the sender's language so far.
    pub fn of(mail: &Incoming, text: &NewText, sent: &[Sent], expected: Language) -> Reading {
        let is_new = text.lines.iter().map(|line| line.origin == Origin::New);
        let mut reading = Reading::of_lines(text.counted(), &is_new.collect::<Vec<_>>(), expected);
        (reading.has_echo, reading.is_reply) = (text.has_echo(), mail.is_reply);
        reading.new_text = text.own_words();
        let mut hasher = DefaultHasher::new();
        text.counted().concat().hash(&mut hasher);
        reading.digest = hasher.finish() as u32;
        reading.language = (reading.language).or_else(|| text.language_by_signature(expected));

        let subject = mail.subject_line();
        let is_inherited = |value: &&str| {
            let has_it = |own: &Sent| labels::subject_move(&own.subject) == Some(value);
            mail.is_reply && sent.iter().any(has_it)
        };
        let subject_move = labels::subject_move(&subject).filter(|value| !is_inherited(value));
        reading.subject_move = subject_move.map(|value| MoveLine::new(value, expected));
        reading.read_subject(&subject, expected);
        // Neither the sender nor the bot is an opponent to invite.
        let is_own = |address: &String| *address == mail.sender() || mail.to == [address.clone()];
        reading.prose.addresses.retain(|address| !is_own(address));

        let wants_record = |meaning: Meaning| {
            meaning.challenge.is_some() || meaning.sure.contains(Command::Review)
        };
        if !mail.record.is_empty()
            && (reading.prose.is_empty() || wants_record(reading.meaning(&Situation::default())))
        {
            let mut attached: Vec<&str> =
                mail.record.iter().map(|line| line.text.as_str()).collect();
            reading.take_drawings(&mut attached);
        }
        reading
    }

    pub fn speaks_of_starting(&self) -> bool {
        let starts = |word: &Word| {
            word.is(Tag::Begin) || word.value(WordTable::COMMANDS) == Some(Command::Start)
        };
        self.prose.words.iter().any(starts)
    }

    /// Whether the prose speaks of a bot.
    pub fn mentions_bot(&self) -> bool {
        MAIL_WORDS.bot_words.within(&self.typed.to_lowercase())
    }

    /// Text that is all new, such as a line typed at the terminal.
    pub fn of_text(text: &str) -> Reading {
        Reading::of_text_in(text, Language::ENGLISH)
    }

    pub fn of_text_in(text: &str, expected: Language) -> Reading {
        let lines: Vec<&str> = text.lines().collect();
        let is_new = vec![true; lines.len()];
        Reading::of_lines(lines, &is_new, expected)
    }

    /// Of the lines that are not `is_new`, only drawings and labelled lines count.
    fn of_lines(mut lines: Vec<&str>, is_new: &[bool], expected: Language) -> Reading {
        let mut reading = Reading {
            link: lines.iter().find_map(|line| Link::find(line)),
            ..Reading::default()
        };
        reading.take_drawings(&mut lines);
        let labelled = labels::take(&mut lines, expected);
        for (line, _) in lines.iter_mut().zip(is_new).filter(|(_, is_new)| !**is_new) {
            *line = "";
        }
        reading.name = orders::take_name(&mut lines, expected);
        let terms = Terms::take(&mut lines, |text| words(text, expected));
        // A `Move:` line is the same in every language.
        let mut prose = Prose::of(&lines, expected);
        let language = prose.language.unwrap_or(expected);

        let (kept, mut if_lines) = conditions::take(&lines, language);
        let lines: Vec<&str> = kept.iter().map(String::as_str).collect();
        let values: Vec<&str> = labelled.moves.iter().map(|it| it.value).collect();
        let (values, beside_moves) = conditions::take(&values, language);
        if_lines.extend(beside_moves);
        reading.language = prose.language;
        if !if_lines.is_empty() || !values.is_empty() {
            prose = Prose::of(&labelled.put_back(&lines), language);
        }
        let variants = labelled
            .variants
            .iter()
            .filter(|value| !value.contains("://"));
        Reading {
            terms: terms.with_prose(&prose.words),
            turn: labelled.turn,
            variant: variants
                .flat_map(|it| words(it, Language::ENGLISH))
                .collect(),
            join: labelled.join,
            if_lines,
            typed: lines.join("\n").trim().to_owned(),
            move_lines: values
                .iter()
                .map(|it| MoveLine::new(it, language))
                .collect(),
            orders: Orders::of(&lines, language),
            prose,
            ..reading
        }
    }

    /// Reads the drawings of every game, and blanks their lines.
    fn take_drawings(&mut self, lines: &mut [&str]) {
        if lines.iter().all(|line| line.is_empty()) {
            return;
        }
        let mut found = Vec::new();
        for &kind in KINDS {
            found.extend(
                kind.drawings(lines)
                    .into_iter()
                    .map(|drawing| (kind, drawing)),
            );
        }
        // Several games may see their own in the same lines. The one whose rules are linked has them.
        let is_linked = |kind| self.link == Some(Link::To(kind));
        let linked = found.iter().filter(|(kind, _)| is_linked(*kind));
        let linked: Vec<usize> = linked
            .flat_map(|(_, drawing)| drawing.lines.clone())
            .collect();
        for (kind, drawing) in found {
            if is_linked(kind) || !linked.contains(&drawing.lines.start) {
                self.drawings.push((kind, drawing.content));
            }
            lines.get_mut(drawing.lines).unwrap_or_default().fill("");
        }
    }

    fn read_subject(&mut self, subject: &str, expected: Language) {
        let language = self.language.unwrap_or(expected);
        let prose = Prose::of(&[subject], language);
        if !self.is_reply && self.prose.is_empty() {
            self.language = self.language.or(prose.language);
            // A command may stand in the subject alone.
            let orders = Orders::of(&[subject], language).filter(|_| self.drawings.is_empty());
            self.orders = orders
                .filter(|it| it.rest.is_empty() && it.answer.is_none())
                .or(self.orders.take());
        }
        self.subject = prose.words;
    }

    /// What the model reads. The subject counts where it may ask for a game.
    pub fn text(&self, situation: &Situation) -> Text {
        let has_subject = situation.occasion == Occasion::NoGame && !self.is_reply;
        let subject = self
            .subject
            .iter()
            .filter(|_| has_subject)
            .take(MOST_WORDS / 10);
        let mut words: Vec<Word> = subject.cloned().collect();
        let subject = words.len();
        words.extend(self.prose.words.iter().take(MOST_WORDS).cloned());
        let (candidates, has_all) = match (situation.game, &situation.wanted) {
            (Some(game), _) => mentions::candidates(&words, game),
            (_, Some(wanted)) => table::candidates(&mut words, wanted),
            _ => (Vec::new(), true),
        };
        Text {
            names: challenge::names(&words),
            is_whole: has_all && !self.prose.is_cut && self.prose.words.len() <= MOST_WORDS,
            words,
            subject,
            candidates,
        }
    }

    /// What the model makes of this as a first mail.
    fn first_guess(&self) -> &Guess {
        let situation = Situation::default();
        (self.first_guess).get_or_init(|| Model::get().guess(&self.text(&situation), &situation))
    }

    /// The positions of this kind that the mail draws, or why one cannot be read.
    pub fn drawn(&self, kind: &'static dyn Kind) -> Result<Vec<Arc<dyn Drawn>>, Message> {
        let own = self.drawings.iter().filter(|(own, _)| *own == kind);
        own.filter_map(|(_, content)| match content {
            Content::Position(drawn) => Some(Ok(drawn.clone())),
            Content::NoPosition | Content::Secrets(_) | Content::Past(_) => None,
            Content::Unreadable(why) => Some(Err(why.clone())),
        })
        .collect()
    }

    /// Likewise for a game that is to start, where its past counts too if nothing is drawn.
    pub fn drawn_at_start(&self, kind: &'static dyn Kind) -> Result<Vec<Arc<dyn Drawn>>, Message> {
        let drawn = self.drawn(kind)?;
        let past = self
            .drawings
            .iter()
            .filter_map(|(own, content)| match content {
                Content::Past(past) if *own == kind => Some(past.clone()),
                _ => None,
            });
        if drawn.is_empty() {
            past.collect()
        } else {
            Ok(drawn)
        }
    }

    /// What the sender wants done about what they hide in a game of this kind.
    pub fn arrangement(&self, kind: &'static dyn Kind) -> Option<Arrangement> {
        let given = self
            .drawings
            .iter()
            .filter_map(|(own, content)| match content {
                Content::Secrets(text) if *own == kind => Some(text.as_str()),
                _ => None,
            });
        let given = given.collect::<Vec<_>>().join(" ");
        let keeps = |words: &[Word]| {
            words.iter().any(|word| kind.keeps_secrets(word)) && !any(words, Tag::Not | Tag::Your)
        };
        if given.is_empty() {
            (kind.facts().has_secrets && self.prose.stated().any(keeps))
                .then_some(Arrangement::Kept)
        } else {
            Some(Arrangement::Given(given))
        }
    }

    /// The place in a lettered list that the mail picks.
    pub fn choice(&self) -> Option<usize> {
        let on_move_line = self.move_lines.first().map(|line| &line.words);
        orders::choice(on_move_line.unwrap_or(&self.prose.words))
    }

    pub fn has_move_line(&self) -> bool {
        !self.move_lines.is_empty()
    }

    /// The words that an opponent in `game` may read.
    pub fn remark(&self, game: &Game) -> String {
        let language = self.prose.words.first().and_then(|word| word.language);
        conditions::without_plans(&self.typed, game, language.unwrap_or_default())
    }
}
