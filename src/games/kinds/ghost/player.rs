//! Solves the game over the words that a style knows.

use std::collections::HashMap;

use fastrand::Rng;

use super::fragment::{Action, Fragment};
use super::words::{self, ListedWord};
use crate::engine::{Finding, Move, Player, Rules, ShouldStop, Style, Value};

/// `Look` plans only from a fragment of this length on.
const LOOK_PLANS_FROM: usize = 3;

/// Where the fragment stands in a word: the word, and the index of its first letter there.
type Occurrence<'a> = (&'a [u8], usize);

/// A letter that is no bluff, and the places of the fragment that it makes.
type HonestMove<'a> = (Move, Vec<Occurrence<'a>>);

struct Solver<'a, 'b> {
    at_either_end: bool,
    known: HashMap<&'a [u8], bool>,
    should_stop: ShouldStop<'b>,
}

impl<'a> Solver<'a, '_> {
    /// The moves with fewest words come first, since they are solved soonest.
    fn honest(&self, places: &[Occurrence<'a>], length: usize) -> Vec<HonestMove<'a>> {
        let mut moves: [Vec<Occurrence>; 52] = std::array::from_fn(|_| Vec::new());
        for &(word, start) in places {
            if let Some(letter) = word.get(start + length) {
                moves[usize::from(letter - b'A')].push((word, start));
            }
            if self.at_either_end && start > 0 && length > 0 {
                moves[26 + usize::from(word[start - 1] - b'A')].push((word, start - 1));
            }
        }
        let actions = (b'A'..=b'Z')
            .map(Action::Append)
            .chain((b'A'..=b'Z').map(Action::Prepend));
        let mut moves: Vec<HonestMove> = actions
            .map(Move::from)
            .zip(moves)
            .filter(|(_, it)| !it.is_empty())
            .collect();
        moves.sort_by_key(|(_, places)| places.len());
        moves
    }

    /// Whether the side to move wins. `None` if the search was stopped.
    fn wins(&mut self, places: &[Occurrence<'a>], length: usize) -> Option<bool> {
        let &(word, start) = places.first()?;
        let letters = &word[start..start + length];
        if is_word(places, length) {
            return Some(true);
        }
        if let Some(&known) = self.known.get(letters) {
            return Some(known);
        }
        if self.known.len() % 64 == 63 && (self.should_stop)() {
            return None;
        }
        let wins = self.winner(&self.honest(places, length), length)?.is_some();
        self.known.insert(letters, wins);
        Some(wins)
    }

    fn winner(&mut self, moves: &[HonestMove<'a>], length: usize) -> Option<Option<Move>> {
        for (mv, places) in moves {
            if !self.wins(places, length + 1)? {
                return Some(Some(*mv));
            }
        }
        Some(None)
    }
}

fn is_word(places: &[Occurrence], length: usize) -> bool {
    places.iter().any(|(word, _)| word.len() == length)
}

impl Fragment {
    fn places<'a>(&self, words: &'a [(String, ListedWord)]) -> Vec<Occurrence<'a>> {
        let starts = |word: &'a [u8]| {
            let count = if self.variant.at_either_end {
                word.len()
            } else {
                1
            };
            (0..count)
                .filter(|&start| word[start..].starts_with(self.letters.as_bytes()))
                .map(move |start| (word, start))
        };
        words
            .iter()
            .flat_map(|(word, _)| starts(word.as_bytes()))
            .collect()
    }

    /// The move that `words` lead to, and its value. Without `plans`, that is just a letter that ends no word.
    fn search(
        &self,
        words: &[(String, ListedWord)],
        plans: bool,
        rng: &mut Rng,
        should_stop: ShouldStop,
    ) -> Finding {
        let length = self.letters.len();
        let mut solver = Solver {
            at_either_end: self.variant.at_either_end,
            known: HashMap::new(),
            should_stop,
        };
        let mut moves = solver.honest(&self.places(words), length);
        if moves.is_empty() {
            return Finding::of(Some(Action::Challenge.into()), Value::Win, 0);
        }
        rng.shuffle(&mut moves);
        let winner = plans.then(|| solver.winner(&moves, length)).flatten();
        let value = winner.map_or(Value::Unknown, |it| {
            if it.is_some() {
                Value::Win
            } else {
                Value::Loss
            }
        });
        // A letter with many words after it leaves the opponent most ways to go wrong.
        let chances =
            |(_, places): &HonestMove| (!is_word(places, length + 1), rng.usize(..=places.len()));
        let likeliest = moves
            .iter()
            .map(chances)
            .zip(&moves)
            .max_by_key(|(chances, _)| *chances);
        let best = winner.flatten().or(likeliest.map(|(_, (mv, _))| *mv));
        Finding::of(best, value, solver.known.len() as u64)
    }

    fn bluff(&self, rng: &mut Rng) -> Option<Move> {
        let letters = b"EAIOLRNST".map(|letter| Move::from(Action::Append(letter)));
        let safe = letters
            .into_iter()
            .filter(|&mv| words::look_up(&self.letters_after(mv)).is_none());
        rng.choice(safe.collect::<Vec<_>>())
    }
}

impl Player for Fragment {
    fn analyze(&mut self, rng: &mut Rng, should_stop: ShouldStop) -> Finding {
        if let Some(outcome) = self.outcome() {
            return Finding::of(None, Value::of(outcome.margin(self.side_to_move())), 0);
        }
        let words = self.words();
        if self.is_challenged {
            return Finding::of(
                None,
                if words.is_empty() {
                    Value::Loss
                } else {
                    Value::Win
                },
                0,
            );
        }
        self.search(&words, true, rng, should_stop)
    }

    fn choose(&mut self, style: Style, rng: &mut Rng, should_stop: ShouldStop) -> Option<Move> {
        if self.outcome().is_some() {
            return None;
        }
        let mut words = self.words();
        words.retain(|(_, entry)| !entry.is_offensive());
        if self.is_challenged {
            let plainest = words
                .iter()
                .min_by_key(|(word, entry)| (entry.rarity(), word.len()));
            return Some(
                plainest
                    .map_or(Action::AdmitBluff, |&(_, entry)| Action::Name(entry))
                    .into(),
            );
        }
        let is_offensive =
            |letters: &str| words::look_up(letters).is_some_and(ListedWord::is_offensive);
        let rude: Vec<String> = self
            .legal_moves()
            .into_iter()
            .map(|mv| self.letters_after(mv))
            .filter(|it| *it != self.letters && is_offensive(it))
            .collect();
        let after_rude = |word: &String| rude.iter().any(|it| word.contains(it));
        let rarest = (style as usize).saturating_sub(1);
        words.retain(|(word, entry)| entry.rarity() <= rarest && !after_rude(word));

        if style == Style::Guess {
            // One word in mind, with no thought of who will end it.
            words = rng.choice(words).into_iter().collect();
        }
        let plans = style >= Style::Search
            || (style == Style::Look && self.letters.len() >= LOOK_PLANS_FROM);
        let best = self.search(&words, plans, rng, should_stop).best?;
        let loses_at_once = words
            .iter()
            .any(|(word, _)| *word == self.letters_after(best));
        Some(
            self.bluff(rng)
                .filter(|_| loses_at_once && style >= Style::Look)
                .unwrap_or(best),
        )
    }
}
