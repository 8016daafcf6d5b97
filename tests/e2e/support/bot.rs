//! One installation of the program, configured by its environment.

use std::collections::BTreeMap;
use std::fs::{File, read_to_string};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};

use tempfile::TempDir;

use super::{Player, Servers, eventually};

/// The program, with none of the caller's settings.
pub fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pbem-bot"));
    command.env_clear().stdin(Stdio::null());
    command
}

/// Real servers are shared between tests, so no address is used twice.
fn fresh_address(name: &str) -> String {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    format!(
        "{name}{}x{}@example.org",
        COUNT.fetch_add(1, Ordering::Relaxed),
        std::process::id()
    )
}

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    /// Standard output, and then standard error.
    pub text: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Ran {
        let output = command.output().unwrap();
        Ran {
            code: output.status.code().unwrap(),
            text: String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        }
    }

    #[track_caller]
    pub fn expect(self, code: i32, words: &str) -> Ran {
        assert!(
            self.code == code && !words.is_empty() && self.text.contains(words),
            "expected {code} and {words:?}, got {}:\n{}",
            self.code,
            self.text
        );
        self
    }

    #[track_caller]
    pub fn succeeds(self) -> Ran {
        assert_eq!(self.code, 0, "{}", self.text);
        self
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(self.text.lines().next().unwrap()).unwrap()
    }
}

pub struct Bot<'a> {
    pub servers: &'a Servers,
    pub address: String,
    pub folder: TempDir,
    pub daemon: Option<Child>,
    settings: BTreeMap<String, String>,
}

impl<'a> Bot<'a> {
    /// On real servers it uses TLS.
    pub fn new(servers: &'a Servers) -> Bot<'a> {
        let (address, folder) = (
            fresh_address("bot"),
            TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap(),
        );
        let mut bot = Bot {
            servers,
            address: address.clone(),
            folder,
            daemon: None,
            settings: BTreeMap::new(),
        };
        bot.set("address", address)
            .set("password", "test")
            .set("play.think_ms", 20);
        bot.set("limits.replies_per_day", 1_000_000)
            .set("limits.replies_per_sender_per_hour", 10_000);
        match &servers.real {
            None => bot.connect("none", servers.imap, servers.smtp),
            Some(real) => bot
                .connect("tls", real.imaps, real.smtps)
                .set("imap.ca_file", &real.ca_file)
                .set("smtp.ca_file", &real.ca_file),
        };
        bot
    }

    pub fn set(&mut self, key: &str, value: impl ToString) -> &mut Self {
        self.settings.insert(
            format!("PBEM_{}", key.replace('.', "__").to_uppercase()),
            value.to_string(),
        );
        self
    }

    pub fn connect(&mut self, security: &str, imap: u16, smtp: u16) -> &mut Self {
        self.set("imap.host", "127.0.0.1")
            .set("imap.port", imap)
            .set("imap.security", security);
        self.set("smtp.host", "127.0.0.1")
            .set("smtp.port", smtp)
            .set("smtp.security", security)
    }

    pub fn player(&self) -> Player<'a> {
        self.player_at(&fresh_address("player"))
    }

    pub fn player_at(&self, address: &str) -> Player<'a> {
        Player::new(self.servers, address, &self.address)
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = command();
        command
            .args(arguments)
            .envs(&self.settings)
            .current_dir(&self.folder);
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        Ran::of(&mut self.command(arguments))
    }

    /// On the built-in server, a mail without an answer after this has been met with silence.
    #[track_caller]
    pub fn once(&self) -> Ran {
        self.run(&["run", "--once"]).succeeds()
    }

    pub fn start(&mut self) -> &mut Self {
        let log = File::options()
            .create(true)
            .append(true)
            .open(self.folder.path().join("log"))
            .unwrap();
        self.daemon = Some(self.command(&["run"]).stderr(log).spawn().unwrap());
        self
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.daemon.as_ref().unwrap().id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
    }

    /// Sends SIGTERM, and expects a clean end.
    pub fn stop(&mut self) {
        self.signal("TERM");
        let mut daemon = self.daemon.take().unwrap();
        assert!(
            eventually("the daemon ends", || daemon.try_wait().unwrap()).success(),
            "{}",
            self.log()
        );
    }

    pub fn await_log(&self, words: &str) -> String {
        eventually(words, || {
            self.log()
                .lines()
                .find(|line| line.contains(words))
                .map(str::to_owned)
        })
    }

    pub fn kill(&mut self) {
        if let Some(mut daemon) = self.daemon.take() {
            daemon.kill().and_then(|()| daemon.wait()).unwrap();
        }
    }

    pub fn log(&self) -> String {
        read_to_string(self.folder.path().join("log")).unwrap_or_default()
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("pbem-bot.db")
    }

    pub fn sql(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.database()).unwrap()
    }

    pub fn count(&self, rows: &str) -> i64 {
        self.sql()
            .query_row(&format!("SELECT count(*) FROM {rows}"), [], |row| {
                row.get(0)
            })
            .unwrap()
    }

    /// Waits until `status` exits with `code` and says `words`.
    pub fn await_status(&self, code: i32, words: &str) {
        eventually(words, || {
            Some(self.run(&["status"])).filter(|ran| ran.code == code && ran.text.contains(words))
        });
    }
}

impl Drop for Bot<'_> {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            eprintln!("The log of {}:\n{}", self.address, self.log());
        }
    }
}
