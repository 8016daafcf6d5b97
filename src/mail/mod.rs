//! Mail as bytes, and back. Knows nothing of games.
#![deny(clippy::indexing_slicing, clippy::string_slice)]

mod address;
mod authentication;
mod automatic;
mod bounds;
mod compose;
mod fold;
mod headers;
mod html;
mod incoming;
mod lines;
mod mime;

pub(crate) use address::{checked_address, in_ascii, untagged};
pub(crate) use automatic::{Author, Bounce};
pub(crate) use compose::{Attachment, Outgoing, picture_id, reply_subject};
pub(crate) use incoming::{Incoming, without_file_wrapping};
