//! The kinds of value that settings take. Each refusal says what to write instead.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use secrecy::SecretString;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::mail::checked_address;

/// A setting that is read from its text, so that the file and the environment are alike. An empty one is not set.
pub(super) struct Value<T>(Option<T>);

impl<T> Default for Value<T> {
    fn default() -> Value<T> {
        Value(None)
    }
}

impl<T: Clone> Value<T> {
    pub fn get(&self) -> Option<T> {
        self.0.clone()
    }
}

impl Value<Text> {
    pub fn text(&self) -> Option<String> {
        self.get().map(|text| text.0)
    }
}

impl<const MOST: u32> Value<Count<MOST>> {
    pub fn number(&self) -> Option<u32> {
        self.get().map(|count| count.0)
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Value<T> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Value<T>, D::Error> {
        let text = String::deserialize(source).map_err(|_| D::Error::custom(WRONG_KIND))?;
        let text = Some(text.trim()).filter(|text| !text.is_empty());
        text.map(str::parse)
            .transpose()
            .map(Value)
            .map_err(D::Error::custom)
    }
}

const WRONG_KIND: &str = "it cannot take that kind of value; see config.example.toml";

/// Declares a wrapper that is parsed by a function of its text.
macro_rules! parsed {
    ($(#[$meta:meta])* $name:ident($type:ty), |$text:ident| $parse:expr) => {
        $(#[$meta])*
        #[derive(Clone)]
        pub(super) struct $name(pub $type);

        impl FromStr for $name {
            type Err = String;

            fn from_str($text: &str) -> Result<$name, String> {
                $parse.map($name).map_err(String::from)
            }
        }
    };
}

parsed!(Text(String), |text| Ok::<_, String>(text.to_owned()));
parsed!(Address(String), |text| checked_address(text));
parsed!(Host(String), |text| host(text));
parsed!(AuthservId(Option<String>), |text| authserv_id(text));
parsed!(Url(String), |text| url(text));
parsed!(Flag(bool), |text| flag(text));
parsed!(Days(Duration), |text| days(text));
parsed!(Minutes(Duration), |text| minutes(text));

fn minutes(text: &str) -> Result<Duration, &'static str> {
    let minutes = text.trim().parse::<f64>().ok();
    let minutes = minutes.filter(|it| (0.0..=10_080.0).contains(it));
    let span = minutes.map(|it| Duration::from_secs_f64(it * 60.0));
    span.ok_or("write a number of minutes from 0 to 10080, such as 60 or 0.5")
}

fn host(text: &str) -> Result<String, &'static str> {
    let name = text.trim_matches(['[', ']']).to_ascii_lowercase();
    let is_name = name
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || "-._".contains(c));
    let is_host = is_name || name.parse::<std::net::IpAddr>().is_ok();
    is_host
        .then_some(name)
        .ok_or("write the name alone, such as mail.example.org; the port has its own key")
}

/// `None` switches the reports off. A name that no header can carry would do so without a word.
fn authserv_id(text: &str) -> Result<Option<String>, &'static str> {
    let name = text.trim_end_matches('.').to_ascii_lowercase();
    let is_label = |label: &str| {
        !label.is_empty() && (label.chars()).all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
    };
    match flag(text) {
        Ok(false) => Ok(None),
        Err(_) if name.split('.').all(is_label) => Ok(Some(name)),
        _ => Err("write the server's name alone, such as mx.example.org, or \"off\""),
    }
}

/// Tokens travel in the clear only on this machine.
fn url(text: &str) -> Result<String, &'static str> {
    let uri: Option<ureq::http::Uri> = text.parse().ok();
    let is_safe = uri.is_some_and(|uri| {
        let is_local =
            ["127.0.0.1", "localhost", "[::1]"].contains(&uri.host().unwrap_or_default());
        uri.scheme_str() == Some("https") || (uri.scheme_str() == Some("http") && is_local)
    });
    is_safe
        .then(|| text.to_owned())
        .ok_or("write an https:// address")
}

fn flag(text: &str) -> Result<bool, &'static str> {
    match text.to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err("write true or false"),
    }
}

fn days(text: &str) -> Result<Duration, &'static str> {
    let days = text
        .parse::<f64>()
        .ok()
        .filter(|days| *days > 0.0 && *days <= 36_500.0);
    days.map(|days| Duration::from_secs_f64(days * 86_400.0))
        .ok_or("write a number of days above 0, such as 7")
}

#[derive(Clone, Copy)]
pub(super) struct Count<const MOST: u32>(pub u32);

impl<const MOST: u32> FromStr for Count<MOST> {
    type Err = String;

    fn from_str(text: &str) -> Result<Count<MOST>, String> {
        let count = text.parse().ok().filter(|count| (1..=MOST).contains(count));
        count
            .map(Count)
            .ok_or_else(|| format!("write a whole number from 1 to {MOST}"))
    }
}

/// Taken exactly as it is written, and so never as a number.
#[derive(Clone)]
pub(super) struct Secret(pub SecretString);

impl<'de> Deserialize<'de> for Secret {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Secret, D::Error> {
        match serde_json::Value::deserialize(source)? {
            serde_json::Value::String(text) => Ok(Secret(text.into())),
            _ => Err(D::Error::custom("put it in quotes")),
        }
    }
}

/// An array in the file, or a text with commas.
#[derive(Default)]
pub(super) struct SenderList(pub Vec<String>);

impl<'de> Deserialize<'de> for SenderList {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<SenderList, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Written {
            Text(String),
            Array(Vec<String>),
        }
        let text = match Written::deserialize(source) {
            Ok(Written::Text(text)) => text,
            // An `allow` of one empty entry would let everybody in.
            Ok(Written::Array(entries)) if entries.iter().all(|entry| !entry.trim().is_empty()) => {
                entries.join(",")
            }
            _ => return Err(D::Error::custom(WRONG_KIND)),
        };
        let entries = text.split(',').filter(|entry| !entry.trim().is_empty());
        entries
            .map(super::senders::entry)
            .collect::<Result<_, _>>()
            .map(SenderList)
            .map_err(D::Error::custom)
    }
}
