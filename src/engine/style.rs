//! The one dial of strength: every game has five styles of play, and a skill between two of them draws one for each move.

use fastrand::Rng;

/// How one move is chosen, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Style {
    /// As by someone who has just learnt the rules.
    Guess,
    /// As by a beginner: a natural move, and much overlooked.
    Glance,
    /// With a look at the answers.
    Look,
    /// By a search that is bounded by a count, so that the machine's load does not change it.
    Search,
    /// By a search for as long as there is time.
    Full,
}

impl Style {
    pub const ALL: [Style; 5] = [
        Style::Guess,
        Style::Glance,
        Style::Look,
        Style::Search,
        Style::Full,
    ];

    /// How often its search may ask whether to stop. It asks every few hundred positions.
    pub fn polls(self) -> usize {
        if self == Style::Search {
            12
        } else {
            usize::MAX
        }
    }
}

/// A place among the styles, from 0 to 4. At 1.25 one move in four is by `Look`, and the others are by `Glance`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Skill(pub f64);

impl Skill {
    pub const FULL: Skill = Skill::of(Style::Full);

    pub const fn of(style: Style) -> Skill {
        Skill(style as u8 as f64)
    }

    pub fn draw(self, rng: &mut Rng) -> Style {
        let style = Style::ALL.get((self.0 + rng.f64()) as usize);
        style.copied().unwrap_or(Style::Full)
    }
}

#[test]
fn a_skill_draws_the_styles_on_either_side_by_how_near_they_are() {
    let mut rng = Rng::with_seed(1);
    let drawn: Vec<Style> = (0..1000).map(|_| Skill(1.25).draw(&mut rng)).collect();
    let [glances, looks] =
        [Style::Glance, Style::Look].map(|style| drawn.iter().filter(|&&it| it == style).count());
    assert!(
        glances + looks == 1000 && (200..300).contains(&looks),
        "{looks}"
    );
    assert_eq!(Skill::FULL.draw(&mut rng), Style::Full);
}
