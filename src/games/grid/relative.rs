//! A cell named from another: "below the centre", "two down from my X", "the corner opposite mine".

use super::places::{Places, directions};
use crate::engine::Side;
use crate::games::state::{Clarity, Mention};
use crate::text::{Tag, Tags, Word, skip, tags_of};

/// The cells that some words may stand for, and the words after them.
type Anchor<'a> = (Vec<usize>, &'a [Word]);

impl Places<'_> {
    pub(super) fn relative(&self, words: &[Word]) -> Option<Mention> {
        let first = words.first()?;
        let in_corner = first.is(Tag::Corner);
        let (steps, rest) = steps(if in_corner { words.get(1..)? } else { words });
        let relations = directions() | Tag::Diagonal | Tag::Opposite | Tag::Beside | Tag::Between;
        if !rest.first()?.is(relations) {
            return None;
        }
        let joints = Tag::Of | Tag::From | Tag::To | Tag::And | Tag::Article | Tag::Preposition;
        let fillers = Tag::Corner | Tag::Cell | Tag::Edge | Tag::Filler;
        // The anchor may itself begin with a direction, as in "below the top left corner".
        let mut length = 0;
        let mut is_joined = false;
        while let Some(word) = rest.get(length)
            && word.is(relations | joints | fillers)
            && !(is_joined && word.is(directions()) && !word.is(Tag::Of))
            && !word.is(Tag::My | Tag::Your)
        {
            is_joined |= word.is(Tag::Of | Tag::From | Tag::Beside | Tag::Opposite | Tag::Between);
            length += 1;
        }
        let (said, after) = rest.split_at_checked(length)?;
        let mut said_tags = tags_of(said);
        if !is_joined && !said_tags.contains(Tag::Diagonal) {
            return None;
        }
        // "Right" before "below" is no direction.
        let is_emphasis = |pair: &[Word; 2]| {
            pair[0].is(Tag::Filler) && pair[1].is(Tag::Of | Tag::Beside) && pair[1].is(relations)
        };
        for [emphasis, _] in said.array_windows().filter(|pair| is_emphasis(pair)) {
            said_tags -= emphasis.tags & directions();
        }

        let Some((anchors, mut after)) = self.anchor(after) else {
            // "The opposite corner" is opposite one's own mark.
            let is_corner = in_corner || said_tags.contains(Tag::Corner);
            let is_opposite = said_tags.contains(Tag::Opposite) && is_corner;
            let own = self.marks_of(self.mover);
            let fits = |cell: usize| self.is_corner(cell) && own.contains(&self.opposite(cell));
            return is_opposite.then(|| self.only_free(words.len() - after.len(), fits));
        };
        let mut others = anchors.clone();
        if said_tags.contains(Tag::Between)
            && after.first().is_some_and(|word| word.is(Tag::And))
            && let Some(second) = self.anchor(after.get(1..)?)
        {
            (others, after) = second;
        }
        // "Next to my X, on the left".
        let side = skip(
            after,
            Tag::Pause | Tag::Preposition | Tag::To | Tag::Article | Tag::Pronoun,
        );
        if said_tags.is_disjoint(directions())
            && side.len() + 1 < after.len()
            && let [word, more @ ..] = side
            && word.is(directions())
        {
            said_tags |= word.tags;
            after = skip(more, Tag::Edge);
        }

        let fits = |cell: usize| {
            let from = |&anchor: &usize| self.lies(said_tags, steps, cell, anchor, &others);
            anchors.iter().any(from) && (!in_corner || self.is_corner(cell))
        };
        let mention = self.only_free(words.len() - after.len(), fits);
        Some(Mention {
            clarity: Clarity::Distinct,
            ..mention
        })
    }

    /// Whether `cell` lies from `anchor` as the words with the tags `said` have it.
    fn lies(&self, said: Tags, steps: usize, cell: usize, anchor: usize, others: &[usize]) -> bool {
        let width = self.grid.width;
        let place = |cell: usize| ((cell % width) as isize, (cell / width) as isize);
        let ((x, y), (from_x, from_y)) = (place(cell), place(anchor));
        let (across, down) = (x - from_x, y - from_y);
        let sign = |minus: Tag, plus: Tag| {
            isize::from(said.contains(plus)) - isize::from(said.contains(minus))
        };
        let wanted = (sign(Tag::Left, Tag::Right), sign(Tag::Top, Tag::Bottom));
        let steps = steps as isize;
        if said.contains(Tag::Between) {
            let mirrors = |&other: &usize| place(other) == (x + across, y + down);
            across.abs().max(down.abs()) == 1 && others.iter().any(mirrors)
        } else if said.contains(Tag::Opposite) {
            cell == self.opposite(anchor)
        } else if said.contains(Tag::Diagonal) {
            let agrees = |wanted: isize, real: isize| wanted == 0 || wanted == real.signum();
            (across.abs(), down.abs()) == (steps, steps)
                && agrees(wanted.0, across)
                && agrees(wanted.1, down)
        } else if wanted == (0, 0) {
            across.abs() + down.abs() == 1
        } else {
            (across, down) == (wanted.0 * steps, wanted.1 * steps)
        }
    }

    fn opposite(&self, cell: usize) -> usize {
        self.grid.cells() - 1 - cell
    }

    fn marks_of(&self, side: Side) -> Vec<usize> {
        let cells = self.owners.iter().enumerate();
        cells
            .filter(|(_, owner)| **owner == Some(side))
            .map(|(cell, _)| cell)
            .collect()
    }

    /// "my first X", "your O in the corner", "yours", "the centre", "h8".
    fn anchor<'a>(&self, words: &'a [Word]) -> Option<Anchor<'a>> {
        let words = skip(words, Tag::Of | Tag::Article);
        let side_of = |word: &Word| {
            let named = |side: &Side| {
                self.sides
                    .get(side.index())
                    .is_some_and(|key| word.means("sides", key))
            };
            (word.is(Tag::My | Tag::ToMe).then_some(self.mover))
                .or(word.is(Tag::Your | Tag::You).then_some(self.mover.other()))
                .or(Side::BOTH.into_iter().find(named))
        };
        let describes = |word: &&Word| {
            side_of(word).is_some()
                || word.is(Tag::Mark | Tag::Move | Tag::Last | Tag::Played | Tag::Free)
                || word.ordinal.is_some()
                || word.number.is_some_and(|number| number <= 2)
        };
        let (phrase, rest) = words.split_at_checked(words.iter().take_while(describes).count())?;
        let Some(side) = phrase.iter().find_map(side_of) else {
            return self.cell_named(words);
        };

        let mut cells = self.marks_of(side);
        let own = self.played.iter().filter(|(mover, _)| *mover == side);
        let played: Vec<usize> = own.map(|(_, mv)| usize::from(mv.0)).collect();
        if tags_of(phrase).contains(Tag::Last) || tags_of(phrase).contains(Tag::Played) {
            cells = played.last().copied().into_iter().collect();
        } else if let Some(place) = phrase.iter().find_map(|word| word.ordinal) {
            cells = played
                .get(place.checked_sub(1)?)
                .copied()
                .into_iter()
                .collect();
        }
        // "my X on h8", "your centre O".
        let place = skip(rest, Tag::Preposition | Tag::Of | Tag::Article);
        if let Some((named, after)) = self
            .cell_named(place)
            .filter(|(named, _)| named.iter().all(|it| cells.contains(it)))
        {
            let marks = after
                .iter()
                .take_while(|word| word.is(Tag::Mark) || side_of(word) == Some(side));
            return Some((named, after.get(marks.count()..)?));
        }
        if place.first().is_some_and(|word| word.is(Tag::Corner)) {
            cells.retain(|&cell| self.is_corner(cell));
            let after = place.get(1..)?;
            let marks = after
                .iter()
                .take_while(|word| word.is(Tag::Mark) || side_of(word) == Some(side));
            return Some((cells, after.get(marks.count()..)?));
        }
        Some((cells, rest))
    }

    fn cell_named<'a>(&self, words: &'a [Word]) -> Option<Anchor<'a>> {
        let words = skip(words, Tag::Cell);
        let mention = self
            .absolute(words)
            .filter(|it| it.clarity > Clarity::Faint)?;
        let notation = mention.notation?;
        let by_number = notation.parse::<usize>().ok().filter(|_| self.numbered);
        let by_number = by_number.and_then(|number| number.checked_sub(1));
        let cell = self
            .grid
            .cell_at(&notation)
            .or(by_number.filter(|&cell| cell < self.grid.cells()))?;
        Some((vec![cell], words.get(mention.length..)?))
    }
}

/// The "two squares" before a direction, and the words after it.
fn steps(words: &[Word]) -> (usize, &[Word]) {
    let small = Tag::Cell | Tag::To | Tag::Article | Tag::Row | Tag::Column;
    let is_emphasis = |word: &&Word| word.is(Tag::Filler) && !word.is(directions() | Tag::Diagonal);
    let (steps, rest) = match words {
        [count, rest @ ..] if let Some(steps @ 1..) = count.number => (steps, skip(rest, small)),
        _ => (1, words),
    };
    let emphasis = if rest.len() < words.len() {
        rest.iter().take_while(is_emphasis).count()
    } else {
        0
    };
    (steps, rest.get(emphasis..).unwrap_or_default())
}
