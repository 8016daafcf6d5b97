//! An SMTP session: lettre's dialogue over our own socket, with deadlines and PIPELINING.

mod replies;
mod stream;

use std::error::Error as _;
use std::time::Duration;

use lettre::transport::smtp::Error as SmtpError;
use lettre::transport::smtp::authentication::{Credentials, Mechanism};
use lettre::transport::smtp::client::AsyncSmtpConnection;
use lettre::transport::smtp::extension::{ClientId, Extension};
use lettre::transport::smtp::response::Response;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};

use super::account::{Account, Secret};
use super::fault::{Cause, Fault, within};
use super::net::{self, Socket};
use crate::config::Security;
use crate::mail::{ascii_domain, in_ascii};
pub(crate) use replies::{Hold, Undelivered};
use replies::{Step, classify};
use stream::{SmtpStream, Unsent};

/// RFC 5321 section 4.5.3.2.6. Giving up sooner would send the mail twice.
const AFTER_FINAL_DOT: Duration = Duration::from_mins(10);
const LONGEST_REPLY: u64 = 64 << 10;

pub(crate) struct Smtp {
    connection: AsyncSmtpConnection,
    unsent: Unsent,
    /// CHUNKING is left unused: Postfix answers its commands in separate packets, which costs 40 ms a mail.
    pipelining: bool,
    /// Whether the envelope of the next mail has gone out already.
    is_announced: bool,
    /// False once the dialogue is in a state that we cannot be sure of.
    reusable: bool,
}

type Envelope = [(Step, String); 3];

fn envelope(from: &str, to: &str) -> Envelope {
    let options = match from.is_ascii() && to.is_ascii() {
        true => "",
        false => " SMTPUTF8 BODY=8BITMIME",
    };
    [
        (Step::Sender, format!("MAIL FROM:<{from}>{options}\r\n")),
        (Step::Recipient, format!("RCPT TO:<{to}>\r\n")),
        (Step::Content, "DATA\r\n".to_owned()),
    ]
}

fn words_of(error: &SmtpError) -> String {
    error.source().map(ToString::to_string).unwrap_or_default()
}

impl Smtp {
    /// `timeout` is how long the server may stay silent when an answer is due.
    pub async fn connect(account: &Account, from: &str, timeout: Duration) -> Result<Smtp, Fault> {
        let domain = ascii_domain(from);
        let socket = greeted_socket(account, &domain, timeout).await?;
        let secret = account.secret().await?;
        let unsent = Unsent::default();
        let hello = async {
            let (stream, name) = (
                Box::new(SmtpStream::greeted(socket, unsent.clone())),
                ClientId::Domain(domain.clone()),
            );
            let mut connection = AsyncSmtpConnection::connect_with_transport(stream, &name)
                .await
                .map_err(Fault::interrupted)?;
            // lettre keeps only the extensions that it knows, so we ask again.
            let offers = connection
                .command(format!("EHLO {domain}\r\n"))
                .await
                .map_err(Fault::interrupted)?;
            let pipelining = offers
                .message()
                .any(|offer| offer.eq_ignore_ascii_case("PIPELINING"));
            if let Some(secret) = &secret {
                log_in(&mut connection, account, secret).await?;
            }
            Ok(Smtp {
                connection,
                unsent,
                pipelining,
                is_announced: false,
                reusable: true,
            })
        };
        within(timeout, Cause::Interrupted, hello).await
    }

    pub fn is_reusable(&self) -> bool {
        self.reusable
    }

    /// Whether `to` may be the `next` of [`Smtp::send`].
    pub fn can_announce(&self, from: &str, to: &str) -> bool {
        self.pipelining && from.is_ascii() && to.is_ascii()
    }

    /// Otherwise the connection is good for any mail.
    pub fn is_announced(&self) -> bool {
        self.is_announced
    }

    /// Sends `raw` as it is. Returns the id that the server gave it, if it says `250 Ok ID` as Amazon SES does.
    ///
    /// The envelope for `next` follows the final dot, which saves a round trip (RFC 2920 section 3.1). The connection
    /// must then send that mail, or be dropped.
    pub async fn send(
        &mut self,
        from: &str,
        to: &str,
        raw: &[u8],
        next: Option<&str>,
        timeout: Duration,
    ) -> Result<Option<String>, Undelivered> {
        let (from, to) = (in_ascii(from), in_ascii(to));
        let is_ascii = from.is_ascii() && to.is_ascii();
        if !is_ascii
            && !self
                .connection
                .server_info()
                .supports_feature(Extension::SmtpUtfEight)
        {
            return Err(Undelivered::BadRecipient(
                "the server takes no addresses outside ASCII".into(),
            ));
        }
        self.reusable = false;
        self.open(envelope(&from, &to), timeout).await?;

        for (_, command) in next.iter().flat_map(|next| envelope(&from, next)) {
            self.unsent.add_last(command.as_bytes());
        }
        self.is_announced = next.is_some();
        let reply = classified(Step::Content, AFTER_FINAL_DOT, self.connection.message(raw)).await;
        self.reusable = !matches!(reply, Err(Undelivered::Failed(_) | Undelivered::Held(..)));
        let reply = reply.map_err(|refusal| match refusal {
            Undelivered::Failed(fault) if fault.cause == Cause::Interrupted => {
                Undelivered::Unconfirmed(fault)
            }
            other => other,
        })?;
        let id = reply.first_line().and_then(|line| line.strip_prefix("Ok "));
        Ok(id
            .filter(|id| id.len() > 20 && !id.contains(' '))
            .map(str::to_owned))
    }

    /// Gets as far as the server's leave to send the content, in one round trip if it allows that.
    async fn open(&mut self, commands: Envelope, timeout: Duration) -> Result<(), Undelivered> {
        if self.pipelining && !std::mem::take(&mut self.is_announced) {
            (commands.iter()).for_each(|(_, command)| self.unsent.add(command.as_bytes()));
        }
        let mut refusal = None;
        for (step, command) in commands {
            let reply = match self.pipelining {
                true => classified(step, timeout, self.connection.read_response()).await,
                false if refusal.is_some() => break,
                false => self.ask(step, timeout, &command).await,
            };
            match (reply, refusal.take()) {
                // After any other reply, the server would take the content for commands.
                (Ok(reply), None) if step == Step::Content && !reply.has_code(354) => {
                    let fault = Fault::interrupted("the server answered DATA out of turn");
                    return Err(Undelivered::Failed(fault));
                }
                (Ok(_), None) => {}
                // The server has gone on without a recipient, or has gone away: only the first refusal counts.
                (Ok(_) | Err(Undelivered::Failed(_)), Some(first)) => return Err(first),
                (Err(fault @ (Undelivered::Failed(_) | Undelivered::Held(..))), None) => {
                    return Err(fault);
                }
                (Err(reply), first) => refusal = first.or(Some(reply)),
            }
        }
        let Some(refusal) = refusal else {
            return Ok(());
        };
        self.reusable = self.ask(Step::Sender, timeout, "RSET\r\n").await.is_ok();
        Err(refusal)
    }

    async fn ask(
        &mut self,
        step: Step,
        timeout: Duration,
        command: &str,
    ) -> Result<Response, Undelivered> {
        classified(step, timeout, self.connection.command(command)).await
    }

    /// Asks whether the server would take mail from `from` to itself, and sends none.
    pub async fn probe(&mut self, from: &str, timeout: Duration) -> Result<(), Undelivered> {
        let from = in_ascii(from);
        self.ask(Step::Sender, timeout, &format!("MAIL FROM:<{from}>\r\n"))
            .await?;
        self.ask(Step::Recipient, timeout, &format!("RCPT TO:<{from}>\r\n"))
            .await
            .map(drop)
    }

    /// A courtesy, so its outcome does not matter.
    pub async fn quit(mut self) {
        let _ = tokio::time::timeout(Duration::from_millis(300), self.connection.quit()).await;
    }
}

/// Reads the greeting, and starts TLS if that is wanted.
async fn greeted_socket(
    account: &Account,
    domain: &str,
    timeout: Duration,
) -> Result<Socket, Fault> {
    let mut socket = net::connect(account, timeout).await?;
    match within(timeout, Cause::NoGreeting, exchange(&mut socket, "")).await {
        Ok(greeting) if greeting.starts_with("220") => {}
        Ok(refusal) if refusal.starts_with(['4', '5']) => return Err(Fault::interrupted(refusal)),
        _ => return Err(Fault::new(Cause::NoGreeting, "no SMTP greeting came")),
    }
    if account.server.security != Security::StartTls {
        return Ok(socket);
    }
    let asked = async {
        exchange(&mut socket, &format!("EHLO {domain}\r\n")).await?;
        exchange(&mut socket, "STARTTLS\r\n").await
    };
    if !within(timeout, Cause::Interrupted, asked)
        .await?
        .starts_with("220")
    {
        return Err(Fault::new(Cause::NoStartTls, "STARTTLS was refused"));
    }
    net::secure(account, socket, timeout).await
}

async fn classified(
    step: Step,
    timeout: Duration,
    reply: impl Future<Output = Result<Response, SmtpError>>,
) -> Result<Response, Undelivered> {
    let reply = within(timeout, Cause::Interrupted, async { Ok(reply.await) })
        .await
        .map_err(Undelivered::Failed)?;
    reply.map_err(|error| match error.status() {
        Some(code) => classify(step, code.into(), &words_of(&error)),
        None => Undelivered::Failed(Fault::interrupted(format!(
            "the connection was lost ({error})"
        ))),
    })
}

/// Sends `command` and returns the last line of the reply. Anything after it is dropped with the buffer,
/// so that no text from before a TLS handshake can pass for text from after it.
async fn exchange(socket: &mut Socket, command: &str) -> Result<String, Fault> {
    socket
        .write_all(command.as_bytes())
        .await
        .map_err(Fault::interrupted)?;
    let mut lines = BufReader::new(socket.take(LONGEST_REPLY)).lines();
    while let Some(line) = lines.next_line().await.map_err(Fault::interrupted)? {
        if line.as_bytes().get(3) != Some(&b'-') {
            return Ok(line);
        }
    }
    Err(Fault::interrupted("the server closed the connection"))
}

async fn log_in(
    connection: &mut AsyncSmtpConnection,
    account: &Account,
    secret: &Secret,
) -> Result<(), Fault> {
    let mechanisms: &[Mechanism] = match secret {
        Secret::Password(_) => &[Mechanism::Plain, Mechanism::Login],
        Secret::Token(_) => &[Mechanism::Xoauth2],
    };
    if connection
        .server_info()
        .get_auth_mechanism(mechanisms)
        .is_none()
    {
        let detail = match connection
            .server_info()
            .supports_feature(Extension::StartTls)
        {
            true => "the server offers a login only with `smtp.security` = starttls",
            false => "the server offers no login of this kind",
        };
        return Err(Fault::new(Cause::Login, detail));
    }
    let credentials = Credentials::new(account.server.username.clone(), secret.expose().to_owned());
    match connection.auth(mechanisms, &credentials).await {
        Ok(_) => Ok(()),
        // lettre reports the second challenge of a refused token as the client's own error.
        Err(error) if error.status().is_some() || error.is_client() => Err(account
            .refused(secret, &words_of(&error), error.is_transient())
            .await),
        Err(error) => Err(Fault::interrupted(error)),
    }
}
