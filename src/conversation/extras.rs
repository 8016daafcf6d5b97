//! Requests that can stand beside anything else in a mail. None is passed over in silence.

use super::decision::{Outcome, level_name};
use super::exchange::{Exchange, Place};
use super::letter::Part;
use super::matches::{Match, Seat, State};
use super::needs::Need;
use super::notes::Note;
use super::records::DAY;
use super::route::Route;
use super::start::{LONGEST_NAME, plain_name};
use crate::engine::Level;
use crate::games::{Setup, variant_name};
use crate::reading::Command;

const USUAL_PAUSE: usize = 30;
const MOST_DAYS_AWAY: usize = 90;
const YEAR: i64 = 365 * DAY;

impl Exchange<'_> {
    pub fn answer_extras(&mut self, route: &Route) {
        let commands = &self.reading.commands;
        let is_proven = !matches!(route, Route::Game(place) if !place.is_proven && self.record(*place).is_between_people());
        let place = self.decision.letters[0].game.map(|(index, side)| Place {
            index,
            side,
            is_proven,
        });
        let is_started = matches!(self.decision.outcome, Outcome::Started | Outcome::Invited);
        let is_alone = self.decision.outcome == Outcome::NotUnderstood;

        let mut is_answered = false;
        for command in commands.sure {
            is_answered |= self.answer_command(command, place, is_alone).is_some();
        }
        if let Some((level, place)) = commands.level.zip(place).filter(|_| !is_started) {
            is_answered |= self.set_level(place, level).is_some();
        }
        if let Some(name) = &commands.name {
            self.set_name(name, place);
            is_answered = true;
        }
        if let Some(place) = place.filter(|&place| is_alone && is_proven && self.is_waiting(place))
            && !self.reading.if_lines.is_empty()
        {
            self.keep_plans(place, &[]);
            is_answered = true;
        }
        is_answered |= self.set_language();
        if is_answered && is_alone {
            self.decision.outcome = Outcome::Answered;
        }
    }

    fn is_waiting(&self, place: Place) -> bool {
        let record = self.record(place);
        record.is_open() && record.game.side_to_move() != place.side
    }

    /// `None` if the command is not one of these, or lacks the game that it is about.
    fn answer_command(
        &mut self,
        command: Command,
        place: Option<Place>,
        is_alone: bool,
    ) -> Option<()> {
        match command {
            Command::Help => self.help(place),
            Command::Rules => self.rules(place),
            Command::Games => self.list_games(Note::OpenGames),
            Command::Stats => self.decision.needs.push(Need::Stats),
            Command::Ranking => self.ranking(place),
            Command::Hint => self.hint(place?)?,
            _ => {
                let note = self.note_for(command, place, is_alone)?;
                self.answer().add(note);
            }
        }
        Some(())
    }

    /// Carries out a command whose answer is one note.
    fn note_for(&mut self, command: Command, place: Option<Place>, is_alone: bool) -> Option<Note> {
        let note = match command {
            Command::Board => place.filter(|_| is_alone).map(|_| Note::HereIsTheBoard)?,
            Command::Pgn if self.record(place?).game.facts().like_chess => {
                self.answer().parts |= Part::Record;
                Note::RecordAttached
            }
            Command::Pgn => Note::NoRecord,
            Command::Why => self.why(place?)?,
            Command::Level => match place.map(|place| self.record(place).bot()) {
                Some(None) => Note::NoLevels,
                Some(Some((_, level))) => Note::LevelIs {
                    level: level_name(level),
                },
                None => Note::LevelIs {
                    level: level_name(self.decision.settings.level),
                },
            },
            Command::Pause | Command::Mute | Command::Unmute if !self.records.thread.has_proof => {
                Note::NeedsThread
            }
            Command::Pause => self.pause(),
            Command::Mute | Command::Unmute => {
                let (place, mutes) = (place?, command == Command::Mute);
                self.decision
                    .change(place.index)
                    .person_mut(place.side)?
                    .has_muted = mutes;
                if mutes { Note::Muted } else { Note::Unmuted }
            }
            Command::Unmet => Note::CannotDoThat,
            _ => return None,
        };
        Some(note)
    }

    pub fn help(&mut self, place: Option<Place>) {
        let contact = self.decision.settings.contact.clone();
        let letter = self.answer();
        letter.add(if place.is_some() {
            Note::HowToMove
        } else {
            Note::Hello
        });
        letter.parts |= Part::Help | Part::Games | Part::Primer;
        if let Some(contact) = contact {
            letter.add_paragraph([Note::RunBy { contact }]);
        }
    }

    fn rules(&mut self, place: Option<Place>) {
        let own = place.map(|place| self.record(place));
        let Ok(game) = self.wanted(own) else {
            return self.help(place);
        };
        let is_own = own.is_some_and(|own| own.game.variant() == game.variant());
        let letter = self.answer().say(game.state().goal());
        if is_own {
            letter.parts |= Part::Primer;
        } else {
            letter.parts |= Part::Games;
        }
    }

    fn hint(&mut self, place: Place) -> Option<()> {
        match self.record(place) {
            record if record.is_between_people() => self.answer().add(Note::NoHints),
            record if !record.is_open() => return None,
            _ => {
                self.decision.change(place.index).is_rated = false;
                self.decision.needs.push(Need::Hint(place.index));
            }
        }
        Some(())
    }

    fn why(&mut self, place: Place) -> Option<Note> {
        let record = self.record(place);
        let (bot, _) = record.bot()?;
        let turn = record
            .game
            .turns_since(record.game.before_last_turn(bot)?)
            .into_iter()
            .next()?;
        Some(Note::WhyIPlayed {
            turn: turn.described,
            motive: turn.motive.map_or("none", Into::into),
        })
    }

    fn ranking(&mut self, place: Option<Place>) {
        let game = self.wanted(place.map(|place| self.record(place)));
        match game {
            Ok(game) => self
                .decision
                .needs
                .push(Need::Ranking(game.variant().into())),
            Err(why) => self.answer().add(why),
        }
    }

    pub fn ask_which_game(&mut self) {
        self.decision.outcome = Outcome::Refused;
        self.list_games(Note::WhichGame);
    }

    fn list_games(&mut self, heading: Note) {
        let line = |saved: &Match<Setup>| {
            let side = saved.side_of(&self.records.player)?;
            Some(Note::GameLine {
                id: saved.person(side)?.id.clone(),
                game: variant_name(&saved.game.variant),
                opponent: saved.name(side.other()),
                moves: saved.game.moves.len(),
            })
        };
        let lines: Vec<Note> = self.records.open.iter().filter_map(line).collect();
        if lines.is_empty() {
            self.answer().add(Note::NoOpenGames);
        } else {
            self.answer().add(heading);
            self.answer().add_paragraph(lines);
        }
    }

    fn set_level(&mut self, place: Place, level: Level) -> Option<()> {
        let record = Some(self.record(place)).filter(|record| record.is_open())?;
        let note = match record.bot() {
            None => Note::NoLevels,
            Some(_) if level > self.decision.settings.highest_level(&record.game) => {
                Note::NoSuchLevel
            }
            Some((bot, before)) => {
                let record = self.decision.change(place.index);
                record.seats[bot.index()] = Seat::Bot(level);
                record.is_rated &= level == before;
                Note::LevelSet {
                    level: level_name(level),
                }
            }
        };
        self.answer().add(note);
        Some(())
    }

    fn set_name(&mut self, name: &str, place: Option<Place>) {
        let plain = plain_name(name);
        let note = if !self.records.thread.has_proof {
            Note::NeedsThread
        } else if plain != name {
            Note::BadName { most: LONGEST_NAME }
        } else {
            self.decision.profile.name = Some(plain.clone());
            if let Some(person) =
                place.and_then(|place| self.decision.change(place.index).person_mut(place.side))
            {
                person.name = plain.clone();
            }
            Note::NameSet { name: plain }
        };
        self.answer().add(note);
    }

    /// Whether the sender asked for a language in so many words.
    fn set_language(&mut self) -> bool {
        let asked = self.reading.commands.language;
        // An opponent could forge the mail.
        let is_safe = self.records.thread.has_proof
            || self.records.open.iter().all(|saved| saved.bot().is_some());
        if let Some(language) = asked.or(self.reading.language).filter(|_| is_safe) {
            self.decision.profile.language = Some(language);
        }
        asked
            .inspect(|_| self.answer().add(Note::LanguageSet))
            .is_some()
    }

    /// Puts off the sender's deadlines, and tells their opponents.
    fn pause(&mut self) -> Note {
        let (now, profile) = (self.decision.now, &mut self.decision.profile);
        if !(now - YEAR..=now).contains(&profile.away_year) {
            (profile.away_year, profile.days_away) = (now, 0);
        }
        let left = MOST_DAYS_AWAY.saturating_sub(profile.days_away as usize);
        let days = self.reading.commands.days.unwrap_or(USUAL_PAUSE).min(left);
        if days == 0 {
            return Note::PauseUsedUp {
                most: MOST_DAYS_AWAY,
            };
        }
        profile.days_away += days as u32;
        for record in self.open_games().collect::<Vec<_>>() {
            let Some(side) = record.side_of(&self.records.player) else {
                continue;
            };
            let index = self.decision.enter(record);
            let record = self.decision.change(index);
            if record.state != State::Open {
                continue;
            }
            if record.game.side_to_move() == side {
                record.waiting_since += days as i64 * DAY;
                record.reminded_at = None;
            }
            if let Some(person) = record.person_mut(side) {
                person.away_until = person.away_until.max(now) + days as i64 * DAY;
            }
            let opponent = record.name(side);
            self.decision
                .notify(index, side.other())
                .map(|letter| letter.say(Note::OpponentPaused { opponent, days }));
        }
        Note::Paused { days }
    }
}
