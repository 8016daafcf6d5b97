//! Our own socket, in the shape that lettre expects.
//!
//! Nothing is sent until a reply is awaited. So pipelined commands leave in one packet, and so do a mail and its final dot.

use std::io;
use std::net::SocketAddr;
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, ready};

use lettre::transport::smtp::client::AsyncTokioStream;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

use crate::transport::net::Socket;

/// What has been written and not yet sent. lettre writes one command at a time, so a pipeline is added here directly.
#[derive(Clone, Debug, Default)]
pub(super) struct Unsent(Arc<Mutex<Bytes>>);

#[derive(Debug, Default)]
struct Bytes {
    written: Vec<u8>,
    /// Follows all that is written before the next reply is awaited.
    last: Vec<u8>,
}

impl Unsent {
    pub fn add(&self, bytes: &[u8]) {
        self.bytes().written.extend_from_slice(bytes);
    }

    pub fn add_last(&self, bytes: &[u8]) {
        self.bytes().last.extend_from_slice(bytes);
    }

    fn bytes(&self) -> MutexGuard<'_, Bytes> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Debug)]
pub(super) struct SmtpStream {
    socket: Socket,
    unsent: Unsent,
    /// lettre wants a greeting, and we have read the real one already.
    greeting: &'static [u8],
}

impl SmtpStream {
    pub fn greeted(socket: Socket, unsent: Unsent) -> SmtpStream {
        SmtpStream {
            socket,
            unsent,
            greeting: b"220 ready\r\n",
        }
    }

    fn poll_send(&mut self, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        let mut unsent = self.unsent.bytes();
        let Bytes {
            written: bytes,
            last,
        } = &mut *unsent;
        bytes.append(last);
        while !bytes.is_empty() {
            match ready!(Pin::new(&mut self.socket).poll_write(context, bytes))? {
                0 => return Poll::Ready(Err(io::ErrorKind::WriteZero.into())),
                count => bytes.drain(..count),
            };
        }
        Pin::new(&mut self.socket).poll_flush(context)
    }
}

impl AsyncRead for SmtpStream {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        out: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        if !self.greeting.is_empty() {
            return Pin::new(&mut self.greeting).poll_read(context, out);
        }
        ready!(self.poll_send(context))?;
        let start = out.filled().len();
        ready!(Pin::new(&mut self.socket).poll_read(context, out))?;
        // lettre insists on UTF-8, and some servers answer in Latin-1.
        let arrived = out.filled_mut().iter_mut().skip(start);
        arrived
            .filter(|byte| !byte.is_ascii())
            .for_each(|byte| *byte = b'?');
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for SmtpStream {
    fn poll_write(
        self: Pin<&mut Self>,
        _: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.unsent.add(bytes);
        Poll::Ready(Ok(bytes.len()))
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_shutdown(context)
    }
}

impl AsyncTokioStream for SmtpStream {
    fn peer_addr(&self) -> io::Result<SocketAddr> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
