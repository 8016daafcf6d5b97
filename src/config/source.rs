//! Reads the file and the environment into one [`File`], and knows where each setting stands.

use std::collections::HashMap;
use std::io::Read;
use std::path::{Path, PathBuf};

use serde_aux::serde_introspection::serde_introspect;
use toml::de::DeTable;

use super::ConfigError;
use super::file::File;

const LONGEST_FILE: u64 = 1 << 20;
/// Variables of ours that are no settings.
const OTHER_VARIABLES: [&str; 2] = ["config", "log_format"];

#[derive(Default)]
pub(super) struct Source {
    pub file: File,
    /// What relative paths count from.
    pub folder: PathBuf,
    /// For each key that is set: "config.toml, line 3", or the name of a variable.
    places: HashMap<String, String>,
}

pub(super) fn read_text(path: &Path) -> std::io::Result<String> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)?
        .take(LONGEST_FILE)
        .read_to_end(&mut bytes)?;
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.into_owned()),
        _ => Err(std::io::Error::other(
            "it is not UTF-8 text; save it as UTF-8",
        )),
    }
}

impl Source {
    pub fn read(
        path: Option<&Path>,
        variables: &[(String, String)],
    ) -> Result<Source, ConfigError> {
        let mut source = Source::default();
        let mut table = path
            .map(|path| source.read_file(path))
            .transpose()?
            .unwrap_or_default();
        let mut kept = HashMap::new();
        // Compose passes an unset variable as an empty one.
        for (name, value) in variables.iter().filter(|(_, value)| !value.is_empty()) {
            let Some(key) = setting_of(name) else {
                continue;
            };
            // A secret and its file are one setting, and a relative path counts from where one is.
            remove(
                &mut table,
                &key.strip_suffix("_file")
                    .map_or(format!("{key}_file"), str::to_owned),
            );
            let is_path = key.ends_with("_file") || key == "database";
            let absolute = std::path::absolute(value.trim()).ok().filter(|_| is_path);
            kept.insert(
                name.clone(),
                absolute.map_or(value.clone(), |path| path.display().to_string()),
            );
            source.places.insert(key, name.clone());
        }
        let environment = config::Environment::with_prefix("PBEM")
            .prefix_separator("_")
            .separator("__");
        let merged = config::Config::try_from(&table).and_then(|file| {
            config::Config::builder()
                .add_source(file)
                .add_source(environment.source(Some(kept)))
                .build()
        });
        source.file = merged
            .and_then(config::Config::try_deserialize)
            .map_err(|error| source.explain(error))?;
        Ok(source)
    }

    fn read_file(&mut self, path: &Path) -> Result<toml::Table, ConfigError> {
        let name = path.display();
        let text =
            read_text(path).map_err(|error| ConfigError(format!("cannot read {name}: {error}")))?;
        let lines: Vec<String> = text
            .replace("\r\n", "\n")
            .split(['\n', '\r'])
            .map(with_digits_quoted)
            .collect();
        let text = lines.join("\n");
        let line_at = |offset: usize| {
            text.bytes()
                .take(offset)
                .filter(|&byte| byte == b'\n')
                .count()
        };
        let place = |offset: usize| format!("{name}, line {}", line_at(offset) + 1);
        // The parser's own rendering quotes the line, password and all.
        let explain = |error: toml::de::Error| {
            let offset = error.span().map_or(0, |span| span.start);
            let key = lines
                .get(line_at(offset))
                .and_then(|line| line.split_once(['=', ':']))
                .map(|it| it.0.trim());
            let advice = match key.filter(|key| {
                key.chars()
                    .all(|c| c.is_ascii_lowercase() || "_.2".contains(c))
            }) {
                Some(key) => format!(
                    "write it once, as {key} = \"...\" in straight quotes, or as '...' if it holds a backslash"
                ),
                None => error.message().to_owned(),
            };
            ConfigError(format!("{}: {advice}", place(offset)))
        };
        for (key, value) in DeTable::parse(&text).map_err(explain)?.get_ref() {
            self.places
                .insert(key.get_ref().to_string(), place(key.span().start));
            for member in value
                .get_ref()
                .as_table()
                .into_iter()
                .flat_map(DeTable::keys)
            {
                self.places.insert(
                    format!("{}.{}", key.get_ref(), member.get_ref()),
                    place(member.span().start),
                );
            }
        }
        self.folder = path.parent().unwrap_or(Path::new("")).into();
        text.parse().map_err(explain)
    }

    fn explain(&self, error: config::ConfigError) -> ConfigError {
        let (key, message) = match error {
            config::ConfigError::At { error, key, .. } => {
                (key.unwrap_or_default(), error.to_string())
            }
            // Its own words would quote the value.
            config::ConfigError::Type { key, .. } => (
                key.unwrap_or_default(),
                "it is a table, and takes no value".into(),
            ),
            other => (String::new(), other.to_string()),
        };
        let Some((name, known)) = message
            .strip_prefix("unknown field `")
            .and_then(|rest| rest.split_once('`'))
        else {
            return self.wrong(&key, message);
        };
        let full = [key.as_str(), name]
            .join(".")
            .trim_start_matches('.')
            .to_owned();
        let advice = match serde_introspect::<File>().contains(&name) {
            true => "it belongs above the first table",
            false => known.trim_start_matches([',', ' ']),
        };
        let place = self
            .places
            .get(&full)
            .map_or("the settings", String::as_str);
        ConfigError(format!(
            "{place}: unknown setting `{}`; {advice}",
            full.escape_debug()
        ))
    }

    pub fn has_table(&self, table: &str) -> bool {
        self.places
            .keys()
            .any(|key| key.split_once('.').is_some_and(|(own, _)| own == table))
    }

    pub fn wrong(&self, key: &str, advice: impl std::fmt::Display) -> ConfigError {
        let variable = key.replace('.', "__").to_ascii_uppercase();
        ConfigError(match self.places.get(key) {
            Some(place) => format!("{place}: `{key}`: {advice}"),
            None => format!("`{key}` is not set (nor is PBEM_{variable}): {advice}"),
        })
    }
}

/// The key that a variable sets. Others are left alone, as Kubernetes sets some such as `PBEM_BOT_PORT`.
fn setting_of(variable: &str) -> Option<String> {
    let path = variable.strip_prefix("PBEM_")?.to_ascii_lowercase();
    let first = path.split("__").next().unwrap_or_default();
    let known = serde_introspect::<File>();
    let tables = known.iter().skip_while(|name| **name != "imap");
    let is_table = |name: &str| tables.clone().any(|table| *table == name);
    if known.contains(&first) && is_table(first) == path.contains("__") {
        return Some(path.replace("__", "."));
    }
    let meant = known
        .iter()
        .chain(&OTHER_VARIABLES)
        .find(|name| strsim::osa_distance(name, first) <= 2);
    if path
        .split_once('_')
        .is_some_and(|(table, _)| is_table(table))
    {
        tracing::warn!("{variable} is ignored; a table's name is followed by two underscores");
    } else if let Some(meant) = meant.filter(|meant| **meant != first) {
        tracing::warn!("{variable} is ignored; is `{meant}` misspelt in it?");
    }
    None
}

fn remove(table: &mut toml::Table, key: &str) {
    match key.split_once('.') {
        Some((name, key)) => table
            .get_mut(name)
            .and_then(toml::Value::as_table_mut)
            .and_then(|it| it.remove(key)),
        None => table.remove(key),
    };
}

/// TOML refuses `007123`, and people write passwords so. In `12#34` the comment may be meant too, so that stays.
fn with_digits_quoted(line: &str) -> String {
    let (key, rest) = line
        .split_once('=')
        .filter(|(key, _)| !key.contains(['"', '\'', '#']))
        .unwrap_or_default();
    let value = rest.split('#').next().unwrap_or_default().trim();
    let is_digits = !value.is_empty() && value.bytes().all(|byte| byte.is_ascii_digit());
    if is_digits && !rest.contains(&format!("{value}#")) {
        format!("{key}= \"{value}\"")
    } else {
        line.into()
    }
}
