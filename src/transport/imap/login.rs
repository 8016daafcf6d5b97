//! From a socket to a session that is logged in.

use std::time::Duration;

use async_imap::error::Error as ImapError;
use async_imap::imap_proto::{Response, Status};
use async_imap::{Authenticator, Client, Session};
use tokio::io::BufWriter;

use super::broken;
use crate::config::Security;
use crate::transport::account::{Account, Secret};
use crate::transport::fault::{Cause, Fault, within};
use crate::transport::net::{self, Socket};

/// Answers the first challenge. A refused token brings a second one, which gets an empty line.
struct Once(Option<String>);

impl Authenticator for Once {
    type Response = String;

    fn process(&mut self, _challenge: &[u8]) -> String {
        self.0.take().unwrap_or_default()
    }
}

pub(super) async fn log_in(
    account: &Account,
    timeout: Duration,
) -> Result<Session<BufWriter<Socket>>, Fault> {
    let mut client = Client::new(BufWriter::new(net::connect(account, timeout).await?));
    within(timeout, Cause::NoGreeting, greeting(&mut client)).await?;
    if account.server.security == Security::StartTls {
        let refused = |error| match error {
            ImapError::No(_) | ImapError::Bad(_) => {
                Fault::new(Cause::NoStartTls, "STARTTLS was refused")
            }
            other => broken(other),
        };
        let asked = async {
            client
                .run_command_and_check_ok("STARTTLS", None)
                .await
                .map_err(refused)
        };
        within(timeout, Cause::Interrupted, asked).await?;
        let socket = client.into_inner().into_inner();
        client = Client::new(BufWriter::new(net::secure(account, socket, timeout).await?));
    }
    let secret = account.secret().await?;
    let secret = secret.ok_or_else(|| Fault::new(Cause::Login, "no password is set"))?;
    within(
        timeout,
        Cause::Interrupted,
        authenticate(client, account, &secret),
    )
    .await
}

async fn greeting(client: &mut Client<BufWriter<Socket>>) -> Result<(), Fault> {
    let response = client.read_response().await.ok().flatten();
    match response.as_ref().map(|response| response.parsed()) {
        Some(Response::Data {
            status: Status::Ok, ..
        }) => Ok(()),
        Some(Response::Data {
            status: Status::Bye,
            ..
        }) => Err(Fault::interrupted("the server turned us away")),
        _ => Err(Fault::new(Cause::NoGreeting, "no IMAP greeting came")),
    }
}

async fn authenticate(
    client: Client<BufWriter<Socket>>,
    account: &Account,
    secret: &Secret,
) -> Result<Session<BufWriter<Socket>>, Fault> {
    let (user, text) = (&account.server.username, secret.expose());
    let outcome = match secret {
        Secret::Token(_) => {
            let answer = format!("user={user}\x01auth=Bearer {text}\x01\x01");
            client.authenticate("XOAUTH2", Once(Some(answer))).await
        }
        // LOGIN works everywhere, but async-imap would send other characters raw.
        Secret::Password(_) if user.is_ascii() && text.is_ascii() => client.login(user, text).await,
        Secret::Password(_) => {
            client
                .authenticate("PLAIN", Once(Some(format!("\0{user}\0{text}"))))
                .await
        }
    };
    match outcome.map_err(|(error, _)| error) {
        Ok(session) => Ok(session),
        Err(ImapError::No(words) | ImapError::Bad(words)) => {
            // async-imap gives the server's words only inside its own debug text.
            let inner = words
                .split_once("Some(\"")
                .map(|(_, words)| words.trim_end_matches("\")"));
            Err(account
                .refused(secret, inner.unwrap_or(&words), false)
                .await)
        }
        Err(other) => Err(broken(other)),
    }
}
