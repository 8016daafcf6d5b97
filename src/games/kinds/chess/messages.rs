//! What this game has to say.

use crate::text::{Arg, Message, messages};

messages! {
    pub(super) enum Says {
        ChessImpossible,
        ChessKingsTouch,
        ChessUnreadable { text: String },
        ChessIllegal { text: String },
        ChessInCheck { text: String },
        ChessExposesKing { text: String },
        ChessNoCapture { square: String },
        ChessOwnPiece { square: String },
        ChessCannotReach { piece: &'static str, square: String },
        ChessCannotCastle,
        ChessAmbiguous { text: String, moves: Arg },
        ChessOtherHistory { text: String },
        ChessWrongNumber { due: usize, number: usize },
        ChessRecordFails { number: usize, why: Message },
        ChessRecordUnreadable { text: String },
ChessRecordNullMove,
ChessRecordTooLong,
ChessRecordOpenComment,
ChessRecordLacksStart,
ChessOtherVariant { name: String },
ChessCheck,
        ChessPrompt { example: String },
        ChessGoal,
        ChessPrimer,
        ChessLegend,
        Checkmate,
        Stalemate,
        InsufficientMaterial,
        FiftyMoves,
        Repetition,
    }
}
