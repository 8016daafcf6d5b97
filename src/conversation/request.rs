//! The one thing that a mail asks of its game: its move held against its drawings, its command, or its yes.

use super::exchange::{Exchange, Place};
use super::letter::Question;
use super::matches::Match;
use super::notes::Note;
use super::route::Route;
use crate::engine::Move;
use crate::games::Game;
use crate::reading::{Answer, Ask, Command, Reading, Said};
use crate::text::{Arg, Message};

const LONGEST_QUOTE: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Request {
    /// The mail cannot be read, for this reason.
    Unread(Note),
    Stop,
    /// A yes to our question whether to forget the sender.
    Erase,
    /// Something that must be asked about first.
    Unsure(Question),
    NewGame,
    Rematch,
    Move(Vec<Move>),
    /// A move that cannot be played, for this reason.
    BadMove(Message),
    Resign,
    Undo,
    Draw,
    Retry,
    Review,
    Quit,
    Yes,
    No,
    Nothing,
}

/// What a mail's drawings are to a game.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Shows {
    Nothing,
    /// The position as it stands.
    Current,
    /// The position after this turn.
    Next(Vec<Move>),
    /// Only positions that the game has left behind.
    Earlier,
    /// A position that is not of this game, or two different next ones.
    Other,
}

pub(super) fn shows(reading: &Reading, game: &Game) -> Shows {
    let mut seen = Shows::Nothing;
    for drawn in reading.drawn(game.kind()).unwrap_or_default() {
        let picture = drawn.picture();
        seen = match (game.turn_to(&picture).map(Shows::Next), seen) {
            (Some(next), known @ Shows::Next(_)) if next != known => return Shows::Other,
            (Some(next), _) => next,
            (None, known @ Shows::Next(_)) if picture == game.state().picture() => known,
            (None, _) if picture == game.state().picture() => Shows::Current,
            (None, _) if !game.has_passed(&picture) => return Shows::Other,
            (None, Shows::Nothing) => Shows::Earlier,
            (None, known) => known,
        };
    }
    seen
}

/// A notation as a sentence has it, legal or not.
pub(super) fn spelled(notation: &str, game: &Game) -> Arg {
    match game.read_turn(notation) {
        Ok(turn) => game.tell(&turn).described,
        Err(_) => notation
            .chars()
            .take(LONGEST_QUOTE)
            .collect::<String>()
            .into(),
    }
}

fn to_play(notation: &str, game: &Game) -> Request {
    match game.read_turn(notation) {
        Ok(turn) => Request::Move(turn),
        Err(_) if !game.choices(notation).is_empty() => {
            Request::Unsure(Question::Move(notation.into()))
        }
        Err(why) => Request::BadMove(why),
    }
}

pub(super) fn which_move(notations: &[String], game: &Game) -> Note {
    Note::WhichMove {
        turns: notations
            .iter()
            .map(|notation| spelled(notation, game))
            .collect(),
    }
}

impl Exchange<'_> {
    pub fn request(&self, route: &Route, too_large: Option<u32>) -> Request {
        let commands = &self.reading.commands;
        let place = route.place();
        if let Some(limit) = too_large {
            return Request::Unread(Note::TooLarge {
                bytes: limit.into(),
            });
        }
        if self.mail.is_sealed {
            return Request::Unread(Note::CannotOpen);
        }
        if commands.has(Command::Stop) {
            return Request::Stop;
        }
        if commands.has(Command::Forget) {
            return Request::Unsure(Question::Forget);
        }
        let request = match place {
            Some(place) => self.in_game(place),
            None if *route == Route::NewGame => Request::NewGame,
            None => Request::Nothing,
        };
        let asked = self.records.thread.question();
        let request = match (place, asked, request) {
            (Some(place), Some(Question::Move(notation)), request) => {
                self.after_question(place, notation, request)
            }
            (.., request) => request,
        };
        let is_weak = matches!(request, Request::Nothing | Request::Unsure(_));
        let agreed = self.agreed(place, &request).filter(|_| is_weak);
        agreed.unwrap_or_else(|| {
            if request == Request::Nothing {
                self.command()
            } else {
                request
            }
        })
    }

    /// After we have asked about the move `asked`, a letter may pick from our list, or stand for a yes.
    fn after_question(&self, place: Place, asked: &str, request: Request) -> Request {
        let game = &self.record(place).game;
        let chosen = self
            .reading
            .choice()
            .and_then(|index| game.choices(asked).get(index).copied());
        match (chosen, request) {
            (Some(mv), Request::Nothing | Request::BadMove(_)) if !self.is_stale(place) => {
                Request::Move(vec![mv])
            }
            (_, Request::Move(turn))
                if self.reading.commands.answer.is_some() && self.reading.is_lone_move(game) =>
            {
                Request::Unsure(Question::Move(game.notation(&turn)))
            }
            (_, request) => request,
        }
    }

    /// What a yes agrees to, if it answers a question of ours.
    fn agreed(&self, place: Option<Place>, request: &Request) -> Option<Request> {
        let answer = self
            .reading
            .commands
            .answer
            .filter(|&answer| answer != Answer::No)?;
        let asked = self.records.thread.asked.as_ref()?;
        let is_plain = answer == Answer::Yes;
        let is_other = matches!(request, Request::Unsure(question) if *question != asked.question);
        match asked.question {
            _ if is_other => return None,
            Question::Stop => return Some(Request::Stop),
            Question::Forget => return (asked.is_cited && is_plain).then_some(Request::Erase),
            _ => {}
        }
        let record = self.record(place?);
        if asked.game.as_ref() != Some(&record.id) {
            return None;
        }
        Some(match &asked.question {
            _ if asked.shown != Some(record.game.shown()) => Request::BadMove(Note::Stale.into()),
            Question::Move(notation) => to_play(notation, &record.game),
            Question::Resign if is_plain => Request::Resign,
            Question::Undo if is_plain => Request::Undo,
            Question::Rematch if is_plain => Request::Rematch,
            _ => return None,
        })
    }

    /// For a mail with no move in it.
    fn command(&self) -> Request {
        let commands = &self.reading.commands;
        let sure = [
            (Command::Resign, Request::Resign),
            (Command::Undo, Request::Undo),
            (Command::Draw, Request::Draw),
            (Command::Retry, Request::Retry),
            (Command::Review, Request::Review),
            (Command::Rematch, Request::Rematch),
            (Command::Quit, Request::Quit),
        ];
        let unsure = [
            (Command::Stop, Question::Stop),
            (Command::Resign, Question::Resign),
            (Command::Undo, Question::Undo),
            (Command::Rematch, Question::Rematch),
        ];
        let sure = sure.into_iter().find(|(command, _)| commands.has(*command));
        let unsure = unsure
            .into_iter()
            .find(|(command, _)| commands.unsure.contains(*command));
        match (sure, commands.answer, unsure) {
            (Some((_, request)), ..) => request,
            (_, Some(Answer::Yes), _) => Request::Yes,
            (_, Some(Answer::No), _) => Request::No,
            (.., Some((_, question))) => Request::Unsure(question),
            _ => Request::Nothing,
        }
    }

    fn in_game(&self, place: Place) -> Request {
        let (record, commands) = (self.record(place), &self.reading.commands);
        let game = &record.game;
        let (said, drawn) = (self.reading.said(game), shows(self.reading, game));
        if self.wants_another(record, &said, &drawn) {
            let swaps_sides = commands.has(Command::Rematch)
                || (commands.answer == Some(Answer::Yes)
                    && self.reading.challenge.ask < Ask::Afresh);
            return if swaps_sides {
                Request::Rematch
            } else {
                Request::NewGame
            };
        }
        if record.has_ended() {
            let is_new = |notation: &str| self.reading.has_move_line() || !game.has_seen(notation);
            let tries_to_play = matches!(&said, Said::Move(notation) if is_new(notation));
            return if tries_to_play {
                Request::BadMove(Note::GameOver.into())
            } else {
                Request::Nothing
            };
        }

        let is_stale = self.is_stale(place);
        let changes_the_game = commands.has(Command::Resign) || commands.has(Command::Undo);
        match self.turn(game, &said, drawn, is_stale) {
            Request::Move(_) if changes_the_game => Request::BadMove(Note::MoveAndCommand.into()),
            // "7. No, I take that back" withdraws that move, and not the one before it.
            unsure @ Request::Unsure(_)
                if commands.has(Command::Undo) && matches!(said, Said::Likely(_)) =>
            {
                unsure
            }
            // An `undo` that is sent again must not take back a second turn.
            _ if commands.has(Command::Undo) && is_stale => Request::BadMove(Note::Stale.into()),
            _ if changes_the_game => Request::Nothing,
            // A move that is only talked about is no reason to pass over a command.
            _ if matches!(said, Said::Named(_))
                && !(commands.is_empty() && commands.unsure.is_empty()) =>
            {
                Request::Nothing
            }
            request => request,
        }
    }

    /// Whether the mail answers a position that the game has left.
    fn is_stale(&self, place: Place) -> bool {
        let record = self.record(place);
        let shown = self.records.thread.shown.as_ref();
        shown.is_some_and(|shown| place.is_proven && *shown != record.game.shown())
            || self.reading.turn.is_some_and(|turn| turn != record.turn)
    }

    fn turn(&self, game: &Game, said: &Said, drawn: Shows, is_stale: bool) -> Request {
        let bad = |why: Note| Request::BadMove(why.into());
        let drawings = self.reading.drawn(game.kind()).unwrap_or_default();
        let mismatch = || {
            game.state().mismatch(
                &drawings
                    .last()
                    .map(|drawn| drawn.picture())
                    .unwrap_or_default(),
            )
        };
        let leads_to_drawing = |turn: &[Move]| {
            let mut next = game.clone();
            next.play_turn(turn);
            drawings
                .iter()
                .all(|drawn| drawn.picture() == next.state().picture())
        };
        let ask = |turn: &[Move]| Request::Unsure(Question::Move(game.notation(turn)));
        match (said, drawn) {
            (Said::Unreadable(text), _) => bad(Note::UnreadableMove { text: text.clone() }),
            (Said::Move(notation), Shows::Next(drawn)) => match game.read_turn(notation) {
                // The lines of one turn may be drawn in another order than they are written.
                Ok(turn)
                    if turn.len() == drawn.len() && turn.iter().all(|mv| drawn.contains(mv)) =>
                {
                    Request::Move(turn)
                }
                _ => bad(Note::BoardShowsOther {
                    written: spelled(notation, game),
                    drawn: game.tell(&drawn).described,
                }),
            },
            // "What if I went here?" above a board asks, and does not move.
            (_, Shows::Next(drawn)) if self.reading.wavers(game) => ask(&drawn),
            (Said::Likely(notation), Shows::Next(drawn))
                if game.read_turn(notation).as_ref() != Ok(&drawn) =>
            {
                ask(&drawn)
            }
            (Said::Torn(_), Shows::Next(drawn)) if self.reading.has_move_line() => ask(&drawn),
            (_, Shows::Next(drawn)) => Request::Move(drawn),
            (Said::Move(_) | Said::Likely(_), _) if is_stale => bad(Note::Stale),
            (Said::Move(_), Shows::Earlier) => bad(Note::Stale),
            (Said::Move(notation), Shows::Other) => match game.read_turn(notation) {
                // A drawing may fit several moves, and so show none.
                Ok(turn) if leads_to_drawing(&turn) => Request::Move(turn),
                Ok(_) => Request::BadMove(
                    Note::BoardDisagrees {
                        written: spelled(notation, game),
                        why: mismatch(),
                    }
                    .into(),
                ),
                Err(_) => to_play(notation, game),
            },
            (_, Shows::Other) => Request::BadMove(mismatch()),
            _ if let Err(why) = self.reading.drawn(game.kind()) => Request::BadMove(why),
            (Said::Move(notation), _) => to_play(notation, game),
            (Said::Likely(notation), _) => Request::Unsure(Question::Move(notation.clone())),
            (Said::Named(notations), _) if notations.len() == 1 && !is_stale => {
                Request::Unsure(Question::Move(notations.concat()))
            }
            (Said::Named(notations) | Said::Torn(notations), _) => bad(which_move(notations, game)),
            (Said::Nothing, _) => Request::Nothing,
        }
    }

    /// Whether the mail asks for a new game rather than going on with this one.
    fn wants_another(&self, record: &Match, said: &Said, drawn: &Shows) -> bool {
        let (challenge, commands) = (&self.reading.challenge, &self.reading.commands);
        let game = &record.game;
        let draws_an_opening = || self.draws_an_opening(game);
        if !record.is_open() {
            let has_fresh_board =
                matches!(drawn, Shows::Other | Shows::Earlier) && draws_an_opening();
            let asks = challenge.ask > Ask::No
                && !challenge.is_for_later
                && commands.sure.is_subset(Command::Rematch | Command::Unmet);
            return record.state != super::State::Invited && (asks || has_fresh_board);
        }
        let moves = matches!(said, Said::Move(notation) if game.read_turn(notation).is_ok());
        let continues = matches!(drawn, Shows::Next(_)) || (moves && *drawn == Shows::Current);
        let names_another = || {
            self.wanted(Some(record))
                .is_ok_and(|new| new.variant() != game.variant())
        };
        match challenge.ask {
            _ if continues || commands.has(Command::Resign) || commands.has(Command::Undo) => false,
            // "New game! I'll take 5" must not be played in the old one, but "5. New game after?" must.
            Ask::Afresh => {
                challenge.invites && (!moves || (!game.is_untouched() && !challenge.has_doubts))
            }
            _ if *drawn == Shows::Other && draws_an_opening() => true,
            Ask::AGame | Ask::Loosely if *drawn == Shows::Earlier && draws_an_opening() => true,
            Ask::AGame if challenge.invites && names_another() && !moves => true,
            _ if matches!(said, Said::Move(_) | Said::Likely(_) | Said::Torn(_)) => false,
            // Looser words, such as "could you teach me chess?", must not end the game.
            Ask::AGame => challenge.invites,
            Ask::Name => {
                challenge.kind.is_some()
                    && !challenge.has_substance
                    && commands.sure.is_empty()
                    && names_another()
            }
            Ask::Loosely | Ask::No => false,
        }
    }
}
