//! What the game says, and the sentence for each refusal and each failed order.

use super::reading::{Refusal, Refused, Unreadable};
use super::rules::{Failure, Fate, Illegal, Phase, PhaseKind, Power, Province, Ruling, Season};
use crate::text::{Arg, messages};

/// How many characters of a sender's words are repeated to them.
const LONGEST_QUOTE: usize = 120;

messages! {
    pub(super) enum Says {
        DiplomacyTitle,
        DiplomacyRules { centres: usize },
        DiplomacyRulesOfOrders,
        DiplomacyRulesOfTalk,
        DiplomacyRulesOfEnding { years: usize, last: String },
        DiplomacyTrademark,
        DiplomacyPower { power: String },
        DiplomacyPhase { season: &'static str, year: String, kind: &'static str },

        DiplomacyPowerTaken { power: Arg },
        DiplomacyPowerUnclear,
        DiplomacyPressUnclear,
        DiplomacyUntilUnclear { first: String, last: String },
        DiplomacyNoPress,
        DiplomacyBotIsSilent { power: Arg },
        DiplomacyNoSuchPower { name: String, powers: Arg },

        DiplomacyPlayers { players: Arg },
        DiplomacyPlayedByBot { power: Arg },
        DiplomacyPlayedBy { power: Arg, name: String },
        DiplomacyResults { phase: Arg },
        DiplomacyGains { power: Arg, centres: Arg },
        DiplomacyFilledIn { orders: Arg },
        DiplomacyEliminated,
        DiplomacyVictory { power: Arg, centres: usize },
        DiplomacyLastYear { powers: Arg, count: usize },
        DiplomacyStalemate { powers: Arg, years: usize },
        DiplomacyAgreed { powers: Arg },

        DiplomacyAskMoves { example: String },
        DiplomacyAskRetreats { orders: Arg },
        DiplomacyAskBuilds { count: usize, orders: Arg },
        DiplomacyAskDisbands { count: usize },
        DiplomacyNothingDue,
        DiplomacyWriteOrders,
        DiplomacyLegalOrders,
        DiplomacyUnordered { units: Arg },
        DiplomacyMissing { count: usize },
        DiplomacyComplete,
        DiplomacyUnmatched { order: String },
        DiplomacyWaiting,
        DiplomacyVoteStands,
        DiplomacyVoteWithdrawn,

        DiplomacyFailure { order: String, why: &'static str },
        DiplomacyFate { result: Arg, fate: &'static str },

        DiplomacyUnused { text: String, why: Arg },
        DiplomacyMoreUnused { count: usize },
        DiplomacyNotOrders { lines: Arg },
        DiplomacyUnknownProvince { name: String },
        DiplomacyAmbiguousProvince { name: String, fits: Arg },
        DiplomacyUnknownForm,
        DiplomacyUnsure,
        DiplomacyTooLong,
        DiplomacyOtherPhase { kind: &'static str },
        DiplomacyNoUnit { province: Arg },
        DiplomacyForeignUnit { unit: String, owner: Arg },
        DiplomacyOtherKind { unit: String },
        DiplomacyAlreadyThere { unit: String },
        DiplomacyArmyAtSea { province: Arg },
        DiplomacyFleetInland { province: Arg },
        DiplomacyOutOfReach { unit: String, province: Arg },
        DiplomacyWhichCoast { province: Arg, coasts: Arg },
        DiplomacyNoSuchCoast { province: Arg },
        DiplomacySupportOutOfReach { unit: String, province: Arg },
        DiplomacySupportsItself,
        DiplomacyCannotConvoy,
        DiplomacyNoRoute { from: Arg, to: Arg },
        DiplomacyOffRoute { unit: String, from: Arg, to: Arg },
        DiplomacyNotDislodged { unit: String },
        DiplomacyRetreatClosed { province: Arg },
        DiplomacyNoBuilds,
        DiplomacyNoDisbands,
        DiplomacyNotHome { province: Arg },
        DiplomacyHomeLost { province: Arg },
        DiplomacyHomeOccupied { province: Arg },
        DiplomacyWhichKind { province: Arg },
        DiplomacyTooMany { due: usize },
    }
}

pub(super) fn quote(text: &str) -> String {
    text.trim().chars().take(LONGEST_QUOTE).collect()
}

pub(super) fn power(power: Power) -> Arg {
    let power = power.to_string();
    Says::DiplomacyPower { power }.into()
}

pub(super) fn phase(phase: Phase) -> Arg {
    let season = match phase.season {
        Season::Spring => "spring",
        Season::Fall => "fall",
        Season::Winter => "winter",
    };
    let (year, kind) = (phase.year.to_string(), kind(phase.kind));
    Says::DiplomacyPhase { season, year, kind }.into()
}

fn kind(kind: PhaseKind) -> &'static str {
    match kind {
        PhaseKind::Movement => "moves",
        PhaseKind::Retreat => "retreats",
        PhaseKind::Adjustment => "builds",
    }
}

/// In every language as the map's key has it.
pub(super) fn province(province: Province) -> Arg {
    province.name().into()
}

/// As in `A Vienna → Galicia — SUCCEEDS`.
pub(super) fn result(ruling: &Ruling) -> Arg {
    let order = ruling.order.long_form();
    let why = match ruling.failure {
        None => return format!("{order} — SUCCEEDS").into(),
        Some(Failure::Bounced) => "bounced",
        Some(Failure::Repelled) => "repelled",
        Some(Failure::OwnUnit) => "own",
        Some(Failure::NoConvoy) => "convoy",
        Some(Failure::Cut) => "cut",
        Some(Failure::Unmatched) => "unmatched",
        Some(Failure::Dislodged) => "beaten",
    };
    let result = Says::DiplomacyFailure { order, why }.into();
    let fate = match ruling.fate {
        None => return result,
        Some(Fate::Dislodged) => "dislodged",
        Some(Fate::Destroyed) => "destroyed",
    };
    Says::DiplomacyFate { result, fate }.into()
}

pub(super) fn refused(refused: &Refused) -> Arg {
    let why = match &refused.reason {
        Refusal::Unreadable(why) => unreadable(why),
        Refusal::Illegal(why) => illegal(*why),
    };
    let (text, why) = (quote(&refused.text), why.into());
    Says::DiplomacyUnused { text, why }.into()
}

fn unreadable(why: &Unreadable) -> Says {
    match why {
        Unreadable::UnknownProvince { name } => {
            Says::DiplomacyUnknownProvince { name: quote(name) }
        }
        Unreadable::AmbiguousProvince { name, fits } => Says::DiplomacyAmbiguousProvince {
            name: quote(name),
            fits: fits
                .iter()
                .map(|it| format!("{} ({it})", it.name()))
                .collect(),
        },
        Unreadable::UnknownForm => Says::DiplomacyUnknownForm,
        Unreadable::Unsure => Says::DiplomacyUnsure,
        Unreadable::TooLong => Says::DiplomacyTooLong,
    }
}

#[rustfmt::skip]
fn illegal(why: Illegal) -> Says {
    use Illegal::*;
    use Says::*;
    let named = province;
    match why {
        MovesOnly => DiplomacyOtherPhase { kind: kind(PhaseKind::Movement) },
        RetreatsOnly => DiplomacyOtherPhase { kind: kind(PhaseKind::Retreat) },
        AdjustmentsOnly => DiplomacyOtherPhase { kind: kind(PhaseKind::Adjustment) },
        NoUnit { province } => DiplomacyNoUnit { province: named(province) },
        ForeignUnit { unit, owner } => DiplomacyForeignUnit { unit: unit.to_string(), owner: power(owner) },
        OtherKind { unit } => DiplomacyOtherKind { unit: unit.to_string() },
        AlreadyThere { unit } => DiplomacyAlreadyThere { unit: unit.to_string() },
        ArmyAtSea { province } => DiplomacyArmyAtSea { province: named(province) },
        FleetInland { province } => DiplomacyFleetInland { province: named(province) },
        OutOfReach { unit, to } => DiplomacyOutOfReach { unit: unit.to_string(), province: to.name().into() },
        WhichCoast { province } => DiplomacyWhichCoast {
            province: named(province),
            coasts: province.coasts().iter().map(|coast| format!("{province}/{coast}")).collect(),
        },
        NoSuchCoast { place } => DiplomacyNoSuchCoast { province: named(place.province) },
        SupportOutOfReach { unit, province } => {
            DiplomacySupportOutOfReach { unit: unit.to_string(), province: named(province) }
        }
        SupportsItself { .. } => DiplomacySupportsItself,
        CannotConvoy { .. } | FleetConvoyed { .. } => DiplomacyCannotConvoy,
        NoRoute { from, to } => DiplomacyNoRoute { from: named(from), to: named(to) },
        OffRoute { unit, from, to } => DiplomacyOffRoute { unit: unit.to_string(), from: named(from), to: named(to) },
        NotDislodged { unit } => DiplomacyNotDislodged { unit: unit.to_string() },
        RetreatClosed { to, .. } => DiplomacyRetreatClosed { province: named(to.province) },
        NoBuilds => DiplomacyNoBuilds,
        NoDisbands => DiplomacyNoDisbands,
        NotHome { province } => DiplomacyNotHome { province: named(province) },
        HomeLost { province } => DiplomacyHomeLost { province: named(province) },
        HomeOccupied { province } => DiplomacyHomeOccupied { province: named(province) },
        WhichKind { province } => DiplomacyWhichKind { province: named(province) },
        TooMany { due } => DiplomacyTooMany { due },
    }
}
