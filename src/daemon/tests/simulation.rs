//! People play through forgeries, bounces, outages, limits, clock jumps and restores, and the referee must stay fair.
//!
//! `SIMULATED_MOVES=1000000 cargo test --release simulation -- --nocapture` runs it for longer.

use std::collections::{BTreeMap, HashMap};

use fastrand::Rng;

use super::referee::bounce;
use super::{Bot, Mail};
use crate::daemon::Operator;
use crate::engine::Side;
use crate::games::Setup;
use crate::referee::{DAY, Ending, HOUR, Match, Proof, Rating, Status};
use crate::store::{Store, restore};

const PEOPLE: usize = 6;
const MOVES_IN_A_WORLD: usize = 500;
const FORGERIES: [&str; 9] = [
    "Move: 5",
    "Move: 1",
    "resign",
    "yes",
    "undo",
    "draw",
    "hint",
    "stop",
    "level easy",
];

#[derive(Default)]
struct Correspondent {
    /// By private id: the latest mail that they have read about that game.
    latest: BTreeMap<String, Mail>,
    /// The ids of the mails that they wrote, which others may know.
    written: Vec<String>,
    bounces: bool,
    is_away: bool,
}

struct World {
    bot: Bot,
    rng: Rng,
    people: Vec<Correspondent>,
    /// By public id and turn: the latest deadline in a mail that reached the player to move.
    promised: HashMap<(String, u32), i64>,
    is_down: bool,
    folder: tempfile::TempDir,
    counts: BTreeMap<&'static str, usize>,
}

fn address(person: usize) -> String {
    format!("person{person}@example.net")
}

impl World {
    fn new(seed: u64) -> World {
        let mut bot = Bot::new();
        bot.rng = Rng::with_seed(seed).into();
        (
            bot.config.limits.replies_per_day,
            bot.config.limits.replies_per_sender_per_hour,
        ) = (400, 40);
        bot.config.limits.open_games_per_sender = 4;
        bot.let_time_pass(0);
        World {
            bot,
            rng: Rng::with_seed(!seed),
            people: (0..PEOPLE).map(|_| Correspondent::default()).collect(),
            promised: HashMap::new(),
            is_down: false,
            folder: tempfile::tempdir().unwrap(),
            counts: BTreeMap::new(),
        }
    }

    fn count(&mut self, what: &'static str) {
        *self.counts.entry(what).or_default() += 1;
    }

    fn write(&mut self, from: usize, headers: &str, parent: Option<&str>, text: &str) -> String {
        let id = format!("{}@example.net", self.rng.u64(..));
        let parent = parent
            .map(|id| format!("In-Reply-To: <{id}>\n"))
            .unwrap_or_default();
        self.bot.receive(
            format!(
                "From: {}\nMessage-ID: <{id}>\n{headers}{parent}\n{text}\n",
                address(from)
            )
            .as_bytes(),
        );
        id
    }

    fn games_of(&self, person: usize) -> Vec<Match<Setup>> {
        self.bot.store.open_games(&address(person)).unwrap()
    }

    fn step(&mut self) {
        let person = self.rng.usize(..PEOPLE);
        match self.rng.u16(..1_000) {
            0..60 => self.forge(person),
            60..66 => self.people[person].bounces = self.rng.u8(..4) == 0,
            66..72 => self.people[person].is_away = self.rng.u8(..3) == 0,
            72..80 => self.is_down = self.rng.u8(..4) == 0,
            80..84 => {
                self.bot.config.limits.replies_per_day = if self.rng.bool() { 30 } else { 400 }
            }
            84..86 => self.jump(),
            86..89 => self.back_up_or_restore(),
            89..240 => {
                let most = [HOUR, DAY, 12 * DAY][self.rng.usize(..3)];
                self.pass(most);
            }
            _ => self.play(person),
        }
        self.send();
    }

    fn play(&mut self, person: usize) {
        let (own, games) = (&self.people[person], self.games_of(person));
        let due = games.iter().find_map(|saved| {
            let mail = own
                .latest
                .get(&saved.person(saved.side_of(&address(person))?)?.id)?;
            mail.plain.contains("Your turn!").then(|| {
                (
                    saved.replay().unwrap(),
                    mail.id.clone(),
                    mail.header("X-PBEM-Game").unwrap(),
                )
            })
        });
        let other = (person + self.rng.usize(1..PEOPLE)) % PEOPLE;
        match due {
            _ if own.is_away => {}
            Some((record, parent, id)) => {
                let mv = self.rng.choice(record.game.legal_moves()).unwrap();
                let written = self.write(person, "", Some(&parent), &format!("Move: {mv}"));
                self.people[person].written.push(written);
                self.people[person].latest.remove(&id);
                if self.bot.store.game(&record.id).unwrap().unwrap().turn > record.turn {
                    self.count("moves");
                }
            }
            None if games.len() > 2 => {}
            None if self.rng.u8(..5) == 0 => {
                drop(self.write(person, "", None, "Let's play tic-tac-toe\nlevel easy"))
            }
            None => {
                let invitation = self.write(
                    person,
                    &format!("To: {}\nCc: bot@example.org\n", address(other)),
                    None,
                    "Let's play tic-tac-toe",
                );
                self.write(
                    other,
                    &format!("To: {}\nCc: bot@example.org\n", address(person)),
                    Some(&invitation),
                    "yes",
                );
                self.people[person].written.push(invitation);
            }
        }
    }

    /// In the victim's name, citing what an opponent can know.
    fn forge(&mut self, victim: usize) {
        let proven = |world: &World| {
            let is_proven = |saved: &Match<Setup>| {
                saved
                    .people()
                    .any(|(_, it)| it.address == address(victim) && it.proof == Proof::Given)
            };
            let games = world
                .games_of(victim)
                .into_iter()
                .filter(|saved| saved.is_open() && (saved.is_between_people() || is_proven(saved)));
            games
                .map(|it| {
                    (
                        it.id.clone(),
                        format!("{:?}", (&it.game, &it.offers, it.bot(), it.aided_at)),
                    )
                })
                .collect::<BTreeMap<_, _>>()
        };
        let forgers = &self.people[(victim + self.rng.usize(1..PEOPLE)) % PEOPLE];
        let known = forgers
            .latest
            .values()
            .map(|mail| &mail.id)
            .chain(self.people[victim].written.iter().rev().take(3));
        let parent = self
            .rng
            .choice(known.map(Some).chain([None]).collect::<Vec<_>>())
            .flatten()
            .cloned();
        let (mut before, text) = (proven(self), self.rng.choice(FORGERIES).unwrap());
        let is_unproven = |saved: &Match<Setup>| {
            let mut people = saved.people();
            people.any(|(_, it)| {
                it.address == address(victim) && it.proof == Proof::None && !it.has_answered
            })
        };
        let unproven = Vec::from_iter(self.games_of(victim).into_iter().filter(is_unproven));
        self.write(victim, "", parent.as_deref(), text);
        let after = proven(self);
        // At the limit of open games, one that the victim has never answered gives way.
        before.retain(|id, _| after.contains_key(id) || unproven.iter().all(|it| it.id != *id));
        assert!(
            before.iter().all(|(id, game)| after.get(id) == Some(game)),
            "{text}: {before:?} became {after:?}"
        );
        self.count("forgeries");
    }

    fn send(&mut self) {
        while let Some(batch) =
            Some(self.bot.admitted()).filter(|batch| !self.is_down && !batch.is_empty())
        {
            for queued in batch {
                let reader = (0..PEOPLE)
                    .find(|&person| address(person) == queued.address)
                    .unwrap();
                let record = self
                    .bot
                    .store
                    .mail_record(&queued.message_id, &queued.recipient)
                    .unwrap()
                    .unwrap_or_default();
                self.bot
                    .store
                    .count_sent(&queued, self.bot.now.get())
                    .unwrap();
                let mail = self.bot.accept(queued);
                if self.people[reader].bounces {
                    bounce(&self.bot, &mail);
                    self.count("bounces");
                    continue;
                }
                let deadline = mail.plain.lines().find_map(|line| {
                    line.strip_prefix("Deadline: ")?
                        .parse::<jiff::Timestamp>()
                        .ok()
                });
                if let Some((game, deadline)) = record.game.zip(deadline) {
                    let promised = self.promised.entry((game, record.turn)).or_default();
                    *promised = deadline.as_second().max(*promised);
                }
                self.people[reader]
                    .latest
                    .extend(mail.header("X-PBEM-Game").map(|id| (id, mail)));
            }
        }
    }

    fn pass(&mut self, most: i64) {
        let open: BTreeMap<String, u32> = (0..PEOPLE)
            .flat_map(|person| self.games_of(person))
            .map(|it| (it.id, it.turn))
            .collect();
        self.bot.let_time_pass(self.rng.i64(1..most));
        let (store, now) = (&self.bot.store, self.bot.now.get());
        store.give_up_older(now - 5 * DAY, now).unwrap();
        store.prune(now, None).unwrap();
        for (id, turn) in open {
            match self.bot.store.game(&id).unwrap().unwrap().status {
                Status::Over(_, Ending::Time) => {
                    let promised = self.promised.get(&(id.clone(), turn));
                    assert!(
                        promised.is_some_and(|&at| at <= now),
                        "{id} was lost at {now}, with the promise {promised:?}"
                    );
                    self.count("losses on time");
                }
                Status::Abandoned(_) => self.count("abandoned games"),
                _ => {}
            }
        }
    }

    /// The daemon is down, or its clock jumps ahead. That costs nobody a game.
    fn jump(&mut self) {
        self.bot.let_time_pass(0);
        let open = self.bot.store.open_seats().unwrap();
        self.bot
            .now
            .set(self.bot.now.get() + self.rng.i64(DAY..400 * DAY));
        self.bot.store.follow_clock(self.bot.now.get()).unwrap();
        self.bot.let_time_pass(0);
        assert_eq!(self.bot.store.open_seats().unwrap(), open);
        self.count("clock jumps");
    }

    fn back_up_or_restore(&mut self) {
        let [copy, database] = ["copy.db", "live.db"].map(|name| self.folder.path().join(name));
        if !copy.exists() {
            return self.bot.store.back_up(&copy).unwrap();
        }
        self.bot.store.back_up(&database).unwrap();
        let (config, random, now) = (
            self.bot.shared_config(),
            self.bot.random().into(),
            self.bot.now.get(),
        );
        let results = self.results();
        restore(&copy, &database, now, |store, replaced| {
            Operator {
                store,
                config,
                random,
                now,
            }
            .resume(replaced)
        })
        .unwrap();
        self.bot.store = Store::temporary(Some(&Store::open(&database).unwrap())).unwrap();
        assert_eq!(self.results(), results);
        self.folder = tempfile::tempdir().unwrap();
        self.count("restores");
    }

    fn results(&self) -> BTreeMap<String, Status> {
        let games = self
            .bot
            .store
            .latest_games(None, u32::MAX)
            .unwrap()
            .into_iter();
        games
            .filter(|it| it.outcome().is_some())
            .map(|it| (it.id, it.status))
            .collect()
    }

    /// Each rating is what its rated games make of a new one, and each of those counts as it ended.
    fn check_ratings(&mut self) {
        for key in (0..PEOPLE).map(address) {
            let mut rating = Rating::default();
            for (id, rated) in self.bot.store.rated_games(&key, "tic-tac-toe").unwrap() {
                let saved = self.bot.store.game(&id).unwrap().unwrap();
                let side: Side = saved.side_of(&key).unwrap();
                assert_eq!(
                    rated.margin,
                    saved.outcome().map_or(-1, |outcome| outcome.margin(side))
                );
                assert!(
                    (rated.before.value - rating.value).abs() < 1e-6
                        && rated.before.games == rating.games,
                    "{rated:?} after {rating:?}"
                );
                rating = rated.after();
                self.count("rated results");
            }
            let stored = self.bot.store.rating(&key, "tic-tac-toe").unwrap();
            assert!(
                (stored.value - rating.value).abs() < 1e-6,
                "{stored:?} is not {rating:?}"
            );
        }
    }
}

#[test]
fn nobody_loses_untold_no_forgery_changes_a_game_and_ratings_follow_from_results() {
    let wanted = std::env::var("SIMULATED_MOVES").map_or(1_500, |moves| moves.parse().unwrap());
    let mut totals: BTreeMap<&str, usize> = BTreeMap::new();
    for seed in 1.. {
        let mut world = World::new(seed);
        for _ in 0..20 * MOVES_IN_A_WORLD {
            world.step();
            if world.counts.get("moves") >= Some(&MOVES_IN_A_WORLD) {
                break;
            }
        }
        world.check_ratings();
        world
            .counts
            .into_iter()
            .for_each(|(what, count)| *totals.entry(what).or_default() += count);
        println!("after world {seed}: {totals:?}");
        if totals["moves"] >= wanted {
            break;
        }
    }
    assert_eq!(totals.len(), 8, "something never happened: {totals:?}");
}
