//! The rule for each action.

use super::action::{Action, Event, Refusal};
use super::matches::{Cause, Ending, Match, Offer, Offers, Person, Plan, Seat, Status};
use super::pace::DAY;
use crate::engine::{Level, Move, Outcome, Side};
use crate::text::Message;

/// How many remarks may wait for one reader.
const MOST_UNHEARD: usize = 8;

type Applied = Result<Vec<Event>, Message>;

/// When an action is taken, and the seconds that a turn then gets.
#[derive(Clone, Copy, Debug)]
pub(super) struct Time {
    pub now: i64,
    pub per_move: i64,
}

/// A refused action changes nothing.
pub(super) fn apply(record: &mut Match, side: Side, action: Action, time: Time) -> Applied {
    check_status(record.status, &action)?;
    let now = time.now;
    Ok(match action {
        Action::Join(person) => {
            (record.seats[side.index()], record.join_code) = (Seat::Person(person), None);
            record.status = Status::Open;
            record.begin_turn(now, record.allowance(time.per_move));
            vec![Event::Joined]
        }
        Action::Move { .. } if !record.is_to_move(side) => return Err(Refusal::NotYourTurn.into()),
        Action::Move {
            turn,
            is_from_prose,
            plans,
        } => {
            edit(record, side, |person| person.plans = plans);
            play(record, turn, is_from_prose, time)
        }
        Action::Plan(plans) => edit(record, side, |person| person.plans = plans),
        Action::Arrange(wish) => {
            record.game = record.game.arranged(side, &wish)?;
            Vec::new()
        }
        Action::Resign if record.is_open() => record.end(
            Status::Over(Outcome::Won(side.other()), Ending::Resignation),
            now,
        ),
        Action::Resign => {
            record.end(Status::Abandoned(Cause::Unfinished), now);
            vec![Event::CalledOff(side)]
        }
        Action::Offer(offer) => return make_offer(record, side, offer, time),
        Action::Accept => return accept(record, side, time),
        Action::Decline => {
            let offer = record.offers.open_to(side).ok_or(Refusal::NoOfferOpen)?;
            record.offers.is_open = false;
            vec![Event::Declined(side, offer)]
        }
        Action::TakeHint => aid(record, record.level(side.other()).ok_or(Refusal::NoHints)?),
        Action::SetLevel(level) => {
            let before = record.level(side.other()).ok_or(Refusal::NoLevels)?;
            record.seats[side.other().index()] = Seat::Bot(level);
            if level == before {
                Vec::new()
            } else {
                aid(record, before);
                aid(record, level)
            }
        }
        Action::Say(words) => {
            let listens = |it: &&mut Person| {
                it.takes_mail() && !it.has_muted && it.unheard.len() < MOST_UNHEARD
            };
            let reader = record.person_mut(side.other()).filter(listens);
            reader
                .ok_or(Refusal::WordsNotPassed)?
                .unheard
                .push(words.clone());
            vec![Event::Said(side, words)]
        }
        Action::Hear { is_alone } => {
            let words = record.person_mut(side).map(|person| {
                if is_alone {
                    person.heard_at = now;
                }
                std::mem::take(&mut person.unheard)
            });
            vec![Event::Heard(side, words.unwrap_or_default())]
        }
        Action::Mute(mutes) => edit(record, side, |person| {
            person.has_muted = mutes;
            person.unheard.retain(|_| !mutes);
        }),
        Action::Pause { days } => {
            let seconds = days as i64 * DAY;
            if record.is_to_move(side) {
                record.put_off(seconds);
            }
            edit(record, side, |person| {
                person.away_until = person.away_until.max(now) + seconds
            });
            vec![Event::Paused { side, days }]
        }
        Action::RenewId(id) => {
            edit(record, side, |person| person.id = id);
            vec![Event::IdRenewed(side)]
        }
        Action::Retell => {
            record.clock.is_retold = true;
            vec![Event::Retold]
        }
        Action::Remind => {
            record.clock.note_reminder(now);
            vec![Event::Reminded]
        }
        Action::TimeOut if record.is_seeking() => {
            record.end(Status::Abandoned(Cause::Unfinished), now);
            vec![Event::Lapsed]
        }
        Action::TimeOut => record.end(record.status_after_time_out(), now),
        Action::Abandon(cause) => record.end(Status::Abandoned(cause), now),
        Action::Extend { seconds } => {
            record.put_off(seconds);
            Vec::new()
        }
        Action::Restart => {
            record.clock.since = record.clock.since.max(now);
            record.clock.is_reminded = false;
            Vec::new()
        }
        Action::Resume => {
            record.begin_turn(now, record.clock.allowed);
            vec![Event::Resumed]
        }
    })
}

fn check_status(status: Status, action: &Action) -> Result<(), Refusal> {
    use Action::*;
    match (status, action) {
        (_, Hear { .. } | Mute(_) | RenewId(_) | Abandon(Cause::Annulled)) => Ok(()),
        (
            Status::Invited,
            Join(_)
            | Resign
            | Plan(_)
            | Arrange(_)
            | TimeOut
            | Abandon(_)
            | Extend { .. }
            | Restart,
        ) => Ok(()),
        (Status::Invited, _) => Err(Refusal::StillWaiting),
        (Status::Open, Join(_) | Offer(super::Offer::Rematch)) => Err(Refusal::NoReviewYet),
        (Status::Open, _) | (_, Say(_) | Accept | Decline | Offer(super::Offer::Rematch)) => Ok(()),
        _ => Err(Refusal::GameOver),
    }
}

/// Changes what concerns only the person on `side`, and so is no event.
fn edit(record: &mut Match, side: Side, change: impl FnOnce(&mut Person)) -> Vec<Event> {
    record.person_mut(side).map(change);
    Vec::new()
}

/// Notes that the bot has helped its opponent, which is no event.
fn aid(record: &mut Match, level: Level) -> Vec<Event> {
    let (dial, levels) = (
        record.game.dial(),
        record.aided_at.into_iter().chain([level]),
    );
    record.aided_at = levels.min_by_key(|&level| dial.rating(level));
    Vec::new()
}

/// Plays a turn of the side to move, and every conditional move that answers it.
fn play(record: &mut Match, turn: Vec<Move>, is_from_prose: bool, time: Time) -> Vec<Event> {
    let (since, first_mover) = (record.game.played().len(), record.game.side_to_move());
    // One retraction in a position, or two mails could make the bot write to the opponent without end.
    let is_first_try = !record.offers.made.contains(&(first_mover, Offer::Undo));
    record.retractable =
        (is_from_prose && is_first_try).then_some((since, record.time_left(time.now)));
    let mut next = Some(turn);
    while let Some(turn) = next {
        let mover = record.game.side_to_move();
        record.charge_bank(time.now);
        record.game.play_turn(&turn);
        record.retractable.take_if(|_| mover != first_mover);
        // A move declines the other side's offer, and leaves one's own standing.
        let standing = record
            .offers
            .open_to(mover.other())
            .map(|offer| (mover, offer));
        record.offers = Offers {
            made: Vec::from_iter(standing),
            is_open: standing.is_some(),
        };
        record.begin_turn(time.now, record.allowance(time.per_move));
        next = planned_answer(record, mover);
    }
    let ending = record
        .game
        .outcome()
        .map(|outcome| record.end(Status::Over(outcome, Ending::Rules), time.now));
    [Event::Moved { since }]
        .into_iter()
        .chain(ending.into_iter().flatten())
        .collect()
}

/// What the other side has planned against the turn that `mover` has just made.
fn planned_answer(record: &mut Match, mover: Side) -> Option<Vec<Move>> {
    if record.game.is_over() || record.game.side_to_move() == mover {
        return None;
    }
    let played = record.game.setup().moves[record.game.before_last_turn(mover)?..].join(", ");
    let answer = follow(&mut record.person_mut(mover.other())?.plans, &played)?;
    record.game.read_turn(&answer).ok()
}

/// The answer that `plans` have for the turn just `played`. Those that do not go on from it are dropped.
fn follow(plans: &mut Vec<Plan>, played: &str) -> Option<String> {
    let begins_with = |plan: &Plan, turn: &str| plan.first().is_some_and(|first| first == turn);
    let foreseen = if plans.iter().any(|plan| begins_with(plan, played)) {
        played
    } else {
        ""
    };
    plans.retain(|plan| begins_with(plan, foreseen));
    let answer = plans.first()?.get(1)?.clone();
    plans.retain(|plan| plan.get(1) == Some(&answer) && plan.len() > 2);
    plans.iter_mut().for_each(|plan| drop(plan.drain(..2)));
    Some(answer)
}

fn make_offer(record: &mut Match, side: Side, offer: Offer, time: Time) -> Applied {
    // Two wishes for an undo are about different moves.
    if offer != Offer::Undo && record.offers.open_to(side) == Some(offer) {
        return accept(record, side, time);
    }
    if offer == Offer::Undo {
        undo_point(record, side)?;
        let is_own = |_: &_| record.game.last_mover() == Some(side) && record.is_between_people();
        if let Some((kept, time_left)) = record.retractable.filter(is_own) {
            // Or a player could gain time by moving and taking it back.
            take_back(record, kept);
            record.begin_turn(time.now, time_left);
            record.offers.made.push((side, Offer::Undo));
            return Ok(vec![Event::Retracted(side)]);
        }
    }
    if offer != Offer::Draw && record.pairing.is_some() {
        return Err(Refusal::NotInTournament.into());
    }
    if record.offers.made.iter().any(|&(_, made)| made == offer) {
        return Err(Refusal::OfferedBefore.into());
    }
    match record.person(side.other()) {
        Some(opponent) if !opponent.takes_mail() => return Err(Refusal::OpponentGone.into()),
        None if offer == Offer::Draw && !record.game.facts().has_draw_offers => {
            return Err(Refusal::NoDrawOffers.into());
        }
        _ => {}
    }
    record.offers.made.push((side, offer));
    record.offers.is_open = true;
    Ok(vec![Event::Offered(side, offer)])
}

fn accept(record: &mut Match, side: Side, time: Time) -> Applied {
    let offer = record.offers.open_to(side).ok_or(Refusal::NoOfferOpen)?;
    if record
        .person(side.other())
        .is_some_and(|maker| !maker.takes_mail())
    {
        return Err(Refusal::OpponentGone.into());
    }
    let mut events = vec![Event::Accepted(side, offer)];
    match offer {
        Offer::Draw => {
            events.extend(record.end(Status::Over(Outcome::Draw, Ending::Agreement), time.now))
        }
        Offer::Undo => {
            take_back(record, undo_point(record, side.other())?);
            record.begin_turn(time.now, record.allowance(time.per_move));
            record.level(side).map(|level| aid(record, level));
        }
        // The ledger opens the new match.
        Offer::Rematch => record.offers.is_open = false,
    }
    Ok(events)
}

/// How many moves stay if the last turn of `side` is taken back.
fn undo_point(record: &Match, side: Side) -> Result<usize, Refusal> {
    if record.game.facts().has_secrets {
        return Err(Refusal::NoUndo);
    }
    record
        .game
        .before_last_turn(side)
        .ok_or(Refusal::NothingToUndo)
}

fn take_back(record: &mut Match, kept: usize) {
    record.game = record.game.after(kept);
    (record.offers, record.retractable) = (Offers::default(), None);
    for side in Side::BOTH {
        edit(record, side, |person| person.plans.clear());
    }
}
