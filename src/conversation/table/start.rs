//! From the mail that asks for a game for a group to the first mails of its table.

use std::collections::BTreeMap;

use super::letters::table_letters;
use super::notes::TableNote;
use crate::conversation::context::{Case, Context, plain_name};
use crate::conversation::response::{Outcome, Response, Step};
use crate::groups::{GroupGame, Term, game_named_in, line_value};
use crate::referee::{Gathering, Ledger, Member, Person, Table, TableChange, TableEvent, Trust};

const LONGEST_VALUE: usize = 400;

/// The game for a group that a mail names first, in its text or as the subject of a new thread.
pub(in crate::conversation) fn asked_for(case: Case) -> Option<&'static GroupGame> {
    let subject = Some(case.mail.subject.as_str()).filter(|_| !case.mail.is_reply);
    let game = case
        .reading
        .new_text
        .lines()
        .chain(subject)
        .find_map(game_named_in)?;
    // "Chess, and may the Sicilian mafia be with me."
    let has_link = case.reading.new_text.contains(&game.link());
    (has_link || case.reading.named_game(true).kind.is_none()).then_some(game)
}

/// What follows each of these labels in a mail.
pub(in crate::conversation) fn labelled_values(
    case: Case,
    terms: &[Term],
) -> BTreeMap<String, String> {
    let (words, _) = super::text::own_words(case, "");
    let value = |&Term { label, kept }: &Term| {
        // Any other labelled line ends it.
        let is_other = |line: &&str| {
            line.split_once(':')
                .is_some_and(|(it, _)| !it.contains(' ') && !it.eq_ignore_ascii_case(label))
        };
        let lines: Vec<&str> = words
            .lines()
            .map(|line| if is_other(&line) { "" } else { line })
            .collect();
        let value = line_value(&lines.join("\n"), label)?;
        let value: String = value.chars().take(LONGEST_VALUE).collect();
        Some((label.to_owned(), kept(&value)))
    };
    terms.iter().filter_map(value).collect()
}

/// Closes the gathering, and tells everyone of the first phase.
pub(in crate::conversation) fn start(
    cx: Context,
    ledger: &mut Ledger,
    gathering: &mut Gathering,
    game: &'static GroupGame,
) -> Step {
    let (settings, now) = (cx.case.settings, ledger.now());
    // This very mail is their proof.
    gathering.members[0].person.player.profile.trust = Trust::Proven;
    gathering.close(*game.seats.start())?;
    while game.bot_fills_seats && gathering.players().count() < *game.seats.end() {
        gathering.seat(Member {
            person: Person {
                name: plain_name(&settings.bot_name),
                ..Person::default()
            },
            bot: Some(settings.level.min(crate::engine::Level::Hard)),
            plays: true,
            ..Member::default()
        });
    }
    let mut table = Table::new(gathering.clone(), game, &mut ledger.random, now);
    let events: Vec<_> = table
        .present()
        .map(|seat| (seat, TableEvent::Began))
        .collect();
    let mut others = table_letters(&mut table, &events, settings.language);
    ledger.table = Some(TableChange::Whole {
        table: Box::new(table),
        due_at: Some(now),
    });
    let mut response = Response::of(Outcome::Started);
    match others
        .iter()
        .position(|it| it.player == cx.case.sender().key)
    {
        Some(own) => response.letter = others.remove(own),
        None => response.letter.say(TableNote::TableHasBegun),
    }
    Ok(Response { others, ..response })
}
