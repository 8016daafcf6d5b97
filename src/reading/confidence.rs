//! Turns the model's confidence into acting, asking or talk, by what a mistake would cost.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Confidence {
    /// The words are only talk.
    Unlikely,
    /// The bot asks first.
    Likely,
    Sure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cost {
    /// A needless answer, or a change that a word undoes.
    Slight,
    /// A game that was not wanted, and need not be played.
    Game,
    /// The bot in place of a person.
    Opponent,
    /// The first move of a challenge, where a new game mends it.
    Opening,
    Move,
    /// An order at a table. Its receipt shows it, but the last one ends the phase.
    Order,
    /// What cannot be taken back: a game given up or drawn, or a pause used up.
    Grave,
}

impl Cost {
    /// The thresholds were chosen on `tests/wording/tune`.
    pub fn confidence(self, chance: f32) -> Confidence {
        let (asks_from, acts_from) = match self {
            Cost::Slight => (0.5, 0.5),
            Cost::Game => (0.3, 0.6),
            Cost::Opponent => (0.0, 0.85),
            Cost::Opening => (0.3, 0.8),
            Cost::Move => (0.02, 0.93),
            Cost::Order => (0.1, 0.9),
            Cost::Grave => (0.1, 0.95),
        };
        match chance {
            _ if chance >= acts_from => Confidence::Sure,
            _ if chance >= asks_from => Confidence::Likely,
            _ => Confidence::Unlikely,
        }
    }
}
