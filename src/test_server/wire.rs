//! Lines in and out of one connection, each wait and each line with its bound.

use std::io;
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufStream};
use tokio::net::TcpStream;
use tokio::time::timeout;

pub(super) const LARGEST_MAIL: usize = 64 << 20;
/// RFC 3501 section 5.4.
pub(super) const TIMEOUT: Duration = Duration::from_mins(30);

pub(super) struct Wire(BufStream<TcpStream>);

impl Wire {
    pub fn new(socket: TcpStream) -> Wire {
        // Without it the server is only slower.
        let _ = socket.set_nodelay(true);
        Wire(BufStream::new(socket))
    }

    /// Sends what has been said, and waits until the client says something. Safe to cancel.
    pub async fn readable(&mut self) -> io::Result<()> {
        timeout(TIMEOUT, self.0.flush()).await??;
        timeout(TIMEOUT, self.0.fill_buf()).await?.map(drop)
    }

    /// With its line end. The end of the connection is an error.
    pub async fn raw_line(&mut self) -> io::Result<Vec<u8>> {
        self.readable().await?;
        let mut line = Vec::new();
        timeout(
            TIMEOUT,
            (&mut self.0)
                .take(LARGEST_MAIL as u64)
                .read_until(b'\n', &mut line),
        )
        .await??;
        if line.ends_with(b"\n") {
            Ok(line)
        } else {
            Err(io::ErrorKind::UnexpectedEof.into())
        }
    }

    pub async fn line(&mut self) -> io::Result<String> {
        Ok(String::from_utf8_lossy(&self.raw_line().await?)
            .trim_end_matches(['\r', '\n'])
            .to_owned())
    }

    pub async fn bytes(&mut self, count: usize) -> io::Result<Vec<u8>> {
        self.readable().await?;
        let mut bytes = vec![0; count];
        timeout(TIMEOUT, self.0.read_exact(&mut bytes)).await??;
        Ok(bytes)
    }

    pub async fn say(&mut self, line: impl AsRef<[u8]>) -> io::Result<()> {
        timeout(
            TIMEOUT,
            self.0.write_all(&[line.as_ref(), b"\r\n"].concat()),
        )
        .await?
    }

    pub async fn close(&mut self) -> io::Result<()> {
        timeout(TIMEOUT, self.0.shutdown()).await?
    }

    /// A SASL response, decoded: the one `given` with the command, or else the answer to `prompt`.
    pub async fn sasl(&mut self, given: Option<&str>, prompt: &str) -> io::Result<String> {
        let encoded = match given {
            Some(given) => given.to_owned(),
            None => {
                self.say(prompt).await?;
                self.line().await?
            }
        };
        Ok(String::from_utf8_lossy(&STANDARD.decode(encoded).unwrap_or_default()).into_owned())
    }
}

/// The user and the secret in a response of PLAIN or XOAUTH2.
pub(super) fn credentials(response: &str) -> (String, String) {
    let token = response
        .strip_prefix("user=")
        .and_then(|rest| rest.trim_end_matches('\x01').split_once("\x01auth=Bearer "));
    let (user, secret) = token
        .or_else(|| response.split_once('\0')?.1.split_once('\0'))
        .unwrap_or_default();
    (user.to_lowercase(), secret.to_owned())
}
