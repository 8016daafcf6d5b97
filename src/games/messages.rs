//! What is said alike of every game.

use crate::text::{Arg, Message, messages};

messages! {
    pub(crate) enum Common {
        Side { side: &'static str },
        GameName { name: String },
        GameTitle { name: String },
        GameBlurb { name: String },
        GameAbout { name: String },
        VariantName { game: Message, details: String },
        NoSuchGame { name: String, games: Arg },
        GameIsOver,
        TurnIsOver { rest: String },
        NoBoard,
        UnreadableRows,
        BoardsDiffer,
        WhoseMove,
        LastMoveNotYours { side: Message },
        BoardDoesNotFollow,
        UnevenMarks { crosses: usize, noughts: usize },
        PlayedOnAfterWin,
        BoardFull,
        NoSuchCell { cell: String, first: String, last: String },
        NoSuchDot { dot: usize, last: usize },
    }
}
