//! Works out which game a challenge asks for, and from which position.

use std::slice;

use super::exchange::Exchange;
use super::matches::Match;
use super::notes::Note;
use super::request::which_move;
use crate::engine::Side;
use crate::games::{Clues, DEFAULT, Game, KINDS, Kind, Link, kind_named, take_over};
use crate::reading::Said;
use crate::text::{Message, Word};

/// Where a new game begins.
pub(super) struct Beginning {
    /// With the sender's move made, if they made one.
    pub game: Game,
    /// The side that the sender names, or that their move shows.
    pub side: Option<Side>,
    /// What the mail says of a move.
    pub said: Said,
}

impl Exchange<'_> {
    /// The opening position of the variant that is asked for. `follows` is the game in whose thread that is done.
    pub fn wanted(&self, follows: Option<&Match>) -> Result<Game, Message> {
        let invited = self
            .records
            .thread
            .invitation
            .as_ref()
            .map(|it| it.variant.as_str());
        let earlier = follows.map(|old| old.game.variant()).or(invited);
        let earlier = earlier.and_then(|variant| Game::open(variant).ok());
        let kind = self
            .named_kind(follows.is_some())?
            .or_else(|| self.drawn_kind());
        let kind = kind.or(earlier.as_ref().map(Game::kind)).unwrap_or(DEFAULT);
        let variant = kind.variant(&self.variant_words(follows.is_some()))?;
        let says_nothing_new =
            self.reading.challenge.kind.is_none() && kind.variant(&[]).as_ref() == Ok(&variant);
        let game = match earlier {
            Some(earlier) if earlier.kind() == kind && says_nothing_new => earlier,
            _ => Game::open(&variant)?,
        };
        Ok(game.dealt(&self.fresh.secret))
    }

    /// In a thread, the subject is about the game before.
    fn variant_words(&self, in_thread: bool) -> Vec<Word> {
        let in_subject = self
            .reading
            .subject_challenge
            .words
            .iter()
            .filter(|_| !in_thread);
        self.reading
            .challenge
            .words
            .iter()
            .chain(in_subject)
            .cloned()
            .collect()
    }

    /// By the words that ask, the rules link, the subject, or the rest of the text, in that order.
    fn named_kind(&self, in_thread: bool) -> Result<Option<&'static dyn Kind>, Message> {
        let (body, subject) = (&self.reading.challenge, &self.reading.subject_challenge);
        match (self.reading.link, body.kind) {
            (Some(Link::Unknown), _) => Err(Note::UnknownGame.into()),
            (_, Some(kind)) => Ok(Some(kind)),
            _ if body.is_unknown_game => Err(Note::UnknownGame.into()),
            (Some(Link::To(kind)), _) => Ok(Some(kind)),
            _ if in_thread => Ok(None),
            _ if subject.is_unknown_game => Err(Note::UnknownGame.into()),
            _ => Ok(subject
                .kind
                .or_else(|| self.reading.all_words().into_iter().find_map(kind_named))),
        }
    }

    /// The kind of game that the mail draws a position of.
    fn drawn_kind(&self) -> Option<&'static dyn Kind> {
        let taken = KINDS.iter().rev().filter_map(|&kind| {
            let drawn = self
                .reading
                .drawn(kind)
                .ok()
                .filter(|drawn| !drawn.is_empty())?;
            Some((kind, take_over(&drawn, Clues::default())))
        });
        // A blank grid of dots looks just like the key to tic-tac-toe.
        let taken = taken.filter(|(_, game)| !game.as_ref().is_ok_and(Game::is_untouched));
        taken
            .min_by_key(|(_, game)| game.is_err())
            .map(|(kind, _)| kind)
    }

    /// Whether the mail draws a start position of this kind of game, with at most one move.
    pub fn draws_an_opening(&self, game: &Game) -> bool {
        let clues = Clues {
            words: &self.reading.challenge.words,
            variant: game.variant(),
            ..Clues::default()
        };
        let is_opening = |drawn| {
            let taken = take_over(slice::from_ref(drawn), clues);
            taken.is_ok_and(|game| {
                game.is_opening() && !(game.is_untouched() && self.reading.has_echo)
            })
        };
        let drawn = self.reading.drawn(game.kind()).unwrap_or_default();
        !drawn.is_empty() && drawn.iter().all(is_opening)
    }

    pub fn beginning(&self, follows: Option<&Match>) -> Result<Beginning, Message> {
        let mut game = self.wanted(follows)?;
        let mut drawn = self.reading.drawn(game.kind())?;
        // The board of the game just finished is a keepsake, not a position to take over.
        let keepsake = follows
            .filter(|old| !old.game.is_opening())
            .map(|old| old.game.state().picture());
        drawn.retain(|drawn| Some(drawn.picture()) != keepsake);
        // Blank boards of several sizes offer a choice, which the words or the default settle.
        let is_blank = |drawn| {
            take_over(slice::from_ref(drawn), Clues::default())
                .is_ok_and(|game| game.is_untouched())
        };
        if drawn.len() > 1 && drawn.iter().all(is_blank) {
            drawn.clear();
        }

        let (words, variant) = (
            self.variant_words(follows.is_some()),
            game.variant().to_owned(),
        );
        let side = self.reading.side(game.kind());
        let mut clues = Clues {
            words: &words,
            variant: &variant,
            last_move: None,
            sender: side,
        };
        // Words such as "centre" depend on the board that is drawn.
        let board = take_over(&drawn, clues)
            .ok()
            .filter(|drawn| !drawn.is_opening() || drawn.variant() != variant);
        let said = match self.reading.said(board.as_ref().unwrap_or(&game)) {
            Said::Torn(notations) if self.reading.has_move_line() => {
                return Err(which_move(&notations, &game).into());
            }
            Said::Unreadable(text) => return Err(Note::UnreadableMove { text }.into()),
            // A bare number that is no move is part of the variant, or of small talk.
            Said::Move(notation)
                if notation.parse::<u32>().is_ok()
                    && game.read_turn(&notation).is_err()
                    && !self.reading.has_move_line() =>
            {
                Said::Nothing
            }
            Said::Move(notation)
                if drawn.len() < 2 && !game.choices(&notation).is_empty() && board.is_none() =>
            {
                drawn.clear();
                Said::Likely(notation)
            }
            said => said,
        };
        if let Said::Move(notation) = &said {
            clues.last_move = Some(notation);
        }
        if !drawn.is_empty() {
            game = take_over(&drawn, clues)?.dealt(&self.fresh.secret);
        } else if let Some(notation) = clues.last_move.filter(|_| side != Some(Side::Second)) {
            game.play_turn(&game.read_turn(notation)?);
        }
        if game.is_over() {
            return Err(Note::AlreadyOver.into());
        }
        let has_moved = (!game.is_untouched())
            .then(|| game.last_mover().unwrap_or(game.side_to_move().other()));
        Ok(Beginning {
            side: side.or(has_moved),
            game,
            said,
        })
    }
}
