//! The languages that the bot reads and writes: one for each folder in `languages/`.

use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use super::catalogue::Catalogue;
use super::lexicon::Lexicon;

pub(super) struct Folder {
    code: &'static str,
    phrases: &'static [u8],
    lexicon: &'static str,
    pub messages: &'static str,
    orders: &'static str,
}

macro_rules! folders {
    ($($code:literal),*) => {
        &[$(Folder {
            code: $code,
            phrases: include_bytes!(concat!(env!("OUT_DIR"), "/", $code, ".fst")),
            lexicon: include_str!(concat!(env!("OUT_DIR"), "/", $code, ".json")),
            messages: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/languages/", $code, "/messages.ftl")),
            orders: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/languages/", $code, "/orders.toml")),
        }),*]
    };
}

const FOLDERS: &[Folder] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// Each file is parsed when it is first needed.
static LEXICONS: [OnceLock<Lexicon>; FOLDERS.len()] = [const { OnceLock::new() }; FOLDERS.len()];
static CATALOGUES: [OnceLock<Catalogue>; FOLDERS.len()] =
    [const { OnceLock::new() }; FOLDERS.len()];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Language(usize);

#[expect(clippy::indexing_slicing, reason = "only `all` makes a language")]
impl Language {
    pub const ENGLISH: Language = Language(0);

    pub fn all() -> impl Iterator<Item = Language> {
        (0..FOLDERS.len()).map(Language)
    }

    /// As in `Content-Language`.
    pub fn code(self) -> &'static str {
        self.folder().code
    }

    /// Its `orders.toml`.
    pub fn order_words(self) -> &'static str {
        self.folder().orders
    }

    pub(super) fn folder(self) -> &'static Folder {
        &FOLDERS[self.0]
    }

    pub(super) fn lexicon(self) -> &'static Lexicon {
        let folder = self.folder();
        LEXICONS[self.0].get_or_init(|| Lexicon::load(folder.phrases, folder.lexicon))
    }

    pub(super) fn catalogue(self) -> &'static Catalogue {
        CATALOGUES[self.0].get_or_init(|| Catalogue::parse(self.code(), self.folder().messages))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.code())
    }
}

impl FromStr for Language {
    type Err = String;

    /// A region, as in `pt-BR`, makes no difference.
    fn from_str(text: &str) -> Result<Language, String> {
        let code = text.split(['-', '_']).next().unwrap_or_default();
        Language::all()
            .find(|language| language.code().eq_ignore_ascii_case(code))
            .ok_or_else(|| {
                let codes: Vec<&str> = Language::all().map(Language::code).collect();
                format!("write one of {}", codes.join(", "))
            })
    }
}
