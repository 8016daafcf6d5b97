//! `test-server`: the built-in mail server alone.

use anyhow::Context;

use super::process::{block_on, shutdown_signal};
use super::terminal::say;
use crate::test_server::{PASSWORD, TestServer};

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  pbem-bot test-server > test.toml &\n  pbem-bot run --config test.toml"
)]
pub(super) struct Arguments {
    /// [default: any free port]
    #[arg(
        long,
        default_value_t = 0,
        hide_default_value = true,
        value_name = "PORT"
    )]
    imap_port: u16,
    /// [default: any free port]
    #[arg(
        long,
        default_value_t = 0,
        hide_default_value = true,
        value_name = "PORT"
    )]
    smtp_port: u16,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    block_on(async {
        let shutdown = shutdown_signal()?;
        let server = TestServer::start(arguments.imap_port, arguments.smtp_port)
            .await
            .context("cannot listen on 127.0.0.1")?;
        let (imap, smtp) = (server.imap_port, server.smtp_port);
        say(format!(
            "# Settings for `pbem-bot run`. Mail is kept in memory, and none leaves this machine.\n\
             # For a mail client: any address as the user, password \"{PASSWORD}\", no encryption,\n\
             # IMAP at 127.0.0.1:{imap} and SMTP at 127.0.0.1:{smtp}. Write to bot@example.org.\n\n\
             address = \"bot@example.org\"\npassword = \"{PASSWORD}\"\ndatabase = \"test-server.db\"\n\n\
             [imap]\nhost = \"127.0.0.1\"\nport = {imap}\nsecurity = \"none\"\n\n\
             [smtp]\nhost = \"127.0.0.1\"\nport = {smtp}\nsecurity = \"none\""
        ))?;
        shutdown.await;
        Ok(())
    })
}
