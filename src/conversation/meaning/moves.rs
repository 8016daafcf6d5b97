//! Settles which move a mail makes, if it makes exactly one.

use super::clauses::{self, Clause};
use super::english::FOREIGN_NUMBERS;
use super::prose;
use super::weigh::{Claim, Weight, claims};
use crate::games::Game;

const MOST_CANDIDATES: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Said {
    Nothing,
    /// One move, legal or not.
    Move(String),
    /// Moves that are asked about or merely named.
    Named(Vec<String>),
    /// Moves that contradict each other, or one that is taken back.
    Torn(Vec<String>),
    /// A `Move:` line with something else on it.
    Unreadable(String),
}

/// The move, and whether it comes from a `Move:` line.
pub(super) fn said(move_lines: &[&str], clauses: &[Clause], game: &Game) -> (Said, bool) {
    let in_prose = claims(clauses, game);
    let from_prose = || settle(&in_prose, clauses, game);
    match on_move_lines(move_lines, game) {
        Said::Nothing => (
            lone_foreign_number(clauses, game).unwrap_or_else(from_prose),
            false,
        ),
        // Our own last move, pasted back, must not outrank the sender's.
        Said::Move(old) if is_past(&old, game) && matches!(from_prose(), Said::Move(_)) => {
            (from_prose(), false)
        }
        Said::Move(labelled) => {
            let corrects = |claim: &&Claim| {
                let near = clauses
                    .get(claim.clause.saturating_sub(2)..=claim.clause)
                    .unwrap_or_default();
                claim.weight >= Weight::Bare
                    && !same(&claim.notation, &labelled, game)
                    && near.iter().any(Clause::retracts)
            };
            match in_prose.iter().find(corrects) {
                Some(other) => (Said::Torn(vec![labelled, other.notation.clone()]), true),
                None if clauses.iter().any(Clause::forbids) => (Said::Torn(vec![labelled]), true),
                None => (Said::Move(labelled), true),
            }
        }
        other => (other, true),
    }
}

pub(super) fn on_move_lines(values: &[&str], game: &Game) -> Said {
    let mut moves = Vec::new();
    for value in values.iter().take(200) {
        let clauses = clauses::split(&prose::of(&[&format!("I play {value}")]), game);
        let mut claims = claims(&clauses, game);
        // After the move, the rest of the line is comment, unless it sets another move against it.
        if claims.len() > 1 && !clauses.iter().any(Clause::retracts) {
            let comments = claims
                .iter_mut()
                .skip(1)
                .filter(|claim| claim.weight == Weight::Stated);
            comments.for_each(|claim| claim.weight = Weight::Named);
        }
        match settle(&claims, &clauses, game) {
            Said::Move(notation) => moves.push(notation),
            Said::Named(named) | Said::Torn(named) => return Said::Torn(named),
            _ => return Said::Unreadable(value.trim().chars().take(40).collect()),
        }
    }
    the_one(moves, game)
}

fn settle(claims: &[Claim], clauses: &[Clause], game: &Game) -> Said {
    let weighing = |least: Weight| claims.iter().filter(move |claim| claim.weight >= least);
    let least = if weighing(Weight::Bare).next().is_some() {
        Weight::Bare
    } else {
        Weight::Reported
    };
    let notations = |claims: &mut dyn Iterator<Item = &Claim>| {
        claims
            .map(|claim| claim.notation.clone())
            .collect::<Vec<_>>()
    };
    if least == Weight::Bare
        && let Some(turn) = whole_turn(claims, clauses, game)
    {
        return Said::Move(turn);
    }
    let chosen = match the_one(notations(&mut weighing(least)), game) {
        Said::Move(chosen) => chosen,
        Said::Nothing => {
            let named = distinct(
                notations(
                    &mut weighing(Weight::Named)
                        .filter(|claim| game.read_turn(&claim.notation).is_ok()),
                ),
                game,
            );
            return if named.is_empty() {
                Said::Nothing
            } else {
                Said::Named(named)
            };
        }
        torn => return torn,
    };

    let Some(last) = weighing(least).rfind(|claim| claim.notation == chosen) else {
        return Said::Nothing;
    };
    let sentence = |claim: &Claim| clauses.get(claim.clause).map(|clause| clause.sentence);
    let competes = |claim: &&Claim| {
        let beside = sentence(claim) == sentence(last);
        let rival = claim.weight == Weight::Rival && (beside || claim.clause > last.clause);
        // A bare move is too weak to stand beside another that was named in the same breath.
        let named_too = claim.weight == Weight::Named
            && beside
            && last.weight == Weight::Bare
            && claim.clause < last.clause;
        (rival || named_too && game.read_turn(&claim.notation).is_ok())
            && !same(&claim.notation, &chosen, game)
    };
    let rivals = notations(&mut claims.iter().filter(competes));
    let later = clauses.get(last.clause + 1..).unwrap_or_default();
    let denied = later.iter().any(|clause| {
        clause.is_negated()
            && clause.mentions.iter().any(|mention| {
                same(&mention.notation, &chosen, game) && mention.tail.as_str().is_empty()
            })
    });
    if rivals.is_empty() && !denied && !later.iter().any(Clause::retracts) {
        Said::Move(chosen)
    } else {
        Said::Torn(distinct([chosen].into_iter().chain(rivals).collect(), game))
    }
}

/// "2-5, and then 8-9" is one turn where the first move earns another.
fn whole_turn(claims: &[Claim], clauses: &[Clause], game: &Game) -> Option<String> {
    let moves = || claims.iter().filter(|claim| claim.weight >= Weight::Rival);
    let follows_on = |claim: &Claim| {
        clauses
            .get(claim.clause)
            .is_some_and(|clause| clause.opener == "then")
    };
    if moves().count() < 2
        || !moves().skip(1).all(follows_on)
        || clauses.iter().any(Clause::retracts)
    {
        return None;
    }
    let turn = moves()
        .map(|claim| claim.notation.as_str())
        .collect::<Vec<_>>()
        .join(", ");
    game.read_turn(&turn).is_ok().then_some(turn)
}

/// The one move among `notations`. A recap of earlier moves beside it does no harm.
fn the_one(notations: Vec<String>, game: &Game) -> Said {
    let mut moves = distinct(notations, game);
    if moves.iter().any(|notation| !is_past(notation, game)) {
        moves.retain(|notation| !is_past(notation, game));
    }
    match moves.as_slice() {
        [] => Said::Nothing,
        [only] => Said::Move(only.clone()),
        _ => Said::Torn(moves.into_iter().take(MOST_CANDIDATES).collect()),
    }
}

fn is_past(notation: &str, game: &Game) -> bool {
    game.read_turn(notation).is_err() && game.has_seen(notation)
}

fn same(one: &str, other: &str, game: &Game) -> bool {
    // Two names for a taken cell are refused in the same words.
    one == other || game.read_turn(one) == game.read_turn(other)
}

fn distinct(notations: Vec<String>, game: &Game) -> Vec<String> {
    let mut kept: Vec<String> = Vec::new();
    for notation in notations {
        if kept.len() < 4 * MOST_CANDIDATES
            && !kept.iter().any(|known| same(known, &notation, game))
        {
            kept.push(notation);
        }
    }
    kept
}

fn lone_foreign_number(clauses: &[Clause], game: &Game) -> Option<Said> {
    let [only] = clauses else { return None };
    let number = (FOREIGN_NUMBERS
        .iter()
        .position(|names| only.words.is(names))?
        + 1)
    .to_string();
    (!only.question && game.read_turn(&number).is_ok()).then_some(Said::Move(number))
}
