//! `check`: tries the settings, the database, both logins and the chess program.

use std::path::Path;
use std::time::Duration;

use super::process::block_on;
use super::terminal::say;
use crate::config::{Config, Loaded, Security, Server, Watch};
use crate::daemon::{Accounts, ChessEngine};
use crate::games::Game;
use crate::mail::{Incoming, is_named};
use crate::store::{self, DaemonLock, Store};
use crate::transport::{Account, Cause, Fault, Imap, Smtp, Undelivered};

/// Someone is watching, so a mute server is not waited for as long as the daemon would.
const TIMEOUT: Duration = Duration::from_secs(6);
const RECENT_MAILS: u32 = 20;

pub(super) fn run(loaded: &Loaded) -> anyhow::Result<()> {
    let (config, servers) = (loaded.config()?, loaded.servers()?);
    let database = database(&config).map_err(|error| format!("{error}. Check `database`."));
    let engine = config.play.chess_engine.as_deref().map(|program| {
        chess_engine(program).map_err(|error| format!("{error:#}. Check `play.chess_engine`."))
    });
    let accounts = Accounts::new(&config, &servers);
    block_on(async {
        let (imap, smtp) = tokio::join!(
            imap(&config, &servers.watch, &accounts.imap),
            smtp(&config.address, &accounts.smtp)
        );
        let mut findings = vec![
            ("settings", Ok(format!("the bot is {}", config.address))),
            ("database", database),
            ("imap", imap.map_err(|fault| fault.explained(&servers.imap))),
            ("smtp", smtp),
        ];
        findings.extend(engine.map(|finding| ("engine", finding)));
        let said = findings
            .iter()
            .try_for_each(|(part, finding)| match finding {
                Ok(fine) => say(format!("ok    {part:8}  {fine}")),
                Err(problem) => say(format!("FAIL  {part:8}  {problem}")),
            });
        anyhow::ensure!(
            findings.iter().all(|(_, finding)| finding.is_ok()),
            "the bot cannot run until that is mended"
        );
        said
    })
}

fn database(config: &Config) -> store::Result<String> {
    DaemonLock::check(&config.database)?;
    Store::open_verified(&config.database)?.try_writing()?;
    Ok(config.database.display().to_string())
}

fn chess_engine(program: &Path) -> anyhow::Result<String> {
    let (game, think) = (Game::new("chess")?, Duration::from_millis(50));
    ChessEngine::start(program)?.turn(&game, think, &|| false)?;
    Ok(format!("{} plays the level master", program.display()))
}

fn reached(
    Server {
        host,
        port,
        security,
        ..
    }: &Server,
) -> String {
    let warning = if *security == Security::None {
        " (not encrypted)"
    } else {
        ""
    };
    format!("{host}:{port}{warning}")
}

async fn imap(config: &Config, watch: &Watch, account: &Account) -> Result<String, Fault> {
    let mut imap = Imap::connect(account, TIMEOUT).await?;
    for mailbox in watch.spam_mailbox.iter().chain([&watch.mailbox]) {
        imap.select(mailbox).await?;
    }
    if watch.archive.is_some() && !imap.offers("MOVE") {
        return Err(Fault::new(
            Cause::Interrupted,
            "the server cannot move mail, so remove `imap.archive`",
        ));
    }
    let is_pushed = watch.idle && imap.offers("IDLE");
    let news = if is_pushed {
        "pushed".into()
    } else {
        format!("polled every {} s", watch.poll.as_secs())
    };
    let mut facts = vec![reached(&account.server), format!("new mail is {news}")];
    // The bot runs without these two, so a failure to learn them is none of `check`.
    let headers = imap.newest_headers(RECENT_MAILS).await.unwrap_or_default();
    let junk = imap.junk_folder().await.unwrap_or_default();
    facts.push(match watch.spam_mailbox.clone().or(junk) {
        Some(name) => format!("the spam folder is {name:?}"),
        None => "no spam folder was found".into(),
    });
    facts.extend(other_reporter(
        &headers,
        config.senders.authserv_id.as_deref(),
    ));
    imap.log_out().await;
    Ok(facts.join("; "))
}

/// Names the server that reported on most of the mails, if it is not the one that is trusted.
fn other_reporter(mails: &[Vec<u8>], trusted: Option<&str>) -> Option<String> {
    let names: Vec<String> = mails
        .iter()
        .filter_map(|raw| Incoming::reporter_of(raw))
        .collect();
    let is_trusted = |name: &String| trusted.is_some_and(|trusted| is_named(name, trusted));
    let trusted_count = names.iter().filter(|name| is_trusted(name)).count();
    let count = |name: &&String| names.iter().filter(|other| other == name).count();
    let name = names
        .iter()
        .filter(|name| !is_trusted(name))
        .max_by_key(count)?;
    (2 * trusted_count < names.len()).then(|| {
        format!(
            "recent mail carries reports from {name:?}, but `senders.authserv_id` is {:?} (see docs/providers.md)",
            trusted.unwrap_or("off")
        )
    })
}

async fn smtp(address: &str, account: &Account) -> Result<String, String> {
    let explained = |fault: Fault| fault.explained(&account.server);
    let mut smtp = Smtp::connect(account, address, TIMEOUT)
        .await
        .map_err(explained)?;
    let probed = smtp.probe(address, TIMEOUT).await;
    smtp.quit().await;
    match probed {
        Err(Undelivered::Failed(fault)) => Err(explained(fault)),
        Err(Undelivered::Held(_, reply) | Undelivered::Refused(reply)) => Err(format!(
            "no mail is accepted from {address}: {reply}. Check `address` and `smtp.username`."
        )),
        _ => Ok(reached(&account.server)),
    }
}
