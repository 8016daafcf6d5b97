//! The parts of a mail in its reader's language, in the order of the rules page.

use super::review::Report;
use super::sentences::{self, Says};
use super::standings::Crosstable;
use crate::conversation::{Letter, Note, OpenGame, Part, Question, Roll, level_name};
use crate::engine::{Level, Move, Side};
use crate::games::{Game, variant_name};
use crate::referee::{GatheringState, Ledger, Match};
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
    /// What was asked for.
    pub lists: Vec<String>,
    pub desk: &'a [OpenGame],
    /// The variants that it offers to start.
    pub suggested: Vec<&'a str>,
    pub question: Option<&'a Question>,
    pub review: Option<Report<'a>>,
    /// The moves of a lettered list, among which the reader is to choose.
    pub choices: Vec<Move>,
    /// Each is a line that names the writer, and their words.
    pub quotes: Vec<(String, &'a str)>,
    pub private_id: Option<&'a str>,
    /// The link to the page of a game for a group, while people gather.
    pub group_rules: Option<String>,
    pub join_line: Option<String>,
    pub players_line: Option<String>,
    pub crosstable: Option<Crosstable>,
    /// What follows `Variant:`, and a sentence that explains it.
    pub variant: Option<String>,
    pub variant_note: Option<String>,
    pub move_line: Option<String>,
    /// Whose turn it is, or how the game ended.
    pub standing: String,
    pub deadline_line: Option<String>,
    /// The paragraphs below the board.
    pub closing: Vec<String>,
    /// The key to the notation, for a newcomer.
    pub primer: Option<String>,
    /// How a newcomer gets a gentler game.
    pub easier: Option<String>,
    /// What the reader can write next. `None` if nothing is to be written about this game.
    pub options: Option<String>,
    /// Whether it answers something else than a move, so that the game is only the background.
    pub is_aside: bool,
    pub lists_games: bool,
    pub hides_board: bool,
}

impl<'a> Page<'a> {
    pub fn of(letter: &'a Letter, ledger: &'a Ledger, notice: Option<&str>) -> Page<'a> {
        let seat = letter.seat.map(|seat| (ledger.record(seat), seat.side));
        // Whoever is forwarded the mail with the code must not see a fleet.
        let is_secret = |game: &Game| {
            game.facts().has_secrets && letter.private_id(ledger).is_none() && seat.is_some()
        };
        let mut page = Page {
            language: letter.language,
            game: seat
                .map(|(record, _)| record.game.clone())
                .or(letter.exhibit.clone()),
            private_id: letter.private_id(ledger),
            lists_games: letter.parts.contains(Part::Games),
            // That mail may be forwarded, and the list has private ids.
            desk: if letter.parts.contains(Part::JoinCode) {
                &[]
            } else {
                &letter.desk
            },
            suggested: letter.suggested.iter().map(String::as_str).collect(),
            question: letter.question.as_ref(),
            is_aside: letter.is_aside(),
            seat,
            ..Page::default()
        };
        page.hides_board = page.game.as_ref().is_some_and(is_secret);
        page.hides_board |= seat.is_some_and(|(record, _)| record.is_seeking());
        if let Some(roll) = &letter.roll {
            page.tell_roll(letter, roll);
        }
        let mut opening = letter.opening.clone();
        if let Some((record, reader)) = seat {
            opening.extend(page.tell_moves(letter, record, reader));
            page.tell_standing(letter, record, reader);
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
            page.suggested.push(&invitation.variant);
        }
        opening.extend(letter.sequel.iter().cloned());
        page.opening = page.join(&opening, " ");
        page.lists = letter
            .lists
            .iter()
            .map(|lines| page.join(lines, "\n"))
            .collect();
        page.quotes = letter
            .quotes
            .iter()
            .map(|(writer, words)| (writer.text(letter.language), words.as_str()))
            .collect();
        let reader = seat.map(|(_, reader)| reader);
        page.review =
            (letter.review.as_ref()).map(|review| Report::of(review, reader, letter.language));
        if let (Some(Question::Move(notation)), Some(game)) = (&letter.question, &page.game) {
            page.choices = game.choices(notation);
        }
        for lines in &letter.paragraphs {
            page.closing.push(page.join(lines, "\n"));
        }
        page.closing.extend(notice.map(str::to_owned));
        if let Some(state) = page.game.as_ref().map(Game::state) {
            page.variant = state.variant_line();
            page.variant_note = state.variant_note().map(|note| page.say(note));
            page.primer = (letter.parts.contains(Part::Primer)
                && !seat.is_some_and(|(record, _)| record.has_ended()))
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
        // That the one who began is the first player goes without saying.
        let has_named_sides = record.game.facts().sides != ["first", "second"];
        if letter.parts.contains(Part::Sides) && has_named_sides && !record.has_ended() {
            told.push(sentences::sides(record, reader).into());
        }
        told
    }

    fn tell_roll(&mut self, letter: &Letter, roll: &Roll) {
        let gathering = &roll.gathering;
        self.group_rules = gathering.group_game().map(|game| game.link());
        self.crosstable = Crosstable::of(roll);
        self.options = self.private_id.map(|_| self.say(Says::InGathering));
        self.join_line = letter
            .parts
            .contains(Part::JoinCode)
            .then(|| format!("Join: {}", gathering.join_code));
        if gathering.progress == GatheringState::Gathering && roll.place.is_some() {
            let names: Vec<&str> = gathering
                .players()
                .map(|member| member.person.name.as_str())
                .collect();
            self.players_line =
                (!names.is_empty()).then(|| format!("Players: {}", names.join(", ")));
        }
    }

    fn tell_standing(&mut self, letter: &Letter, record: &Match, reader: Side) {
        let code = record
            .join_code
            .as_ref()
            .filter(|_| letter.parts.contains(Part::JoinCode));
        self.join_line = code.map(|code| format!("Join: {code}"));
        if letter.parts.contains(Part::Farewell) {
            return;
        }
        // The end of a game is news only once.
        let is_old_news = self.is_aside && record.has_ended();
        if !is_old_news {
            self.standing = self.join(&sentences::standing(record, reader), " ");
        }
        let revealed =
            (record.has_ended() && !is_old_news).then(|| record.game.state().revealed(reader));
        self.closing
            .extend(revealed.flatten().map(|it| self.say(it)));
        if let Some(rated) = &letter.rated {
            let (before, after) = (rated.before.rounded(), rated.after());
            self.closing.push(format!(
                "Rating: {} ({:+})",
                after.rounded(),
                after.rounded() - before
            ));
            self.closing.extend(
                after
                    .is_provisional()
                    .then(|| Note::Provisional.into())
                    .map(|note: Message| note.text(self.language)),
            );
        }
        let deadline = letter
            .deadline
            .and_then(|at| jiff::Timestamp::from_second(at).ok());
        self.deadline_line = deadline.map(|at| format!("Deadline: {at}"));
        self.options = Some(self.join(&sentences::options(record, reader), " "));
        let can_be_eased = record.is_open() && record.level(reader.other()) == Some(Level::Hard);
        let is_newcomer = letter.parts & (Part::Primer | Part::ForProgram) == Part::Primer;
        self.easier = (can_be_eased && is_newcomer && record.game.is_opening())
            .then(|| self.say(Says::HowToEase));
    }

    /// The mail that asks for a game of this variant.
    pub fn challenge(&self, variant: &str) -> Message {
        Says::StartMail {
            game: variant_name(variant),
        }
        .into()
    }

    /// The line by which a reply finds its game, even where the headers are lost.
    pub fn game_line(&self) -> Option<String> {
        let id = self.private_id.filter(|_| self.options.is_some())?;
        Some(format!("Game: {id}"))
    }
}
