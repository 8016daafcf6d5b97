//! Prose as clauses, with the moves that each one mentions and the mood that it is said in.

use super::english::*;
use crate::games::words::{self, Words, one_of};
use crate::games::{Game, KINDS};

pub(super) struct Mentioned {
    pub notation: String,
    /// The words since the clause began, or since the mention before.
    pub lead: Words,
    /// The words up to the next mention, or the end of the clause.
    pub tail: Words,
    /// Whether it is just a number, which could count anything.
    pub is_number: bool,
}

pub(super) struct Clause {
    /// The mark or conjunction before it, in lower case; empty at the start of a sentence.
    pub opener: String,
    pub words: Words,
    pub mentions: Vec<Mentioned>,
    pub sentence: usize,
    pub question: bool,
    /// Under an "if".
    pub conditional: bool,
}

impl Clause {
    pub fn is_negated(&self) -> bool {
        self.words.has(NEGATIONS) && !self.words.has(HARMLESS_NEGATIONS)
    }

    /// Whether it only explains another clause.
    pub fn is_aside(&self) -> bool {
        one_of(&self.opener, ASIDES)
    }

    /// Whether it takes back, or puts in doubt, what was said before it.
    pub fn retracts(&self) -> bool {
        let core = self.words.without("oh|hmm|well|actually|sorry|um|er|ok");
        self.forbids()
            || self.words.has(RETRACTIONS) && !self.words.has(HARMLESS_RETRACTIONS)
            || core.without("no").starts("wait")
                && !core.has("wait for|wait and|wait till|wait until")
            || core.is("no|nope|nah|not|not really|maybe not|not that")
            || self.words.starts("actually")
                && (core.as_str().is_empty() || !self.mentions.is_empty() || self.is_negated())
    }

    /// Whether it says outright that the mail is not to be acted on. This outweighs even a `Move:` line.
    pub fn forbids(&self) -> bool {
        self.words.has(PROHIBITIONS) && !self.words.has("you|your")
    }

    /// Whether it is about here and now, and not denied.
    pub fn is_affirmed(&self) -> bool {
        !self.is_negated() && !self.conditional && !self.is_aside() && !self.words.has(OTHER_TIMES)
    }
}

/// A clause in the making: its tokens, and where the mentions lie among them.
#[derive(Default)]
struct Draft<'a> {
    opener: &'a str,
    tokens: Vec<&'a str>,
    mentions: Vec<(std::ops::Range<usize>, String)>,
}

impl Draft<'_> {
    fn finish(self, sentence: usize) -> Option<Clause> {
        let between = |from: usize, to: usize| {
            Words::of(
                self.tokens
                    .get(from..to)
                    .unwrap_or_default()
                    .iter()
                    .copied(),
            )
        };
        let mention =
            |(index, (range, notation)): (usize, &(std::ops::Range<usize>, String))| Mentioned {
                notation: notation.clone(),
                lead: between(
                    index
                        .checked_sub(1)
                        .and_then(|before| self.mentions.get(before))
                        .map_or(0, |before| before.0.end),
                    range.start,
                ),
                tail: between(
                    range.end,
                    self.mentions
                        .get(index + 1)
                        .map_or(self.tokens.len(), |next| next.0.start),
                ),
                is_number: words::number(notation).is_some(),
            };
        let mentions = self.mentions.iter().enumerate().map(mention).collect();
        let (opener, words) = (self.opener.to_lowercase(), between(0, self.tokens.len()));
        (!words.as_str().is_empty()).then_some(Clause {
            opener,
            words,
            mentions,
            sentence,
            question: false,
            conditional: false,
        })
    }
}

pub(super) fn split(prose: &str, game: &Game) -> Vec<Clause> {
    let tokens = words::split(prose);
    let (mut clauses, mut sentence, mut draft) = (Vec::new(), Vec::new(), Draft::default());
    let (mut at, mut number) = (0, 0);
    while let Some(rest @ [token, ..]) = tokens.get(at..) {
        // In "this one" and "the top left one", "one" is no number.
        let follows_a_move = draft
            .mentions
            .last()
            .is_some_and(|(range, _)| range.end + 1 >= draft.tokens.len());
        let counts = draft.tokens.last().is_none_or(|word| {
            [MOVE_VERBS, CELL_NOUNS, PREPOSITIONS, "is|or"]
                .iter()
                .any(|table| one_of(word, table))
        });
        let pronoun = one_of(token, "one") && (follows_a_move || !counts);
        if let Some(mention) = game.rules().mention(rest).filter(|_| !pronoun) {
            draft.mentions.push((
                draft.tokens.len()..draft.tokens.len() + mention.length,
                mention.notation,
            ));
            draft.tokens.extend(rest.iter().take(mention.length));
            at += mention.length;
            continue;
        }
        at += 1;
        // "Tic-tac-toe" and "noughts and crosses" are no lists of clauses.
        let next = rest.get(1).copied().unwrap_or_default();
        let in_name = one_of(token, "-|and") && (one_of(next, COMPOUND_ENDS) || ends_a_title(next))
            || one_of(token, "so")
                && draft
                    .tokens
                    .last()
                    .is_some_and(|word| one_of(word, "be|is|not|was|i'm|am|you're"));
        let abbreviated = *token == "."
            && words::number(next).is_some()
            && draft
                .tokens
                .last()
                .is_some_and(|word| one_of(word, ABBREVIATIONS));
        // Words in quotation marks are somebody's speech.
        let cites = *token == "\""
            && !draft.tokens.is_empty()
            && (one_of(next, FIRST_PERSON) || one_of(next, MOVE_VERBS));
        if abbreviated || cites {
            draft.tokens.push(if cites { "said" } else { token });
        } else if matches!(*token, "." | "!" | "?" | "\n") {
            let question = rest
                .iter()
                .take_while(|mark| matches!(**mark, "." | "!" | "?"))
                .take(8)
                .any(|mark| *mark == "?");
            sentence.extend(std::mem::take(&mut draft).finish(number));
            clauses.extend(with_mood(std::mem::take(&mut sentence), question));
            number += 1;
        } else if !in_name && parts_clauses(token) {
            let opener = if draft.tokens.is_empty() && one_of(draft.opener, ASIDES) {
                draft.opener
            } else {
                token
            };
            sentence.extend(
                std::mem::replace(
                    &mut draft,
                    Draft {
                        opener,
                        ..Draft::default()
                    },
                )
                .finish(number),
            );
        } else {
            draft
                .tokens
                .push(if *token == "#" && words::number(next).is_some() {
                    "number"
                } else {
                    token
                });
        }
    }
    sentence.extend(draft.finish(number));
    clauses.extend(with_mood(sentence, false));
    clauses
}

/// Some people write a face where others write a comma.
fn parts_clauses(token: &str) -> bool {
    let is_face = token.starts_with(|c| matches!(c, '😀'..='🙄' | '🤐'..='🤗' | '🤣' | '💀'));
    is_face
        || [",|;|:|(|)|-|–|—", CONJUNCTIONS, ASIDES]
            .iter()
            .any(|table| one_of(token, table))
}

fn ends_a_title(word: &str) -> bool {
    KINDS
        .iter()
        .flat_map(|kind| kind.facts().title.split([' ', '-']).skip(1))
        .any(|part| part.eq_ignore_ascii_case(word))
}

/// Marks the clauses of one sentence that are asked or supposed rather than stated.
fn with_mood(mut sentence: Vec<Clause>, question_mark: bool) -> Vec<Clause> {
    // "My daughter, who is 7" asks nothing.
    let is_relative = |clause: &Clause| {
        !question_mark && clause.opener == "," && clause.words.starts("who|where")
    };
    let asks = |clause: &Clause| clause.words.starts(QUESTION_WORDS) && !is_relative(clause);
    // In "I'll take 7, what do you say?" only the end is a question. In "7, right?" all of it is.
    let own_question = sentence
        .iter()
        .position(|clause| asks(clause) || clause.words.is(TAG_QUESTIONS));
    let first_asked = if question_mark {
        own_question.or(Some(0))
    } else {
        sentence.iter().position(asks)
    };

    let supposes =
        |clause: &Clause| clause.words.has(CONDITIONS) && !clause.words.has(HARMLESS_CONDITIONS);
    let first_supposed = sentence
        .iter()
        .enumerate()
        .find(|(_, clause)| supposes(clause))
        .map(|(index, clause)| {
            // A trailing "if" governs what stands before it; "and if" begins a new thought.
            let trailing = clause.words.starts("if|unless|provided|only if|assuming")
                && !one_of(&clause.opener, "and|so|;|-|–|—|(");
            let bracket = sentence
                .iter()
                .take(index)
                .rposition(|clause| clause.opener == "(");
            if trailing && index + 1 == sentence.len() {
                bracket.unwrap_or(0)
            } else {
                index
            }
        });
    for (index, clause) in sentence.iter_mut().enumerate() {
        clause.question = first_asked.is_some_and(|first| index >= first);
        clause.conditional = first_supposed.is_some_and(|first| index >= first);
    }
    sentence
}
