//! Finds every mention of a move in prose, and the pattern that it stands in.

use std::ops::Range;

use super::pattern::{Pattern, Setting, Weight, small_words};
use super::prose::{Clause, Prose};
use crate::games::{Clarity, Game, Mention};
use crate::text::{Tag, Word, ends, tags_of};

/// Bounds the work of one mail. With more mentions than this, none is played.
pub(super) const MOST_MENTIONS: usize = 120;

/// A mention of one move, and the pattern that it stands in.
#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    pub notation: String,
    pub pattern: Pattern,
    pub range: Range<usize>,
    pub is_legal: bool,
    /// Whether it is a number that may well count something: "2 biscuits", "I'm 9".
    pub may_count: bool,
}

impl Candidate {
    /// Whether it could be the writer's move.
    pub fn is_open(&self) -> bool {
        self.is_legal && self.pattern.weight() >= Weight::Named
    }

    /// Whether it is open, or could be if its clause was misread.
    pub fn may_be_meant(&self) -> bool {
        self.is_open()
            || (self.is_legal && self.pattern.weight() == Weight::Faint && !self.may_count)
    }
}

/// Every mention of a single move in `prose`.
pub(super) fn candidates(prose: &Prose, game: &Game) -> Vec<Candidate> {
    let mentions = mentions(prose, game);
    let mut candidates: Vec<Candidate> = Vec::new();
    for (index, (range, mention)) in mentions.iter().enumerate() {
        let (Some(notation), Some(setting)) =
            (&mention.notation, setting(prose, game, &mentions, index))
        else {
            continue;
        };
        let mut candidate = Candidate {
            notation: notation.clone(),
            pattern: setting.pattern(),
            range: range.clone(),
            is_legal: game.read_turn(notation).is_ok(),
            may_count: setting.may_count(),
        };
        if let Some(notation) = with_loose_piece(prose, game, &mentions, range)
            && !is_same(&notation, &candidate.notation, game)
        {
            (candidate.notation, candidate.is_legal) = (notation, true);
            if candidate.pattern.weight() > Weight::Likely {
                candidate.pattern = Pattern::UnknownWords;
            }
        }
        if let Some(previous) = candidates.last_mut() {
            link(previous, &mut candidate, prose, game);
        }
        candidates.push(candidate);
    }
    take_up(&mut candidates, prose);
    candidates
}

/// "Knight, f3": a bare square is a pawn's move, but a piece that is named close by may be meant.
fn with_loose_piece(
    prose: &Prose,
    game: &Game,
    mentions: &[(Range<usize>, Mention)],
    own: &Range<usize>,
) -> Option<String> {
    let [square] = prose.at(own.clone()) else {
        return None;
    };
    let is_close = |at: &usize| {
        prose
            .words
            .get(*at)
            .is_some_and(|word| !word.is(Tag::With | Tag::Your) && !word.is_mark("\n"))
    };
    let before = (0..own.start).rev().take(10).take_while(is_close);
    let after = (own.end..).take(3).take_while(is_close);
    before.chain(after).find_map(|at| {
        let is_free = !mentions.iter().any(|(range, _)| range.contains(&at));
        let is_theirs = ends(prose.at(0..at), Tag::Your);
        let piece = prose
            .words
            .get(at)
            .filter(|word| is_free && !is_theirs && word.is_in("chess"))?;
        let mention = game
            .mention(&[piece.clone(), square.clone()])
            .filter(|it| it.length == 2)?;
        mention
            .notation
            .filter(|notation| game.read_turn(notation).is_ok() && !piece.is(Tag::Verb))
    })
}

/// "7 looks good, I'll take it": a clause with no move of its own commits to the only one that was named.
fn take_up(candidates: &mut [Candidate], prose: &Prose) {
    let mut named = candidates.iter_mut().filter(|it| it.may_be_meant());
    let (Some(only), None) = (named.next(), named.next()) else {
        return;
    };
    let is_plain = |word: &Word| {
        word.is_surely(small_words() | Tag::Me | Tag::Verb | Tag::Put | Tag::Copula)
            && !word.is(Tag::Article | Tag::Correct)
    };
    let takes_it_up = |(clause, words): (&Clause, &[Word])| {
        let tags = tags_of(words);
        let follows_from_it = clause.opener.contains(Tag::So);
        let commits = (tags.contains(Tag::Me) && !tags.is_disjoint(Tag::Verb | Tag::Put))
            || tags.is_superset(Tag::My | Tag::Move);
        let is_about_now = match only.pattern {
            Pattern::Remark | Pattern::Hearsay | Pattern::UnknownWords | Pattern::Asked => true,
            Pattern::OtherTime => tags.contains(Tag::My),
            Pattern::Theirs => follows_from_it,
            _ => false,
        };
        let is_stated =
            !clause.is_question && !clause.is_conditional && !clause.opener.contains(Tag::But);
        is_about_now
            && is_stated
            && commits
            && tags.contains(Tag::Pronoun)
            && words.iter().all(is_plain)
    };
    let mut later = prose.each().filter(|(clause, words)| {
        clause.range.start >= only.range.end && !words.iter().all(|word| word.is(Tag::Filler))
    });
    let is_told = ends(prose.at(0..only.range.start), Tag::Me);
    if later.next().is_some_and(takes_it_up) && !(only.may_count && is_told) {
        only.pattern = Pattern::Statement;
    }
}

fn mentions(prose: &Prose, game: &Game) -> Vec<(Range<usize>, Mention)> {
    let (mut found, mut at) = (Vec::<(Range<usize>, Mention)>::new(), 0);
    while let Some(rest @ [first, ..]) = prose.words.get(at..)
        && found.len() <= MOST_MENTIONS
    {
        // In "this one" and "nice one", "one" is no number.
        let before = at.checked_sub(1).and_then(|at| prose.words.get(at));
        let counts = |word: &Word| {
            word.is(Tag::Verb
                | Tag::Cell
                | Tag::Preposition
                | Tag::With
                | Tag::Copula
                | Tag::Or
                | Tag::End
                | Tag::Pause)
        };
        let is_pronoun = first.means("spelling", "one") && !before.is_none_or(counts);
        // In "when I was 7. g6" the number ends a sentence, and numbers no move.
        let is_amount = first.number.is_some()
            && before.is_some_and(|word| word.is(Tag::Past | Tag::Measure))
            && rest.get(1).is_some_and(|next| next.is(Tag::End));
        let Some(mut mention) = game
            .mention(rest)
            .filter(|mention| !is_amount && (!is_pronoun || mention.length > 1))
        else {
            at += 1;
            continue;
        };
        let own = rest.get(..mention.length).unwrap_or_default();
        // "m8" and "a" are words too, and a slip may be another word altogether.
        let of_places = Tag::Middle | Tag::Verb | Tag::Top | Tag::Bottom | Tag::Left | Tag::Right;
        let is_a_capital = |word: &Word| {
            word.letter().is_some()
                && word.text.starts_with(char::is_uppercase)
                && !word.is(Tag::Me | Tag::Filler | Tag::Yes)
        };
        mention.clarity = mention.clarity.min(match own {
            [only] if only.is_slip || only.is(Tag::Hedge) => Clarity::Doubtful,
            [only] if is_a_capital(only) => Clarity::Common,
            [only] if !only.tags.is_empty() && !only.is(of_places) && only.number.is_none() => {
                Clarity::Faint
            }
            _ if own.iter().any(|word| word.is_slip) => Clarity::Common,
            _ => Clarity::Distinct,
        });
        // In "one left of a corner" the number is a step.
        if let Some((range, previous)) = found.last_mut()
            && mention.notation.is_none()
            && range.end == at
        {
            previous.clarity = previous.clarity.min(Clarity::Doubtful);
        }
        found.push((at..at + mention.length, mention.clone()));
        at += mention.length.max(1);
    }
    found
}

fn setting<'a>(
    prose: &'a Prose,
    game: &'a Game,
    mentions: &[(Range<usize>, Mention)],
    index: usize,
) -> Option<Setting<'a>> {
    let (range, mention) = mentions.get(index)?;
    let clause_of = |at: usize| {
        prose
            .clauses
            .partition_point(|clause| clause.range.end <= at)
    };
    let first = clause_of(range.start);
    let (clause, last) = (
        prose.clauses.get(first)?,
        prose.clauses.get(clause_of(range.end - 1)),
    );
    let last = last
        .filter(|last| last.range.start < range.end)
        .unwrap_or(clause);
    let earlier = prose.clauses.get(..first)?;
    let is_free = |at: &usize| !mentions.iter().any(|(other, _)| other.contains(at));
    let next = mentions
        .get(index + 1)
        .map_or(last.range.end, |(next, _)| next.start.min(last.range.end));
    Some(Setting {
        game,
        prose,
        clause,
        earlier: earlier
            .get(earlier.partition_point(|other| other.sentence < clause.sentence)..)?,
        is_question: last.is_question,
        lead: (clause.range.start..range.start)
            .filter(is_free)
            .filter_map(|at| prose.words.get(at))
            .collect(),
        own: prose.at(range.clone()),
        tail: prose.at(range.end..next.max(range.end)),
        clarity: mention.clarity,
    })
}

/// Two mentions with only small words between are a gloss, a list or a choice.
fn link(previous: &mut Candidate, next: &mut Candidate, prose: &Prose, game: &Game) {
    let between = prose.at(previous.range.end..next.range.start);
    let joints = Tag::And | Tag::Or | Tag::Then | Tag::Hedge | Tag::Copula | Tag::End;
    let is_joint =
        |word: &Word| word.is(small_words() | joints) && !word.is(Tag::Correct | Tag::Verb);
    let tags = tags_of(between);
    if between.len() > 6
        || !between.iter().all(is_joint)
        || (tags.contains(Tag::End) && !tags.contains(Tag::Or))
    {
        return;
    }
    // In "7 obviously, 4 just loses" the second has a statement of its own.
    let has_own_statement = matches!(
        next.pattern,
        Pattern::Remark | Pattern::OtherTime | Pattern::Supposed | Pattern::Declaration
    ) && next.pattern != previous.pattern;
    let is_alongside = !has_own_statement || tags.contains(Tag::Or) || !tags.contains(Tag::Pause);
    let is_digits = |it: &Candidate| matches!(prose.at(it.range.clone()), [only] if only.text == it.notation && only.number.is_some());
    // "3,3" may be a row and a column.
    let is_a_pair = is_digits(previous)
        && is_digits(next)
        && matches!(between, [joint] if joint.is_mark(",") || joint.is(Tag::And));
    if is_same(&previous.notation, &next.notation, game) && !is_a_pair {
        // "7 (bottom left)" stands or falls as one.
        let weaker = [previous.pattern, next.pattern]
            .into_iter()
            .find(|pattern| {
                !matches!(pattern, Pattern::Remark | Pattern::UnknownWords)
                    && pattern.weight() < Weight::Implied
            });
        let stronger =
            std::cmp::max_by_key(previous.pattern, next.pattern, |pattern| pattern.weight());
        (previous.pattern, next.pattern) = (weaker.unwrap_or(stronger), weaker.unwrap_or(stronger));
    } else if previous.pattern.weight() < Weight::Named || is_past(&previous.notation, game) {
        // "You have 1 and 5" goes on; "not 3, 7" does not.
        if !tags.is_disjoint(Tag::And | Tag::Or) || between.is_empty() {
            next.pattern = previous.pattern;
        }
    } else if is_digits(previous) && is_digits(next) && tags.contains(Tag::To) {
        // "9 to 5".
        (previous.pattern, next.pattern) = (Pattern::Remark, Pattern::Count);
    } else if tags.contains(Tag::Against) {
        next.pattern = Pattern::Denied;
    } else if (tags.contains(Tag::Then) || tags.is_superset(Tag::And | Tag::Hedge))
        && !tags.contains(Tag::Or)
    {
        next.pattern = Pattern::OtherTime;
    } else if tags.contains(Tag::Copula) || (tags.contains(Tag::From) && !next.is_legal) {
        next.pattern = Pattern::Remark;
    } else if is_alongside
        && next.pattern.weight() >= Weight::Named
        && (!next.may_count || !tags.is_disjoint(Tag::Or | Tag::Hedge) || next.is_legal)
        && !is_past(&next.notation, game)
    {
        (previous.pattern, next.pattern) = (Pattern::Choice, Pattern::Choice);
    }
}

pub(super) fn is_past(notation: &str, game: &Game) -> bool {
    game.read_turn(notation).is_err() && game.has_seen(notation)
}

/// Two names for a taken cell are refused for the same reason.
pub(super) fn is_same(one: &str, other: &str, game: &Game) -> bool {
    one == other || game.read_turn(one) == game.read_turn(other)
}
