//! How well the players of connect four, ghost, sprouts and battleship do. Run it with `cargo bench --bench games`.

use std::time::{Duration, Instant};

use fastrand::Rng;
use pbem_bot::{Analysis, Game, Value};

const USUAL_TIME: Duration = Duration::from_secs(1);
const POSITIONS: usize = 200;
const FLEETS: usize = 500;
const TIME_A_SHOT: Duration = Duration::from_millis(2);

fn timed(game: &Game, time: Duration) -> (Analysis, f64) {
    let start = Instant::now();
    let analysis = game.analyze(|| start.elapsed() >= time);
    (analysis, start.elapsed().as_secs_f64() * 1e3)
}

/// A position after random moves, in which nobody can win at once.
fn random_rack(discs: usize, rng: &mut Rng) -> Option<Game> {
    let mut game = Game::new("connect four").unwrap();
    for _ in 0..discs {
        game.play(&rng.choice(game.legal_moves())?).unwrap();
    }
    let ends = |mv: &String| {
        let mut next = game.clone();
        next.play(mv).is_err() || next.outcome().is_some()
    };
    (game.outcome().is_none() && !game.legal_moves().iter().any(ends)).then_some(game)
}

fn connect_four(rng: &mut Rng) {
    for discs in [8, 12] {
        let games = std::iter::repeat_with(|| random_rack(discs, rng)).flatten();
        let runs: Vec<_> = games
            .take(POSITIONS)
            .map(|game| timed(&game, USUAL_TIME))
            .collect();
        let proven = runs
            .iter()
            .filter(|(it, _)| it.value != Value::Unknown)
            .count();
        let mean = runs.iter().map(|(_, ms)| ms).sum::<f64>() / POSITIONS as f64;
        println!(
            "connect four, {discs} discs: {proven} of {POSITIONS} proven, {mean:.0} ms on average"
        );
    }
}

type Ship = Vec<(usize, usize)>;

/// Each fleet whose ships do not touch is as likely as any other.
fn random_fleet(rng: &mut Rng) -> Option<Vec<Ship>> {
    let mut fleet: Vec<Ship> = Vec::new();
    for length in [5, 4, 3, 3, 2] {
        let (along, across, is_upright) = (rng.usize(..=10 - length), rng.usize(..10), rng.bool());
        let cell = |at: usize| {
            if is_upright {
                (across, at)
            } else {
                (at, across)
            }
        };
        let ship: Ship = (along..along + length).map(cell).collect();
        let touches = |&(x, y): &(usize, usize)| {
            ship.iter()
                .any(|it| it.0.abs_diff(x) < 2 && it.1.abs_diff(y) < 2)
        };
        if fleet.iter().flatten().any(touches) {
            return None;
        }
        fleet.push(ship);
    }
    Some(fleet)
}

fn shots_to_sink(fleet: &[Ship]) -> f64 {
    let (mut game, mut shots) = (Game::new("battleship").unwrap(), Vec::new());
    while let Some(shot) = timed(&game, TIME_A_SHOT).0.best_move {
        let cell = (
            usize::from(shot.as_bytes()[0] - b'A'),
            shot[1..].parse::<usize>().unwrap() - 1,
        );
        shots.push(cell);
        let answer = match fleet.iter().find(|ship| ship.contains(&cell)) {
            Some(ship) if ship.iter().all(|it| shots.contains(it)) => format!("sunk{}", ship.len()),
            Some(_) => "hit".to_owned(),
            None => "miss".to_owned(),
        };
        game.play(&format!("{shot}:{answer}")).unwrap();
    }
    shots.len() as f64
}

fn battleship(rng: &mut Rng) {
    let fleets = std::iter::repeat_with(|| random_fleet(rng)).flatten();
    let shots: Vec<f64> = fleets
        .take(FLEETS)
        .map(|fleet| shots_to_sink(&fleet))
        .collect();
    let mean = shots.iter().sum::<f64>() / FLEETS as f64;
    let variance = shots.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / FLEETS as f64;
    let margin = 1.96 * (variance / FLEETS as f64).sqrt();
    println!("battleship: {mean:.1} ± {margin:.1} shots for each of {FLEETS} fleets");
}

fn main() {
    let sprouts = (3..=11).map(|dots| format!("sprouts {dots}"));
    for name in ["connect four", "ghost", "xyzzy", "superghost"]
        .map(String::from)
        .into_iter()
        .chain(sprouts)
    {
        let (analysis, ms) = timed(&Game::new(&name).unwrap(), 10 * USUAL_TIME);
        println!("{name}: {:?} in {ms:.0} ms", analysis.value);
    }
    connect_four(&mut Rng::with_seed(1));
    battleship(&mut Rng::with_seed(2));
}
