//! A tournament under way: its start, its standings, withdrawals and its last mail.

use fastrand::Rng;

use super::context::Context;
use super::letter::{Letter, Part, Question, Roll};
use super::needs::{Query, found};
use super::notes::Note;
use super::response::{Outcome, Response, Step};
use crate::games::{Game, Setup, variant_name};
use crate::reading::Command;
use crate::referee::{Gathering, LEAST_PLAYERS, Ledger, Match, Member, Trust};
use crate::text::Language;

/// People's games are seldom longer, though random ones are.
const LONGEST_USUAL_GAME: usize = 80;

/// Opens every game at once.
pub(super) fn start(cx: Context, ledger: &mut Ledger, gathering: &mut Gathering) -> Step {
    let game = Game::open(&gathering.variant)?;
    // This very mail is their proof.
    gathering.members[0].person.player.profile.trust = Trust::Proven;
    gathering.close(LEAST_PLAYERS)?;
    let records = gathering.pairings(&game, &mut ledger.random);
    // A move brings a receipt and a turn.
    let (games, mails) = (
        records.len(),
        2 * records.len() * usual_length(game.dealt(&ledger.random.secret())),
    );
    records
        .into_iter()
        .for_each(|record| _ = ledger.open(record));
    let limit = cx.case.settings.replies_per_day;
    let mut response = Response::of(Outcome::Started).saying(Note::TournamentBegun { games });
    response.letter.add(Note::MailBudget {
        mails,
        limit,
        days: mails.div_ceil(limit.max(1)),
    });
    Ok(response)
}

/// Roughly how many moves a game has.
fn usual_length(mut game: Game) -> usize {
    let mut rng = Rng::with_seed(1);
    while let Some(mv) = rng
        .choice(game.state().legal_moves())
        .filter(|_| !game.is_over() && game.played().len() < LONGEST_USUAL_GAME)
    {
        game.play_turn(&[mv]);
    }
    game.played().len()
}

pub(super) fn standings(cx: Context, id: &str) -> Step {
    let (gathering, games) = found(
        &cx.case.findings.tournament,
        Query::Tournament(id.to_owned()),
    )?
    .clone()
    .ok_or(Note::NoGame)?;
    let mut response = Response::of(Outcome::Answered);
    response.letter.add_paragraph([Note::TieBreaks]);
    let place = gathering.place_of(&cx.case.sender().key);
    response.letter.roll = Some(Roll {
        gathering,
        place,
        games: Some(games),
    });
    Ok(response)
}

fn open_games<'a>(cx: Context<'a>, id: &str) -> Step<Vec<&'a Match<Setup>>> {
    let is_in_it =
        |saved: &&Match<Setup>| saved.pairing.as_ref().is_some_and(|it| it.tournament == id);
    Ok(cx.case.open_games()?.iter().filter(is_in_it).collect())
}

pub(super) fn confirm_withdrawal(cx: Context, id: &str) -> Step {
    let games = open_games(cx, id)?.len();
    Ok(Response::confirm(
        Question::Command(Command::Withdraw),
        Note::ConfirmWithdraw { games },
    ))
}

/// Resigns all the sender's open games in the tournament, after a yes.
pub(super) fn withdraw(cx: Context, ledger: &mut Ledger, id: &str) -> Step {
    if !cx.agrees_to(&Question::Command(Command::Withdraw)) {
        return confirm_withdrawal(cx, id);
    }
    super::account::leave(ledger, &cx.case.sender().key, open_games(cx, id)?);
    Ok(Response::of(Outcome::Resigned).saying(Note::YouWithdrew))
}

/// An empty letter to a member, unless they are a bot or are to be left in peace.
pub(super) fn letter_to(Member { person, .. }: &Member, language: Language) -> Option<Letter> {
    let profile = &person.player.profile;
    // Joining can be forged.
    (person.takes_mail() && profile.trust == Trust::Proven).then(|| Letter {
        to: profile.address.clone().unwrap_or(person.address.clone()),
        player: person.player.key.clone(),
        language: profile.language.unwrap_or(language),
        ..Letter::default()
    })
}

/// The last mail of a finished tournament, for each of its members.
pub(crate) fn final_letters(
    gathering: &Gathering,
    games: &[Match<Setup>],
    language: Language,
) -> Vec<Letter> {
    let letter = |(place, member)| {
        let mut letter = letter_to(member, language)?;
        letter.say(Note::TournamentOver {
            game: variant_name(&gathering.variant),
        });
        letter.add_paragraph([Note::TieBreaks]);
        letter.parts |= Part::Record;
        letter.roll = Some(Roll {
            gathering: gathering.clone(),
            place: Some(place),
            games: Some(games.to_vec()),
        });
        Some(letter)
    };
    gathering
        .members
        .iter()
        .enumerate()
        .filter_map(letter)
        .collect()
}
