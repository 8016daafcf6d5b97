//! What a mail says of its game as it stands, whatever was decided.

use crate::conversation::{Ending, Match, Note, State, level_name};
use crate::engine::{Outcome, Side};
use crate::games::Turn;
use crate::text::{Arg, Message, messages};

/// How many ways the catalogues have to remark on one kind of move.
const VARIETIES: usize = 2;

messages! {
    pub(crate) enum Says {
        IPlayed { turn: Arg },
        TheyPlayed { opponent: Arg, turn: Arg },
        Remark { motive: &'static str, variety: usize },
        MoveAgain,
        IAm { side: Message },
        IAmYouAre { mine: Message, yours: Message },
        YouAre { side: Message },
        TheyWrite { opponent: Arg },

        YourTurn,
        TheirTurn { opponent: Arg },
        IWin,
        YouWin,
        TheyWin { opponent: Arg },
        ItsADraw,
        YouResigned,
        TheyResigned,
        DrawAgreed,
        YourTimeRanOut,
        TheirTimeRanOut,
        Unfinished,
        AskRematch,

        AlsoWithBot { level: Message },
        AlsoWithPerson,
        AlsoWithSecrets,
        AfterGame,
        Commands,
        GamesHeading,
        GamesFooter,
        TapHelp,
        PictureOfGame,
        JoinLink,
        Button { command: &'static str },
        StartButton { game: Message },
        StartMail { game: Message },
    }
}

/// The turns since the first `count` moves, and what the reader should notice about them.
pub(super) fn narration(record: &Match, reader: Side, turns: &[Turn]) -> Vec<Message> {
    let mut sentences: Vec<Message> = turns
        .iter()
        .filter(|turn| !turn.described.is_empty())
        .map(|turn| told(record, reader, turn))
        .collect();
    let Some(last) = turns.last().filter(|_| record.is_open()) else {
        return sentences;
    };
    if last.side == reader && record.game.side_to_move() == reader {
        sentences.push(Says::MoveAgain.into());
    }
    if let Some(motive) = last.motive.filter(|_| record.person(last.side).is_none()) {
        let variety = record.game.played().len() / 2 % VARIETIES;
        sentences.push(
            Says::Remark {
                motive: motive.into(),
                variety,
            }
            .into(),
        );
    }
    sentences.extend(record.game.state().alert());
    sentences
}

pub(super) fn told(record: &Match, reader: Side, turn: &Turn) -> Message {
    let (side, turn) = (turn.side, turn.described.clone());
    match record.person(side) {
        _ if side == reader => return Note::YouPlayed { turn }.into(),
        None => Says::IPlayed { turn },
        Some(_) => Says::TheyPlayed {
            opponent: record.name(side),
            turn,
        },
    }
    .into()
}

pub(super) fn sides(record: &Match, reader: Side, in_full: bool) -> Says {
    let [mine, yours] = [reader.other(), reader].map(|side| record.game.facts().side(side));
    match record.bot() {
        None => Says::YouAre { side: yours },
        Some(_) if in_full => Says::IAmYouAre { mine, yours },
        Some(_) => Says::IAm { side: mine },
    }
}

/// Whose turn it is, or how the game ended.
pub(super) fn standing(record: &Match, reader: Side) -> Vec<Message> {
    let opponent = record.name(reader.other());
    let (outcome, ending) = match record.state {
        State::Invited => return Vec::new(),
        State::Open if record.game.side_to_move() == reader => return vec![Says::YourTurn.into()],
        State::Open => return vec![Says::TheirTurn { opponent }.into()],
        State::Abandoned => return vec![Says::Unfinished.into(), Says::AskRematch.into()],
        State::Over(outcome, ending) => (outcome, ending),
    };
    let has_won = outcome == Outcome::Won(reader);
    let how = match ending {
        Ending::Rules => record.game.state().ending(),
        Ending::Agreement => Says::DrawAgreed.into(),
        Ending::Resignation if has_won => Says::TheyResigned.into(),
        Ending::Resignation => Says::YouResigned.into(),
        Ending::Time if has_won => Says::TheirTimeRanOut.into(),
        Ending::Time => Says::YourTimeRanOut.into(),
    };
    let result = match outcome {
        Outcome::Draw => Says::ItsADraw,
        _ if has_won => Says::YouWin,
        _ if record.bot().is_some() => Says::IWin,
        _ => Says::TheyWin { opponent },
    };
    vec![how, result.into(), Says::AskRematch.into()]
}

/// What the reader can write next.
pub(super) fn options(record: &Match, reader: Side) -> Vec<Message> {
    let is_due = record.is_open() && record.game.side_to_move() == reader;
    let prompt = is_due.then(|| record.game.state().prompt());
    let also = match (record.state, record.bot()) {
        (State::Invited, _) => None,
        (State::Open, Some((_, level))) => Some(Says::AlsoWithBot {
            level: level_name(level),
        }),
        (State::Open, None) if record.game.facts().has_secrets => Some(Says::AlsoWithSecrets),
        (State::Open, None) => Some(Says::AlsoWithPerson),
        _ => Some(Says::AfterGame),
    };
    prompt.into_iter().chain(also.map(Into::into)).collect()
}
