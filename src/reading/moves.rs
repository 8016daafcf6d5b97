//! Settles which move a mail makes: by notation alone where it can, and else by the model's odds.

use super::confidence::{Confidence, Cost};
use super::mentions::{Candidate, Standing, candidates};
use super::model::{Guess, Text};
use super::prose::Prose;
use crate::games::{Clarity, Game};
use crate::text::{Language, MAIL_WORDS, Tag, Word, any};

const MOST_CHOICES: usize = 6;
/// In words.
const LONGEST_HEDGE: usize = 6;
const LONGEST_QUOTE: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Said {
    #[default]
    Nothing,
    /// One move, legal or not.
    Move(String),
    /// One move that the bot should ask about first.
    Likely(String),
    /// Moves between which the mail does not decide.
    Torn(Vec<String>),
    /// A `Move:` line with something else on it.
    Unreadable(String),
}

/// What follows a `Move:` label.
pub(super) struct MoveLine {
    text: String,
    pub words: Vec<Word>,
}

impl MoveLine {
    pub fn new(value: &str, language: Language) -> MoveLine {
        let mut words = Prose::of(&[value], language).words;
        if words.iter().all(Word::is_punctuation) {
            words = crate::text::words(value, language);
        }
        // Pieces have their English letters here, whatever the words are.
        words.iter_mut().for_each(|word| word.language = None);
        MoveLine {
            text: value.trim().to_owned(),
            words,
        }
    }

    /// The move, if it is all that the line holds.
    pub fn lone(&self, game: &Game) -> Option<String> {
        let as_typed = || Some(self.text.clone()).filter(|text| game.read_turn(text).is_ok());
        lone(&self.words, game, Clarity::Doubtful).or_else(as_typed)
    }

    /// With more on the line, what comes first is the move, unless something is set against it.
    fn said(&self, game: &Game) -> Said {
        if let Some(notation) = self.lone(game) {
            return Said::Move(notation);
        }
        let (all, _) = candidates(&self.words, game);
        let is_outer = |own: &&Candidate| !all.iter().any(|it| it.contains(own));
        let named: Vec<&Candidate> = all
            .iter()
            .filter(is_outer)
            .filter(|it| it.standing != Standing::Vague)
            .collect();
        let Some(first) = named.first() else {
            return Said::Unreadable(self.text.chars().take(LONGEST_QUOTE).collect());
        };
        let small = Tag::Pause
            | Tag::Filler
            | Tag::Article
            | Tag::Preposition
            | Tag::To
            | Tag::Cell
            | Tag::And;
        let is_small = |from, to| {
            self.words
                .get(from..to)
                .unwrap_or_default()
                .iter()
                .all(|word| word.is(small))
        };
        let rivals = named
            .iter()
            .filter(|it| it.standing == Standing::Legal && it.notation != first.notation);
        let doubts =
            Tag::Or | Tag::No | Tag::Hedge | Tag::Retract | Tag::Correct | Tag::Defer | Tag::Forbid;
        let is_glossed = self
            .words
            .get(first.range.end)
            .is_none_or(|next| !next.is_unknown() && !next.is_mark("?") && !next.is(Tag::Unit));
        let is_plain = is_small(0, first.range.start)
            && is_glossed
            && first.clarity > Clarity::Faint
            && !any(&self.words, doubts)
            && !rivals
                .clone()
                .any(|it| is_small(first.range.end, it.range.start));
        match distinct([first].into_iter().chain(rivals).map(|it| &it.notation)) {
            _ if is_plain => Said::Move(first.notation.clone()),
            several if several.len() > 1 => Said::Torn(several),
            _ if first.standing == Standing::Legal => Said::Likely(first.notation.clone()),
            _ => Said::Unreadable(self.text.chars().take(LONGEST_QUOTE).collect()),
        }
    }
}

/// The move that is the whole of `words`, but for punctuation, if it is at least as clear as `least`.
pub(super) fn lone(words: &[Word], game: &Game, least: Clarity) -> Option<String> {
    let is_mark = |word: &&Word| {
        word.is_punctuation()
            && !word.is_mark("?¿")
            && (word.tags - Tag::End - Tag::Pause - Tag::Filler).is_empty()
    };
    let breaks = words
        .iter()
        .rev()
        .take_while(|word| word.is_mark("\n"))
        .count();
    let words = words.get(words.iter().take_while(is_mark).count()..words.len() - breaks)?;
    // A number may be in a language that we do not speak.
    let foreign = MAIL_WORDS.number(&words.first()?.text.to_lowercase());
    let foreign = foreign.filter(|digits| game.read_turn(digits).is_ok());
    let (length, notation) = match game.close_mention(words) {
        Some(mention) => (
            mention.length,
            mention.notation.filter(|_| mention.clarity >= least)?,
        ),
        None => (1, foreign?.to_owned()),
    };
    let (own, rest) = words.split_at_checked(length)?;
    let is_guess = matches!(own, [only] if only.is_slip || only.is(Tag::Hedge));
    (rest.iter().all(|word| is_mark(&word)) && !is_guess).then_some(notation)
}

/// What the `Move:` lines say.
pub(super) fn on_move_lines(lines: &[MoveLine], game: &Game) -> Said {
    let mut moves: Vec<String> = Vec::new();
    for line in lines {
        match line.said(game) {
            Said::Move(notation) if moves.iter().any(|known| is_same(known, &notation, game)) => {}
            Said::Move(notation) => moves.push(notation),
            unsure => return unsure,
        }
    }
    // A recap of earlier moves does no harm beside a new one.
    let is_new = |notation: &String| Standing::of(notation, game) != Standing::Past;
    if moves.iter().any(is_new) {
        moves.retain(is_new);
    }
    match moves.as_slice() {
        [] => Said::Nothing,
        [only] => Said::Move(only.clone()),
        _ => Said::Torn(distinct(moves.iter())),
    }
}

/// A `Move:` line counts whatever the prose says, short of taking it back in so many words.
pub(super) fn beside_prose(labelled: Said, text: &Text, guess: &Guess, game: &Game) -> Said {
    let in_prose = in_prose(text, guess, Cost::Move);
    let Said::Move(notation) = &labelled else {
        return labelled;
    };
    let chance = guess
        .moves
        .iter()
        .find(|(own, _)| is_same(own, notation, game))
        .map_or(0.0, |it| it.1);
    let is_taken_back = chance < 0.5 && any(&text.words, Tag::Retract | Tag::Correct | Tag::Forbid);
    match (Standing::of(notation, game), in_prose) {
        // Our own last move, pasted back, must not outrank the sender's.
        (Standing::Past, Said::Move(other)) => Said::Move(other),
        (Standing::Legal, Said::Move(other) | Said::Likely(other))
            if is_taken_back && !is_same(&other, notation, game) =>
        {
            Said::Torn(vec![notation.clone(), other])
        }
        (Standing::Legal, _) if is_taken_back => Said::Likely(notation.clone()),
        _ => labelled,
    }
}

pub(super) fn in_prose(text: &Text, guess: &Guess, cost: Cost) -> Said {
    let mentions = |notation| text.moves().filter(move |it| it.notation == notation);
    let is_playable = |notation| {
        mentions(notation).any(|it| matches!(it.standing, Standing::Legal | Standing::Ambiguous))
    };
    // To say why a move is illegal changes nothing.
    if let Some((notation, chance)) = guess.moves.first()
        && !is_playable(notation.as_str())
        && Cost::Slight.confidence(*chance) == Confidence::Sure
    {
        return Said::Move(notation.clone());
    }
    let Some((notation, chance)) = guess.moves.iter().find(|it| is_playable(it.0.as_str())) else {
        return Said::Nothing;
    };
    let is_denied = |it: &Candidate| {
        let before = text.words.iter().take(it.range.start).rev();
        let mut spoken = before.filter(|word| !word.is_punctuation() || word.text.is_ascii());
        spoken
            .next()
            .is_some_and(|word| word.is(Tag::Not) && !word.is(Tag::No | Tag::Yes))
    };
    let is_only_asked = |it: &Candidate| {
        let mut around = text
            .words
            .iter()
            .take(it.range.start)
            .chain(text.words.iter().skip(it.range.end));
        around.clone().all(Word::is_punctuation) && around.any(|word| word.is_mark("?"))
    };
    let is_clear = text.is_whole
        && mentions(notation.as_str())
            .any(|it| it.clarity > Clarity::Doubtful && !is_denied(it) && !is_only_asked(it));
    match cost.confidence(*chance) {
        Confidence::Sure if is_clear => Said::Move(notation.clone()),
        Confidence::Unlikely => Said::Nothing,
        _ => Said::Likely(notation.clone()),
    }
}

/// "3 or 7", "maybe 7".
pub(super) fn undecided(text: &Text) -> Option<Said> {
    let legal: Vec<&Candidate> = text
        .moves()
        .filter(|it| it.standing == Standing::Legal)
        .collect();
    let joined = legal.array_windows().filter(|[one, next]| {
        let between = text
            .words
            .get(one.range.end..next.range.start)
            .unwrap_or_default();
        between.len() <= 3 && any(between, Tag::Or)
    });
    let notations = distinct(joined.flatten().map(|it| &it.notation));
    let is_hedged = text.words.len() <= LONGEST_HEDGE && any(&text.words, Tag::Hedge);
    match distinct(legal.iter().map(|it| &it.notation)).as_slice() {
        _ if notations.len() > 1 => Some(Said::Torn(notations)),
        [only] if is_hedged => Some(Said::Likely(only.clone())),
        _ => None,
    }
}

fn distinct<'a>(notations: impl Iterator<Item = &'a String>) -> Vec<String> {
    let mut kept: Vec<String> = Vec::new();
    for notation in notations {
        if kept.len() < MOST_CHOICES && !kept.contains(notation) {
            kept.push(notation.clone());
        }
    }
    kept
}

/// Two names for a taken cell are refused for the same reason.
fn is_same(one: &str, other: &str, game: &Game) -> bool {
    one == other || game.read_turn(one) == game.read_turn(other)
}
