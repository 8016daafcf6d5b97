//! Lines as people write them: `1-2`, "from 1 to 2", "join dots 1 and 2".

use super::lattice::each;
use super::messages::Says;
use super::paper::Paper;
use crate::engine::{Move, Rules, Side};
use crate::games::mention::Mention;
use crate::games::messages::Common;
use crate::games::pair::{pair_at, parse_pair};
use crate::games::state::Notation;
use crate::text::{Message, Tag, Word, skip};

impl Paper {
    fn line_named(&self, notation: &str) -> Result<usize, Message> {
        let text = notation.to_owned();
        let (one, other) = parse_pair(notation).ok_or(Says::DotsUnreadable { text })?;
        let last = self.lattice.width * self.lattice.height;
        if let Some(dot) = [one, other]
            .into_iter()
            .find(|dot| !(1..=last).contains(dot))
        {
            return Err(Common::NoSuchDot { dot, last }.into());
        }
        let line = self.lattice.line(one - 1, other - 1);
        line.ok_or(Says::DotsNotNeighbours { one, other }.into())
    }
}

impl Notation for Paper {
    fn token(&self, mv: Move) -> String {
        let (one, other) = self.lattice.ends[mv.index()];
        format!("{}-{}", one + 1, other + 1)
    }

    fn mention(&self, words: &[Word], _played: &[(Side, Move)]) -> Option<Mention> {
        let first = pair_at(words)?;
        let (mut lines, mut rest) = (vec![first.notation()], first.rest);
        while lines.len() < self.lattice.ends.len()
            && rest.first().is_some_and(|word| !word.is_mark("(:"))
            && let Some(next) = pair_at(skip(rest, Tag::Pause | Tag::And | Tag::Then))
        {
            lines.push(next.notation());
            rest = next.rest;
        }
        Some(Mention::new(
            words.len() - rest.len(),
            lines.join(", "),
            first.clarity,
        ))
    }

    fn loose_mention(&self, words: &[Word], played: &[(Side, Move)]) -> Option<Mention> {
        let (length, line) = self
            .described_at(words, played)
            .filter(|&(_, line)| !self.is_drawn(line))?;
        Some(Mention::loose(length, self.token(Move::at(line))))
    }

    fn read(&self, notation: &str) -> Result<Move, Message> {
        let line = self.line_named(notation)?;
        let mv = Move::at(line);
        if self.is_drawn(line) {
            return Err(Says::DotsLineDrawn {
                line: self.token(mv),
            }
            .into());
        }
        Ok(mv)
    }

    fn could_follow(&self, notation: &str) -> bool {
        self.line_named(notation)
            .is_ok_and(|line| self.is_drawn(line))
    }

    fn picture(&self) -> String {
        let bit = |line: usize| if self.is_drawn(line) { '1' } else { '0' };
        let lines: String = (0..self.lattice.ends.len()).map(bit).collect();
        format!("{}x{} {lines}", self.lattice.width, self.lattice.height)
    }

    fn turn_to(&self, picture: &str) -> Option<Vec<Move>> {
        let (_, lines) = picture.split_once(' ')?;
        let bits = lines.bytes().take(self.lattice.ends.len()).rev();
        let wanted = bits.fold(0, |set, bit| (set << 1) | u128::from(bit == b'1'));
        let (mut trial, mut turn) = (self.clone(), Vec::new());
        // Lines that close a box go first, since any other ends the turn.
        while trial.side_to_move() == self.side_to_move()
            && let Some(line) =
                each(wanted & !trial.drawn()).max_by_key(|&line| trial.closes_a_box(line))
        {
            turn.push(Move::at(line));
            trial.play(Move::at(line));
        }
        (!turn.is_empty() && trial.picture() == picture).then_some(turn)
    }
}
