//! Sockets, TLS, IMAP, SMTP and OAuth2. Knows nothing of games or the database.

mod account;
mod fault;
mod imap;
mod imap_text;
mod net;
pub(crate) mod oauth2;
mod smtp;
mod smtp_replies;
mod smtp_stream;
mod tls;

pub(crate) use account::Account;
pub(crate) use fault::{Cause, Fault};
pub(crate) use imap::{Imap, Listing};
pub(crate) use imap_text::uid_set;
pub(crate) use smtp::Smtp;
pub(crate) use smtp_replies::Undelivered;
