//! What stands where in a mail, and what its buttons do.

use super::{Bot, Mail, Sender};
use crate::games::{blurb, offered_games};
use crate::text::Language;

const TIC_TAC_TOE: &str = "Let's play tic-tac-toe. I'll take 1.";

/// The text of the link that begins with `start`.
#[track_caller]
fn tap(mail: &Mail, start: &str) -> String {
    let found = mail.taps().into_iter().find(|tap| tap.starts_with(start));
    found.unwrap_or_else(|| panic!("no button for {start:?} among {:?}", mail.taps()))
}

fn has_tap(mail: &Mail, start: &str) -> bool {
    mail.taps().iter().any(|tap| tap.starts_with(start))
}

/// Sends a mail with this subject under a name.
fn write_as(sender: &mut Sender, name: &str, subject: &str, text: &str) -> Mail {
    let address = sender.address.clone();
    sender.address = format!("{name} <{address}>");
    let answer = sender.send_raw(&format!(
        "To: bot@example.org\nSubject: {subject}\n\n{text}\n"
    ));
    sender.address = address;
    answer.unwrap()
}

/// Ann and Rob after 1. e4, with the mail that tells Rob of it. Neither has written a subject.
fn friends(bot: &Bot) -> (Sender<'_>, Sender<'_>, Mail) {
    let (mut ann, mut rob) = (bot.sender(), bot.sender());
    let invitation = write_as(
        &mut ann,
        "Ann",
        "",
        "Let's play chess against a friend. I'm White.",
    );
    write_as(&mut rob, "Rob", "", &tap(&invitation, "Join:"));
    ann.fetch();
    ann.write("e4");
    let turn = rob.fetch().pop().unwrap();
    (ann, rob, turn)
}

#[test]
fn the_welcome_offers_each_game_in_a_few_words_and_lists_no_commands() {
    let bot = Bot::new();
    let welcome = bot.sender().write("Hello there");
    let welcome = welcome
        .says("- Sprouts: draw the last line")
        .lacks("xyzzy")
        .lacks("stats");
    assert_eq!(welcome.taps().len(), offered_games().count());
}

#[test]
fn each_game_on_offer_has_its_few_words_in_each_language() {
    for language in Language::all() {
        for name in offered_games() {
            assert_ne!(blurb(name).text(language), name.replace(' ', "-"));
        }
    }
}

#[test]
fn what_the_welcome_suggests_works() {
    let bot = Bot::new();
    for (easy, friend) in [
        (
            "Let's play chess on easy",
            "Let's play chess against a friend",
        ),
        (
            "Lass uns Schach spielen, Stufe leicht",
            "Lass uns Schach gegen einen Freund spielen",
        ),
        (
            "Jouons aux échecs, niveau facile",
            "Jouons aux échecs contre un ami",
        ),
        (
            "Juguemos al ajedrez, nivel fácil",
            "Juguemos al ajedrez contra un amigo",
        ),
        (
            "Vamos jogar xadrez, nível fácil",
            "Vamos jogar xadrez contra um amigo",
        ),
    ] {
        let record = bot.game(&bot.sender().write(easy)).expect(easy);
        assert_eq!(
            record.bot().unwrap().1,
            crate::engine::Level::Easy,
            "{easy}"
        );
        bot.sender().hears(friend, "Join: ");
    }
    for question in [
        "What is nim?",
        "Was ist Nim?",
        "C'est quoi le nim ?",
        "¿Qué es el nim?",
        "O que é nim?",
    ] {
        let answer = bot.sender().hears(question, "nim 2,5,7,9");
        assert_eq!(answer.taps().len(), 1, "{question}");
    }
}

#[test]
fn a_reply_to_the_welcome_gets_a_short_answer() {
    let bot = Bot::new();
    for text in [
        "yes please",
        "Which one is easiest?",
        "The quince is in the pantry.",
    ] {
        let mut pat = bot.sender();
        pat.write("Hello there");
        let answer = pat.hears(text, "tell me which game").lacks("Sprouts");
        pat.hears(&tap(&answer, "Let's"), "Game on!");
    }
}

#[test]
fn a_question_about_games_describes_them_and_offers_to_start_each() {
    let bot = Bot::new();
    let answer = bot
        .sender()
        .hears("What is sprouts? And what's ghost?", "pencil and paper");
    let answer = answer.says("add a letter").lacks("Gomoku");
    assert_eq!(answer.taps(), ["Let's play sprouts!", "Let's play ghost!"]);
    bot.sender().hears("What is xyzzy?", "5 letters");
    bot.sender().hears("What is gomoku?", "5 marks");
    bot.sender()
        .hears("What is connect four?", "seven columns")
        .lacks("Tic-tac-toe");
    let mut pat = bot.sender();
    pat.write(TIC_TAC_TOE);
    let answer = pat.hears("What is sprouts?", "pencil and paper");
    assert!(bot.game(&answer).unwrap().is_open());
}

#[test]
fn the_end_of_a_game_is_told_once() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    pat.seat("tic-tac-toe", "1 5 2 3");
    pat.hears("4", "Rematch?");
    for command in ["games", "stats", "ranking", "review", "help"] {
        pat.write(command).lacks("I win").lacks("Rematch?");
    }
    pat.hears("board", "I win");
    pat.write("rematch");
    pat.hears("I resign. stats", "You have resigned");
}

#[test]
fn the_sides_are_told_at_the_start_on_request_and_to_programs() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    let first = pat.hears(TIC_TAC_TOE, "I'm O");
    pat.write("2").lacks("I'm O");
    pat.hears("board", "I'm O");
    pat.hears(
        &format!("{}\n\nMove: 7", first.plain.lines().next().unwrap()),
        "I'm O",
    );
}

#[test]
fn the_list_of_games_leads_to_each_with_those_that_wait_on_top() {
    let bot = Bot::new();
    let (ann, _, _) = friends(&bot);
    ann.without_thread().write(TIC_TAC_TOE);
    let desk = ann.without_thread().write("games");
    let lines: Vec<&str> = desk
        .plain
        .lines()
        .filter(|it| it.starts_with("- "))
        .collect();
    assert!(
        lines[0].starts_with("- Tic-Tac-Toe against the bot on hard")
            && lines[0].contains("Your move, by ")
    );
    assert!(lines[1].starts_with("- Chess against Rob") && lines[1].contains("Their move"));
    let taps = desk.taps();
    ann.without_thread().hears(&taps[0], "X | . | .");
    write_as(
        &mut ann.without_thread(),
        "Ann",
        "Re: Chess against Rob",
        &taps[1],
    )
    .says("1. e4");
}

#[test]
fn a_subject_of_the_bots_choice_names_the_game_and_the_opponent() {
    let bot = Bot::new();
    let subject = |earlier, text| {
        write_as(&mut bot.sender(), "Pat", earlier, text)
            .header("Subject")
            .unwrap()
    };
    let name = &bot.config.name;
    assert_eq!(
        subject("", "Lass uns Schach spielen"),
        format!("Schach gegen {name}")
    );
    assert_eq!(
        subject("Re:", "Let's play nim"),
        format!("Nim against {name}")
    );
    assert_eq!(subject("Lunch", "Let's play nim"), "Re: Lunch");
    assert_eq!(subject("", "help"), *name);
    assert_eq!(
        friends(&bot).2.header("Subject").unwrap(),
        "Re: Chess against Ann"
    );
}

#[test]
fn an_invitation_has_a_ready_mail_to_the_friend_and_no_private_id() {
    let bot = Bot::new();
    let mut ann = bot.sender();
    let id = ann
        .without_thread()
        .write(TIC_TAC_TOE)
        .header("X-PBEM-Game")
        .unwrap();
    let invitation = ann.write("Let's play chess with bob@example.net\n\ngames");
    let html = invitation.html();
    assert!(html.contains("mailto:bob@example.net?subject=Chess") && !html.contains(&id));
    let ready = tap(&invitation, "Want to play chess");
    assert!(ready.contains("bot@example.org") && ready.contains(&tap(&invitation, "Join:")));
    invitation.lacks(&id);
}

#[test]
fn yes_and_no_answer_a_question_even_without_its_thread() {
    let bot = Bot::new();
    for (answer, result) in [("yes", "You played 2"), ("no", "nothing has changed")] {
        let mut pat = bot.sender();
        pat.write(TIC_TAC_TOE);
        let question = pat.hears("maybe 2", "Did you mean");
        pat.without_thread().hears(&tap(&question, answer), result);
    }
    let mut pat = bot.sender();
    pat.write(TIC_TAC_TOE);
    assert!(!has_tap(&pat.hears("forget me", "erase"), "yes"));
}

#[test]
fn the_yes_of_an_old_mail_accepts_no_newer_offer() {
    let bot = Bot::new();
    let (mut ann, mut rob, _) = friends(&bot);
    rob.write("e5");
    ann.fetch();
    ann.write("undo");
    let old = tap(&rob.fetch().pop().unwrap(), "yes");
    rob.write("no");
    ann.fetch();
    ann.write("Nf3");
    ann.write("draw");
    let new = tap(&rob.fetch().pop().unwrap(), "yes");
    assert!(
        bot.game(&rob.without_thread().write(&old))
            .unwrap()
            .is_open()
    );
    rob.without_thread().hears(&new, "A draw is agreed");
}

#[test]
fn a_beginner_can_tap_for_an_easier_game() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    let first = pat.hears("Let's play connect four", "Reply easy");
    pat.without_thread()
        .hears(&tap(&first, "easy"), "my level in this game is easy");
    bot.sender()
        .write("Let's play connect four on easy")
        .lacks("Reply easy");
}

#[test]
fn the_exact_lines_are_in_the_body_of_the_plain_part_and_not_in_the_html() {
    let bot = Bot::new();
    let (_, _, turn) = friends(&bot);
    let (body, _) = turn.plain.split_once("\n-- \n").unwrap();
    let (html, id) = (turn.html(), turn.header("X-PBEM-Game").unwrap());
    for line in ["Move: 1. e4", "FEN: ", "Deadline: "] {
        assert!(body.contains(line) && !html.contains(line), "{line}");
    }
    assert!(html.contains(&format!("Game: {id}")));
    let first = bot.sender().hears("Let's play chess", "diagram of letters");
    assert!(!first.html().contains("diagram of letters"));
}

#[test]
fn a_program_can_play_from_its_page() {
    let (bot, page) = (Bot::new(), include_str!("../../../docs/agents.md"));
    let examples: Vec<&str> = page
        .split("```")
        .skip(1)
        .step_by(2)
        .map(str::trim)
        .collect();
    let mut program = bot.sender();
    let mut send = |text: &str| {
        let mail = format!("To: bot@example.org\nAuto-Submitted: auto-generated\n\n{text}\n");
        program.send_raw(&mail).expect(text)
    };
    let first = send(examples[0]);
    let id = first.header("X-PBEM-Game").unwrap();
    for block in examples[1].replace("k7m2qx", &id).split("\n\n") {
        first.clone().says(block);
    }
    let turn = examples[2].replace("k7m2qx", &id);
    send(&turn.replace("Move: 9", "Move: 5")).says("The legal moves are: 2 3 4");
    assert_eq!(send(&turn).header("X-PBEM-Move").unwrap(), "played");
}
