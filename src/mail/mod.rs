//! Mail as bytes, and back. Knows nothing of games.
#![deny(clippy::indexing_slicing, clippy::string_slice)]

mod authentication;
mod automatic;
mod compose;
mod headers;
mod html;
mod incoming;
mod mime;
mod text;

pub(crate) use automatic::Author;
pub(crate) use compose::{Attachment, Outgoing, checked_address, reply_subject};
pub(crate) use incoming::{Incoming, without_file_wrapping};
