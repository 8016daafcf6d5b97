//! Letters from a table. Each is made from its reader's view, and holds nothing else of the game.

use super::notes::TableNote;
use crate::conversation::letter::{Letter, Seating};
use crate::groups::{GroupRules, Order, SeatResult};
use crate::referee::{Table, TableEvent};
use crate::text::Language;

/// The most talk in one mail, in bytes. The rest waits for the next.
const MOST_TALK: usize = 20_000;

/// How much of a view a letter shows. Each includes the one before.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Detail {
    State,
    News,
    Rules,
}

/// What `seat` is shown, with the talk that waits for it. A `guess` is shown in place of its order.
pub(super) fn seating(
    table: &mut Table,
    rules: &dyn GroupRules,
    seat: usize,
    detail: Detail,
    guess: Option<&Order>,
) -> Seating {
    let (standing, is_present) = (rules.standing(seat), table.is_present(seat));
    let own = &mut table.seats[seat];
    let mut view = rules.view(seat, guess.or(own.order.as_ref()));
    if detail < Detail::News && standing == SeatResult::Open {
        (view.headline, view.news) = (None, Vec::new());
    }
    if !is_present {
        (view.order, view.request, view.choices) = Default::default();
    } else if guess.is_some() || !rules.awaits(seat, own.order.as_ref()) && own.order.is_some() {
        view.request.clear();
    }
    let (mut talk, mut length) = (Vec::new(), 0);
    while length < MOST_TALK && !own.unheard.is_empty() {
        let heard = own.unheard.remove(0);
        (own.heard_up_to, length) = (heard.serial, length + heard.words.len());
        let (name, hearers) = (
            rules.name(heard.speaker),
            if heard.is_private { "one" } else { "all" },
        );
        talk.push((TableNote::TableSays { name, hearers }.into(), heard.words));
    }
    Seating {
        table: table.gathering.id.clone(),
        game: table.game,
        reader: table.person(seat).cloned().unwrap_or_default(),
        first_mail: table.seats[seat].first_mail.clone(),
        turn: table.turn,
        phase: rules.phase().name,
        standing,
        deadline: (standing == SeatResult::Open).then(|| table.deadline()),
        rules: if detail == Detail::Rules {
            rules.rules()
        } else {
            Vec::new()
        },
        view,
        talk,
    }
}

/// One for each event. `language` is for readers who have none.
pub(crate) fn table_letters(
    table: &mut Table,
    events: &[(usize, TableEvent)],
    language: Language,
) -> Vec<Letter> {
    let rules = table.rules();
    let letter = |&(seat, event): &(usize, TableEvent)| {
        let (detail, note) = match event {
            TableEvent::Began => (Detail::Rules, Some(TableNote::TableBegins)),
            TableEvent::MovedOn => (Detail::News, None),
            // Its view lists the orders that the bot gave.
            TableEvent::Missed if table.game.bot_fills_seats => (Detail::News, None),
            TableEvent::Missed => (Detail::News, Some(TableNote::TableYouMissed)),
            TableEvent::PutOut if table.game.bot_fills_seats => {
                (Detail::News, Some(TableNote::TableBotTakesSeat))
            }
            TableEvent::PutOut => (Detail::News, Some(TableNote::TableYouAreOut)),
            TableEvent::Reminded => (Detail::State, Some(TableNote::TableReminder)),
            TableEvent::Restored => (Detail::News, Some(TableNote::TableRestored)),
            TableEvent::Talked => (Detail::State, None),
        };
        let seating = seating(table, &*rules, seat, detail, None);
        let (reader, profile) = (&seating.reader, &seating.reader.player.profile);
        Letter {
            to: profile.address.clone().unwrap_or(reader.address.clone()),
            player: reader.player.key.clone(),
            language: profile.language.unwrap_or(language),
            opening: Vec::from_iter(note.map(Into::into)),
            seating: Some(seating),
            ..Letter::default()
        }
    };
    events.iter().map(letter).collect()
}
