//! Serves `/healthz` and `/metrics`.

use std::sync::Arc;
use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::context::Daemon;
use super::health::Health;

const MOST_CONNECTIONS: usize = 64;
const LONGEST_REQUEST: usize = 8 << 10;
const MOST_HEADERS: usize = 64;
const TIMEOUT: Duration = Duration::from_secs(5);
/// A database that takes longer than this to answer is not healthy.
const HEALTH_TIMEOUT: Duration = Duration::from_secs(4);

pub(super) async fn run(daemon: &Arc<Daemon>, listener: Option<TcpListener>) -> anyhow::Result<()> {
    let Some(listener) = listener else {
        return Ok(());
    };
    let mut connections = JoinSet::new();
    loop {
        tokio::select! {
            Some(_) = connections.join_next() => {}
            accepted = listener.accept(), if connections.len() < MOST_CONNECTIONS => match accepted {
                Ok((socket, _)) => drop(connections.spawn(timeout(TIMEOUT, serve(daemon.clone(), socket)))),
                Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
            },
        }
    }
}

async fn serve(daemon: Arc<Daemon>, mut socket: TcpStream) -> std::io::Result<()> {
    let request = read_request(&mut socket).await?;
    let (status, body) = match request
        .as_ref()
        .map(|(method, path)| (method.as_str(), path.as_str()))
    {
        Some(("GET" | "HEAD", "/healthz")) => match health(&daemon).await {
            // The problems may name addresses, and this port asks for no login.
            health if health.healthy => ("200 OK", "healthy\n".into()),
            _ => (
                "503 Service Unavailable",
                "not healthy; `pbem-bot status` says why\n".into(),
            ),
        },
        Some(("GET" | "HEAD", "/metrics")) => {
            let health = health(&daemon).await;
            (
                "200 OK",
                daemon.metrics.text(
                    health.healthy,
                    &health.counts,
                    daemon.config().limits.replies_per_day,
                ),
            )
        }
        Some(("GET" | "HEAD", _)) => ("404 Not Found", "try /healthz or /metrics\n".into()),
        Some(_) => ("405 Method Not Allowed", String::new()),
        None => ("400 Bad Request", String::new()),
    };
    let mut response = format!(
        "HTTP/1.1 {status}\r\nContent-Type: text/plain; version=0.0.4; charset=utf-8\r\n\
         Content-Length: {}\r\nConnection: close\r\n\r\n",
        body.len()
    );
    if request.is_none_or(|(method, _)| method != "HEAD") {
        response += &body;
    }
    socket.write_all(response.as_bytes()).await?;
    socket.shutdown().await
}

async fn health(daemon: &Daemon) -> Health {
    timeout(HEALTH_TIMEOUT, Health::from_inside(daemon))
        .await
        .unwrap_or_default()
}

/// The method, and the path without its query. `None` if it is not HTTP, or too long.
async fn read_request(socket: &mut TcpStream) -> std::io::Result<Option<(String, String)>> {
    let mut bytes = Vec::new();
    while bytes.len() < LONGEST_REQUEST && socket.read_buf(&mut bytes).await? > 0 {
        let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
        let mut request = httparse::Request::new(&mut headers);
        match request.parse(&bytes) {
            Ok(httparse::Status::Partial) => {}
            Ok(httparse::Status::Complete(_)) => {
                let path = request.path.and_then(|path| path.split('?').next());
                return Ok(request
                    .method
                    .zip(path)
                    .map(|(method, path)| (method.into(), path.into())));
            }
            Err(_) => break,
        }
    }
    Ok(None)
}
