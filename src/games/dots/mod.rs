//! Dots and boxes: who closes a box owns it and moves again.

mod chains;
mod grid;
mod paper;
mod rules;
mod sketch;

use super::rules::{Drawn, Facts, Kind, Rules, Setup, Sketch};
use super::words::Words;
use grid::{Grid, LONGEST_SIDE};
use paper::Paper;

pub(super) struct DotsAndBoxes;

impl Kind for DotsAndBoxes {
    fn facts(&self) -> &'static Facts {
        &Facts {
            title: "Dots and Boxes",
            page: "dots-and-boxes",
            names: "dots and boxes, dots and boxes 3x3 (3 to 7 dots a side)",
            sides: ["A", "B"],
            side_words: ["a", "b"],
            draw_offers: false,
        }
    }

    fn is_named(&self, words: &Words) -> bool {
        words.has("dots and boxes|dots boxes|dots n boxes|dots and squares|play dots")
            || words.starts("dots")
    }

    fn variant(&self, text: &str) -> Result<String, String> {
        let (width, height) = size(text)?;
        Ok(format!("dots and boxes {width}x{height}"))
    }

    fn position(&self, variant: &str, start: Option<&str>) -> Result<Box<dyn Rules>, String> {
        let (width, height) = size(variant)?;
        let blank = Paper::new(Grid::new(width, height));
        Ok(Box::new(match start {
            Some(start) => blank.set_up(start)?,
            None => blank,
        }))
    }

    fn sketches(&self, lines: &[&str]) -> Vec<Sketch> {
        sketch::find(lines)
    }

    fn setups(&self, drawn: &Drawn, text: &str, _moved: bool) -> Result<Vec<Setup>, String> {
        let (size, lines) = drawn.picture.split_once(' ').unwrap_or_default();
        let variant = self.variant(size)?;
        // Counting turns tells whose move it is, unless one line closed two boxes. So the sender's word comes first.
        let words = Words::new(text);
        let closed = drawn.detail.matches(['A', 'B']).count();
        let by_count =
            ["A", "B"][(lines.matches('1').count() - closed.min(lines.matches('1').count())) % 2];
        let movers = if closed > 0 && words.has("i'm a|i'm b|i am a|i am b") {
            vec!["A", "B"]
        } else {
            vec![by_count]
        };
        let setup = |mover: &str| Setup {
            variant: variant.clone(),
            start: Some(format!("{lines} {} {mover}", drawn.detail)),
            moves: Vec::new(),
        };
        Ok(movers.into_iter().map(setup).collect())
    }
}

fn size(text: &str) -> Result<(usize, usize), String> {
    let (width, height) = Words::new(text).size().unwrap_or((5, 5));
    if [width, height]
        .iter()
        .all(|side| (3..=LONGEST_SIDE).contains(side))
    {
        Ok((width, height))
    } else {
        Err(format!(
            "Dots and boxes has 3 to {LONGEST_SIDE} dots on each side, so {width}x{height} won't do."
        ))
    }
}
