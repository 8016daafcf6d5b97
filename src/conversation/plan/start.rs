//! The rows of the table that start a game: challenges, rematches and takeovers.

use super::{Letter, Plan, Start, refuse, turn};
use crate::conversation::decision::{Opening, Refusal};
use crate::conversation::meaning::{self, Challenge, Intent, Said};
use crate::conversation::records::Match;
use crate::engine::Side;
use crate::games::{Clues, DEFAULT, Game, KINDS, Kind, kind_linked, kind_named, take_over, unknown_game};

/// `follows` is the game in whose thread the new one begins; a `rematch` swaps its sides.
pub(super) fn plan(letter: Letter, follows: Option<&Match>, rematch: bool) -> Plan {
    let shown = follows.filter(|game| game.is_open());
    start(letter, follows, rematch).map_or_else(|refusal| refuse(refusal, shown), Plan::Start)
}

fn start(letter: Letter, follows: Option<&Match>, rematch: bool) -> Result<Start, Refusal> {
    let likely = follows.map(|old| old.game.clone()).or_else(|| likely_game(letter)).ok_or(Refusal::UnknownGame)?;
    let mut game = wanted(letter, &letter.read(&likely).challenge, follows)?;
    let mut intent = letter.read(&game);
    let (written, mut drawings) = (letter.written(), intent.drawings.clone().map_err(Refusal::CannotStart)?);
    // The board of the game just finished is a keepsake, not a position to take over.
    drawings
        .retain(|drawn| follows.is_none_or(|old| old.game.is_opening() || drawn.picture != old.game.rules().picture()));
    let mut clues = Clues { text: &written, last_move: None, sender: intent.challenge.side };
    if let Ok(drawn) = take_over(game.kind(), &drawings, clues) {
        // Words such as "centre" depend on the size that is drawn.
        intent = letter.read(&Game::new(drawn.variant()).unwrap_or(drawn));
    }
    clues.last_move = match &intent.said {
        Said::Move(notation) => Some(notation),
        Said::Torn(moves) => return Err(turn::unsure(moves, &game)),
        Said::Unreadable(text) => return Err(Refusal::UnreadableMove(text.clone())),
        Said::Nothing | Said::Named(_) => None,
    };

    let blank = |drawn: &_| {
        take_over(game.kind(), std::slice::from_ref(drawn), Clues::default()).is_ok_and(|game| game.is_untouched())
    };
    // Blank boards of several sizes offer a choice, which the words or the default settle.
    let choice = drawings.len() > 1 && drawings.iter().all(blank);
    if !drawings.is_empty() && !choice {
        game = take_over(game.kind(), &drawings, clues).map_err(Refusal::CannotStart)?;
    } else if let Some(notation) = clues.last_move {
        game.play_turn(&game.read_turn(notation).map_err(Refusal::CannotStart)?);
    }
    if game.is_over() {
        return Err(Refusal::CannotStart("The game on that board is already over.".into()));
    }

    let same_game = follows.filter(|old| rematch && old.game.variant() == game.variant());
    let by_default =
        if game.is_untouched() { same_game.map_or(Side::First, |old| old.bot.other()) } else { game.side_to_move() };
    let opening = match same_game {
        _ if !game.is_opening() => Opening::Takeover,
        Some(_) => Opening::Rematch,
        None => Opening::Challenge,
    };
    let subject = meaning::subject_asks(&letter.mail.subject_line(), &game);
    let from_subject = Some(&subject).filter(|_| !letter.is_reply());
    let sender = game.last_mover().or(clues.sender).or(from_subject.and_then(|subject| subject.side));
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
    Some(turn::spelled(&game.moves().get(before.moves().len()..)?.join(", "), &before))
}

/// The opening position of the game that a challenge asks for.
pub(super) fn wanted(letter: Letter, challenge: &Challenge, follows: Option<&Match>) -> Result<Game, Refusal> {
    let written = letter.written();
    let subject = if follows.is_some() { String::new() } else { letter.mail.subject_line() };
    let asked = kind_named(&challenge.wording);
    let linked = kind_linked(&written);
    let unknown_in_subject = || {
        let asks_for_it =
            Game::new(DEFAULT.facts().page).is_ok_and(|game| meaning::subject_asks(&subject, &game).unknown_game);
        kind_named(&written).is_none() && (asks_for_it || unknown_game(&subject) || unknown_game(&written))
    };
    let unknown = match linked {
        Some(page) => page.is_none() || unknown_game(&challenge.wording) && asked.is_none(),
        None => asked.is_none() && (challenge.unknown_game || unknown_in_subject()),
    };
    if unknown {
        return Err(Refusal::UnknownGame);
    }
    // A bare size names tic-tac-toe only when nothing else names a game.
    let by_name =
        |text: &str| kind_named(text).filter(|kind| kind.facts().page != DEFAULT.facts().page || !is_only_a_size(text));
    let named =
        by_name(&challenge.wording).or(linked.flatten()).or_else(|| by_name(&written)).or_else(|| by_name(&subject));
    let earlier = follows
        .map(|old| old.game.variant())
        .or(letter.dossier.thread.invited.as_deref())
        .and_then(|variant| Game::new(variant).ok());
    let kind = named.or_else(|| drawn_kind(letter)).or(earlier.as_ref().map(Game::kind)).unwrap_or(DEFAULT);

    let variant = kind.variant(&format!("{written}\n{subject}")).map_err(Refusal::CannotStart)?;
    let says_nothing_new = asked.is_none() && kind.variant("").is_ok_and(|usual| usual == variant);
    match earlier {
        Some(earlier) if says_nothing_new && earlier.kind().facts().page == kind.facts().page => Ok(earlier),
        _ => Game::new(&variant).map_err(|why| Refusal::CannotStart(why.to_string())),
    }
}

fn is_only_a_size(text: &str) -> bool {
    kind_named(&text.replace(|c: char| c.is_ascii_digit(), "")).is_none()
}

/// The kind of game that the mail draws a position of.
fn drawn_kind(letter: Letter) -> Option<&'static dyn Kind> {
    let lines = letter.text.counted();
    KINDS.iter().copied().find(|kind| {
        let drawings: Vec<_> =
            kind.sketches(&lines).into_iter().filter_map(|sketch| sketch.drawn.ok().flatten()).collect();
        // A blank grid of dots looks just like the key to tic-tac-toe.
        !drawings.is_empty() && !take_over(*kind, &drawings, Clues::default()).is_ok_and(|game| game.is_untouched())
    })
}

/// The game whose notation a mail without a thread is first read in.
pub(super) fn likely_game(letter: Letter) -> Option<Game> {
    wanted(letter, &Challenge::default(), None).or_else(|_| Game::new(DEFAULT.facts().page)).ok()
}

/// Whether the mail itself draws a start position, with at most one move.
pub(super) fn draws_an_opening(letter: Letter, intent: &Intent, game: &Game) -> bool {
    let opening = |drawn: &_| {
        let taken =
            take_over(game.kind(), std::slice::from_ref(drawn), Clues { text: &letter.written(), ..Clues::default() });
        taken.is_ok_and(|game| game.is_opening() && !(game.is_untouched() && letter.text.has_echo()))
    };
    !intent.drawn().is_empty() && intent.drawn().iter().all(opening)
}
