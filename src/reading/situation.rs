//! The circumstances in which a mail comes.

use crate::games::Game;

/// What the reader is told about a mail's circumstances.
#[derive(Clone, Copy, Default)]
pub(crate) struct Situation<'a> {
    /// The game that the mail is about, if one is known.
    pub game: Option<&'a Game>,
    pub occasion: Occasion,
    pub is_against_person: bool,
    /// What a yes would agree to.
    pub prompt: Option<Prompt>,
    pub wanted: Option<Wanted<'a>>,
}

/// The order that a table waits for.
#[derive(Clone, Copy)]
pub(crate) struct Wanted<'a> {
    pub kind: OrderKind,
    /// The members' names, or the letters of a list.
    pub choices: &'a [String],
    /// The writer's place among the members.
    pub writer: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum OrderKind {
    Kill,
    Protect,
    Investigate,
    /// For a member.
    Vote,
    /// From a lettered list.
    Pick,
    /// Yes or no.
    Ballot,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
pub(crate) enum Occasion {
    #[default]
    NoGame,
    /// The sender has been invited to the game, by a person or by the operator.
    Invitation,
    OpenGame,
    AfterGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub(crate) enum Prompt {
    /// "Did you mean…?"
    Question,
    Draw,
    Undo,
    Rematch,
    Invitation,
}
