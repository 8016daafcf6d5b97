//! Every mention of a move in some words. Mentions may overlap: the model chooses among them.

use std::ops::Range;

use crate::games::{Clarity, Game};
use crate::text::Word;

/// Bounds the work of one mail.
pub(super) const MOST_MENTIONS: usize = 150;
/// How many words back a piece may be named.
const REACH: usize = 50;

/// What the rules say of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub(crate) enum Standing {
    Legal,
    /// It could be several legal moves.
    Ambiguous,
    /// It was made earlier in the game.
    Past,
    Illegal,
    /// The words, such as "a corner", name no one move.
    Vague,
    /// The writer, among the members of a table. That is most often a signature.
    Own,
}

impl Standing {
    pub fn of(notation: &str, game: &Game) -> Standing {
        match game.read_turn(notation) {
            Ok(_) => Standing::Legal,
            Err(_) if !game.choices(notation).is_empty() => Standing::Ambiguous,
            Err(_) if game.has_seen(notation) => Standing::Past,
            Err(_) => Standing::Illegal,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    pub range: Range<usize>,
    /// The same for all mentions of one legal move.
    pub notation: String,
    pub standing: Standing,
    pub clarity: Clarity,
}

impl Candidate {
    pub fn contains(&self, other: &Candidate) -> bool {
        self.range != other.range
            && self.range.start <= other.range.start
            && other.range.end <= self.range.end
    }
}

/// The mentions, and whether those are all.
pub(super) fn candidates(words: &[Word], game: &Game) -> (Vec<Candidate>, bool) {
    let mut found: Vec<Candidate> = Vec::new();
    for next in (0..words.len()).filter_map(|at| candidate_at(words, at, game)) {
        if found.len() == MOST_MENTIONS {
            return (found, false);
        }
        if !found
            .last()
            .is_some_and(|last| last.contains(&next) && last.notation == next.notation)
        {
            found.push(next);
        }
    }
    let qualified: Vec<Candidate> = found
        .iter()
        .flat_map(|it| qualified(it, words, game))
        .collect();
    for candidate in qualified {
        let is_known = |it: &Candidate| {
            it.notation == candidate.notation && it.range.end == candidate.range.end
        };
        if found.len() < MOST_MENTIONS && !found.iter().any(is_known) {
            found.push(candidate);
        }
    }
    (found, true)
}

/// The other moves that a word of the game, some way back, makes of `own`: "My bishop is attacked. Off to a4."
fn qualified(own: &Candidate, words: &[Word], game: &Game) -> Vec<Candidate> {
    let Some([last]) = words
        .get(own.range.clone())
        .filter(|_| own.clarity == Clarity::Distinct)
    else {
        return Vec::new();
    };
    let before = words
        .iter()
        .enumerate()
        .take(own.range.start)
        .rev()
        .take(REACH);
    let of_game = before.filter(|(_, word)| {
        game.facts()
            .move_words
            .iter()
            .any(|&table| word.is_in(table))
    });
    let joined = of_game.filter_map(|(at, word)| {
        let mention = game
            .close_mention(&[word.clone(), last.clone()])
            .filter(|it| it.length == 2)?;
        let notation = game.notation(&game.read_turn(&mention.notation?).ok()?);
        (notation != own.notation).then_some(Candidate {
            range: at..own.range.end,
            notation,
            standing: Standing::Legal,
            clarity: Clarity::Faint,
        })
    });
    joined.collect()
}

fn candidate_at(words: &[Word], at: usize, game: &Game) -> Option<Candidate> {
    let mention = game.mention(words.get(at..)?)?;
    let (notation, standing) = match mention.notation {
        None => (String::new(), Standing::Vague),
        Some(notation) => match game.read_turn(&notation) {
            Ok(turn) => (game.notation(&turn), Standing::Legal),
            Err(_) => (notation.clone(), Standing::of(&notation, game)),
        },
    };
    Some(Candidate {
        range: at..(at + mention.length.max(1)).min(words.len()),
        notation,
        standing,
        clarity: mention.clarity,
    })
}
