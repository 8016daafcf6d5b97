//! An answer as a finished mail, with the records that go with it.

use anyhow::Context;

use super::chance;
use super::clock::now;
use crate::config::{Config, ascii_domain};
use crate::conversation::{Answer, Consent, Speech};
use crate::games::Game;
use crate::mail::Outgoing;
use crate::reply;
use crate::store::{self, Class, Message, Queued, Store};

pub(crate) struct Letter {
    pub queued: Queued,
    pub message: Message,
    pub plain: String,
}

/// Where a letter goes, and what it follows.
pub(super) struct Envelope<'a> {
    pub to: &'a str,
    pub subject: String,
    /// Oldest first, ending with the mail that it follows.
    pub thread: Vec<String>,
    pub class: Class,
}

impl Letter {
    pub(super) fn write(
        config: &Config,
        answer: &Answer,
        envelope: Envelope,
    ) -> anyhow::Result<Letter> {
        let reply = reply::write(answer, &config.name, &config.address)?;
        let id = chance::message_id(ascii_domain(&config.address))?;
        let automatic = if envelope.class == Class::Unprompted {
            "auto-generated"
        } else {
            "auto-replied"
        };
        let mut headers = vec![
            ("Auto-Submitted", automatic.to_owned()),
            ("X-Auto-Response-Suppress", "OOF, AutoReply".into()),
        ];
        if let Some(game) = &answer.game {
            headers.extend([
                ("X-PBEM-Game", game.id.clone()),
                ("X-PBEM-Result", game.status.name().into()),
            ]);
        }
        let mail = Outgoing {
            from_name: &config.name,
            from: &config.address,
            to: envelope.to,
            subject: &envelope.subject,
            id: &id,
            thread: &envelope.thread,
            date: now(),
            headers,
            plain: &reply.plain,
            html: &reply.html,
            attachment: reply.attachment.as_ref(),
        };
        let queued = Queued {
            id: 0,
            address: envelope.to.into(),
            message_id: id.clone(),
            class: envelope.class,
            attempts: 0,
            raw: mail.to_bytes()?,
        };
        let message = Message {
            id,
            player: queued.recipient(),
            game: answer.game.as_ref().map(|game| game.id.clone()),
            shown: answer.game.as_ref().map(|game| game.game.shown()),
            invited: if let Speech::Invitation(game) = &answer.speech {
                Some(game.variant().into())
            } else {
                None
            },
            subject: envelope.subject,
            echo: Some(reply.echo),
        };
        Ok(Letter {
            queued,
            message,
            plain: reply.plain,
        })
    }

    pub(super) fn post(&self, store: &Store) -> store::Result<()> {
        store.queue(&self.queued, now())?;
        store.note_message(&self.message, now())
    }
}

/// Queues an invitation for the daemon to send.
pub(crate) fn invite(config: &Config, to: &str, game: Game) -> anyhow::Result<()> {
    let player = to.to_lowercase();
    anyhow::ensure!(
        player != config.address.to_lowercase(),
        "{to} is the bot's own address"
    );
    anyhow::ensure!(
        config.senders.admits(&player),
        "the [senders] settings would not let {to} answer"
    );
    let envelope = Envelope {
        to,
        subject: game.kind().facts().title.into(),
        thread: Vec::new(),
        class: Class::Unprompted,
    };
    let letter = Letter::write(
        config,
        &Answer {
            speech: Speech::Invitation(game),
            game: None,
            going_quiet: false,
        },
        envelope,
    )?;
    let posted = Store::open(&config.database)?.transaction(|store| {
        match store.standing(&player)?.consent {
            Consent::Given => letter.post(store).map(Some),
            _ => Ok(None),
        }
    });
    posted?.with_context(|| {
        format!("{to} has said stop, and gets no mail unless they challenge the bot")
    })
}
