//! Clocks, open challenges, gatherings and tournaments.

use super::people::{begin_with, only, play};
use super::{Bot, Mail, Sender};
use crate::referee::{DAY, GatheringState};

const SEEK: &str = "Let's play tic-tac-toe with anyone";

fn line(mail: &Mail, label: &str) -> String {
    let found = mail.plain.lines().find(|line| line.starts_with(label));
    found
        .unwrap_or_else(|| panic!("no {label} in:\n{}", mail.plain))
        .into()
}

fn result(mail: &Mail) -> String {
    mail.header("X-PBEM-Result").unwrap_or_default()
}

fn days_left(bot: &Bot, mail: &Mail) -> i64 {
    let deadline: jiff::Timestamp = line(mail, "Deadline: ")["Deadline: ".len()..]
        .parse()
        .unwrap();
    (deadline.as_second() - bot.now.get()) / DAY
}

fn seek<'a>(bot: &'a Bot, text: &str) -> Sender<'a> {
    let mut person = bot.sender();
    assert_eq!(result(&person.write(text)), "seeking");
    person.hears("yes", "You are on the list");
    bot.let_time_pass(1);
    person
}

/// Ann organises, and Bob and Cy join and give proof. Gives the `Join:` line too.
fn gather<'a>(bot: &'a Bot, wish: &str) -> ([Sender<'a>; 3], String) {
    let mut people = [(); 3].map(|()| bot.sender());
    let code = line(&people[0].write(&format!("Name: Ann\n{wish}")), "Join: ");
    for (person, name) in people[1..].iter_mut().zip(["Bob", "Cy"]) {
        person.write(&code);
        person.hears(&format!("Name: {name}"), &format!("as {name}"));
    }
    (people, code)
}

/// Each player's first mails, by the opponent's name.
fn start(people: &mut [Sender; 3]) -> [Vec<Mail>; 3] {
    let (organiser, thread) = (
        &mut people[0],
        "To: bot@example.org\nMessage-ID: <start@example.org>",
    );
    let raw = format!(
        "From: {}\nReferences: <{}>\n{thread}\n\nstart\n",
        organiser.address, organiser.thread[1]
    );
    organiser.bot.receive(raw.as_bytes()).unwrap();
    people.each_mut().map(|person| {
        let mut mails = person.fetch();
        mails.retain(|mail| mail.header("X-PBEM-Opponent").is_some());
        mails.sort_by_key(|mail| mail.header("X-PBEM-Opponent"));
        mails
    })
}

fn answer(person: &mut Sender, mail: &Mail, text: &str) -> Mail {
    person.thread = vec![mail.id.clone()];
    person.write(text)
}

fn progress(bot: &Bot) -> GatheringState {
    bot.store.latest_gatherings(false, 1).unwrap()[0].progress
}

#[test]
fn a_bank_is_charged_for_thinking_and_gains_with_each_move_up_to_its_size() {
    let bot = Bot::new();
    let (mut ada, mut bea, opening) = begin_with(
        &bot,
        "Let's play tic-tac-toe. You go first.\nClock: 10 days + 1",
    );
    assert_eq!(days_left(&bot, &opening), 10);
    bot.let_time_pass(4 * DAY);
    assert_eq!(days_left(&bot, &play(&mut ada, &mut bea, &["1", "5"]).1), 7);
    assert_eq!(days_left(&bot, &play(&mut ada, &mut bea, &["2"]).1), 10);
}

#[test]
fn a_clock_that_cannot_be_kept_starts_nothing() {
    let bot = Bot::new();
    for (clock, why) in [
        ("Clock: soon", "I can't read \"Clock: soon\""),
        ("Clock: 900 days", "to 365 days"),
    ] {
        bot.sender().hears(&format!("{SEEK}\n{clock}"), why);
    }
    bot.sender()
        .hears("Let's hold a Swiss chess tournament", "Swiss");
    assert!(
        bot.store.latest_games(None, 1).unwrap().is_empty()
            && bot.store.latest_gatherings(false, 1).unwrap().is_empty()
    );
}

#[test]
fn two_confirmed_seeks_for_one_game_and_pace_are_paired_and_see_no_address() {
    let bot = Bot::new();
    bot.sender().write(SEEK);
    let (mut slow, mut older) = (
        seek(&bot, &format!("{SEEK}\nClock: 2 days")),
        seek(&bot, SEEK),
    );
    bot.sender()
        .hears("lobby", "rated 1500. Each move has 2 days.")
        .lacks("example.org");
    let mut newer = seek(&bot, SEEK);
    let [first, second] = [&mut older, &mut newer].map(|person| only(person.fetch()));
    assert_eq!(result(&first.clone().says("Deadline: ")), "open");
    for (mail, other) in [(first, &newer), (second, &older)] {
        assert!(
            !String::from_utf8_lossy(&mail.raw).contains(other.address.split('@').next().unwrap())
        );
    }
    bot.let_time_pass(14 * DAY);
    only(slow.fetch()).says("Reply yes to play me instead");
    assert_eq!(result(&slow.write("yes")), "open");
}

#[test]
fn only_the_organiser_with_proof_gives_orders() {
    let bot = Bot::new();
    let ([mut ann, mut bob, cy], code) = gather(&bot, "Let's hold a tic-tac-toe tournament");
    bob.hears("start", "Only the organiser");
    ann.without_thread()
        .hears(&format!("start\n{code}"), "as a reply to a mail of mine");
    Sender {
        thread: bob.thread.clone(),
        ..cy
    }
    .hears("resign", "as a reply to a mail of mine");
    assert_eq!(
        line(&ann.write("remove Cy"), "Players"),
        "Players: Ann, Bob"
    );
    ann.hears("start", "It takes 3 players");
    ann.hears("cancel", "called off");
    only(bob.fetch()).says("called off");
    bot.sender().hears(&code, "called off").lacks("Ann");
}

#[test]
fn a_tournament_ends_with_one_table_for_everyone() {
    let bot = Bot::new();
    let (mut people, code) = gather(&bot, "Let's hold a chess tournament\nClock: 3 days");
    let [ann, bob, _] = start(&mut people);
    bot.sender().hears(&code, "already begun").lacks("Ann");
    assert!(
        ann[0]
            .header("Subject")
            .unwrap()
            .starts_with("Ann - Bob, chess tournament")
    );
    answer(&mut people[0], &ann[0], "e4");
    people[0].hears("undo", "no undo");
    answer(&mut people[1], &bob[0], "withdraw").says("open games in it (2)");
    people[1].hears("yes", "You have withdrawn");
    answer(&mut people[0], &ann[1], "standings")
        .says("Standings:\n1. Ann: 1 point, 1 win, 0 SB\n1. Cy: 1 point, 1 win, 0 SB\n3. Bob");
    // Cy has the first move against Ann, and never makes it.
    for days in [3, 1] {
        people.iter_mut().for_each(|person| drop(person.fetch()));
        bot.let_time_pass(days * DAY);
    }
    bot.let_time_pass(DAY);
    for person in &mut people {
        let last = only(
            person
                .fetch()
                .into_iter()
                .filter(|mail| result(mail) == "finished")
                .collect(),
        );
        assert_eq!(
            last.says("1. Ann: 2 points, 2 wins, 1 SB")
                .attachment()
                .1
                .matches("[Result ")
                .count(),
            3
        );
    }
}

#[test]
fn a_bot_entrant_begins_by_itself_and_gives_no_hints() {
    let bot = Bot::new();
    let (mut people, _) = gather(&bot, "Let's hold a tic-tac-toe tournament");
    people[0].write("Please add Gus as well").lacks("PBEM Bot");
    people[0].hears("add bot easy", "easy is in");
    people[0].hears("add bot", "hard is in");
    start(&mut people);
    bot.let_time_pass(1);
    let games = bot.store.latest_games(None, 100).unwrap();
    assert_eq!(
        (
            games.len(),
            games.iter().filter(|game| game.has_ended()).count()
        ),
        (10, 1)
    );
    only(people[0].fetch()).says("Move: ");
    people[0].hears("hint", "no hints");
}

#[test]
fn an_entrant_without_proof_gets_only_first_mails_until_they_answer_one() {
    let bot = Bot::new();
    let (mut people, code) = gather(&bot, "Let's hold a tic-tac-toe tournament");
    let mut ghost = bot.sender();
    ghost.write(&code);
    let [ann, ..] = start(&mut people);
    assert_eq!(ghost.fetch().len(), 3);
    answer(&mut people[0], &ann[2], "5");
    bot.let_time_pass(DAY);
    assert!(ghost.fetch().is_empty());
    ghost.write("board");
    bot.let_time_pass(1);
    assert!(
        ghost
            .fetch()
            .iter()
            .any(|mail| mail.plain.contains("Move: 5"))
    );
}

#[test]
fn the_operator_can_forget_and_block_members_and_a_gathering_lapses() {
    let bot = Bot::new();
    let ([mut ann, bob, cy], _) = gather(&bot, "Let's hold a nim tournament");
    bot.operator().forget(&bob.address).unwrap();
    bot.operator().block(&cy.address).unwrap();
    assert_eq!(
        line(&ann.write("add bot"), "Players").matches(',').count(),
        1
    );
    bot.let_time_pass(30 * DAY);
    assert_eq!(progress(&bot), GatheringState::Cancelled);

    let (mut people, _) = gather(&bot, "Let's hold a nim tournament");
    let [ann, ..] = start(&mut people);
    bot.operator().forget(&people[1].address).unwrap();
    let between = bot.game(&ann[1]).unwrap();
    bot.operator().annul(&between.id).unwrap();
    bot.let_time_pass(1);
    people[0]
        .fetch()
        .pop()
        .unwrap()
        .says("1. Ann: 1 point")
        .says("3. ?: 0 points")
        .lacks("Bob");
}

#[test]
fn receipts_stop_when_three_quarters_of_the_days_mail_are_spent() {
    let mut bot = Bot::new();
    bot.config.limits.replies_per_day = 8;
    let (mut ada, mut bea, _) = begin_with(&bot, "Let's play tic-tac-toe. You go first.");
    for _ in 0..6 {
        bot.store
            .count_sent(&Default::default(), bot.now.get())
            .unwrap();
    }
    assert!(bea.send("Move: 5").is_none());
    only(ada.fetch()).says("Move: 5");
    ada.hears("I think I'll take the top left corner", "You played 1");
}

#[test]
fn an_organisers_plain_words_start_the_tournament_after_at_most_one_yes() {
    let bot = Bot::new();
    let ([mut ann, ..], _) = gather(&bot, "Let's hold a nim tournament");
    if ann
        .write("Everyone's in. Please start the game.")
        .plain
        .contains("start now")
    {
        ann.write("yes");
    }
    assert_eq!(progress(&bot), GatheringState::Open);
}

#[test]
fn an_organiser_can_stay_out_of_two_rounds() {
    let bot = Bot::new();
    let (mut people, _) = gather(
        &bot,
        "Let's hold a tic-tac-toe tournament\nRounds: 2\nI won't play",
    );
    assert_eq!(
        line(&people[0].write("start"), "Players"),
        "Players: Bob, Cy"
    );
}

#[test]
fn to_have_heard_that_the_bot_plays_with_anyone_is_no_seek() {
    let bot = Bot::new();
    let text =
        "I hear that you play with anyone who writes. I'd like a game of tic-tac-toe with you.";
    assert_eq!(result(&bot.sender().write(text)), "open");
}
