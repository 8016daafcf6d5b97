//! Columns as people name them: `4`, "column d", "second from the right", "on top of yours".
#![deny(clippy::indexing_slicing, clippy::string_slice)]

use super::discs::{Discs, HEIGHT, WIDTH, fours};
use super::messages::Says;
use super::rack::Rack;
use crate::engine::{Move, Rules, Side};
use crate::games::grid::{CROSSES_AND_NOUGHTS, column_at};
use crate::games::kind::Common;
use crate::games::state::{Clarity, Mention, Notation, move_to};
use crate::text::{Arg, Message, Tag, Word, skip, tags_of};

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

    /// "on top of yours", "to the left of my last disc": both are said of the last disc that a side has dropped.
    fn relative(&self, words: &[Word], played: &[(Side, Move)]) -> Option<Mention> {
        let is_same = |word: &Word| word.means("four", "same");
        let first = words
            .first()
            .filter(|word| word.is(Tag::Top | Tag::Left | Tag::Right) || is_same(word))?;
        let whose = Tag::My | Tag::Me | Tag::Your | Tag::You;
        let around =
            Tag::Of | Tag::Article | Tag::Last | Tag::Mark | Tag::Move | Tag::Column | Tag::Played;
        let belongs = |word: &&Word| {
            word.is(whose | around | Tag::Preposition | Tag::Filler)
                && !word.is(Tag::Top | Tag::Left | Tag::Right)
                || word.means("spelling", "one")
                || word.terms("sides").next().is_some()
        };
        let phrase = words.get(..=words.iter().skip(1).take_while(belongs).count())?;
        let owner = phrase.iter().position(|word| word.is(whose))?;
        if !is_same(first) && !tags_of(phrase.get(..owner)?).contains(Tag::Of) {
            return None;
        }
        let is_mine = phrase.get(owner)?.is(Tag::My | Tag::Me);
        let (_, last) = played
            .iter()
            .rfind(|(side, _)| (*side == self.side_to_move()) == is_mine)?;
        let number =
            last.index() + 1 + usize::from(first.is(Tag::Right)) - usize::from(first.is(Tag::Left));
        // With several discs to choose from, only "last" tells which.
        let is_plain =
            played.len() <= 2 || !is_mine || !tags_of(phrase).is_disjoint(Tag::Last | Tag::Played);
        let clarity = if is_plain {
            Clarity::Distinct
        } else {
            Clarity::Doubtful
        };
        Some(Mention::new(phrase.len(), number.to_string(), clarity))
    }
}

/// "left of 4" names neither of those columns.
fn beside_a_column(words: &[Word]) -> Option<Mention> {
    let (side, rest) = words.split_first()?;
    let is_joined =
        side.is(Tag::Beside) || (side.is(Tag::Left | Tag::Right) && rest.first()?.is(Tag::Of));
    let anchor = skip(rest, Tag::Of | Tag::Article | Tag::Column);
    let is_column = anchor
        .first()
        .is_some_and(|word| word.number.is_some() || word.is(Tag::Middle));
    (is_joined && is_column).then(|| Mention::vague(words.len() - anchor.len() + 1))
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
            .or_else(|| beside_a_column(words))
            .or_else(|| column_at(words, WIDTH))
            .or_else(by_number)
            .or_else(by_letter)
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
