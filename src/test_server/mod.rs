//! A mail server for trying and testing the bot: SMTP and IMAP on loopback, in memory. It never relays.

mod faults;
mod imap;
mod imap_fetch;
mod imap_mails;
mod imap_syntax;
mod mailboxes;
mod smtp;
mod wire;

use std::io;
use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio::task::JoinSet;

use wire::Wire;

/// Every address has a mailbox, and this password.
pub(crate) const PASSWORD: &str = "test";

/// It serves until it is dropped.
pub(crate) struct TestServer {
    pub imap_port: u16,
    pub smtp_port: u16,
    _listeners: JoinSet<()>,
}

#[derive(Default)]
struct Shared {
    mailboxes: Mutex<mailboxes::Mailboxes>,
    faults: Mutex<faults::Faults>,
    /// Wakes the sessions in IDLE.
    news: watch::Sender<()>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl TestServer {
    /// Port 0 takes any that is free.
    pub async fn start(imap_port: u16, smtp_port: u16) -> io::Result<TestServer> {
        let imap = TcpListener::bind((Ipv4Addr::LOCALHOST, imap_port)).await?;
        let smtp = TcpListener::bind((Ipv4Addr::LOCALHOST, smtp_port)).await?;
        let (imap_port, smtp_port) = (imap.local_addr()?.port(), smtp.local_addr()?.port());
        let (shared, mut listeners) = (Arc::new(Shared::default()), JoinSet::new());
        listeners.spawn(listen(imap, shared.clone(), imap::serve));
        listeners.spawn(listen(smtp, shared, smtp::serve));
        Ok(TestServer {
            imap_port,
            smtp_port,
            _listeners: listeners,
        })
    }
}

async fn listen<Session>(
    listener: TcpListener,
    shared: Arc<Shared>,
    serve: fn(Wire, Arc<Shared>) -> Session,
) where
    Session: Future<Output = io::Result<()>> + Send + 'static,
{
    let mut sessions = JoinSet::new();
    loop {
        match listener.accept().await {
            Ok((socket, _)) => drop(sessions.spawn(serve(Wire::new(socket), shared.clone()))),
            Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
        }
        while sessions.try_join_next().is_some() {}
    }
}
