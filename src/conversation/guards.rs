//! The reasons not to answer, or not to start a game.

use super::decision::{Opening, Refusal, Speech};
use super::plan::{Plan, Post, Start};
use super::records::{Consent, DAY, Dossier, Match, Situation, Standing};
use crate::games::kind_linked;
use crate::mail::{Author, Incoming};

pub(super) fn never_answered(mail: &Incoming, situation: &Situation) -> Option<&'static str> {
    match mail.author {
        Author::Bounce(_) => Some("a bounce or report"),
        Author::Notice(what) => Some(what),
        _ if mail.from.is_none() => Some("no single sender to answer"),
        _ if mail.sender() == situation.bot_address.to_lowercase() => Some("our own mail"),
        _ if situation.blocked => Some("a blocked sender"),
        _ if mail.forged => Some("a forged sender"),
        _ => None,
    }
}

pub(super) fn within_game_limit(plan: Plan, dossier: &Dossier, situation: &Situation) -> Plan {
    match plan {
        Plan::Start(start)
            if dossier.open_count >= situation.most_open_games
                && !start.follows.as_ref().is_some_and(Match::is_open) =>
        {
            Plan::Say(
                Speech::Refused(Refusal::TooManyGames(situation.most_open_games)),
                None,
            )
        }
        plan => plan,
    }
}

/// Why this plan must not be carried out.
pub(super) fn held_back(
    plan: &Plan,
    post: Post,
    standing: &Standing,
    now: i64,
) -> Option<&'static str> {
    let moves = matches!(plan, Plan::Play { turn, .. } if !turn.is_empty());
    let proper_turn = match plan {
        Plan::Play { labelled, .. } => *labelled && moves,
        Plan::Start(start) => {
            start.follows.is_none()
                && (start.opening == Opening::Challenge
                    || start.opening == Opening::Takeover && start.labelled)
        }
        _ => false,
    };
    let in_thread = |id: &String| post.own_game().is_some_and(|game| game.id == *id);
    match (plan, &standing.consent) {
        _ if post.mail.author == Author::Program
            && !(proper_turn && kind_linked(&post.written()).is_some()) =>
        {
            Some("automatic mail that is no proper turn")
        }
        (Plan::Stop, Consent::Stopped) => Some("already stopped"),
        (Plan::Stop, _) => None,
        _ if standing.quiet_since.is_some() && !moves => Some("too many mails without a move"),
        (Plan::Greet, _) if standing.helped_at.is_some_and(|at| now < at + DAY) => {
            Some("help was sent within a day")
        }
        (_, Consent::Given)
        | (
            Plan::Start(Start {
                opening: Opening::Challenge | Opening::Rematch,
                ..
            }),
            Consent::Stopped,
        ) => None,
        (_, Consent::OnTrial(id)) if in_thread(id) => None,
        _ => Some("the sender said stop"),
    }
}
