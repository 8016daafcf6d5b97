//! Settings as text by key, each with the place it came from. Typed values are read from here.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use secrecy::SecretString;
use toml::de::{DeTable, DeValue};

use super::ConfigError;

const SERVER_KEYS: &str = "host port security username password password_file ca_file";
const TABLES: [(&str, &[&str]); 7] = [
    (
        "",
        &["address name password password_file database provider"],
    ),
    (
        "imap",
        &[SERVER_KEYS, "mailbox spam_mailbox idle poll_seconds"],
    ),
    ("smtp", &[SERVER_KEYS]),
    (
        "oauth2",
        &[
            "client_id client_secret client_secret_file refresh_token refresh_token_file",
            "tenant token_url device_url auth_url scope",
        ],
    ),
    (
        "play",
        &["level think_ms remind_after_days abandon_after_days"],
    ),
    (
        "limits",
        &[
            "message_bytes replies_per_sender_per_hour replies_per_day replies_per_minute open_games_per_sender",
        ],
    ),
    ("senders", &["allow block authserv_id"]),
];
const LONGEST_FILE: u64 = 1 << 20;

struct Entry {
    text: String,
    /// Whether the file has it in quotes; the environment always does.
    quoted: bool,
    /// "config.toml, line 3", or the name of a variable.
    place: String,
    /// What a relative path counts from.
    folder: PathBuf,
}

#[derive(Default)]
pub(super) struct Source {
    entries: BTreeMap<String, Entry>,
    /// Where the database goes by default.
    pub folder: PathBuf,
}

fn keys_of(table: &str) -> Option<impl Iterator<Item = &'static str>> {
    TABLES
        .iter()
        .find(|(name, _)| *name == table)
        .map(|(_, lists)| lists.iter().flat_map(|list| list.split(' ')))
}

fn full_key(table: &str, key: &str, place: &str) -> Result<String, ConfigError> {
    let known: Vec<&str> = keys_of(table).into_iter().flatten().collect();
    let full = if table.is_empty() {
        key.to_owned()
    } else {
        format!("{table}.{key}")
    };
    if known.contains(&key) {
        return Ok(full);
    }
    let belongs_on_top = keys_of("").into_iter().flatten().any(|own| own == key);
    let advice = if belongs_on_top {
        "it belongs above the first table".into()
    } else {
        let tables = TABLES
            .iter()
            .filter(|(name, _)| table.is_empty() && !name.is_empty());
        format!(
            "known here: {}{}",
            known.join(", "),
            tables
                .map(|(name, _)| format!(", [{name}]"))
                .collect::<String>()
        )
    };
    Err(ConfigError(format!(
        "{place}: unknown setting `{}`; {advice}",
        full.escape_debug()
    )))
}

/// A text file as editors save it: UTF-8 or UTF-16, with or without a byte order mark.
fn read_text(path: &Path) -> std::io::Result<String> {
    let mut bytes = Vec::new();
    std::io::Read::read_to_end(
        &mut std::io::Read::take(std::fs::File::open(path)?, LONGEST_FILE),
        &mut bytes,
    )?;
    let wide = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16(
            &rest
                .as_chunks()
                .0
                .iter()
                .map(|&pair| unit(pair))
                .collect::<Vec<_>>(),
        )
        .ok()
    };
    let text = match bytes.as_slice() {
        [0xFF, 0xFE, rest @ ..] => wide(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => wide(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => String::from_utf8(rest.to_vec()).ok(),
    };
    text.ok_or_else(|| std::io::Error::other("it is not UTF-8 text; save it as UTF-8"))
}

/// TOML refuses `007123`, so a value of digits alone is put in quotes first.
fn with_digits_quoted(line: &str) -> String {
    let Some((key, rest)) = line
        .split_once('=')
        .filter(|(key, _)| !key.contains(['"', '\'', '#']))
    else {
        return line.into();
    };
    let value = rest.split('#').next().unwrap_or_default().trim();
    let is_digits = !value.is_empty() && value.bytes().all(|byte| byte.is_ascii_digit());
    // In `password = 12#34` the comment may be meant as part of the password, so that stays unquoted.
    if is_digits && !rest.contains(&format!("{value}#")) {
        format!("{key}= \"{value}\"")
    } else {
        line.into()
    }
}

impl Source {
    pub fn from_file(path: &Path) -> Result<Source, ConfigError> {
        let name = path.display();
        let text =
            read_text(path).map_err(|error| ConfigError(format!("cannot read {name}: {error}")))?;
        let text = text
            .replace("\r\n", "\n")
            .split(['\n', '\r'])
            .map(with_digits_quoted)
            .collect::<Vec<_>>()
            .join("\n");
        let line_of = |offset: usize| {
            text.bytes()
                .take(offset)
                .filter(|&byte| byte == b'\n')
                .count()
        };
        let place = |offset: usize| format!("{name}, line {}", line_of(offset) + 1);
        // The parser's own rendering quotes the line, password and all.
        let document = DeTable::parse(&text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let key = text
                .lines()
                .nth(line_of(offset))
                .and_then(|line| line.split_once(['=', ':']))
                .map(|(key, _)| key.trim());
            let known = key.filter(|key| TABLES.iter().any(|(table, _)| full_key(table, key, "").is_ok()));
            let advice = known.map(|key| {
                format!("write it once, as {key} = \"...\" in straight quotes, or as '...' if it holds a backslash")
            });
            ConfigError(format!("{}: {}", place(offset), advice.as_deref().unwrap_or(error.message())))
        })?;

        let mut source = Source {
            folder: path.parent().unwrap_or(Path::new("")).into(),
            ..Source::default()
        };
        for (name, value) in document.get_ref() {
            let members = match value.get_ref() {
                DeValue::Table(table) if keys_of(name.get_ref()).is_some() => table
                    .iter()
                    .map(|member| (name.get_ref().as_ref(), member))
                    .collect(),
                _ => vec![("", (name, value))],
            };
            for (table, (key, value)) in members {
                let place = place(key.span().start);
                let key = full_key(table, key.get_ref(), &place)?;
                let strings = |items: &[toml::Spanned<DeValue>]| {
                    items
                        .iter()
                        .map(|item| {
                            item.get_ref()
                                .as_str()
                                .filter(|entry| !entry.trim().is_empty())
                        })
                        .collect::<Option<Vec<_>>>()
                        .map(|list| list.join(","))
                };
                let (text, quoted) = match value.get_ref() {
                    DeValue::String(text) => (Some(text.to_string()), true),
                    DeValue::Array(items) => (strings(items).filter(|_| table == "senders"), true),
                    DeValue::Table(_) => (None, false),
                    _ => (
                        text.get(value.span())
                            .map(|written| written.replace('_', "")),
                        false,
                    ),
                };
                let text = text.ok_or_else(|| {
                    ConfigError(format!(
                        "{place}: `{key}` cannot take that kind of value; see config.example.toml"
                    ))
                })?;
                source.entries.insert(
                    key,
                    Entry {
                        text,
                        quoted,
                        place,
                        folder: source.folder.clone(),
                    },
                );
            }
        }
        Ok(source)
    }

    pub fn with_environment(
        mut self,
        variables: &[(String, String)],
    ) -> Result<Source, ConfigError> {
        let mut entries = BTreeMap::new();
        // Compose passes an unset variable as an empty one.
        for (name, value) in variables.iter().filter(|(_, value)| !value.is_empty()) {
            let Some(path) = name.strip_prefix("PBEM_").map(str::to_ascii_lowercase) else {
                continue;
            };
            let (table, key) = path.split_once("__").unwrap_or(("", &path));
            let key = match full_key(table, key, name) {
                // Kubernetes sets variables such as PBEM_BOT_PORT.
                Err(_) if table.is_empty() || keys_of(table).is_none() => {
                    if path
                        .split_once('_')
                        .is_some_and(|(table, key)| full_key(table, key, "").is_ok())
                    {
                        tracing::warn!(
                            "{name} is ignored; a table's name is followed by two underscores"
                        );
                    }
                    continue;
                }
                key => key?,
            };
            self.entries
                .remove(key.strip_suffix("_file").unwrap_or(&format!("{key}_file")));
            entries.insert(
                key,
                Entry {
                    text: value.clone(),
                    quoted: true,
                    place: name.clone(),
                    folder: PathBuf::new(),
                },
            );
        }
        self.entries.extend(entries);
        Ok(self)
    }

    pub fn has_table(&self, table: &str) -> bool {
        self.entries
            .keys()
            .any(|key| key.split_once('.').is_some_and(|(own, _)| own == table))
    }

    pub fn wrong(&self, key: &str, advice: impl std::fmt::Display) -> ConfigError {
        ConfigError(match self.entries.get(key) {
            Some(entry) => format!("{}: `{key}`: {advice}", entry.place),
            None => {
                format!(
                    "`{key}` is not set (nor is PBEM_{}): {advice}",
                    key.replace('.', "__").to_ascii_uppercase()
                )
            }
        })
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.entries
            .get(key)
            .map(|entry| entry.text.trim().to_owned())
            .filter(|text| !text.is_empty())
    }

    pub fn parsed<T>(
        &self,
        key: &str,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Option<T>, ConfigError> {
        self.text(key)
            .map(|text| parse(&text).map_err(|advice| self.wrong(key, advice)))
            .transpose()
    }

    pub fn number(
        &self,
        key: &str,
        range: RangeInclusive<u32>,
    ) -> Result<Option<u32>, ConfigError> {
        let advice = || {
            format!(
                "write a whole number from {} to {}",
                range.start(),
                range.end()
            )
        };
        self.parsed(key, |text| {
            text.parse()
                .ok()
                .filter(|number| range.contains(number))
                .ok_or_else(advice)
        })
    }

    pub fn path(&self, key: &str) -> Option<PathBuf> {
        Some(self.entries.get(key)?.folder.join(self.text(key)?))
    }

    /// The secret under `key`, or in the file that `key_file` names.
    pub fn secret(&self, key: &str) -> Result<Option<SecretString>, ConfigError> {
        let file_key = format!("{key}_file");
        let (secret, key) = match (
            self.entries.get(key).filter(|entry| !entry.text.is_empty()),
            self.path(&file_key),
        ) {
            (None, None) => return Ok(None),
            (Some(_), Some(_)) => {
                return Err(self.wrong(key, format!("set this or `{file_key}`, not both")));
            }
            (Some(entry), None) if !entry.quoted => return Err(self.wrong(key, "put it in quotes")),
            (Some(entry), None) => (entry.text.clone(), key),
            (None, Some(path)) => {
                let unreadable = |error| {
                    self.wrong(
                        &file_key,
                        format!("cannot read {}: {error}", path.display()),
                    )
                };
                (read_text(&path).map_err(unreadable)?, file_key.as_str())
            }
        };
        match secret.trim_end_matches(['\r', '\n']) {
            "" => Err(self.wrong(key, "it is empty")),
            secret if secret.contains(char::is_control) => Err(self.wrong(
                key,
                "it must be one line; if it holds a backslash, use '...' quotes",
            )),
            secret => Ok(Some(secret.into())),
        }
    }
}
