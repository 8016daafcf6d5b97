//! Parts a line into its orders.

use std::ops::Range;

use super::grammar::Clause;
use super::tokens::Token;
use super::vocabulary::Keyword;

type Tokens = [(Token, Range<usize>)];

/// Each clause comes with its words in the line.
pub(super) fn clauses<'a>(line: &'a str, tokens: &Tokens) -> Vec<(Clause, &'a str)> {
    let mut parts: Vec<Vec<_>> = Vec::new();
    for part in tokens.split(|it| matches!(it.0, Token::Keyword(Keyword::And | Keyword::Doubt))) {
        match parts.last_mut() {
            Some(earlier) if Clause::new(line, part).is_tail() => earlier.extend_from_slice(part),
            _ => parts.extend(run_on(line, part).into_iter().map(<[_]>::to_vec)),
        }
    }
    let mut clauses: Vec<(Clause, &str)> = Vec::new();
    for part in parts {
        let mut clause = Clause::new(line, &part);
        if let Some((earlier, _)) = clauses.last() {
            clause.continue_from(earlier);
        }
        if let Some((first, last)) = part.first().zip(part.last()).filter(|_| !clause.is_chat()) {
            clauses.push((clause, &line[first.1.start..last.1.end]));
        }
    }
    clauses
}

/// Some clients join lines, as in "A PAR - BUR A MAR H". That is parted only if each part is a whole order.
fn run_on<'a>(line: &str, tokens: &'a Tokens) -> Vec<&'a Tokens> {
    use Keyword::{Army, Fleet, Hold};
    let parts: Vec<&Tokens> = tokens
        .chunk_by(|before, next| {
            let ends_order = matches!(
                before.0,
                Token::Province(_)
                    | Token::Keyword(Hold | Keyword::North | Keyword::East | Keyword::South)
            );
            !(ends_order && matches!(next.0, Token::Keyword(Army | Fleet)))
        })
        .collect();
    if parts
        .iter()
        .all(|part| Clause::new(line, part).is_complete())
    {
        parts
    } else {
        vec![tokens]
    }
}
