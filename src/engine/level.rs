//! The strengths that a player can ask for.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// The three names are points on the scale of ratings, and where they lie depends on the game. So the order here
/// tells only that nothing built in is above `Hard`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Level {
    Easy,
    Medium,
    /// At about this rating, or as near to it as the game allows.
    Rated(u16),
    Hard,
    /// Chess alone has it, if the operator has named a program to play it.
    Master,
}

const NO_SUCH_LEVEL: &str = "write easy, medium, hard, or a rating such as 1200";

impl Level {
    /// Other numbers are not taken for ratings.
    const RATINGS: RangeInclusive<usize> = 100..=3500;

    pub fn rated(number: usize) -> Option<Level> {
        Level::RATINGS
            .contains(&number)
            .then_some(Level::Rated(number as u16))
    }

    pub fn built_in(name: &str) -> Result<Level, String> {
        let level = name.parse().ok().filter(|&level| level != Level::Master);
        level.ok_or(NO_SUCH_LEVEL.into())
    }
}

impl FromStr for Level {
    type Err = String;

    fn from_str(name: &str) -> Result<Level, String> {
        let mut names = [Level::Easy, Level::Medium, Level::Hard, Level::Master].into_iter();
        let named = names.find(|level| level.to_string().eq_ignore_ascii_case(name));
        named
            .or_else(|| Level::rated(name.parse().ok()?))
            .ok_or(NO_SUCH_LEVEL.into())
    }
}

impl fmt::Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Level::Easy => out.write_str("easy"),
            Level::Medium => out.write_str("medium"),
            Level::Rated(rating) => write!(out, "{rating}"),
            Level::Hard => out.write_str("hard"),
            Level::Master => out.write_str("master"),
        }
    }
}

#[test]
fn a_level_is_read_as_it_is_written() {
    for name in ["easy", "medium", "1200", "hard", "master"] {
        assert_eq!(
            name.to_uppercase().parse::<Level>().unwrap().to_string(),
            name
        );
    }
    assert!(
        ["7", "99999", "-1200", "tough"]
            .iter()
            .all(|name| name.parse::<Level>().is_err())
    );
}
