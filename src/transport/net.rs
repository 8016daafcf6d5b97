//! The one place that opens sockets.

use std::fmt::Debug;
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::tcp::OwnedReadHalf;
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

/// Acknowledges what it has read before it waits for more. Postfix holds back its next reply until then, which would take 40 ms.
#[derive(Debug)]
struct Acknowledged(OwnedReadHalf);

impl AsyncRead for Acknowledged {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        out: &mut ReadBuf<'_>,
    ) -> Poll<std::io::Result<()>> {
        let read = Pin::new(&mut self.0).poll_read(context, out);
        #[cfg(target_os = "linux")]
        if read.is_pending() {
            self.0.as_ref().set_quickack(true)?;
        }
        read
    }
}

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
    let (incoming, outgoing) = stream.into_split();
    let socket = Box::new(tokio::io::join(Acknowledged(incoming), outgoing));
    match server.security {
        Security::Tls => secure(account, socket, timeout).await,
        _ => Ok(socket),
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
