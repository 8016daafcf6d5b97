//! What the build script hands over of a `lexicon.toml`, beside the map of its phrases.

use serde::{Deserialize, Serialize};

use super::spelling::Spelling;

/// In the map, a phrase has twice the place of its listings, and this bit if a longer phrase begins with it.
pub(super) const CONTINUES: u64 = 1;

/// The tables that list a phrase, each with the key.
pub(super) type Listings<'a> = Vec<(&'a str, &'a str)>;

#[derive(Deserialize, Serialize)]
pub(super) struct Compiled<'a> {
    pub spelling: Spelling,
    /// Thousands of phrases share a few hundred.
    #[serde(borrow)]
    pub listings: Vec<Listings<'a>>,
    pub endings: Vec<(String, Listings<'a>)>,
    /// The phrases of one word, in order, with spaces between.
    pub words: String,
    /// The words with an accent as they are spelt, likewise.
    pub with_accents: String,
}
