//! The rows of the table for a mail that has found its game.

use super::turn::{self, Shows};
use super::{Plan, Post, refuse, start, wanted};
use crate::conversation::decision::{Refusal, Speech};
use crate::conversation::meaning::{Ask, Command, Intent, Said};
use crate::conversation::records::Match;
use crate::games::kind_named;
use crate::games::words::Words;

/// For a mail in the game's own thread. `None` for small talk after its end.
pub(super) fn threaded(post: Post, game: &Match, elsewhere: fn(Post) -> Plan) -> Option<Plan> {
    let intent = post.read(&game.game);
    if intent.has(Command::Stop) {
        return Some(Plan::Stop);
    }
    if wants_another(post, &intent, game) {
        let rematch = intent.has(Command::Rematch)
            || intent.has(Command::Yes) && intent.challenge.ask < Ask::Afresh;
        return Some(start::plan(post, (intent, &game.game), Some(game), rematch));
    }
    if game.is_open() {
        return Some(open(post, &intent, game, true));
    }
    let tries_to_play = matches!(&intent.said, Said::Move(mv) if intent.labelled || !game.game.has_seen(mv))
        || intent.has(Command::Undo)
        || intent.has(Command::Hint);
    match question(post, &intent, Some(game)) {
        // The board of some other game is found, or taken over, as if there were no thread.
        _ if turn::shows(&intent, &game.game) == Shows::Other && !post.text.has_echo() => {
            Some(elsewhere(post))
        }
        _ if tries_to_play => Some(refuse(Refusal::GameOver, Some(game))),
        answer => answer,
    }
}

/// Whether the mail asks for a new game rather than going on with this one.
fn wants_another(post: Post, intent: &Intent, game: &Match) -> bool {
    let (ask, drawn) = (intent.challenge.ask, turn::shows(intent, &game.game));
    let draws_an_opening = || start::draws_an_opening(post, intent, &game.game);
    if !game.is_open() {
        let fresh_board = matches!(drawn, Shows::Other | Shows::Earlier) && draws_an_opening();
        return ask > Ask::No
            || fresh_board
            || intent.has(Command::Rematch)
            || intent.has(Command::Yes);
    }
    let moves =
        matches!(&intent.said, Said::Move(notation) if game.game.read_turn(notation).is_ok());
    let continues = matches!(drawn, Shows::Next(_)) || moves && drawn == Shows::Current;
    let names_another = intent.challenge.unknown_game
        || kind_named(&Words::new(&intent.challenge.wording)).is_some();
    match ask {
        _ if continues || intent.has(Command::Resign) || intent.has(Command::Undo) => false,
        // "New game! I'll take 5" must not be played in the old one, but "5. New game after?" must.
        Ask::Afresh => !moves || !game.game.is_untouched() && !intent.challenge.has_doubts,
        _ if drawn == Shows::Other && draws_an_opening() => true,
        Ask::AGame | Ask::Play if drawn == Shows::Earlier && draws_an_opening() => true,
        _ if intent.said != Said::Nothing => false,
        Ask::AGame => true,
        Ask::Name => {
            names_another
                && wanted::wanted(post, &intent.challenge, Some(game))
                    .is_ok_and(|new| new.variant() != game.game.variant())
        }
        Ask::Play | Ask::No => intent.has(Command::Rematch),
    }
}

/// For a mail in an open game. `proven` says that it has the thread or the `Game:` line, which a forger lacks.
pub(super) fn open(post: Post, intent: &Intent, game: &Match, proven: bool) -> Plan {
    let answers_earlier = post
        .dossier
        .thread
        .shown
        .as_ref()
        .is_some_and(|shown| proven && *shown != game.game.shown());
    let stale = answers_earlier || intent.turn.is_some_and(|turn| turn != game.turn);
    let turn = turn::intended(intent, &game.game, stale);
    let (resigns, undoes) = (intent.has(Command::Resign), intent.has(Command::Undo));
    let offers_draw = intent.has(Command::OfferDraw) && game.game.kind().facts().draw_offers;
    let play = |turn| Plan::Play {
        game: game.clone(),
        turn,
        labelled: intent.labelled,
        offers_draw: offers_draw && proven,
    };
    let refusal = match turn {
        _ if (resigns || undoes || offers_draw && turn.is_none()) && !proven => {
            Refusal::NeedsThread
        }
        Some(Ok(_)) if resigns || undoes => Refusal::MoveAndCommand,
        _ if resigns => return Plan::Resign(game.clone()),
        // An `undo` that is sent again must not take back a second turn.
        _ if undoes && stale => Refusal::Stale,
        // "7. No, I take that back" withdraws that move, not the one before it.
        _ if undoes && !matches!(intent.said, Said::Torn(_)) => return Plan::Undo(game.clone()),
        Some(Ok(turn)) => return play(turn),
        Some(Err(refusal)) => refusal,
        None if offers_draw => return play(Vec::new()),
        None if intent.has(Command::Hint) => return Plan::Hint(game.clone()),
        None => match (question(post, intent, Some(game)), &intent.said) {
            (Some(answer), _) => return answer,
            _ if intent.has(Command::OfferDraw) => Refusal::NoDrawOffers,
            (_, Said::Named(moves)) => turn::unsure(moves, &game.game),
            _ if intent.challenge.unknown_game => Refusal::UnknownGame,
            _ => Refusal::NotUnderstood,
        },
    };
    refuse(refusal, Some(game))
}

/// The answer to a command that changes nothing.
pub(super) fn question(post: Post, intent: &Intent, game: Option<&Match>) -> Option<Plan> {
    let speech = intent.commands.iter().find_map(|command| match command {
        Command::Help => Some(Speech::Help),
        Command::Stats => Some(Speech::Stats(post.dossier.record.clone())),
        Command::Games => Some(Speech::Games(post.dossier.open.clone())),
        Command::Board => game.map(|_| Speech::Board),
        _ => None,
    });
    Some(Plan::Say(speech?, game.cloned()))
}
