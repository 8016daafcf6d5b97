//! Words that ask for a game, and say which, at what level and against whom.

use super::commands::Command;
use super::doubt::{is_forbidden, is_withdrawn};
use super::pattern::is_frame;
use super::prose::{Clause, Prose};
use crate::engine::Level;
use crate::games::{Kind, kind_named, size_at};
use crate::text::{Tag, Tags, Word, any, begins, skip, tags_of};

/// Ratings that people ask to be played at.
const RATINGS: std::ops::RangeInclusive<usize> = 400..=3200;

/// How plainly a game is asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Ask {
    #[default]
    No,
    /// Nothing but the name of a game.
    Name,
    /// "Let's play", which inside a game means "go on"; "do you play chess?"; "chess tonight?"
    Loosely,
    /// "Let's play nim", or "Fancy a game?"
    AGame,
    /// "New game".
    Afresh,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Opponent {
    Address(String),
    /// "against a friend".
    Anyone,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Challenge {
    pub ask: Ask,
    /// The game that the asking clauses name; failing that, any other clause about the game.
    pub kind: Option<&'static dyn Kind>,
    /// Whether it is a game that we do not play.
    pub is_unknown_game: bool,
    /// The words of the clauses that are about the game, which may name its variant.
    pub words: Vec<Word>,
    pub level: Option<Level>,
    pub rating: Option<usize>,
    pub opponent: Option<Opponent>,
    pub wants_referee: bool,
    /// Whether it only wonders about a game, or asks for one at another time.
    pub is_for_later: bool,
    /// Whether the text says anything beyond greetings and settings.
    pub has_substance: bool,
    /// Whether it asks for a game in so many words, and not just by a name and a question mark.
    pub invites: bool,
    /// Whether the writer seems to want to play, in whatever words. That is enough in a first mail that names a game.
    pub is_eager: bool,
    /// Whether it asks or denies something.
    pub has_doubts: bool,
}

impl Challenge {
    pub(super) fn find(prose: &Prose) -> Challenge {
        let mut challenge = Challenge::default();
        let mut asking: Vec<Word> = Vec::new();
        for (clause, words) in prose.each() {
            let ask = match ask(clause, words) {
                // "For sale from our loft: connect four."
                Ask::Name if challenge.has_substance && !clause.opener.contains(Tag::End) => {
                    Ask::No
                }
                ask => ask,
            };
            challenge.is_eager = eagerness(clause, words).unwrap_or(challenge.is_eager);
            let is_setting = is_affirmed(clause, words) && is_about_the_game(words);
            challenge.ask = challenge.ask.max(ask);
            challenge.has_doubts |= clause.is_question || any(words, Tag::Not);
            challenge.has_substance |=
                !is_setting && words.len() > 1 && !begins(words, Tag::Courtesy);
            if ask > Ask::No {
                let asks = Tag::Invite
                    | Tag::Request
                    | Tag::Play
                    | Tag::Begin
                    | Tag::Wish
                    | Tag::Please
                    | Tag::Game;
                // "I want to win at chess" must not end a game that is on.
                let is_other_deed =
                    |word: &Word| word.is(Tag::Verb | Tag::Show) && !word.is(asks | Tag::Me);
                // Nor must "can you play chess?" or "I had to restart".
                let tags = tags_of(words);
                let is_firm = Tag::Invite | Tag::Wish | Tag::Please | Tag::Correct;
                let is_idle = tags.is_disjoint(is_firm)
                    && if tags.contains(Tag::Request) {
                        tags.is_disjoint(Tag::Me | Tag::ToMe | Tag::Game | Tag::Begin)
                    } else {
                        tags.is_superset(Tag::Me | Tag::Auxiliary)
                    };
                challenge.invites |= !tags.is_disjoint(asks)
                    && !is_idle
                    && !is_called_off(prose, clause)
                    && (ask == Ask::Afresh || is_about_the_game(words))
                    && !words.iter().any(is_other_deed);
                challenge.is_for_later |= is_for_later(words);
                asking.extend_from_slice(words);
                challenge.is_unknown_game |= names_another_game(words);
                challenge.opponent = challenge
                    .opponent
                    .take()
                    .or_else(|| opponent(prose, clause));
            }
            if ask > Ask::No || is_setting {
                // Lists of numbers run across clauses.
                let joint = prose.words.get(clause.range.end);
                challenge.words.extend(words.iter().chain(joint).cloned());
                challenge.level = challenge.level.or_else(|| level(words, is_setting));
                challenge.rating = challenge.rating.or_else(|| rating(words));
            }
            if is_affirmed(clause, words) {
                challenge.level = challenge
                    .level
                    .or_else(|| words.iter().find_map(|word| word.term("level-requests")));
                // "Medium difficulty" is about the game wherever it stands.
                let has_noun = any(words, Tag::Level);
                challenge.level = challenge.level.or_else(|| {
                    level(words, false).filter(|_| has_noun && !any(words, Tag::Others))
                });
                challenge.wants_referee |=
                    words.iter().any(|word| word.means("spelling", "referee"));
            }
        }
        challenge.kind = kind_named(&asking);
        challenge.is_unknown_game &= challenge.kind.is_none();
        challenge.kind = challenge.kind.or_else(|| kind_named(&challenge.words));
        challenge
    }
}

/// "We could start again", "New game? No, let's finish".
fn is_called_off(prose: &Prose, clause: &Clause) -> bool {
    let is_vague = |word: &Word| word.is(Tag::Hedge | Tag::OtherTime);
    prose.sentence(clause.sentence).any(is_vague)
        || is_withdrawn(prose, clause.range.end, false, &[])
        || is_forbidden(prose)
}

pub(super) fn is_affirmed(clause: &Clause, words: &[Word]) -> bool {
    let is_aside = clause.opener.contains(Tag::Because);
    !is_aside && !any(words, Tag::Not | Tag::Past | Tag::Played)
}

/// Whether a clause speaks for playing now or against it, if it does either.
fn eagerness(clause: &Clause, words: &[Word]) -> Option<bool> {
    let has = |some: Tags| any(words, some);
    let (is_named, wants) = (names_a_game(words), has(Tag::Wish | Tag::Invite));
    let is_contest = has(Tag::Play | Tag::Game | Tag::Against)
        || words.iter().any(|word| word.means("spelling", "contest"));
    let is_plain = words
        .iter()
        .all(|word| is_frame(word) || word.is(Tag::Not | Tag::Begin) || word.ordinal.is_some());
    if has(Tag::Not | Tag::OtherTime) && !has(Tag::Past | Tag::Played | Tag::Question) {
        return (has(Tag::Play | Tag::Begin | Tag::Game | Tag::Invite) && !has(Tag::You.into()))
            .then_some(false);
    }
    let is_told = has(Tag::OtherTime | Tag::Played | Tag::Not)
        || (clause.is_conditional && has(Tag::Hedge.into()))
        || (has(Tag::Past | Tag::Others) && !wants && !clause.is_question)
        || (has(Tag::Question.into()) && !wants)
        || clause.opener.contains(Tag::Because)
        || words
            .iter()
            .any(|word| word.is_in("requests") || word.means("spelling", "thanks"));
    (!is_told && ((is_named && is_contest) || (wants && (is_plain || is_contest)))).then_some(true)
}

fn is_for_later(words: &[Word]) -> bool {
    words
        .iter()
        .any(|word| word.is(Tag::OtherTime) || word.means("spelling", "wonder"))
}

pub(super) fn names_a_game(words: &[Word]) -> bool {
    words.iter().any(|word| word.is_in("games"))
}

/// Whether a clause holds nothing but the names of games, variants, sides and levels, and words that frame them.
pub(super) fn is_about_the_game(words: &[Word]) -> bool {
    let tables = [
        "games", "variants", "rows", "levels", "sides", "nim", "lines", "ships",
    ];
    let fits = |(index, word): (usize, &Word)| {
        (is_frame(word) && !word.is(Tag::Question))
            || word.is(Tag::Level | Tag::By | Tag::Begin)
            || word.text.starts_with(|c: char| c.is_ascii_digit())
            || word.number.or(word.ordinal).is_some()
            || word.term("commands") == Some(Command::Board)
            || word.term("commands") == Some(Command::Rules)
            || tables.iter().any(|table| word.is_in(table))
            || words.get(index..).and_then(size_at).is_some()
    };
    // "I have a 4x4" and "that is hard" tell of something else.
    let tags = tags_of(words);
    let asks = Tag::Verb | Tag::Wish | Tag::Invite | Tag::Request | Tag::Play | Tag::Level;
    let is_telling = (!tags.is_disjoint(Tag::Me | Tag::Pronoun)
        || (tags.contains(Tag::Copula) && names_a_game(words)))
        && tags.is_disjoint(asks);
    words.iter().enumerate().all(fits) && !is_telling
}

fn ask(clause: &Clause, words: &[Word]) -> Ask {
    let tags = tags_of(words);
    let has_size = (0..words.len()).any(|at| words.get(at..).and_then(size_at).is_some());
    let is_named =
        names_a_game(words) || (has_size && tags.contains(Tag::Invite) && is_about_the_game(words));
    let is_help = words.iter().any(|word| {
        word.term("requests")
            .is_some_and(|it: Command| it != Command::Unmet)
    });
    let is_supposed = clause.is_conditional
        && !tags.contains(Tag::Invite)
        && (clause.opener.contains(Tag::And) || begins(words, Tag::If));
    let is_half_meant =
        clause.is_conditional && tags.contains(Tag::Hedge) && !tags.contains(Tag::Wish);
    // "To play the innkeeper".
    let plays_a_part = words
        .array_windows()
        .any(|[play, the, part]| play.is(Tag::Play) && the.is(Tag::Article) && part.is_unknown());
    let is_aside = is_supposed
        || is_half_meant
        || is_help
        || (plays_a_part && !is_named && !tags.contains(Tag::Game));
    if !is_affirmed(clause, words) || is_aside || tags.contains(Tag::Report) {
        return Ask::No;
    }
    let opening = skip(words, Tag::Filler | Tag::Courtesy | Tag::Please | Tag::Yes);
    let begins_with = |tags| begins(opening, tags);
    let is_framed = words
        .iter()
        .all(|word| is_frame(word) || word.is(Tag::Begin));
    // "Can you bring the sprouts?"
    let is_a_thing = tags.is_disjoint(Tag::Play | Tag::Begin | Tag::Game | Tag::Invite)
        && words.array_windows().any(|[verb, the, name]| {
            !verb.is(Tag::Me) && the.is(Tag::Article | Tag::Ordinary) && name.is_in("games")
        });
    let invites = !tags.is_disjoint(Tag::Invite | Tag::Request)
        || begins_with(Tag::Play | Tag::Begin)
        || (tags.contains(Tag::Wish)
            && !tags.is_disjoint(Tag::Me | Tag::You | Tag::Play)
            && !tags.contains(Tag::Others))
        || (tags.contains(Tag::Please) && is_about_the_game(words));
    let is_fresh = words
        .iter()
        .any(|word| word.is(Tag::Fresh) && word.is(Tag::Game));
    let is_brief_question = clause.is_question
        && tags.is_disjoint(Tag::Question | Tag::Copula | Tag::Auxiliary)
        && is_about_the_game(words);
    // "This game" is the one that is on.
    let is_game = |word: &Word| word.is(Tag::Game) && !word.is(Tag::Pronoun);
    let is_a_game = words
        .array_windows()
        .any(|[one, next]| is_game(next) && !one.is(Tag::Pronoun | Tag::My | Tag::Your | Tag::To))
        || opening.first().is_some_and(is_game);
    // "One quick game of nim before bed".
    let head = opening
        .iter()
        .find(|word| !word.is(Tag::Article | Tag::Filler) && word.number != Some(1));
    let is_elliptic = head.is_some_and(|word| word.is(Tag::Game))
        && tags.is_disjoint(Tag::Copula | Tag::Courtesy | Tag::Others);
    let wonders = words.iter().any(|word| word.means("spelling", "wonder"));

    let ask = if is_a_thing && tags.contains(Tag::Request) {
        Ask::No
    } else if is_fresh
        && (is_framed || invites && !tags.contains(Tag::My))
        && !tags.contains(Tag::Question)
    {
        Ask::Afresh
    } else if (is_named || is_a_game)
        && (invites || is_brief_question)
        && (tags.contains(Tag::Invite) || !tags.contains(Tag::Question))
    {
        Ask::AGame
    } else if (invites
        && (tags.contains(Tag::Play) || tags.is_superset(Tag::Begin | Tag::Game))
        && !tags.contains(Tag::Question))
        || (is_named && (wonders || is_elliptic))
        || (words.len() <= 2 && is_framed && begins_with(Tag::Game | Tag::Begin))
    {
        Ask::Loosely
    } else if (is_named || size_at(opening).is_some())
        && is_about_the_game(words)
        && !words.iter().any(|word| word.means("spelling", "thanks"))
    {
        Ask::Name
    } else if is_named
        && clause.is_question
        && !begins_with(Tag::OtherTime.into())
        && words.len() <= 3
        && !tags.contains(Tag::Question)
    {
        Ask::Loosely
    } else {
        Ask::No
    };
    if is_for_later(words) || clause.is_conditional {
        ask.min(Ask::Loosely)
    } else {
        ask
    }
}

/// A name on the list of games that we lack, or "a game of" something unknown.
fn names_another_game(words: &[Word]) -> bool {
    let is_strange =
        |[game, of, name]: &[Word; 3]| game.is(Tag::Game) && of.is(Tag::Of) && name.is_unknown();
    let is_titled = |[play, name]: &[Word; 2]| {
        play.is(Tag::Play)
            && name.text.starts_with(char::is_uppercase)
            && name.text.ends_with(char::is_lowercase)
            && name.is_unknown()
    };
    words.iter().any(|word| word.means("games", "other"))
        || words.array_windows().any(is_strange)
        || words.array_windows().any(is_titled)
}

fn level(words: &[Word], is_setting: bool) -> Option<Level> {
    let at = words
        .iter()
        .position(|word| word.is_in("levels") && !word.is_slip)?;
    let near = words.get(at.saturating_sub(1)..(at + 2).min(words.len()))?;
    let is_of_the_game = names_a_game(near) || any(near, Tag::Level | Tag::Game | Tag::Preposition);
    words
        .get(at)?
        .term("levels")
        .filter(|_| is_setting || is_of_the_game)
}

/// "at about 1500", "1500 Elo".
fn rating(words: &[Word]) -> Option<usize> {
    let is_meant = any(words, Tag::Level | Tag::When | Tag::Measure);
    words
        .iter()
        .filter_map(|word| word.number)
        .find(|number| is_meant && RATINGS.contains(number))
}

/// "with bob@example.net", "against a friend".
fn opponent(prose: &Prose, clause: &Clause) -> Option<Opponent> {
    let joint = clause.range.clone().find(|&at| {
        prose
            .words
            .get(at)
            .is_some_and(|word| word.is(Tag::With | Tag::Against))
    })?;
    let following = prose
        .words
        .iter()
        .enumerate()
        .skip(joint + 1)
        .take(6)
        .take_while(|(_, word)| !word.is(Tag::End));
    let address = following.clone().find_map(|(at, _)| prose.address_at(at));
    let friend = following
        .take(3)
        .any(|(_, word)| word.means("spelling", "friend"));
    address
        .cloned()
        .map(Opponent::Address)
        .or(friend.then_some(Opponent::Anyone))
}
