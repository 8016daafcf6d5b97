//! Just enough of an IMAP and an SMTP client, sharing no code with the bot's.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

pub struct Client(BufReader<TcpStream>);

impl Client {
    pub fn connect(port: u16) -> Client {
        let socket = TcpStream::connect(("127.0.0.1", port)).unwrap();
        socket
            .set_read_timeout(Some(Duration::from_secs(90)))
            .unwrap();
        socket.set_nodelay(true).unwrap();
        let mut client = Client(BufReader::new(socket));
        client.line();
        client
    }

    pub fn log_in(port: u16, user: &str) -> Client {
        let mut client = Client::connect(port);
        client.imap(&format!("LOGIN {user} test"));
        client.imap("SELECT INBOX");
        client
    }

    pub fn line(&mut self) -> String {
        let mut line = String::new();
        assert!(
            self.0.read_line(&mut line).unwrap() > 0,
            "the server hung up"
        );
        line
    }

    pub fn say(&mut self, text: &str) {
        self.0
            .get_mut()
            .write_all(format!("{text}\r\n").as_bytes())
            .unwrap();
    }

    pub fn smtp(&mut self, command: &str) -> String {
        self.say(command);
        let reply = self.line();
        assert!(reply.starts_with(['2', '3']), "{command}: {reply}");
        reply
    }

    /// The untagged lines, each with its literal if it has one.
    pub fn imap(&mut self, command: &str) -> Vec<(String, Vec<u8>)> {
        self.say(&format!("t {command}"));
        let mut lines = Vec::new();
        loop {
            let line = self.line();
            if let Some(status) = line.strip_prefix("t ") {
                assert!(status.starts_with("OK"), "{command}: {status}");
                return lines;
            }
            let size = line
                .trim_end()
                .strip_suffix('}')
                .and_then(|rest| rest.rsplit('{').next()?.parse().ok());
            let mut literal = vec![0; size.unwrap_or(0)];
            self.0.read_exact(&mut literal).unwrap();
            lines.push((line, literal));
        }
    }
}
