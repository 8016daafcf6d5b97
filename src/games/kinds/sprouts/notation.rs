//! Which moves a filter leaves, the shortest filter for a move, and lines in words: "join 1 and 3", "a loop on 2".

use super::filter::{Dots, Filter, list};
use super::messages::Says;
use super::regions::{Boundary, Dot, LIVES, Line};
use super::sheet::Sheet;
use crate::engine::{Move, Rules, Side};
use crate::games::grid::letter;
use crate::games::mention::{Clarity, Mention};
use crate::games::messages::Common;
use crate::games::pair::LineWord;
use crate::games::pair::{loose_pair, pair_at};
use crate::games::state::Notation;
use crate::text::{Arg, Message, Tag, Word, skip};

/// The length of a lettered list.
const MOST_CHOICES: usize = 16;
/// Enough for the exact form with every dot in it.
const MOST_WORDS: usize = 80;

impl Sheet {
    fn live(&self, dots: &[Dot]) -> Dots {
        dots.iter()
            .filter(|&&dot| self.layout.lives(dot) > 0)
            .fold(0, |set, dot| set | 1 << dot)
    }

    /// The other boundaries that have a live dot: those that go with the stretch of `line`, or those that do not.
    fn beside(&self, line: Line, with: bool) -> impl Iterator<Item = Dots> {
        let goes = move |&(index, _): &(usize, &Boundary)| {
            index != line.from.0 && (line.with >> index & 1 == 1) == with
        };
        let walks = self.layout.regions[line.region]
            .iter()
            .enumerate()
            .filter(goes);
        walks
            .map(|(_, walk)| self.live(walk))
            .filter(|&dots| dots != 0)
    }

    /// All that can be said of `line`, from its first end or from its second.
    fn in_full(&self, line: Line, is_reversed: bool) -> Filter {
        let (region, ends) = (&self.layout.regions[line.region], self.layout.ends(line));
        let onward = |(boundary, index): (usize, usize)| {
            let walk = &region[boundary];
            (walk.len() > 1).then(|| walk[(index + 1) % walk.len()])
        };
        let walk = &region[line.from.0];
        let side = |stretch: &[Dot], with: bool| {
            self.beside(line, with)
                .fold(self.live(stretch), |all, dots| all | dots)
                & !self.live(&ends)
        };
        let sides = line.parts_its_region().then(|| {
            let (start, end) = (line.from.1, line.to.1);
            [
                side(&walk[start..end], true),
                side(&[&walk[end..], &walk[..start]].concat(), false),
            ]
        });
        let lowest = |dots: Dots| dots & dots.wrapping_neg();
        let mut filter = Filter {
            ends,
            onward: [line.from, line.to].map(onward),
            new_dot: None,
            sides: sides.map(|[one, other]| {
                if lowest(one) <= lowest(other) {
                    [one, other]
                } else {
                    [other, one]
                }
            }),
            region: Some(line.region),
            with: sides.map(|_| self.beside(line, !is_reversed).map(lowest).sum()),
        };
        if is_reversed {
            filter.ends.reverse();
            filter.onward.reverse();
        }
        filter
    }

    fn passes(&self, filter: &Filter, line: Line) -> bool {
        let is_reversed = self.layout.ends(line) != filter.ends;
        let own = self.in_full(line, is_reversed);
        let names_each = |named: Dots| {
            let boundaries = || self.beside(line, !is_reversed);
            own.with.is_some()
                && boundaries().all(|dots| dots & named != 0)
                && named & !boundaries().sum::<Dots>() == 0
        };
        filter
            .onward
            .iter()
            .zip(own.onward)
            .all(|(said, own)| said.is_none() || *said == own)
            && filter.sides.is_none_or(|[one, other]| {
                [Some([one, other]), Some([other, one])].contains(&own.sides)
            })
            && filter.region.is_none_or(|region| region == line.region)
            && filter.with.is_none_or(names_each)
    }

    fn left_by(&self, filter: &Filter) -> Vec<Move> {
        let [one, other] = filter.ends;
        let moves = self.moves_between([one.min(other), one.max(other)]);
        let left = moves
            .iter()
            .filter(|alike| alike.iter().any(|&line| self.passes(filter, line)));
        left.map(|alike| self.encode(alike[0])).collect()
    }

    pub fn shortest(&self, mv: Move) -> Filter {
        let line = self.decode(mv);
        let (ends, moves) = (self.pair(line), self.moves_between(self.pair(line)));
        let bare = Filter {
            ends,
            ..Filter::default()
        };
        let Some(alike) = moves
            .iter()
            .find(|alike| alike.contains(&line))
            .filter(|_| moves.len() > 1)
        else {
            return bare;
        };
        let in_full = |&line: &Line| self.in_full(line, self.layout.ends(line) != ends);
        let with_brackets = alike.iter().map(in_full).map(|full| Filter {
            sides: full.sides,
            ..bare
        });
        let full = in_full(&line);
        let mut exact: Vec<Filter> = (1..16)
            .map(|parts: u8| Filter {
                region: full.region.filter(|_| parts & 1 != 0),
                onward: [
                    full.onward[0].filter(|_| parts & 2 != 0),
                    full.onward[1].filter(|_| parts & 4 != 0),
                ],
                with: full.with.filter(|_| parts & 8 != 0),
                ..bare
            })
            .collect();
        exact.sort_by_cached_key(|filter| filter.token().len());
        with_brackets
            .chain(exact)
            .find(|filter| self.left_by(filter) == [mv])
            .unwrap_or(full)
    }

    /// The filter that `notation` is, if its dots could be joined at all.
    fn filter(&self, notation: &str) -> Result<Filter, Message> {
        let filter = Filter::parse(notation).ok_or(Says::SproutsUnreadable {
            text: notation.into(),
        })?;
        let due = self.layout.next_dot();
        if let Some(dot) = filter.ends.into_iter().find(|dot| !(1..due).contains(dot)) {
            return Err(Common::NoSuchDot {
                dot: dot.into(),
                last: usize::from(due) - 1,
            }
            .into());
        }
        let needed = if filter.ends[0] == filter.ends[1] {
            2
        } else {
            1
        };
        let fault = match filter
            .ends
            .into_iter()
            .find(|&dot| self.layout.lives(dot) < needed)
        {
            _ if filter.new_dot.is_some_and(|dot| dot != due) => {
                Says::SproutsOtherDot { dot: due.into() }
            }
            Some(dot) => Says::SproutsDotSpent {
                dot: dot.into(),
                lines: (LIVES - self.layout.lives(dot)).into(),
            },
            None => return Ok(filter),
        };
        Err(fault.into())
    }
}

/// "a loop on 2", "2 to itself".
fn loop_at(words: &[Word]) -> Option<(usize, &[Word])> {
    let small = |word: &&Word| {
        word.is(Tag::Preposition | Tag::From | Tag::To | Tag::Article | Tag::With | Tag::Filler)
            || word.means(LineWord::Dot)
    };
    let past_small = |words: &'_ [Word]| words.iter().take_while(small).count();
    let is_led = words.first()?.means(LineWord::Loop);
    let start = if is_led {
        1 + past_small(&words[1..])
    } else {
        usize::from(words[0].means(LineWord::Dot))
    };
    let (dot, rest) = words.get(start..)?.split_first()?;
    match rest.get(past_small(rest)..)? {
        [end, rest @ ..] if end.means(LineWord::Itself) => Some((dot.number?, rest)),
        [end, rest @ ..] if is_led && end.number == dot.number => Some((dot.number?, rest)),
        [end, ..] if end.number.is_some() => None,
        _ => is_led.then_some((dot.number?, skip(rest, Tag::Cell))),
    }
}

impl Notation for Sheet {
    fn token(&self, mv: Move) -> String {
        self.shortest(mv).token()
    }

    fn written(&self, mv: Move) -> String {
        self.shortest(mv).written(self.layout.next_dot())
    }

    /// The brackets in words. The exact form has none, and is left to the picture.
    fn described(&self, mv: Move) -> Arg {
        let filter = self.shortest(mv);
        let line = Filter {
            sides: None,
            ..filter
        }
        .token()
        .replace('_', " ");
        match filter
            .sides
            .map(|sides| sides.map(|dots| list(dots).replace(',', "+")))
        {
            None => line.into(),
            Some([one, other]) if one.is_empty() && other.is_empty() => {
                Says::SproutsAlone { line }.into()
            }
            Some([one, dots]) if one.is_empty() => Says::SproutsBeside { line, dots }.into(),
            Some([one, other]) => Says::SproutsParting { line, one, other }.into(),
        }
    }

    fn mention(&self, words: &[Word], _played: &[(Side, Move)]) -> Option<Mention> {
        let in_words =
            loop_at(words).map(|(dot, rest)| (format!("{dot}-{dot}"), rest, Clarity::Distinct));
        let in_words = in_words
            .or_else(|| pair_at(words).map(|pair| (pair.notation(), pair.rest, pair.clarity)));
        let (mut text, rest, clarity) = match in_words {
            Some(found) => found,
            None if words.first()?.number.is_some() => (String::new(), words, Clarity::Distinct),
            None => return None,
        };
        // As much of what follows as is still notation.
        let start = words.len() - rest.len();
        let mut found =
            Filter::parse(&text).map(|filter| Mention::new(start, filter.token(), clarity));
        for (word, length) in rest.iter().take(MOST_WORDS).zip(start + 1..) {
            text = format!("{text} {}", word.text);
            if let Some(filter) = Filter::parse(&text) {
                found = Some(Mention::new(length, filter.token(), Clarity::Distinct));
            }
        }
        found
    }

    fn loose_mention(&self, words: &[Word], _played: &[(Side, Move)]) -> Option<Mention> {
        let newest = usize::from(self.layout.next_dot()) - 1;
        let dot = |word: &Word| {
            word.number
                .or(word.ordinal)
                .or(word.is(Tag::Fresh).then_some(newest))
        };
        let pair = loose_pair(words, dot)?;
        let is_possible = !self
            .left_by(&self.filter(&pair.notation()).ok()?)
            .is_empty();
        is_possible.then(|| Mention::loose(words.len() - pair.rest.len(), pair.notation()))
    }

    fn read(&self, notation: &str) -> Result<Move, Message> {
        let filter = self.filter(notation)?;
        let [one, other] = filter.ends.map(usize::from);
        let left = self.left_by(&filter);
        let fault = match left.as_slice() {
            [only] => return Ok(*only),
            [] if self
                .left_by(&Filter {
                    ends: filter.ends,
                    ..Filter::default()
                })
                .is_empty() =>
            {
                Says::SproutsApart { one, other }
            }
            [] => Says::SproutsNoSuchWay {
                text: filter.token().replace('_', " "),
            },
            _ => {
                let item = |(index, &mv): (usize, &Move)| {
                    let (letter, way) = (letter(index), self.described(mv));
                    Arg::from(Says::SproutsWay { letter, way })
                };
                Says::SproutsAmbiguous {
                    line: format!("{one}-{other}"),
                    count: left.len(),
                    list: Arg::Lines(
                        left.iter()
                            .take(MOST_CHOICES)
                            .enumerate()
                            .map(item)
                            .collect(),
                    ),
                }
            }
        };
        Err(fault.into())
    }

    fn choices(&self, notation: &str) -> Vec<Move> {
        let left = self.filter(notation).map(|filter| self.left_by(&filter));
        left.into_iter()
            .filter(|left| left.len() > 1)
            .flatten()
            .take(MOST_CHOICES)
            .collect()
    }

    fn could_follow(&self, notation: &str) -> bool {
        let pair = |text: &str| {
            Filter::parse(text).map(|filter| {
                [
                    filter.ends[0].min(filter.ends[1]),
                    filter.ends[0].max(filter.ends[1]),
                ]
            })
        };
        self.record
            .last()
            .is_some_and(|last| pair(last) == pair(notation))
    }

    /// The lines at each dot, which is all that `Dot status:` tells.
    fn picture(&self) -> String {
        self.layout.lives[1..]
            .iter()
            .map(|lives| (LIVES - lives).to_string())
            .collect()
    }

    fn turn_to(&self, picture: &str) -> Option<Vec<Move>> {
        let leads_there = |pair: &[Dot; 2]| {
            let mut lines = (self.picture() + "2").into_bytes();
            pair.iter()
                .for_each(|&dot| lines[usize::from(dot) - 1] += 1);
            lines == picture.as_bytes()
        };
        let ends = self
            .pairs()
            .into_iter()
            .find(leads_there)
            .filter(|_| self.outcome().is_none())?;
        Some(self.left_by(&Filter {
            ends,
            ..Filter::default()
        }))
        .filter(|left| left.len() == 1)
    }

    fn mismatch(&self, _picture: &str) -> Message {
        Says::SproutsStatusDiffers.into()
    }
}
