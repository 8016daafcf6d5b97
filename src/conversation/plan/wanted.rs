//! Works out which game, and which variant of it, a mail is about.

use super::Post;
use crate::conversation::decision::Refusal;
use crate::conversation::meaning::{self, Challenge};
use crate::conversation::records::Match;
use crate::games::words::Words;
use crate::games::{
    Clues, DEFAULT, Game, KINDS, Kind, kind_linked, kind_named, take_over, unknown_game,
};

/// The opening position of the game that a challenge asks for.
pub(super) fn wanted(
    post: Post,
    challenge: &Challenge,
    follows: Option<&Match>,
) -> Result<Game, Refusal> {
    // In a thread, the subject is about the game before.
    let subject = if follows.is_some() {
        String::new()
    } else {
        post.mail.subject_line()
    };
    let written = post.written();
    let earlier = follows
        .map(|old| old.game.variant())
        .or(post.dossier.thread.invited.as_deref());
    let earlier = earlier.and_then(|variant| Game::new(variant).ok());
    let named = named_kind(challenge, &written, &subject)?;
    let kind = named
        .or_else(|| drawn_kind(post))
        .or(earlier.as_ref().map(Game::kind))
        .unwrap_or(DEFAULT);

    // Without its drawings, where the labels around an X would read as a size.
    let mut prose = post.text.counted();
    kind.sketches(&prose)
        .iter()
        .for_each(|sketch| sketch.erase_from(&mut prose));
    let variant = kind
        .variant(&format!("{}\n{subject}", prose.join("\n")))
        .map_err(Refusal::CannotStart)?;
    let says_nothing_new = || {
        kind_named(&Words::new(&challenge.wording)).is_none()
            && (follows.is_none() || kind.variant("").is_ok_and(|usual| usual == variant))
    };
    match earlier {
        Some(earlier) if earlier.kind().facts().page == kind.facts().page && says_nothing_new() => {
            Ok(earlier)
        }
        _ => Game::new(&variant).map_err(|why| Refusal::CannotStart(why.to_string())),
    }
}

/// The game whose notation a mail without a thread is first read in.
pub(super) fn likely_game(post: Post) -> Option<Game> {
    wanted(post, &Challenge::default(), None)
        .ok()
        .or_else(default_game)
}

fn default_game() -> Option<Game> {
    Game::new(DEFAULT.facts().page).ok()
}

/// By the words that ask, the rules link, the rest of the text, or the subject, in that order.
fn named_kind(
    challenge: &Challenge,
    written: &str,
    subject: &str,
) -> Result<Option<&'static dyn Kind>, Refusal> {
    let asking = Words::new(&challenge.wording);
    match (kind_linked(written), by_name(&asking)) {
        (Some(None), _) => return Err(Refusal::UnknownGame),
        (_, Some(kind)) => return Ok(Some(kind)),
        (Some(linked), None) if !unknown_game(&asking) => return Ok(linked),
        _ if challenge.unknown_game => return Err(Refusal::UnknownGame),
        _ => {}
    }
    let (text, title) = (Words::new(written), Words::new(subject));
    let asks_for_another =
        || default_game().is_some_and(|game| meaning::subject_asks(subject, &game).unknown_game);
    match by_name(&text).or_else(|| by_name(&title)) {
        None if unknown_game(&text) || unknown_game(&title) || asks_for_another() => {
            Err(Refusal::UnknownGame)
        }
        kind => Ok(kind),
    }
}

/// A bare size is no name here, since several games have sizes.
fn by_name(words: &Words) -> Option<&'static dyn Kind> {
    let sizeless = || {
        Words::of(
            words
                .list()
                .into_iter()
                .filter(|word| !word.contains(|c: char| c.is_ascii_digit())),
        )
    };
    kind_named(words).filter(|_| words.size().is_none() || kind_named(&sizeless()).is_some())
}

/// The kind of game that the mail draws a position of.
fn drawn_kind(post: Post) -> Option<&'static dyn Kind> {
    let lines = post.text.counted();
    KINDS.iter().copied().find(|kind| {
        let sketches = kind.sketches(&lines).into_iter();
        let drawings: Vec<_> = sketches
            .filter_map(|sketch| sketch.drawn.ok().flatten())
            .collect();
        // A blank grid of dots looks just like the key to tic-tac-toe.
        !drawings.is_empty()
            && !take_over(*kind, &drawings, Clues::default()).is_ok_and(|game| game.is_untouched())
    })
}
