//! Sockets, TLS, IMAP, SMTP and OAuth2. Knows nothing of games or the database.

mod account;
mod fault;
mod imap;
mod net;
pub(crate) mod oauth2;
mod smtp;
mod tls;

pub(crate) use account::Account;
pub(crate) use fault::{Cause, Fault};
pub(crate) use imap::{Imap, Listing, uid_set};
pub(crate) use smtp::{Hold, Smtp, Undelivered};
