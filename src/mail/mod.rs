//! Mail as bytes, and back. Knows nothing of games.
#![deny(clippy::indexing_slicing, clippy::string_slice)]

mod address;
mod authentication;
mod automatic;
mod bounce;
mod bounds;
mod compose;
mod fold;
mod headers;
mod html;
mod ids;
mod incoming;
mod lines;
mod mime;

pub(crate) use address::{ascii_domain, checked_address, in_ascii, mailbox};
pub(crate) use authentication::{Report, is_named};
pub(crate) use automatic::Author;
pub(crate) use bounce::{Bounce, is_about_unknown_address};
pub(crate) use compose::{Attachment, Outgoing, picture_id, reply_subject};
pub(crate) use ids::{is_own_id, own_id};
pub(crate) use incoming::{Incoming, without_file_wrapping};
