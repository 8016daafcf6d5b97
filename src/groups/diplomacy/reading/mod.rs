//! Reads orders as people write them. Nothing is guessed: what is unclear is refused with its reason.

mod clauses;
mod grammar;
#[cfg(test)]
mod tests;
mod tokens;
mod vocabulary;

use super::rules::{Illegal, Order, Position, Power};
use clauses::clauses;
use grammar::Clause;
pub(crate) use grammar::Unreadable;
use tokens::{Token, tokens};
use vocabulary::Keyword;

/// In bytes. The longest orders of 17 units take under 2,000.
const LONGEST_TEXT: usize = 20_000;

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct TypedOrders<'a> {
    /// At most one for a province, and no more than are due.
    pub orders: Vec<Order>,
    pub refused: Vec<Refused>,
    /// The lines in which nothing looks like an order, with the empty ones.
    pub other_lines: Vec<&'a str>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refused {
    /// The sender's own words.
    pub text: String,
    pub reason: Refusal,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Unreadable(Unreadable),
    Illegal(Illegal),
}

/// Reads the new text of a mail from `power`.
pub(crate) fn read<'a>(position: &Position, power: Power, text: &'a str) -> TypedOrders<'a> {
    let (mut reading, mut length) = (TypedOrders::default(), 0);
    for line in text.lines() {
        length += line.len() + 1;
        if length > LONGEST_TEXT {
            reading.refuse(line, Refusal::Unreadable(Unreadable::TooLong));
            break;
        }
        reading.read_line(position, power, line);
    }
    reading
}

/// Whether something in a line looks like an order, legal or not.
pub(crate) fn has_order(line: &str) -> bool {
    let looks_so = |(clause, _): &(Clause, &str)| clause.looks_like_order();
    line.len() <= LONGEST_TEXT && clauses(line, &tokens(line)).iter().any(looks_so)
}

impl<'a> TypedOrders<'a> {
    fn read_line(&mut self, position: &Position, power: Power, line: &'a str) {
        let tokens = tokens(line);
        let clauses = clauses(line, &tokens);
        if !clauses.iter().any(|it| it.0.looks_like_order()) {
            return self.other_lines.push(line);
        }
        if tokens
            .iter()
            .any(|it| it.0 == Token::Keyword(Keyword::Doubt))
        {
            return self.refuse(line, Refusal::Unreadable(Unreadable::Unsure));
        }
        for (clause, text) in clauses {
            let added = clause
                .draft()
                .map_err(Refusal::Unreadable)
                .and_then(|draft| {
                    let order = position.check(power, draft);
                    order
                        .and_then(|it| position.add_order(power, &mut self.orders, it))
                        .map_err(Refusal::Illegal)
                });
            if let Err(reason) = added {
                self.refuse(text, reason);
            }
        }
    }

    fn refuse(&mut self, text: &str, reason: Refusal) {
        self.refused.push(Refused {
            text: text.trim().to_owned(),
            reason,
        });
    }
}
