//! What one seat is shown: the last results, the position, its own orders, and what is wanted of it.

use super::entry::Entry;
use super::game::{Diplomacy, Ending, QUIET_YEARS, Report};
use super::rules::{Action, Order, PhaseKind, Position, Power, Provinces, Unit};
use super::says::{self, Says};
use crate::groups;
use crate::groups::view::{Choice, View, lines};
use crate::text::Arg;

pub(super) fn of(game: &Diplomacy, seat: usize, own: Option<&groups::Order>) -> View {
    let (position, power) = (&game.position, game.power(seat));
    let mut view = View {
        news: match &game.last {
            Some(report) => news(report, position, power),
            None if game.ending.is_none() => vec![game.terms.notes[seat].clone()],
            None => Vec::new(),
        },
        state: vec![players(game, power), forces(position)],
        picture: game.picture(),
        ..View::default()
    };
    if let Some(ending) = game.ending {
        view.headline = Some(outcome(game, ending).into());
        return view;
    }
    view.headline = Some(says::phase(position.phase()));
    if !position.survives(power) {
        view.state.insert(0, lines![Says::DiplomacyEliminated]);
        return view;
    }
    let entry = game.entry(seat, own);
    if own.is_some() {
        view.order = receipt(position, power, &entry);
    }
    if game.wants_draw(seat, own) {
        view.order.push(Says::DiplomacyVoteStands.into());
    } else if entry.draw.is_some() {
        view.order.push(Says::DiplomacyVoteWithdrawn.into());
    }
    view.request = lines![request(position, power)];
    view.choices = choices(position, power, &entry);
    view
}

pub(super) fn texts(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    items.into_iter().map(|it| it.to_string()).collect()
}

fn news(report: &Report, position: &Position, reader: Power) -> Vec<Vec<Arg>> {
    let mut news = Vec::new();
    if let orders @ [_, ..] = &report.filled[reader as usize][..] {
        let orders = texts(orders).into_iter().collect();
        news.push(lines![Says::DiplomacyFilledIn { orders }]);
    }
    let phase = says::phase(report.before.phase());
    news.push(lines![Says::DiplomacyResults { phase }]);
    let others = Power::ALL.into_iter().filter(|&it| it != reader);
    for power in [reader].into_iter().chain(others) {
        let own = report.rulings.iter().filter(|it| it.power == power);
        let results: Vec<Arg> = own.map(says::result).collect();
        if !results.is_empty() {
            news.push([lines![says::power(power)], results].concat());
        }
    }
    let gains = |power| {
        let gained = position.centres(power) - report.before.centres(power);
        let (power, centres) = (
            says::power(power),
            gained.iter().map(says::province).collect(),
        );
        (!gained.is_empty()).then(|| Says::DiplomacyGains { power, centres }.into())
    };
    news.push(Power::ALL.into_iter().filter_map(gains).collect());
    news
}

fn outcome(game: &Diplomacy, ending: Ending) -> Says {
    let winners = game.winners(ending);
    let (powers, count) = (
        winners.iter().copied().map(says::power).collect(),
        winners.len(),
    );
    match ending {
        Ending::Victory => Says::DiplomacyVictory {
            power: powers,
            centres: winners
                .iter()
                .map(|&it| game.position.centres(it).len())
                .sum(),
        },
        Ending::LastYear => Says::DiplomacyLastYear { powers, count },
        Ending::Stalemate => Says::DiplomacyStalemate {
            powers,
            years: QUIET_YEARS,
        },
        Ending::Agreed => Says::DiplomacyAgreed { powers },
    }
}

/// Without talk, who plays which power is a secret until the end.
fn players(game: &Diplomacy, reader: Power) -> Vec<Arg> {
    let player = |power| {
        let (seat, power) = (game.terms.seat_of(power), says::power(power));
        let name = game.terms.roster.name(seat);
        match game.has_person(seat) {
            true => Says::DiplomacyPlayedBy { power, name },
            false => Says::DiplomacyPlayedByBot { power },
        }
    };
    let mut lines = lines![format!("Power: {reader}")];
    if game.terms.has_press || game.ending.is_some() {
        let players = Power::ALL.into_iter().map(player).collect();
        lines.push(Says::DiplomacyPlayers { players }.into());
    }
    lines
}

fn forces(position: &Position) -> Vec<Arg> {
    let mut lines = Vec::new();
    for power in Power::ALL {
        let dislodged = position.dislodged_of(power).map(|it| it.unit);
        let lists = [
            ("Units", texts(position.units_of(power))),
            ("Centres", texts(position.centres(power))),
            ("Dislodged", texts(dislodged)),
        ];
        for (label, items) in lists.into_iter().filter(|it| !it.1.is_empty()) {
            lines.push(format!("{label} of {power}: {}", items.join(", ")).into());
        }
    }
    lines
}

/// The orders as they were understood, and what is still missing or doubtful.
pub(super) fn receipt(position: &Position, power: Power, entry: &Entry) -> Vec<Arg> {
    let sheet = &entry.sheet;
    let echo = sheet.echo().into_iter().map(|it| format!("Order: {it}"));
    let mut lines: Vec<Arg> = echo.map(Arg::from).collect();
    let unmatched = texts(sheet.unmatched()).into_iter();
    lines.extend(unmatched.map(|order| Says::DiplomacyUnmatched { order }.into()));
    let is_unordered = |&unit: &Unit| sheet.orders().iter().all(|it| it.unit() != Some(unit));
    let progress = match (sheet.missing(), position.phase().kind) {
        (0, _) if position.orders_due(power) == 0 => Says::DiplomacyNothingDue,
        (0, _) => Says::DiplomacyComplete,
        (_, PhaseKind::Movement) => {
            let units = texts(position.units_of(power).filter(is_unordered));
            let units = units.into_iter().collect();
            Says::DiplomacyUnordered { units }
        }
        (count, _) => Says::DiplomacyMissing { count },
    };
    lines.push(progress.into());
    lines.extend(entry.waits.then(|| Says::DiplomacyWaiting.into()));
    lines
}

fn request(position: &Position, power: Power) -> Says {
    let count = position.orders_due(power);
    let legal = || {
        texts(all_legal(position, power).concat())
            .into_iter()
            .collect()
    };
    match position.phase().kind {
        _ if count == 0 => Says::DiplomacyNothingDue,
        PhaseKind::Movement => Says::DiplomacyAskMoves {
            example: texts(example(position, power)).concat(),
        },
        PhaseKind::Retreat => Says::DiplomacyAskRetreats { orders: legal() },
        PhaseKind::Adjustment if position.builds(power) > 0 => Says::DiplomacyAskBuilds {
            count,
            orders: legal(),
        },
        PhaseKind::Adjustment => Says::DiplomacyAskDisbands { count },
    }
}

/// A legal move of the reader's own.
fn example(position: &Position, power: Power) -> Option<Order> {
    let (unit, by_convoy) = (position.units_of(power).next()?, false);
    let steps = unit.steps().iter();
    let &to = steps.min_by_key(|it| position.occupied().contains(it.province))?;
    Some(Order::Unit(unit, Action::Move { to, by_convoy }))
}

fn choices(position: &Position, power: Power, entry: &Entry) -> Vec<Choice> {
    let link = |line: String| Choice { label: None, line };
    let mut choices = match position.phase().kind {
        _ if position.orders_due(power) == 0 => Vec::new(),
        // There are too many moves for a link each, so one link writes a sheet to be edited.
        PhaseKind::Movement => vec![
            Choice::new(
                Says::DiplomacyWriteOrders,
                texts(entry.sheet.echo()).join("\r\n"),
            ),
            Choice::new(Says::DiplomacyLegalOrders, "options".into()),
        ],
        _ => {
            let choice = |order: Order| Choice::new(order.long_form(), order.to_string());
            all_legal(position, power)
                .concat()
                .into_iter()
                .map(choice)
                .collect()
        }
    };
    choices.push(link(if entry.waits { "ready" } else { "wait" }.into()));
    choices
}

/// One line for each unit, or for each centre in which one could be built.
pub(super) fn legal_orders(position: &Position, power: Power) -> Vec<Arg> {
    let lists = all_legal(position, power);
    if lists.is_empty() {
        return lines![Says::DiplomacyNothingDue];
    }
    let line = |orders| texts(orders).join(", ").into();
    (lines![Says::DiplomacyLegalOrders].into_iter())
        .chain(lists.into_iter().map(line))
        .collect()
}

fn all_legal(position: &Position, power: Power) -> Vec<Vec<Order>> {
    let dislodged = position.dislodged_of(power).map(|it| it.unit);
    let units = position.units_of(power).chain(dislodged);
    let provinces = units.map(Unit::province).collect::<Provinces>() | power.homes();
    let can_waive = position.phase().kind == PhaseKind::Adjustment && position.builds(power) > 0;
    let lists = provinces.iter().map(|it| position.legal_orders(power, it));
    let lists = lists.chain(can_waive.then(|| vec![Order::Waive]));
    lists.filter(|orders| !orders.is_empty()).collect()
}
