//! A letter as a finished mail, with the record by which a reply to it is known.

use super::chance;
use crate::config::{Config, ascii_domain};
use crate::conversation::{Decision, Letter, Outcome, Records};
use crate::mail::{Incoming, Outgoing, reply_subject};
use crate::reply;
use crate::store::{self, Class, Message, Queued, Store};

pub(crate) struct Composed {
    pub queued: Queued,
    pub message: Message,
    pub plain: String,
}

/// Where a letter goes.
pub(super) struct Placement {
    pub subject: String,
    /// Oldest first, ending with the mail that it follows.
    pub thread: Vec<String>,
    pub class: Class,
}

impl Composed {
    /// The answer to `mail`, unless it gets silence.
    pub(super) fn answer(
        mail: &Incoming,
        records: &Records,
        decision: &Decision,
        config: &Config,
    ) -> anyhow::Result<Option<Composed>> {
        let Some(letter) = decision.letters.first() else {
            return Ok(None);
        };
        let class = match letter.game {
            Some(_) if decision.outcome == Outcome::Played => Class::Turn,
            None if records.open_count == 0 => Class::Notice,
            _ => Class::Answer,
        };
        let thread = mail
            .id
            .iter()
            .flat_map(|id| mail.thread.iter().chain([id]))
            .cloned()
            .collect();
        let placement = Placement {
            subject: reply_subject(&mail.subject),
            thread,
            class,
        };
        Composed::new(letter, decision, placement, config).map(Some)
    }

    pub(super) fn new(
        letter: &Letter,
        decision: &Decision,
        placement: Placement,
        config: &Config,
    ) -> anyhow::Result<Composed> {
        let id = chance::message_id(&ascii_domain(&config.address))?;
        let envelope = reply::Envelope {
            bot_name: &config.name,
            bot_address: &config.address,
            subject: &placement.subject,
            id: &id,
        };
        let reply = reply::write(letter, decision, &envelope)?;
        let mail = Outgoing {
            from_name: &config.name,
            from: &config.address,
            to: &letter.to,
            subject: &placement.subject,
            id: &id,
            thread: &placement.thread,
            date: super::now(),
            headers: headers(letter, decision),
            plain: &reply.plain,
            html: &reply.html,
            picture: reply.picture.as_deref(),
            attachment: reply.attachment.as_ref(),
        };
        let queued = Queued {
            id: 0,
            address: letter.to.clone(),
            message_id: id.clone(),
            class: placement.class,
            attempts: 0,
            copies: 0,
            raw: mail.to_bytes()?,
        };
        let record = letter.game.map(|(index, _)| decision.record(index));
        let message = Message {
            id,
            player: letter.player.clone(),
            game: record.map(|record| record.id.clone()),
            shown: record.map(|record| record.game.shown()),
            invitation: letter.invitation.clone(),
            subject: placement.subject,
            echo: Some(reply.echo),
            is_ours: true,
            question: letter.question.clone(),
        };
        Ok(Composed {
            queued,
            message,
            plain: reply.plain,
        })
    }

    pub(super) fn post(&self, store: &Store, now: i64) -> store::Result<()> {
        store.queue(&self.queued, now)?;
        store.note_message(&self.message, now)
    }
}

fn headers(letter: &Letter, decision: &Decision) -> Vec<(&'static str, String)> {
    let seat = letter
        .game
        .map(|(index, side)| (decision.record(index), side));
    let headers = [
        (
            "Auto-Submitted",
            Some(if letter.is_answer {
                "auto-replied"
            } else {
                "auto-generated"
            }),
        ),
        ("X-Auto-Response-Suppress", Some("OOF, AutoReply")),
        ("Content-Language", Some(letter.language.code())),
        (
            "X-PBEM-Game",
            seat.and_then(|(record, side)| Some(record.person(side)?.id.as_str())),
        ),
        (
            "X-PBEM-Result",
            seat.map(|(record, side)| record.result(Some(side))),
        ),
        ("X-PBEM-Move", letter.verdict.map(Into::into)),
    ];
    headers
        .into_iter()
        .filter_map(|(name, value)| Some((name, value?.to_owned())))
        .collect()
}
