//! Conditional moves: lines of their own such as `if Nf3 then Nc6, if Bb5 then a6`.

use super::moves::lone;
use super::prose::Prose;
use crate::games::Game;
use crate::text::{Language, Message, Tag, Word, any, skip};

const MOST_LINES: usize = 20;
const LONGEST_LINE: usize = 300;

/// A line that has the shape of one. Whether all of it is notation is for a game to say.
pub(crate) struct IfLine {
    pub text: String,
    /// What follows each `if` and each `then`.
    parts: Vec<Vec<Word>>,
}

/// Takes the lines of that shape out of `lines`.
pub(super) fn take(lines: &mut [&str], language: Language) -> Vec<IfLine> {
    let mut found = Vec::new();
    for line in lines
        .iter_mut()
        .filter(|line| line.len() <= LONGEST_LINE && line.split(' ').count() >= 4)
    {
        let words = Prose::line(line, language).words;
        let words = skip(&words, Tag::Pause | Tag::Filler);
        let is_joint = |word: &Word| word.is(Tag::If | Tag::Then);
        let joints: Vec<&Word> = words.iter().filter(|word| is_joint(word)).collect();
        let (pairs, odd) = joints.as_chunks::<2>();
        let alternates = odd.is_empty()
            && pairs
                .iter()
                .all(|[one, next]| one.is(Tag::If) && next.is(Tag::Then));
        let parts: Vec<Vec<Word>> = words
            .split(is_joint)
            .skip(1)
            .map(<[Word]>::to_vec)
            .collect();
        // With a subject or a verb it is a sentence, and commits to nothing.
        let is_prose =
            |part: &Vec<Word>| part.len() > 1 && any(part, Tag::Me | Tag::You | Tag::Copula);
        if words.first().is_some_and(is_joint)
            && alternates
            && !parts.iter().any(is_prose)
            && found.len() < MOST_LINES
        {
            found.push(IfLine {
                text: std::mem::take(line).trim().to_owned(),
                parts,
            });
        }
    }
    found
}

impl IfLine {
    /// The turns that it names from this position on, the opponent's first. `None` if a part is no notation.
    pub fn turns(&self, game: &Game) -> Option<Result<Vec<String>, Message>> {
        // What is legal later would tell what a shot hits.
        let mut game = Some(game).filter(|game| !game.facts().has_secrets)?.clone();
        let mut turns = Vec::new();
        for part in &self.parts {
            let turn = match game.read_turn(&lone(part, &game)?.notation?) {
                Ok(turn) => turn,
                Err(why) => return Some(Err(why)),
            };
            turns.push(game.notation(&turn));
            game.play_turn(&turn);
        }
        Some(Ok(turns))
    }
}
