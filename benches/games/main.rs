//! How well the players do. Run it with `cargo bench --bench games`, or some parts of it with `-- four dots`.

mod gomoku;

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

fn after(game: &Game, mv: &str) -> Game {
    let mut next = game.clone();
    next.play(mv).unwrap();
    next
}

fn can_end(game: &Game) -> bool {
    game.legal_moves()
        .iter()
        .any(|mv| after(game, mv).outcome().is_some())
}

/// A position after random moves, in which nobody can win at once.
fn random_rack(discs: usize, rng: &mut Rng) -> Option<Game> {
    let mut game = Game::new("connect four").unwrap();
    for _ in 0..discs {
        game.play(&rng.choice(game.legal_moves())?).unwrap();
    }
    (game.outcome().is_none() && !can_end(&game)).then_some(game)
}

fn prove_all(label: &str, games: impl Iterator<Item = Game>) {
    let runs: Vec<_> = games
        .take(POSITIONS)
        .map(|game| timed(&game, USUAL_TIME))
        .collect();
    let proven = runs
        .iter()
        .filter(|(it, _)| it.value != Value::Unknown)
        .count();
    let mean = runs.iter().map(|(_, ms)| ms).sum::<f64>() / POSITIONS as f64;
    let most = runs.iter().map(|(it, _)| it.nodes).max().unwrap();
    println!(
        "{label}: {proven} of {POSITIONS} proven, {mean:.0} ms on average, {most} nodes at most"
    );
}

fn connect_four(rng: &mut Rng) {
    for discs in [8, 12] {
        let games = std::iter::repeat_with(|| random_rack(discs, rng)).flatten();
        prove_all(&format!("connect four, {discs} discs"), games);
    }
}

/// The engine moves first, against random answers that do not lose at once.
fn connect_four_first(rng: &mut Rng) {
    let (mut proven, mut most) = (0, 0);
    for _ in 0..POSITIONS {
        let (mut game, mut is_proven) = (Game::new("connect four").unwrap(), true);
        while let (
            Analysis {
                best_move: Some(best),
                value,
                nodes,
                ..
            },
            _,
        ) = timed(&game, USUAL_TIME)
        {
            (is_proven, most) = (is_proven && value == Value::Win, most.max(nodes));
            game.play(&best).unwrap();
            let mut answers = game.legal_moves();
            rng.shuffle(&mut answers);
            if let Some(answer) = answers.iter().min_by_key(|mv| can_end(&after(&game, mv))) {
                game.play(answer).unwrap();
            }
        }
        proven += usize::from(is_proven);
    }
    println!(
        "connect four, moving first: every move a proven win in {proven} of {POSITIONS} games, {most} nodes at most"
    );
}

/// A position of 5x5 dots after random lines, none of which is the third side of a box.
fn random_paper(lines: usize, rng: &mut Rng) -> Option<Game> {
    let mut game = Game::new("dots and boxes 5x5").unwrap();
    for _ in 0..lines {
        let gives_nothing = |mv: &String| {
            let next = after(&game, mv);
            let takes = |mv: &String| after(&next, mv).side_to_move() == next.side_to_move();
            !next.legal_moves().iter().any(takes)
        };
        let mut moves = game.legal_moves();
        rng.shuffle(&mut moves);
        game = after(&game, &moves.into_iter().find(gives_nothing)?);
    }
    Some(game)
}

fn dots(rng: &mut Rng) {
    let games = std::iter::repeat_with(|| random_paper(13, rng)).flatten();
    prove_all("dots and boxes 5x5, 13 lines", games);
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

fn starts() {
    let sprouts = (3..=11).map(|dots| format!("sprouts {dots}"));
    for name in ["connect four", "ghost", "xyzzy", "superghost"]
        .map(String::from)
        .into_iter()
        .chain(sprouts)
    {
        let (analysis, ms) = timed(&Game::new(&name).unwrap(), 10 * USUAL_TIME);
        println!("{name}: {:?} in {ms:.0} ms", analysis.value);
    }
}

fn main() {
    // Cargo adds `--bench`.
    let names: Vec<String> = std::env::args()
        .skip(1)
        .filter(|it| !it.starts_with('-'))
        .collect();
    let run = |name: &str, part: fn(&mut Rng), seed: u64| {
        if names.is_empty() || names.iter().any(|it| it == name) {
            part(&mut Rng::with_seed(seed));
        }
    };
    run("starts", |_| starts(), 0);
    run("four", connect_four, 1);
    run("battleship", battleship, 2);
    run("four-first", connect_four_first, 3);
    run("dots", dots, 4);
    run("gomoku", gomoku::run, 5);
}
