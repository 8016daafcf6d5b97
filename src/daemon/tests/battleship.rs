//! Battleship by mail.

use ring::digest::{SHA256, digest};

use super::{Bot, Mail};

const RULES: &str = "Rules: https://strangerloops.com/experiments/pbem-games/battleship.md";
const FLEET: &str = "Carrier (5): A1 horizontal → A1,B1,C1,D1,E1\nBattleship: C3 vertical\nCruiser (3): E5,F5,G5\n\
                     Submarine: J1-J3\nDestroyer: A9 across";

fn field(mail: &Mail, label: &str) -> String {
    let line = mail.plain.lines().find_map(|line| line.strip_prefix(label));
    line.unwrap_or_else(|| panic!("no {label} in\n{}", mail.plain))
        .to_owned()
}

#[test]
fn every_ending_reveals_the_line_that_was_committed_to_and_nothing_before_does() {
    let bot = Bot::new();
    for ending in ["resign", "new game"] {
        let mut sender = bot.sender();
        let first = sender.hears("Let's play battleship", "Your ships: Carrier ");
        let commitment = field(&first, "Commitment: ");
        let mut mails = vec![
            first,
            sender.hears("E5", "\nE5: "),
            sender.hears("E5", "shot at E5 already"),
        ];
        mails.extend([
            sender.write("hint"),
            sender.hears("undo", "cannot be taken back"),
            sender.write("maybe A1"),
        ]);
        let line = field(&sender.write(ending), "Fleet: ");
        let hash = digest(&SHA256, line.as_bytes());
        assert_eq!(
            hash.as_ref()
                .iter()
                .map(|byte| format!("{byte:02x}"))
                .collect::<String>(),
            commitment
        );
        for mail in mails {
            assert_eq!(field(&mail, "Commitment: "), commitment);
            assert!(
                line.split(' ')
                    .skip(2)
                    .all(|part| !mail.plain.contains(part) && !mail.html().contains(part))
            );
        }
    }
}

#[test]
fn a_fleet_is_taken_until_it_is_shot_at() {
    let bot = Bot::new();
    let mut sender = bot.sender();
    sender.write("Let's play battleship");
    sender.hears("Carrier: A1 horizontal", "lacks its Battleship");
    sender.hears(
        &FLEET.replace("C3", "C2"),
        "Carrier and your Battleship touch",
    );
    sender.hears(&FLEET.replace("A9", "J9"), "Destroyer does not fit");
    sender.hears(&FLEET.replace("J3", "J4"), "Submarine takes 3 cells");
    let ships = "Your ships: Carrier A1-E1, Battleship C3-C6, Cruiser E5-G5, Submarine J1-J3, Destroyer A9-B9";
    sender.hears(FLEET, ships).lacks("You played");
    let mail = sender.hears("Shot: B2", ships);
    mail.clone()
        .says(&format!("\n{}: ", field(&mail, "My shot: ")));
    sender.hears(&FLEET.replace("A9", "A10"), "stay where they are");
    bot.sender()
        .hears(
            &format!("Battleship, please. I open with C7.\n\n{FLEET}"),
            ships,
        )
        .says("\nC7: ");
}

#[test]
fn a_player_who_keeps_their_fleet_answers_each_shot_and_is_held_to_the_answers() {
    let bot = Bot::new();
    let mut sender = bot.sender();
    let mail = sender.write(&format!(
        "{RULES}\n\nShips placed! (I've recorded my setup.)\n\nYou go first. Fire when ready!"
    ));
    let shot = field(&mail.clone().lacks("Your ships:"), "My shot: ");
    mail.lacks(&format!("\n{shot}: "));
    sender.hears("Shot: A1", &format!("the answer to the shot at {shot}"));
    sender.hears(
        &format!("{shot}: HIT — You sunk my Destroyer!\nMy shot: A1"),
        "cannot sink a ship of length 2",
    );
    let board = "Tracking:\n   A B C D E F G H I J\n...\n3  . . ? . . . . . . .\n...";
    let mail = sender.hears(
        &format!("{RULES}\n\n{shot}: HIT!\n\nMy shot: C3 (following up)\n\n{board}"),
        "\nC3: ",
    );
    let sunk = format!(
        "{}: HIT — You sunk my Destroyer!\n\nRemaining ships: Carrier, Battleship, Cruiser, Submarine",
        field(&mail, "My shot: ")
    );
    sender.hears(&format!("{sunk}\n\nMy shot: F7"), "\nF7: ");
    sender.hears("Miss. I'll try J10", "\nJ10: ");
    sender.hears("miss", "It is still your move.");
    let mail = sender.hears("A2", "\nA2: ");
    let moves = bot.game(&mail).unwrap().game.setup().moves.join(" ");
    assert_eq!(
        [":hit", ":sunk2", ":miss"].map(|answer| moves.matches(answer).count()),
        [1, 1, 2]
    );
}

#[test]
fn between_people_each_mail_shows_only_its_readers_fleet() {
    let bot = Bot::new();
    let (mut host, mut guest) = (bot.sender(), bot.sender());
    let invitation = host.write(&format!(
        "Let's play battleship against a friend.\n\n{FLEET}"
    ));
    let joined = guest.write(&format!("Join: {}", field(&invitation, "Join: ")));
    let ships = [
        field(&host.fetch().pop().unwrap(), "Your ships: "),
        field(&joined, "Your ships: "),
    ];
    invitation.lacks(&ships[0]);
    host.hears("E5", "\nE5: ").lacks(&ships[1]);
    guest
        .fetch()
        .pop()
        .unwrap()
        .says("My shot: E5")
        .says(&ships[1])
        .lacks(&ships[0]);
    guest.hears("A9", "A9: HIT");
    assert!(field(&guest.write("resign"), "Fleet: ").contains("Carrier:A1h"));
}
