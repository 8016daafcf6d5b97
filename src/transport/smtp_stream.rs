//! Our own socket, in the shape that lettre expects.

use std::io;
use std::net::SocketAddr;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use lettre::transport::smtp::client::AsyncTokioStream;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

use super::net::Socket;

/// lettre takes a reply line of over 1,000 bytes for an error, and Microsoft 365 sends such lines.
const LONGEST_LINE: usize = 900;

#[derive(Debug)]
pub(super) struct SmtpStream {
    socket: Socket,
    /// lettre wants a greeting, and we have read the real one already.
    greeting: &'static [u8],
    column: usize,
}

impl SmtpStream {
    pub fn greeted(socket: Socket) -> SmtpStream {
        SmtpStream {
            socket,
            greeting: b"220 ready\r\n",
            column: 0,
        }
    }
}

impl AsyncRead for SmtpStream {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        out: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let start = out.filled().len();
        let (now, later) = self
            .greeting
            .split_at(self.greeting.len().min(out.remaining()));
        out.put_slice(now);
        self.greeting = later;
        while out.filled().len() == start {
            ready!(Pin::new(&mut self.socket).poll_read(context, out))?;
            let (end, mut kept) = (out.filled().len(), start);
            if end == start {
                break;
            }
            for index in start..end {
                let byte = out.filled()[index];
                self.column = if byte == b'\n' { 0 } else { self.column + 1 };
                if self.column <= LONGEST_LINE || byte == b'\r' && self.column < 1 << 16 {
                    // lettre also insists on UTF-8, which a cut could break.
                    out.filled_mut()[kept] = if byte.is_ascii() { byte } else { b'?' };
                    kept += 1;
                }
            }
            out.set_filled(kept);
        }
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for SmtpStream {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.socket).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_flush(context)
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
