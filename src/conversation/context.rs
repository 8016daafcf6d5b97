//! All that is known about one mail while it is answered. Nothing in it changes.

use super::intent::{Intent, Topic};
use super::letter::Question;
use super::needs::{Findings, Need, Query, found};
use super::records::{Records, Settings};
use super::response::{Halt, Step};
use crate::games::Setup;
use crate::mail::{Incoming, mailbox};
use crate::reading::{Answer, Reading};
use crate::referee::{Action, Gathering, Ledger, Match, Person, Player, SeatId};
use crate::text::Language;

pub(super) const LONGEST_NAME: usize = 40;

/// A mail, read and looked up.
#[derive(Clone, Copy)]
pub(crate) struct Case<'a> {
    pub mail: &'a Incoming,
    pub reading: &'a Reading,
    pub records: &'a Records,
    pub settings: &'a Settings,
    pub findings: &'a Findings,
}

/// A case that has been interpreted.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub case: Case<'a>,
    pub intent: &'a Intent,
}

/// A name as it may stand in another person's mail: it cannot pass for a label, a link or an address.
pub(super) fn plain_name(name: &str) -> String {
    let words: Vec<&str> = name
        .split_whitespace()
        .filter(|word| !word.contains(['@', '/']))
        .collect();
    let name = words.join(" ");
    let kept = name
        .chars()
        .filter(|&c| c.is_alphanumeric() || " -'_".contains(c));
    kept.take(LONGEST_NAME)
        .collect::<String>()
        .trim()
        .to_owned()
}

impl<'a> Case<'a> {
    pub(super) fn sender(&self) -> &'a Player {
        &self.records.sender
    }

    /// The sender's open games and invitations, newest first.
    pub(super) fn open_games(&self) -> Result<&'a [Match<Setup>], Need> {
        if self.records.open_count == 0 {
            return Ok(&[]);
        }
        found(
            &self.findings.open_games,
            Query::OpenGames(self.sender().key.clone()),
        )
        .map(Vec::as_slice)
    }

    pub(super) fn is_bot(&self, address: &str) -> bool {
        mailbox(address) == mailbox(&self.settings.bot_address)
    }

    /// Whether the mail is to somebody else, with the bot only in `Cc:`.
    pub(super) fn is_overheard(&self) -> bool {
        let has_bot = |addresses: &[String]| addresses.iter().any(|address| self.is_bot(address));
        has_bot(&self.mail.cc) && !has_bot(&self.mail.to)
    }

    /// Everyone in `To:` and `Cc:` but the bot.
    pub(super) fn other_readers(&self) -> impl Iterator<Item = &'a String> {
        self.mail
            .to
            .iter()
            .chain(&self.mail.cc)
            .filter(|address| !self.is_bot(address))
    }

    /// Whether a name could be taken for the bot's.
    pub(super) fn passes_for_bot(&self, name: &str) -> bool {
        let letters = |name: &str| -> String {
            name.to_lowercase()
                .chars()
                .filter(|c| c.is_alphabetic())
                .collect()
        };
        let (name, bot) = (letters(name), letters(&self.settings.bot_name));
        name == bot
            || ["bot", "thebot", "pbembot"].contains(&name.as_str())
            || (bot.len() > 5 && name.contains(&bot))
    }
}

impl Context<'_> {
    /// The language of the answer, if the sender is known to have one.
    pub fn language(&self) -> Option<Language> {
        let (written, known) = (
            self.case.reading.language,
            self.case.sender().profile.language,
        );
        match self.intent.topic {
            // There one writes in the language of the others, and "English" may be a fleet's.
            Topic::Table(..) => known.or(written),
            _ => self.intent.meaning.language.or(written).or(known),
        }
    }

    pub fn gathering(&self) -> Option<&Gathering> {
        match &self.intent.topic {
            Topic::Gathering(gathering) => Some(gathering),
            _ => None,
        }
    }

    /// The sender, for a seat in a new game.
    pub fn newcomer(&self, ledger: &mut Ledger) -> Person {
        let (Case { mail, .. }, identity) = (self.case, &self.intent.identity);
        let player = self.case.sender().clone();
        let from = Some(plain_name(&mail.name)).filter(|name| !self.case.passes_for_bot(name));
        Person {
            address: mail.from.clone().unwrap_or_default(),
            name: player.profile.name.clone().or(from).unwrap_or_default(),
            id: ledger.random.private_id(),
            proof: identity.proof,
            has_answered: identity.has_proof() || identity.invitation.is_some(),
            player,
            ..Person::default()
        }
    }

    /// Has the referee take an action for the sender, if the mail has the proof that it needs.
    pub fn act(&self, ledger: &mut Ledger, seat: SeatId, action: Action) -> Step<SeatId> {
        self.may(ledger, seat, &action)?;
        Ok(ledger.apply(seat, action)?)
    }

    pub fn may(&self, ledger: &Ledger, seat: SeatId, action: &Action) -> Step<()> {
        let is_allowed = self
            .intent
            .identity
            .allows(ledger.record(seat), seat.side, action);
        // The mail that begins a game may do anything in it.
        let is_new = ledger.record(seat).version == 0;
        (is_allowed || is_new).then_some(()).ok_or(Halt::Unproven)
    }

    /// Whether the mail is a clear yes, in reply to that very question.
    pub fn agrees_to(&self, question: &Question) -> bool {
        let asked = self.intent.identity.asked.as_ref();
        asked.is_some_and(|asked| asked.is_cited && asked.question == *question)
            && self.intent.meaning.answer == Some(Answer::Yes)
    }

    pub fn require_proof(&self) -> Step<()> {
        self.intent
            .identity
            .has_proof()
            .then_some(())
            .ok_or(Halt::Unproven)
    }
}
