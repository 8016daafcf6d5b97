//! Shots and answers as people write them: `E5`, "Charlie 8", `F7: MISS`, "hit, you sunk my destroyer".
#![deny(clippy::indexing_slicing, clippy::string_slice)]

use super::battle::{Action, Battle};
use super::chart::{Chart, ShotResult};
use super::messages::Says;
use super::sea::name;
use super::terms::{BattleWord, Ship};
use crate::engine::{Move, Rules, Side};
use crate::games::grid::{Places, parse_coordinate, spelt_cell};
use crate::games::mention::Mention;
use crate::games::state::Notation;
use crate::text::{Arg, Message, Tag, Term, Word, any, skip};

fn answer_in(word: &Word) -> Option<BattleWord> {
    let answers = [BattleWord::Sunk, BattleWord::Hit, BattleWord::Miss];
    answers
        .into_iter()
        .find(|&answer| word.means(answer) && !word.is_slip)
}

/// `F7: MISS`, "F7 was a hit": the cell, and the words from the answer on.
pub(super) fn answered_cell(words: &[Word]) -> Option<(&str, &[Word])> {
    let (cell, rest) = words.split_first()?;
    parse_coordinate(&cell.text)?;
    let joints = Tag::Pause | Tag::Copula | Tag::Past | Tag::Article | Tag::To | Tag::Filler;
    let rest = rest.get(
        rest.iter()
            .take_while(|word| word.is(joints) && answer_in(word).is_none())
            .count()..,
    )?;
    answer_in(rest.first()?).map(|_| (cell.text.as_str(), rest))
}

/// "Miss", "you sunk my cruiser", but not "I hit your cruiser" or "hit E5".
fn is_bare_answer(clause: &[Word]) -> bool {
    let small =
        Tag::You | Tag::My | Tag::ToMe | Tag::Pronoun | Tag::Copula | Tag::Filler | Tag::Courtesy;
    let fits = |word: &Word| {
        word.is_in(BattleWord::TABLE)
            || word.is_in(Ship::TABLE)
            || word.is(small
                | Tag::Others
                | Tag::Article
                | Tag::Yes
                | Tag::No
                | Tag::Auxiliary
                | Tag::Past)
    };
    // "A hit!" is as likely to cheer the writer's own.
    let cheers = matches!(skip(clause, Tag::Filler), [article, hit] if article.is(Tag::Article) && answer_in(hit) == Some(BattleWord::Hit));
    let denies = clause
        .iter()
        .any(|word| word.is(Tag::Not) && answer_in(word).is_none())
        && clause.len() > 1;
    clause.iter().all(fits)
        && !cheers
        && !denies
        && !clause.iter().any(|word| word.means(BattleWord::Afloat))
}

impl Battle {
    fn chart(&self, side: Side) -> &Chart {
        let [first, second] = &self.charts;
        if side == Side::First { first } else { second }
    }

    fn read_answer(&self, cell: usize, text: &str) -> Result<Action, Says> {
        let run = self.chart(self.asker()).run(cell).count_ones() as usize;
        let answer = match (text, text.strip_prefix("sunk").map(str::parse)) {
            ("miss", _) => ShotResult::Miss,
            ("hit", _) => ShotResult::Hit,
            ("sunk", _) => ShotResult::Sunk(run),
            (_, Some(Ok(length @ 1..10))) => ShotResult::Sunk(length),
            _ => return Err(Says::ShotNeedsAnswer { cell: name(cell) }),
        };
        if self.can_answer(cell, answer) {
            return Ok(Action::Answer(cell, answer));
        }
        Err(match answer {
            ShotResult::Miss => Says::ShotCannotMiss { cell: name(cell) },
            ShotResult::Hit if self.can_answer(cell, ShotResult::Sunk(run)) => {
                Says::ShotMustSink { cell: name(cell) }
            }
            ShotResult::Hit => Says::ShotCannotHit { cell: name(cell) },
            ShotResult::Sunk(length) => Says::ShotCannotSink {
                cell: name(cell),
                length,
            },
        })
    }
}

impl Notation for Battle {
    fn token(&self, mv: Move) -> String {
        match mv.into() {
            Action::Shoot(cell) => name(cell),
            Action::Answer(cell, ShotResult::Miss) => format!("{}:miss", name(cell)),
            Action::Answer(cell, ShotResult::Hit) => format!("{}:hit", name(cell)),
            Action::Answer(cell, ShotResult::Sunk(length)) => {
                format!("{}:sunk{length}", name(cell))
            }
        }
    }

    /// It is said of hints too, so it must not tell what a shot does.
    fn described(&self, mv: Move) -> Arg {
        match mv.into() {
            Action::Shoot(cell) => name(cell).into(),
            Action::Answer(..) => Arg::List(Vec::new()),
        }
    }

    fn mention(&self, words: &[Word], _played: &[(Side, Move)]) -> Option<Mention> {
        if let Some((_, rest)) = answered_cell(words) {
            return Some(Mention::vague(words.len() - rest.len() + 1));
        }
        let places = Places {
            grid: self.sea.grid,
            owners: &vec![None; self.sea.grid.cells()],
            played: &[],
            mover: self.side_to_move(),
            sides: ["", ""],
            numbered: false,
        };
        let is_a_cell = |mention: &Mention| {
            mention
                .notation
                .as_deref()
                .is_none_or(|it| parse_coordinate(it).is_some())
        };
        places.mention(words).filter(is_a_cell)
    }

    fn preamble(&self, sentences: &[&[Word]]) -> Option<String> {
        let asked = name(self.unanswered()?);
        let (mut exact, mut bare): (Vec<&Word>, Vec<&Word>) = Default::default();
        for sentence in sentences {
            let cells = (0..sentence.len()).filter_map(|at| answered_cell(sentence.get(at..)?));
            let (own, others): (Vec<_>, Vec<_>) =
                cells.partition(|(cell, _)| cell.eq_ignore_ascii_case(&asked));
            exact.extend(own.iter().filter_map(|(_, rest)| rest.first()));
            // Whatever else follows "F3: HIT", a sinking must not be lost.
            let sinkings = own
                .iter()
                .filter(|_| others.is_empty())
                .flat_map(|(_, rest)| rest.split(|word| word.is(Tag::Pause)));
            let is_sinking = |clause: &&[Word]| {
                clause
                    .iter()
                    .any(|word| answer_in(word) == Some(BattleWord::Sunk))
                    && !any(clause, Tag::Not | Tag::Your | Tag::If | Tag::Hedge)
                    && !clause.iter().any(|word| word.means(BattleWord::Afloat))
            };
            bare.extend(sinkings.filter(is_sinking).flatten());
            if others.is_empty() {
                let clauses =
                    sentence.split(|word| word.is(Tag::Pause | Tag::And | Tag::But | Tag::So));
                let answers =
                    |clause: &&[Word]| clause.iter().any(|word| answer_in(word).is_some());
                bare.extend(
                    clauses
                        .filter(answers)
                        .filter(|clause| is_bare_answer(clause))
                        .flatten(),
                );
            }
        }
        let says = |words: &[&Word], key: BattleWord| {
            words.iter().any(|word| answer_in(word) == Some(key))
        };
        let stated = if exact.is_empty() { &bare } else { &exact };
        let sinks = says(stated, BattleWord::Sunk)
            || (says(stated, BattleWord::Hit) && says(&bare, BattleWord::Sunk));
        let named = || bare.iter().flat_map(|word| word.terms().map(Ship::name));
        let ship = (self.sea.ships.iter()).find(|(ship, _)| named().any(|name| name == *ship));
        let answer = match (
            says(stated, BattleWord::Miss),
            says(stated, BattleWord::Hit),
            sinks,
        ) {
            (true, false, false) => "miss".into(),
            (false, _, true) => ship.map_or("sunk".into(), |(_, length)| format!("sunk{length}")),
            (false, true, false) => "hit".into(),
            _ => return None,
        };
        Some(format!("{asked}:{answer}"))
    }

    fn loose_mention(&self, words: &[Word], _played: &[(Side, Move)]) -> Option<Mention> {
        spelt_cell(words, self.sea.grid)
    }

    fn read(&self, notation: &str) -> Result<Move, Message> {
        let (coordinate, answer) = notation.split_once(':').unwrap_or((notation, ""));
        let cell = self
            .sea
            .cell(coordinate)
            .ok_or_else(|| self.sea.grid.no_such_cell(coordinate.into()))?;
        let action = match self.unanswered() {
            Some(asked) if asked != cell => Err(Says::ShotNeedsAnswer { cell: name(asked) }),
            None if self.is_dealt() && !answer.is_empty() => {
                Err(Says::ShotNotAsked { cell: name(cell) })
            }
            None if self.chart(self.side_to_move()).unknown() >> cell & 1 == 0 => {
                Err(Says::ShotAgain { cell: name(cell) })
            }
            None if self.is_dealt() => Ok(Action::Shoot(cell)),
            _ => self.read_answer(cell, &answer.trim().to_ascii_lowercase()),
        };
        Ok(action?.into())
    }

    fn could_follow(&self, _notation: &str) -> bool {
        false
    }

    /// No drawing of this game is read, and no move is taken back, so a count tells its positions apart.
    fn picture(&self) -> String {
        self.log.len().to_string()
    }

    fn turn_to(&self, _picture: &str) -> Option<Vec<Move>> {
        None
    }
}
