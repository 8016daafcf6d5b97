//! The parts that a word can play in a sentence. Each language's lexicon lists its words under these names.

use enumset::{EnumSet, EnumSetType};

pub(crate) type Tags = EnumSet<Tag>;

/// The examples are English. A word may have several tags.
#[derive(Debug, EnumSetType, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Tag {
    // Who it is about.
    /// The writer as subject: "I", "let's".
    Me,
    /// "me".
    ToMe,
    My,
    You,
    Your,
    /// "she", "sister".
    Others,

    // Verbs.
    /// Stands between subject and verb, and changes nothing: "will", "going to".
    Auxiliary,
    /// "is".
    Copula,
    /// Makes a move, even as a bare order: "take".
    Verb,
    /// Makes a move only with the writer as its subject: "want".
    Wish,
    /// A verb after which a number is a place, and never a time: "put".
    Put,
    /// A verb for a move, in the past: "took".
    Played,
    /// Any other verb in the past.
    Past,
    /// Passes on somebody's words or thoughts: "says", "bet".
    Report,
    /// "show", "send".
    Show,

    // Mood.
    Not,
    /// "maybe".
    Hedge,
    If,
    /// Begins a question, with or without its mark: "what".
    Question,
    /// Begins a question that is really a request: "can I".
    Request,
    /// "tomorrow", "usually".
    OtherTime,
    /// Asks for a number that is no move: "how many".
    HowMany,

    // Second thoughts.
    /// Takes back what was said before: "wait".
    Retract,
    /// Brings in what is to count instead: "make that".
    Correct,
    /// Puts the decision off: "let me think".
    Defer,
    /// Says outright that the mail is not to be acted on: "ignore that".
    Forbid,
    /// "bad idea".
    Regret,
    /// Stands by the move: "final answer", "your turn".
    Commit,
    /// What a denial turns into doubt: "sure", "decided".
    Sure,

    // Joints.
    And,
    But,
    Or,
    So,
    Then,
    /// Begins a reason or a circumstance, which is never the move.
    Because,
    /// Begins what a move is for: "to block".
    Purpose,
    /// Punctuation within a sentence.
    Pause,
    /// Punctuation at its end.
    End,

    // Small words.
    Article,
    /// "it", "that".
    Pronoun,
    /// Changes nothing: "hmm", "just".
    Filler,
    /// "thanks", "dear".
    Courtesy,
    Please,
    Preposition,
    /// A word after which a bare number may be a time or an amount: "at", "bring".
    When,
    /// A word after which a number is no move: "until", "room".
    Measure,
    Of,
    From,
    To,
    With,
    Yes,
    No,

    // Around a move.
    /// A noun that makes the number before it a count: "days".
    Unit,
    /// "square", "number".
    Cell,
    /// "move", "choice".
    Move,
    /// "piece", "stone".
    Mark,
    /// Follows a move and makes it the writer's: "it is", "for me".
    Claim,

    // Places.
    Top,
    Bottom,
    Left,
    Right,
    Middle,
    Corner,
    Edge,
    Row,
    Column,
    Diagonal,
    Beside,
    Opposite,
    Between,
    Last,
    /// "empty", "remaining".
    Free,
    All,

    // Challenges.
    /// "let's", "fancy".
    Invite,
    /// "play".
    Play,
    /// "game", "round".
    Game,
    /// "new", before a game.
    Fresh,
    /// "begin".
    Begin,
    /// "level".
    Level,
    /// The "by" of "4 by 4".
    By,
    /// "against".
    Against,

    /// Means nothing to the grammar. It tells the language, and keeps a phrase from being read word by word.
    Ordinary,
}
