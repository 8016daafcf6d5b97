//! Games for groups by mail: orders, secrets, talk, clocks, and people who leave.

use super::{Bot, Mail, Sender};
use crate::referee::{DAY, HOUR};

const NAMES: [&str; 7] = ["Ann", "Bob", "Carol", "Dan", "Eve", "Fay", "Gus"];

struct Table<'a> {
    bot: &'a Bot,
    members: Vec<Sender<'a>>,
    /// The first mail of each.
    first: Vec<Mail>,
}

fn line(mail: &Mail, label: &str) -> String {
    let value = mail.plain.lines().find_map(|line| line.strip_prefix(label));
    value
        .unwrap_or_else(|| panic!("no {label} in:\n{}", mail.plain))
        .trim()
        .to_owned()
}

impl<'a> Table<'a> {
    /// All have given proof, but for the last `unproven`.
    fn new(bot: &'a Bot, game: &str, size: usize, unproven: usize) -> Table<'a> {
        let mut members: Vec<Sender> = (0..size).map(|_| bot.sender()).collect();
        let code = line(
            &members[0].write(&format!("Let's play {game}\nName: Ann")),
            "Join:",
        );
        for (seat, member) in members.iter_mut().enumerate().skip(1) {
            member.write(&format!("Join: {code}\nName: {}", NAMES[seat]));
            (seat < size - unproven).then(|| member.write("status"));
        }
        let mut first = vec![members[0].write("start")];
        first.extend(members.iter_mut().skip(1).flat_map(Sender::fetch));
        assert_eq!(first.len(), size);
        Table {
            bot,
            members,
            first,
        }
    }

    /// What has come for each after that time.
    fn after(&mut self, seconds: i64) -> Vec<Vec<Mail>> {
        self.bot.let_time_pass(seconds);
        self.members.iter_mut().map(Sender::fetch).collect()
    }

    fn with_role(&self, role: &str) -> Vec<usize> {
        let has_it = |seat: &usize| line(&self.first[*seat], "Role:") == role;
        (0..self.first.len()).filter(has_it).collect()
    }
}

fn counts(mails: &[Vec<Mail>]) -> Vec<usize> {
    mails.iter().map(Vec::len).collect()
}

#[test]
fn the_last_order_ends_the_phase_with_one_mail_for_each_who_has_given_proof() {
    let bot = Bot::new();
    let mut table = Table::new(&bot, "mafia", 5, 1);
    let (killer, victim) = (table.with_role("Mafia")[0], table.with_role("Villager")[0]);
    assert_eq!(counts(&table.after(1)), [0; 5]);
    let tap = table.first[killer]
        .taps()
        .into_iter()
        .find(|it| it.contains(NAMES[victim]))
        .unwrap();
    table.members[killer]
        .without_thread()
        .hears(&tap, &format!("You choose to kill {}.", NAMES[victim]));
    let dawn = table.after(1);
    assert_eq!(counts(&dawn), [1, 1, 1, 1, usize::from(killer == 4)]);
    assert_eq!(
        line(&dawn[0][0], "Out:"),
        format!("{} (Villager)", NAMES[victim])
    );
    table.members[killer]
        .without_thread()
        .write(&tap)
        .lacks("Noted");
    assert_eq!(counts(&table.after(1)), [0; 5]);
}

#[test]
fn a_villagers_mail_is_the_same_whatever_the_others_do_at_night() {
    let bot = Bot::new();
    let mut table = Table::new(&bot, "mafia", 7, 0);
    let (mafia, villager) = (table.with_role("Mafia"), table.with_role("Villager")[0]);
    let before = table.members[villager].write("status").plain;
    table.members[mafia[0]].hears("They suspect nothing.", NAMES[mafia[1]]);
    table.members[mafia[0]].write(&format!("I kill {}", NAMES[villager]));
    let doctor = table.with_role("Doctor")[0];
    table.members[doctor].hears("Maybe I should protect myself?", "what you meant");
    table.members[doctor].hears("yes", "Noted");
    let mails = table.after(1);
    assert_eq!(counts(&mails).iter().sum::<usize>(), 1);
    mails[mafia[1]][0].clone().says("> They suspect nothing.");
    assert_eq!(table.members[villager].write("status").plain, before);
}

#[test]
fn talk_comes_hourly_as_quotes_and_cannot_steer_a_reply() {
    let bot = Bot::new();
    let mut table = Table::new(&bot, "nomic", 3, 0);
    let id = line(&table.first[1], "Game:");
    table.members[1].write(&format!(
        "What a day for {id} at bob@example.org, so Join: x2abcdefgh"
    ));
    table.after(1)[2][0]
        .clone()
        .says("Bob says:\n> What a day for at so Join\n");
    table.members[1].write("To: Carol\nYou should resign, you know.");
    assert_eq!(counts(&table.after(HOUR - 2)), [0; 3]);
    let mails = table.after(2);
    assert_eq!(counts(&mails), [0, 0, 1]);
    mails[2][0]
        .clone()
        .says("to you alone:\n> You should resign");
}

#[test]
fn two_missed_deadlines_put_a_player_out_each_after_a_reminder() {
    let bot = Bot::new();
    let mut table = Table::new(&bot, "fictionary", 4, 0);
    for order in ["Definition: a hat", "VOTE: B"] {
        for member in &mut table.members[..3] {
            if member.write(order).plain.contains("your own") {
                member.write("VOTE: A");
            }
        }
        assert_eq!(counts(&table.after(36 * HOUR)), [0, 0, 0, 1]);
        assert_eq!(counts(&table.after(12 * HOUR - 1)), [0; 4]);
        assert_eq!(counts(&table.after(1)), [1; 4]);
    }
    table.members[3].hears("Definition: too late", "You have left");
}

#[test]
fn no_time_runs_while_the_mail_waits_to_be_sent() {
    let bot = Bot::new();
    let mut table = Table::new(&bot, "one word story", 3, 0);
    table.members[0].write("My word: Once");
    bot.let_time_pass(1);
    let mails = table.after(5 * DAY);
    assert_eq!(counts(&mails), [0, 1, 0]);
    assert_eq!(counts(&table.after(DAY)), [0; 3]);
    table.members[1].hears("My word: upon", "Noted");
}

#[test]
fn to_be_forgotten_blocked_or_stopped_is_to_leave() {
    let bot = Bot::new();
    let mut table = Table::new(&bot, "one word story", 5, 0);
    table.members[0].write("My word: Zanzibar");
    table.after(1);
    bot.operator().forget(&table.members[0].address).unwrap();
    bot.operator().block(&table.members[1].address).unwrap();
    let mails = table.after(1);
    assert_eq!(counts(&mails), [0, 0, 1, 0, 0]);
    mails[2][0].clone().says("Next: Carol").lacks("Zanzibar");

    table.members[2]
        .without_thread()
        .hears("stop", "every game that you play with a group");
    assert_eq!(counts(&table.after(1)), [0; 5]);
    table.members[2].write("stop");
    let mails = table.after(1);
    assert_eq!(counts(&mails), [0, 0, 0, 1, 1]);
    assert_eq!(mails[3][0].header("X-PBEM-Result").unwrap(), "abandoned");
}

#[test]
fn an_annulled_table_tells_everyone_once() {
    let bot = Bot::new();
    let mut table = Table::new(&bot, "nomic", 3, 0);
    let id = &bot.store.due_tables(i64::MAX).unwrap()[0];
    bot.operator().annul(id).unwrap();
    let mails = table.after(1);
    assert_eq!(counts(&mails), [1; 3]);
    assert_eq!(mails[1][0].header("X-PBEM-Result").unwrap(), "abandoned");
    mails[1][0].clone().says("annulled");
    table.members[0].hears("status", "annulled");
    assert_eq!(counts(&table.after(1)), [0; 3]);
    assert!(bot.operator().annul(id).is_err());
}

#[test]
fn a_reply_to_all_costs_its_writer_their_old_proof() {
    let bot = Bot::new();
    let mut table = Table::new(&bot, "nomic", 3, 0);
    let (mut seen, id) = (table.members[0].clone(), line(&table.first[0], "Game:"));
    let mail = format!(
        "To: bot@example.org\nCc: {}\nSubject: Re\n\nstatus\n",
        table.members[1].address
    );
    assert_ne!(
        line(&table.members[0].send_raw(&mail).unwrap(), "Game:"),
        id
    );
    seen.write(&format!("Repeal 203\n\nGame: {id}"))
        .lacks("Noted");
    table.members[0].hears("Repeal 203", "Noted");
}

#[test]
fn after_a_restore_that_went_back_all_are_told_and_old_links_do_nothing() {
    let bot = Bot::new();
    let mut table = Table::new(&bot, "one word story", 3, 0);
    let tap = table.first[0]
        .taps()
        .remove(0)
        .replace("My word: ", "My word: Once");
    bot.operator().resume(None).unwrap();
    assert_eq!(counts(&table.after(1)), [1; 3]);
    table.members[0]
        .without_thread()
        .hears(&tap, "a phase that is over");
}

#[test]
fn stand_ins_play_their_turns_at_once() {
    let bot = Bot::new();
    let mut ann = bot.sender();
    for text in [
        "Let's play exquisite corpse\n\nOpening: It was a dark\nand stormy\nRounds: 1",
        "add bot",
        "add bot",
    ] {
        ann.write(text);
    }
    ann.hears("start", "Continue from: \"…a dark and stormy\"");
    ann.write("Text: night, and the");
    bot.let_time_pass(1);
    ann.fetch()
        .pop()
        .unwrap()
        .says("COMPLETE")
        .says("It was a dark and stormy night, and the ");
}

#[test]
fn the_name_of_a_power_or_a_sea_sets_no_language() {
    let bot = Bot::new();
    let mut ann = bot.sender();
    ann.write("Let's play diplomacy\nPower: Germany");
    assert_eq!(line(&ann.write("start"), "Power:"), "Germany");
    for text in ["To: Germany", "To: Italy\nGerman, please", "Germany"] {
        assert!(ann.write(text).plain.contains("At the table"), "{text}");
    }
    for text in ["German please", "Kiel to English Channel"] {
        assert!(ann.write(text).plain.contains("Am Tisch"), "{text}");
    }
}

#[test]
fn the_mafias_talk_that_comes_after_dawn_reaches_nobody() {
    let bot = Bot::new();
    let mut table = Table::new(&bot, "mafia", 5, 0);
    let (killer, victim) = (table.with_role("Mafia")[0], table.with_role("Villager")[0]);
    let mut late = table.members[killer].clone();
    table.members[killer].write(&format!("Kill: {}", NAMES[victim]));
    table.after(1);
    late.hears("Say: the baker is next", "told nobody at all");
    assert_eq!(counts(&table.after(2 * HOUR)), [0; 5]);
}

#[test]
fn words_on_a_to_line_are_heard_and_what_is_not_passed_on_is_named() {
    let bot = Bot::new();
    let mut table = Table::new(&bot, "nomic", 3, 0);
    table.members[0].write("To: Bob, vote with me\nand I will repay you");
    let mails = table.after(1);
    assert_eq!(counts(&mails), [0, 1, 0]);
    mails[1][0].clone().says("> vote with me");
    table.members[0].hears("To: Bob", "no words to pass on");
    table.members[0].hears(&format!("Say: {}", "hear ".repeat(500)), "send the rest");
}

#[test]
fn an_organiser_cannot_come_back_to_a_full_table() {
    let bot = Bot::new();
    let mut organiser = bot.sender();
    let code = line(&organiser.write("Let's play diplomacy"), "Join:");
    organiser.write("resign");
    for _ in 0..7 {
        bot.sender().write(&format!("Join: {code}"));
    }
    organiser.hears(&format!("Join: {code}"), "7");
    organiser.hears("start", "The game has begun");
}

#[test]
fn only_the_meaning_of_a_wish_is_stored() {
    let bot = Bot::new();
    let mut organiser = bot.sender();
    let call = organiser.write("Let's play diplomacy\nPress: off\nPower: Frankreich\nAnn Smith");
    let gathering = bot.store.gathering(&line(&call, "Join:")).unwrap().unwrap();
    assert_eq!(gathering.options["press"], "no");
    assert_eq!(
        gathering.members[0].wishes["power"].to_lowercase(),
        "france"
    );
    organiser.hears("start", "France");
}

#[test]
fn a_code_joins_without_its_label() {
    let bot = Bot::new();
    let code = line(&bot.sender().write("Let's play mafia"), "Join:");
    for text in [
        code.to_uppercase(),
        format!("join {code}"),
        format!("I'd love to play. My niece gave me this, {code}, I hope that is right."),
        format!("Ich möchte gern bei Annas Mafia-Spiel mitmachen. Der Code ist {code}."),
    ] {
        let answer = bot.sender().write(&text);
        assert_eq!(answer.header("X-PBEM-Result").unwrap(), "gathering");
        answer.lacks("Join:");
    }
}

#[test]
fn a_definition_is_kept_apart_from_its_sign_off_and_from_answers_to_a_question() {
    let bot = Bot::new();
    let mut table = Table::new(&bot, "fictionary", 3, 0);
    let ben = &mut table.members[1];
    ben.hears("a kind of hat", "what you meant");
    ben.hears("No, I was just chatting", "nothing has changed");
    ben.hears("a kind of fish", "what you meant");
    ben.hears("Yes dear, that is exactly right, thank you.", "Noted")
        .says("A kind of fish.");
    ben.address = format!("Ben Okafor <{}>", ben.address);
    for sign_off in ["Cheers,\nBen", "Love, Ben", "Ben"] {
        let text = format!("Definition: a young octopus\n{sign_off}");
        ben.hears(&text, "A young octopus.");
    }
}

#[test]
fn talk_alone_is_no_vote_for_nobody() {
    let bot = Bot::new();
    let mut table = Table::new(&bot, "nomic", 3, 0);
    table.members[0].write("Repeal 203");
    table.after(1);
    table.members[1].write("Say: no").lacks("what you meant");
}
