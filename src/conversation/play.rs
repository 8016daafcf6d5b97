//! Moves, and what follows from them: `if` lines, the bot's answer, and the end of the game.

use super::decision::{Decision, Outcome};
use super::exchange::{Exchange, Place};
use super::letter::{Question, Verdict};
use super::matches::{Ending, Offer, State};
use super::needs::Need;
use super::notes::Note;
use super::request::spelled;
use crate::engine::Move;
use crate::games::Arrangement;
use crate::reading::Command;
use crate::text::{Message, words};

const LONGEST_REMARK: usize = 1_000;
/// The part of our message ids before the `@` is longer than this, and no person's is.
const LONGEST_MAILBOX_NAME: usize = 24;

impl Decision {
    /// Plays a turn of the side to move, and every `if` line that answers it.
    pub(super) fn play(&mut self, index: usize, turn: &[Move]) {
        let now = self.now;
        let record = self.change(index);
        let mut next = Some(turn.to_vec());
        while let Some(turn) = next.take() {
            let mover = record.game.side_to_move();
            record.game.play_turn(&turn);
            record.advance(now);
            if !record.game.is_over() && record.game.side_to_move() != mover {
                let since = record.game.before_last_turn(mover).unwrap_or(0);
                let played = record.game.setup().moves[since..].join(", ");
                let plans = record
                    .person_mut(mover.other())
                    .map(|person| &mut person.plans);
                let answer = plans.and_then(|plans| follow(plans, &played));
                next = answer.and_then(|answer| record.game.read_turn(&answer).ok());
            }
        }
        self.go_on(index);
    }

    /// Ends the game if it is over, or asks for the bot's move if that is due.
    pub(super) fn go_on(&mut self, index: usize) {
        let record = self.record(index);
        if let Some(outcome) = record.game.outcome() {
            self.end(index, State::Over(outcome, Ending::Rules));
        } else if record.person(record.game.side_to_move()).is_none() {
            self.needs.insert(0, Need::BotMove(index));
        }
    }
}

/// The answer that `plans` have for the turn just `played`. Those that do not go on from it are dropped.
fn follow(plans: &mut Vec<Vec<String>>, played: &str) -> Option<String> {
    plans.retain(|plan| plan.first().is_some_and(|turn| turn == played));
    let answer = plans.first()?.get(1)?.clone();
    plans.retain(|plan| plan.get(1) == Some(&answer) && plan.len() > 2);
    plans.iter_mut().for_each(|plan| drop(plan.drain(..2)));
    Some(answer)
}

impl Exchange<'_> {
    pub fn make_move(&mut self, place: Place, turn: &[Move]) {
        let Place { index, side, .. } = place;
        let since = self.record(place).game.played().len();
        let remark = self.remark(place);
        self.decision.outcome = Outcome::Played;
        self.answer().moves_since = Some(since);
        self.answer().verdict = Some(Verdict::Played);
        self.keep_plans(place, turn);
        self.decision.play(index, turn);

        let record = self.record(place);
        let is_open = record.is_open();
        let offers_draw = self.reading.commands.has(Command::Draw) && is_open && place.is_proven;
        if record.bot().is_some() {
            if offers_draw {
                self.offer_the_bot_a_draw(place);
                self.decision.outcome = Outcome::Played;
            }
            return;
        }
        let letter = if is_open && record.game.side_to_move() == side {
            self.decision.notify(index, side.other())
        } else {
            self.decision.write_to(index, side.other())
        };
        if let Some(letter) = letter {
            (letter.moves_since, letter.remark) = (Some(since), remark);
        }
        if offers_draw {
            self.offer(place, Offer::Draw);
            self.decision.outcome = Outcome::Played;
        }
    }

    /// Asks whether a move was meant; or which, if its notation leaves a choice.
    pub fn confirm_move(&mut self, place: Place, notation: String) {
        let game = &self.record(place).game;
        let sentence = match game.read_turn(&notation) {
            Err(list) if !game.choices(&notation).is_empty() => list,
            _ => Note::ConfirmMove {
                turn: spelled(&notation, game),
            }
            .into(),
        };
        self.confirm(Question::Move(notation), sentence);
    }

    /// Grants what the mail asks about the things that its sender hides, and says whether it asks anything.
    pub fn arrange(&mut self, place: Place) -> Result<bool, Message> {
        let record = self.record(place);
        let wish = self.reading.arrangement(record.game.kind());
        let Some(wish) = wish.filter(|wish| may_arrange(wish, record.is_between_people())) else {
            return Ok(false);
        };
        if !place.is_proven {
            return Err(Note::NeedsThread.into());
        }
        self.decision.change(place.index).game = record.game.arranged(place.side, &wish)?;
        Ok(true)
    }

    /// Checks and keeps the mail's `if` lines, which are about the position after `turn`.
    pub fn keep_plans(&mut self, place: Place, turn: &[Move]) {
        let mut game = self.record(place).game.clone();
        game.play_turn(turn);
        let mut plans = Vec::new();
        for line in self.reading.if_lines.iter().filter(|_| !game.is_over()) {
            let text = line.text.clone();
            let note = match line
                .turns(&game)
                .filter(|_| game.side_to_move() != place.side)
            {
                Some(Ok(plan)) => {
                    plans.push(plan);
                    Note::PlanKept { line: text }
                }
                Some(Err(why)) => Note::PlanRefused { line: text, why },
                None => Note::PlanUnread { line: text },
            };
            // The bot moves at once, so the board tells what became of a line.
            if self.record(place).is_between_people() || !matches!(note, Note::PlanKept { .. }) {
                self.answer().add_paragraph([note]);
            }
        }
        if let Some(person) = self.decision.change(place.index).person_mut(place.side) {
            person.plans = plans;
        }
    }

    /// What the sender wrote beside their move, if their opponent is to get it.
    fn remark(&self, place: Place) -> Option<String> {
        let record = self.record(place);
        let (own, reader) = (
            record.person(place.side)?,
            record.person(place.side.other())?,
        );
        // Words beside a fleet may give it away.
        let has_arranged = self.reading.arrangement(record.game.kind()).is_some();
        if has_arranged
            || !reader.has_answered
            || reader.has_muted
            || self.reading.is_lone_move(&record.game)
        {
            return None;
        }
        let is_secret = |word: &&str| {
            let is_message_id = word
                .split_once('@')
                .is_some_and(|(name, _)| name.len() > LONGEST_MAILBOX_NAME);
            is_message_id || word.to_lowercase().contains(&own.id)
        };
        let without_secrets = |line: &str| {
            line.split(' ')
                .filter(|word| !is_secret(word))
                .collect::<Vec<_>>()
                .join(" ")
        };
        // Where there are secrets, a cell in a remark is as likely to be where a ship lies.
        let names_a_cell = |line: &&str| {
            let words = words(line, self.decision.letters[0].language);
            (0..words.len()).any(|at| {
                record
                    .game
                    .mention(&words[at..])
                    .is_some_and(|it| it.notation.is_some())
            })
        };
        let lines = self
            .reading
            .remark
            .lines()
            .filter(|line| !(record.game.facts().has_secrets && names_a_cell(line)));
        let lines = lines.map(without_secrets);
        let text = lines
            .filter(|line| !line.trim().is_empty())
            .collect::<Vec<_>>()
            .join("\n");
        Some(text.chars().take(LONGEST_REMARK).collect()).filter(|text: &String| !text.is_empty())
    }

    pub fn resign(&mut self, place: Place) {
        self.decision.outcome = Outcome::Resigned;
        self.decision.resign(place.index, place.side);
    }

    /// How many moves stay if the last turn of the person on `place` is taken back.
    pub fn undo_point(&self, place: Place) -> Result<usize, Message> {
        let game = &self.record(place).game;
        if game.facts().has_secrets {
            return Err(Note::NoUndo.into());
        }
        game.before_last_turn(place.side)
            .ok_or(Note::NothingToUndo.into())
    }

    pub fn take_back(&mut self, index: usize, kept: usize) {
        let now = self.decision.now;
        let record = self.decision.change(index);
        record.game = record.game.after(kept);
        record.advance(now);
        for side in crate::engine::Side::BOTH {
            record
                .person_mut(side)
                .into_iter()
                .for_each(|person| person.plans.clear());
        }
    }

    pub fn undo(&mut self, place: Place) {
        match self.undo_point(place) {
            Ok(kept) => {
                self.take_back(place.index, kept);
                self.decision.change(place.index).is_rated = false;
                self.conclude(Outcome::Answered, Note::Undone);
            }
            Err(why) => self.refuse(why),
        }
    }

    pub fn offer_the_bot_a_draw(&mut self, place: Place) {
        self.decision.outcome = Outcome::Answered;
        if self.record(place).game.facts().like_chess {
            self.decision
                .needs
                .insert(0, Need::DrawVerdict(place.index));
        } else {
            self.answer().add(Note::NoDrawOffers);
        }
    }

    pub fn review(&mut self, place: Place) {
        if self.record(place).game.facts().has_secrets {
            return self.refuse(Note::NoReview);
        }
        self.decision.outcome = Outcome::Answered;
        self.decision.needs.push(Need::Review(place.index));
    }
}

/// Between people the referee keeps both sides' secrets.
pub(super) fn may_arrange(wish: &Arrangement, is_between_people: bool) -> bool {
    !is_between_people || *wish != Arrangement::Kept
}
