//! Settles which move a mail makes: by notation alone where it can, and else by the patterns of its prose.

use std::ops::Range;

use super::doubt::{is_forbidden, is_withdrawn, retracts};
use super::pattern::{Pattern, Setting, Weight, small_words};
use super::prose::Prose;
use crate::games::{Clarity, Game, Mention};
use crate::text::{MAIL_WORDS, Tag, Word, tags_of};

/// Bounds the work of one mail. With more mentions than this, none is played.
const MOST_MENTIONS: usize = 120;
const MOST_CANDIDATES: usize = 6;
const LONGEST_QUOTE: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Said {
    #[default]
    Nothing,
    /// One move, legal or not.
    Move(String),
    /// One legal move that the wording does not commit to.
    Likely(String),
    /// Legal moves that are only asked or talked about.
    Named(Vec<String>),
    /// Moves between which the mail does not decide.
    Torn(Vec<String>),
    /// A `Move:` line with something else on it.
    Unreadable(String),
}

/// A mention of one move, and the pattern that it stands in.
#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    pub notation: String,
    pub pattern: Pattern,
    range: Range<usize>,
    is_legal: bool,
}

/// The move that is the whole of `words`, but for punctuation.
pub(super) fn lone(words: &[Word], game: &Game) -> Option<Mention> {
    let is_mark = |word: &&Word| {
        word.is_punctuation()
            && !word.is_mark("?¿")
            && (word.tags - Tag::End - Tag::Pause - Tag::Filler).is_empty()
    };
    let words = words.get(words.iter().take_while(is_mark).count()..)?;
    let foreign = MAIL_WORDS.number(&words.first()?.text.to_lowercase());
    let foreign = foreign.filter(|digits| game.read_turn(digits).is_ok());
    let mention = game
        .mention(words)
        .or(foreign.map(|digits| Mention::new(1, digits.into(), Clarity::Common)))?;
    let (own, rest) = words.split_at_checked(mention.length)?;
    let is_guess = matches!(own, [only] if only.is_slip || only.is(Tag::Hedge));
    (rest.iter().all(|word| is_mark(&word)) && mention.notation.is_some() && !is_guess)
        .then_some(mention)
}

/// What the `Move:` lines say.
pub(super) fn on_move_lines(lines: &[(String, Prose)], game: &Game) -> Said {
    let mut moves: Vec<String> = Vec::new();
    for (text, line) in lines {
        let as_typed = Some(text.trim().to_owned()).filter(|text| game.read_turn(text).is_ok());
        let said = match lone(&line.words, game)
            .and_then(|mention| mention.notation)
            .or(as_typed)
        {
            Some(notation) => Said::Move(notation),
            None => with_gloss(line, game),
        };
        match said {
            Said::Move(notation) if moves.iter().any(|known| is_same(known, &notation, game)) => {}
            Said::Move(notation) => moves.push(notation),
            Said::Nothing => {
                return Said::Unreadable(text.trim().chars().take(LONGEST_QUOTE).collect());
            }
            unsure => return unsure,
        }
    }
    // A recap of earlier moves does no harm beside a new one.
    if moves.iter().any(|notation| !is_past(notation, game)) {
        moves.retain(|notation| !is_past(notation, game));
    }
    match moves.as_slice() {
        [] => Said::Nothing,
        [only] => Said::Move(only.clone()),
        _ => Said::Torn(moves.into_iter().take(MOST_CANDIDATES).collect()),
    }
}

/// A `Move:` line with more on it. What comes first is the move, unless something is set against it.
fn with_gloss(line: &Prose, game: &Game) -> Said {
    let mut candidates = candidates(line, game);
    if let Some((first, rest)) = candidates.split_first_mut()
        && line
            .at(0..first.range.start)
            .iter()
            .all(|word| word.is(small_words()))
        && matches!(
            first.pattern,
            Pattern::Alone | Pattern::Remark | Pattern::UnknownWords
        )
        && !line.words.get(first.range.end).is_some_and(|next| {
            next.is_unknown() && first.range.len() == 1 && line.words.len() == first.range.end + 1
        })
    {
        first.pattern = Pattern::Declaration;
        let is_comment = |candidate: &&mut Candidate| {
            matches!(candidate.pattern, Pattern::Order | Pattern::Done)
        };
        rest.iter_mut()
            .filter(is_comment)
            .for_each(|candidate| candidate.pattern = Pattern::Remark);
    }
    settle(&candidates, line, game)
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
        };
        if let Some(previous) = candidates.last_mut() {
            link(previous, &mut candidate, prose, game);
        }
        candidates.push(candidate);
    }
    take_up(&mut candidates, prose);
    candidates
}

/// "7 looks good, I'll take it": a clause with no move of its own commits to the only one that was named.
fn take_up(candidates: &mut [Candidate], prose: &Prose) {
    let mut open = candidates
        .iter_mut()
        .filter(|it| it.is_legal && it.pattern.weight() > Weight::Dismissed);
    let (Some(only), None) = (open.next(), open.next()) else {
        return;
    };
    let Some((clause, words)) = prose
        .each()
        .find(|(clause, _)| clause.range.start >= only.range.end)
    else {
        return;
    };
    let tags = tags_of(words);
    let commits = (tags.contains(Tag::Me) && !tags.is_disjoint(Tag::Verb | Tag::Put))
        || tags.is_superset(Tag::My | Tag::Move);
    let is_plain = |word: &Word| {
        word.is_surely(small_words() | Tag::Me | Tag::Verb | Tag::Put | Tag::Copula)
            && !word.is(Tag::Article | Tag::Correct)
    };
    let is_stated =
        !clause.is_question && !clause.is_conditional && !clause.opener.contains(Tag::But);
    let is_about_now = matches!(
        only.pattern,
        Pattern::Remark | Pattern::Hearsay | Pattern::UnknownWords | Pattern::Asked
    ) || (only.pattern == Pattern::OtherTime && tags.contains(Tag::My));
    if is_about_now
        && is_stated
        && commits
        && tags.contains(Tag::Pronoun)
        && words.iter().all(is_plain)
    {
        only.pattern = Pattern::Statement;
    }
}

fn mentions(prose: &Prose, game: &Game) -> Vec<(Range<usize>, Mention)> {
    let (mut found, mut at) = (Vec::new(), 0);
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
        mention.clarity = mention.clarity.min(match own {
            [only] if only.is_slip || only.is(Tag::Hedge) => Clarity::Doubtful,
            [only] if !only.tags.is_empty() && !only.is(of_places) && only.number.is_none() => {
                Clarity::Faint
            }
            _ if own.iter().any(|word| word.is_slip) => Clarity::Common,
            _ => Clarity::Distinct,
        });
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
        Pattern::Remark | Pattern::OtherTime | Pattern::Declaration
    ) && next.pattern != previous.pattern;
    let is_alongside =
        !has_own_statement || !tags.is_disjoint(Tag::Or | Tag::And) || !tags.contains(Tag::Pause);
    if is_same(&previous.notation, &next.notation, game) {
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
    } else if previous.pattern.weight() == Weight::Dismissed || is_past(&previous.notation, game) {
        // "You have 1 and 5" goes on; "not 3, 7" does not.
        if !tags.is_disjoint(Tag::And | Tag::Or) || between.is_empty() {
            next.pattern = previous.pattern;
        }
    } else if tags.contains(Tag::Against) {
        next.pattern = Pattern::Denied;
    } else if (tags.contains(Tag::Then) || tags.is_superset(Tag::And | Tag::Hedge))
        && !tags.contains(Tag::Or)
    {
        next.pattern = Pattern::OtherTime;
    } else if tags.contains(Tag::Copula) || (tags.contains(Tag::From) && !next.is_legal) {
        next.pattern = Pattern::Remark;
    } else if is_alongside
        && next.pattern.weight() > Weight::Dismissed
        && !is_past(&next.notation, game)
    {
        (previous.pattern, next.pattern) = (Pattern::Choice, Pattern::Choice);
    }
}

/// The one move that the candidates make together.
pub(super) fn settle(candidates: &[Candidate], prose: &Prose, game: &Game) -> Said {
    let chosen = chosen(candidates, prose, game);
    let Some(last) = chosen.last() else {
        return likeliest(candidates, game);
    };
    let notations = distinct(chosen.iter().copied(), game);
    if notations.len() > 1 {
        // Where a move earns another, several may be one turn.
        let turn = notations.join(", ");
        return if game.read_turn(&turn).is_ok() {
            Said::Move(turn)
        } else {
            Said::Torn(notations)
        };
    }

    let later = || {
        candidates
            .iter()
            .filter(|other| other.range.start > last.range.start)
    };
    let is_same_move = |other: &Candidate| is_same(&other.notation, &last.notation, game);
    let is_denied = later().any(|other| other.pattern == Pattern::Denied && is_same_move(other));
    let has_rival = later().any(|other| {
        let opener = prose
            .at(last.range.end..other.range.start)
            .iter()
            .rev()
            .take_while(|word| !word.is(Tag::End));
        let is_set_against = opener
            .into_iter()
            .any(|word| word.is(Tag::Or | Tag::Correct | Tag::But));
        other.is_legal
            && !is_same_move(other)
            && other.pattern.weight() > Weight::Dismissed
            && other.pattern != Pattern::Supposed
            && (is_set_against
                || (other.pattern == Pattern::Hedged && last.pattern.weight() < Weight::Stated))
    });
    let is_terse = chosen
        .iter()
        .all(|it| !matches!(it.pattern, Pattern::Statement | Pattern::Declaration));
    let others: Vec<usize> = later()
        .filter(|other| other.is_legal && !is_same_move(other))
        .map(|other| other.range.start)
        .collect();
    // "1 is good, but 9 too" weighs two moves.
    let sentence = prose
        .at(0..last.range.start)
        .iter()
        .rposition(|word| word.is(Tag::End))
        .unwrap_or(0);
    let is_weighed = |other: &Candidate| {
        other.is_legal
            && other.pattern == Pattern::Remark
            && (sentence..last.range.start).contains(&other.range.start)
            && !is_same_move(other)
    };
    let has_rival = has_rival
        || (last.pattern == Pattern::Alone
            && !tags_of(prose.at(sentence..last.range.start)).contains(Tag::So)
            && candidates.iter().any(is_weighed));
    let is_sure = !is_denied
        && !has_rival
        && candidates.len() <= MOST_MENTIONS
        && !is_forbidden(prose)
        && !is_withdrawn(prose, last.range.end, is_terse, &others);
    if is_sure || !last.is_legal {
        Said::Move(last.notation.clone())
    } else {
        Said::Likely(last.notation.clone())
    }
}

/// The candidates that are committed to, and not corrected.
fn chosen<'a>(candidates: &'a [Candidate], prose: &Prose, game: &Game) -> Vec<&'a Candidate> {
    let mut chosen: Vec<&Candidate> = Vec::new();
    for candidate in candidates
        .iter()
        .filter(|candidate| candidate.pattern.weight() >= Weight::Implied)
    {
        let between =
            prose.at(chosen.last().map_or(0, |last| last.range.end)..candidate.range.start);
        let mut clauses = between.split(|word| word.is(Tag::End | Tag::Pause));
        let is_correction = clauses.any(retracts) || tags_of(between).contains(Tag::Correct);
        let sentence = between
            .rsplit(|word| word.is(Tag::End))
            .next()
            .unwrap_or_default();
        let is_plan =
            tags_of(sentence).contains(Tag::Then) && chosen.iter().any(|earlier| earlier.is_legal);
        let continues = || {
            chosen.last().is_some_and(|last| {
                game.read_turn(&format!("{}, {}", last.notation, candidate.notation))
                    .is_ok()
            })
        };
        if is_correction {
            chosen.clear();
        } else if is_plan && !continues() {
            continue;
        }
        chosen.push(candidate);
    }
    // A recap of earlier moves does no harm beside a new one, and alone it is no move.
    let is_recap = |candidate: &Candidate| is_past(&candidate.notation, game);
    let begins_a_sentence = |candidate: &Candidate| {
        let clause = prose
            .clauses
            .iter()
            .find(|clause| clause.range.contains(&candidate.range.start));
        clause.is_some_and(|clause| clause.opener.contains(Tag::End) || clause.range.start == 0)
    };
    let has_news = chosen.iter().any(|candidate| !is_recap(candidate));
    chosen.retain(|candidate| {
        !is_recap(candidate) || (!has_news && candidate.pattern != Pattern::Done)
    });
    if chosen
        .iter()
        .any(|candidate| candidate.pattern.weight() == Weight::Stated)
    {
        chosen.retain(|candidate| {
            candidate.pattern != Pattern::Done
                && (candidate.pattern != Pattern::Alone
                    || (candidate.is_legal && begins_a_sentence(candidate)))
        });
    }
    chosen
}

/// Nothing is committed to, so at most one move is asked about.
fn likeliest(candidates: &[Candidate], game: &Game) -> Said {
    let open = candidates
        .iter()
        .filter(|it| it.is_legal && it.pattern.weight() > Weight::Dismissed);
    let heaviest = open
        .clone()
        .map(|candidate| candidate.pattern.weight())
        .max();
    let is_a_choice = open
        .clone()
        .any(|candidate| candidate.pattern == Pattern::Choice);
    let mut notations = distinct(
        open.filter(|it| Some(it.pattern.weight()) == heaviest),
        game,
    );
    match notations.len() {
        0 => Said::Nothing,
        _ if heaviest == Some(Weight::Named) && !is_a_choice => Said::Named(notations),
        1 => Said::Likely(notations.remove(0)),
        _ => Said::Torn(notations),
    }
}

fn distinct<'a>(candidates: impl Iterator<Item = &'a Candidate>, game: &Game) -> Vec<String> {
    let mut kept: Vec<String> = Vec::new();
    for Candidate { notation, .. } in candidates {
        if kept.len() < MOST_CANDIDATES && !kept.iter().any(|known| is_same(known, notation, game))
        {
            kept.push(notation.clone());
        }
    }
    kept
}

pub(super) fn is_past(notation: &str, game: &Game) -> bool {
    game.read_turn(notation).is_err() && game.has_seen(notation)
}

/// Two names for a taken cell are refused for the same reason.
pub(super) fn is_same(one: &str, other: &str, game: &Game) -> bool {
    one == other || game.read_turn(one) == game.read_turn(other)
}
