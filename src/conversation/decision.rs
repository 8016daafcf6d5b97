//! What the bot decides to say and to change.

use super::records::{Match, Standing, Tally};
use crate::games::Game;

#[derive(Debug)]
pub(crate) struct Decision {
    /// `None` for silence.
    pub answer: Option<Answer>,
    /// The games to save. Each is new, or replaces itself as it was at the turn beside it.
    pub changed: Vec<(Match, Option<u32>)>,
    pub standing: Standing,
    /// A few words for the log.
    pub summary: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Answer {
    pub speech: Speech,
    /// The game to show, as it now stands.
    pub game: Option<Match>,
    /// Whether this is the last answer before the bot falls quiet.
    pub going_quiet: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Speech {
    Turn(Turn),
    Refused(Refusal),
    Board,
    Hint(String),
    Undone,
    Resigned,
    Help,
    Stats(Vec<Tally>),
    Games(Vec<Match>),
    Stopped,
    Reminder,
    Invitation(Game),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Turn {
    pub opening: Option<Opening>,
    /// The player's move as it was understood.
    pub theirs: Option<String>,
    /// The bot's move, for the `Move:` line.
    pub ours: Option<String>,
    /// Whether a draw was offered; the game's status tells if it was taken.
    pub draw_offered: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opening {
    /// With the key to the notation.
    Challenge,
    Rematch,
    Takeover,
}

#[derive(Clone, Debug)]
pub(crate) enum Refusal {
    NotUnderstood,
    /// The game's own reason.
    Illegal(String),
    /// The moves that the mail names without settling on one.
    Unsure(Vec<String>),
    UnreadableMove(String),
    /// The written move, and the drawn one if the board shows one.
    Disagree(String, Option<String>),
    BoardDoesNotFollow,
    MoveAndCommand,
    Stale,
    GameOver,
    NothingToUndo,
    NeedsThread,
    NoDrawOffers,
    NoGame,
    WhichGame(Vec<Match>),
    NotYourGame,
    UnknownGame,
    CannotStart(String),
    TooManyGames(usize),
    /// With the limit in bytes.
    TooLarge(u32),
}

impl Speech {
    pub fn summary(&self) -> String {
        match self {
            Speech::Turn(Turn {
                opening,
                theirs,
                ours,
                draw_offered,
            }) => {
                let parts = [
                    opening.map(|opening| format!("{opening:?}").to_lowercase()),
                    theirs.as_ref().map(|mv| format!("played {mv}")),
                    draw_offered.then(|| "draw offered".into()),
                    ours.as_ref().map(|mv| format!("answered {mv}")),
                ];
                parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
            }
            Speech::Refused(refusal) => format!("refused: {}", refusal.summary()),
            Speech::Board => "showed the board".into(),
            Speech::Hint(mv) => format!("hinted {mv}"),
            Speech::Undone => "undid a turn".into(),
            Speech::Resigned => "resigned".into(),
            Speech::Help => "sent help".into(),
            Speech::Stats(_) => "sent stats".into(),
            Speech::Games(_) => "listed games".into(),
            Speech::Stopped => "stopped".into(),
            Speech::Reminder => "reminded".into(),
            Speech::Invitation(game) => format!("invited to {}", game.variant()),
        }
    }
}

impl Refusal {
    fn summary(&self) -> &str {
        match self {
            Refusal::NotUnderstood => "nothing understood",
            Refusal::Illegal(why) | Refusal::CannotStart(why) => why,
            Refusal::Unsure(_) => "no move settled on",
            Refusal::UnreadableMove(_) => "unreadable Move: line",
            Refusal::Disagree(..) => "move and board disagree",
            Refusal::BoardDoesNotFollow => "the board does not follow",
            Refusal::MoveAndCommand => "a move beside resign or undo",
            Refusal::Stale => "answers an earlier turn",
            Refusal::GameOver => "the game is over",
            Refusal::NothingToUndo => "nothing to undo",
            Refusal::NeedsThread => "not in the game's thread",
            Refusal::NoDrawOffers => "no draw offers in this game",
            Refusal::NoGame => "no open game",
            Refusal::WhichGame(_) => "several games fit",
            Refusal::NotYourGame => "another player's game",
            Refusal::UnknownGame => "unknown game",
            Refusal::TooManyGames(_) => "too many open games",
            Refusal::TooLarge(_) => "mail too large",
        }
    }
}
