//! Commands, alone or in a sentence. A clause must ask for the command and say nothing else.

use super::clauses::Clause;
use super::english::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Help,
    Board,
    Hint,
    Stats,
    Games,
    Undo,
    Resign,
    Rematch,
    OfferDraw,
    /// A yes, to whatever the bot last offered.
    Yes,
    Stop,
}

pub(super) fn find(clauses: &[Clause], names_a_move: bool) -> Vec<Command> {
    let in_sentence = |index: usize, clause: &Clause| {
        let near = clauses.iter().skip(index.saturating_sub(3)).take(7);
        near.filter(|other| other.sentence == clause.sentence)
            .map(|other| {
                other
                    .words
                    .without(COURTESIES)
                    .without("no|enough|sorry")
                    .list()
                    .len()
            })
            .sum::<usize>()
    };
    let found = clauses.iter().enumerate().filter_map(|(index, clause)| {
        let core = clause.words.without(COURTESIES);
        let alone = || in_sentence(index, clause) == core.list().len();
        // A bare "unsubscribe" far below a move is the link of a footer.
        let footer = names_a_move && clause.words.is("unsubscribe");
        let is_stop = core.is(STOP)
            && alone()
            && !footer
            && (!core.is("remove|take off") || clause.words.has("me"))
            && !clause.words.has("you|how|what")
            || clause.words.has(STOP_ANYWHERE);
        if clause.words.has(STOP_NEGATED) && !clause.conditional
            || is_stop && !clause.is_negated() && !clause.conditional && !clause.words.has("how do")
        {
            return Some(Command::Stop);
        }
        let retracted = || {
            clauses
                .iter()
                .skip(index + 1)
                .take(4)
                .any(|later| later.retracts() || later.words.is("never|no way"))
        };
        // Only what changes a game needs taking back.
        command(clause).filter(|command| {
            clause.is_affirmed()
                && !(matches!(command, Command::Resign | Command::Undo | Command::Rematch)
                    && retracted())
        })
    });
    let mut commands: Vec<Command> = found.collect();
    commands.extend(says_yes(clauses).then_some(Command::Yes));
    commands
}

fn command(clause: &Clause) -> Option<Command> {
    let (words, core) = (&clause.words, clause.words.without(COURTESIES));
    let thanks = words.has("thanks for|thank you for");
    // What cannot be taken back is done only when it is stated.
    let stated = !clause.question
        && (words.has("please") || !words.has("maybe|could|may|about|what|you|how"));
    // A laugh after it may make it a joke, unless the game is signed off as well.
    let declared = words
        .without(if words.has("gg") { "gg|lol|haha" } else { "" })
        .ends("i resign|i give up|i concede|i surrender")
        && !words.has(REPORTING)
        && !words.has("before|when|want|wish|hope|make");
    let resigns = declared
        || core.is(RESIGN)
        || core.is(RESIGN_MYSELF)
            && words.has("i|i'll|i'm")
            && (!core.is("up") || words.has("give up"));
    Some(match () {
        () if thanks => return None,
        () if resigns && stated => Command::Resign,
        () if core.is(UNDO) && stated => Command::Undo,
        () if words.without("please|ok|so|well").is(DRAW) => Command::OfferDraw,
        () if words.has(REMATCH) && !words.has("was|were|had|enjoyed")
            || words.is(REMATCH_ALONE) =>
        {
            Command::Rematch
        }
        () if core.is(HINT) && (clause.question || !core.starts("should|best")) => Command::Hint,
        () if core.is(BOARD) && (clause.question || !core.is("where")) => Command::Board,
        () if core.is(STATS) => Command::Stats,
        () if core.is(GAMES) => Command::Games,
        () if core.is(HELP) && (!core.is("play") || words.has("how"))
            || words.has(HELP_QUESTIONS) =>
        {
            Command::Help
        }
        () => return None,
    })
}

fn says_yes(clauses: &[Clause]) -> bool {
    let agrees = |clause: &Clause| {
        let core = clause.words.without(COURTESIES);
        let idiom = clause
            .words
            .has("let's do it|let's do this|go for it|i'd love to|would love to|go on");
        !clause.question
            && (idiom || core.is(YES) && (!core.is("game|in") || clause.words.has("i'm|on|me")))
    };
    // "Yes, you won" and "I should have blocked, of course" agree to something else.
    let is_a_yes = |sentence: &[Clause]| {
        let fits = |clause: &Clause| {
            agrees(clause)
                || clause.words.has(WITH_A_YES)
                || clause.words.without(INTERJECTIONS).as_str().is_empty()
        };
        sentence.iter().any(agrees)
            && (sentence.iter().all(fits)
                || sentence.iter().any(|clause| clause.words.is("yes please")))
    };
    let declines = |clause: &Clause| {
        clause.words.has(DECLINES)
            && !clause.words.has(HARMLESS_NEGATIONS)
            && !clause.words.has("well done")
    };
    let only_ok = matches!(clauses, [only] if only.words.is("ok|okay|alright|please"));
    only_ok
        || clauses
            .chunk_by(|one, next| one.sentence == next.sentence)
            .any(is_a_yes)
            && !clauses.iter().any(declines)
}
