//! From the lines of a mail to what it says. A mail is read once, and each game's notation is held against that.
//!
//! Labelled lines, drawings and a lone move are read by notation alone. All else is prose: its words are tagged from
//! the lexicon of its language, and a few named patterns decide from the tags.
#![deny(clippy::indexing_slicing, clippy::string_slice)]

mod answer;
mod candidates;
mod challenge;
mod commands;
mod commitment;
mod conditions;
mod doubt;
mod labels;
mod moves;
mod new_text;
mod pattern;
mod prose;
mod side;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

pub(crate) use answer::Answer;
pub(crate) use challenge::{Ask, Challenge, Opponent};
pub(crate) use commands::{Command, Commands};
pub(crate) use conditions::IfLine;
pub(crate) use labels::ids_named;
pub(crate) use moves::Said;
pub(crate) use new_text::{Context, NewText, Origin, Sent};

use crate::engine::Side;
use crate::games::{Arrangement, Clarity, Content, Drawn, Game, KINDS, Kind, Link};
use crate::mail::Incoming;
use crate::text::{Language, Message, Tag, Word, any, tags_of, words};
use candidates::{candidates, is_past, is_same};
use pattern::Pattern;
use prose::Prose;

/// The most words of a brief text, a phrase of the lexicon counting as one.
const BRIEF: usize = 5;

/// All that a mail says, as far as that depends on no position.
#[derive(Default)]
pub(crate) struct Reading {
    pub commands: Commands,
    pub challenge: Challenge,
    /// What the subject asks for.
    pub subject_challenge: Challenge,
    /// The language that the mail is clearly in, if that is not the one expected.
    pub language: Option<Language>,
    pub link: Option<Link>,
    /// From a `Turn:` line.
    pub turn: Option<u32>,
    /// From a `Join:` line.
    pub join: Option<String>,
    pub if_lines: Vec<IfLine>,
    /// Whether some of our own mail came back without quote marks.
    pub has_echo: bool,
    /// The new lines that are prose, as they were typed.
    pub remark: String,
    /// Equal for mails with the same new text.
    pub digest: u32,
    drawings: Vec<(&'static dyn Kind, Content)>,
    /// What follows each `Move:` label, as typed and as tagged.
    move_lines: Vec<(String, Prose)>,
    subject_move: Option<(String, Prose)>,
    prose: Prose,
    subject: Prose,
}

impl Reading {
    /// `expected` is the sender's language so far.
    pub fn of(mail: &Incoming, text: &NewText, sent: &[Sent], expected: Language) -> Reading {
        let is_new: Vec<bool> = text
            .lines
            .iter()
            .map(|line| line.origin == Origin::New)
            .collect();
        let mut reading = Reading::of_lines(text.counted(), &is_new, expected);
        reading.has_echo = text.has_echo();
        let mut hasher = DefaultHasher::new();
        text.counted().concat().hash(&mut hasher);
        reading.digest = hasher.finish() as u32;

        let subject = mail.subject_line();
        let is_inherited = |value: &&str| {
            mail.is_reply
                && sent
                    .iter()
                    .any(|it| labels::subject_move(&it.subject) == Some(value))
        };
        let subject_move = labels::subject_move(&subject).filter(|value| !is_inherited(value));
        reading.subject_move = subject_move.map(|value| move_line(value, expected));
        reading.language = reading
            .language
            .or_else(|| text.language_by_signature(expected));
        if !mail.is_reply {
            reading.read_subject(&subject, expected);
        } else if reading.challenge.ask > Ask::No {
            // The subject of a reply asks for nothing, but may name the game.
            let named = Challenge::find(&Prose::line(
                subject.rsplit(':').next().unwrap_or_default(),
                expected,
            ));
            reading.subject_challenge = Challenge {
                ask: Ask::No,
                ..named
            };
        }
        if reading.challenge.ask.max(reading.subject_challenge.ask) > Ask::No
            || reading.prose.clauses.is_empty()
        {
            let mut attached: Vec<&str> =
                mail.record.iter().map(|line| line.text.as_str()).collect();
            reading.take_drawings(&mut attached);
        }
        reading
    }

    /// Text that is all new, such as a line typed at the terminal.
    pub fn of_text(text: &str) -> Reading {
        Reading::of_lines(
            text.lines().collect(),
            &vec![true; text.lines().count()],
            Language::ENGLISH,
        )
    }

    /// Of the lines that are not `is_new`, only drawings and labelled lines count.
    fn of_lines(mut lines: Vec<&str>, is_new: &[bool], expected: Language) -> Reading {
        let mut reading = Reading {
            link: lines.iter().find_map(|line| Link::find(line)),
            ..Reading::default()
        };
        reading.take_drawings(&mut lines);
        let labelled = labels::take(&mut lines, expected);
        lines
            .iter_mut()
            .zip(is_new)
            .filter(|(_, is_new)| !**is_new)
            .for_each(|(line, _)| *line = "");
        reading.if_lines = conditions::take(&mut lines, expected);

        let name = commands::name(&lines, expected);
        let prose = if name.is_some() {
            Prose::default()
        } else {
            Prose::of(&lines, expected)
        };
        let language = prose.language.unwrap_or(expected);
        reading.commands = Commands {
            name,
            ..Commands::find(&prose)
        };
        reading.challenge = Challenge::find(&prose);
        for variant in labelled
            .variants
            .iter()
            .filter(|value| !value.contains("://"))
        {
            reading
                .challenge
                .words
                .extend(words(variant, Language::ENGLISH));
        }
        let move_lines = labelled
            .moves
            .iter()
            .map(|value| move_line(value, language));
        let move_lines: Vec<_> = move_lines.collect();
        for (_, line) in move_lines.iter().filter(|(_, line)| line.clauses.len() > 1) {
            reading.commands.sure |= Commands::find(line).sure & Command::Draw;
        }
        Reading {
            language: prose.language,
            turn: labelled.turn,
            join: labelled.join,
            remark: lines.join("\n").trim().to_owned(),
            move_lines,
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
        self.subject = Prose::of(&[subject], self.language.unwrap_or(expected));
        self.subject_challenge = Challenge::find(&self.subject);
        self.language = self.language.or(self
            .subject
            .language
            .filter(|_| self.prose.clauses.is_empty()));
        // "Heard you do gomoku. Set one up!"
        if self
            .challenge
            .kind
            .or(self.subject_challenge.kind)
            .is_none()
        {
            let names = self.prose.words.iter().filter(|word| word.is_in("rows"));
            self.challenge.words.extend(names.cloned());
        }
        let says_nothing = !self.challenge.has_substance
            && self.challenge.ask == Ask::No
            && self.commands.is_empty();
        if says_nothing
            && self.move_lines.is_empty()
            && self.drawings.is_empty()
            && !self.has_number()
        {
            let in_subject = Commands::find(&self.subject);
            self.commands.sure |= in_subject.sure;
        }
    }

    fn has_number(&self) -> bool {
        self.prose
            .words
            .iter()
            .any(|word| word.number.is_some() || word.text.contains(char::is_numeric))
    }

    /// The positions of this kind that the mail draws, or why one cannot be read.
    pub fn drawn(&self, kind: &'static dyn Kind) -> Result<Vec<Arc<dyn Drawn>>, Message> {
        let own = self.drawings.iter().filter(|(own, _)| *own == kind);
        own.filter_map(|(_, content)| match content {
            Content::Position(drawn) => Some(Ok(drawn.clone())),
            Content::NoPosition | Content::Secrets(_) => None,
            Content::Unreadable(why) => Some(Err(why.clone())),
        })
        .collect()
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
            words.iter().any(|word| word.means("spelling", "kept"))
                && !any(words, Tag::Not | Tag::Your)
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
        answer::choice(
            self.move_lines
                .first()
                .map_or(&self.prose, |(_, line)| line),
        )
    }

    pub fn has_move_line(&self) -> bool {
        !self.move_lines.is_empty()
    }

    /// The side that the sender takes in a game of this kind.
    pub fn side(&self, kind: &dyn Kind) -> Option<Side> {
        let names = kind.facts().sides;
        side::side(&self.prose, names).or_else(|| side::side(&self.subject, names))
    }

    /// The words of the subject and the prose, whatever they are about.
    pub fn all_words(&self) -> [&[Word]; 2] {
        [&self.prose.words, &self.subject.words]
    }

    pub fn is_brief(&self) -> bool {
        self.prose
            .words
            .iter()
            .filter(|word| !word.is_punctuation())
            .count()
            <= BRIEF
    }

    /// Whether it asks something.
    pub fn has_question(&self) -> bool {
        self.prose.clauses.iter().any(|clause| clause.is_question)
    }

    /// Whether the prose is nothing but a move.
    pub fn is_lone_move(&self, game: &Game) -> bool {
        moves::lone(&self.prose.words, game).is_some()
    }

    /// The move that the mail writes in `game`.
    pub fn said(&self, game: &Game) -> Said {
        let lines = self.move_lines.iter().map(|(_, line)| line);
        let stated: Vec<&[Word]> = lines.chain([&self.prose]).flat_map(Prose::stated).collect();
        let Some(preamble) = game.state().preamble(&stated) else {
            return self.said_alone(game);
        };
        let mut next = game.clone();
        if next.play(&preamble).is_err() || next.is_over() {
            return Said::Move(preamble);
        }
        let after = |notation: &String| format!("{preamble}, {notation}");
        match self.said_alone(&next) {
            Said::Move(notation) if notation != preamble => Said::Move(after(&notation)),
            Said::Likely(notation) => Said::Likely(after(&notation)),
            _ => Said::Move(preamble),
        }
    }

    fn said_alone(&self, game: &Game) -> Said {
        let in_prose = || moves::in_prose(&self.prose, game);
        if self.has_move_line() {
            return self.beside_prose(moves::on_move_lines(&self.move_lines, game), in_prose, game);
        }
        let said = match moves::lone(&self.prose.words, game) {
            // In ghost a command may spell a move. The sign for a draw stands beside one.
            Some(_)
                if !self.commands.sure.is_empty()
                    && !self.prose.words.iter().any(|word| word.is_mark("=")) =>
            {
                Said::Nothing
            }
            Some(mention) if mention.clarity > Clarity::Faint => {
                mention.notation.map_or(Said::Nothing, Said::Move)
            }
            Some(mention) => mention.notation.map_or(Said::Nothing, Said::Likely),
            None => in_prose(),
        };
        let asks_nothing =
            self.commands.is_empty() && self.challenge.ask == Ask::No && !self.wavers(game);
        // "Undo that, I meant 7" does not yet play it.
        if let Said::Move(notation) = &said
            && self.commands.has(Command::Undo)
            && self.prose.words.iter().any(|word| word.is(Tag::Correct))
            && candidates(&self.prose, game)
                .iter()
                .filter(|it| it.is_legal)
                .count()
                == 1
        {
            return Said::Named(vec![notation.clone()]);
        }
        match &self.subject_move {
            Some(line) if said == Said::Nothing && asks_nothing => {
                moves::on_move_lines(std::slice::from_ref(line), game)
            }
            _ => said,
        }
    }

    /// A `Move:` line counts whatever the prose says, short of taking it back in so many words.
    fn beside_prose(&self, labelled: Said, in_prose: impl Fn() -> Said, game: &Game) -> Said {
        let Said::Move(notation) = &labelled else {
            return labelled;
        };
        let is_corrected = any(&self.prose.words, Tag::Correct)
            || self.prose.each().any(|(_, words)| doubt::retracts(words));
        let is_past = is_past(notation, game);
        match (is_past || is_corrected).then(in_prose) {
            // Our own last move, pasted back, must not outrank the sender's.
            Some(Said::Move(other)) if is_past => Said::Move(other),
            Some(Said::Move(other)) if !is_same(&other, notation, game) => {
                Said::Torn(vec![notation.clone(), other])
            }
            _ if doubt::is_forbidden(&self.prose) && game.read_turn(notation).is_ok() => {
                Said::Likely(notation.clone())
            }
            _ => labelled,
        }
    }

    /// Whether the prose asks about a move or withdraws one, so that a drawing may only illustrate it.
    pub fn wavers(&self, game: &Game) -> bool {
        let supposes = self.prose.each().any(|(clause, words)| {
            let tags = tags_of(words);
            let is_about_it = tags.contains(Tag::Pronoun)
                || (tags.contains(Tag::Me)
                    && !tags.is_disjoint(Tag::Verb | Tag::Played | Tag::Past));
            let is_open = clause.is_question || clause.is_conditional;
            (is_open && is_about_it && tags.is_disjoint(Tag::You | Tag::Your | Tag::Commit))
                || tags.contains(Tag::Defer)
        });
        let hedges = || {
            candidates(&self.prose, game)
                .iter()
                .any(|it| it.pattern == Pattern::Hedged && self.prose.clauses.len() == 1)
        };
        supposes || doubt::is_forbidden(&self.prose) || hedges()
    }

    /// The tags of each clause, and the pattern of each move in `game`.
    pub fn explain(&self, game: &Game) -> String {
        let mut text = self.prose.to_string();
        for (line, _) in &self.move_lines {
            text += &format!("Move line: {}\n", line.trim());
        }
        if self.is_lone_move(game) {
            return text + "A lone move, read by the notation\n";
        }
        for candidate in candidates(&self.prose, game) {
            text += &format!("Mention of {}: {}\n", candidate.notation, candidate.pattern);
        }
        text
    }
}

/// Pieces have their English letters on a `Move:` line, whatever its words are.
fn move_line(value: &str, language: Language) -> (String, Prose) {
    let mut line = Prose::of(&[value], language);
    if line.words.iter().all(Word::is_punctuation) {
        line = Prose::line(value, language);
    }
    line.words.iter_mut().for_each(|word| word.language = None);
    (value.to_owned(), line)
}
