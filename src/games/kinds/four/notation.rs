//! Columns as people name them: `4`, "column d", "second from the right", "on top of yours".
#![deny(clippy::indexing_slicing, clippy::string_slice)]

use super::discs::{Discs, HEIGHT, WIDTH, fours};
use super::messages::Says;
use super::rack::Rack;
use super::terms::FourWord;
use crate::engine::{Move, Rules, Side};
use crate::games::grid::{CROSSES_AND_NOUGHTS, column_at};
use crate::games::mention::{Clarity, Mention};
use crate::games::messages::Common;
use crate::games::state::{Notation, move_to};
use crate::text::{Arg, Message, Pointer, Tag, Word, WordTable, begins, ends, skip, tags_of};

/// The cells by rows from the top left.
pub(super) fn cells() -> impl Iterator<Item = u64> {
    (0..HEIGHT)
        .rev()
        .flat_map(|row| (0..WIDTH).map(move |column| 1 << (8 * column + row)))
}

fn column_named(notation: &str) -> Option<Move> {
    match notation.to_ascii_lowercase().as_bytes() {
        [digit @ b'1'..=b'7'] => Some(Move((digit - b'1').into())),
        [letter @ b'a'..=b'g'] => Some(Move((letter - b'a').into())),
        _ => None,
    }
}

impl Rack {
    pub fn from_picture(picture: &str) -> Result<Rack, Message> {
        let of = |mark: char| -> u64 {
            let glyphs = picture.chars().filter(|&glyph| glyph != '/').zip(cells());
            glyphs
                .filter(|&(glyph, _)| glyph == mark)
                .map(|(_, cell)| cell)
                .sum()
        };
        let (crosses, noughts) = (of('X').count_ones() as usize, of('O').count_ones() as usize);
        let (own, other) = match crosses.checked_sub(noughts) {
            Some(0) => (of('X'), of('O')),
            Some(1) => (of('O'), of('X')),
            _ => return Err(Common::UnevenMarks { crosses, noughts }.into()),
        };
        let discs = Discs { own, other };
        if (discs.free() << 1) & (own | other) != 0 {
            Err(Says::FourFloats.into())
        } else if fours(own) != 0 {
            Err(Common::PlayedOnAfterWin.into())
        } else {
            Ok(Rack { discs })
        }
    }

    pub fn rows(&self, between: &str) -> Vec<String> {
        let glyph = |cell: u64| {
            let mark = self
                .owner(cell)
                .and_then(|side| CROSSES_AND_NOUGHTS.get(side.index()));
            mark.copied().unwrap_or(".")
        };
        let glyphs: Vec<&str> = cells().map(glyph).collect();
        glyphs.chunks(WIDTH).map(|row| row.join(between)).collect()
    }

    /// "on top of yours", "two to the left of 4", "same column as my last disc".
    fn relative(&self, words: &[Word], played: &[(Side, Move)]) -> Option<Mention> {
        let first = words.first()?;
        let is_same = |word: &Word| word.means(FourWord::Same);
        let steps = first.number.filter(|&steps| steps < WIDTH);
        let lead = Tag::Column | Tag::Cell | Tag::To | Tag::Article;
        let mut rest = words;
        if steps.is_some() || (first.is(Tag::Column) && !is_same(first)) {
            rest = words.get(1..)?;
            let is_lead =
                |word: &&Word| word.is(lead | Tag::Filler) && !word.is(Tag::Top | Tag::Right);
            rest = rest.get(rest.iter().take_while(is_lead).count()..)?;
        }
        let (way, rest) = rest.split_first()?;
        let next = rest.first()?;
        // "Right" may only stress what follows.
        if way.is(Tag::Right)
            && next.is(Tag::Top | Tag::Beside)
            && !next.is(Tag::Right)
            && steps.is_none()
        {
            let mention = self.relative(rest, played)?;
            return Some(Mention {
                length: mention.length + words.len() - rest.len(),
                ..mention
            });
        }
        let is_sideways =
            way.is(Tag::Left | Tag::Right) && next.is(Tag::Of | Tag::From) && !next.is(Tag::Top);
        let is_above = way.is(Tag::Top) && (way.is(Tag::Of) || next.is(Tag::Of));
        if !(is_sideways || way.is(Tag::Beside) || (steps.is_none() && (is_above || is_same(way))))
        {
            return None;
        }
        let (column, clarity, mut rest) = self.anchor(skip(rest, Tag::Of | Tag::From), played)?;
        let mut tags = way.tags;
        // "Next to mine, on the left".
        if let [side, after @ ..] =
            skip(rest, Tag::Pause | Tag::Preposition | Tag::To | Tag::Article)
            && way.is(Tag::Beside)
            && side.is(Tag::Left | Tag::Right)
        {
            (tags, rest) = (side.tags, after);
        }
        let (length, steps) = (words.len() - rest.len(), steps.unwrap_or(1));
        let number = match tags {
            _ if tags.contains(Tag::Left) => column.checked_sub(steps),
            _ if tags.contains(Tag::Right) => Some(column + steps),
            _ => Some(column).filter(|_| !tags.contains(Tag::Beside)),
        };
        Some(number.map_or(Mention::vague(length), |number| {
            Mention::new(length, number.to_string(), clarity)
        }))
    }

    /// The number of a column that is named, or that a side has last played in, and the words after it.
    fn anchor<'a>(
        &self,
        words: &'a [Word],
        played: &[(Side, Move)],
    ) -> Option<(usize, Clarity, &'a [Word])> {
        let whose = Tag::My | Tag::Me | Tag::Your | Tag::You;
        let around = Tag::Article | Tag::Last | Tag::Mark | Tag::Move | Tag::Column | Tag::Played;
        let belongs = |word: &&Word| {
            word.is(whose | around | Tag::Filler) && !word.is(Tag::Top | Tag::Left | Tag::Right)
                || word.means(Pointer::One)
                || word.is_in(WordTable::SIDES)
        };
        let (phrase, rest) = words.split_at_checked(words.iter().take_while(belongs).count())?;
        let named = |words: &'a [Word]| {
            let (word, rest) = skip(words, Tag::Article | Tag::Column).split_first()?;
            let number = word
                .number
                .or(word.is(Tag::Middle).then_some(WIDTH / 2 + 1))?;
            Some((number, Clarity::Distinct, skip(rest, Tag::Column)))
        };
        let Some(owner) = phrase.iter().find(|word| word.is(whose)) else {
            return named(words);
        };
        // "On top of your disc in column 3".
        // In "your three" the number counts discs.
        let is_placed =
            ends(phrase, Tag::Column) || begins(rest, Tag::Preposition | Tag::Column | Tag::Middle);
        if let Some(found) = named(skip(rest, Tag::Preposition)).filter(|_| is_placed) {
            return Some(found);
        }
        let is_mine = owner.is(Tag::My | Tag::Me);
        let (_, last) = played
            .iter()
            .rfind(|(side, _)| (*side == self.side_to_move()) == is_mine)?;
        // With several discs to choose from, only "last" tells which.
        let is_plain =
            played.len() <= 2 || !is_mine || !tags_of(phrase).is_disjoint(Tag::Last | Tag::Played);
        let clarity = if is_plain {
            Clarity::Distinct
        } else {
            Clarity::Doubtful
        };
        Some((last.index() + 1, clarity, rest))
    }
}

impl Notation for Rack {
    fn token(&self, mv: Move) -> String {
        (mv.index() + 1).to_string()
    }

    fn described(&self, mv: Move) -> Arg {
        Says::FourMove {
            column: mv.index() + 1,
        }
        .into()
    }

    fn mention(&self, words: &[Word], played: &[(Side, Move)]) -> Option<Mention> {
        let first = words.first()?;
        let by_number = || Some(Mention::new(1, first.number?.to_string(), Clarity::Common));
        let by_letter = || {
            let is_alone = first.tags.is_empty() || words.len() == 1;
            let mv = column_named(&first.text).filter(|_| is_alone)?;
            Some(Mention::new(1, self.token(mv), Clarity::Common))
        };
        (self.relative(words, played))
            .or_else(|| column_at(words, WIDTH))
            .or_else(by_number)
            .or_else(by_letter)
    }

    fn loose_mention(&self, words: &[Word], played: &[(Side, Move)]) -> Option<Mention> {
        self.described_at(words, played)
    }

    fn read(&self, notation: &str) -> Result<Move, Message> {
        match column_named(notation) {
            Some(mv) if self.cell(mv) != 0 => Ok(mv),
            Some(mv) => Err(Says::FourColumnFull {
                column: mv.index() + 1,
            }
            .into()),
            None => Err(Says::FourNoSuchColumn {
                column: notation.into(),
            }
            .into()),
        }
    }

    fn could_follow(&self, notation: &str) -> bool {
        column_named(notation).is_some_and(|mv| self.top(mv) & self.discs.other != 0)
    }

    fn picture(&self) -> String {
        self.rows("").join("/")
    }

    fn turn_to(&self, picture: &str) -> Option<Vec<Move>> {
        move_to(self, picture)
    }
}
