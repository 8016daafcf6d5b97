//! A correspondent in one thread.

use std::sync::atomic::{AtomicU32, Ordering};

use mail_parser::MessageParser;
use pbem_bot::Game;

use super::{Servers, eventually};

#[derive(Clone, Debug)]
pub struct Reply {
    pub raw: String,
    pub id: String,
    pub parent: String,
    pub plain: String,
}

impl Reply {
    fn read(raw: Vec<u8>) -> Reply {
        let message = MessageParser::default().parse(&raw).unwrap();
        let (id, parent) = (
            message.message_id().unwrap().into(),
            message.in_reply_to().as_text().unwrap_or("").into(),
        );
        let plain = message.body_text(0).unwrap().replace("\r\n", "\n");
        Reply {
            raw: String::from_utf8(raw).unwrap(),
            id,
            parent,
            plain,
        }
    }

    pub fn header(&self, name: &str) -> &str {
        self.raw
            .lines()
            .find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
            .unwrap_or("")
    }

    /// The moves on the `Move:` line, as `Game` takes them.
    pub fn moves(&self) -> Vec<String> {
        let line = self
            .plain
            .lines()
            .find_map(|line| line.strip_prefix("Move: "));
        let token = |mv: &str| {
            mv.replace("Pile ", "")
                .replace(": remove ", "")
                .rsplit(' ')
                .next()
                .unwrap()
                .to_owned()
        };
        line.map(|line| line.split(", ").map(token).collect())
            .unwrap_or_default()
    }
}

pub struct Player<'a> {
    servers: &'a Servers,
    pub address: String,
    bot: String,
    pub thread: Vec<String>,
    /// The id and the text of the last mail written.
    pub last: (String, String),
}

impl<'a> Player<'a> {
    pub fn new(servers: &'a Servers, address: &str, bot: &str) -> Player<'a> {
        Player {
            servers,
            address: address.into(),
            bot: bot.into(),
            thread: Vec::new(),
            last: Default::default(),
        }
    }

    /// `headers` are whole lines.
    pub fn write(&mut self, headers: &str, text: &str) -> String {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        // The fixtures remember the ids of the run that wrote them.
        let (run, count) = (std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let id = format!("{run}x{count}.{}", self.address);
        let references: String = self
            .thread
            .iter()
            .rev()
            .take(6)
            .rev()
            .map(|id| format!(" <{id}>"))
            .collect();
        let head = format!(
            "{headers}From: {}\nTo: {}\nSubject: Hello\nMessage-ID: <{id}>\nReferences:{references}\n",
            self.address, self.bot
        );
        self.last = (
            id,
            format!("{head}Content-Type: text/plain; charset=utf-8\n\n{text}\n")
                .replace('\n', "\r\n"),
        );
        self.last.1.clone()
    }

    pub fn send(&mut self, text: &str) -> &mut Self {
        self.send_with("", text)
    }

    pub fn send_with(&mut self, headers: &str, text: &str) -> &mut Self {
        let mail = self.write(headers, text);
        self.servers.submit(&self.address, &self.bot, &mail);
        self
    }

    pub fn inbox(&self) -> Vec<Reply> {
        let rows = self
            .servers
            .mailbox(&self.address)
            .imap("UID FETCH 1:* (BODY.PEEK[])");
        rows.into_iter()
            .filter(|(_, raw)| !raw.is_empty())
            .map(|(_, raw)| Reply::read(raw))
            .collect()
    }

    /// Waits for the answer to the last mail, and makes it the one to reply to.
    pub fn answer(&mut self) -> Reply {
        let reply = eventually(&self.last.1, || {
            self.inbox()
                .into_iter()
                .rfind(|reply| reply.parent == self.last.0)
        });
        self.thread.extend([reply.parent.clone(), reply.id.clone()]);
        reply
    }

    #[track_caller]
    pub fn hears(&mut self, words: &str) -> Reply {
        let reply = self.answer();
        assert!(
            reply.plain.contains(words),
            "expected {words:?} in:\n{}",
            reply.plain
        );
        reply
    }

    /// Plays a whole game at random, and holds every answer to the rules. Returns the last.
    pub fn play(&mut self, name: &str, seed: u64) -> Reply {
        let (mut game, mut rng) = (Game::new(name).unwrap(), fastrand::Rng::with_seed(seed));
        self.send(&format!("Let's play {name}!"));
        loop {
            let reply = self.answer();
            reply.moves().iter().for_each(|mv| game.play(mv).unwrap());
            assert!(
                reply.plain.contains(&game.to_string()),
                "expected\n{game}\nin:\n{}",
                reply.plain
            );
            assert_eq!(
                reply.header("X-PBEM-Result") == "open",
                game.outcome().is_none()
            );
            let Some(mv) = rng.choice(game.legal_moves()) else {
                return reply;
            };
            game.play(&mv).unwrap();
            self.send(&mv);
        }
    }
}
