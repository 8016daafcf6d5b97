//! The built-in mail server as a process, or the real ones that `.ci/with-mail-servers` has started.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use super::client::Client;
use super::command;

/// Further ports of Dovecot and Postfix.
pub struct Real {
    pub imaps: u16,
    pub submission: u16,
    pub smtps: u16,
    /// Where Dovecot asks whose a token is.
    pub tokens: u16,
    pub ca_file: String,
}

pub struct Servers {
    pub imap: u16,
    pub smtp: u16,
    pub real: Option<Real>,
    process: Option<Child>,
}

impl Servers {
    pub fn built_in() -> Servers {
        let mut process = command()
            .arg("test-server")
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(process.stdout.as_mut().unwrap())
            .lines()
            .map(Result::unwrap);
        let ports: Vec<u16> = lines
            .filter_map(|line| line.strip_prefix("port = ")?.parse().ok())
            .take(2)
            .collect();
        Servers {
            imap: ports[0],
            smtp: ports[1],
            real: None,
            process: Some(process),
        }
    }

    pub fn any() -> Servers {
        let Ok(description) = std::env::var("PBEM_TEST_SERVERS") else {
            return Servers::built_in();
        };
        let words: Vec<&str> = description.splitn(7, ' ').collect();
        let [imap, imaps, smtp, submission, smtps, tokens] =
            std::array::from_fn(|at| words[at].parse().unwrap());
        Servers {
            imap,
            smtp,
            real: Some(Real {
                imaps,
                submission,
                smtps,
                tokens,
                ca_file: words[6].into(),
            }),
            process: None,
        }
    }

    /// Makes the built-in server misbehave towards `user`.
    pub fn fault(&self, user: &str, point: &str, times: u32, action: &str) {
        self.control(&format!("XFAULT {user} {point} {times} {action}"));
    }

    /// How often a fault is still to happen.
    pub fn left(&self, user: &str, point: &str) -> u32 {
        Client::connect(self.smtp).smtp(&format!("XLEFT {user} {point}"))[4..]
            .trim()
            .parse()
            .unwrap()
    }

    pub fn control(&self, request: &str) {
        Client::connect(self.smtp).smtp(request);
    }

    pub fn mailbox(&self, user: &str) -> Client {
        Client::log_in(self.imap, user)
    }

    /// Puts a mail straight into a folder. `how` is the folder, and any flags and date.
    pub fn append(&self, user: &str, how: &str, mail: &str) {
        self.mailbox(user)
            .imap(&format!("APPEND {how} {{{}+}}\r\n{mail}", mail.len()));
    }

    pub fn submit(&self, from: &str, to: &str, mail: &str) {
        let mut client = Client::connect(self.smtp);
        let content = format!("{}.", mail.replace("\n.", "\n.."));
        for command in [
            "HELO player.example.org",
            &format!("MAIL FROM:<{from}>"),
            &format!("RCPT TO:<{to}>"),
            "DATA",
            &content,
        ] {
            client.smtp(command);
        }
    }
}

impl Drop for Servers {
    fn drop(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.kill().and_then(|()| process.wait()).unwrap();
        }
    }
}
