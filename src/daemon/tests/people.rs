//! Games between two people.

use fastrand::Rng;

use super::{Bot, Mail, Sender};
use crate::games::KINDS;
use crate::referee::DAY;

/// Ada invites Bea by `Cc:`, and Bea says yes. Bea moves first. Returns Bea's opening mail too.
pub(super) fn begin<'a>(bot: &'a Bot, game: &str) -> (Sender<'a>, Sender<'a>, Mail) {
    begin_with(bot, &format!("Let's play {game}. You go first."))
}

pub(super) fn begin_with<'a>(bot: &'a Bot, challenge: &str) -> (Sender<'a>, Sender<'a>, Mail) {
    let (mut ada, mut bea) = (bot.sender(), bot.sender());
    let invited = ada.send_raw(&format!(
        "To: {}\nCc: bot@example.org\n\n{challenge}\n",
        bea.address
    ));
    assert_eq!(invited.unwrap().header("X-PBEM-Result").unwrap(), "invited");
    assert!(bea.fetch().is_empty());
    bea.thread = ada.thread[..1].to_vec();
    let opening = bea
        .send_raw(&format!(
            "To: {}\nCc: bot@example.org\n\nYes!\n",
            ada.address
        ))
        .unwrap();
    assert_eq!(ada.fetch().len(), 1);
    (ada, bea, opening)
}

pub(super) fn only(mut mails: Vec<Mail>) -> Mail {
    assert_eq!(mails.len(), 1, "{mails:?}");
    mails.remove(0)
}

/// Bea and Ada take turns. Returns the last receipt, and the last mail to the other.
pub(super) fn play(ada: &mut Sender, bea: &mut Sender, moves: &[&str]) -> (Mail, Mail) {
    let mut turn = |(index, text): (usize, &&str)| match index % 2 {
        0 => (bea.write(text), only(ada.fetch())),
        _ => (ada.write(text), only(bea.fetch())),
    };
    moves.iter().enumerate().map(&mut turn).last().unwrap()
}

#[test]
fn a_whole_game_of_every_kind_reaches_each_player_once_a_turn_and_never_with_the_others_id() {
    let (bot, mut rng) = (Bot::new(), Rng::with_seed(1));
    for name in KINDS.iter().map(|kind| kind.facts().name()) {
        let (ada, bea, opening) = begin(&bot, name);
        let ids = bot
            .game(&opening)
            .unwrap()
            .people()
            .map(|(_, person)| person.id.clone())
            .collect::<Vec<_>>();
        let mut players = [bea, ada];
        let mut results = [String::new(), String::new()];
        while let Some(game) = bot
            .game(&opening)
            .filter(|record| record.is_open())
            .map(|record| record.game)
        {
            let (mover, mv) = (
                game.side_to_move().index(),
                rng.choice(game.state().legal_moves()).unwrap(),
            );
            let written = game.state().written(mv);
            let receipt = players[mover]
                .write(&format!("Move: {written}"))
                .lacks(&ids[1 - mover])
                .lacks("\nMove:");
            assert_eq!(
                receipt.header("X-PBEM-Move").unwrap(),
                "played",
                "{}",
                receipt.plain
            );
            let passed_on = only(players[1 - mover].fetch())
                .says(&written)
                .lacks(&ids[mover]);
            (results[mover], results[1 - mover]) = (
                receipt.header("X-PBEM-Result").unwrap(),
                passed_on.header("X-PBEM-Result").unwrap(),
            );
        }
        results.sort();
        assert!(
            results == ["lost", "won"] || results == ["draw", "draw"],
            "{name}: {results:?}"
        );
    }
}

#[test]
fn a_code_lets_one_person_join_once() {
    let bot = Bot::new();
    let mut ada = bot.sender();
    let invited = ada.write("Let's play nim against a friend");
    let line = invited
        .plain
        .lines()
        .find(|line| line.starts_with("Join: "))
        .unwrap();
    bot.sender()
        .hears(line, "I am its referee")
        .says("Your turn!");
    only(ada.fetch()).says("has begun");
    bot.sender()
        .hears(line, "not one that you can use")
        .lacks("State:");
}

#[test]
fn an_opponent_who_forges_from_changes_nothing() {
    let bot = Bot::new();
    let (mut ada, mut bea, opening) = begin(&bot, "tic-tac-toe");
    play(&mut ada, &mut bea, &["1"]);
    let mut forger = Sender {
        address: ada.address.clone(),
        ..bea.clone()
    };
    for text in ["5", "resign", "draw", "pause", "name Loser"] {
        forger.thread = bea.thread.clone();
        forger.hears(text, "as a reply to a mail of mine");
    }
    let record = bot.game(&opening).unwrap();
    assert!(
        record.is_open()
            && record.game.played().len() == 1
            && record.offers.made.is_empty()
            && bea.fetch().is_empty()
    );
}

#[test]
fn a_remark_is_passed_on_as_a_quote_without_ids_or_if_lines_until_it_is_muted() {
    let bot = Bot::new();
    let (mut ada, mut bea, opening) = begin(&bot, "tic-tac-toe");
    play(&mut ada, &mut bea, &["1", "5"]);
    let id = opening.header("X-PBEM-Game").unwrap();
    bea.write(&format!("Move: 9\nHow is <b>Rome</b>? {id}\nif 3 then 7"));
    let turn = only(ada.fetch())
        .says("> How is <b>Rome</b>?")
        .lacks(&id)
        .lacks("then 7");
    assert!(!turn.html().contains("<b>Rome"));
    ada.hears("mute", "won't pass on");
    ada.hears("3", "\nMove: 7");
    only(bea.fetch()).says("You played 7");
    ada.write("4");
    bea.fetch();
    bea.write("Move: 8\nGot you!");
    only(ada.fetch()).lacks("Got you");
}

#[test]
fn draw_undo_and_rematch_are_offers() {
    let bot = Bot::new();
    let (mut ada, mut bea, opening) = begin(&bot, "tic-tac-toe");
    play(&mut ada, &mut bea, &["1", "5", "2"]);
    bea.write("undo");
    only(ada.fetch()).says("asks to take back");
    ada.write("yes");
    only(bea.fetch()).says("taken back");
    assert_eq!(bot.game(&opening).unwrap().game.played().len(), 2);
    bea.write("draw");
    bea.hears("draw", "offered once");
    only(ada.fetch()).says("offers a draw");
    ada.hears("yes", "A draw is agreed");
    only(bea.fetch());
    bea.write("rematch");
    only(ada.fetch()).says("offers a rematch");
    ada.hears("yes", "You're X").says("Your turn!");
    only(bea.fetch()).says("You're O");
}

#[test]
fn a_win_is_rated_but_one_game_ranks_nobody() {
    let bot = Bot::new();
    let (mut ada, mut bea, _) = begin(&bot, "tic-tac-toe");
    let (won, lost) = play(&mut ada, &mut bea, &["1", "4", "2", "5", "3"]);
    won.says("Rating: 1662 (+162)");
    lost.says("Rating: 1338 (-162)");
    bea.hears("name Zora", "call you Zora");
    bea.hears("name <script>", "letters, digits");
    ada.hears("ranking tic-tac-toe", "With 1338 you are number 1")
        .says("provisional")
        .lacks("1. Zora")
        .lacks("@");
    ada.hears("review", "the game turned");
}

#[test]
fn silence_brings_one_reminder_and_then_a_forfeit_unless_there_is_a_pause() {
    let bot = Bot::new();
    let (mut ada, mut bea, _) = begin(&bot, "tic-tac-toe");
    play(&mut ada, &mut bea, &["1", "5", "2"])
        .1
        .says("Please move by 2 April 2026");
    ada.write("away 10 days");
    only(bea.fetch()).says("10 more days");
    bot.let_time_pass(16 * DAY);
    assert!(ada.fetch().is_empty());
    bot.let_time_pass(DAY);
    assert_eq!(
        only(ada.fetch())
            .says("reminder")
            .header("Auto-Submitted")
            .unwrap(),
        "auto-generated"
    );
    bot.let_time_pass(22 * DAY);
    assert!(ada.fetch().is_empty());
    bot.let_time_pass(DAY);
    only(ada.fetch()).says("Your time has run out");
    only(bea.fetch()).says("You win");
}

#[test]
fn forgetting_one_player_resigns_for_them_and_leaves_the_other_their_record() {
    let bot = Bot::new();
    let (mut ada, mut bea, opening) = begin(&bot, "chess");
    play(&mut ada, &mut bea, &["e4", "e5"]);
    bot.operator().forget(&ada.address).unwrap();
    only(bea.fetch()).says("You win");
    let record = bot.game(&opening).unwrap();
    assert_eq!(
        record
            .people()
            .map(|(_, person)| person.address.as_str())
            .collect::<Vec<_>>(),
        [bea.address.as_str(), ""]
    );
    bea.hears("stats", "1 won");
}

#[test]
fn chess_between_people_ends_with_a_record_that_has_both_names() {
    let bot = Bot::new();
    let (mut ada, mut bea, _) = begin(&bot, "chess");
    bea.write("name Bea");
    ada.write("name Ada");
    let (receipt, passed_on) = play(&mut ada, &mut bea, &["f3", "e5", "g4", "Qh4#"]);
    for (_, text) in [receipt.attachment(), passed_on.attachment()] {
        assert!(
            text.contains("[White \"Bea\"]\r\n[Black \"Ada\"]") && text.contains("0-1"),
            "{text}"
        );
    }
}

#[test]
fn a_yes_accepts_only_the_offer_that_it_answers() {
    let bot = Bot::new();
    let (mut ada, mut bea, _) = begin(&bot, "tic-tac-toe");
    play(&mut ada, &mut bea, &["1", "5", "9"]);
    bea.write("undo");
    only(ada.fetch());
    let mut late = ada.clone();
    bea.write("draw");
    only(ada.fetch());
    assert_eq!(late.write("yes").header("X-PBEM-Result").unwrap(), "open");
    assert_eq!(ada.write("yes").header("X-PBEM-Result").unwrap(), "draw");
}

#[test]
fn a_seat_is_shown_only_to_one_who_joins_and_what_they_write_beside_counts() {
    let bot = Bot::new();
    let invited = bot
        .sender()
        .write("Let's play battleship 5x5 against a friend");
    let code = invited
        .plain
        .lines()
        .find(|line| line.starts_with("Join:"))
        .unwrap();
    bot.sender()
        .write(&format!("{code}\nforget me"))
        .lacks("Your ships")
        .lacks("Game:");
    let joined = bot.sender().write(&format!(
        "{code}\nCruiser: A1 horizontal\nSubmarine: A3 horizontal\nDestroyer: A5 horizontal"
    ));
    joined.says("Cruiser: A1");
}

#[test]
fn a_guest_who_asks_or_prefers_another_game_is_told_who_invites_them_to_what() {
    let bot = Bot::new();
    let (mut ada, mut bea) = (bot.sender(), bot.sender());
    ada.send_raw(&format!(
        "To: {}\nCc: bot@example.org\n\nLet's play chess.\n",
        bea.address
    ));
    bea.thread = ada.thread[..1].to_vec();
    for text in [
        "What is this? How do I play?",
        "Sounds fun but I'd rather play connect four",
    ] {
        bea.hears(text, "invites you to a game of chess");
    }
    assert!(ada.fetch().is_empty());
}

#[test]
fn the_if_lines_of_a_challenge_answer_the_move_that_joins() {
    let bot = Bot::new();
    let (mut ada, mut bea) = (bot.sender(), bot.sender());
    let challenge = "Let's play tic-tac-toe.\nMove: 5\nif 1 then 9";
    ada.send_raw(&format!(
        "To: {}\nCc: bot@example.org\n\n{challenge}\n",
        bea.address
    ));
    bea.thread = ada.thread[..1].to_vec();
    assert_eq!(
        bot.game(&bea.write("Move: 1")).unwrap().game.setup().moves,
        ["5", "1", "9"]
    );
}

#[test]
fn a_cell_in_a_remark_is_not_passed_on() {
    let bot = Bot::new();
    let (mut ada, mut bea, _) = begin(&bot, "battleship");
    play(&mut ada, &mut bea, &["Move: J10", "Move: J10"]);
    bea.write("Move: E5\nGood luck!\nPlease put my carrier on B7 horizontal");
    only(ada.fetch())
        .says("> Good luck!")
        .says("my carrier")
        .lacks("B7");
}

#[test]
fn a_refusal_accepts_no_draw_and_a_taunt_resigns_nobody() {
    let bot = Bot::new();
    for text in [
        "Draw? No.",
        "A draw? No thanks.",
        "Why a draw?",
        "Just resign.",
        "Nice try. Time to resign!",
    ] {
        let (mut ada, mut bea, opening) = begin(&bot, "chess");
        play(&mut ada, &mut bea, &["e4", "e5"]);
        ada.write("draw");
        bea.fetch();
        bea.write(text);
        assert!(bot.game(&opening).unwrap().is_open(), "{text}");
    }
}

#[test]
fn the_rematch_of_a_set_up_position_is_unrated() {
    let bot = Bot::new();
    let (mut ada, mut bea, _) = begin(&bot, "chess.\n\nFEN: 4k3/8/8/8/8/8/8/R3K3 w - - 0 1\n\nOK");
    bea.write("resign");
    bea.write("rematch");
    ada.fetch();
    assert!(
        !bot.game(&ada.hears("yes", "A rematch it is"))
            .unwrap()
            .is_rated
    );
}

#[test]
fn a_guest_with_a_rating_can_end_the_game_in_the_mail_that_joins_it() {
    let bot = Bot::new();
    let (mut ada, mut bea, _) = begin(&bot, "chess");
    play(&mut ada, &mut bea, &["f3", "e5", "g4", "Qh4#"]);
    let invited = bot
        .sender()
        .write("Let's play chess against a friend.\n\nMove: f3\nif e5 then g4");
    let code = invited
        .plain
        .lines()
        .find(|line| line.starts_with("Join:"))
        .unwrap();
    let ratings = || bot.store.player(&bea.address).unwrap().ratings;
    let before = ratings();
    bea.without_thread()
        .hears(&format!("{code}\nMove: e5\nif g4 then Qh4#"), "You win");
    assert!(!before.is_empty() && ratings() == before);
}
