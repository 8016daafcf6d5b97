//! The way of one mail from bytes to commit, on a real database and without servers. All chance is seeded.

mod battleship;
mod club;
mod corpus;
mod exchanges;
mod four;
mod ghost;
mod groups;
mod languages;
mod layout;
mod lookalikes;
mod notation;
mod people;
mod properties;
mod quoting;
mod referee;
mod replies;
mod requests;
mod reviews;
mod simulation;
mod sprouts;
mod two_bots;

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use fastrand::Rng;
use mail_parser::MessageParser;

use super::commit::{commit, save};
use super::compose::Composer;
use super::due::Due;
use super::{Draft, Operator, Received, limits, meet};
use crate::config::{Config, Loaded};
use crate::conversation::{Letter, Ruling};
use crate::engine::{Budget, Level};
use crate::games::Game;
use crate::referee::{Found, Match, Person, Proof, Random, Search, Seat};
use crate::store::{Cursor, Fetched, Queued, Store};

/// Enough to prove the small games, by a count and not a clock.
const POLLS: u32 = 40;
/// 2026-03-03, at noon.
const START: i64 = 1_772_539_200;

struct Bot {
    store: Store,
    config: Config,
    rng: RefCell<Rng>,
    now: Cell<i64>,
}

/// A mail of the bot's.
#[derive(Clone, Debug)]
struct Mail {
    raw: Vec<u8>,
    id: String,
    plain: String,
}

/// One sender, in one thread.
#[derive(Clone)]
struct Sender<'a> {
    bot: &'a Bot,
    address: String,
    thread: Vec<String>,
}

impl Bot {
    fn new() -> Bot {
        Bot::at("bot@example.org")
    }

    fn at(address: &str) -> Bot {
        let mut config = Loaded::local(address, "test", [143, 25])
            .unwrap()
            .config()
            .unwrap();
        (
            config.limits.replies_per_day,
            config.limits.replies_per_sender_per_hour,
        ) = (1 << 30, 1 << 30);
        Bot {
            store: Store::temporary(None).unwrap(),
            config,
            rng: Rng::with_seed(1).into(),
            now: START.into(),
        }
    }

    fn unique(&self) -> u32 {
        self.rng.borrow_mut().u32(..)
    }

    fn sender(&self) -> Sender<'_> {
        Sender {
            bot: self,
            address: format!("player{}@example.org", self.unique()),
            thread: Vec::new(),
        }
    }

    fn random(&self) -> Random {
        Random::new(&self.rng.borrow_mut().u64(..).to_le_bytes())
    }

    fn shared_config(&self) -> Arc<Config> {
        Arc::new(self.config.clone())
    }

    fn operator(&self) -> Operator<'_> {
        Operator {
            store: &self.store,
            config: self.shared_config(),
            random: self.random().into(),
            now: self.now.get(),
        }
    }

    fn search(&self, search: &Search) -> Found {
        let polls = Cell::new(0);
        let used =
            || f64::from(polls.replace(polls.get() + 1)) / f64::from(POLLS * search.length());
        search.run(&mut self.rng.borrow_mut(), Budget(&used))
    }

    /// Answers a mail, and leaves all that follows in the outbox. Returns the answer's address and id.
    fn receive(&self, raw: &[u8]) -> Option<(String, String)> {
        let (store, now) = (&self.store, self.now.get());
        let received = Arc::new(Received::parse(raw, false, &self.config));
        let draft =
            Draft::look_up(received, store, self.shared_config(), self.random(), now).unwrap();
        let verdict = meet(
            store,
            |search| self.search(search),
            |findings| draft.answer(findings),
        )
        .unwrap()
        .unwrap();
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
        let handle = |store: &Store| {
            store.receive(&cursor, &[fetched], now)?;
            commit(store, store.newest_in_inbox()?, &draft, &verdict)
        };
        assert!(store.transaction(handle).unwrap().is_some());
        verdict
            .ok()
            .map(|it| (it.answer.queued.address, it.answer.queued.message_id))
    }

    /// Returns the answer. Letters to others stay in the outbox.
    fn deliver(&self, raw: &[u8]) -> Option<Mail> {
        let (address, id) = self.receive(raw)?;
        self.take_mail_to(&address)
            .into_iter()
            .find(|mail| mail.id == id)
    }

    /// As for a daemon that runs all the while, and looks at the clocks at the end.
    fn let_time_pass(&self, seconds: i64) {
        let (store, now) = (&self.store, self.now.get() + seconds);
        self.now.set(now);
        store.execute("DELETE FROM clock");
        store.follow_clock(now).unwrap();
        while let Some(id) = Due::games(store, now).unwrap().pop() {
            let due = Due::look_up(store, &id, self.shared_config(), self.random(), now).unwrap();
            let attended = meet(
                store,
                |search| self.search(search),
                |findings| due.attend(findings),
            )
            .unwrap()
            .unwrap();
            assert!(
                store
                    .transaction(|store| due.commit(store, &attended))
                    .unwrap()
            );
        }
        self.operator().attend_to_club().unwrap();
    }

    /// The mail that the limits let go now, as far as one look at the outbox finds it.
    fn admitted(&self) -> Vec<Queued> {
        loop {
            let admitted = limits::admit(
                &self.store,
                &self.config,
                &Default::default(),
                1_000,
                self.now.get(),
            )
            .unwrap();
            admitted.refused.save(&self.store).unwrap();
            if !admitted.mails.is_empty() || admitted.refused.is_empty() {
                return admitted.mails;
            }
        }
    }

    /// The server accepts a mail.
    fn accept(&self, queued: Queued) -> Mail {
        self.store.note_sent(&queued, self.now.get()).unwrap();
        let plain = MessageParser::default()
            .parse(&queued.raw)
            .unwrap()
            .body_text(0)
            .unwrap()
            .replace('\r', "");
        Mail {
            plain,
            id: queued.message_id,
            raw: queued.raw,
        }
    }

    /// Empties the outbox of the mail to `address`, whatever the limits.
    fn take_mail_to(&self, address: &str) -> Vec<Mail> {
        let due = || {
            self.store
                .due(i64::MAX, 1_000, &Default::default())
                .unwrap()
        };
        std::iter::from_fn(|| {
            Some(self.accept(due().into_iter().find(|mail| mail.address == address)?))
        })
        .collect()
    }

    /// The game that `mail` is about, as it stands now.
    fn game(&self, mail: &Mail) -> Option<Match> {
        Some(
            self.store
                .game(&mail.header("X-PBEM-Game")?)
                .unwrap()?
                .replay()
                .unwrap(),
        )
    }
}

impl Mail {
    fn header(&self, name: &str) -> Option<String> {
        Some(
            MessageParser::default()
                .parse(&self.raw)?
                .header_raw(name)?
                .trim()
                .to_owned(),
        )
    }

    fn html(&self) -> String {
        MessageParser::default()
            .parse(&self.raw)
            .unwrap()
            .body_html(0)
            .unwrap()
            .into_owned()
    }

    /// The name and the text of the first attachment.
    fn attachment(&self) -> (String, String) {
        use mail_parser::MimeHeaders;
        let mail = MessageParser::default().parse(&self.raw).unwrap();
        let mut named = mail
            .attachments()
            .filter(|it| it.attachment_name().is_some());
        let file = named.next().expect("an attachment");
        (
            file.attachment_name().unwrap().into(),
            String::from_utf8_lossy(file.contents()).into(),
        )
    }

    /// What each `mailto:` link would write.
    fn taps(&self) -> Vec<String> {
        let html = self.html();
        let bodies = html
            .split("body=")
            .skip(1)
            .map(|rest| rest.split('"').next().unwrap());
        bodies
            .map(|body| {
                percent_encoding::percent_decode_str(body)
                    .decode_utf8()
                    .unwrap()
                    .into()
            })
            .collect()
    }

    #[track_caller]
    fn says(self, words: &str) -> Mail {
        assert!(
            !words.is_empty() && self.plain.contains(words),
            "expected {words:?} in:\n{}",
            self.plain
        );
        self
    }

    #[track_caller]
    fn lacks(self, words: &str) -> Mail {
        assert!(
            !self.plain.contains(words),
            "did not expect {words:?} in:\n{}",
            self.plain
        );
        self
    }
}

fn played(name: &str, moves: &str) -> Game {
    let game = Game::new(name).unwrap_or_else(|why| panic!("{why}"));
    let mut game = game.dealt(&std::array::from_fn(|index| index as u8));
    moves.split_whitespace().for_each(|mv| {
        game.play(mv)
            .unwrap_or_else(|why| panic!("{name}, {moves}: {why}"))
    });
    game
}

impl Sender<'_> {
    fn without_thread(&self) -> Self {
        Sender {
            thread: Vec::new(),
            ..self.clone()
        }
    }

    /// `mail` is the headers but for `From` and the ids, a blank line and the body.
    fn send_raw(&mut self, mail: &str) -> Option<Mail> {
        let id = format!("{}@example.org", self.bot.unique());
        let references: String = self.thread.iter().map(|id| format!(" <{id}>")).collect();
        let raw = format!(
            "From: {}\nMessage-ID: <{id}>\nReferences:{references}\n{mail}",
            self.address
        );
        let answer = self.bot.deliver(raw.as_bytes())?;
        self.thread.extend([id, answer.id.clone()]);
        Some(answer)
    }

    fn send(&mut self, text: &str) -> Option<Mail> {
        self.send_raw(&format!("To: bot@example.org\nSubject: Hello\n\n{text}\n"))
    }

    /// The answer, which must come.
    #[track_caller]
    fn write(&mut self, text: &str) -> Mail {
        self.send(text)
            .unwrap_or_else(|| panic!("silence after {text:?}"))
    }

    #[track_caller]
    fn hears(&mut self, text: &str, words: &str) -> Mail {
        self.write(text).says(words)
    }

    /// The mail that has come unasked. The last becomes the one to answer.
    fn fetch(&mut self) -> Vec<Mail> {
        let mails = self.bot.take_mail_to(&self.address);
        self.thread.extend(mails.iter().map(|mail| mail.id.clone()));
        mails
    }

    fn seat(&mut self, name: &str, moves: &str) -> Mail {
        self.seat_at(played(name, moves))
    }

    /// Puts a game on record with the sender to move, and makes its mail the one to answer.
    fn seat_at(&mut self, game: Game) -> Mail {
        let (bot, side, now) = (self.bot, game.side_to_move(), self.bot.now.get());
        let composer = Composer::new(&bot.store, bot.shared_config(), bot.random(), now).unwrap();
        let (mut ledger, player) = (composer.ledger(), bot.store.player(&self.address).unwrap());
        let letter = Letter {
            to: self.address.clone(),
            player: player.key.clone(),
            language: player.profile.language.unwrap_or_default(),
            moves_since: game.before_last_turn(side.other()),
            ..Letter::default()
        };
        let person = Person {
            player,
            address: self.address.clone(),
            id: ledger.random.private_id(),
            proof: Proof::Voucher,
            has_answered: true,
            ..Person::default()
        };
        let record = Match::new(
            game,
            (person.into(), side),
            Seat::Bot(Level::Hard),
            &mut ledger.random,
        );
        let letters = vec![Letter {
            seat: Some(ledger.open(Match {
                is_rated: false,
                ..record
            })),
            ..letter
        }];
        let ruling = Ruling { ledger, letters };
        save(
            &bot.store,
            &composer,
            &ruling.ledger,
            &composer.mails(&ruling).unwrap(),
        )
        .unwrap();
        self.thread.clear();
        self.fetch().pop().unwrap()
    }
}
