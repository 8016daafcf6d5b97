//! A move as it is written, which is a filter on the lines that can be drawn: `1-3`, `1-3 → 7 [6 | 2,5]`, or in the
//! exact form `1>4-3>5 → 7 in A with 8,9`.
#![deny(clippy::indexing_slicing, clippy::string_slice)]

use super::regions::Dot;

/// A bit for each dot.
pub(super) type Dots = u64;

#[derive(Clone, Copy, Default)]
pub(super) struct Filter {
    pub ends: [Dot; 2],
    /// For each end, the dot to which the walk goes on from its corner.
    pub onward: [Option<Dot>; 2],
    pub new_dot: Option<Dot>,
    /// The other live dots on each side of the line.
    pub sides: Option<[Dots; 2]>,
    pub region: Option<usize>,
    /// A dot of each boundary that goes with the stretch from the first end to the second.
    pub with: Option<Dots>,
}

pub(super) fn letter(region: usize) -> char {
    crate::games::grid::letter(region).to_ascii_uppercase()
}

pub(super) fn list(dots: Dots) -> String {
    let numbers = (0..Dots::BITS).filter(|dot| dots >> dot & 1 == 1);
    numbers
        .map(|dot| dot.to_string())
        .collect::<Vec<_>>()
        .join(",")
}

/// What is left of a text to read.
struct Rest<'a>(&'a str);

impl Rest<'_> {
    fn skips(&mut self, mark: &str) -> bool {
        let rest = self.0.trim_start_matches([' ', '_']).strip_prefix(mark);
        rest.inspect(|rest| self.0 = rest).is_some()
    }

    fn dot(&mut self) -> Option<Dot> {
        let text = self.0.trim_start_matches([' ', '_']);
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let dot = text
            .strip_suffix(rest)?
            .parse()
            .ok()
            .filter(|&dot| u32::from(dot) < Dots::BITS)?;
        self.0 = rest;
        Some(dot)
    }

    /// `Some(None)` if `mark` is not there, and `None` if no dot follows it.
    fn dot_after(&mut self, mark: &str) -> Option<Option<Dot>> {
        if self.skips(mark) {
            self.dot().map(Some)
        } else {
            Some(None)
        }
    }

    fn dots(&mut self) -> Option<Dots> {
        let mut dots = 0;
        while let Some(dot) = if dots == 0 {
            self.dot()
        } else {
            self.dot_after(",")?.or_else(|| self.dot())
        } {
            dots |= 1 << dot;
        }
        Some(dots)
    }
}

impl Filter {
    pub fn parse(text: &str) -> Option<Filter> {
        let text = text.to_lowercase().replace("->", "→").replace('–', "-");
        let rest = &mut Rest(&text);
        let (from, after_from) = (rest.dot()?, rest.dot_after(">")?);
        let mut new_dot = rest.dot_after("(")?;
        rest.skips(if new_dot.is_some() { ")" } else { "-" })
            .then_some(())?;
        let (to, after_to) = (rest.dot()?, rest.dot_after(">")?);
        if rest.skips("→") {
            rest.skips("new");
            rest.skips("dot");
            new_dot = Some(rest.dot()?);
        }
        let mut filter = Filter {
            ends: [from, to],
            onward: [after_from, after_to],
            new_dot,
            ..Filter::default()
        };
        if rest.skips("[") {
            let (one, _, other) = (rest.dots()?, rest.skips("|").then_some(())?, rest.dots()?);
            filter.sides = rest.skips("]").then_some(Some([one, other]))?;
        }
        if rest.skips("in") {
            filter.region = Some(
                (0..26).find(|&region| rest.skips(&letter(region).to_lowercase().to_string()))?,
            );
        }
        if rest.skips("with") {
            filter.with = Some(if rest.skips("none") {
                0
            } else {
                rest.dots().filter(|&dots| dots != 0)?
            });
        }
        rest.0.trim_matches(' ').is_empty().then_some(filter)
    }

    pub fn is_exact(&self) -> bool {
        self.region.is_some() || self.with.is_some() || self.onward != [None; 2]
    }

    fn spelt(&self, new_dot: Option<Dot>, bar: &str) -> String {
        let end = |dot: Dot, onward: Option<Dot>| {
            onward.map_or(dot.to_string(), |onward| format!("{dot}>{onward}"))
        };
        let ([from, to], [after_from, after_to]) = (self.ends, self.onward);
        let with = |dots: Dots| if dots == 0 { "none".into() } else { list(dots) };
        let parts = [
            Some(format!("{}-{}", end(from, after_from), end(to, after_to))),
            new_dot.map(|dot| format!("→ {dot}")),
            self.sides
                .map(|sides| format!("[{}]", sides.map(list).join(bar).trim())),
            self.region.map(|region| format!("in {}", letter(region))),
            self.with.map(|dots| format!("with {}", with(dots))),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    pub fn written(&self, new_dot: Dot) -> String {
        self.spelt(Some(new_dot), " | ")
    }

    pub fn token(&self) -> String {
        self.spelt(self.new_dot, "|")
            .replace(" [", "[")
            .replace(' ', "_")
    }
}
