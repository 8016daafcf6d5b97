//! The program as a whole, over real sockets and a real database.
//!
//! `any_server` and `real_servers` also run on Dovecot and Postfix, through `.ci/with-mail-servers`.
#![cfg(unix)]

mod any_server;
mod commands;
mod engines;
mod faults;
mod guards;
mod junk;
mod oauth2;
mod operating;
mod operator;
mod providers;
mod real_servers;
mod support;
mod terminal;
mod tls;
mod upgrade;
