//! The way of one mail from bytes to commit, on a real database and without servers. All chance is seeded.

mod battleship;
mod corpus;
mod four;
mod ghost;
mod languages;
mod lookalikes;
mod notation;
mod people;
mod quoting;
mod replies;
mod requests;
mod sprouts;
mod table;
mod two_bots;
mod wording;

use std::cell::{Cell, RefCell};

use fastrand::Rng;
use mail_parser::MessageParser;

use super::chance::fresh_from;
use super::commit::{Answered, save};
use super::compose::{Composed, Placement};
use super::received::{Received, query, settings};
use crate::config::{Config, Loaded};
use crate::conversation::{Decision, Letter, Match, Person, Seat};
use crate::engine::{Budget, Level};
use crate::games::Game;
use crate::store::{Class, Cursor, Fetched, Store};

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

    /// Returns the answer. Letters to others stay in the outbox.
    fn deliver(&self, raw: &[u8]) -> Option<Mail> {
        let (store, config, now) = (&self.store, &self.config, self.now.get());
        let rng = &mut self.rng.borrow_mut().fork();
        let received = Received::parse(raw, false, config);
        let records = received.records(store, config).unwrap();
        let mut decision = received.decide(
            &records,
            config,
            &fresh_from(std::array::from_fn(|_| rng.u8(..))),
            now,
        );
        while let Some(need) = decision.need() {
            let polls = Cell::new(0);
            let found = match decision.search(need) {
                Some(search) => search.run(
                    rng,
                    Budget(&|| {
                        f64::from(polls.replace(polls.get() + 1))
                            / f64::from(POLLS * search.length())
                    }),
                ),
                None => query(store, need, &records.player).unwrap(),
            };
            decision.supply(found);
        }
        let answer = Composed::answer(&received.mail, &records, &decision, config).unwrap();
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
        let commit = |store: &Store| {
            store.receive(&cursor, &[fetched], now)?;
            let (id, answer) = (store.newest_in_inbox()?, answer.as_ref());
            Answered {
                id,
                is_spam: false,
                received: &received,
                records: &records,
                decision: &decision,
                answer,
            }
            .commit(store, config, now)
        };
        assert_eq!(store.transaction(commit).unwrap(), Some(decision.outcome));
        self.take_mail_to(&answer?.queued.address).pop()
    }

    /// Empties the outbox of the mail to `address`.
    fn take_mail_to(&self, address: &str) -> Vec<Mail> {
        let mut mails = Vec::new();
        let due = || {
            self.store
                .due(i64::MAX, 1_000, &Default::default())
                .unwrap()
        };
        while let Some(queued) = due().into_iter().find(|mail| mail.address == address) {
            self.store.note_sent(&queued).unwrap();
            let plain = MessageParser::default()
                .parse(&queued.raw)
                .unwrap()
                .body_text(0)
                .unwrap()
                .replace('\r', "");
            mails.push(Mail {
                plain,
                id: queued.message_id,
                raw: queued.raw,
            });
        }
        mails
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
        let file = mail.attachment(0).expect("an attachment");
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
        let id = fresh_from(std::array::from_fn(|_| bot.unique() as u8)).ids[0].clone();
        let person = Person {
            address: self.address.clone(),
            id: id.clone(),
            has_answered: true,
            ..Person::default()
        };
        let mut seats = [Seat::Person(Box::new(person)), Seat::Bot(Level::Hard)];
        seats.rotate_left(side.index());
        let moves_since = game.before_last_turn(side.other());
        let mut decision = Decision::new(&settings(&bot.config), now);
        let index = decision.enter(Match::new(&id, game, seats, now));
        save(&bot.store, &decision, &bot.config, now).unwrap();

        let language = bot
            .store
            .profile(&self.address)
            .unwrap()
            .language
            .unwrap_or_default();
        let letter = Letter {
            game: Some((index, side)),
            moves_since,
            ..Letter::to(&self.address, language)
        };
        let placement = Placement {
            subject: "Re: Hello".into(),
            thread: Vec::new(),
            class: Class::Answer,
        };
        Composed::new(&letter, &decision, placement, &bot.config)
            .unwrap()
            .post(&bot.store, now)
            .unwrap();
        self.thread.clear();
        self.fetch().pop().unwrap()
    }
}
