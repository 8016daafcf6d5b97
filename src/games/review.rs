//! Judges each move of a game by the chance of winning that it gave away: exactly where positions can be solved, and by
//! evaluation elsewhere.

use std::cmp::Reverse;

use fastrand::Rng;

use super::game::Game;
use super::state::Grade;
use super::view::{Diagram, Highlight, Panel};
use crate::engine::{Budget, DECISIVE, Finding, Move, Outcome, Side, Style, Value};

/// So many are shown with a diagram.
const MOST_SHOWN: usize = 6;
/// The moves of the line that shows a better move, that one included.
const LINE: usize = 4;
/// The time for a later move of such a line, where a position of the game has 1.
const LINE_SHARE: f64 = 0.2;
/// Likewise, for a search that must see a move or two further.
const DEEPER_SHARE: f64 = 5.0;

#[derive(Clone, Debug)]
pub(crate) struct Review {
    pub game: Game,
    /// The first side's chance of winning in each position, from 0 to 100. A draw is half a win.
    pub chances: Vec<i32>,
    /// In their order.
    pub points: Vec<TurningPoint>,
}

#[derive(Clone, Debug)]
pub(crate) struct TurningPoint {
    /// How many moves came before it.
    pub index: usize,
    pub side: Side,
    pub grade: Grade,
    pub played: Move,
    /// The opponent's best answer to it.
    pub answer: Option<Move>,
    pub better: Move,
    /// What might have followed that.
    pub line: Vec<Move>,
    /// How the mover would have stood after the better move.
    pub kept: Standing,
    /// How they stood instead.
    pub left: Standing,
}

/// What a position is worth to one side.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Standing {
    pub chance: i32,
    pub value: Value,
    /// Whether it is proven only by a search to the very end, of which an estimate shows nothing.
    is_solved: bool,
}

impl Grade {
    pub const ALL: [Grade; 3] = [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];

    /// By the points of chance that a move loses.
    fn of(loss: i32) -> Option<Grade> {
        match loss {
            20.. => Some(Grade::Blunder),
            10.. => Some(Grade::Mistake),
            6.. => Some(Grade::Inaccuracy),
            _ => None,
        }
    }
}

/// The chance of winning, from 0 to 100, that goes with a score. A pawn or a box up is 59.
pub(crate) fn chance(score: i32) -> i32 {
    (100.0 / (1.0 + (-0.003_68 * f64::from(score)).exp())).round() as i32
}

impl Standing {
    fn of(finding: &Finding) -> Standing {
        let chance = match finding.value {
            Value::Win => 100,
            Value::Draw => 50,
            Value::Loss => 0,
            Value::Unknown => chance(finding.score),
        };
        Standing {
            chance,
            value: finding.value,
            is_solved: finding.value != Value::Unknown
                && finding.best.is_some()
                && finding.score.abs() <= DECISIVE,
        }
    }

    /// From the view of `from` to that of `to`.
    fn turned(self, from: Side, to: Side) -> Standing {
        let value = match self.value {
            _ if from == to => return self,
            Value::Win => Value::Loss,
            Value::Loss => Value::Win,
            level => level,
        };
        Standing {
            chance: 100 - self.chance,
            value,
            ..self
        }
    }
}

/// Shares the time out among the searches that are still to come.
struct Analyst<'a> {
    rng: &'a mut Rng,
    budget: Budget<'a>,
    searches_left: f64,
}

impl<'a> Analyst<'a> {
    fn time(&mut self, share: f64) -> impl FnMut() -> bool + use<'a> {
        let whole = self.searches_left.max(share);
        self.searches_left -= share;
        self.budget.share(share / whole)
    }

    /// The best move, and how the first side stands.
    fn judge(&mut self, position: &Game, share: f64) -> (Option<Move>, Standing) {
        let should_stop = &mut self.time(share);
        let finding = position.state().player().analyze(self.rng, should_stop);
        (
            finding.best,
            Standing::of(&finding).turned(position.side_to_move(), Side::First),
        )
    }

    fn line(&mut self, mut position: Game) -> Vec<Move> {
        let next = || {
            let should_stop = &mut self.time(LINE_SHARE);
            let mv = position
                .state()
                .player()
                .choose(Style::Full, self.rng, should_stop)?;
            position.play_turn(&[mv]);
            Some((mv, position.is_over()))
        };
        let mut line = Vec::new();
        for (mv, is_over) in std::iter::from_fn(next).take(LINE - 1) {
            line.push(mv);
            if is_over {
                break;
            }
        }
        line
    }
}

pub(crate) fn review(game: &Game, rng: &mut Rng, budget: Budget) -> Review {
    let played = game.played();
    // A quarter of the time is kept for a second look at the moves that seem wrong.
    let mut analyst = Analyst {
        rng,
        budget,
        searches_left: 1.33 * (played.len() + 1) as f64,
    };
    // The end is solved soonest, and leaves its time to the opening.
    let (mut answer, mut next) = analyst.judge(game, 1.0);
    let (mut chances, mut suspects) = (vec![next.chance], Vec::new());
    for (index, &(side, mv)) in played.iter().enumerate().rev() {
        let position = game.after(index);
        let (mut best, mut standing) = analyst.judge(&position, 1.0);
        let fall =
            standing.turned(Side::First, side).chance - next.turned(Side::First, side).chance;
        if best == Some(mv) && Grade::of(fall).is_some() {
            // This search has overlooked what the one after the move found.
            analyst.searches_left += DEEPER_SHARE;
            (best, standing) = analyst.judge(&position, DEEPER_SHARE);
        }
        let [kept, left] = [standing, next].map(|it| it.turned(Side::First, side));
        let better = best.filter(|&best| best != mv && kept.chance >= left.chance);
        let grade = better.and_then(|better| grade(&position, [better, mv], [kept, left]));
        if let Some((better, grade)) = better.zip(grade) {
            let answer = answer.filter(|_| game.after(index + 1).side_to_move() != side);
            suspects.push(TurningPoint {
                index,
                side,
                grade,
                played: mv,
                answer,
                better,
                line: Vec::new(),
                kept,
                left,
            });
        }
        // Where the move was as good as any, the search after it has seen further.
        if better.is_some() || standing.value != Value::Unknown {
            next = standing;
        }
        answer = best;
        chances.push(next.chance);
    }
    chances.reverse();

    analyst.searches_left = suspects.len() as f64 * (1.0 + LINE_SHARE * (LINE - 1) as f64);
    let confirm = |mut point: TurningPoint| {
        let mut instead = game.after(point.index);
        instead.play_turn(&[point.better]);
        if point.kept.value == Value::Unknown {
            // The better move may only seem so because it was searched one move less deeply.
            point.kept = analyst
                .judge(&instead, 1.0)
                .1
                .turned(Side::First, point.side);
            chances[point.index] = point.kept.turned(point.side, Side::First).chance;
            // The position before may have been just as bad, and only too hard to solve.
            let is_guess = point.left.is_solved && point.kept.value == Value::Unknown;
            let moves = [point.better, point.played];
            point.grade = grade(&game.after(point.index), moves, [point.kept, point.left])
                .filter(|_| !is_guess)?;
        }
        if !instead.is_over() {
            point.line = analyst.line(instead);
        }
        Some(point)
    };
    let points = suspects.into_iter().rev().filter_map(confirm).collect();
    Review {
        game: game.clone(),
        chances,
        points,
    }
}

/// Against someone who can err, losing at once is a mistake even in a lost position.
fn grade(
    position: &Game,
    [better, played]: [Move; 2],
    [kept, left]: [Standing; 2],
) -> Option<Grade> {
    let hastens = || {
        kept.value == Value::Loss
            && loses_at_once(position, played)
            && !loses_at_once(position, better)
    };
    Grade::of(kept.chance - left.chance).or_else(|| hastens().then_some(Grade::Mistake))
}

fn loses_at_once(position: &Game, mv: Move) -> bool {
    let (mut next, lost) = (
        position.state().boxed(),
        Some(Outcome::Won(position.side_to_move().other())),
    );
    next.play(mv);
    let wins = |answer: Move| {
        let mut last = next.boxed();
        last.play(answer);
        last.outcome() == lost
    };
    match next.outcome() {
        None => {
            next.side_to_move() != position.side_to_move()
                && next.legal_moves().into_iter().any(wins)
        }
        outcome => outcome == lost,
    }
}

impl TurningPoint {
    fn loss(&self) -> i32 {
        self.kept.chance - self.left.chance
    }
}

impl Review {
    /// The costliest moves in their order. Those of `reader` count double, since they teach the reader most.
    pub fn shown(&self, reader: Option<Side>) -> Vec<&TurningPoint> {
        let mut points: Vec<&TurningPoint> = self.points.iter().collect();
        points
            .sort_by_key(|it| Reverse((it.loss() << u8::from(reader == Some(it.side)), it.index)));
        points.truncate(MOST_SHOWN);
        points.sort_by_key(|point| point.index);
        points
    }

    /// The move by which `side` most likely lost the game.
    pub fn costliest(&self, side: Side) -> Option<&TurningPoint> {
        let own = self
            .points
            .iter()
            .filter(|it| it.side == side && it.left.value != Value::Draw);
        own.max_by_key(|point| (point.loss(), point.index))
    }

    /// Whether `side` was far ahead all through the second half of the game.
    pub fn is_lopsided(&self, side: Side) -> bool {
        let is_far_ahead = |&first: &i32| [first, 100 - first][side.index()] >= 80;
        self.chances[self.chances.len() / 2..]
            .iter()
            .all(is_far_ahead)
    }

    /// The position before `point`, marked where the move played and the better one change it. A picture has no cells
    /// to mark, so it shows the better move made.
    pub fn illustration(&self, point: &TurningPoint, viewer: Option<Side>) -> Option<Panel> {
        let before = self.game.after(point.index);
        let after = |mv: Move| {
            let mut state = before.state().boxed();
            state.play(mv);
            state.view(viewer, &[]).panels.into_iter().next()
        };
        let first = before.state().view(viewer, &[]).panels.into_iter().next();
        match (first?, after(point.played)?, after(point.better)?) {
            (Panel::Diagram(before), Panel::Diagram(played), Panel::Diagram(better)) => {
                Some(Panel::Diagram(marked(before, &played, &better)))
            }
            (_, _, better) => Some(better),
        }
    }
}

fn marked(mut before: Diagram, played: &Diagram, better: &Diagram) -> Diagram {
    for (y, row) in before.cells.iter_mut().enumerate() {
        for (x, cell) in row.iter_mut().enumerate() {
            let changes = |after: &Diagram| {
                let own = after.cells.get(y).and_then(|row| row.get(x));
                own.is_none_or(|own| own.glyph != cell.glyph)
            };
            cell.highlight = match (changes(played), changes(better)) {
                (true, true) => Highlight::LastMove,
                (true, false) => Highlight::Danger,
                (false, true) => Highlight::Winning,
                (false, false) => Highlight::None,
            };
        }
    }
    before
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    fn reviewed(name: &str, moves: &str) -> Review {
        let (mut game, polls) = (Game::new(name).unwrap(), Cell::new(0.0));
        moves.split(' ').for_each(|mv| game.play(mv).unwrap());
        let used = || polls.replace(polls.get() + 1.0) / 400.0;
        review(&game, &mut Rng::with_seed(1), Budget(&used))
    }

    #[test]
    fn a_solved_game_is_judged_exactly() {
        let review = reviewed("tic-tac-toe", "5 2 1 9 7 3 4");
        assert_eq!(review.chances, [50, 50, 100, 100, 100, 100, 100, 100]);
        let point = &review.points[0];
        assert_eq!(
            (point.index, point.grade, point.kept.value),
            (1, Grade::Blunder, Value::Draw)
        );
        let Some(Panel::Diagram(diagram)) = review.illustration(point, None) else {
            panic!()
        };
        let marks: Vec<Highlight> = diagram
            .cells
            .concat()
            .iter()
            .map(|it| it.highlight)
            .collect();
        assert_eq!(
            (marks[1], marks[point.better.index()]),
            (Highlight::Danger, Highlight::Winning)
        );
    }

    #[test]
    fn a_missed_block_is_named_in_a_game_that_was_lost_from_the_start() {
        let review = reviewed("connect four", "4 1 4 1 4 2 4");
        let point = review.points.last().unwrap();
        assert_eq!((point.index, point.better.index()), (5, 3));
    }

    #[test]
    fn the_move_that_allows_a_mate_is_the_blunder() {
        let review = reviewed("chess", "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#");
        let point = review.costliest(Side::Second).unwrap();
        assert_eq!(
            (point.index, point.grade, point.line.len()),
            (5, Grade::Blunder, LINE - 1)
        );
        assert_eq!(
            review.game.after(6).notation(point.answer.as_slice()),
            "Qxf7#"
        );
        let name = review.game.state().opening();
        assert_eq!(name, Some("Bishop's Opening"));
    }
}
