//! Words that ask for a game, and say which, on what side, at what level and against whom.

use super::commands::Command;
use super::pattern::is_frame;
use super::prose::{Clause, Prose};
use crate::engine::{Level, Side};
use crate::games::{Kind, kind_named, size_at};
use crate::text::{Tag, Word, skip, tags_of};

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
    /// Whether it asks or denies something.
    pub has_doubts: bool,
}

impl Challenge {
    pub(super) fn find(prose: &Prose) -> Challenge {
        let mut challenge = Challenge::default();
        let mut asking: Vec<Word> = Vec::new();
        for (clause, words) in prose.each() {
            let ask = ask(clause, words);
            let is_setting = is_affirmed(clause, words) && is_about_the_game(words);
            challenge.ask = challenge.ask.max(ask);
            challenge.has_doubts |= clause.is_question || tags_of(words).contains(Tag::Not);
            challenge.has_substance |= !is_setting
                && words.len() > 1
                && !words.first().is_some_and(|word| word.is(Tag::Courtesy));
            if ask > Ask::No {
                let asks = Tag::Invite
                    | Tag::Request
                    | Tag::Play
                    | Tag::Begin
                    | Tag::Wish
                    | Tag::Please
                    | Tag::Game;
                challenge.invites |= !tags_of(words).is_disjoint(asks);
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

fn is_affirmed(clause: &Clause, words: &[Word]) -> bool {
    let is_aside = clause.opener.contains(Tag::Because);
    !is_aside && tags_of(words).is_disjoint(Tag::Not | Tag::Past | Tag::Played)
}

fn is_for_later(words: &[Word]) -> bool {
    words
        .iter()
        .any(|word| word.is(Tag::OtherTime) || word.means("spelling", "wonder"))
}

fn names_a_game(words: &[Word]) -> bool {
    words
        .iter()
        .any(|word| word.terms("games").next().is_some())
}

/// Whether a clause holds nothing but the names of games, variants, sides and levels, and words that frame them.
fn is_about_the_game(words: &[Word]) -> bool {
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
            || tables
                .iter()
                .any(|table| word.terms(table).next().is_some())
            || words.get(index..).and_then(size_at).is_some()
    };
    // "I have a 4x4" and "that is hard" tell of something else.
    let tags = tags_of(words);
    let asks = Tag::Verb | Tag::Wish | Tag::Invite | Tag::Request | Tag::Play | Tag::Level;
    let is_telling =
        words.iter().any(|word| word.is(Tag::Me | Tag::Pronoun)) && tags.is_disjoint(asks);
    words.iter().enumerate().all(fits) && !is_telling
}

fn ask(clause: &Clause, words: &[Word]) -> Ask {
    let tags = tags_of(words);
    let is_named = names_a_game(words);
    let is_help = words
        .iter()
        .any(|word| word.term::<Command>("requests").is_some());
    let is_supposed = clause.is_conditional
        && !tags.contains(Tag::Invite)
        && (clause.opener.contains(Tag::And) || words.first().is_some_and(|word| word.is(Tag::If)));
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
    let begins_with = |tags| opening.first().is_some_and(|word| word.is(tags));
    let is_framed = words
        .iter()
        .all(|word| is_frame(word) || word.is(Tag::Begin));
    let invites = !tags.is_disjoint(Tag::Invite | Tag::Request)
        || begins_with(Tag::Play | Tag::Begin)
        || (tags.contains(Tag::Wish)
            && !tags.is_disjoint(Tag::Me | Tag::You | Tag::Play)
            && !tags.contains(Tag::Others))
        || (tags.contains(Tag::Please) && is_about_the_game(words));
    let is_fresh = words
        .iter()
        .any(|word| word.is(Tag::Fresh) && word.is(Tag::Game));
    let is_brief_question =
        clause.is_question && !tags.contains(Tag::Question) && is_about_the_game(words);
    // "This game" is the one that is on.
    let is_a_game = words
        .array_windows()
        .any(|[one, next]| next.is(Tag::Game) && !one.is(Tag::Pronoun | Tag::My | Tag::Your))
        || begins_with(Tag::Game.into());
    // "One quick game of nim before bed".
    let head = opening
        .iter()
        .find(|word| !word.is(Tag::Article | Tag::Filler) && word.number != Some(1));
    let is_elliptic = head.is_some_and(|word| word.is(Tag::Game))
        && tags.is_disjoint(Tag::Copula | Tag::Courtesy | Tag::Others);
    let wonders = words.iter().any(|word| word.means("spelling", "wonder"));

    let ask = if is_fresh
        && (is_framed || invites && !tags.contains(Tag::My))
        && !tags.contains(Tag::Question)
    {
        Ask::Afresh
    } else if (is_named || is_a_game)
        && (invites || is_brief_question)
        && !(tags.contains(Tag::Question) && !tags.contains(Tag::Invite))
    {
        Ask::AGame
    } else if (invites && tags.contains(Tag::Play) && !tags.contains(Tag::Question))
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
        .position(|word| word.terms("levels").next().is_some() && !word.is_slip)?;
    let near = words.get(at.saturating_sub(1)..(at + 2).min(words.len()))?;
    let is_of_the_game =
        names_a_game(near) || !tags_of(near).is_disjoint(Tag::Level | Tag::Game | Tag::Preposition);
    words
        .get(at)?
        .term("levels")
        .filter(|_| is_setting || is_of_the_game)
}

/// "at about 1500", "1500 Elo".
fn rating(words: &[Word]) -> Option<usize> {
    let is_meant = !tags_of(words).is_disjoint(Tag::Level | Tag::When | Tag::Measure);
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

/// The side that the sender takes, in a game whose sides have these names. To name both is to offer the choice.
pub(super) fn side(prose: &Prose, names: [&str; 2]) -> Option<Side> {
    let clauses = prose.each().filter(|(clause, words)| {
        is_affirmed(clause, words) && !tags_of(words).contains(Tag::Question)
    });
    let mut sides =
        clauses.flat_map(|(_, words)| (0..words.len()).filter_map(|at| side_at(words, at, names)));
    let first = sides.next()?;
    sides.all(|side| side == first).then_some(first)
}

/// The sender's side, if the word at `at` gives a side to somebody.
fn side_at(words: &[Word], at: usize, names: [&str; 2]) -> Option<Side> {
    let (before, rest) = words.split_at_checked(at)?;
    let (word, after) = rest.split_first()?;
    let next = after.first();
    // "I'm a beginner", "my first game" and "start a game" take no side.
    let describes = next.is_some_and(|next| {
        next.is_unknown()
            || (next.is(Tag::Game | Tag::Unit | Tag::Ordinary) && !next.is(Tag::Mark))
            || next.terms("levels").next().is_some()
    });
    let is_a_name =
        (word.tags - Tag::By).is_empty() || (word.text.starts_with(char::is_uppercase) && at > 0);
    let named = Side::BOTH
        .into_iter()
        .zip(names)
        .find(|(_, name)| word.means("sides", name))
        .filter(|_| is_a_name && !describes);
    let counted = word
        .ordinal
        .and_then(|place| Side::BOTH.get(place.checked_sub(1)?))
        .filter(|_| !describes);
    let has_object = names_a_game(after)
        || !tags_of(after)
            .is_disjoint(Tag::Game | Tag::Play | Tag::Fresh | Tag::Article | Tag::Others)
            && !tags_of(after).contains(Tag::Move)
            && !next.is_some_and(|next| next.is(Tag::With | Tag::Preposition));
    let is_together = tags_of(words.get(..=at)?).contains(Tag::Invite)
        && before
            .iter()
            .all(|word| !word.is(Tag::Me) || word.is(Tag::Invite));
    let begins = (word.is(Tag::Begin)
        && !has_object
        && !is_together
        && !after.iter().any(|word| word.ordinal == Some(2)))
    .then_some(Side::First);
    let side = named
        .map(|(side, _)| side)
        .or(counted.copied())
        .or(begins)?;
    if after
        .iter()
        .chain(before)
        .any(|word| word.is(Tag::Or) && !word.text.starts_with(char::is_uppercase))
    {
        return None;
    }

    let is_mine = |word: &Word| word.is(Tag::Me | Tag::ToMe | Tag::My | Tag::Claim | Tag::Others);
    // In "I'll beat you as Black", "you" is no subject.
    let is_yours = |(index, word): (usize, &Word)| {
        let is_object = index > 0
            && before.get(index - 1).is_some_and(|verb| {
                verb.is_unknown() || verb.is(Tag::Play | Tag::Invite | Tag::With | Tag::Against)
            });
        word.is(Tag::You | Tag::Your) && !is_object
    };
    let owners = words
        .iter()
        .enumerate()
        .take(at + 1)
        .rev()
        .chain(words.iter().enumerate().skip(at + 1));
    let owner = owners.into_iter().find_map(|(index, word)| {
        if is_yours((index, word)) {
            Some(side.other())
        } else {
            is_mine(word).then_some(side)
        }
    });
    // "Chess, as White".
    owner.or(named.map(|_| side).filter(|_| {
        is_about_the_game(words) && !tags_of(words).contains(Tag::Verb)
            || before
                .last()
                .is_some_and(|word| word.is(Tag::Preposition | Tag::With))
    }))
}
