//! What a challenge asks for: which game, in which variant, and against whom.

use super::Reading;
use super::act::Act;
use super::command::{Command, Effect};
use super::confidence::{Confidence, Cost};
use super::model::{Guess, Text};
use super::prose::sentences;
use super::situation::{Occasion, Situation};
use super::terms::TermWord;
use crate::engine::Side;
use crate::games::{Game, KINDS, Kind, Link, kind_named, size_at};
use crate::text::{Tag, Word, WordTable, any};

/// Ratings that people ask to be played at.
const RATINGS: std::ops::RangeInclusive<usize> = 400..=3200;

/// A wish for a new game.
#[derive(Clone, Debug, Default)]
pub(crate) struct Challenge {
    /// Otherwise the bot asks first.
    pub is_sure: bool,
    /// Whether it asks in so many words. "Chess: Nf3" does not, and is a move if a game of chess is open.
    pub is_explicit: bool,
    pub against: Against,
    /// Whether it may be meant for another opponent. Then the bot asks, unless the mail is addressed to one.
    pub doubts_opponent: bool,
    /// The rating at which the bot is to play.
    pub rating: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Against {
    #[default]
    Bot,
    /// With the address, if the mail names one.
    Friend(Option<String>),
    Anyone,
    /// All who join a tournament.
    Field,
}

/// The game that a mail names.
#[derive(Clone, Debug, Default)]
pub(crate) struct NamedGame {
    pub kind: Option<&'static dyn Kind>,
    /// Whether the text names it, and not only the rules link or the subject.
    pub is_in_text: bool,
    /// Whether it is a game that we do not play.
    pub is_unknown: bool,
    /// The words that may name its variant.
    pub words: Vec<Word>,
}

/// The places of the words that may name a game: those of the lexicon, and a strange one after "a game of" or "play".
pub(super) fn names(words: &[Word]) -> Vec<usize> {
    let is_name = |&at: &usize| match words.get(..=at) {
        Some([.., word]) if word.is_in(WordTable::GAMES) => true,
        Some([.., word]) if !word.is_unknown() || !word.text.chars().all(char::is_alphabetic) => {
            false
        }
        Some([.., game, of, _]) if game.is(Tag::Game) && of.is(Tag::Of) => true,
        Some([.., play, word]) => {
            play.is(Tag::Play)
                && word.text.starts_with(char::is_uppercase)
                && word.text.ends_with(char::is_lowercase)
        }
        _ => false,
    };
    (0..words.len()).filter(is_name).collect()
}

impl Reading {
    pub(super) fn challenge(
        &self,
        text: &Text,
        guess: &Guess,
        situation: &Situation,
    ) -> Option<Challenge> {
        let (with_bot, with_friend) = (guess.chance(Act::Starts), guess.chance(Act::Invites));
        let (club, in_club) = [
            (Against::Anyone, Act::Seeks),
            (Against::Field, Act::Tournament),
        ]
        .map(|(against, act)| (against, guess.chance(act)))
        .into_iter()
        .max_by(|one, other| one.1.total_cmp(&other.1))?;
        // "Chess with anyone" is the documented form, so it needs only to be a challenge.
        let is_with_anyone = text.names.iter().any(|&name| {
            let mut sentence = (text.words.iter().skip(name)).take_while(|word| !word.is(Tag::End));
            sentence.any(|word| word.means(TermWord::Anyone))
        });
        let (club, in_club) = match is_with_anyone {
            true if club == Against::Anyone || in_club < 0.5 => (
                Against::Anyone,
                Act::CHALLENGES.map(|act| guess.chance(act)).iter().sum(),
            ),
            // The model takes some of a tournament's terms for wishes that we cannot meet.
            _ if club == Against::Field
                && (self.terms.stays_out || self.terms.rounds.is_some())
                && in_club > 0.05 =>
            {
                (club, in_club + guess.chance(Act::Command(Command::Unmet)))
            }
            _ => (club, in_club),
        };
        let with_people = with_friend + guess.chance(Act::Seeks) + guess.chance(Act::Tournament);
        if in_club > with_bot.max(with_friend) {
            let wanted = Cost::Game.confidence(in_club);
            return (wanted > Confidence::Unlikely).then(|| Challenge {
                is_sure: wanted == Confidence::Sure,
                is_explicit: true,
                against: club,
                ..Challenge::default()
            });
        }
        let abandons = situation.occasion == Occasion::OpenGame;
        // A rules link or a drawing is how the convention asks the bot for a game.
        let has_notation = self.link.is_some() || !self.drawings.is_empty();
        let wanted = match (
            situation.occasion,
            Cost::Game.confidence(with_bot + with_friend),
        ) {
            (Occasion::OpenGame, _) => Cost::Grave.confidence(with_bot + with_friend),
            (Occasion::NoGame, _) if self.opens_by_link(text, guess) => Confidence::Sure,
            (Occasion::NoGame, Confidence::Likely) if has_notation => Confidence::Sure,
            (_, wanted) => wanted,
        };
        let address = self.prose.addresses.first().cloned();
        let share_of_bot = with_bot / (with_bot + with_people).max(f32::MIN_POSITIVE);
        let is_for_bot = Cost::Opponent.confidence(share_of_bot) == Confidence::Sure;
        let names_a_person = text
            .words
            .iter()
            .any(|word| word.is(Tag::Others) || word.is_listed(WordTable::CHALLENGES, "friend"));
        let is_for_friend = match address {
            Some(_) => !is_for_bot,
            None => with_friend > with_bot && (names_a_person || !has_notation),
        };
        let may_be_for_person =
            names_a_person || any(&text.words, Tag::With | Tag::Against) || share_of_bot < 0.6;
        let doubts_opponent = !is_for_friend
            && (address.is_some() || (may_be_for_person && !is_for_bot && !has_notation));
        let wanted = match (wanted, guess.acts.first()) {
            // An invitation gives its sender a code, and does nothing else.
            (Confidence::Likely, Some((Act::Invites, _))) if !abandons => Confidence::Sure,
            (Confidence::Likely, Some((Act::Command(_), _))) => Confidence::Unlikely,
            _ => wanted,
        };
        let asking = Tag::Invite | Tag::Play | Tag::Game | Tag::Request | Tag::Begin | Tag::Fresh;
        (wanted > Confidence::Unlikely).then(|| Challenge {
            is_sure: wanted == Confidence::Sure,
            is_explicit: abandons
                || is_for_friend
                || guess.level.is_some()
                || any(&self.prose.words, asking),
            against: if is_for_friend {
                Against::Friend(address)
            } else {
                Against::Bot
            },
            doubts_opponent,
            rating: rating(&text.words),
        })
    }

    fn opens_by_link(&self, text: &Text, guess: &Guess) -> bool {
        let is_named = text.names.iter().any(|&at| at >= text.subject);
        let asks_for_a_game = match guess.acts.first() {
            Some((Act::Command(command), _)) => {
                is_named && command.effect() == Effect::Shows && *command != Command::Rules
            }
            _ => is_named || self.drawings.is_empty(),
        };
        // A program's first move in ghost may be a reply, and has no board to know it by.
        let is_first_move =
            self.has_move_line() && self.drawings.is_empty() && !self.variant.is_empty();
        self.link.is_some() && (!self.is_reply || is_first_move) && asks_for_a_game
    }

    /// By the name that the model picks, the rules link, or the first name, in that order.
    /// `in_thread`, the subject is about the game before.
    pub fn named_game(&self, in_thread: bool) -> NamedGame {
        let text = self.text(&Situation::default());
        let body = if in_thread { text.subject } else { 0 };
        let kind_at = |at: usize| kind_named(text.words.get(at..=at)?);
        let names: Vec<usize> = text
            .names
            .iter()
            .copied()
            .filter(|&at| at >= body)
            .collect();
        let picked = (!names.is_empty())
            .then(|| self.first_guess().name)
            .flatten();
        let picked = picked.filter(|at| names.contains(at));
        let first_known = || names.iter().copied().find(|&at| kind_at(at).is_some());
        let name = match self.link {
            Some(_) => picked.filter(|&at| at >= text.subject),
            None => picked.or_else(first_known),
        };
        // "Fischer random chess".
        let is_other = |word: &Word| word.is_listed(WordTable::GAMES, "other");
        let is_unknown = name.is_some_and(|at| {
            kind_at(at).is_none()
                || text
                    .words
                    .iter()
                    .take(at + 2)
                    .skip(at.saturating_sub(1))
                    .any(is_other)
        });
        let mut words = variant_words(&text.words, body, name);
        words.extend(self.variant.iter().cloned());
        let kind = match (name, self.link) {
            (Some(_), _) => kind_named(&words),
            (None, Some(Link::To(kind))) => Some(kind),
            (None, _) if in_thread => None,
            // The subject of a reply asks for nothing, but may name the game.
            (None, _) => {
                words.extend(self.subject.iter().filter(|_| self.is_reply).cloned());
                kind_named(&words).or_else(|| implied_kind(&text.words))
            }
        };
        let is_unknown = is_unknown || self.link == Some(Link::Unknown);
        NamedGame {
            kind: kind.filter(|_| !is_unknown),
            is_in_text: !is_unknown
                && name.is_some_and(|at| {
                    text.names
                        .iter()
                        .any(|&it| it >= text.subject && kind_at(it) == kind_at(at))
                }),
            is_unknown,
            words,
        }
    }

    /// The side that the sender takes: one that they name, or else what the model makes of "you start" and the like.
    pub fn side(&self) -> Option<Side> {
        let words = || self.prose.words.iter().chain(&self.subject);
        // To go second takes more than a first move that the model has misread.
        let gives_way = words().any(|word| {
            word.is(Tag::You | Tag::Not)
                || word.ordinal == Some(2)
                || word.is_in(WordTable::SIDES) && word.letter().is_none()
        });
        let is_notation = self.orders.as_ref().is_some_and(|it| it.rest.is_empty());
        let guessed = || {
            let side =
                (!is_notation || !self.subject.is_empty()).then(|| self.first_guess().side)?;
            side.filter(|&side| side == Side::First || (gives_way && !self.has_move_line()))
        };
        match named_sides(&self.prose.words, self.named_game(false).kind).as_slice() {
            [] => guessed(),
            [first, rest @ ..] => first.filter(|_| rest.iter().all(|it| it == first)),
        }
    }
}

/// The sender's side by each clause that gives one to "I" or "you". `None` stands for a choice that is offered.
fn named_sides(words: &[Word], game: Option<&'static dyn Kind>) -> Vec<Option<Side>> {
    let side_of = |word: &Word| {
        let is_a_name = !word.is_slip
            && !word.is(Tag::Article)
            && (word.letter().is_none() || word.text.starts_with(char::is_uppercase));
        // "B" is a side in dots and boxes, and a move in ghost.
        let mut names = KINDS
            .iter()
            .filter(|&&kind| game.is_none_or(|game| game == kind))
            .flat_map(|kind| Side::BOTH.into_iter().zip(kind.facts().sides));
        names
            .find(|(_, name)| is_a_name && word.is_listed(WordTable::SIDES, name))
            .map(|it| it.0)
    };
    let offers_choice = |sentence: &[Word]| {
        let is_option =
            |word: &Word| side_of(word).is_some() || matches!(word.ordinal, Some(1 | 2));
        sentence
            .array_windows()
            .any(|[or, next]| or.is(Tag::Or) && side_of(or).is_none() && is_option(next))
            && sentence.iter().filter(|word| is_option(word)).count() > 1
    };
    let of_clause = |clause: &[Word]| {
        let by_place = match clause {
            [.., verb, place] if verb.is(Tag::Verb) => place
                .ordinal
                .and_then(|it| Side::BOTH.get(it.checked_sub(1)?)),
            _ => None,
        };
        let by_name = clause
            .iter()
            .enumerate()
            .find_map(|(at, word)| Some((at, side_of(word)?)));
        let (at, side) = by_name.or(by_place.map(|&side| (clause.len() - 1, side)))?;
        let before = clause.get(..at).filter(|_| {
            !any(
                clause,
                Tag::Not | Tag::Past | Tag::Played | Tag::Others | Tag::If,
            )
        })?;
        // In "I'll beat you as Black" and "you can give me X", the pronouns say too little.
        match (
            any(before, Tag::Me | Tag::ToMe | Tag::My),
            any(before, Tag::You | Tag::Your),
        ) {
            (true, false) => Some(Some(side)),
            (false, true) if !any(clause, Tag::Me | Tag::ToMe) => Some(Some(side.other())),
            _ => None,
        }
    };
    let of_sentence = |sentence: &[Word]| match offers_choice(sentence) {
        true => vec![None],
        false => sentence
            .split(|word| word.is(Tag::Pause | Tag::And | Tag::But | Tag::End))
            .filter_map(of_clause)
            .collect(),
    };
    let mut sides: Vec<Option<Side>> = sentences(words).flat_map(of_sentence).collect();
    // "X or O? I'll take X."
    if sides.iter().any(Option::is_some) {
        sides.retain(Option::is_some);
    }
    sides
}

/// "I'll have White" and "1. e4" ask for chess without naming it.
fn implied_kind(words: &[Word]) -> Option<&'static dyn Kind> {
    KINDS.iter().copied().find(|kind| {
        let facts = kind.facts();
        let is_side = |word: &Word| {
            !word.is_slip
                && facts
                    .sides
                    .iter()
                    .any(|side| side.len() > 1 && word.is_listed(WordTable::SIDES, side))
        };
        let opens = |[number, dot, mv]: &[Word; 3]| {
            let start = || Game::open(facts.usual.first()?).ok();
            number.text == "1"
                && dot.is_mark(".")
                && start().is_some_and(|game| game.read_turn(&mv.text).is_ok())
        };
        words.iter().any(is_side) || (facts.has_record_file && words.array_windows().any(opens))
    })
}

/// The sentence with the game's `name`, and those from `body` on that hold little but a size or a rule.
fn variant_words(words: &[Word], body: usize, name: Option<usize>) -> Vec<Word> {
    let tables: Vec<WordTable> = KINDS
        .iter()
        .flat_map(|kind| kind.facts().variant_words)
        .copied()
        .collect();
    let (mut named, mut others, mut start) = (Vec::new(), Vec::new(), 0);
    for sentence in words.split_inclusive(|word| word.is(Tag::End)) {
        let range = start..start + sentence.len();
        start = range.end;
        let has_size = (0..sentence.len()).any(|at| sentence.get(at..).and_then(size_at).is_some());
        // Beside a size, "connect four" is a rule and not another game.
        let own = sentence.iter().zip(range.clone()).filter(|&(word, at)| {
            Some(at) == name
                || !word.is_in(WordTable::GAMES)
                || (has_size && word.is_in(WordTable::ROWS))
        });
        let own = own.map(|(word, _)| word.clone());
        let is_strange = |word: &&Word| {
            word.is_unknown() && !word.is_punctuation() && !word.text.contains(char::is_numeric)
        };
        let names_a_rule = sentence
            .iter()
            .any(|word| tables.iter().any(|&table| word.is_in(table)));
        if name.is_some_and(|at| range.contains(&at)) {
            named.extend(own);
        } else if range.start >= body
            && (has_size || names_a_rule)
            && (sentence.iter().filter(is_strange).count() <= 2
                || (has_size && !any(sentence, Tag::Me | Tag::My | Tag::Others)))
            && !any(sentence, Tag::Not | Tag::Past | Tag::Played)
        {
            others.extend(own);
        }
    }
    [named, others].concat()
}

/// "at about 1500", "1500 Elo", but not "my rating is 1500".
fn rating(words: &[Word]) -> Option<usize> {
    words.iter().enumerate().find_map(|(at, word)| {
        let number = word.number.filter(|number| RATINGS.contains(number))?;
        let (before, after) = (
            words.get(at.saturating_sub(3)..at)?,
            words.get(at + 1..)?.first(),
        );
        let is_named = any(before, Tag::Level) || after.is_some_and(|next| next.is(Tag::Level));
        let follows_name = any(before, Tag::When)
            && before
                .iter()
                .any(|it| it.is_in(WordTable::GAMES) || it.is(Tag::Play));
        ((is_named || follows_name)
            && !any(before, Tag::My | Tag::Copula | Tag::Past | Tag::Played))
        .then_some(number)
    })
}
