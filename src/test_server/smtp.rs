//! The SMTP side. Whatever the recipient, the mail stays in a mailbox of this server.

use std::io;
use std::sync::Arc;

use jiff::Timestamp;

use super::faults::strike;
use super::wire::{LARGEST_MAIL, Wire, credentials};
use super::{PASSWORD, Shared, lock};

const MOST_RECIPIENTS: usize = 100;

struct Session {
    wire: Wire,
    shared: Arc<Shared>,
    user: String,
    sender: Option<String>,
    recipients: Vec<String>,
}

pub(super) async fn serve(wire: Wire, shared: Arc<Shared>) -> io::Result<()> {
    let mut session = Session {
        wire,
        shared,
        user: "-".into(),
        sender: None,
        recipients: Vec::new(),
    };
    session
        .wire
        .say("220 localhost pbem-bot test server")
        .await?;
    loop {
        let line = session.wire.line().await?;
        let (verb, rest) = line.split_once(' ').unwrap_or((&line, ""));
        let verb = verb.to_ascii_uppercase();
        let reply = match session.strike(&verb).await? {
            Some(reply) => reply,
            None => session.command(&verb, rest).await?,
        };
        session.wire.say(&reply).await?;
        if verb == "QUIT" || reply.starts_with("421") {
            return session.wire.close().await;
        }
    }
}

fn path(argument: &str) -> String {
    let after_colon = argument
        .split_once(':')
        .map_or("", |(_, rest)| rest.trim_start());
    after_colon
        .split(' ')
        .next()
        .unwrap_or_default()
        .trim_matches(['<', '>'])
        .to_owned()
}

impl Session {
    async fn strike(&mut self, point: &str) -> io::Result<Option<String>> {
        strike(&self.shared, &mut self.wire, &self.user, point).await
    }

    async fn command(&mut self, verb: &str, rest: &str) -> io::Result<String> {
        let reply = match verb {
            "EHLO" => {
                "250-localhost\r\n250-PIPELINING\r\n250-8BITMIME\r\n250-SMTPUTF8\r\n250 AUTH PLAIN LOGIN XOAUTH2"
            }
            "HELO" | "NOOP" => "250 2.0.0 Ok",
            "AUTH" => return self.authenticate(rest).await,
            "MAIL" | "RSET" => {
                (self.sender, self.recipients) = ((verb == "MAIL").then(|| path(rest)), Vec::new());
                "250 2.1.0 Ok"
            }
            "RCPT" if self.sender.is_none() => "503 5.5.1 MAIL comes first",
            "RCPT" if self.recipients.len() >= MOST_RECIPIENTS => "452 4.5.3 Too many recipients",
            "RCPT" if path(rest).starts_with("gone@") => "550 5.1.1 No such user",
            "RCPT" if path(rest).starts_with("busy@") => "450 4.2.0 Try again later",
            "RCPT" => {
                if let Some(reply) = strike(&self.shared, &mut self.wire, &path(rest), "TO").await?
                {
                    return Ok(reply);
                }
                self.recipients.push(path(rest));
                "250 2.1.5 Ok"
            }
            "DATA" if self.recipients.is_empty() => "554 5.5.1 No valid recipients",
            "DATA" => return self.receive().await,
            "XFAULT" => lock(&self.shared.faults)
                .add(rest)
                .map_or("501 XFAULT user point times action", |()| "250 2.0.0 Ok"),
            "XLEFT" => {
                return Ok(format!(
                    "250 {}",
                    lock(&self.shared.faults).times_left(rest)
                ));
            }
            "XREBUILD" => {
                lock(&self.shared.mailboxes)
                    .folders(rest)
                    .values_mut()
                    .for_each(|folder| folder.rebuild());
                self.shared.news.send_replace(());
                "250 2.0.0 Ok"
            }
            "QUIT" => "221 2.0.0 Bye",
            _ => "502 5.5.2 Not implemented",
        };
        Ok(reply.into())
    }

    async fn authenticate(&mut self, arguments: &str) -> io::Result<String> {
        let (mechanism, given) = arguments
            .split_once(' ')
            .map_or((arguments, None), |(name, given)| (name, Some(given)));
        let (user, secret) = if mechanism.eq_ignore_ascii_case("LOGIN") {
            (
                self.wire
                    .sasl(given, "334 VXNlcm5hbWU6")
                    .await?
                    .to_lowercase(),
                self.wire.sasl(None, "334 UGFzc3dvcmQ6").await?,
            )
        } else {
            credentials(&self.wire.sasl(given, "334 ").await?)
        };
        if let Some(reply) = strike(&self.shared, &mut self.wire, &user, "SMTP-LOGIN").await? {
            return Ok(reply);
        }
        if secret != PASSWORD {
            return Ok("535 5.7.8 Wrong password".into());
        }
        self.user = user;
        Ok("235 2.7.0 Ok".into())
    }

    async fn receive(&mut self) -> io::Result<String> {
        self.wire.say("354 Go on").await?;
        let mut raw = format!(
            "Return-Path: <{}>\r\n",
            self.sender.take().unwrap_or_default()
        )
        .into_bytes();
        loop {
            let line = self.wire.raw_line().await?;
            match line.as_slice() {
                b".\r\n" | b".\n" => break,
                _ if raw.len() > LARGEST_MAIL => {}
                [b'.', unstuffed @ ..] | unstuffed => raw.extend_from_slice(unstuffed),
            }
        }
        let recipients = std::mem::take(&mut self.recipients);
        if let Some(reply) = self
            .strike("DOT")
            .await?
            .or((raw.len() > LARGEST_MAIL).then(|| "552 5.3.4 Too big".into()))
        {
            return Ok(reply);
        }
        for recipient in recipients {
            if let Some(inbox) = lock(&self.shared.mailboxes).folder(&recipient, "INBOX") {
                inbox.add(raw.clone(), [].into(), Timestamp::now());
            }
        }
        self.shared.news.send_replace(());
        Ok(self
            .strike("QUEUED")
            .await?
            .unwrap_or("250 2.0.0 Queued".into()))
    }
}
