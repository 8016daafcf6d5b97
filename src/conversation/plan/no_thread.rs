//! The rows of the table for a mail whose ids and `Game:` line lead to no game of the sender's.

use super::turn::{self, Shows};
use super::{Plan, Post, in_game, refuse, start, wanted};
use crate::conversation::decision::Refusal;
use crate::conversation::meaning::{self, Ask, Command, Intent, Said};
use crate::conversation::records::Match;
use crate::games::{Game, kind_linked};

pub(super) fn plan(post: Post) -> Plan {
    let Some(likely) = wanted::likely_game(post) else {
        return Plan::Greet;
    };
    let mut intent = post.read(&likely);
    let says_nothing = !intent.challenge.has_substance
        && intent.said == Said::Nothing
        && intent.commands.is_empty();
    if says_nothing && !post.is_reply() {
        intent.commands = meaning::subject_commands(&post.mail.subject_line(), &likely);
    }
    if intent.has(Command::Stop) {
        return Plan::Stop;
    }

    let challenges = is_challenge(post, &intent, &likely);
    if post.dossier.thread.game.is_some() && post.own_game().is_none() && !challenges {
        return in_game::question(post, &intent, None)
            .unwrap_or_else(|| refuse(Refusal::NotYourGame, None));
    }
    let readings: Vec<(&Match, Intent)> = post
        .dossier
        .open
        .iter()
        .map(|game| (game, post.read(&game.game)))
        .collect();
    let drawn_on = |(game, intent): &&(&Match, Intent)| match turn::shows(intent, &game.game) {
        Shows::Next(_) => true,
        Shows::Current => intent.challenge.ask < Ask::Play,
        _ => false,
    };
    let mut fitting: Vec<_> = readings.iter().filter(drawn_on).collect();
    if fitting.is_empty() {
        let behind = |(game, intent): &(&Match, Intent)| {
            turn::shows(intent, &game.game) == Shows::Earlier && !challenges
        };
        let draws = intent
            .drawings
            .as_ref()
            .map_or(post.dossier.open.is_empty(), |drawn| !drawn.is_empty());
        if challenges || draws && !post.text.has_echo() && !readings.iter().any(behind) {
            return start::plan(post, (intent, &likely), None, false);
        }
        if intent.has(Command::Rematch) && intent.said == Said::Nothing {
            return start::plan(
                post,
                (intent, &likely),
                post.dossier.last_finished.as_ref(),
                true,
            );
        }
        let linked = kind_linked(&post.written())
            .flatten()
            .map(|kind| kind.facts().page);
        fitting = readings
            .iter()
            .filter(|(game, _)| linked.is_none_or(|page| page == game.game.kind().facts().page))
            .collect();
    }

    if let [(game, own)] = fitting.as_slice() {
        return in_game::open(
            post,
            if says_nothing && !intent.commands.is_empty() {
                &intent
            } else {
                own
            },
            game,
            false,
        );
    }
    in_game::question(post, &intent, None).unwrap_or_else(|| match fitting.as_slice() {
        [] if intent
            .commands
            .iter()
            .all(|&command| command == Command::Yes) =>
        {
            Plan::Greet
        }
        [] => refuse(Refusal::NoGame, None),
        several => refuse(
            Refusal::WhichGame(several.iter().map(|(game, _)| (*game).clone()).collect()),
            None,
        ),
    })
}

fn is_challenge(post: Post, intent: &Intent, likely: &Game) -> bool {
    let (body, no_games) = (&intent.challenge, post.dossier.open.is_empty());
    let moves = matches!(intent.said, Said::Move(_));
    if body.ask > Ask::Name
        || body.ask == Ask::Name && (no_games || !moves)
        || start::draws_an_opening(post, intent, likely)
    {
        return true;
    }
    if post.dossier.thread.invited.is_some() {
        return moves || body.side.is_some() || intent.has(Command::Yes);
    }
    if post.is_reply()
        || !intent.drawn().is_empty()
        || intent
            .commands
            .iter()
            .any(|&command| command != Command::Yes)
    {
        return false;
    }
    let subject = meaning::subject_asks(&post.mail.subject_line(), likely).ask;
    let linked = kind_linked(&post.written()).is_some();
    match subject {
        _ if moves && !no_games => false,
        _ if linked => true,
        Ask::No => false,
        Ask::Name => body.side.is_some() || !body.has_substance && !moves,
        _ => body.side.is_some() || !body.has_doubts,
    }
}
