//! The parts of a mail in its reader's language, in the order of the rules page.

use super::sentences::{self, Says};
use crate::conversation::{Decision, Letter, Match, Note, Part, level_name};
use crate::engine::Side;
use crate::games::{Game, KINDS, variant_name};
use crate::text::{Language, Message};

#[derive(Default)]
pub(super) struct Page<'a> {
    pub language: Language,
    /// The game on record, and the reader's side in it. The operator's invitation has none yet.
    pub seat: Option<(&'a Match, Side)>,
    pub game: Option<Game>,
    /// What an inbox should show of it.
    pub preview: Option<String>,
    pub opening: String,
    /// A line that names the writer, and their words.
    pub remark: Option<(String, &'a str)>,
    pub join_line: Option<String>,
    pub variant: Vec<String>,
    pub move_line: Option<String>,
    /// The paragraphs below the board.
    pub closing: Vec<String>,
    /// The key to the notation, for a newcomer.
    pub primer: Option<String>,
    pub footer: Vec<String>,
    pub lists_games: bool,
}

impl<'a> Page<'a> {
    pub fn of(letter: &'a Letter, decision: &'a Decision) -> Page<'a> {
        let seat = letter
            .game
            .map(|(index, side)| (decision.record(index), side));
        let invited = letter
            .invitation
            .as_ref()
            .and_then(|it| Game::open(&it.variant).ok());
        let mut page = Page {
            language: letter.language,
            game: seat.map(|(record, _)| record.game.clone()).or(invited),
            lists_games: letter.parts.contains(Part::Games),
            seat,
            ..Page::default()
        };
        let mut opening = letter.opening.clone();
        if let Some((record, reader)) = seat {
            opening.extend(page.tell_moves(letter, record, reader));
            page.tell_standing(letter, decision, record, reader);
        } else if let Some((game, invitation)) = page.game.as_ref().zip(letter.invitation.as_ref())
        {
            let [first, second] = Side::BOTH.map(|side| game.facts().side(side));
            opening.push(
                Note::Invitation {
                    game: variant_name(&invitation.variant),
                    first,
                    second,
                }
                .into(),
            );
            opening.extend(invitation.level.map(|level| {
                Note::InvitationLevel {
                    level: level_name(level),
                }
                .into()
            }));
            page.closing.push(page.say(Note::InvitationStop));
        }
        opening.extend(letter.sequel.iter().cloned());
        page.opening = page.join(&opening, " ");
        page.add_lists(letter);
        if let Some(state) = page.game.as_ref().map(Game::state) {
            let note = state.variant_note().map(|note| page.say(note));
            page.variant = state
                .variant_line()
                .map(|line| format!("Variant: {line}"))
                .into_iter()
                .chain(note)
                .collect();
            page.primer = letter
                .parts
                .contains(Part::Primer)
                .then(|| page.say(state.primer()));
        }
        page
    }

    pub fn say(&self, message: impl Into<Message>) -> String {
        message.into().text(self.language)
    }

    fn join(&self, messages: &[Message], between: &str) -> String {
        let texts: Vec<String> = messages
            .iter()
            .map(|message| message.text(self.language))
            .collect();
        texts.join(between)
    }

    fn tell_moves(&mut self, letter: &'a Letter, record: &Match, reader: Side) -> Vec<Message> {
        let turns = letter
            .moves_since
            .map(|count| record.game.turns_since(count))
            .unwrap_or_default();
        let mut told = sentences::narration(record, reader, &turns);
        let theirs = turns.iter().rfind(|turn| turn.side != reader);
        let count = letter
            .moves_since
            .map_or(0, |since| record.game.played().len() - since);
        self.move_line =
            record
                .game
                .state()
                .move_lines(reader, count, theirs.map(|turn| turn.written.as_str()));
        self.preview = theirs.map(|turn| self.say(sentences::told(record, reader, turn)));
        if !turns.is_empty() || letter.parts.contains(Part::Sides) {
            told.push(sentences::sides(record, reader, letter.parts.contains(Part::Sides)).into());
        }
        let writer = Says::TheyWrite {
            opponent: record.name(reader.other()),
        };
        self.remark = letter
            .remark
            .as_deref()
            .map(|remark| (self.say(writer), remark));
        told
    }

    fn tell_standing(
        &mut self,
        letter: &Letter,
        decision: &Decision,
        record: &Match,
        reader: Side,
    ) {
        let code = record
            .join_code
            .as_ref()
            .filter(|_| letter.parts.contains(Part::JoinCode));
        self.join_line = code.map(|code| format!("Join: {code}"));
        if letter.parts.contains(Part::Farewell) {
            return;
        }
        let standing = self.join(&sentences::standing(record, reader), " ");
        self.closing
            .extend((!standing.is_empty()).then_some(standing));
        let revealed = record
            .has_ended()
            .then(|| record.game.state().revealed(reader));
        self.closing
            .extend(revealed.flatten().map(|it| self.say(it)));
        let Some(person) = record.person(reader) else {
            return;
        };
        let rated = (decision.ratings.iter())
            .rfind(|it| it.player == person.player() && it.variant == record.game.variant());
        if let Some(change) = rated.or(decision.ratings.first().filter(|_| record.bot().is_some()))
        {
            let (before, after) = (change.before.rounded(), change.after.rounded());
            self.closing
                .push(format!("Rating: {after} ({:+})", after - before));
        }
        let options = self.join(&sentences::options(record, reader), " ");
        self.footer = [format!("Game: {}", person.id), options]
            .into_iter()
            .filter(|line| !line.is_empty())
            .collect();
    }

    fn add_lists(&mut self, letter: &Letter) {
        for lines in &letter.paragraphs {
            self.closing.push(self.join(lines, "\n"));
        }
        if letter.parts.contains(Part::Help) {
            self.closing.push(self.say(Says::Commands));
        }
        if self.lists_games {
            let mut lines = vec![self.say(Says::GamesHeading)];
            for facts in KINDS.iter().map(|kind| kind.facts()) {
                let names: Vec<&str> = facts.names.iter().chain(facts.examples).copied().collect();
                lines.push(format!("- {}", names.join(", ")));
            }
            lines.push(self.say(Says::GamesFooter));
            self.closing.push(lines.join("\n"));
        }
    }
}
