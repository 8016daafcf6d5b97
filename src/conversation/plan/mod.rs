//! Finds a mail's game and its row in the conversation table. Nothing is searched or changed yet.

mod in_game;
mod no_thread;
mod start;
mod turn;
mod wanted;

use super::decision::{Opening, Refusal, Speech};
use super::meaning::{self, Intent};
use super::new_text::NewText;
use super::records::{Dossier, Match};
use crate::engine::{Level, Move, Side};
use crate::games::Game;
use crate::games::words::one_of;
use crate::mail::Incoming;

pub(super) enum Plan {
    /// Says something, shows the game if there is one, and changes nothing.
    Say(Speech, Option<Match>),
    /// Help that nobody asked for.
    Greet,
    Stop,
    Hint(Match),
    Undo(Match),
    Resign(Match),
    /// `turn` is empty when a draw is offered without a move.
    Play {
        game: Match,
        turn: Vec<Move>,
        labelled: bool,
        offers_draw: bool,
    },
    Start(Start),
}

pub(super) struct Start {
    /// With the sender's move made, if they made one.
    pub game: Game,
    pub theirs: Option<String>,
    pub labelled: bool,
    pub bot: Side,
    /// `None` leaves it to the settings.
    pub level: Option<Level>,
    pub opening: Opening,
    /// The game in whose thread this one begins.
    pub follows: Option<Match>,
}

/// A mail and all that is known around it.
#[derive(Clone, Copy)]
pub(super) struct Post<'a> {
    pub mail: &'a Incoming,
    pub text: &'a NewText,
    pub dossier: &'a Dossier,
}

impl Post<'_> {
    fn read(&self, game: &Game) -> Intent {
        let mut intent = meaning::read(self.text, game);
        let subject = self.mail.subject_line();
        let inherited = self.is_reply()
            && self
                .dossier
                .sent
                .iter()
                .any(|sent| meaning::same_subject_move(&sent.subject, &self.mail.subject));
        if !inherited {
            intent.heed_subject(&subject, game);
        }
        intent
    }

    fn is_reply(&self) -> bool {
        let prefix = self
            .mail
            .subject
            .split([':', '['])
            .next()
            .filter(|_| self.mail.subject.contains(':'));
        !self.mail.thread.is_empty()
            || prefix.is_some_and(|word| one_of(word.trim(), "re|aw|sv|fw|fwd|wg|antw|回复"))
    }

    /// The new text in one piece.
    pub fn written(&self) -> String {
        self.text.counted().join("\n")
    }

    /// The game of this mail's thread or `Game:` line, if it is the sender's.
    pub fn own_game(&self) -> Option<&Match> {
        self.dossier
            .thread
            .game
            .as_ref()
            .filter(|game| game.address.to_lowercase() == self.mail.sender())
    }
}

/// `None` for small talk after a finished game.
pub(super) fn plan(post: Post) -> Option<Plan> {
    match post.own_game() {
        Some(game) => in_game::threaded(post, game, no_thread::plan),
        None => Some(no_thread::plan(post)),
    }
}

/// What a mail says, in a few words, for an operator.
pub(crate) fn describe(mail: &Incoming, text: &NewText, dossier: &Dossier) -> String {
    let post = Post {
        mail,
        text,
        dossier,
    };
    let only_open = dossier.open.first().filter(|_| dossier.open.len() == 1);
    let game = post
        .own_game()
        .or(only_open)
        .map(|game| game.game.clone())
        .or_else(|| wanted::likely_game(post));
    game.map(|game| post.read(&game).to_string())
        .unwrap_or_default()
}

fn refuse(refusal: Refusal, game: Option<&Match>) -> Plan {
    Plan::Say(Speech::Refused(refusal), game.cloned())
}
