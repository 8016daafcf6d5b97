//! Settles which move a mail makes: by notation alone where it can, and else by the patterns of its prose.

use super::candidates::{Candidate, MOST_MENTIONS, candidates, is_past, is_same};
use super::doubt::{has_reservation, is_explained_away, is_forbidden, is_withdrawn, retracts};
use super::pattern::{Pattern, Weight, small_words};
use super::prose::{Clause, Prose};
use crate::games::{Clarity, Game, Mention};
use crate::text::{MAIL_WORDS, Tag, Word, any, skip};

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
    // "The ninth".
    let place = skip(words, Tag::Article);
    let ordinal = place
        .first()
        .and_then(|word| word.ordinal)
        .map(|number| number.to_string());
    let ordinal = ordinal.filter(|digits| game.read_turn(digits).is_ok());
    let mention = (game.mention(words))
        .or(foreign.map(|digits| Mention::new(1, digits.into(), Clarity::Common)))
        .or(ordinal
            .map(|digits| Mention::new(words.len() - place.len() + 1, digits, Clarity::Faint)))?;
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

/// Where several languages fit the text, a move is played only if none of them speaks against it.
pub(super) fn in_prose(prose: &Prose, game: &Game) -> Said {
    let readings = [prose].into_iter().chain(&prose.rivals);
    let read = |prose| {
        let candidates = candidates(prose, game);
        let has_doubts = candidates.iter().any(|it| {
            it.is_legal && !matches!(it.pattern, Pattern::UnknownWords | Pattern::Remark)
        });
        (settle(&candidates, prose, game), has_doubts)
    };
    let (mut said, doubts): (Vec<Said>, Vec<bool>) = readings.map(read).unzip();
    let Some(Said::Move(notation)) = said.iter().find(|it| matches!(it, Said::Move(_))).cloned()
    else {
        return said
            .drain(..)
            .find(|it| *it != Said::Nothing)
            .unwrap_or_default();
    };
    let objects = |(other, has_doubts): (&Said, bool)| match other {
        Said::Move(other) => !is_same(other, &notation, game),
        _ => has_doubts,
    };
    if said.iter().zip(doubts).any(objects) && game.read_turn(&notation).is_ok() {
        Said::Likely(notation)
    } else {
        Said::Move(notation)
    }
}

/// The one move that the candidates make together.
fn settle(candidates: &[Candidate], prose: &Prose, game: &Game) -> Said {
    let chosen = chosen(candidates, prose, game);
    let Some(last) = chosen.last() else {
        return described(candidates, prose, game).unwrap_or_else(|| likeliest(candidates, game));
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
    // "P.S. 2" may be a correction in words that we do not know.
    let stands_alone = |other: &Candidate| {
        let is_own = |clause: &Clause| clause.range == other.range && !clause.is_listed;
        prose.clauses.last().is_some_and(is_own)
    };
    let has_rival = later().any(|other| {
        let opener = prose
            .at(last.range.end..other.range.start)
            .iter()
            .rev()
            .take_while(|word| !word.is(Tag::End));
        let is_set_against = opener
            .into_iter()
            .any(|word| word.is(Tag::Or | Tag::Correct | Tag::But));
        other.is_open()
            && !is_same_move(other)
            && other.pattern != Pattern::Supposed
            && (is_set_against
                || (other.pattern == Pattern::Remark && stands_alone(other))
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
            && !any(prose.at(sentence..last.range.start), Tag::So)
            && candidates.iter().any(is_weighed));
    // "Two. Two games in a row!"
    let is_counted = later().any(|other| {
        other.range.start <= last.range.end + 2
            && is_same_move(other)
            && (other.may_count || other.pattern == Pattern::Count)
    });
    let is_bare = chosen.iter().all(|it| it.pattern == Pattern::Alone);
    let is_sure = !is_denied
        && !(is_bare && (is_counted || is_explained_away(prose, &last.range)))
        && !has_rival
        && candidates.len() <= MOST_MENTIONS
        && !is_forbidden(prose)
        && !has_reservation(prose, &last.range, &others)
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
        let is_correction = clauses.any(retracts) || any(between, Tag::Correct);
        let sentence = between
            .rsplit(|word| word.is(Tag::End))
            .next()
            .unwrap_or_default();
        let is_plan = any(sentence, Tag::Then | Tag::Purpose)
            && chosen.iter().any(|earlier| earlier.is_legal);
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
        let before = prose.at(0..candidate.range.start).iter().rev();
        before
            .take_while(|word| !word.is(Tag::End))
            .all(|word| word.is(small_words()))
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

/// The move that a sentence describes without naming it: "I'll cap your line at the top".
fn described(candidates: &[Candidate], prose: &Prose, game: &Game) -> Option<Said> {
    let is_spelt_out = |it: &Candidate| {
        let words = prose.at(it.range.clone());
        it.is_open()
            && !it.may_count
            && words
                .iter()
                .any(|word| word.text.contains(char::is_numeric))
    };
    let mut sentences = prose
        .stated()
        .filter(|words| !any(words, Tag::Not | Tag::Past | Tag::OtherTime | Tag::Defer));
    let notation = sentences.find_map(|words| game.state().guess(words, game.played()))?;
    (!candidates.iter().any(is_spelt_out)).then_some(Said::Likely(notation))
}

/// Nothing is committed to, so at most one move is asked about.
fn likeliest(candidates: &[Candidate], game: &Game) -> Said {
    let open = candidates.iter().filter(|it| it.may_be_meant());
    // A move with words of its own comes before those of a list, and they before a count.
    let rank = |it: &Candidate| {
        let is_listed = it.pattern == Pattern::Choice;
        (it.pattern.weight(), !is_listed && !it.may_count, is_listed)
    };
    let Some(best @ (weight, _, is_a_choice)) = open.clone().map(rank).max() else {
        return Said::Nothing;
    };
    let mut notations = distinct(open.filter(|it| rank(it) == best), game);
    match notations.len() {
        _ if weight <= Weight::Named && !is_a_choice => Said::Named(notations),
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
