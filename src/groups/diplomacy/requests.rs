//! What a mail asks of the game: orders, `wait`, `ready`, a vote on a draw, or the list of legal orders.

use super::game::Diplomacy;
use super::reading;
use super::says::{self, Says};
use super::view;
use crate::groups::plain::is_phrase;
use crate::groups::rules::{Order, OrderReading};
use crate::text::Arg;

/// How many unused lines an answer names. Enough for every unit of the largest power.
const MOST_NAMED: usize = 20;
/// Requests are looked for in so many lines, and so many parts of each.
const MOST_LINES: usize = 200;
const MOST_PARTS: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Request {
    Wait(bool),
    Draw(bool),
    LegalOrders,
}

/// With the keys of their phrases in each `orders.toml`.
const REQUESTS: [(&str, Request); 5] = [
    ("wait", Request::Wait(true)),
    ("ready", Request::Wait(false)),
    ("draw", Request::Draw(true)),
    ("no draw", Request::Draw(false)),
    ("legal orders", Request::LegalOrders),
];

pub(super) fn read(game: &Diplomacy, seat: usize, own: Option<&Order>, text: &str) -> OrderReading {
    let power = game.power(seat);
    let (requests, text) = part_requests(text);
    let found = reading::read(&game.position, power, &text);
    if requests.is_empty() && found.orders.is_empty() && found.refused.is_empty() {
        return OrderReading::Nothing;
    }
    if !game.position.survives(power) {
        return OrderReading::refused(Says::DiplomacyEliminated);
    }
    let (mut entry, mut notes) = (game.entry(seat, own), unused(&found));
    entry.sheet.add(&found.orders);
    for &request in &requests {
        match request {
            Request::Wait(waits) => entry.waits = waits,
            Request::Draw(is_for) => entry.draw = Some(is_for),
            Request::LegalOrders => {}
        }
    }
    if requests.contains(&Request::LegalOrders) {
        notes.extend(view::legal_orders(&game.position, power));
    }
    if !found.orders.is_empty() || requests.iter().any(|&it| it != Request::LegalOrders) {
        return OrderReading::Order(entry.stored(), notes);
    }
    if found.refused.is_empty() {
        return OrderReading::Answer(notes);
    }
    // A view lists the orders only once there are some.
    if own.is_none() {
        notes.extend(view::receipt(&game.position, power, &entry));
    }
    OrderReading::Refused(notes)
}

/// The requests, and the text without them. One counts alone on its line or beside orders, so "Wait, why?" is talk.
fn part_requests(text: &str) -> (Vec<Request>, String) {
    let (mut requests, mut rest) = (Vec::new(), String::new());
    let mut lines = text.lines();
    for line in lines.by_ref().take(MOST_LINES) {
        let (mut found, mut others) = (Vec::new(), String::new());
        for (index, part) in line.split_inclusive([',', ';', '.']).enumerate() {
            match (index < MOST_PARTS).then(|| request(part)).flatten() {
                Some(request) => found.push(request),
                None => others += part,
            }
        }
        let is_alone = !others.contains(char::is_alphanumeric);
        if !found.is_empty() && (is_alone || reading::has_order(&others)) {
            requests.extend(found);
            rest.extend([&others, "\n"]);
        } else {
            rest.extend([line, "\n"]);
        }
    }
    rest.extend(lines.flat_map(|line| [line, "\n"]));
    (requests, rest)
}

/// "Draw?" is a question to the table, and no vote.
fn request(text: &str) -> Option<Request> {
    let &(_, request) = REQUESTS.iter().find(|(key, _)| is_phrase(text, key))?;
    (request == Request::LegalOrders || !text.contains('?')).then_some(request)
}

fn unused(found: &reading::TypedOrders) -> Vec<Arg> {
    let named = found.refused.iter().take(MOST_NAMED);
    let mut notes: Vec<Arg> = named.map(says::refused).collect();
    if let count @ 1.. = found.refused.len().saturating_sub(MOST_NAMED) {
        notes.push(Says::DiplomacyMoreUnused { count }.into());
    }
    let has_words = |line: &&&str| line.contains(char::is_alphanumeric);
    let others = found.other_lines.iter().filter(has_words).take(MOST_NAMED);
    let lines: Arg = others.map(|it| format!("“{}”", says::quote(it))).collect();
    if !lines.is_empty() {
        notes.push(Says::DiplomacyNotOrders { lines }.into());
    }
    notes
}
