//! The mail client of `demo`: it writes over SMTP and reads over IMAP, as any other would.

use std::time::Duration;

use tokio::time::Instant;

use crate::config::Config;
use crate::daemon::{Accounts, now};
use crate::mail::{Incoming, Outgoing, reply_subject};
use crate::transport::{Imap, Smtp};

const PATIENCE: Duration = Duration::from_secs(10);
/// After this long without an answer, the bot is taken to have chosen silence.
const SILENCE: Duration = Duration::from_secs(8);

pub(super) struct Player {
    config: Config,
    accounts: Accounts,
    bot: &'static str,
    thread: Vec<String>,
    last_uid: u32,
    sent: u32,
}

impl Player {
    pub fn new(config: Config, bot: &'static str) -> Player {
        Player {
            accounts: Accounts::new(&config),
            config,
            bot,
            thread: Vec::new(),
            last_uid: 0,
            sent: 0,
        }
    }

    /// Sends `text` in the thread so far, and waits for the answer.
    pub async fn exchange(
        &mut self,
        subject: &str,
        text: &str,
    ) -> anyhow::Result<Option<Incoming>> {
        self.sent += 1;
        let (from, id) = (
            &self.config.address,
            format!("demo-{}@example.org", self.sent),
        );
        let subject = if self.thread.is_empty() {
            subject.to_owned()
        } else {
            reply_subject(subject)
        };
        let mail = Outgoing {
            from_name: "",
            from,
            to: self.bot,
            subject: &subject,
            id: &id,
            thread: &self.thread,
            date: now(),
            headers: Vec::new(),
            plain: text,
            html: "",
            attachment: None,
        };
        let mut smtp = Smtp::connect(&self.accounts.smtp, from, PATIENCE).await?;
        smtp.send(from, self.bot, &mail.to_bytes()?, PATIENCE)
            .await
            .map_err(|refusal| anyhow::anyhow!("{refusal:?}"))?;
        smtp.quit().await;
        self.receive().await
    }

    async fn receive(&mut self) -> anyhow::Result<Option<Incoming>> {
        let mut imap = Imap::connect(&self.accounts.imap, PATIENCE).await?;
        imap.select("INBOX").await?;
        let deadline = Instant::now() + SILENCE;
        while Instant::now() < deadline {
            let listed = imap.list_after(self.last_uid).await?;
            if let Some((uid, raw)) = imap
                .download(&listed, self.config.limits.message_bytes)
                .await?
                .pop_last()
            {
                let answer = Incoming::read(&raw, None);
                (self.last_uid, self.thread) = (
                    uid,
                    answer.thread.iter().chain(&answer.id).cloned().collect(),
                );
                return Ok(Some(answer));
            }
            imap.wait(true, deadline - Instant::now()).await?;
        }
        Ok(None)
    }
}
