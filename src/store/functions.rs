//! The program's own functions in SQL. Migrations use them too, so what they give must not change.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec;
use rusqlite::Connection;
use rusqlite::functions::{Context, FunctionFlags};

use super::{Hash, hash};
use crate::mail::mailbox;

const PURE: FunctionFlags = FunctionFlags::SQLITE_UTF8.union(FunctionFlags::SQLITE_DETERMINISTIC);

fn text<'a>(context: &'a Context, index: usize) -> &'a str {
    context.get_raw(index).as_str().unwrap_or_default()
}

/// The mailbox of each address in a text.
fn mailboxes(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|c: char| c.is_whitespace() || "<>\"(),;:".contains(c));
    words
        .filter(|word| word.contains('@'))
        .map(|word| mailbox(word.trim_end_matches(['.', '?', '!'])))
}

/// `deflate(bytes)`, `inflate(bytes)`, `hash(text)`, `mailbox(address)`,
/// and `names(text, mailbox)` for whether a text has any spelling of that mailbox.
pub(super) fn add(connection: &Connection) -> rusqlite::Result<()> {
    connection.create_scalar_function("deflate", 1, PURE, |it| {
        Ok(compress_to_vec(it.get_raw(0).as_bytes()?, 1))
    })?;
    connection.create_scalar_function("inflate", 1, PURE, |it| {
        decompress_to_vec(it.get_raw(0).as_bytes()?)
            .map_err(|error| rusqlite::Error::UserFunctionError(error.to_string().into()))
    })?;
    connection.create_scalar_function("hash", 1, PURE, |it| Ok(hash(text(it, 0))))?;
    connection.create_scalar_function("mailbox", 1, PURE, |it| Ok(mailbox(text(it, 0))))?;
    connection.create_scalar_function("names", 2, PURE, |it| {
        Ok(mailboxes(text(it, 0)).any(|found| found == text(it, 1)))
    })
}

/// `erased(text)`, for whether a text has an address whose mailbox has one of these hashes.
pub(super) fn add_erased(connection: &Connection, keys: Vec<Hash>) -> rusqlite::Result<()> {
    connection.create_scalar_function("erased", 1, PURE, move |it| {
        Ok(mailboxes(text(it, 0)).any(|found| keys.contains(&hash(found))))
    })
}
