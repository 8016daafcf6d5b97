//! The way of one mail from bytes to commit, on a real database and without servers.

mod corpus;
mod lookalikes;
mod quoting;
mod table;

use std::cell::RefCell;

use fastrand::Rng;
use mail_parser::MessageParser;

use super::letter::{Envelope, Letter};
use super::turn::{Reading, commit, prepare};
use crate::config::Config;
use crate::conversation::{Answer, Match, Speech, Status};
use crate::engine::Level;
use crate::games::Game;
use crate::store::{Class, Cursor, Fetched, Store};

struct Desk {
    store: Store,
    config: Config,
    rng: RefCell<Rng>,
    _folder: tempfile::TempDir,
}

/// One sender at the desk, in one thread.
#[derive(Clone)]
struct Sender<'a> {
    desk: &'a Desk,
    address: String,
    thread: Vec<String>,
}

impl Desk {
    fn new() -> Desk {
        let folder = tempfile::tempdir().unwrap();
        let mut config = Config::local(
            "bot@example.org",
            "test",
            [143, 25],
            folder.path().join("test.db"),
        )
        .unwrap();
        (
            config.limits.replies_per_day,
            config.limits.replies_per_sender_per_hour,
        ) = (1 << 30, 1 << 30);
        Desk {
            store: Store::open(&config.database).unwrap(),
            config,
            rng: Rng::with_seed(1).into(),
            _folder: folder,
        }
    }

    fn sender(&self) -> Sender<'_> {
        Sender {
            desk: self,
            address: format!("player{}@example.org", unique()),
            thread: Vec::new(),
        }
    }

    fn deliver(&self, raw: &[u8]) -> Option<Letter> {
        let cursor = Cursor {
            mailbox: String::new(),
            uid_validity: 1,
            last_uid: 1,
            scan_until: 0,
            is_rescan: false,
            first_start: 0,
            unmarked: String::new(),
        };
        let fetched = Fetched {
            sender: String::new(),
            too_large: false,
            from_spam: false,
            raw: Vec::new(),
        };
        let reading = Reading::of(raw, false, &self.config);
        let (dossier, rng) = (
            reading.dossier(&self.store).unwrap(),
            self.rng.borrow_mut().fork(),
        );
        let prepared = prepare(&reading, &dossier, &self.config, rng, Some(&stop_soon())).unwrap();
        let handle = |store: &Store| {
            store.receive(&cursor, &[fetched], 0)?;
            commit(
                store,
                &self.config,
                (store.newest_in_inbox()?, false),
                &reading,
                &prepared,
            )
        };
        self.store.transaction(handle).unwrap();
        prepared.letter
    }

    fn game(&self, letter: &Letter) -> Option<Match> {
        Some(
            self.store
                .game(letter.message.game.as_ref()?)
                .unwrap()
                .unwrap()
                .game,
        )
    }
}

/// Enough to prove the small games, by a count and not a clock.
fn stop_soon() -> impl Fn() -> bool {
    let polls = std::cell::Cell::new(0);
    move || polls.replace(polls.get() + 1) > 20
}

fn html(letter: &Letter) -> String {
    MessageParser::default()
        .parse(&letter.queued.raw)
        .unwrap()
        .body_html(0)
        .unwrap()
        .into_owned()
}

fn unique() -> u32 {
    static COUNT: std::sync::atomic::AtomicU32 = std::sync::atomic::AtomicU32::new(0);
    COUNT.fetch_add(1, std::sync::atomic::Ordering::Relaxed)
}

impl Sender<'_> {
    fn clone_without_thread(&self) -> Self {
        Sender {
            thread: Vec::new(),
            ..self.clone()
        }
    }

    /// `mail` is the rest of the headers, a blank line and the body.
    fn send_raw(&mut self, mail: &[u8]) -> Option<Letter> {
        let id = format!("{}@example.org", unique());
        let references: String = self.thread.iter().map(|id| format!(" <{id}>")).collect();
        let letter = self.desk.deliver(
            &[
                format!("Message-ID: <{id}>\nReferences:{references}\n").as_bytes(),
                mail,
            ]
            .concat(),
        )?;
        self.thread.extend([id, letter.message.id.clone()]);
        Some(letter)
    }

    fn send(&mut self, text: &str) -> Option<Letter> {
        self.send_raw(format!("From: {}\nSubject: Hello\n\n{text}\n", self.address).as_bytes())
    }

    #[track_caller]
    fn hears(&mut self, text: &str, words: &str) -> Letter {
        let letter = self
            .send(text)
            .unwrap_or_else(|| panic!("silence after {text:?}"));
        assert!(
            letter.plain.contains(words),
            "after {text:?}, expected {words:?} in:\n{}",
            letter.plain
        );
        letter
    }

    /// Puts a game on record with the sender to move, and makes its mail the one to answer.
    fn seat(&mut self, name: &str, moves: &str) -> Letter {
        let game = Game::restore(name, None, moves.split_whitespace()).unwrap();
        let (id, address, bot) = (
            format!("g{:05}", unique()),
            self.address.clone(),
            game.side_to_move().other(),
        );
        let game = Match {
            id,
            address,
            game,
            bot,
            level: Level::Hard,
            status: Status::Open,
            turn: 1,
            answered: true,
        };
        self.desk.store.save_game(&game, 0).unwrap();
        let envelope = Envelope {
            to: &self.address,
            subject: "Re: Hello".into(),
            thread: Vec::new(),
            class: Class::Answer,
        };
        let letter = Letter::write(
            &self.desk.config,
            &Answer {
                speech: Speech::Board,
                game: Some(game),
                going_quiet: false,
            },
            envelope,
        )
        .unwrap();
        letter.post(&self.desk.store).unwrap();
        self.thread = vec![letter.message.id.clone()];
        letter
    }
}
