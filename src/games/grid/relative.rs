//! A cell named from another: "below the centre", "two down from my X", "the corner opposite mine".

use super::halves::{directions, step_towards};
use super::places::Places;
use crate::engine::Side;
use crate::games::mention::{Clarity, Mention};
use crate::text::{Tag, Tags, Word, WordTable, skip, tags_of};

/// The cells that some words may stand for, and the words after them.
type Anchor<'a> = (Vec<usize>, &'a [Word]);

/// How a cell lies from another.
#[derive(Default)]
struct Relation {
    tags: Tags,
    /// How far across, and how far down, where that is said.
    steps: [Option<usize>; 2],
    /// Whether a word leads on to an anchor, as "of" does.
    is_joined: bool,
}

impl Relation {
    /// The relation that `words` begin with, and the words after it.
    fn read(words: &[Word]) -> Option<(Relation, &[Word])> {
        let relations = directions() | Tag::Diagonal | Tag::Opposite | Tag::Beside | Tag::Between;
        let joints = Tag::Of | Tag::From | Tag::Beside | Tag::Opposite | Tag::Between;
        let small = Tag::To | Tag::And | Tag::Article | Tag::Preposition | Tag::Filler;
        let nouns = Tag::Corner | Tag::Cell | Tag::Edge;
        let first = words.first()?;
        if !first.is(relations | Tag::Corner) && first.number.is_none() {
            return None;
        }
        let (mut relation, mut rest) = (Relation::default(), words);
        let (mut counts, mut axes) = (Vec::new(), Vec::new());
        while let [word, after @ ..] = rest {
            let is_counted = counts.len() > axes.len() && word.is(Tag::Row | Tag::Column);
            // "Right" before "below" is no direction.
            let is_emphasis = word.is(Tag::Filler)
                && !word.is(Tag::Top | Tag::Bottom)
                && after
                    .first()
                    .is_some_and(|next| next.is(Tag::Of | Tag::Beside) && next.is(relations));
            // The anchor may itself begin with a number or a direction, as in "below the top left corner".
            let begins_anchor = relation.is_joined
                && !word.is(Tag::Of)
                && (word.is(directions()) || word.number.is_some());
            if begins_anchor || word.is(Tag::My | Tag::Your) {
                break;
            } else if let Some(count) = word.number {
                counts.push(count);
            } else if !word.is(relations | joints | small | nouns) && !is_counted {
                break;
            } else if !is_emphasis {
                axes.extend(
                    word.is(directions())
                        .then(|| usize::from(word.is(Tag::Top | Tag::Bottom))),
                );
                relation.tags |= word.tags;
                relation.is_joined |= word.is(joints);
            }
            rest = after;
        }
        match (counts.as_slice(), axes.as_slice()) {
            ([], _) => {}
            (&[count], _) => relation.steps = [Some(count); 2],
            (&[one, other], [0, 1]) | (&[other, one], [1, 0]) => {
                relation.steps = [Some(one), Some(other)]
            }
            _ => return None,
        }
        (!relation.tags.is_disjoint(relations)).then_some((relation, rest))
    }
}

impl Places<'_> {
    pub(super) fn relative(&self, words: &[Word]) -> Option<Mention> {
        let (mut relation, rest) = Relation::read(words)?;
        let length = |after: &[Word]| words.len() - after.len();
        let anchor = self
            .anchor(rest)
            .filter(|_| relation.is_joined || relation.tags.contains(Tag::Diagonal));
        let Some((anchors, mut rest)) = anchor else {
            return self.without_anchor(&relation, words, length(rest));
        };
        let mut others = anchors.clone();
        if let [and, second @ ..] = rest
            && relation.tags.contains(Tag::Between)
            && and.is(Tag::And)
            && let Some(second) = self.anchor(second)
        {
            (others, rest) = second;
        }
        // "Next to my X, on the left".
        let side = skip(
            rest,
            Tag::Pause
                | Tag::Preposition
                | Tag::To
                | Tag::Article
                | Tag::Pronoun
                | Tag::My
                | Tag::Your,
        );
        if let [word, more @ ..] = side
            && word.is(directions())
            && relation.tags.is_disjoint(directions())
            && side.len() + 1 < rest.len()
        {
            relation.tags |= word.tags;
            rest = skip(more, Tag::Edge);
        }

        // "Left of yours, two squares".
        if let [count, noun, more @ ..] = skip(rest, Tag::Pause | Tag::Preposition)
            && count.number.is_some()
            && noun.is(Tag::Cell)
            && relation.steps == [None; 2]
        {
            (relation.steps, rest) = ([count.number; 2], more);
        }

        let in_corner = words.first()?.is(Tag::Corner);
        let fits = |cell: usize| {
            let is_placed = anchors
                .iter()
                .any(|&anchor| self.lies(&relation, cell, anchor, &others));
            is_placed && (!in_corner || self.is_corner(cell))
        };
        // "The top right of my screen" and "your left of centre" go on to something else.
        let goes_on = rest.first().is_some_and(Word::is_unknown);
        let clarity = if goes_on {
            Clarity::Doubtful
        } else {
            Clarity::Distinct
        };
        Some(Mention {
            clarity,
            ..self.only_free(length(rest), fits)
        })
    }

    fn without_anchor(
        &self,
        relation: &Relation,
        words: &[Word],
        length: usize,
    ) -> Option<Mention> {
        // "The opposite corner" is opposite one's own mark.
        if relation.tags.is_superset(Tag::Opposite | Tag::Corner) {
            let own = self.marks_of(self.mover);
            return Some(self.only_free(length, |cell| {
                self.is_corner(cell) && own.contains(&self.opposite(cell))
            }));
        }
        // In "one up from there" and "two to the left" the number is no cell. In "3, up top" it is.
        let counts = words.first()?.number.is_some() && !relation.tags.is_disjoint(directions());
        let is_place = words
            .iter()
            .skip(1)
            .take(length)
            .enumerate()
            .any(|(at, _)| {
                words
                    .get(at + 1..)
                    .and_then(|rest| self.absolute(rest))
                    .is_some_and(|it| it.clarity == Clarity::Distinct)
            });
        (counts && !is_place).then(|| Mention::vague(length))
    }

    fn lies(&self, relation: &Relation, cell: usize, anchor: usize, others: &[usize]) -> bool {
        let (said, place) = (relation.tags, |cell| self.place(cell));
        let ((x, y), (from_x, from_y)) = (place(cell), place(anchor));
        let (across, down) = (x - from_x, y - from_y);
        let wanted = step_towards(said);
        let [steps_across, steps_down] = relation.steps.map(|steps| steps.unwrap_or(1) as isize);
        if said.contains(Tag::Between) {
            let mirrors = |&other: &usize| place(other) == (x + across, y + down);
            across.abs().max(down.abs()) == 1 && others.iter().any(mirrors)
        } else if said.contains(Tag::Diagonal) && !said.contains(Tag::Opposite) {
            let agrees = |wanted: isize, real: isize| wanted == 0 || wanted == real.signum();
            (across.abs(), down.abs()) == (steps_across, steps_down)
                && agrees(wanted.0, across)
                && agrees(wanted.1, down)
        } else if said.contains(Tag::Opposite) {
            self.numbered && cell == self.opposite(anchor)
        } else if wanted == (0, 0) {
            across.abs() + down.abs() == 1
        } else {
            (across, down) == (wanted.0 * steps_across, wanted.1 * steps_down)
        }
    }

    pub(super) fn opposite(&self, cell: usize) -> usize {
        self.grid.cells() - 1 - cell
    }

    pub(super) fn marks_of(&self, side: Side) -> Vec<usize> {
        let cells = self.owners.iter().enumerate();
        cells
            .filter(|(_, owner)| **owner == Some(side))
            .map(|(cell, _)| cell)
            .collect()
    }

    pub(super) fn side_named(&self, word: &Word) -> Option<Side> {
        let is_named = |side: &Side| {
            self.sides
                .get(side.index())
                .is_some_and(|key| word.is_listed(WordTable::SIDES, key))
        };
        (word.is(Tag::My | Tag::ToMe | Tag::Me).then_some(self.mover))
            .or(word.is(Tag::Your | Tag::You).then_some(self.mover.other()))
            .or(Side::BOTH.into_iter().find(is_named))
    }

    /// "my first X", "your O in the corner", "where you just went", "the centre", "h8".
    fn anchor<'a>(&self, words: &'a [Word]) -> Option<Anchor<'a>> {
        let words = skip(words, Tag::Of | Tag::Article);
        let describes = |&at: &usize| {
            let (Some(word), next) = (words.get(at), words.get(at + 1..).unwrap_or_default())
            else {
                return false;
            };
            let leads_to_a_verb = skip(next, Tag::Me | Tag::You | Tag::Filler)
                .first()
                .is_some_and(|it| it.is(Tag::Played));
            (self.side_named(word).is_some() && (at == 0 || !word.is(Tag::Me | Tag::You)))
                || word.is(Tag::Mark | Tag::Move | Tag::Last | Tag::Played | Tag::Free)
                || word.ordinal.is_some()
                || word.number.is_some_and(|number| number <= 2)
                || (leads_to_a_verb
                    && word.is(Tag::Question
                        | Tag::Me
                        | Tag::You
                        | Tag::Filler
                        | Tag::Cell
                        | Tag::Pronoun))
        };
        let (phrase, rest) =
            words.split_at_checked((0..words.len()).take_while(describes).count())?;
        let Some(side) = phrase.iter().find_map(|word| self.side_named(word)) else {
            return self.cell_named(words);
        };

        let own = self.played.iter().filter(|(mover, _)| *mover == side);
        let played: Vec<usize> = own.map(|(_, mv)| mv.index()).collect();
        let mut cells = match phrase.iter().find_map(|word| word.ordinal) {
            Some(place) => played
                .get(place.checked_sub(1)?)
                .copied()
                .into_iter()
                .collect(),
            None if !tags_of(phrase).is_disjoint(Tag::Last | Tag::Played) => {
                played.last().copied().into_iter().collect()
            }
            None => self.marks_of(side),
        };
        // "my X on h8", "your centre O", "my corner".
        let place = skip(rest, Tag::Preposition | Tag::Of | Tag::Article);
        let rest = match (self.cell_named(place), place) {
            (Some((named, after)), _) if named.iter().all(|it| cells.contains(it)) => {
                cells = named;
                after
            }
            (_, [corner, after @ ..]) if corner.is(Tag::Corner) => {
                cells.retain(|&cell| self.is_corner(cell));
                after
            }
            _ => return Some((cells, rest)),
        };
        let is_mark = |word: &&Word| {
            word.is(Tag::Mark) || (word.tags.is_empty() && self.side_named(word) == Some(side))
        };
        Some((cells, rest.get(rest.iter().take_while(is_mark).count()..)?))
    }

    fn cell_named<'a>(&self, words: &'a [Word]) -> Option<Anchor<'a>> {
        let words = skip(words, Tag::Cell);
        let mention = self
            .absolute(words)
            .filter(|it| it.clarity > Clarity::Faint)?;
        let notation = mention.notation?;
        let by_number = notation
            .parse::<usize>()
            .ok()
            .filter(|number| self.numbered && (1..=self.grid.cells()).contains(number));
        let cell = self
            .grid
            .cell_at(&notation)
            .or(by_number.map(|number| number - 1))?;
        Some((vec![cell], words.get(mention.length..)?))
    }
}
