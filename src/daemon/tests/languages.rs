//! Which language a person is answered in, and that programs notice nothing of it.

use fastrand::Rng;

use super::people::only;
use super::{Bot, Mail};
use crate::games::offered_games;
use crate::reading::{Command, Reading};
use crate::text::{Language, Message};

fn language(mail: &Mail) -> String {
    mail.header("Content-Language").unwrap()
}

#[test]
fn a_language_is_kept_until_there_is_clear_evidence_of_another() {
    let bot = Bot::new();
    let mut pat = bot.sender();
    let first = pat.hears(
        "Lass uns Tic-Tac-Toe spielen. Ich nehme oben rechts.",
        "Move: 5",
    );
    assert!(first.html().contains("lang=\"de\""));
    let later = [
        "7",
        "board",
        "language fr",
        "hint",
        "Could you please show me the board again?",
    ];
    assert_eq!(
        later.map(|text| language(&pat.write(text))),
        ["de", "de", "fr", "fr", "en"]
    );
}

#[test]
fn two_people_each_get_their_own() {
    let bot = Bot::new();
    let (mut ada, mut bea) = (bot.sender(), bot.sender());
    let challenge = "Lass uns eine Partie Schach spielen. Ich nehme Weiß.";
    ada.send_raw(&format!(
        "To: {}\nCc: bot@example.org\n\n{challenge}\n",
        bea.address
    ));
    bea.thread = ada.thread[..1].to_vec();
    bea.hears("Sim, eu aceito, vamos lá!", "xadrez");
    only(ada.fetch()).says("Schach");
    assert_eq!(language(&ada.write("Sf3")), "de");
    assert_eq!(language(&only(bea.fetch()).says("Move: 1. Nf3")), "pt");
}

#[test]
fn the_help_starts_every_game_in_every_language_and_each_is_played_to_its_end() {
    let (bot, mut rng) = (Bot::new(), Rng::with_seed(1));
    for expected in Language::all() {
        let speaker = || {
            let mut pat = bot.sender();
            pat.write(&format!("language {expected}"));
            pat.without_thread()
        };
        let taps = speaker().write("help").taps();
        let names: Vec<&str> = offered_games().collect();
        assert_eq!(taps.len(), names.len());
        for (tap, name) in taps.iter().zip(names) {
            let mut pat = speaker();
            let mut mail = pat.write(tap);
            let started = bot.game(&mail).expect(tap);
            assert!(
                started.game.variant().starts_with(name),
                "{tap}: {:?}",
                started.game
            );
            pat.write("level easy");
            while let Some(mv) = rng.choice(bot.game(&mail).unwrap().game.legal_moves()) {
                bot.now.set(bot.now.get() + 600);
                mail = pat.write(&format!("Move: {mv}"));
                assert_eq!(
                    mail.header("X-PBEM-Move").unwrap(),
                    "played",
                    "{mv}: {}",
                    mail.plain
                );
            }
            assert_eq!(language(&mail), expected.code(), "{tap}");
        }
    }
}

#[test]
fn a_signature_bears_out_a_few_words_but_tells_nothing_by_itself() {
    let bot = Bot::new();
    let answered = |text: &str| {
        let mut pat = bot.sender();
        pat.seat("tic-tac-toe", "1 5");
        language(&pat.write(text))
    };
    let texts = [
        "Feld 6\n\nVon meinem iPhone gesendet",
        "Mon coup : 6\n\nEnvoyé de mon iPhone",
        "Mi jugada: 6\n\nEnviado desde mi iPhone",
        "Minha jogada: 6\n\nEnviado do meu iPhone",
        "6\n\nVon meinem iPhone gesendet",
    ];
    assert_eq!(texts.map(answered), ["de", "fr", "es", "pt", "en"]);
}

#[test]
fn our_own_word_on_how_to_stop_is_no_stop() {
    for language in Language::all() {
        let text = Message {
            id: "invitation-stop",
            args: Vec::new(),
        }
        .text(language);
        assert!(
            !Reading::of_text(&text)
                .meaning(&Default::default())
                .sure
                .contains(Command::Stop),
            "{text}"
        );
    }
}
