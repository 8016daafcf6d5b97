//! What is done about a mail or one part of it, apart from what the referee records.

use super::letter::{Letter, Part, Question, Verdict};
use super::needs::Need;
use super::notes::Note;
use crate::referee::{Search, SeatId, Stop};
use crate::text::{Language, Message};

/// What became of a mail, for the guards, the log and the metrics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Outcome {
    Started,
    Invited,
    Joined,
    Played,
    Resigned,
    /// Any other command or question was answered.
    Answered,
    /// It held only words for the opponent.
    PassedOn,
    Stopped,
    Forgotten,
    /// The bot asked whether something was meant.
    Confirming,
    Refused,
    /// It was refused for want of proof.
    Unproven,
    NotUnderstood,
    /// Help that nobody asked for.
    Greeted,

    // These get silence.
    Duplicate,
    Bounce,
    Automatic,
    NoSender,
    OwnMail,
    Blocked,
    Forged,
    Spam,
    SmallTalk,
    AfterStop,
    Loop,
    HelpedToday,
    OverLimit,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Response {
    /// `None` as long as nothing has come of the mail.
    pub outcome: Option<Outcome>,
    pub letter: Letter,
    pub changes: Vec<Change>,
    /// Letters to others that are about no game.
    pub others: Vec<Letter>,
}

/// A change to what is kept about the sender.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Stop(Stop),
    Erase,
    Name(String),
    Language(Language),
    /// The days of pause taken, and when their year began.
    Away(u32, i64),
    Losses(u32),
    /// This address is the sender's too.
    Link(String),
    /// These ids of ours have been seen by others.
    Void(Vec<String>),
}

/// Why a part of a mail has no response of its own.
#[derive(Debug)]
pub(super) enum Halt {
    Need(Need),
    Refused(Message),
    Unproven,
}

pub(super) type Step<T = Response> = Result<T, Halt>;

impl<M: Into<Message>> From<M> for Halt {
    fn from(why: M) -> Halt {
        Halt::Refused(why.into())
    }
}

impl From<Need> for Halt {
    fn from(need: Need) -> Halt {
        Halt::Need(need)
    }
}

impl From<Box<Search>> for Halt {
    fn from(search: Box<Search>) -> Halt {
        Halt::Need(search.into())
    }
}

impl Response {
    pub fn of(outcome: Outcome) -> Response {
        Response {
            outcome: Some(outcome),
            ..Response::default()
        }
    }

    /// An answer in one sentence, which follows the moves.
    pub fn answer(sentence: impl Into<Message>) -> Response {
        let mut response = Response::of(Outcome::Answered);
        response.letter.add(sentence);
        response
    }

    /// A heading and its lines.
    pub fn list(heading: Note, lines: impl IntoIterator<Item = Note>) -> Response {
        let mut response = Response::of(Outcome::Answered);
        response
            .letter
            .lists
            .push([heading].into_iter().chain(lines).map(Into::into).collect());
        response
    }

    /// Asks whether something was meant. A yes in reply does it.
    pub fn confirm(question: Question, sentence: impl Into<Message>) -> Response {
        let mut response = Response::answer(sentence);
        (response.letter.question, response.letter.verdict) =
            (Some(question), Some(Verdict::Confirm));
        Response {
            outcome: Some(Outcome::Confirming),
            ..response
        }
    }

    /// The response of a step, or the refusal with which it halted.
    pub fn or_refusal(step: Step) -> Result<Response, Need> {
        let (outcome, why) = match step {
            Ok(response) => return Ok(response),
            Err(Halt::Need(need)) => return Err(need),
            Err(Halt::Refused(why)) => (Outcome::Refused, why),
            Err(Halt::Unproven) => (Outcome::Unproven, Note::NeedsThread.into()),
        };
        Ok(Response {
            outcome: Some(outcome),
            ..Response::answer(why)
        })
    }

    /// The same for a step that was to play a move.
    pub fn or_refused_move(step: Step) -> Result<Response, Need> {
        let is_refused = step.is_err();
        let mut response = Response::or_refusal(step)?;
        if is_refused {
            response.letter.add(Note::NothingPlayed);
            response.letter.verdict = Some(Verdict::Refused);
        }
        Ok(response)
    }

    pub fn saying(mut self, sentence: impl Into<Message>) -> Response {
        self.letter.say(sentence);
        self
    }

    pub fn showing(mut self, seat: SeatId) -> Response {
        self.letter.seat = Some(seat);
        self
    }

    pub fn with(mut self, part: Part) -> Response {
        self.letter.parts |= part;
        self
    }

    pub fn changing(mut self, change: Change) -> Response {
        self.changes.push(change);
        self
    }

    /// Adds the response to a further part of the mail. The first outcome stands.
    pub fn and(mut self, next: Response) -> Response {
        self.outcome = self.outcome.or(next.outcome);
        self.letter.append(next.letter);
        self.changes.extend(next.changes);
        self.others.extend(next.others);
        self
    }
}
