//! The tables of the lexicons beside `[tags]`, and the enums of their keys.

/// A table that every lexicon may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WordTable {
    pub name: &'static str,
    /// Those of its enum. A table whose keys are values, such as numbers or the names of games, has none.
    pub keys: &'static [&'static str],
}

impl WordTable {
    pub const COMMANDS: WordTable = WordTable::of_values("commands");
    pub const REQUESTS: WordTable = WordTable::of_values("requests");
    #[cfg(any(test, feature = "tools"))]
    pub const HINTS: WordTable = WordTable::of_values("hints");
    pub const LEVELS: WordTable = WordTable::of_values("levels");
    #[cfg(any(test, feature = "tools"))]
    pub const LEVEL_REQUESTS: WordTable = WordTable::of_values("level-requests");
    pub const DAYS: WordTable = WordTable::of_values("days");
    pub const CHALLENGES: WordTable = WordTable::of_values("challenges");
    pub const MONTHS: WordTable = WordTable::of_values("months");
    pub const LANGUAGES: WordTable = WordTable::of_values("languages");
    pub const GAMES: WordTable = WordTable::of_values("games");
    pub const SIDES: WordTable = WordTable::of_values("sides");
    /// The length of a winning row, where a name holds it.
    pub const ROWS: WordTable = WordTable::of_values("rows");
    /// Words that sound like a number.
    pub const HOMOPHONES: WordTable = WordTable::of_values("homophones");
    pub const ALPHABET: WordTable = WordTable::of_values("alphabet");

    const fn of_values(name: &'static str) -> WordTable {
        WordTable { name, keys: &[] }
    }
}

/// An enum of the keys of one table. [`terms!`] declares it.
pub(crate) trait Term: Copy + Into<&'static str> + std::str::FromStr {
    const TABLE: WordTable;
}

/// Declares a [`Term`]. Each variant is the key of its name in kebab case.
macro_rules! terms {
    ($(
        $(#[$meta:meta])*
        $visibility:vis enum $name:ident in $table:literal {
            $($(#[$variant_meta:meta])* $variant:ident),* $(,)?
        }
    )*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantNames)]
        #[strum(serialize_all = "kebab-case")]
        $visibility enum $name {
            $($(#[$variant_meta])* $variant),*
        }

        impl $crate::text::Term for $name {
            const TABLE: $crate::text::WordTable = $crate::text::WordTable {
                name: $table,
                keys: <$name as strum::VariantNames>::VARIANTS,
            };
        }
    )*};
}

pub(crate) use terms;

terms! {
    /// Words that pick one of several things.
    pub(crate) enum Pointer in "pointers" {
        /// As in "the middle one".
        One,
        LastButOne,
        /// Whatever the opponent plays: "if any then d3".
        Any,
    }

    /// What stands before a value: "move", "language", "name".
    pub(crate) enum LabelWord in "labels" { Move, Language, Name }
}
