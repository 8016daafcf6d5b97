//! `check`: tries the settings, the database and both logins.

use std::time::Duration;

use super::process::block_on;
use super::terminal::say;
use crate::config::{Config, Security, Server};
use crate::daemon::Accounts;
use crate::store::Store;
use crate::transport::{Account, Fault, Imap, Smtp, Undelivered};

/// Someone is watching, so a mute server is not waited for as long as the daemon would.
const PATIENCE: Duration = Duration::from_secs(6);

pub(super) fn run(config: &Config) -> anyhow::Result<()> {
    block_on(async {
        let database = Store::open_verified(&config.database).and_then(|store| store.try_writing());
        let database = database.map(|()| config.database.display().to_string());
        let accounts = Accounts::new(config);
        let (imap, smtp) = tokio::join!(imap(config, &accounts.imap), smtp(config, &accounts.smtp));
        let findings = [
            ("settings", Ok(format!("the bot is {}", config.address))),
            (
                "database",
                database.map_err(|error| format!("{error}. Check `database`.")),
            ),
            ("imap", imap.map_err(|fault| fault.explained(&config.imap))),
            ("smtp", smtp),
        ];
        let said = findings.iter().try_for_each(|(part, finding)| {
            let (verdict, text) = finding
                .as_ref()
                .map_or_else(|problem| ("FAIL", problem), |fine| ("ok", fine));
            say(format!("{verdict:4}  {part:8}  {text}"))
        });
        anyhow::ensure!(
            findings.iter().all(|(_, finding)| finding.is_ok()),
            "the bot cannot run until that is mended"
        );
        said
    })
}

fn reached(
    Server {
        host,
        port,
        security,
        ..
    }: &Server,
) -> String {
    format!(
        "{host}:{port}{}",
        if *security == Security::None {
            " (not encrypted)"
        } else {
            ""
        }
    )
}

async fn imap(config: &Config, account: &Account) -> Result<String, Fault> {
    let mut imap = Imap::connect(account, PATIENCE).await?;
    for mailbox in config
        .watch
        .spam_mailbox
        .iter()
        .chain([&config.watch.mailbox])
    {
        imap.select(mailbox).await?;
    }
    let news = if config.watch.idle && imap.offers_idle() {
        "pushed".into()
    } else {
        format!("polled every {} s", config.watch.poll.as_secs())
    };
    imap.log_out().await;
    Ok(format!("{}; new mail is {news}", reached(&config.imap)))
}

async fn smtp(config: &Config, account: &Account) -> Result<String, String> {
    let mut smtp = Smtp::connect(account, &config.address, PATIENCE)
        .await
        .map_err(|fault| fault.explained(&config.smtp))?;
    let probed = smtp.probe(&config.address, PATIENCE).await;
    smtp.quit().await;
    match probed {
        Err(Undelivered::Failed(fault)) => Err(fault.explained(&config.smtp)),
        Err(Undelivered::Held { reply, .. }) => Err(format!(
            "no mail is accepted from {}: {reply}. Check `address` and `smtp.username`.",
            config.address
        )),
        _ => Ok(reached(&config.smtp)),
    }
}
