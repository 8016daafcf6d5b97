//! Who wrote a mail, with what proof, and in which thread. This is the one place that knows what proof is.

use super::letter::{Invitation, Question};
use super::records::{MailRecord, Proves, Records};
use crate::engine::Side;
use crate::games::Setup;
use crate::mail::{Incoming, Report, is_own_id, mailbox};
use crate::referee::{Action, Gathering, GatheringState, Match, Proof, Status};

const CODE_LENGTH: usize = 10;

#[derive(Clone, Debug, Default)]
pub(crate) struct Identity {
    pub proof: Proof,
    /// Whether the mail answers our `Join:` mail to its sender, and that invitation stands.
    pub is_host: bool,
    pub thread: Thread,
    /// The position in the mail that is being answered, where that is known.
    pub shown: Option<String>,
    /// Whether it answers a mail of ours that the database does not know, as after `restore`.
    pub answers_lost_mail: bool,
    pub invitation: Option<Invitation>,
    pub asked: Option<Asked>,
}

/// What a mail's ids, or its `Game:` or `Join:` line, lead to.
#[derive(Clone, Debug, Default)]
pub(crate) enum Thread {
    /// A seat that is the sender's, or that they may take.
    Seat(Box<Match<Setup>>, Side),
    /// One that the sender is in, or may join.
    Gathering(Box<Gathering>),
    /// Another person's game. If the mail answers one of ours to them: their key.
    Foreign(Option<String>),
    /// A code that the sender cannot use.
    BadCode,
    #[default]
    Nothing,
}

/// A question of ours that a yes may answer.
#[derive(Clone, Debug)]
pub(crate) struct Asked {
    pub question: Question,
    pub game: Option<String>,
    pub shown: Option<String>,
    /// Whether the mail cites our own id of the question.
    pub is_cited: bool,
}

/// `typed_code` is that of a `Join:` line in the new text.
pub(super) fn identify(
    mail: &Incoming,
    typed_code: Option<&str>,
    records: &Records,
    bot_address: &str,
) -> Identity {
    let key = &records.sender.key;
    let own = || records.cited.iter().filter(|cited| cited.player == *key);
    let is_about_a_game = |cited: &&MailRecord| {
        cited.game.is_some() || (cited.invitation.is_some() && cited.player == *key)
    };
    let answered = records.cited.iter().find(is_about_a_game);
    let thread = thread(mail, typed_code, records, answered);
    let record = match &thread {
        Thread::Seat(record, _) => Some(record),
        _ => None,
    };
    let is_of_this_game =
        |cited: &&MailRecord| record.is_some_and(|it| cited.game.as_ref() == Some(&it.id));
    let invites = match &thread {
        Thread::Seat(record, _) if record.status == Status::Invited => Some(&record.id),
        Thread::Gathering(it) if it.progress == GatheringState::Gathering => Some(&it.id),
        _ => None,
    };

    let seated = records
        .games
        .iter()
        .flat_map(Match::people)
        .map(|(_, person)| person);
    let members = records
        .gatherings
        .iter()
        .flat_map(|it| &it.members)
        .map(|it| &it.person);
    let holds_id = seated
        .chain(members)
        .any(|person| person.player.key == *key && records.named.contains(&person.id));
    let proof = match mail.report {
        _ if holds_id || own().any(|cited| cited.proves == Proves::Person) => Proof::Given,
        Report::Vouched => Proof::Voucher,
        Report::Disowned | Report::Unknown => Proof::None,
    };
    let is_known = |id: &String| records.cited.first().is_some_and(|cited| cited.id == *id);
    let mut unknown = mail.ancestors().into_iter().take_while(|id| !is_known(id));
    Identity {
        proof,
        is_host: invites.is_some()
            && own().any(|cited| cited.proves == Proves::Host && cited.game.as_ref() == invites),
        shown: answered
            .filter(is_of_this_game)
            .and_then(|cited| cited.shown.clone()),
        answers_lost_mail: unknown.any(|id| is_own_id(&id, bot_address)),
        invitation: answered.and_then(|cited| cited.invitation.clone()),
        asked: asked(records),
        thread,
    }
}

/// A code to join by outweighs the thread, and the thread a `Game:` line.
fn thread(
    mail: &Incoming,
    typed_code: Option<&str>,
    records: &Records,
    answered: Option<&MailRecord>,
) -> Thread {
    let is_named = |id: &String| records.named.contains(id);
    let by_code = records
        .games
        .iter()
        .find(|record| record.join_code.as_ref().is_some_and(is_named));
    if let Some(record) =
        by_code.filter(|record| may_join(record, mail, typed_code.is_some(), records))
    {
        return Thread::Seat(Box::new(record.clone()), record.host.other());
    }
    if let Some(gathering) = gathering(mail, typed_code, records, answered) {
        return Thread::Gathering(Box::new(gathering.clone()));
    }
    let by_ids = records
        .games
        .iter()
        .find(|record| answered.is_some_and(|it| it.game.as_ref() == Some(&record.id)));
    let by_line = || {
        records
            .games
            .iter()
            .find(|record| record.people().any(|(_, person)| is_named(&person.id)))
    };
    let record = by_ids.or_else(by_line);
    let has_code = typed_code.is_some() || records.named.iter().any(|it| it.len() == CODE_LENGTH);
    match record.map(|record| (record, own_side(record, mail, records))) {
        Some((record, Some(side))) => Thread::Seat(Box::new(record.clone()), side),
        _ if has_code
            && records
                .cited
                .iter()
                .all(|cited| cited.player != records.sender.key) =>
        {
            Thread::BadCode
        }
        _ if typed_code.is_some() => Thread::BadCode,
        Some(_) => {
            let ours = records
                .cited
                .iter()
                .find(|it| it.proves == Proves::Person && it.game.is_some());
            Thread::Foreign(ours.map(|cited| cited.player.clone()))
        }
        None => Thread::Nothing,
    }
}

/// A quoted code or id does not take a mail out of a game's thread.
fn gathering<'a>(
    mail: &Incoming,
    typed_code: Option<&str>,
    records: &'a Records,
    answered: Option<&MailRecord>,
) -> Option<&'a Gathering> {
    let all = || records.gatherings.iter();
    let by_code = all().find(|it| typed_code == Some(&it.join_code));
    let is_in = |it: &&Gathering| {
        it.place_of(&records.sender.key).is_some()
            || it.is_invited(&mailbox(&mail.sender()))
            || records.named.contains(&it.join_code)
    };
    let is_answered = |id: &String| answered.is_some_and(|it| it.game.as_ref() == Some(id));
    let has_game = records
        .games
        .iter()
        .any(|it| is_answered(&it.id) || answered.is_none());
    // Talk at a table may hold anything that looks like a code.
    let is_under_way = |it: &Gathering| it.progress == GatheringState::Open && is_answered(&it.id);
    by_code.or(all()
        .find(is_in)
        .filter(|it| !has_game && (typed_code.is_none() || is_under_way(it))))
}

fn may_join(record: &Match<Setup>, mail: &Incoming, is_typed: bool, records: &Records) -> bool {
    let (Some(host), Some(guest)) = (
        record.person(record.host),
        record.person(record.host.other()),
    ) else {
        return false;
    };
    // The host's own replies quote the code. From another of their addresses they may try a game with themself.
    let is_host = host.player.key == records.sender.key
        && (!is_typed || host.address.to_lowercase() == mail.sender());
    !is_host && (guest.address.is_empty() || mailbox(&guest.address) == mailbox(&mail.sender()))
}

/// Where one person has both seats, the private id decides, and then the spelling.
fn own_side(record: &Match<Setup>, mail: &Incoming, records: &Records) -> Option<Side> {
    let sender = mail.sender();
    let seats = record.people().filter(|(_, person)| {
        person.player.key == records.sender.key
            || (!person.address.is_empty() && mailbox(&person.address) == mailbox(&sender))
    });
    let best = seats.max_by_key(|(side, person)| {
        (
            records.named.contains(&person.id),
            person.address.to_lowercase() == sender,
            *side == record.host,
        )
    });
    best.map(|(side, _)| side)
}

/// The question in the mail that is being answered; or, if none is cited, in our latest to the sender.
fn asked(records: &Records) -> Option<Asked> {
    let cited = records.cited.first();
    let mail = cited
        .or(records.latest.first())
        .filter(|mail| mail.player == records.sender.key)?;
    Some(Asked {
        question: mail.question.clone()?,
        game: mail.game.clone(),
        shown: mail.shown.clone(),
        is_cited: cited.is_some_and(|cited| cited.proves == Proves::Person),
    })
}

impl Identity {
    pub fn has_proof(&self) -> bool {
        self.proof == Proof::Given
    }

    /// Whether the mail may take this action for the person on `side`.
    pub fn allows(&self, record: &Match, side: Side, action: &Action) -> bool {
        let is_invitation = record.status == Status::Invited;
        match self.proof {
            Proof::Given => true,
            // The guest has had no mail of ours yet, and so can have no proof.
            _ if is_invitation && side != record.host => true,
            // The mail with the code may have been forwarded, so it must not set the host's moves.
            _ if record.is_refereed() => {
                self.is_host && is_invitation && matches!(action, Action::Resign)
            }
            Proof::Voucher => true,
            // An agent may write each mail afresh.
            Proof::None => {
                let plays_on = matches!(
                    action,
                    Action::Move { .. }
                        | Action::Arrange(_)
                        | Action::TakeHint
                        | Action::SetLevel(_)
                );
                plays_on
                    && record
                        .person(side)
                        .is_some_and(|person| person.proof < Proof::Given)
            }
        }
    }
}
