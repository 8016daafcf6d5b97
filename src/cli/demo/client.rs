//! The mail client of `demo`: it writes over SMTP and reads over IMAP, as any other would.

use std::time::Duration;

use crate::config::Loaded;
use crate::daemon::{Accounts, now};
use crate::mail::{Incoming, Outgoing, reply_subject};
use crate::transport::{Imap, Smtp};

const TIMEOUT: Duration = Duration::from_secs(10);
const LARGEST_MAIL: u32 = 1 << 20;

pub(super) struct Client {
    name: &'static str,
    pub address: String,
    accounts: Accounts,
    /// The ids up to the last mail received.
    thread: Vec<String>,
    last_uid: u32,
    sent: u32,
}

impl Client {
    pub fn new(name: &'static str, settings: &Loaded) -> anyhow::Result<Client> {
        let config = settings.config()?;
        let accounts = Accounts::new(&config, &settings.servers()?);
        Ok(Client {
            name,
            address: config.address,
            accounts,
            thread: Vec::new(),
            last_uid: 0,
            sent: 0,
        })
    }

    /// Sends `text` in the thread so far, and returns the mail's bytes. Any second recipient stands in Cc.
    pub async fn send(
        &mut self,
        recipients: &[&str],
        subject: &str,
        text: &str,
    ) -> anyhow::Result<Vec<u8>> {
        self.sent += 1;
        let mail = Outgoing {
            from_name: self.name,
            from: &self.address,
            to: recipients[0],
            subject: &if self.thread.is_empty() {
                subject.to_owned()
            } else {
                reply_subject(subject)
            },
            id: &format!("{}.{}", self.sent, self.address),
            thread: &self.thread,
            date: now(),
            headers: recipients[1..]
                .iter()
                .map(|&copied| ("Cc", copied.to_owned()))
                .collect(),
            plain: text,
            html: "",
            attachment: None,
            pictures: &[],
        };
        let raw = mail.to_bytes()?;
        let mut smtp = Smtp::connect(&self.accounts.smtp, &self.address, TIMEOUT).await?;
        for recipient in recipients {
            smtp.send(&self.address, recipient, &raw, None, TIMEOUT)
                .await?;
        }
        smtp.quit().await;
        Ok(raw)
    }

    pub fn leave_thread(&mut self) {
        self.thread.clear();
    }

    /// The mail that has arrived since the last call.
    pub async fn receive(&mut self) -> anyhow::Result<Vec<Incoming>> {
        let mut imap = Imap::connect(&self.accounts.imap, TIMEOUT).await?;
        imap.select("INBOX").await?;
        let (listed, _) = imap.list_after(self.last_uid, false).await?;
        let mut mails = Vec::new();
        for (uid, raw) in imap.download(&listed, LARGEST_MAIL, LARGEST_MAIL).await? {
            let mail = mails.push_mut(Incoming::read(&raw, None));
            (self.last_uid, self.thread) =
                (uid, mail.thread.iter().chain(&mail.id).cloned().collect());
        }
        imap.log_out().await;
        Ok(mails)
    }
}
