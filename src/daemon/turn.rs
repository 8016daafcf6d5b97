//! One mail, from its bytes to the commit of all that follows from it.

use std::cell::Cell;
use std::time::Instant;

use fastrand::Rng;

use super::chance;
use super::clock::now;
use super::letter::{Envelope, Letter};
use super::limits;
use crate::config::Config;
use crate::conversation::{
    Consent, Decision, Dossier, Situation, Speech, Thinker, Turn, decide, game_ids,
};
use crate::mail::{Author, Incoming, reply_subject};
use crate::store::{self, Class, Hash, Message, Store, hash};

/// A quick search ends after this many of the engine's polls: a few milliseconds, and plenty for 3x3.
const QUICK_POLLS: u32 = 64;

/// A mail, read and ready to be looked up.
pub(crate) struct Reading {
    pub mail: Incoming,
    pub key: Hash,
    game_ids: Vec<String>,
    too_large: bool,
}

pub(crate) struct Prepared {
    pub decision: Decision,
    pub letter: Option<Letter>,
    /// Whether a quick search was cut short, so that the decision must be made again with time.
    pub hurried: bool,
    /// Whether the mail had the thread or the `Game:` line of the game that is answered.
    threaded: bool,
}

pub(super) enum Committed {
    Done,
    /// With the reason why the answer was not queued.
    Dropped(&'static str),
    /// The game has changed since it was read.
    Outdated,
}

impl Reading {
    pub fn of(raw: &[u8], too_large: bool, config: &Config) -> Reading {
        let mail = Incoming::read(raw, config.senders.authserv_id.as_deref());
        let key = mail
            .id
            .as_ref()
            .map_or_else(|| hash(raw), |id| hash(format!("{} {id}", mail.sender())));
        Reading {
            key,
            game_ids: game_ids(&mail),
            mail,
            too_large,
        }
    }

    pub fn dossier(&self, store: &Store) -> store::Result<Dossier> {
        store.dossier(&self.mail.sender(), &self.mail.thread, &self.game_ids)
    }
}

/// Decides and writes the answer. With `stopping` the search has its full time; without, only a moment.
pub(crate) fn prepare(
    reading: &Reading,
    dossier: &Dossier,
    config: &Config,
    mut rng: Rng,
    stopping: Option<&dyn Fn() -> bool>,
) -> anyhow::Result<Prepared> {
    let mail = &reading.mail;
    let fresh_id = chance::game_id(&mut rng);
    let situation = Situation {
        bot_name: &config.name,
        bot_address: &config.address,
        level: config.play.level,
        most_open_games: config.limits.open_games_per_sender as usize,
        blocked: !config.senders.admits(&mail.sender()),
        too_large: reading.too_large.then_some(config.limits.message_bytes),
        now: now(),
        fresh_id: &fresh_id,
    };
    let (polls, turn_deadline) = (&Cell::new(0), Instant::now() + config.play.think);
    let timer = || -> Box<dyn FnMut() -> bool> {
        // The later moves of a long turn get a little time each, whatever the first has used.
        let deadline = turn_deadline.max(Instant::now() + config.play.think / 10);
        match stopping {
            Some(stopping) => Box::new(move || stopping() || Instant::now() >= deadline),
            None => Box::new(|| polls.replace(polls.get() + 1) >= QUICK_POLLS),
        }
    };
    let mut thinker = Thinker { rng, timer: &timer };
    let decision = decide(mail, dossier, &situation, &mut thinker);
    let hurried = polls.get() > QUICK_POLLS;

    let write = |(answer, to): (&_, &String)| {
        let thread = mail
            .thread
            .iter()
            .chain(&mail.id)
            .filter(|_| mail.id.is_some())
            .cloned()
            .collect();
        Letter::write(
            config,
            answer,
            Envelope {
                to,
                subject: reply_subject(&mail.subject),
                thread,
                class: class(&decision, dossier),
            },
        )
    };
    let letter = decision
        .answer
        .as_ref()
        .zip(mail.from.as_ref())
        .filter(|_| !hurried)
        .map(write)
        .transpose()?;
    let answered_game = letter
        .as_ref()
        .and_then(|letter| letter.message.game.as_ref());
    let threaded = dossier
        .thread
        .game
        .as_ref()
        .is_some_and(|game| Some(&game.id) == answered_game);
    Ok(Prepared {
        decision,
        letter,
        hurried,
        threaded,
    })
}

fn class(decision: &Decision, dossier: &Dossier) -> Class {
    match &decision.answer {
        Some(answer) if matches!(answer.speech, Speech::Turn(Turn { opening: None, .. })) => {
            Class::Turn
        }
        Some(answer) if answer.game.is_none() && dossier.open_count == 0 => Class::Notice,
        _ => Class::Answer,
    }
}

/// Saves the moves, the answer and the record that the mail is done. The caller holds a transaction.
pub(super) fn commit(
    store: &Store,
    config: &Config,
    (id, from_spam): (i64, bool),
    reading: &Reading,
    prepared: &Prepared,
) -> store::Result<Committed> {
    let (mail, decision, now) = (&reading.mail, &prepared.decision, now());
    for (game, turn) in &decision.changed {
        if !store.stands_at(&game.id, *turn)? {
            return Ok(Committed::Outdated);
        }
    }
    if !store.finish(id, &reading.key, now)? {
        return Ok(Committed::Dropped("the sender has been forgotten"));
    }
    if let Author::Bounce(failed) = &mail.author {
        note_bounces(store, failed, now)?;
    }
    let Some(letter) = &prepared.letter else {
        return Ok(Committed::Done);
    };

    let spam_notice = (from_spam && letter.queued.class == Class::Notice)
        .then_some("no notices go to senders of spam");
    let refusal = spam_notice.or(limits::refusal(store, &config.limits, &letter.queued, now)?);
    let stops = decision
        .answer
        .as_ref()
        .is_some_and(|answer| matches!(answer.speech, Speech::Stopped));
    if refusal.is_none() || stops {
        store.save_standing(&mail.sender(), &decision.standing, now)?;
    }
    if let Some(why) = refusal {
        return Ok(Committed::Dropped(why));
    }
    decision
        .changed
        .iter()
        .try_for_each(|(game, _)| store.save_game(game, now))?;
    letter.post(store)?;
    // If a relay rewrites our id, the player's own is the newest that we know, and stands for our answer to it.
    // A forger knows that id too, so it is kept only from a mail that had the thread or began the game.
    let began_it = decision.changed.iter().any(|(_, turn)| turn.is_none())
        && decision.standing.consent == Consent::Given;
    if let Some(id) = mail
        .id
        .clone()
        .filter(|_| letter.message.game.is_some() && (prepared.threaded || began_it))
    {
        store.note_message(
            &Message {
                id,
                echo: None,
                subject: String::new(),
                ..letter.message.clone()
            },
            now,
        )?;
    }
    Ok(Committed::Done)
}

/// Only an id of ours counts, so nobody can forge a bounce for another's address.
fn note_bounces(store: &Store, ids: &[String], now: i64) -> store::Result<()> {
    for id in ids {
        if let Some(ours) = store
            .message(id, "")?
            .filter(|message| message.echo.is_some())
        {
            store.note_bounce(&ours.player, now)?;
        }
    }
    Ok(())
}
