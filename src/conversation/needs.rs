//! What a decision leaves to the daemon: searches, which take time, and queries that few mails need.

use fastrand::Rng;

use super::decision::{Decision, level_name};
use super::letter::Part;
use super::matches::{Ending, State};
use super::notes::Note;
use super::records::Tally;
use crate::engine::{Budget, Level, Move, Outcome, Side, Value};
use crate::games::{Game, TurningPoint, review, variant_name};

/// Each but the last two holds the index of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    BotMove(usize),
    DrawVerdict(usize),
    Hint(usize),
    /// Where the game was lost.
    Lesson(usize),
    Review(usize),
    Stats,
    /// Of this variant.
    Ranking(String),
}

/// A piece of thinking, with all that it needs.
#[derive(Clone)]
pub(crate) enum Search {
    Turn(Game, Level),
    AcceptsDraw(Game, Side),
    Review(Game),
}

pub(crate) enum Found {
    Turn(Vec<Move>),
    /// By the built-in engine, where the operator's program was to move.
    StandInTurn(Vec<Move>),
    AcceptsDraw(bool),
    Review(Vec<TurningPoint>),
    Stats(Stats),
    Ranking(Ranking),
}

#[derive(Default)]
pub(crate) struct Stats {
    pub tallies: Vec<Tally>,
    /// By variant.
    pub ratings: Vec<(String, i64)>,
}

#[derive(Default)]
pub(crate) struct Ranking {
    /// The best of those who chose a name, with their ratings.
    pub best: Vec<(String, i64)>,
    /// The asker's place among them, and rating.
    pub own: Option<(usize, i64)>,
}

impl Search {
    pub fn run(&self, rng: &mut Rng, budget: Budget) -> Found {
        match self {
            Search::Turn(game, Level::Master) => {
                Found::StandInTurn(game.choose_turn(Level::Hard, rng, budget))
            }
            Search::Turn(game, level) => Found::Turn(game.choose_turn(*level, rng, budget)),
            Search::AcceptsDraw(game, side) => {
                Found::AcceptsDraw(game.accepts_draw(*side, rng, budget))
            }
            Search::Review(game) => Found::Review(review(game, rng, budget)),
        }
    }

    /// How many times the thinking time of one move it may take.
    pub fn length(&self) -> u32 {
        if matches!(self, Search::Review(_)) {
            3
        } else {
            1
        }
    }
}

impl Decision {
    /// What must be found before the decision is whole.
    pub fn need(&self) -> Option<&Need> {
        self.needs.first()
    }

    /// The search that meets `need`, unless a query does.
    pub fn search(&self, need: &Need) -> Option<Search> {
        let game = |index: usize| self.record(index).game.clone();
        Some(match *need {
            Need::BotMove(index) => Search::Turn(game(index), self.record(index).bot()?.1),
            Need::Hint(index) => Search::Turn(game(index), Level::Hard),
            Need::DrawVerdict(index) => {
                Search::AcceptsDraw(game(index), self.record(index).bot()?.0)
            }
            Need::Lesson(index) | Need::Review(index) => Search::Review(game(index)),
            Need::Stats | Need::Ranking(_) => return None,
        })
    }

    /// Meets the first need.
    pub fn supply(&mut self, found: Found) {
        match (self.needs.remove(0), found) {
            (Need::BotMove(index), Found::Turn(turn)) => self.play(index, &turn),
            (Need::BotMove(index), Found::StandInTurn(turn)) => {
                self.change(index).is_rated = false;
                self.answer().add(Note::MasterFailed);
                self.play(index, &turn);
            }
            (Need::Hint(index), Found::Turn(turn)) => self.hint(index, &turn),
            (Need::DrawVerdict(index), Found::AcceptsDraw(true)) => {
                self.answer().add(Note::DrawAccepted);
                self.end(index, State::Over(Outcome::Draw, Ending::Agreement));
            }
            (Need::DrawVerdict(_), _) => self.answer().add(Note::DrawDeclined),
            (Need::Lesson(index), Found::Review(points)) => self.lesson(index, &points),
            (Need::Review(index), Found::Review(points)) => self.review(index, points),
            (_, Found::Stats(stats)) => self.stats(stats),
            (Need::Ranking(game), Found::Ranking(ranking)) => self.ranking(game, ranking),
            _ => {}
        }
        let matches = &self.matches;
        self.needs.retain(|need| match *need {
            Need::BotMove(index) | Need::Hint(index) | Need::DrawVerdict(index) => {
                matches[index].record.is_open()
            }
            _ => true,
        });
    }

    fn hint(&mut self, index: usize, turn: &[Move]) {
        let told = self.record(index).game.tell(turn);
        self.answer().add(Note::Hint {
            turn: told.described,
        });
        if let Some(motive) = told.motive {
            self.answer().add(Note::Reason {
                motive: motive.into(),
            });
        }
    }

    fn lesson(&mut self, index: usize, points: &[TurningPoint]) {
        let Some((bot, _)) = self.record(index).bot() else {
            return;
        };
        let own = points
            .iter()
            .filter(|point| point.side != bot && point.values.1 != Value::Draw);
        // A proven slip lost the game. Of estimates, the costliest is the likeliest to have.
        let Some(point) = own.max_by_key(|point| (point.cost, point.index)) else {
            return;
        };
        self.change(index).turning_point = Some(point.index);
        let lost = Note::LostWith {
            played: point.played.clone(),
            better: point.better.clone(),
            kept: kept(point),
        };
        self.answer()
            .paragraphs
            .insert(0, vec![lost.into(), Note::OfferRetry.into()]);
    }

    fn review(&mut self, index: usize, points: Vec<TurningPoint>) {
        let lines = review_lines(&self.record(index).game, &points);
        let letter = self.answer();
        if lines.is_empty() {
            letter.add(Note::ReviewClean);
        } else {
            letter.add(Note::ReviewHeading);
            letter
                .paragraphs
                .insert(0, lines.into_iter().map(Into::into).collect());
        }
        letter.review = points;
        letter.parts |= Part::Record;
    }

    fn stats(&mut self, Stats { tallies, ratings }: Stats) {
        if tallies.is_empty() && ratings.is_empty() {
            self.answer().add(Note::NoStats);
            return;
        }
        let tallies = tallies.into_iter().map(|tally| Note::TallyLine {
            game: variant_name(&tally.variant),
            opponents: tally.level.map_or(Note::AgainstPeople.into(), level_name),
            won: tally.won,
            drawn: tally.drawn,
            lost: tally.lost,
        });
        let ratings = ratings.into_iter().map(|(game, rating)| Note::RatingLine {
            game: variant_name(&game),
            rating,
        });
        self.answer().add(Note::StatsHeading);
        self.answer().add_paragraph(tallies.chain(ratings));
    }

    fn ranking(&mut self, game: String, Ranking { best, own }: Ranking) {
        let letter = self.answer();
        letter.add(Note::RankingHeading {
            game: variant_name(&game),
        });
        let mut lines: Vec<Note> = (best.into_iter().zip(1..))
            .map(|((name, rating), place)| Note::RankingLine {
                place,
                name,
                rating,
            })
            .collect();
        lines.extend(lines.is_empty().then_some(Note::RankingEmpty));
        letter.add_paragraph(lines);
        letter.add_paragraph([
            own.map_or(Note::Unranked, |(place, rating)| Note::OwnPlace {
                place,
                rating,
            }),
        ]);
    }
}

pub(crate) fn review_lines(game: &Game, points: &[TurningPoint]) -> Vec<Note> {
    let line = |point: &TurningPoint| Note::ReviewLine {
        number: game.after(point.index + 1).turns_since(0).len().div_ceil(2),
        side: game.facts().side(point.side),
        played: point.played.clone(),
        better: point.better.clone(),
        kept: kept(point),
    };
    points.iter().map(line).collect()
}

/// What the better move would have kept, as the catalogues call it.
fn kept(point: &TurningPoint) -> &'static str {
    match point.values.0 {
        Value::Win => "win",
        Value::Draw => "draw",
        Value::Loss | Value::Unknown => "unknown",
    }
}
