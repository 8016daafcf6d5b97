//! Starts games: challenges, invitations, rematches, takeovers and retries.

use super::decision::{Outcome, level_name};
use super::exchange::{Exchange, Place};
use super::letter::{Part, Verdict};
use super::matches::{Match, Person, Seat, State};
use super::notes::Note;
use super::play::may_arrange;
use super::request::which_move;
use super::wanted::Beginning;
use crate::engine::{self, Level, Side};
use crate::games::{Arrangement, Game, Setup, variant_name};
use crate::mail::checked_address;
use crate::reading::{Opponent, Said};
use crate::text::Message;

pub(super) const LONGEST_NAME: usize = 40;

/// A name as it may stand in another person's mail: it cannot pass for a label, a link or an address.
pub(super) fn plain_name(name: &str) -> String {
    let words = name
        .split_whitespace()
        .filter(|word| !word.contains(['@', '/']));
    let name = words.collect::<Vec<_>>().join(" ");
    let kept = name
        .chars()
        .filter(|&c| c.is_alphanumeric() || " -'_".contains(c));
    kept.take(LONGEST_NAME)
        .collect::<String>()
        .trim()
        .to_owned()
}

impl Exchange<'_> {
    /// `follows` is the game against the bot in whose thread the new one begins. A rematch swaps its sides.
    pub fn start(&mut self, follows: Option<Place>, is_rematch: bool) {
        if let Err(why) = self.try_start(follows, is_rematch) {
            let is_unknown = why == Note::UnknownGame.into();
            self.refuse(why);
            let shown = follows.filter(|&place| self.record(place).is_open());
            self.answer().say(Note::NoGameStarted).game =
                shown.map(|place| (place.index, place.side));
            if is_unknown {
                self.answer().parts |= Part::Games;
            }
        }
    }

    fn try_start(&mut self, follows: Option<Place>, is_rematch: bool) -> Result<(), Message> {
        let old = follows.map(|place| self.record(place).clone());
        let Beginning {
            mut game,
            side,
            said,
        } = self.beginning(old.as_ref())?;
        let opponent = self.opponent();
        self.has_room(old.as_ref().filter(|_| opponent.is_none()))?;
        let same = old
            .as_ref()
            .filter(|old| is_rematch && old.game.variant() == game.variant());
        if let Some(old) = same.filter(|_| game.is_untouched()) {
            game = self.rematch_game(&old.game)?;
        }
        let opening = match same {
            Some(_) if game.played().len() <= 1 => Note::RematchOn,
            _ if game.is_opening() => Note::GameOn,
            _ => Note::TakenOver,
        };
        let likely = if let Said::Likely(notation) = &said {
            Some(notation).filter(|_| game.is_untouched())
        } else {
            None
        };
        let swapped = same.and(follows).map(|place| place.side.other());
        let by_default = if game.facts().challenger_begins {
            Side::First
        } else {
            Side::Second
        };
        let side = side
            .or(swapped)
            .or(likely.map(|_| Side::First))
            .unwrap_or(by_default);

        let is_rated = game.is_usual() && game.is_opening();
        // The convention's players keep their own secrets.
        let by_link = self.reading.link.map(|_| Arrangement::Kept);
        let wish = self.reading.arrangement(game.kind()).or(by_link);
        if let Some(wish) = wish.filter(|wish| may_arrange(wish, opponent.is_some())) {
            game = game.arranged(side, &wish)?;
        }
        let place = match opponent {
            Some((opponent, needs_code)) => self.invite(game, side, opponent, needs_code)?,
            None => {
                let level = self.level(&game, old.as_ref());
                if let Some(place) = follows.filter(|&place| self.record(place).is_open()) {
                    let game = variant_name(self.record(place).game.variant());
                    self.decision.end(place.index, State::Abandoned);
                    self.answer().add(Note::OldGameAbandoned { game });
                    let revealed = self.record(place).game.state().revealed(place.side);
                    self.answer().add_paragraph(revealed);
                }
                self.answer().say(opening.clone());
                self.seat(game, side, Seat::Bot(level))
            }
        };
        self.decision.change(place.index).is_rated = is_rated;
        self.tell_first_move(place, &said);
        if opening == Note::GameOn {
            self.answer().parts |= Part::Primer;
        }
        if let Some(contact) = self
            .decision
            .settings
            .contact
            .clone()
            .filter(|_| self.records.sent.is_empty())
        {
            self.answer().add_paragraph([Note::RunBy { contact }]);
        }
        self.keep_plans(place, &[]);
        if self.record(place).is_open() {
            self.decision.go_on(place.index);
        }
        Ok(())
    }

    /// Says what became of the move in a challenge.
    fn tell_first_move(&mut self, place: Place, said: &Said) {
        let game = self.record(place).game.clone();
        let has_moved = game.last_mover() == Some(place.side);
        let since = game.before_last_turn(place.side).filter(|_| has_moved);
        self.answer().moves_since = Some(since.unwrap_or(game.played().len()));
        match said {
            _ if has_moved => self.answer().verdict = Some(Verdict::Played),
            Said::Move(_) if game.is_untouched() => {
                self.answer().add(Note::NotYourMoveYet);
                self.answer().verdict = Some(Verdict::Refused);
            }
            // The move is in the position that was drawn.
            Said::Move(notation) => {
                self.answer()
                    .say(Note::YouPlayed {
                        turn: notation.clone().into(),
                    })
                    .verdict = Some(Verdict::Played)
            }
            Said::Likely(notation)
                if game.side_to_move() == place.side && self.record(place).is_open() =>
            {
                self.confirm_move(place, notation.clone());
                self.decision.outcome = Outcome::Started;
            }
            Said::Torn(notations) if game.side_to_move() == place.side => {
                self.answer().add(which_move(notations, &game))
            }
            _ => {}
        }
    }

    fn level(&mut self, game: &Game, follows: Option<&Match>) -> Level {
        let (body, subject) = (&self.reading.challenge, &self.reading.subject_challenge);
        let invited = self
            .records
            .thread
            .invitation
            .as_ref()
            .and_then(|it| it.level);
        let earlier = follows
            .and_then(Match::bot)
            .map(|(_, level)| level)
            .or(invited);
        let named = body
            .level
            .or(self.reading.commands.level)
            .or(subject.level.filter(|_| follows.is_none()));
        let highest = self.decision.settings.highest_level(game);
        if let (None, Some(rating)) = (named, body.rating.or(subject.rating)) {
            let distance = |level: &Level| game.facts().rating(*level).abs_diff(rating);
            let level = (Level::BUILT_IN.into_iter().chain([highest]))
                .min_by_key(distance)
                .unwrap_or(Level::Hard);
            self.answer().add(Note::LevelForRating {
                rating,
                level: level_name(level),
            });
            return level;
        }
        if named > Some(highest) {
            self.answer().add(Note::NoSuchLevel);
        }
        named
            .or(earlier)
            .unwrap_or(self.decision.settings.level)
            .min(highest)
    }

    fn invite(
        &mut self,
        game: Game,
        side: Side,
        opponent: Opponent,
        needs_code: bool,
    ) -> Result<Place, Message> {
        let address = match opponent {
            Opponent::Address(address) if address == self.records.player => {
                return Err(Note::NotWithYourself.into());
            }
            Opponent::Address(address) => checked_address(&address).unwrap_or_default(),
            Opponent::Anyone => String::new(),
        };
        let waiting = if needs_code {
            Note::PassOnCode
        } else {
            Note::WaitingFor {
                address: address.clone(),
            }
        };
        let guest = Person {
            address,
            id: self.fresh.ids[1].clone(),
            ..Person::default()
        };
        let place = self.seat(game, side, Seat::Person(Box::new(guest)));
        let record = self.decision.change(place.index);
        record.state = State::Invited;
        record.join_code = needs_code.then(|| self.fresh.join_code.clone());
        self.conclude(Outcome::Invited, waiting);
        if needs_code {
            self.answer().parts |= Part::JoinCode;
        }
        Ok(place)
    }

    /// Opens a match with the sender on `side`, and makes the answer show it.
    fn seat(&mut self, game: Game, side: Side, opponent: Seat) -> Place {
        let mut seats = [Seat::Person(Box::new(self.new_person())), opponent];
        seats.rotate_left(side.index());
        let record = Match::new(&self.fresh.ids[0], game, seats, self.decision.now);
        let place = Place {
            index: self.decision.enter(record),
            side,
            is_proven: true,
        };
        self.decision.outcome = Outcome::Started;
        self.answer().parts |= Part::Sides;
        self.show(place);
        place
    }

    pub fn new_person(&self) -> Person {
        let thread = &self.records.thread;
        Person {
            address: self.mail.from.clone().unwrap_or_default(),
            name: plain_name(
                self.records
                    .profile
                    .name
                    .as_ref()
                    .unwrap_or(&self.mail.name),
            ),
            id: self.fresh.ids[0].clone(),
            has_answered: thread.has_proof || thread.invitation.is_some(),
            profile: self.records.profile.clone(),
            ..Person::default()
        }
    }

    /// `replaced` is a game that the new one ends, if it is still open.
    pub fn has_room(&self, replaced: Option<&Match>) -> Result<(), Message> {
        let most = self.decision.settings.most_open_games;
        if self.records.open_count < most || replaced.is_some_and(Match::is_open) {
            return Ok(());
        }
        Err(Note::TooManyGames { most }.into())
    }

    pub fn rematch_game(&self, old: &Game) -> Result<Game, Message> {
        let start = old.setup().start.clone().filter(|_| old.facts().like_chess);
        Ok(Game::replay(&Setup::new(old.variant(), start))?.dealt(&self.fresh.secret))
    }

    pub fn retry(&mut self, place: Place) {
        let old = self.record(place).clone();
        let lost = old
            .bot()
            .filter(|&(bot, _)| old.outcome() == Some(engine::Outcome::Won(bot)));
        let kept = old.turning_point.or(old.game.before_last_turn(place.side));
        let (Some((_, level)), Some(kept), false) = (lost, kept, old.game.facts().has_secrets)
        else {
            return self.refuse(Note::NoRetry);
        };
        if let Err(why) = self.has_room(None) {
            return self.refuse(why);
        }
        self.seat(old.game.after(kept), place.side, Seat::Bot(level));
        self.answer().say(Note::Retrying);
    }
}
