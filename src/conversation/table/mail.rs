//! A mail to a table: its sender's order, their commands and their talk. It changes no other seat.

use enumset::EnumSet;

use super::letters::{Detail, seating};
use super::notes::TableNote;
use super::text;
use crate::conversation::commands::{confirm, obey};
use crate::conversation::context::Context;
use crate::conversation::intent::Request;
use crate::conversation::letter::{Question, Verdict};
use crate::conversation::needs::Need;
use crate::conversation::notes::Note;
use crate::conversation::response::{Change, Outcome, Response};
use crate::groups::{Audience, GroupRules, Order, OrderReading, SeatResult, Text, part_talk};
use crate::mail::mailbox;
use crate::reading::Command;
use crate::referee::{Ledger, Table, TableChange, Talk};
use crate::text::Arg;

/// People talk at a table, so only a mail of at most this many words is obeyed as a command.
const BRIEF: usize = 5;
/// In words, for a yes or a no to our question.
const LONGEST_REPLY: usize = 12;
/// In words. A longer mail with an order also holds talk, and its writer is told that nobody hears it.
const LONGEST_ORDER: usize = 9;
const LONGEST_TALK: usize = 2_000;
/// The most pieces of talk in one mail, each with its own `To:`.
const MOST_PIECES: usize = 20;

/// What a mail has come to so far.
struct Answer {
    response: Response,
    detail: Detail,
    /// Whether its text without a label may be passed on.
    is_talk: bool,
}

impl Answer {
    fn of(response: Response, detail: Detail) -> Answer {
        Answer {
            response,
            detail,
            is_talk: false,
        }
    }

    fn refusal(why: TableNote) -> Answer {
        Answer::of(Response::of(Outcome::Refused).saying(why), Detail::News)
    }
}

pub(in crate::conversation) fn reply(
    cx: Context,
    ledger: &mut Ledger,
    saved: &Table,
    seat: usize,
) -> Result<Response, Need> {
    let (mut table, has_proof) = (saved.clone(), cx.intent.identity.has_proof());
    if has_proof && table.game.bot_fills_seats && table.seats[seat].is_out {
        (table.seats[seat].is_out, table.seats[seat].misses) = (false, 0);
    }
    let own_id = table.person(seat).map_or("", |person| &person.id);
    let (words, turn) = text::own_words(cx.case, own_id);
    let (rest, mut talk) = part_talk(table.game, &words);
    let rules = table.rules();
    let mail = Mail {
        cx,
        seat,
        rules: &*rules,
        text: &rest,
        is_stale: is_stale(cx, &table, turn),
        is_all: talk.is_empty(),
    };
    let Answer {
        mut response,
        detail,
        is_talk,
    } = mail.answer(ledger, &mut table)?;
    // Whoever has asked for another game, or for no more mail, is told only that.
    if matches!(
        response.outcome,
        Some(
            Outcome::Stopped
                | Outcome::Forgotten
                | Outcome::Started
                | Outcome::Invited
                | Outcome::SmallTalk
        )
    ) {
        return Ok(response);
    }

    let is_brief = talk.is_empty() && rest.split_whitespace().count() <= BRIEF;
    if has_proof && is_brief && response.letter.verdict.is_none() {
        (response.changes).extend(cx.intent.meaning.language.map(Change::Language));
    }
    talk.splice(..0, is_talk.then(|| (Audience::Unlabelled, rest.clone())));
    let mut said = Vec::new();
    if has_proof && table.is_present(seat) && rules.standing(seat) == SeatResult::Open {
        response = response.and(mail.pass_on(&table, talk, &mut said));
    }
    let new_id = is_seen_by_member(cx, &table).then(|| ledger.random.private_id());
    // Without proof the answer may be dropped for a limit, and talk must not be lost with it.
    if !has_proof {
        table.seats[seat].unheard.clear();
    }
    let guess = match &response.letter.question {
        Some(Question::Order(order)) => Some(order),
        _ => None,
    };
    let rules = table.rules();
    let detail = if response.outcome.is_some() {
        detail
    } else {
        Detail::News
    };
    let mut seating = seating(&mut table, &*rules, seat, detail, guess);
    if let Some(id) = &new_id {
        seating.reader.id.clone_from(id);
        response.letter.add(TableNote::TableIdRenewed);
    }
    response.letter.seating = Some(seating);
    ledger.table = has_proof.then(|| TableChange::Seat {
        table: Box::new(table),
        seat,
        said,
        new_id,
    });
    Ok(response.and(Response::of(Outcome::NotUnderstood)))
}

/// Whether the mail answers a phase that is over. `turn` is from its `Turn:` line.
fn is_stale(cx: Context, table: &Table, turn: Option<u32>) -> bool {
    let mut cited = cx.case.records.cited.iter();
    let answered = cited.find(|it| it.game.as_ref() == Some(&table.gathering.id));
    let mut turns = turn.into_iter().chain(answered.map(|it| it.turn));
    cx.intent.identity.answers_lost_mail || turns.any(|turn| turn != table.turn)
}

/// A mail with proof shows that proof to all who get it.
fn is_seen_by_member(cx: Context, table: &Table) -> bool {
    let is_member = |address: &String| {
        let mut members = table.gathering.members.iter().map(|it| &it.person);
        members.any(|it| {
            it.player.key != cx.case.sender().key && mailbox(&it.address) == mailbox(address)
        })
    };
    cx.intent.identity.has_proof() && cx.case.other_readers().any(is_member)
}

struct Mail<'a> {
    cx: Context<'a>,
    seat: usize,
    rules: &'a dyn GroupRules,
    /// What does not stand below `Say:` or `To:`.
    text: &'a str,
    is_stale: bool,
    /// Whether that is all of it.
    is_all: bool,
}

impl Mail<'_> {
    /// A yes to our question comes first, then a sure order, a command, a guess, and last of all talk.
    fn answer(&self, ledger: &mut Ledger, table: &mut Table) -> Result<Answer, Need> {
        let (cx, intent) = (self.cx, self.cx.intent);
        if let Request::Unread(why) = &intent.request {
            return Ok(Answer::of(
                Response::of(Outcome::Refused).saying(why.clone()),
                Detail::State,
            ));
        }
        let is_brief = self.is_all && self.text.split_whitespace().count() <= BRIEF;
        let is_open = self.rules.standing(self.seat) == SeatResult::Open;
        let Some(reading) = self.read(table) else {
            let response = Response::answer(Note::NothingChanged);
            return Ok(Answer::of(response, Detail::State));
        };
        let is_order = match reading {
            OrderReading::Order(..) | OrderReading::Answer(_) => true,
            // A game whose orders need no label refuses only what looks like one.
            OrderReading::Refused(_) => !is_brief || table.game.labels.is_empty(),
            OrderReading::Guess { .. } | OrderReading::Nothing => false,
        };
        let agreed = |it: &Command| cx.agrees_to(&Question::Command(*it));
        let is_obeyed =
            |it: &Command| is_brief || agreed(it) || (!is_open && *it == Command::NewGame);
        let commands: EnumSet<Command> = intent.meaning.sure.iter().filter(is_obeyed).collect();
        if !is_order
            && !self.text.contains(':')
            && let Some(answer) = self.obey(ledger, table, commands)?
        {
            return Ok(answer);
        }
        // One who wants to leave must be heard, also at length. But it may be a joke, or a part of a story.
        let leaving = Command::Stop | Command::Forget | Command::Resign;
        let doubted = (intent.meaning.sure
            | intent.meaning.unsure.intersection(Command::Stop.into()))
            & leaving;
        let doubted = doubted.iter().next().filter(|_| {
            self.is_all && matches!(reading, OrderReading::Nothing | OrderReading::Guess { .. })
        });
        if let Some(command) = doubted.filter(|&it| is_open || it != Command::Resign) {
            let question = Response::or_refusal(confirm(cx, ledger, None, command))?;
            return Ok(Answer {
                is_talk: !self.is_stale && reading == OrderReading::Nothing,
                ..Answer::of(question, Detail::State)
            });
        }
        Ok(match reading {
            _ if !is_open && intent.meaning.has_question => Answer::refusal(TableNote::TableIsOver),
            _ if !is_open => Answer::of(Response::of(Outcome::SmallTalk), Detail::State),
            _ if !intent.identity.has_proof() => self.unproven(),
            _ if !table.is_present(self.seat) => Answer::refusal(TableNote::TableYouHaveLeft),
            reading => self.take(table, reading),
        })
    }

    /// The order in the text, or the one that it agrees to. `None` if it only says no to our question.
    fn read(&self, table: &Table) -> Option<OrderReading> {
        let (cx, intent) = (self.cx, self.cx.intent);
        let text = Text {
            text: self.text,
            language: cx.language().unwrap_or(cx.case.settings.language),
        };
        let own = table.seats[self.seat].order.as_ref();
        let reading = match self.rules.standing(self.seat) {
            SeatResult::Open => self.rules.read(self.seat, own, text),
            _ => OrderReading::Nothing,
        };
        let length = self.text.split_whitespace().count();
        let may_be_reply = self.is_all && length <= LONGEST_REPLY && !self.text.contains(':');
        let Some(asked) = (intent.identity.asked.as_ref()).filter(|it| it.is_cited && may_be_reply)
        else {
            return Some(reading);
        };
        let chosen = match &reading {
            OrderReading::Order(order, _) | OrderReading::Guess { order, .. } => {
                Some(order.clone()).filter(|it| !it.choice.is_empty())
            }
            _ => None,
        };
        Some(match (&asked.question, &intent.request, chosen) {
            (Question::Order(order), Request::Yes, chosen)
                if length <= BRIEF || chosen.as_ref().is_none_or(|it| it == order) =>
            {
                OrderReading::Order(order.clone(), Vec::new())
            }
            // "No, Priya".
            (_, Request::No, Some(order)) if length == 2 => OrderReading::Guess {
                order,
                is_talk: false,
            },
            (_, Request::No, chosen) if chosen.is_none() || length < 2 => return None,
            (Question::Command(it), ..) if length <= BRIEF && intent.meaning.sure.contains(*it) => {
                OrderReading::Nothing
            }
            _ => reading,
        })
    }

    fn unproven(&self) -> Answer {
        Answer::of(
            Response::of(Outcome::Unproven).saying(TableNote::TableNeedsReply),
            Detail::News,
        )
    }

    fn take(&self, table: &mut Table, reading: OrderReading) -> Answer {
        let has_text = self.text.contains(char::is_alphanumeric);
        let (mut response, notes, is_talk) = match reading {
            // It may be the secret order of the phase that it answers.
            OrderReading::Nothing if self.is_stale && has_text && table.game.has_secrets => {
                return Answer::refusal(TableNote::TableLateWords);
            }
            OrderReading::Nothing => (Response::default(), Vec::new(), has_text),
            OrderReading::Answer(lines) => (Response::of(Outcome::Answered), lines, false),
            _ if self.is_stale => return Answer::refusal(TableNote::TableLateOrder),
            OrderReading::Order(order, notes) => {
                let has_talk = order.words.is_empty()
                    && !table.game.labels.is_empty()
                    && self.text.split_whitespace().count() > LONGEST_ORDER
                    && self.rules.hearers(self.seat, &Audience::Table).is_ok();
                let mut response = self.keep(table, order);
                if has_talk {
                    response.letter.add(TableNote::TableOnlyOrder);
                }
                (response, notes, false)
            }
            OrderReading::Guess { order, is_talk } => {
                let question =
                    Response::confirm(Question::Order(order), TableNote::TableConfirmOrder);
                (question, Vec::new(), is_talk)
            }
            OrderReading::Refused(why) => {
                let mut response = Response::of(Outcome::Refused);
                response.letter.verdict = Some(Verdict::Refused);
                (response, why, false)
            }
        };
        let notes = notes
            .into_iter()
            .map(|line| TableNote::TableLine { line }.into());
        response.letter.lists.push(notes.collect());
        Answer {
            is_talk,
            ..Answer::of(response, Detail::State)
        }
    }

    fn keep(&self, table: &mut Table, order: Order) -> Response {
        // The same order again is no move, so that the loop rule can end an exchange with a program.
        let is_new = table.seats[self.seat].order.replace(order.clone()) != Some(order);
        let mut response = Response::of(if is_new {
            Outcome::Played
        } else {
            Outcome::Answered
        });
        response.letter.verdict = Some(Verdict::Played);
        response.saying(TableNote::TableOrderKept)
    }

    /// `None` if none of the commands means anything at a table.
    fn obey(
        &self,
        ledger: &mut Ledger,
        table: &mut Table,
        commands: EnumSet<Command>,
    ) -> Result<Option<Answer>, Need> {
        use Command::*;
        let (cx, answered) = (self.cx, Response::of(Outcome::Answered));
        let is_playing =
            table.is_present(self.seat) && self.rules.standing(self.seat) == SeatResult::Open;
        let is_explicit = cx
            .intent
            .meaning
            .challenge
            .as_ref()
            .is_some_and(|it| it.is_explicit);
        let answer = |command: Command| match command {
            Resign | Withdraw if !is_playing => None,
            Resign | Withdraw if !cx.intent.identity.has_proof() => Some(Ok(self.unproven())),
            Resign | Withdraw => {
                table.seats[self.seat].is_out = true;
                let left = match table.game.bot_fills_seats {
                    true => TableNote::TableBotTakesSeat,
                    false => TableNote::TableYouHaveLeft,
                };
                Some(Ok(Answer::of(
                    Response::of(Outcome::Resigned).saying(left),
                    Detail::State,
                )))
            }
            Pause if is_playing => Some(Ok(Answer::refusal(TableNote::TableCannotPause))),
            Board | Games | Standings | Moves => {
                Some(Ok(Answer::of(answered.clone(), Detail::News)))
            }
            Rules | Help => Some(Ok(Answer::of(answered.clone(), Detail::Rules))),
            NewGame if is_playing && !is_explicit => None,
            Stop | Forget | NewGame | Language | Link => {
                let response = Response::or_refusal(obey(cx, ledger, None, command));
                Some(response.map(|it| Answer::of(it, Detail::News)))
            }
            _ => None,
        };
        commands.into_iter().find_map(answer).transpose()
    }

    /// Adds the talk to `said`, and says who will hear it.
    fn pass_on(
        &self,
        table: &Table,
        talk: Vec<(Audience, String)>,
        said: &mut Vec<Talk>,
    ) -> Response {
        if self.is_stale && !talk.is_empty() && self.rules.has_new_hearers(self.seat) {
            return Response::of(Outcome::Refused).saying(TableNote::TableLateTalk);
        }
        let mut response = Response::default();
        let is_long = |(_, words): &(Audience, String)| words.trim().chars().count() > LONGEST_TALK;
        if talk.len() > MOST_PIECES || talk.iter().any(is_long) {
            response.letter.add(TableNote::TableTalkCut {
                pieces: MOST_PIECES,
                length: LONGEST_TALK,
            });
        }
        for (address, words) in talk.into_iter().take(MOST_PIECES) {
            let Some(words) = text::tidy(&words, LONGEST_TALK) else {
                if address != Audience::Unlabelled {
                    response.letter.add(TableNote::TableTalkEmpty);
                }
                continue;
            };
            let mut hearers = match self.rules.hearers(self.seat, &address) {
                Ok(hearers) => hearers,
                Err(line) => {
                    response = response.and(Response::of(Outcome::Refused));
                    response.letter.add(TableNote::TableLine { line });
                    continue;
                }
            };
            hearers.retain(|&hearer| hearer != self.seat && table.is_present(hearer));
            let names: Arg = hearers.iter().map(|&it| self.rules.name(it)).collect();
            response.outcome = Some(Outcome::PassedOn);
            response.letter.add(TableNote::TableWillHear {
                count: hearers.len(),
                names,
            });
            said.extend(hearers.into_iter().map(|hearer| Talk {
                speaker: self.seat,
                hearer,
                is_private: matches!(address, Audience::One(_)),
                words: words.clone(),
                ..Talk::default()
            }));
        }
        response
    }
}
