//! Words that ask for a game, and say which, on what side and at what level.

use super::clauses::Clause;
use super::english::*;
use crate::engine::{Level, Side};
use crate::games::words::{Table, Words, one_of};
use crate::games::{Game, kind_named, unknown_game};

/// How plainly a game is asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Ask {
    #[default]
    No,
    /// Nothing but the name of a game.
    Name,
    /// "Let's play", which inside a game means "go on".
    Play,
    /// "Let's play nim", or "Fancy a game?"
    AGame,
    /// "New game".
    Afresh,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Challenge {
    pub ask: Ask,
    /// The clauses that ask, which name the game if anything does.
    pub wording: String,
    /// Whether they ask for a game that we do not play.
    pub unknown_game: bool,
    /// The side that the sender takes.
    pub side: Option<Side>,
    pub level: Option<Level>,
    /// Whether the text says anything beyond greetings.
    pub has_substance: bool,
    /// Whether it asks or denies something.
    pub has_doubts: bool,
}

pub(super) fn find(clauses: &[Clause], game: &Game) -> Challenge {
    let asking: Vec<(Ask, &Clause)> = clauses
        .iter()
        .map(|clause| (ask(clause), clause))
        .filter(|(ask, _)| *ask > Ask::No)
        .collect();
    let affirmed = || clauses.iter().filter(|clause| !clause.is_negated());
    let level = |clause: &Clause| {
        let named = LEVELS
            .iter()
            .zip([Level::Easy, Level::Medium, Level::Hard])
            .find(|(names, _)| clause.words.has(names));
        named
            .map(|(_, level)| level)
            .filter(|_| !clause.words.has("was|too|hard to|easy to"))
    };
    let sides: Vec<Side> = affirmed().filter_map(|clause| side(clause, game)).collect();
    let is_name = |clause: &Clause| {
        clause.words.list().len() == 1 && clause.mentions.is_empty() && !clause.question
    };
    Challenge {
        ask: asking.iter().map(|(ask, _)| *ask).max().unwrap_or_default(),
        wording: asking
            .iter()
            .map(|(_, clause)| clause.words.as_str())
            .collect::<Vec<_>>()
            .join("\n"),
        unknown_game: asking
            .iter()
            .any(|(_, clause)| names_another_game(&clause.words)),
        // To name both sides for oneself is to offer the choice.
        side: sides
            .first()
            .copied()
            .filter(|first| sides.iter().all(|side| side == first)),
        level: affirmed().find_map(level),
        has_substance: clauses.iter().any(|clause| {
            !clause.words.without(SMALL_TALK).as_str().is_empty() && !is_name(clause)
        }),
        has_doubts: clauses
            .iter()
            .any(|clause| clause.question || clause.is_negated()),
    }
}

fn ask(clause: &Clause) -> Ask {
    let words = &clause.words;
    let named = kind_named(words).is_some() || unknown_game(words);
    if !named && !words.has(PLAYING) && !words.has("start|challenge|restart|new one") {
        return Ask::No;
    }
    // "Sometime" and "tonight" still ask for a game; "after this" and "last week" do not.
    let elsewhen = words.has(OTHER_TIMES) && !words.has("sometime|tonight|soon");
    if clause.is_negated()
        || clause.conditional && !words.starts("if you")
        || clause.is_aside()
        || elsewhen
        || words.has(HELP_QUESTIONS)
    {
        return Ask::No;
    }
    let invites = words.has(INVITATIONS) || words.starts("play");
    let a_game =
        words.has("a game|game of|a match|a round|a quick game|quick game|a friendly game|challenge you|i challenge");
    match () {
        () if words.has(FRESH_GAME)
            && (invites || words.without(COURTESIES).starts(FRESH_GAME))
            && !words.has("was|had|my new") =>
        {
            Ask::Afresh
        }
        () if (named || a_game)
            && (invites
                || clause.question
                    && words.list().len() <= 6
                    && !words.starts("what|how|why|is|was")) =>
        {
            Ask::AGame
        }
        () if invites
            && words.has(PLAYING)
            && !words.has("the game|this game|that game|our game")
            && clause.mentions.is_empty() =>
        {
            Ask::Play
        }
        () if words.is("game|game on|start|challenge|start game") => Ask::Play,
        () if named && words.list().len() <= 5 && !words.has("i|is|was|my|the|you|your|thanks") => {
            Ask::Name
        }
        () => Ask::No,
    }
}

fn names_another_game(words: &Words) -> bool {
    let object = words
        .after("game of|round of|match of")
        .or(words.after("challenge you to|play"))
        .and_then(|rest| rest.split(' ').next());
    let strange = object.is_some_and(|word| {
        !word.is_empty() && !one_of(word, NO_GAME_NAME) && word.chars().all(char::is_alphabetic)
    });
    unknown_game(words) || strange && kind_named(words).is_none()
}

/// The side that this clause gives the sender.
fn side(clause: &Clause, game: &Game) -> Option<Side> {
    let words = clause
        .words
        .without("to|as|with|the|playing|please")
        .without(if clause.words.has("to be|to play") {
            "be|play"
        } else {
            ""
        });
    let named_after = |table: Table| {
        words.each_after(table).into_iter().find_map(|rest| {
            let mut rest = rest.split_whitespace();
            let (name, next) = (rest.next()?, rest.next());
            // "I'm a beginner" takes no side.
            let is_article = name == "a" && next.is_some();
            let sides = game.kind().facts().side_words.iter().zip(Side::BOTH);
            sides
                .filter(|_| !is_article)
                .find(|(names, _)| one_of(name, names))
                .map(|(_, side)| side)
        })
    };
    // "Play noughts and crosses" takes no side.
    if clause.words.has("or|either|whichever|and") || clause.words.ends("goes first") {
        return None;
    }
    // "I'd like to start a game" says nothing of who moves first.
    let starts = |table: Table| {
        clause.words.after(table).is_some_and(|rest| {
            !Words::new(rest).starts("a|an|another|new|playing|over|again|to|one")
        })
    };
    named_after(I_TAKE)
        .or_else(|| named_after(YOU_TAKE).map(Side::other))
        .or(starts(I_START).then_some(Side::First))
        .or(starts(YOU_START).then_some(Side::Second))
}
