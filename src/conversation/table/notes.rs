//! What the moderator says at every table.

use crate::text::{Arg, Message, messages};

messages! {
    pub(crate) enum TableNote {
        TableTerms { game: Message, least: usize, most: usize },
        TableSayYes { game: Message },
        TableOrganiser,
        TableWaitForStart,
        TableRemoved { game: Message },
        TableCalledOff { game: Message },
        TableGames { games: Arg },
        TableBegins,
        TableHasBegun,
        TableOrderKept,
        TableOnlyOrder,
        TableConfirmOrder,
        /// What a game has to say, as it is.
        TableLine { line: Arg },
        TableLateOrder,
        TableLateWords,
        TableNeedsReply,
        TableIdRenewed,
        TableWillHear { count: usize, names: Arg },
        TableSays { name: String, hearers: &'static str },
        TableLateTalk,
        TableTalkCut { pieces: usize, length: usize },
        TableTalkEmpty,
        TableReminder,
        TableYouMissed,
        TableYouAreOut,
        TableYouHaveLeft,
        TableBotTakesSeat,
        TableCannotPause,
        TableRestored,
        TableIsOver,
        TableStopLeaves,
        TableEndsBy { date: Arg, time: String },
        TableAlso,
        TableTapHelp,
    }
}
