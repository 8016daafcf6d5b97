//! The one place that opens sockets.

use std::fmt::Debug;
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpStream, lookup_host};
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::Error as TlsError;
use tokio_rustls::rustls::pki_types::ServerName;

use super::account::Account;
use super::fault::{Cause, Fault, within};
use crate::config::Security;

pub(super) trait Stream: AsyncRead + AsyncWrite + Debug + Send + Sync + Unpin {}
impl<T: AsyncRead + AsyncWrite + Debug + Send + Sync + Unpin> Stream for T {}

pub(super) type Socket = Box<dyn Stream>;

/// Connects, with the handshake made if the security is `tls`.
pub(super) async fn connect(account: &Account, timeout: Duration) -> Result<Socket, Fault> {
    let server = &account.server;
    let lookup = async {
        lookup_host((server.host.as_str(), server.port))
            .await
            .map_err(|error| Fault::new(Cause::UnknownHost, error))
    };
    let mut outcome = Err(Fault::new(Cause::UnknownHost, "the name has no address"));
    // Each address gets its own time, so that a dead IPv6 route does not hide a live IPv4 one.
    for address in within(timeout, Cause::UnknownHost, lookup).await?.take(4) {
        let attempt = async {
            TcpStream::connect(address)
                .await
                .map_err(|error| Fault::new(Cause::Unreachable, error))
        };
        outcome = within(timeout, Cause::Unreachable, attempt).await;
        if outcome.is_ok() {
            break;
        }
    }
    let stream = outcome?;
    // Without this, each mail over TLS loses 40 ms to a delayed acknowledgement.
    stream.set_nodelay(true).map_err(Fault::interrupted)?;
    match server.security {
        Security::Tls => secure(account, Box::new(stream), timeout).await,
        _ => Ok(Box::new(stream)),
    }
}

pub(super) async fn secure(
    account: &Account,
    socket: Socket,
    timeout: Duration,
) -> Result<Socket, Fault> {
    let name = ServerName::try_from(account.server.host.clone())
        .map_err(|error| Fault::new(Cause::UnknownHost, error))?;
    let failed =
        |error: std::io::Error| match error.get_ref().and_then(|inner| inner.downcast_ref()) {
            Some(TlsError::InvalidCertificate(why)) => Fault::new(
                Cause::Certificate,
                format!("the certificate is not trusted ({why})"),
            ),
            Some(TlsError::InvalidMessage(_)) => {
                Fault::new(Cause::NotTls, "the server does not speak TLS on this port")
            }
            _ => Fault::interrupted(format!("the TLS handshake failed: {error}")),
        };
    let connector = TlsConnector::from(account.tls()?);
    let stream = within(timeout, Cause::NotTls, async {
        connector.connect(name, socket).await.map_err(failed)
    })
    .await?;
    Ok(Box::new(stream))
}
