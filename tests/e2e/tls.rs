//! Certificates, through a TLS front to the built-in server.

use std::sync::Arc;

use rcgen::{BasicConstraints, CertificateParams, IsCa, KeyPair};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::pki_types::PrivateKeyDer;

use crate::support::{Bot, Servers};

/// Serves a certificate like Proton Bridge's, self-signed and marked as a CA. Returns the port and the PEM.
fn front(target: u16) -> (u16, String) {
    let (key, mut parameters) = (
        KeyPair::generate().unwrap(),
        CertificateParams::new(["127.0.0.1".to_owned()]).unwrap(),
    );
    parameters.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    let certificate = parameters.self_signed(&key).unwrap();
    #[allow(deprecated, reason = "ring is the provider that the program uses")]
    let config = ServerConfig::builder()
        .with_no_client_auth()
        .with_single_cert(
            vec![certificate.der().clone()],
            PrivateKeyDer::Pkcs8(key.serialize_der().into()),
        );
    let (acceptor, listener) = (
        TlsAcceptor::from(Arc::new(config.unwrap())),
        std::net::TcpListener::bind("127.0.0.1:0").unwrap(),
    );
    let port = listener.local_addr().unwrap().port();
    listener.set_nonblocking(true).unwrap();
    let serve = async move {
        let listener = tokio::net::TcpListener::from_std(listener).unwrap();
        while let Ok((socket, _)) = listener.accept().await {
            let handshake = acceptor.accept(socket);
            tokio::spawn(async move {
                tokio::io::copy_bidirectional(
                    &mut handshake.await?,
                    &mut tokio::net::TcpStream::connect(("127.0.0.1", target)).await?,
                )
                .await
            });
        }
    };
    std::thread::spawn(|| {
        tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()
            .unwrap()
            .block_on(serve)
    });
    (port, certificate.pem())
}

#[test]
fn a_servers_own_certificate_is_trusted_only_through_ca_file() {
    let servers = Servers::built_in();
    let ((imap, imap_pem), (smtp, smtp_pem)) = (front(servers.imap), front(servers.smtp));
    let mut bot = Bot::new(&servers);
    std::fs::write(bot.folder.path().join("imap.pem"), imap_pem).unwrap();
    std::fs::write(bot.folder.path().join("smtp.pem"), smtp_pem).unwrap();
    let mut player = bot.player();
    player.send("Let's play tic-tac-toe");

    bot.connect("tls", imap, smtp)
        .run(&["run", "--once"])
        .expect(1, "`imap.ca_file`");
    bot.set("imap.ca_file", "imap.pem")
        .set("smtp.ca_file", "imap.pem")
        .run(&["run", "--once"])
        .expect(1, "`smtp.ca_file`");
    assert!(player.inbox().is_empty());
    bot.set("smtp.ca_file", "smtp.pem").once();
    player.hears("Game on!");
}

#[test]
fn starttls_never_falls_back() {
    let servers = Servers::built_in();
    let ran = Bot::new(&servers)
        .connect("starttls", servers.imap, servers.smtp)
        .run(&["check"])
        .expect(1, "STARTTLS was refused");
    assert_eq!(
        ran.text.matches("nothing is sent in the clear").count(),
        2,
        "{ran:?}"
    );
}
