//! The rows of the table that start a game: challenges, rematches and takeovers.

use super::wanted::wanted;
use super::{Plan, Post, Start, refuse, turn};
use crate::conversation::decision::{Opening, Refusal};
use crate::conversation::meaning::{self, Intent, Said};
use crate::conversation::records::Match;
use crate::engine::Side;
use crate::games::{Clues, Game, take_over};

/// `read` is the intent, and the game in whose notation it was read.
/// `follows` is the game in whose thread the new one begins, and a `rematch` swaps its sides.
pub(super) fn plan(
    post: Post,
    read: (Intent, &Game),
    follows: Option<&Match>,
    rematch: bool,
) -> Plan {
    let shown = follows.filter(|game| game.is_open());
    start(post, read, follows, rematch).map_or_else(|refusal| refuse(refusal, shown), Plan::Start)
}

fn start(
    post: Post,
    (mut intent, read_as): (Intent, &Game),
    follows: Option<&Match>,
    rematch: bool,
) -> Result<Start, Refusal> {
    let mut game = wanted(post, &intent.challenge, follows)?;
    if game.variant() != read_as.variant() || !read_as.is_untouched() {
        intent = post.read(&game);
    }
    // A drawing of piles or rows does not tell the whole variant.
    let (written, mut drawings) = (
        format!("{}\n{}", game.variant(), post.written()),
        intent.drawings.clone().map_err(Refusal::CannotStart)?,
    );
    // The board of the game just finished is a keepsake, not a position to take over.
    drawings.retain(|drawn| {
        follows
            .is_none_or(|old| old.game.is_opening() || drawn.picture != old.game.rules().picture())
    });
    let mut clues = Clues {
        text: &written,
        last_move: None,
        sender: intent.challenge.side,
    };
    if let Ok(drawn) = take_over(game.kind(), &drawings, clues)
        && drawn.variant() != game.variant()
    {
        // Words such as "centre" depend on the size that is drawn.
        intent = post.read(&Game::new(drawn.variant()).unwrap_or(drawn));
    }
    clues.last_move = match &intent.said {
        Said::Move(notation) => Some(notation),
        Said::Torn(moves) => return Err(turn::unsure(moves, &game)),
        Said::Unreadable(text) => return Err(Refusal::UnreadableMove(text.clone())),
        Said::Nothing | Said::Named(_) => None,
    };

    let blank = |drawn: &_| {
        take_over(game.kind(), std::slice::from_ref(drawn), Clues::default())
            .is_ok_and(|game| game.is_untouched())
    };
    // Blank boards of several sizes offer a choice, which the words or the default settle.
    let choice = drawings.len() > 1 && drawings.iter().all(blank);
    if !drawings.is_empty() && !choice {
        game = take_over(game.kind(), &drawings, clues).map_err(Refusal::CannotStart)?;
    } else if let Some(notation) = clues.last_move {
        game.play_turn(&game.read_turn(notation).map_err(Refusal::CannotStart)?);
    }
    if game.is_over() {
        return Err(Refusal::CannotStart(
            "The game on that board is already over.".into(),
        ));
    }

    let same_game = follows.filter(|old| rematch && old.game.variant() == game.variant());
    let by_default = if game.is_untouched() {
        same_game.map_or(Side::First, |old| old.bot.other())
    } else {
        game.side_to_move()
    };
    let opening = match same_game {
        _ if !game.is_opening() => Opening::Takeover,
        Some(_) => Opening::Rematch,
        None => Opening::Challenge,
    };
    let subject =
        (!post.is_reply()).then(|| meaning::subject_asks(&post.mail.subject_line(), &game));
    let from_subject = subject.as_ref();
    let sender = game
        .last_mover()
        .or(clues.sender)
        .or(from_subject.and_then(|subject| subject.side));
    Ok(Start {
        theirs: last_move_described(&game, clues.last_move),
        labelled: intent.labelled,
        bot: sender.map_or(by_default, Side::other),
        level: intent
            .challenge
            .level
            .or(from_subject.and_then(|subject| subject.level))
            .or(follows.map(|old| old.level)),
        opening,
        follows: follows.cloned(),
        game,
    })
}

fn last_move_described(game: &Game, written: Option<&str>) -> Option<String> {
    let (mut before, mover) = (game.clone(), game.last_mover());
    if !mover.is_some_and(|mover| before.undo_turn(mover)) {
        return written.map(|notation| notation.chars().take(40).collect());
    }
    Some(turn::spelled(
        &game.moves().get(before.moves().len()..)?.join(", "),
        &before,
    ))
}

/// Whether the mail itself draws a start position, with at most one move.
pub(super) fn draws_an_opening(post: Post, intent: &Intent, game: &Game) -> bool {
    let opening = |drawn: &_| {
        let taken = take_over(
            game.kind(),
            std::slice::from_ref(drawn),
            Clues {
                text: &post.written(),
                ..Clues::default()
            },
        );
        taken.is_ok_and(|game| game.is_opening() && !(game.is_untouched() && post.text.has_echo()))
    };
    !intent.drawn().is_empty() && intent.drawn().iter().all(opening)
}
