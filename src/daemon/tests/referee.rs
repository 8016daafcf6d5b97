//! Proof, clocks, ratings and the operator's commands.

use super::people::{begin, only, play};
use super::{Bot, Mail, Sender};
use crate::referee::{Cause, DAY, HOUR, Status};

const START: &str = "Let's play tic-tac-toe. I'll take 1.";

fn at<'a>(bot: &'a Bot, address: &str) -> Sender<'a> {
    Sender {
        address: address.into(),
        ..bot.sender()
    }
}

fn result(mail: &Mail) -> String {
    mail.header("X-PBEM-Result").unwrap()
}

pub(super) fn bounce(bot: &Bot, mail: &Mail) {
    let report = format!(
        "From: mailer-daemon@example.org\nMessage-ID: <{}@example.org>\nContent-Type: multipart/report; report-type=delivery-status; boundary=b\n\n\
         --b\nContent-Type: message/delivery-status\n\nAction: failed\nStatus: 5.2.2\n\n--b\nContent-Type: text/rfc822-headers\n\n\
         Message-ID: <{}>\nReferences: {}\n\n--b--\n",
        bot.unique(),
        mail.id,
        mail.header("References").unwrap()
    );
    assert!(bot.deliver(report.as_bytes()).is_none());
}

#[test]
fn a_forged_mail_changes_nothing_in_a_game_whose_player_has_given_proof() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    pat.write(START);
    let last = pat.write("2");
    for text in ["7", "hint", "undo", "resign", "level easy"] {
        pat.without_thread()
            .hears(text, "as a reply to a mail of mine");
    }
    let record = bot.game(&last).unwrap();
    assert_eq!(
        (record.game.played().len(), record.status, record.aided_at),
        (4, Status::Open, None)
    );
    pat.without_thread().hears("stop", "no more mail");
    assert!(pat.without_thread().send("board").is_none());
    pat.hears("7", "You played 7");
}

#[test]
fn an_agent_that_writes_each_mail_afresh_plays_on_unrated() {
    let bot = Bot::new();
    let pat = bot.sender();
    let mails = [START, "Move: 2", "Move: 4"].map(|text| pat.without_thread().write(text));
    assert_eq!(result(&mails[2].clone().lacks("Rating:")), "bot-won");
}

#[test]
fn a_stop_without_proof_resigns_only_after_a_yes_in_reply() {
    let bot = Bot::new();
    let (mut ada, mut bea, opening) = begin(&bot, "chess");
    play(&mut ada, &mut bea, &["e4", "e5"]);
    let mut afresh = ada.without_thread();
    afresh.hears("stop", "That would resign these games:\n- chess");
    ada.without_thread().write("yes");
    assert!(bot.game(&opening).unwrap().is_open());
    afresh.hears("yes", "no more mail");
    assert_eq!(result(&only(bea.fetch())), "won");
}

#[test]
fn the_oldest_unanswered_game_gives_way_to_a_challenge() {
    let mut bot = Bot::new();
    bot.config.limits.open_games_per_sender = 3;
    let mut pat = bot.sender();
    let answered = pat.write(START);
    pat.write("2");
    let others = [(); 3].map(|()| {
        bot.let_time_pass(1);
        pat.without_thread().write("Let's play nim")
    });
    let open = [&answered, &others[0], &others[1], &others[2]]
        .map(|mail| bot.game(mail).unwrap().is_open());
    assert_eq!(open, [true, false, true, true]);
}

#[test]
fn a_stranger_gets_ten_mails_a_day_until_they_give_proof() {
    let bot = Bot::new();
    let challenge = |number| {
        format!(
            "From: pat@example.net\nMessage-ID: <{number}@example.net>\n\nLet's play nim {number},4,5\n"
        )
    };
    (1..=14).for_each(|number| drop(bot.receive(challenge(number).as_bytes())));
    let send_all = || {
        let each = std::iter::from_fn(|| bot.admitted().pop());
        each.inspect(|mail| bot.store.count_sent(mail, bot.now.get()).unwrap())
            .map(|mail| bot.accept(mail))
            .collect::<Vec<_>>()
    };
    let first = send_all();
    assert_eq!(first.len(), 10);
    bot.receive(
        format!(
            "From: pat@example.net\nIn-Reply-To: <{}>\n\nboard\n",
            first[0].id
        )
        .as_bytes(),
    );
    assert_eq!(send_all().len(), 5);
}

#[test]
fn two_spellings_are_one_person_and_a_linked_address_is_too() {
    let bot = Bot::new();
    let mut home = at(&bot, "pat.lee@gmail.com");
    home.write(START);
    home.address = "PatLee+games@googlemail.com".into();
    home.hears("2", "You played 2");
    let mut work = Sender {
        address: "lee@example.com".into(),
        ..home.clone()
    };
    work.hears("7", "Please answer from p…@gmail.com")
        .lacks("Board:");
    work.hears("link", "I have asked");
    let game_thread = home.thread.clone();
    only(home.fetch()).says("Is lee@example.com your address too?");
    home.without_thread().write("yes");
    work.thread = game_thread.clone();
    work.write("7").lacks("Board:");
    home.hears("yes", "counts as you");
    work.thread = game_thread;
    work.hears("7", "You played 7");
}

#[test]
fn an_id_that_the_opponent_has_seen_is_replaced() {
    let bot = Bot::new();
    let (mut ada, mut bea, opening) = begin(&bot, "tic-tac-toe");
    let old = opening.header("X-PBEM-Game").unwrap();
    let mut forger = bea.clone();
    let renewed = bea
        .send_raw(&format!("To: bot@example.org\nCc: {}\n\n5\n", ada.address))
        .unwrap()
        .says("you have a new id")
        .lacks(&old);
    only(ada.fetch()).says("Move: 5");
    forger.hears(&format!("resign\nGame: {old}"), "as a reply");
    assert!(bot.game(&renewed).unwrap().is_open());
    assert_eq!(result(&bea.write("resign")), "lost");
}

#[test]
fn a_forwarded_invitation_lets_a_friend_join_and_proves_nothing() {
    let bot = Bot::new();
    let mut ada = bot.sender();
    let invitation = ada
        .write("Let's play battleship against a friend")
        .lacks("Game:")
        .lacks("Carrier");
    assert!(invitation.header("X-PBEM-Game").is_none() && !invitation.html().contains("Game:"));
    let quoted: String = invitation
        .plain
        .lines()
        .map(|line| format!("> {line}\n"))
        .collect();
    let mut forger = ada.clone();
    let joined = bot
        .sender()
        .hears(&format!("My sister sent me this.\n\n{quoted}"), "has begun");
    only(ada.fetch());
    forger.hears("resign", "as a reply");
    assert!(bot.game(&joined).unwrap().is_open());
}

#[test]
fn no_time_runs_while_the_turn_waits_in_the_outbox() {
    let bot = Bot::new();
    let (mut ada, mut bea, opening) = begin(&bot, "tic-tac-toe");
    play(&mut ada, &mut bea, &["1", "5"]);
    bea.write("2");
    bot.let_time_pass(100 * DAY);
    assert_eq!(
        bot.store
            .give_up_older(bot.now.get() - 5 * DAY, bot.now.get())
            .unwrap(),
        0
    );
    only(ada.fetch()).says("Move: 2");
    bot.let_time_pass(7 * DAY);
    only(ada.fetch()).says("reminder");
    bot.let_time_pass(23 * DAY - 1);
    assert!(bot.game(&opening).unwrap().is_open());
    bot.let_time_pass(1);
    assert_eq!(result(&only(ada.fetch())), "lost");
}

#[test]
fn a_bounced_turn_is_told_again_and_loses_only_if_some_mail_got_through() {
    for (bounces, expected) in [(1, "won"), (3, "abandoned")] {
        let bot = Bot::new();
        let (mut ada, mut bea, _) = begin(&bot, "tic-tac-toe");
        let mut told = play(&mut ada, &mut bea, &["1", "5", "2"]).1;
        for (count, wait) in [HOUR, 7 * DAY, 23 * DAY].into_iter().enumerate() {
            (count < bounces).then(|| bounce(&bot, &told));
            bot.let_time_pass(wait);
            told = only(ada.fetch());
        }
        assert_eq!(result(&only(bea.fetch())), expected);
    }
}

#[test]
fn running_out_of_time_against_a_bare_king_is_a_draw() {
    let bot = Bot::new();
    let (mut ada, mut bea, _) = begin(&bot, "chess.\n\nFEN: 4k3/8/8/8/8/8/8/R3K3 w - - 0 1\n\nOK");
    play(&mut ada, &mut bea, &["Ra2", "Kd7"]);
    [7, 23]
        .into_iter()
        .for_each(|days| bot.let_time_pass(days * DAY));
    assert!(ada.fetch().is_empty(), "the reminder has yet to be sent");
    only(bea.fetch());
    bot.let_time_pass(HOUR);
    assert_eq!(
        result(&only(ada.fetch()).says("Your opponent's time has run out")),
        "draw"
    );
}

#[test]
fn words_without_a_move_go_at_most_once_an_hour() {
    let bot = Bot::new();
    let (mut ada, mut bea, _) = begin(&bot, "chess");
    play(&mut ada, &mut bea, &["e4", "e5"]);
    ada.hears("How was the quince jam?", "gets your words:\n> How was");
    only(bea.fetch()).says("> How was the quince jam?");
    ada.hears("Mine went mouldy, sadly.", "with a later mail");
    bot.let_time_pass(HOUR - 1);
    assert!(bea.fetch().is_empty());
    bot.let_time_pass(1);
    only(bea.fetch()).says("> Mine went mouldy").lacks("quince");
}

#[test]
fn a_move_read_from_prose_can_be_taken_back() {
    let bot = Bot::new();
    let (mut ada, mut bea, opening) = begin(&bot, "tic-tac-toe");
    bea.hears("I'll take the centre.", "reply undo before");
    ada.fetch();
    bea.hears("undo", "Your move is taken back");
    only(ada.fetch()).says("has taken back");
    assert!(bot.game(&opening).unwrap().game.is_untouched());
}

#[test]
fn annulling_a_game_rates_the_later_ones_again() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    let mut lose = || {
        pat.thread.clear();
        [START, "2", "resign"].map(|text| pat.write(text))[2].clone()
    };
    let (first, second) = (lose(), lose());
    let rating = || bot.store.rating(&pat.address, "tic-tac-toe").unwrap();
    let after_one = bot
        .game(&first)
        .unwrap()
        .people()
        .next()
        .unwrap()
        .1
        .rated
        .clone()
        .unwrap()
        .after();
    assert!(rating().value < after_one.value);
    bot.operator()
        .annul(&first.header("X-PBEM-Game").unwrap())
        .unwrap();
    assert_eq!(
        (rating().rounded(), rating().games),
        (after_one.rounded(), 1)
    );
    bot.operator()
        .annul(&second.header("X-PBEM-Game").unwrap())
        .unwrap();
    assert_eq!(rating().at, None);
    let told: Vec<Mail> = pat
        .fetch()
        .into_iter()
        .map(|mail| mail.says("annulled"))
        .collect();
    assert_eq!(told.len(), 2);
}

#[test]
fn five_games_against_the_bot_bring_a_name_into_the_ranking() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    for games in 1..=5 {
        pat.thread.clear();
        [START, "2", "resign", "name Zora"]
            .into_iter()
            .for_each(|text| drop(pat.write(text)));
        assert_eq!(pat.write("ranking").plain.contains("1. Zora"), games == 5);
    }
    pat.hears("name pbem-BOT", "could be taken for mine");
}

#[test]
fn a_block_abandons_the_game_and_tells_only_the_opponent() {
    let bot = Bot::new();
    let (mut ada, mut bea, opening) = begin(&bot, "chess");
    assert_eq!(bot.operator().block(&ada.address).unwrap(), (0, 1));
    only(bea.fetch()).says("can no longer play here");
    assert!(
        ada.fetch().is_empty()
            && matches!(
                bot.game(&opening).unwrap().status,
                Status::Abandoned(Cause::Blocked(_))
            )
    );
}
