//! Gathering people: the organiser's first mail, joining, leaving, and the organiser's commands.

use super::context::{Context, plain_name};
use super::intent::{Request, Topic};
use super::letter::{Letter, Part, Roll};
use super::notes::{Note, pace_note};
use super::response::{Halt, Outcome, Response, Step};
use super::table::{self, TableNote, labelled_values};
use super::tournament;
use crate::engine::Level;
use crate::games::variant_name;
use crate::mail::mailbox;
use crate::reading::{Answer, Command};
use crate::referee::{Gathering, GatheringState, Ledger, Member, Obstacle, Pace, Person};
use crate::text::Message;

/// The name of a member who has shown none.
const NAMELESS: &str = "Player";

/// Opens a gathering, with the sender as its organiser.
pub(super) fn open(
    cx: Context,
    ledger: &mut Ledger,
    variant: &str,
    pace: Option<Pace>,
    rounds: Option<u32>,
    plays: bool,
) -> Step {
    let (readers, now) = (
        cx.case.other_readers().map(|address| mailbox(address)),
        ledger.now(),
    );
    let mut gathering = Gathering {
        pace,
        rounds,
        ..Gathering::new(variant, readers, &mut ledger.random, now)
    };
    if let Some(game) = gathering.group_game() {
        gathering.options = labelled_values(cx.case, game.options);
    }
    gathering.enter(Member {
        plays,
        ..newcomer(cx, ledger, &gathering)
    })?;
    let mut response = Response::of(Outcome::Invited)
        .with(Part::JoinCode)
        .with(Part::NoGame);
    response.letter.opening.extend(terms(&gathering));
    response.letter.add(if gathering.invited.is_empty() {
        Note::GatherByCode
    } else {
        Note::GatherByReply
    });
    response.letter.add_paragraph([for_organiser(&gathering)]);
    Ok(changed(ledger, gathering, Some(0), response))
}

fn terms(gathering: &Gathering) -> impl Iterator<Item = Message> {
    let terms: Message = match gathering.group_game() {
        Some(game) => TableNote::TableTerms {
            game: (game.title)(),
            least: *game.seats.start(),
            most: *game.seats.end(),
        }
        .into(),
        None => Note::TournamentTerms {
            game: variant_name(&gathering.variant),
            rounds: if gathering.rounds == Some(2) {
                "twice"
            } else {
                "once"
            },
        }
        .into(),
    };
    [terms]
        .into_iter()
        .chain(gathering.pace.map(|pace| pace_note(pace).into()))
}

/// One of two ways to say a thing, by what people gather for. Each is given the name of the game.
fn worded(
    gathering: &Gathering,
    for_tournament: fn(Message) -> Note,
    for_table: fn(Message) -> TableNote,
) -> Message {
    match gathering.group_game() {
        Some(game) => for_table((game.title)()).into(),
        None => for_tournament(variant_name(&gathering.variant)).into(),
    }
}

fn for_organiser(gathering: &Gathering) -> Message {
    worded(
        gathering,
        |_| Note::OrganiserCommands,
        |_| TableNote::TableOrganiser,
    )
}

fn for_entrant(gathering: &Gathering) -> Message {
    worded(
        gathering,
        |_| Note::WaitForStart,
        |_| TableNote::TableWaitForStart,
    )
}

fn newcomer(cx: Context, ledger: &mut Ledger, gathering: &Gathering) -> Member {
    let person = cx.newcomer(ledger);
    let name = chosen_name(cx)
        .or(Some(person.name.clone()).filter(|name| !name.is_empty()))
        .unwrap_or(NAMELESS.into());
    Member {
        person: Person { name, ..person },
        bot: None,
        plays: true,
        wishes: labelled_values(
            cx.case,
            gathering.group_game().map_or(&[], |game| game.wishes),
        ),
    }
}

fn chosen_name(cx: Context) -> Option<String> {
    let name = plain_name(
        cx.intent
            .meaning
            .name
            .as_ref()
            .or(cx.case.reading.terms.name.as_ref())?,
    );
    (!name.is_empty() && !cx.case.passes_for_bot(&name)).then_some(name)
}

/// Has the gathering saved, and makes the response show it to the member at `place`.
pub(super) fn changed(
    ledger: &mut Ledger,
    gathering: Gathering,
    place: Option<usize>,
    mut response: Response,
) -> Response {
    response.letter.roll = Some(Roll {
        gathering: gathering.clone(),
        place,
        games: None,
    });
    ledger.gatherings.push(gathering);
    response
}

/// For a mail in a gathering's thread, or with its code. Commands other than `name` are left for later.
pub(super) fn reply(cx: Context, ledger: &mut Ledger, gathering: &Gathering) -> Step {
    let (case, meaning) = (cx.case, &cx.intent.meaning);
    let (mut gathering, mut response) = (gathering.clone(), Response::default());
    let has_code = case.records.named.contains(&gathering.join_code);
    let agrees = cx.intent.request == Request::Yes;
    let place = gathering.place_of(&case.sender().key);
    let is_heard = case.other_readers().next().is_none()
        || cx.intent.identity.has_proof()
        || cx.intent.identity.is_host;
    let Some(place) = place else {
        if !agrees && case.reading.join.is_none() && !(meaning.sure - Command::Name).is_empty() {
            return Ok(response);
        }
        if !agrees && (!has_code || meaning.answer == Some(Answer::No)) {
            let answer = if meaning.answer == Some(Answer::No) {
                Note::NothingChanged.into()
            } else {
                worded(
                    &gathering,
                    |game| Note::SayYesToEnter { game },
                    |game| TableNote::TableSayYes { game },
                )
            };
            return Ok(if is_heard {
                Response::answer(answer)
            } else {
                Response::of(Outcome::SmallTalk)
            });
        }
        let place = gathering.enter(newcomer(cx, ledger, &gathering))?;
        response = Response::of(Outcome::Joined).saying(Note::Entered {
            name: gathering.members[place].person.name.clone(),
        });
        response.letter.opening.extend(terms(&gathering));
        response.letter.add(for_entrant(&gathering));
        return Ok(changed(ledger, gathering, Some(place), response));
    };
    if !is_heard && !agrees && case.reading.join.is_none() {
        return Ok(Response::of(Outcome::SmallTalk));
    }
    if let Some(name) = chosen_name(cx).filter(|_| gathering.progress == GatheringState::Gathering)
    {
        own_place(cx, &gathering)?;
        gathering.rename(place, &name);
        let renamed = Response::answer(Note::Entered {
            name: gathering.members[place].person.name.clone(),
        });
        return Ok(changed(ledger, gathering, Some(place), renamed));
    }
    if case.reading.join.is_some()
        && !gathering.members[place].plays
        && gathering.progress == GatheringState::Gathering
    {
        own_place(cx, &gathering)?;
        gathering.check_room()?;
        gathering.members[place].plays = true;
        return Ok(changed(ledger, gathering, Some(place), response));
    }
    response.letter.roll = Some(Roll {
        gathering,
        place: Some(place),
        games: None,
    });
    Ok(response)
}

fn how_to_gather() -> Response {
    Response::answer(Note::GatherByCode).with(Part::JoinCode)
}

/// For a member's mail that has asked for nothing.
pub(super) fn standing(cx: Context, gathering: &Gathering) -> Step {
    match gathering.progress {
        GatheringState::Gathering if gathering.place_of(&cx.case.sender().key) == Some(0) => {
            Ok(how_to_gather().and(Response::answer(for_organiser(gathering))))
        }
        GatheringState::Gathering => Ok(Response::answer(for_entrant(gathering))),
        GatheringState::Cancelled => Err(Obstacle::WasCalledOff.into()),
        _ if gathering.group_game().is_some() => Err(Obstacle::HasBegun.into()),
        GatheringState::Finished if !cx.intent.meaning.has_question => {
            Ok(Response::of(Outcome::SmallTalk))
        }
        GatheringState::Open | GatheringState::Finished => tournament::standings(cx, &gathering.id),
    }
}

/// The sender's place, if the mail proves that it is theirs.
fn own_place(cx: Context, gathering: &Gathering) -> Step<usize> {
    let place = gathering
        .place_of(&cx.case.sender().key)
        .ok_or(Obstacle::NoSuchMember)?;
    (cx.intent.identity.has_proof() || cx.intent.identity.is_host)
        .then_some(place)
        .ok_or(Halt::Unproven)
}

/// A command that changes who takes part, or whether it happens at all.
pub(super) fn obey(cx: Context, ledger: &mut Ledger, command: Command) -> Step {
    let Topic::Gathering(saved) = &cx.intent.topic else {
        return Err(Note::NoGame.into());
    };
    let mut gathering = ledger.gatherings.pop().unwrap_or_else(|| (**saved).clone());
    let result = change(cx, ledger, &mut gathering, command);
    let place = gathering.place_of(&cx.case.sender().key);
    match result {
        Ok(response) => Ok(changed(ledger, gathering, place, response)),
        Err(halt) => {
            ledger.gatherings.push(gathering);
            Err(halt)
        }
    }
}

fn change(cx: Context, ledger: &mut Ledger, gathering: &mut Gathering, command: Command) -> Step {
    let place = own_place(cx, gathering)?;
    gathering.check_gathering()?;
    match command {
        Command::Resign | Command::Withdraw => {
            gathering.leave(place);
            Ok(Response::of(Outcome::Resigned).saying(Note::LeftGathering))
        }
        _ if place != 0 => Err(Obstacle::OnlyOrganiser.into()),
        Command::Start if let Some(game) = gathering.group_game() => {
            table::start(cx, ledger, gathering, game)
        }
        Command::Start => tournament::start(cx, ledger, gathering),
        // "Please add Gus" asks for a person, who must join by themself.
        Command::AddBot if !cx.intent.meaning.is_lone && !cx.case.reading.mentions_bot() => {
            Ok(how_to_gather())
        }
        Command::AddBot => {
            let level = cx
                .intent
                .meaning
                .level
                .unwrap_or(cx.case.settings.level)
                .min(Level::Hard);
            let person = Person {
                name: match (
                    gathering.group_game(),
                    plain_name(&cx.case.settings.bot_name),
                ) {
                    (Some(_), name) => name,
                    (None, name) => format!("{name} {level}"),
                },
                ..Person::default()
            };
            let place = gathering.enter(Member {
                person,
                bot: Some(level),
                plays: true,
                ..Member::default()
            })?;
            Ok(Response::answer(Note::MemberAdded {
                name: gathering.members[place].person.name.clone(),
            }))
        }
        Command::Remove => {
            let place = named_member(cx, gathering).ok_or(Obstacle::NoSuchMember)?;
            let member = gathering.members[place].clone();
            gathering.leave(place);
            let others = Vec::from_iter(news(
                cx,
                gathering,
                &member,
                worded(
                    gathering,
                    |game| Note::YouWereRemoved { game },
                    |game| TableNote::TableRemoved { game },
                ),
            ));
            Ok(Response {
                others,
                ..Response::answer(Note::MemberRemoved {
                    name: member.person.name,
                })
            })
        }
        Command::CallOff => {
            gathering.progress = GatheringState::Cancelled;
            let note = worded(
                gathering,
                |game| Note::CalledOff { game },
                |game| TableNote::TableCalledOff { game },
            );
            let others = gathering
                .members
                .iter()
                .filter_map(|member| news(cx, gathering, member, note.clone()))
                .collect();
            Ok(Response {
                others,
                ..Response::answer(note)
            })
        }
        _ => standing(cx, gathering),
    }
}

/// The one member whom the mail names: by their whole name, or else by a word of it that is nobody else's.
fn named_member(cx: Context, gathering: &Gathering) -> Option<usize> {
    let spaced = |text: &str| {
        format!(
            " {} ",
            text.to_lowercase()
                .split(|c: char| !c.is_alphanumeric())
                .filter(|it| !it.is_empty())
                .collect::<Vec<_>>()
                .join(" ")
        )
    };
    let (text, names) = (spaced(&cx.case.reading.typed), || {
        gathering
            .members
            .iter()
            .map(|it| spaced(&it.person.name))
            .enumerate()
    });
    let whole: Vec<(usize, String)> = names().filter(|(_, name)| text.contains(name)).collect();
    // "Pat 2" names nobody called Pat.
    let mut found: Vec<usize> = whole
        .iter()
        .filter(|(_, name)| {
            whole
                .iter()
                .all(|(_, other)| other == name || !other.contains(name))
        })
        .map(|it| it.0)
        .collect();
    if found.is_empty() {
        found.extend(
            names()
                .filter(|(_, name)| {
                    name.split_whitespace()
                        .any(|word| text.contains(&spaced(word)))
                })
                .map(|it| it.0),
        );
    }
    // The organiser may have signed the mail.
    found.retain(|&place| place != 0);
    found.pop().filter(|_| found.is_empty())
}

/// A letter to a member other than the sender.
fn news(cx: Context, gathering: &Gathering, member: &Member, note: Message) -> Option<Letter> {
    let mut letter = tournament::letter_to(member, cx.case.settings.language)
        .filter(|letter| letter.player != cx.case.sender().key)?;
    letter.say(note);
    letter.roll = Some(Roll {
        gathering: Gathering {
            progress: GatheringState::Cancelled,
            members: vec![member.clone()],
            ..gathering.clone()
        },
        place: Some(0),
        games: None,
    });
    Some(letter)
}
