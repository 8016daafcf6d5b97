//! Everything that a decision can have to say. The sentences are in the catalogues.

use crate::engine::{Level, Side};
use crate::games::variant_title;
use crate::referee::{DAY, HOUR, Match, Pace};
use crate::text::{Arg, Message, messages};

messages! {
    pub(crate) enum Note {
        // Starting.
        GameOn,
        RematchOn,
        TakenOver,
        Retrying,
        YouPlayed { turn: Arg },
        OldGameAbandoned { game: Message },
        NotYourMoveYet,
        LevelForRating { rating: usize, level: Message },
        LevelName { level: String },
        LevelAbout { rating: usize },
        UnknownGame,
        NoGameStarted,
        AlreadyOver,
        TooManyGames { most: usize },
        Invitation { game: Message, first: Message, second: Message },
        InvitationLevel { level: Message },
        InvitationStop,
        RunBy { contact: String },
        ConfirmChallenge { game: Message },
        ConfirmInvitation { game: Message },
        Date { day: i64, month: i64, year: i64 },

        // Moves that are not played.
        NothingPlayed,
        NoMoveFound,
        ConfirmMove { turn: Arg },
        WhichMove { turns: Arg },
        UnreadableMove { text: String },
        BoardShowsOther { written: Arg, drawn: Arg },
        BoardDisagrees { written: Arg, why: Message },
        MoveAndCommand,
        Stale,
        AfterTheGame,
        GameIsOn,
        NeedsThread,

        // Commands.
        ConfirmCommand { command: &'static str },
        ConfirmRematch,
        ConfirmPause { days: usize },
        ConfirmLevel { level: Message },
        StopResigns,
        GameAtStake { game: Message, opponent: Arg },
        NotInThisGame,
        LegalMoves { moves: String },
        NoMoveYet,
        NameOfBot,
        PauseTooShort,
        PlansKept,
        PlansDropped,
        PlansCancelled,
        CommandsHeading,
        CommandHelp { command: &'static str },
        ConfirmStop,
        ConfirmForget,
        ResignOrStop,
        NothingChanged,
        HereIsTheBoard,
        Hint { turn: Arg },
        Reason { motive: &'static str },
        WhyIPlayed { turn: Arg, motive: &'static str },
        Undone,
        Arranged,
        DrawAccepted,
        DrawDeclined,
        LevelIs { level: Message },
        LevelSet { level: Message },
        NoSuchLevel,
        MasterFailed,
        LanguageSet,
        NameSet { name: String },
        BadName { most: usize },
        Paused { days: usize, date: Message },
        PauseUsedUp { most: usize },
        Muted,
        Unmuted,
        NoRecord,
        RecordAttached,
        CannotDoThat,
        PlanKept { line: String },
        PlanRefused { line: String, why: Message },
        PlanUnread { line: String },
        Stopped,
        Forgotten,
        Hello,
        NameAGame,
        OtherVariants { variants: Arg },
        HowToMove,
        GoingQuiet,

        // After a game.
        LostWith { played: Arg, better: Arg, kept: &'static str },
        OfferRetry,
        OfferLevel { rating: usize },
        NoRetry,
        NoReview,

        // Lists.
        NoOpenGames,
        OpenGames,
        GameAgainst { game: Message, opponent: Arg },
        GameStanding { turn: &'static str, date: Message },
        BotAtLevel { level: Message },
        TheBot,
        SomeFriend,
        NoStats,
        StatsHeading,
        TallyLine { game: Message, opponents: Message, won: usize, drawn: usize, lost: usize },
        AgainstPeople,
        RatingLine { game: Message, rating: i64, standing: &'static str },
        Provisional,
        RankingHeading { game: Message },
        RankingLine { place: usize, name: String, rating: i64 },
        RankingEmpty,
        OwnPlace { place: usize, rating: i64 },
        Unranked,

        // Mail that finds no game.
        NoGame,
        WhichGame,
        NotYourGame,
        OtherAddress { address: String },
        HowToLink,
        LinkAsked,
        ConfirmLink { address: String },
        Linked { address: String },
        GameLost { game: Message, opponent: Arg },
        BadCode,
        GameDamaged,
        TooLarge { bytes: i64 },
        CannotOpen,

        // Between people.
        WaitingFor { address: String },
        PassOnCode,
        NotWithYourself,
        SayYesToJoin { game: Message, opponent: Arg },
        Refereeing { game: Message, opponent: Arg },
        Declined,
        DeclinedByGuest,
        Withdrawn,
        OfferMade { offer: &'static str },
        OfferReceived { offer: &'static str, opponent: Arg },
        OfferTurnedDown { opponent: Arg },
        OfferRefused,
        UndoAgreed,
        OpponentPaused { opponent: Arg, days: usize },
        Reminder,
        MoveBy { date: Message },
        MayRetract { opponent: Arg },
        YouRetracted,
        TheyRetracted { opponent: Arg },
        TheyWrite { opponent: Arg },
        WordsPassed { opponent: Arg },
        WordsWaiting { opponent: Arg },
        IdRenewed,
        Restored,

        // Clocks and open challenges.
        Span { count: i64, unit: &'static str },
        PacePerMove { time: Message },
        PaceBank { time: Message, gain: Message },
        UsualPace,
        BadTerms { line: String },
        BadPace,
        BadRounds,
        SeekCounts,
        ConfirmSeek,
        ConfirmSeeking { game: Message },
        OthersWaiting { game: Message, count: usize },
        SeekLapsed { game: Message },
        LobbyHeading,
        SeekLine { game: Message, rating: i64, pace: Message },
        LobbyEmpty,
        HowToSeek,

        // Tournaments.
        ConfirmTournament { game: Message },
        TournamentTerms { game: Message, rounds: &'static str },
        GatherByCode,
        GatherByReply,
        OrganiserCommands,
        SayYesToEnter { game: Message },
        Entered { name: String },
        WaitForStart,
        LeftGathering,
        MemberAdded { name: String },
        MemberRemoved { name: String },
        YouWereRemoved { game: Message },
        CalledOff { game: Message },
        TournamentBegun { games: usize },
        MailBudget { mails: usize, limit: usize, days: usize },
        TournamentTitle { game: Message, id: String, first: String, second: String },
        TournamentGame { game: Message, opponent: Arg },
        NoTournament,
        TieBreaks,
        ConfirmWithdraw { games: usize },
        YouWithdrew,
        TournamentOver { game: Message },
    }
}

pub(crate) fn level_name(level: Level) -> Message {
    Note::LevelName {
        level: level.to_string(),
    }
    .into()
}

/// What the seat on `side` is called in a letter to the other.
pub(crate) fn name_of<G>(record: &Match<G>, side: Side) -> Arg {
    match record.person(side) {
        Some(person) if !person.name.is_empty() => person.name.clone().into(),
        Some(_) => Note::SomeFriend.into(),
        None => record
            .entrant(side)
            .map_or(Note::TheBot.into(), |name| name.to_owned().into()),
    }
}

pub(super) fn pace_note(pace: Pace) -> Note {
    let span = |seconds: i64| {
        let units = [(DAY, "days"), (HOUR, "hours"), (60, "minutes")];
        let (length, unit) = units
            .into_iter()
            .find(|(length, _)| seconds % length == 0)
            .unwrap_or((1, "seconds"));
        Note::Span {
            count: seconds / length,
            unit,
        }
        .into()
    };
    match pace.gain {
        Some(gain) => Note::PaceBank {
            time: span(pace.seconds),
            gain: span(gain),
        },
        None => Note::PacePerMove {
            time: span(pace.seconds),
        },
    }
}

/// The game and the opponent, as a heading. `bot` is what the bot is called.
pub(crate) fn title_of(record: &Match, reader: Side, bot: impl FnOnce(Level) -> Arg) -> Message {
    let (game, other) = (variant_title(record.game.variant()), reader.other());
    let name = record.person(other).map(|person| person.name.clone());
    let named = name.filter(|name| !name.is_empty()).map(Arg::from);
    match record.level(other).map(bot).or(named) {
        Some(opponent) => Note::GameAgainst { game, opponent }.into(),
        None => game,
    }
}

/// The day in UTC, as the reader's language writes it.
pub(crate) fn date(seconds: i64) -> Message {
    let moment = jiff::Timestamp::from_second(seconds).unwrap_or(jiff::Timestamp::MAX);
    let date = jiff::tz::Offset::UTC.to_datetime(moment).date();
    Note::Date {
        day: date.day().into(),
        month: date.month().into(),
        year: date.year().into(),
    }
    .into()
}
