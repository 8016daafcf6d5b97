//! Turns a level into a skill and a rating, by what was measured in each game.

use super::game::Game;
use crate::engine::{Level, Skill, Style};

/// A line for each game, as `tools calibrate` prints it: the ratings of evenly spaced skills.
const MEASURED: &str = include_str!("dial.txt");
/// For a new game, until it has its line.
const UNMEASURED: &str = "800 1000 1300 1600 1800";
/// `medium` stands so far above `easy`, or halfway to `hard` if that is nearer.
const MEDIUM_ABOVE_EASY: u16 = 300;
/// The least change that is offered after a lopsided game.
const STEP: u16 = 200;
/// The operator's program is not measured. Any that is worth naming plays at least this well.
const MASTER_RATING: u16 = 2800;

/// The ratings of evenly spaced skills, from the least to the full one.
pub(crate) struct Dial(Vec<u16>);

impl Game {
    /// An unusual variant was not measured, and has the dial of the largest usual one.
    pub(crate) fn dial(&self) -> Dial {
        let line = |variant: &str| {
            MEASURED
                .lines()
                .find_map(|line| line.strip_prefix(variant)?.strip_prefix(": "))
        };
        let line = line(self.variant()).or_else(|| line(self.facts().usual.last()?));
        let ratings = line.unwrap_or(UNMEASURED).split(' ');
        Dial(ratings.filter_map(|rating| rating.parse().ok()).collect())
    }
}

impl Dial {
    /// What `level` counts as in ratings.
    pub fn rating(&self, level: Level) -> u16 {
        let (easy, hard) = (self.rating_of(Style::Glance), self.rating_of(Style::Full));
        match level {
            Level::Easy => easy,
            Level::Medium => easy + MEDIUM_ABOVE_EASY.min((hard - easy) / 2),
            Level::Rated(rating) => rating.clamp(self.rating_of(Style::Guess), hard),
            Level::Hard => hard,
            Level::Master => MASTER_RATING,
        }
    }

    /// The level that is played when `level` is asked for.
    pub fn nearest(&self, level: Level) -> Level {
        match (level, self.rating(level)) {
            (Level::Rated(_), rating) if rating == self.rating(Level::Hard) => Level::Hard,
            (Level::Rated(_), rating) => Level::Rated(rating),
            _ => level,
        }
    }

    /// The rating to try after `level` has proved far too weak or far too strong, if there is a further one.
    pub fn instead_of(&self, level: Level, is_too_weak: bool) -> Option<u16> {
        let (now, easy) = (self.rating(level), self.rating(Level::Easy));
        // From far above, halving finds a beginner's level in a few games.
        let wanted = if is_too_weak {
            now + STEP
        } else {
            now.saturating_sub(STEP).min(now.midpoint(easy))
        };
        let offered = self.rating(Level::Rated(wanted.next_multiple_of(50)));
        (offered != now && (offered > now) == is_too_weak).then_some(offered)
    }

    pub fn skill(&self, level: Level) -> Skill {
        match level {
            Level::Easy => Skill::of(Style::Glance),
            _ => self.skill_at(self.rating(level)),
        }
    }

    fn skill_at(&self, rating: u16) -> Skill {
        let above = self.0.partition_point(|&own| own <= rating);
        let steps = match (above.checked_sub(1), self.0.get(above)) {
            (None, _) => 0.0,
            (_, None) => return Skill::FULL,
            (Some(below), Some(high)) => {
                let low = self.0[below];
                below as f64 + f64::from(rating - low) / f64::from(high - low)
            }
        };
        Skill(steps / self.steps_per_style() as f64)
    }

    fn rating_of(&self, style: Style) -> u16 {
        self.0[style as usize * self.steps_per_style()]
    }

    fn steps_per_style(&self) -> usize {
        self.0.len() / (Style::ALL.len() - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::KINDS;

    #[test]
    fn every_rated_game_has_a_dial_that_rises_through_the_three_names() {
        for variant in KINDS.iter().flat_map(|kind| kind.facts().usual) {
            assert!(MEASURED.contains(&format!("{variant}: ")), "{variant}");
            let dial = Game::open(variant).unwrap().dial();
            assert!(
                dial.0.is_sorted() && dial.0.len() == 4 * dial.steps_per_style() + 1,
                "{variant}"
            );
            let skills = [Level::Rated(100), Level::Easy, Level::Medium, Level::Hard]
                .map(|it| dial.skill(it).0);
            assert!(
                skills.is_sorted_by(|low, high| low < high) && skills[3] == 4.0,
                "{variant}"
            );
        }
    }

    #[test]
    fn a_rating_lies_between_its_neighbours_and_within_the_game() {
        let dial = Dial(vec![800, 1000, 1400, 1800, 2000]);
        assert_eq!(dial.skill(Level::Rated(1100)), Skill(1.25));
        let asked = [300, 1234, 2500].map(|it| dial.nearest(Level::Rated(it)));
        assert_eq!(asked, [Level::Rated(800), Level::Rated(1234), Level::Hard]);
        let offers = |level| [false, true].map(|is_too_weak| dial.instead_of(level, is_too_weak));
        assert_eq!(offers(Level::Hard), [Some(1500), None]);
        assert_eq!(offers(Level::Medium), [Some(1100), Some(1500)]);
        assert_eq!(offers(Level::Rated(800)), [None, Some(1000)]);
        assert_eq!(offers(Level::Master)[1], None);
    }
}
