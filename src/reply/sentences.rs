//! What a mail says of its game as it stands, whatever was decided.

use crate::conversation::{Note, level_name, name_of};
use crate::engine::{Outcome, Side};
use crate::games::Turn;
use crate::referee::{Cause, Ending, Match, Status};
use crate::text::{Arg, Message, messages};

/// How many ways the catalogues have to remark on one kind of move.
const VARIETIES: usize = 2;

messages! {
    pub(crate) enum Says {
        IPlayed { turn: Arg },
        TheyPlayed { opponent: Arg, turn: Arg },
        YouDid { verb: &'static str, object: Arg },
        IDid { verb: &'static str, object: Arg },
        TheyDid { opponent: Arg, verb: &'static str, object: Arg },
        Remark { motive: &'static str, variety: usize },
        MoveAgain,
        IAm { side: Message },
        IAmYouAre { mine: Message, yours: Message },
        YouAre { side: Message },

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
        OpponentUnreached,
        YouUnreached,
        OpponentBlocked,
        Annulled,
        AskRematch,

        AlsoWithBot { level: Message },
        AlsoWithPerson,
        AlsoWithSecrets,
        AlsoInTournament,
        InGathering,
        AfterTournamentGame,
        AfterGame,
        HowToEase,
        HowToStart { mail: Message },
        GamesFooter,
        TapHelp,
        PictureOfGame,
        ButtonHelp,
        YesButton,
        NoButton,
        RulesLink,
        JoinLink,
        JoinHelp,
        InviteButton,
        InviteMail { game: Message, address: String },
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
    if let Some(deed) = turn.deed.clone() {
        let (verb, object, opponent) = (deed.verb.into(), deed.object, name_of(record, turn.side));
        return match record.person(turn.side) {
            _ if turn.side == reader => Says::YouDid { verb, object },
            None => Says::IDid { verb, object },
            Some(_) => Says::TheyDid {
                opponent,
                verb,
                object,
            },
        }
        .into();
    }
    let (side, turn) = (turn.side, turn.described.clone());
    match record.person(side) {
        _ if side == reader => return Note::YouPlayed { turn }.into(),
        None => Says::IPlayed { turn },
        Some(_) => Says::TheyPlayed {
            opponent: name_of(record, side),
            turn,
        },
    }
    .into()
}

pub(super) fn sides(record: &Match, reader: Side) -> Says {
    let [mine, yours] = [reader.other(), reader].map(|side| record.game.facts().side(side));
    match record.bot() {
        None => Says::YouAre { side: yours },
        Some(_) => Says::IAmYouAre { mine, yours },
    }
}

/// Whose turn it is, or how the game ended.
pub(super) fn standing(record: &Match, reader: Side) -> Vec<Message> {
    let opponent = name_of(record, reader.other());
    let rematch = record.pairing.is_none().then(|| Says::AskRematch.into());
    let (outcome, ending) = match record.status {
        Status::Invited => return Vec::new(),
        Status::Open if record.game.side_to_move() == reader => return vec![Says::YourTurn.into()],
        Status::Open => return vec![Says::TheirTurn { opponent }.into()],
        Status::Abandoned(cause) => {
            let why = match cause {
                Cause::Unreached(side) if side == reader => Says::YouUnreached,
                Cause::Unreached(_) => Says::OpponentUnreached,
                Cause::Blocked(_) => Says::OpponentBlocked,
                Cause::Annulled => Says::Annulled,
                Cause::Unfinished | Cause::Left(_) => {
                    return [Says::Unfinished.into()]
                        .into_iter()
                        .chain(rematch)
                        .collect();
                }
            };
            return vec![why.into()];
        }
        Status::Over(outcome, ending) => (outcome, ending),
    };
    let has_won = outcome == Outcome::Won(reader);
    let how = match ending {
        Ending::Rules => record.game.state().ending(),
        Ending::Agreement => Says::DrawAgreed.into(),
        Ending::Resignation if has_won => Says::TheyResigned.into(),
        Ending::Resignation => Says::YouResigned.into(),
        Ending::Time if record.game.side_to_move() != reader => Says::TheirTimeRanOut.into(),
        Ending::Time => Says::YourTimeRanOut.into(),
    };
    let result = match outcome {
        Outcome::Draw => Says::ItsADraw,
        _ if has_won => Says::YouWin,
        _ if record.bot().is_some() => Says::IWin,
        _ => Says::TheyWin { opponent },
    };
    [how, result.into()].into_iter().chain(rematch).collect()
}

/// What the reader can write next.
pub(super) fn options(record: &Match, reader: Side) -> Vec<Message> {
    let is_due = record.is_open() && record.game.side_to_move() == reader;
    let prompt = is_due.then(|| record.game.state().prompt());
    let also = match (record.status, record.bot()) {
        (Status::Invited, _) => None,
        (Status::Open, _) if record.pairing.is_some() => Some(Says::AlsoInTournament),
        _ if record.pairing.is_some() => Some(Says::AfterTournamentGame),
        (Status::Open, Some((_, level))) => Some(Says::AlsoWithBot {
            level: level_name(level),
        }),
        (Status::Open, None) if record.game.facts().has_secrets => Some(Says::AlsoWithSecrets),
        (Status::Open, None) => Some(Says::AlsoWithPerson),
        _ => Some(Says::AfterGame),
    };
    prompt.into_iter().chain(also.map(Into::into)).collect()
}
