//! Columns that hold a name or JSON.

use std::str::FromStr;

use rusqlite::Row;
use rusqlite::types::Type;
use serde::Serialize;
use serde::de::DeserializeOwned;

fn read<T>(
    row: &Row,
    column: &str,
    parse: impl Fn(&str) -> Option<T>,
) -> rusqlite::Result<Option<T>> {
    let unreadable = |text: &str| {
        rusqlite::Error::FromSqlConversionFailure(
            0,
            Type::Text,
            format!("`{column}` holds {text:?}").into(),
        )
    };
    let text = row
        .get_ref(column)?
        .as_str_or_null()?
        .filter(|text| !text.is_empty());
    text.map(|text| parse(text).ok_or_else(|| unreadable(text)))
        .transpose()
}

pub(super) fn parsed<T: FromStr>(row: &Row, column: &str) -> rusqlite::Result<Option<T>> {
    read(row, column, |text| text.parse().ok())
}

pub(super) fn json<T: DeserializeOwned>(row: &Row, column: &str) -> rusqlite::Result<Option<T>> {
    read(row, column, |text| serde_json::from_str(text).ok())
}

pub(super) fn to_json(value: &impl Serialize) -> Option<String> {
    serde_json::to_string(value).ok()
}
