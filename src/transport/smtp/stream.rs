//! Our own socket, in the shape that lettre expects, with the server's replies put into the form that it can parse.

use std::collections::VecDeque;
use std::io;
use std::net::SocketAddr;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use lettre::transport::smtp::client::AsyncTokioStream;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

use crate::transport::net::Socket;

/// lettre takes a reply line of over 1,000 bytes for an error, and Microsoft 365 sends such lines.
const LONGEST_LINE: usize = 900;

#[derive(Debug)]
pub(super) struct SmtpStream {
    socket: Socket,
    /// The line that is arriving.
    line: Vec<u8>,
    /// Whole lines, for lettre to read.
    ready: VecDeque<u8>,
    /// Whether the first reply, which is to EHLO, has yet to end.
    is_hello: bool,
}

impl SmtpStream {
    /// lettre wants a greeting, and we have read the real one already.
    pub fn greeted(socket: Socket) -> SmtpStream {
        SmtpStream {
            socket,
            line: Vec::new(),
            ready: VecDeque::from(*b"220 ready\r\n"),
            is_hello: true,
        }
    }

    fn take(&mut self, byte: u8) {
        match byte {
            b'\n' => self.end_line(),
            b'\r' => {}
            _ if self.line.len() >= LONGEST_LINE => {}
            // lettre insists on UTF-8, which a cut could break.
            _ => self.line.push(if byte.is_ascii() { byte } else { b'?' }),
        }
    }

    /// RFC 5321 allows a bare code, and extensions in any case. lettre allows neither.
    fn end_line(&mut self) {
        if self.line.len() == 3 {
            self.line.push(b' ');
        }
        if self.is_hello {
            self.line.make_ascii_uppercase();
            self.is_hello = self.line.get(3) == Some(&b'-');
        }
        self.ready.extend(self.line.drain(..).chain(*b"\r\n"));
    }
}

impl AsyncRead for SmtpStream {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        out: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        while self.ready.is_empty() {
            let mut bytes = [0; 1_024];
            let mut arrived = ReadBuf::new(&mut bytes);
            ready!(Pin::new(&mut self.socket).poll_read(context, &mut arrived))?;
            if arrived.filled().is_empty() {
                break;
            }
            arrived.filled().iter().for_each(|&byte| self.take(byte));
        }
        let count = self.ready.len().min(out.remaining());
        out.put_slice(&self.ready.drain(..count).collect::<Vec<u8>>());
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
