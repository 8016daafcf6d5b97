//! Glicko-2 ratings: one for each person and variant.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use super::records::DAY;

/// A rating grows less certain with each such period in which no game is rated.
const PERIOD: i64 = 30 * DAY;
const MOST_IDLE_PERIODS: i64 = 1_200;
/// The bot's levels do not change, so their ratings are nearly certain.
const BOT_DEVIATION: f64 = 50.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rating {
    pub glicko: Glicko2Rating,
    /// When it last changed. `None` before the first rated game.
    pub at: Option<i64>,
}

#[derive(Clone, Debug)]
pub(crate) struct RatingChange {
    pub player: String,
    pub variant: String,
    pub before: Rating,
    pub after: Rating,
}

impl Rating {
    pub(super) fn fixed(rating: usize) -> Rating {
        let glicko = Glicko2Rating {
            rating: rating as f64,
            deviation: BOT_DEVIATION,
            ..Glicko2Rating::new()
        };
        Rating { glicko, at: None }
    }

    pub fn rounded(self) -> i64 {
        self.glicko.rating.round() as i64
    }

    /// After a game against `opponent`, whose `margin` is 1 for a win, 0 for a draw and -1 for a loss.
    pub(super) fn after(self, opponent: Rating, margin: i32, now: i64) -> Rating {
        let outcome = match margin {
            1.. => Outcomes::WIN,
            0 => Outcomes::DRAW,
            _ => Outcomes::LOSS,
        };
        let (glicko, _) = glicko2(
            &self.aged(now),
            &opponent.aged(now),
            &outcome,
            &Glicko2Config::new(),
        );
        Rating {
            glicko,
            at: Some(now),
        }
    }

    fn aged(self, now: i64) -> Glicko2Rating {
        let idle = self
            .at
            .map_or(0, |at| (now - at) / PERIOD)
            .min(MOST_IDLE_PERIODS);
        (0..idle).fold(self.glicko, |rating, _| decay_deviation(&rating))
    }
}
