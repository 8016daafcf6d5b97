//! Tic-tac-toe on any board, gomoku included: m by n cells, k in a row.

mod board;
mod geometry;
mod notation;
mod rules;
mod sketch;
mod strategy;
mod threats;

use super::rules::{Drawn, Facts, Kind, Rules, Setup, Sketch};
use super::words::{Words, number, one_of};
use board::Board;
use geometry::Size;

const NAMES: &str = "tic tac toe|tictactoe|tic tac|tick tack toe|tik tak toe|ttt|noughts and crosses|noughts crosses|\
    naughts and crosses|xs and os|x's and o's|oxo|three in a row|3 in a row|morpion|tres en raya|jogo da velha";
const GOMOKU: &str = "gomoku|five in a row|5 in a row|connect 5|connect five";
const RESULTS: &str = "lost|lose|losing|won|beat|beaten|drew|drawn|tied";

pub(super) struct TicTacToe;

impl Kind for TicTacToe {
    fn facts(&self) -> &'static Facts {
        &Facts {
            title: "Tic-Tac-Toe",
            page: "tic-tac-toe",
            names: "tic-tac-toe, 4x4, 6x5 connect 4, gomoku (any board up to 19x19)",
            sides: ["X", "O"],
            side_words: [
                "x|xs|x's|cross|crosses",
                "o|os|o's|nought|noughts|naughts|circle|circles",
            ],
            draw_offers: false,
        }
    }

    fn is_named(&self, words: &Words) -> bool {
        let words = without_streaks(words);
        words.has(NAMES) || words.has(GOMOKU) || words.size().is_some()
    }

    fn variant(&self, text: &str) -> Result<String, String> {
        size_named(text).map(Size::name)
    }

    fn position(&self, variant: &str, start: Option<&str>) -> Result<Box<dyn Rules>, String> {
        let size = size_named(variant)?;
        Ok(Box::new(start.map_or_else(
            || Ok(Board::new(size)),
            |picture| Board::from_picture(size, picture),
        )?))
    }

    fn sketches(&self, lines: &[&str]) -> Vec<Sketch> {
        sketch::find(lines)
    }

    fn setups(&self, drawn: &Drawn, text: &str, _moved: bool) -> Result<Vec<Setup>, String> {
        let sides = (
            drawn.picture.find('/').unwrap_or(0),
            drawn.picture.split('/').count(),
        );
        let variant = size(
            sides,
            &without_streaks(&Words::new(if sides == (3, 3) { "" } else { text })),
        )?
        .name();
        Ok(vec![Setup {
            variant,
            start: Some(drawn.picture.clone()),
            moves: Vec::new(),
        }])
    }
}

/// "I lost five in a row" says nothing of the rules.
fn without_streaks(words: &Words) -> Words {
    let mut after_result = false;
    Words::of(words.list().into_iter().filter(|word| {
        let is_count = after_result && number(word).is_some();
        after_result = one_of(word, RESULTS)
            || after_result && one_of(word, "me|you|the|last|about|those|all");
        !is_count
    }))
}

fn size_named(text: &str) -> Result<Size, String> {
    let words = without_streaks(&Words::new(text));
    size(
        words
            .size()
            .unwrap_or(if words.has(GOMOKU) { (15, 15) } else { (3, 3) }),
        &words,
    )
}

fn size((width, height): (usize, usize), words: &Words) -> Result<Size, String> {
    let list = words.list();
    let connect = list
        .windows(2)
        .find_map(|pair| (pair[0] == "connect").then(|| number(pair[1]))?);
    let in_a_row = || {
        list.windows(4)
            .find_map(|four| (four[1..] == ["in", "a", "row"]).then(|| number(four[0]))?)
    };
    let gomoku = || words.has("gomoku").then_some(5);
    Size::new(width, height, connect.or_else(in_a_row).or_else(gomoku))
}
