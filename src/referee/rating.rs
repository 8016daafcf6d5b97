//! Glicko-2 ratings: one for each person and variant.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use super::fingerprint::fingerprint;

/// A rating grows less certain with each such period, 30 days, in which no game is rated.
const PERIOD: i64 = 30 * 24 * 60 * 60;
const MOST_IDLE_PERIODS: i64 = 1_200;
/// The bot's levels do not change, so their ratings are nearly certain.
const BOT_DEVIATION: f64 = 50.0;
/// A rating is provisional before this many games, against the bot or against this many people.
const GAMES_TO_ESTABLISH: u32 = 5;
const RIVALS_TO_ESTABLISH: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
    /// When it last changed. `None` before the first rated game.
    pub at: Option<i64>,
    pub games: u32,
    pub bot_games: u32,
    /// The first few people played, each as the start of a hash.
    pub rivals: Vec<String>,
}

/// What one game did to one person's rating. It is kept, so that the game can be annulled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RatedGame {
    pub before: Rating,
    /// Their rating and its deviation at the time.
    pub opponent: (f64, f64),
    /// `None` for the bot.
    pub rival: Option<String>,
    /// 1 for a win, 0 for a draw and -1 for a loss.
    pub margin: i32,
    pub at: i64,
}

impl Default for Rating {
    fn default() -> Rating {
        let start = Glicko2Rating::new();
        Rating {
            value: start.rating,
            deviation: start.deviation,
            volatility: start.volatility,
            at: None,
            games: 0,
            bot_games: 0,
            rivals: Vec::new(),
        }
    }
}

impl Rating {
    pub(super) fn fixed(rating: usize) -> Rating {
        Rating {
            value: rating as f64,
            deviation: BOT_DEVIATION,
            ..Rating::default()
        }
    }

    pub fn rounded(&self) -> i64 {
        self.value.round() as i64
    }

    pub fn is_provisional(&self) -> bool {
        let has_rivals =
            self.games >= GAMES_TO_ESTABLISH && self.rivals.len() >= RIVALS_TO_ESTABLISH;
        !has_rivals && self.bot_games < GAMES_TO_ESTABLISH
    }

    fn aged(&self, now: i64) -> Glicko2Rating {
        let idle = self
            .at
            .map_or(0, |at| (now - at) / PERIOD)
            .min(MOST_IDLE_PERIODS);
        let rating = Glicko2Rating {
            rating: self.value,
            deviation: self.deviation,
            volatility: self.volatility,
        };
        (0..idle).fold(rating, |rating, _| decay_deviation(&rating))
    }
}

impl RatedGame {
    /// `rival` is the opponent's key, unless that is the bot.
    pub(super) fn new(
        before: Rating,
        opponent: &Rating,
        rival: Option<&str>,
        margin: i32,
        at: i64,
    ) -> RatedGame {
        let opponent = opponent.aged(at);
        RatedGame {
            before,
            opponent: (opponent.rating, opponent.deviation),
            rival: rival.map(fingerprint),
            margin,
            at,
        }
    }

    pub fn after(&self) -> Rating {
        let outcome = match self.margin {
            1.. => Outcomes::WIN,
            0 => Outcomes::DRAW,
            _ => Outcomes::LOSS,
        };
        let (rating, deviation) = self.opponent;
        let opponent = Glicko2Rating {
            rating,
            deviation,
            ..Glicko2Rating::new()
        };
        let (new, _) = glicko2(
            &self.before.aged(self.at),
            &opponent,
            &outcome,
            &Glicko2Config::new(),
        );
        let mut rivals = self.before.rivals.clone();
        let is_new = |rival: &String| rivals.len() < RIVALS_TO_ESTABLISH && !rivals.contains(rival);
        rivals.extend(self.rival.clone().filter(is_new));
        Rating {
            value: new.rating,
            deviation: new.deviation,
            volatility: new.volatility,
            at: Some(self.at),
            games: self.before.games + 1,
            bot_games: self.before.bot_games + u32::from(self.rival.is_none()),
            rivals,
        }
    }
}
