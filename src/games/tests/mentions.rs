//! The move that words name, in each game and language.

use super::played;
use crate::engine::Side;
use crate::games::{Arrangement, Clarity, Game, Setup, mention::Mention};
use crate::text::words;

fn mention(game: &Game, language: &str, text: &str) -> Option<Mention> {
    game.mention(&words(text, language.parse().unwrap()))
}

/// The legal move that `text` begins with.
fn named(game: &Game, language: &str, text: &str) -> Option<String> {
    let notation = mention(game, language, text)?.notation?;
    Some(game.notation(&game.read_turn(&notation).ok()?))
}

/// Each case is the moves so far, the language, the text and its move, or `-` for none.
fn check(name: &str, cases: &[[&str; 4]]) {
    let mut faults = Vec::new();
    for [moves, language, text, due] in cases {
        let found = named(&played(name, moves), language, text).unwrap_or("-".into());
        faults.extend((found != *due).then(|| format!("{text}: {found}, not {due}")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

const SPANISH: &str = "e4 e5 Nf3 Nc6 Bb5 a6";
const SCANDINAVIAN: &str = "e4 d5 exd5 Qxd5 Nc3";

#[test]
fn chess_moves() {
    check(
        "chess",
        &[
            ["", "en", "♘f3", "Nf3"],
            ["", "en", "♘ f3", "Nf3"],
            ["", "en", "♙e4", "e4"],
            ["", "de", "Sg1–f3", "Nf3"],
            ["", "en", "knight to f6", "-"],
            ["", "es", "Peón de rey, dos pasos", "e4"],
            ["", "de", "Bauern vorm König zwei Felder vor", "e4"],
            ["Nf3 d5 g3 Nf6 Bg2 c6", "en", "4.0-0", "O-O"],
            [
                "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6",
                "en",
                "recapture with the d-pawn",
                "dxc6",
            ],
            [
                SPANISH,
                "de",
                "tausche den Läufer gegen den Springer",
                "Bxc6",
            ],
            [SPANISH, "es", "AxC", "Bxc6"],
            [SPANISH, "pt", "recuo pra a4", "Ba4"],
            [SPANISH, "en", "take on d5", "-"],
            ["", "en", "pawn. Knight c3", "-"],
            ["", "en", "knight? I ignore it with f3", "-"],
            [SCANDINAVIAN, "en", "queen alone. She's off to a5", "Qa5"],
            [SCANDINAVIAN, "fr", "dame rentre à la maison", "Qd8"],
            [
                "e4 c5 Nf3 d6 Bb5+",
                "en",
                "block the check with my bishop",
                "Bd7",
            ],
        ],
    );
}

#[test]
fn a_capital_b_that_may_be_a_pawn_is_not_taken_for_the_bishop() {
    let start = Some("4k3/8/8/8/2n5/1P6/8/4KB2 w - - 0 1".into());
    let both_can = Game::replay(&Setup::new("chess", start)).unwrap();
    assert_eq!(named(&both_can, "en", "BXC4"), None);
    assert_eq!(named(&both_can, "en", "Bxc4").unwrap(), "Bxc4");

    let pawn_can = played("chess", "d4 Nf6 c4 e6 Nc3 Bb4 a3 Bxc3+");
    let found = mention(&pawn_can, "en", "Bxc3").unwrap();
    assert_eq!(
        (found.notation.unwrap().as_str(), found.clarity),
        ("bxc3", Clarity::Doubtful)
    );
}

#[test]
fn nim_moves() {
    check(
        "nim",
        &[
            ["A2 B2", "en", "last one left in pile A", "A1"],
            ["A2 B2", "en", "last one", "-"],
            ["A2 B3", "en", "leave exactly one in pile C", "C4"],
            ["A2 B1", "es", "tres de los cinco", "C3"],
            ["A1 B4", "fr", "deux qui restent en A", "A2"],
            ["B2", "de", "selben Haufen wie du, aber nur eins", "B1"],
            ["A3 B1", "pt", "tudo que sobrou na B", "B3"],
            ["", "en", "pile=B count=1", "B1"],
            ["", "en", "9 from pile B", "-"],
            ["", "en", "from C, not one", "-"],
            ["", "en", "from C, but I take 1 from A", "-"],
            ["", "en", "2 minutes to go. A good day", "-"],
            ["", "en", "pile C is too tall. I take three off it", "C3"],
        ],
    );
}

#[test]
fn cells() {
    check(
        "tic-tac-toe",
        &[
            ["1 5", "en", "other corner on the left side", "7"],
            ["5", "en", "corner on the left side", "-"],
            ["2 5", "en", "number for", "4"],
            ["5 7", "en", "next to yours on the bottom row", "8"],
            ["5 2 1", "fr", "bloque ta diagonale", "9"],
            ["1 5 9 3", "pt", "canto que sobrou", "7"],
        ],
    );
    check(
        "gomoku",
        &[
            ["", "de", "ha neun", "h9"],
            ["", "en", "bottom of the c column", "c15"],
            ["h8 g7", "en", "below and to the right", "-"],
            ["", "en", "F as in Frank, two", "f2"],
            ["", "es", "fila 9, letra H", "h9"],
            ["h8 f6", "pt", "abaixo da primeira", "h9"],
        ],
    );
}

#[test]
fn columns() {
    check(
        "connect four",
        &[
            ["1 4 1 4 1", "es", "encima de tus tres", "1"],
            ["1 2 3 4", "en", "on top of the one you just dropped", "4"],
            ["4 6", "en", "between our two counters", "5"],
            ["1 4 2 4 7 4", "fr", "bloque ta colonne", "4"],
            ["", "de", "zweite Kolonne von rechts", "6"],
        ],
    );
}

#[test]
fn lines_between_dots() {
    check(
        "dots and boxes",
        &[
            ["", "en", "twenty-two to twenty-three", "22-23"],
            ["", "en", "12, one step to the right", "12-13"],
            ["", "en", "12 to 19, on the right", "-"],
            ["", "de", "10 hinunter zur 15", "10-15"],
            ["", "en", "last two dots of the top row", "4-5"],
            ["1-6", "fr", "prolonge ton trait vers le bas", "6-11"],
        ],
    );
    check(
        "sprouts",
        &[["", "pt", "primeiro ponto até o terceiro", "1-3"]],
    );
}

#[test]
fn letters() {
    check(
        "ghost",
        &[
            ["C H", "en", "an A on it", "A"],
            ["C A", "pt", "eme de macaco", "M"],
            ["C R", "es", "i griega", "Y"],
            ["C R Y", "en", "P. Tell Mum", "P"],
            ["C H", "en", "I wonder", "-"],
        ],
    );
}

#[test]
fn a_sinking_is_heard_whatever_the_ship_is_called() {
    let fleet_kept = Game::new("battleship").unwrap().dealt(&[7; 48]);
    let mut game = fleet_kept
        .arranged(Side::Second, &Arrangement::Kept)
        .unwrap();
    game.play("F3").unwrap();
    for (language, text, due) in [
        ("en", "F3: HIT — You sunk my Battleship", "F3:sunk4"),
        (
            "en",
            "F3: HIT, and there goes my poor boat, sunk",
            "F3:sunk",
        ),
        ("en", "F3: HIT, you almost sunk my Battleship", "F3:hit"),
        (
            "de",
            "F3: Treffer, mein Schlachtschiff ist versenkt",
            "F3:sunk4",
        ),
        ("es", "F3: tocado, hundiste mi acorazado", "F3:sunk4"),
    ] {
        let words = words(text, language.parse().unwrap());
        assert_eq!(game.state().preamble(&[&words]).unwrap(), due, "{text}");
    }
}
