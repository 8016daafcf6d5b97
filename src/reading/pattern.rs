//! The named patterns by which a mention of a move is judged. They go by tags alone, and so serve every language.

use super::prose::{Clause, Prose};
use crate::games::{Clarity, Game};
use crate::text::{Tag, Tags, Word, tags_of};

/// How far a pattern goes towards playing its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    Dismissed,
    /// The bot may ask about it, if nothing better is there.
    Named,
    /// The bot asks about it.
    Likely,
    /// It is played, unless something else is stated.
    Implied,
    Stated,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Pattern {
    /// "I'll take 7."
    Statement,
    /// "Put me in 7", "could I have 7, please?"
    Order,
    /// "My move is 7", "7 it is."
    Declaration,
    /// "7."
    Alone,
    /// "I've taken 7."
    Done,
    /// "Maybe 7."
    Hedged,
    /// "I'll snaffle 7."
    UnknownWords,
    /// "Is 7 free?"
    Asked,
    /// "If I take 7".
    Supposed,
    /// "3 or 7."
    Choice,
    /// "Sam says 7."
    Hearsay,
    /// "I took 7 last week."
    OtherTime,
    /// "7 is free", or an item of a list.
    Remark,
    /// "Not 7."
    Denied,
    /// "You took 7."
    Theirs,
    /// "to block 7".
    Reason,
    /// "7 days", "room 7".
    Count,
}

impl Pattern {
    pub(super) fn weight(self) -> Weight {
        use Pattern::*;
        match self {
            Statement | Order | Declaration => Weight::Stated,
            Alone | Done => Weight::Implied,
            Hedged | UnknownWords => Weight::Likely,
            Asked | Supposed | Choice | Hearsay | OtherTime | Remark => Weight::Named,
            Denied | Theirs | Reason | Count => Weight::Dismissed,
        }
    }
}

/// A mention with the words around it.
pub(super) struct Setting<'a> {
    pub game: &'a Game,
    pub prose: &'a Prose,
    /// The clause in which it begins, and the earlier ones of that sentence.
    pub clause: &'a Clause,
    pub earlier: &'a [Clause],
    pub is_question: bool,
    /// The words of its clause before it, without other mentions.
    pub lead: Vec<&'a Word>,
    pub own: &'a [Word],
    /// The words after it, up to the end of its clause or the next mention.
    pub tail: &'a [Word],
    pub clarity: Clarity,
}

fn verbs() -> Tags {
    Tag::Verb | Tag::Wish | Tag::Put | Tag::Played
}

/// Words that may stand anywhere around a move without changing it.
pub(super) fn small_words() -> Tags {
    let joints = Tag::Preposition | Tag::To | Tag::With | Tag::Of | Tag::From | Tag::Pause;
    let nouns = Tag::Cell | Tag::Move | Tag::Mark | Tag::Corner | Tag::Edge | Tag::Free;
    let manners = Tag::Filler | Tag::Courtesy | Tag::Please | Tag::Yes | Tag::Commit | Tag::Correct;
    joints | nouns | manners | Tag::Article | Tag::Pronoun | Tag::My | Tag::ToMe | Tag::Auxiliary
}

fn any(words: &[&Word], tags: impl Into<Tags> + Copy) -> bool {
    words.iter().any(|word| word.is(tags))
}

impl Setting<'_> {
    /// The first pattern that fits.
    pub fn pattern(&self) -> Pattern {
        // What was taken back is no part of what follows.
        let start = self
            .lead
            .iter()
            .rposition(|word| word.is(Tag::Retract))
            .map_or(0, |at| at + 1);
        let lead = self.lead.get(start..).unwrap_or_default();
        let (far, near) = lead.split_at(self.subject_at(lead).unwrap_or(0));
        let tail = self.own_tail();
        let all: Vec<&Word> = near.iter().chain(&tail).copied().collect();

        if self.is_count(near) {
            Pattern::Count
        } else if all
            .iter()
            .any(|word| word.is(Tag::Not) && !self.is_number_sign(word, near))
        {
            Pattern::Denied
        } else if self.is_theirs(near, &tail) {
            Pattern::Theirs
        } else if self.is_reason(far, near) {
            Pattern::Reason
        } else if self.clause.is_conditional {
            Pattern::Supposed
        } else if any(&all, Tag::OtherTime | Tag::Past)
            || any(far, Tag::OtherTime)
            || self.follows(Tag::OtherTime)
        {
            Pattern::OtherTime
        } else if any(lead, Tag::Report) || self.follows_a_report(near) {
            Pattern::Hearsay
        } else if self.is_question && !self.is_request(lead) {
            Pattern::Asked
        } else if any(&all, Tag::Hedge | Tag::Defer)
            || any(far, Tag::Hedge | Tag::Not | Tag::Others)
            || self.follows(Tag::Hedge)
        {
            Pattern::Hedged
        } else {
            self.commitment(far, near, &tail)
        }
    }

    /// Where the last subject before the mention stands. After a verb or a preposition, "you" is none.
    fn subject_at(&self, lead: &[&Word]) -> Option<usize> {
        let is_subject = |&at: &usize| {
            let before = at.checked_sub(1).and_then(|at| lead.get(at));
            let follows = |tags: Tags| before.is_some_and(|word| word.is(tags));
            lead.get(at).is_some_and(|word| {
                let is_object =
                    follows(Tag::Verb | Tag::Preposition | Tag::Purpose | Tag::With) && at > 1;
                // German puts the subject after its verb.
                let is_inverted = follows(verbs() | Tag::Auxiliary | Tag::Hedge | Tag::Past)
                    && !word.is(Tag::Auxiliary | Tag::Verb);
                (word.is(Tag::Me) && !is_inverted)
                    || (word.is(Tag::You | Tag::Others) && !is_object && !follows(Tag::Me.into()))
            })
        };
        (0..lead.len()).rfind(is_subject)
    }

    /// The tail, up to where a remark runs on from it without a comma.
    fn own_tail(&self) -> Vec<&Word> {
        let mut previous = Tags::new();
        let belongs = |(index, word): &(usize, &Word)| {
            let next = self.tail.get(index + 1);
            let is_inverted =
                !previous.is_disjoint(verbs() | Tag::Auxiliary | Tag::Past | Tag::Hedge);
            previous = word.tags;
            let begins_a_remark = word.is(Tag::Purpose | Tag::Commit | Tag::Retract | Tag::Question | Tag::Correct)
                || (word.is(Tag::Me | Tag::You) && !is_inverted && !(*index == 0 && word.is(verbs())))
                // "7 to spoil your plan", but not "2 to the park".
                || (word.is(Tag::To) && next.is_some_and(|next| !next.is(Tag::Article | Tag::My) && next.number.is_none()))
                // "7 not 3".
                || (word.is(Tag::Not) && next.is_none() && self.is_before_another());
            !begins_a_remark
        };
        self.tail
            .iter()
            .enumerate()
            .take_while(belongs)
            .map(|(_, word)| word)
            .collect()
    }

    fn is_before_another(&self) -> bool {
        let last = self.prose.of_clause(self.clause).last();
        last.zip(self.tail.last())
            .is_some_and(|(last, own)| !std::ptr::eq(last, own))
    }

    fn is_number(&self) -> bool {
        self.clarity <= Clarity::Common
            && self
                .own
                .iter()
                .any(|word| word.text.starts_with(char::is_numeric) || word.number.is_some())
    }

    /// The "no" of "square no 7".
    fn is_number_sign(&self, word: &Word, near: &[&Word]) -> bool {
        word.is(Tag::Cell)
            && near.len() > 1
            && near.last().is_some_and(|last| std::ptr::eq(*last, word))
            && self.is_number()
    }

    fn is_count(&self, near: &[&Word]) -> bool {
        let is_counted = self.tail.first().is_some_and(|next| {
            next.is(Tag::Unit | Tag::Of | Tag::Others) && !next.is(Tag::Claim | Tag::Courtesy)
        });
        let is_measured = match near {
            [.., last] if last.is(Tag::Measure) => true,
            // "on move 7".
            [.., preposition, noun] => {
                preposition.is(Tag::Preposition)
                    && noun.is(Tag::Move)
                    && !noun.is(Tag::Verb)
                    && self.is_number()
            }
            _ => false,
        };
        self.clarity <= Clarity::Common && (is_counted || is_measured)
    }

    fn is_theirs(&self, near: &[&Word], tail: &[&Word]) -> bool {
        let has_me = any(near, Tag::Me) || any(tail, Tag::Me);
        let is_for_me = any(near, Tag::Put) && any(near, Tag::ToMe | Tag::My);
        let subject = near
            .iter()
            .find(|word| !word.is(Tag::Filler | Tag::Article));
        let is_their_deed = subject.is_some_and(|word| {
            word.is(Tag::You | Tag::Others | Tag::Your) || self.is_mark_of(word, false)
        });
        let owner = near
            .iter()
            .rfind(|word| !word.is(Tag::Cell | Tag::Move | Tag::Mark | Tag::Last));
        (!has_me && !is_for_me && (is_their_deed || any(tail, Tag::You | Tag::Your)))
            || owner.is_some_and(|word| word.is(Tag::Your) && !word.is(Tag::Article))
    }

    fn is_reason(&self, far: &[&Word], near: &[&Word]) -> bool {
        // In "since you took the centre I'll take 7" the reason has ended.
        let is_aside = self.clause.opener.contains(Tag::Because) && far.is_empty();
        let purpose = near.iter().rposition(|word| word.is(Tag::Purpose));
        // "To block you, put me in 7" and "blocking at 7" name the move itself.
        let is_aim = purpose.is_some_and(|at| {
            !any(
                near.get(at + 1..).unwrap_or_default(),
                verbs() | Tag::Preposition | Tag::With,
            )
        });
        is_aside || is_aim
    }

    /// Whether the clause before it is nothing but a word with this tag: "Tomorrow, 7".
    fn follows(&self, tag: Tag) -> bool {
        self.earlier.last().is_some_and(|clause| {
            let words = self.prose.of_clause(clause);
            tags_of(words).contains(tag) && words.iter().all(|word| word.is(small_words() | tag))
        })
    }

    fn follows_a_report(&self, near: &[&Word]) -> bool {
        let reports = |clause: &Clause| tags_of(self.prose.of_clause(clause)).contains(Tag::Report);
        let ends_in_report = |clause: &Clause| {
            self.prose
                .of_clause(clause)
                .last()
                .is_some_and(|word| word.is(Tag::Report))
        };
        let is_own = any(near, Tag::Me) || self.clause.opener.contains(Tag::So);
        self.earlier.last().is_some_and(ends_in_report)
            || (!is_own && self.earlier.iter().any(reports))
    }

    /// A question in form only.
    fn is_request(&self, lead: &[&Word]) -> bool {
        let sentence = self
            .prose
            .each()
            .filter(|(clause, _)| clause.sentence == self.clause.sentence);
        let says_please = sentence
            .into_iter()
            .any(|(_, words)| tags_of(words).contains(Tag::Please));
        let is_for_me =
            any(lead, Tag::Put) && any(lead, Tag::ToMe | Tag::My) && !any(lead, Tag::Me);
        any(lead, Tag::Request) && !any(lead, Tag::Question) && (says_please || is_for_me)
    }

    fn is_mark_of(&self, word: &Word, mover: bool) -> bool {
        let side = self.game.side_to_move();
        let side = if mover { side } else { side.other() };
        // "a" and "o" are small words too.
        let is_a_name = word.tags.is_empty()
            || (word.text.starts_with(char::is_uppercase) && !word.is(Tag::Article));
        is_a_name
            && self
                .game
                .facts()
                .sides
                .get(side.index())
                .is_some_and(|key| word.means("sides", key))
    }

    fn is_small(&self, word: &Word) -> bool {
        let of_the_game = Tag::Me
            | Tag::Copula
            | Tag::Claim
            | Tag::Request
            | Tag::Last
            | Tag::Invite
            | Tag::Play
            | Tag::Begin;
        word.is_surely(small_words() | verbs() | of_the_game)
            || word.terms("sides").next().is_some()
            || word.ordinal.is_some()
            || word.means("spelling", "one")
    }

    /// Nothing speaks against the move. Do the words commit to it?
    fn commitment(&self, far: &[&Word], near: &[&Word], tail: &[&Word]) -> Pattern {
        let all: Vec<&Word> = near.iter().chain(tail).copied().collect();
        let has_me = any(&all, Tag::Me);
        let has_mark = near
            .iter()
            .any(|word| word.is(Tag::Mark) || self.is_mark_of(word, true));
        let is_named_a_cell = near.last().is_some_and(|word| word.is_surely(Tag::Cell))
            && self.clarity == Clarity::Common;
        let clarity = if is_named_a_cell {
            Clarity::Distinct
        } else {
            self.clarity
        };
        let is_mine =
            any(&all, Tag::Claim) || (any(&all, Tag::My) && any(&all, Tag::Move | Tag::Copula));
        let has_verb = any(&all, Tag::Verb | Tag::Put)
            || (any(&all, Tag::Wish) && (has_me || any(&all, Tag::ToMe)));
        // "Move" and "pick" are nouns after "my".
        let has_verb = has_verb && !(any(tail, Tag::Copula) && !any(near, Tag::Me) && !is_mine);

        let pattern = if any(&all, Tag::Played) && !any(&all, Tag::Verb) {
            self.done(
                far,
                has_me || has_mark || clarity == Clarity::Distinct || near.len() <= 2,
            )
        } else if has_me && (has_verb || self.own.iter().any(|word| word.is(Tag::Verb))) {
            Pattern::Statement
        } else if is_mine
            || (any(near, Tag::Move) && any(near, Tag::Copula))
            || any(near, Tag::Correct)
        {
            Pattern::Declaration
        } else if has_verb {
            Pattern::Order
        } else if any(tail, Tag::Copula | Tag::Auxiliary) && !has_me {
            Pattern::Remark
        } else if any(near, Tag::Copula) && !any(near, Tag::Auxiliary) && !has_mark {
            if has_me || any(near, Tag::Pronoun) {
                Pattern::UnknownWords
            } else {
                Pattern::Remark
            }
        } else if has_me && !has_mark && !any(near, Tag::My) && near.len() > 1
            || has_me && clarity < Clarity::Distinct && !has_mark
        {
            Pattern::UnknownWords
        } else {
            Pattern::Alone
        };
        if pattern.weight() < Weight::Implied {
            return pattern;
        }
        let is_stated = pattern.weight() == Weight::Stated;
        let is_clear = clarity > Clarity::Faint || (clarity == Clarity::Faint && is_stated);
        let is_understood = self.is_lead_understood(near, clarity, has_mark)
            && self.is_tail_understood(tail, clarity, is_stated);
        match self.against_its_sentence(pattern, has_me, clarity) {
            Some(other) => other,
            None if is_clear && is_understood && !self.could_be_a_time(near, has_mark, clarity) => {
                pattern
            }
            None if is_stated || (is_understood && !self.own.iter().any(|word| word.is_slip)) => {
                Pattern::UnknownWords
            }
            None => Pattern::Remark,
        }
    }

    /// A verb in the past tells of this move only if nothing else in the mail is a story.
    fn done(&self, far: &[&Word], is_mine: bool) -> Pattern {
        let sentence = self
            .prose
            .each()
            .filter(|(clause, _)| clause.sentence == self.clause.sentence);
        let is_story = sentence
            .into_iter()
            .any(|(_, words)| tags_of(words).contains(Tag::Past))
            || !tags_of(&self.prose.words).is_disjoint(Tag::Others | Tag::OtherTime | Tag::Regret)
            || far.iter().any(|word| !word.is(Tag::Filler | Tag::Courtesy));
        if is_story || !is_mine {
            Pattern::OtherTime
        } else {
            Pattern::Done
        }
    }

    /// Unknown words are passed over only where they can hardly be the verb or turn its sense.
    fn is_lead_understood(&self, near: &[&Word], clarity: Clarity, has_mark: bool) -> bool {
        let verb = near.iter().position(|word| word.is_surely(verbs()));
        let (before, after) = near.split_at(verb.unwrap_or(near.len()));
        let are_small = |words: &[&Word]| words.iter().all(|word| self.is_small(word));
        let ends_in = |tags: Tags| {
            near.iter()
                .rfind(|word| !word.is(Tag::Article | Tag::Cell))
                .is_some_and(|word| word.is(tags))
        };
        // "I'll yeet my X into 7", "I'll swing my knight to f3".
        let places_own = (has_mark && ends_in(Tag::Preposition | Tag::To) && any(near, Tag::My))
            || (clarity == Clarity::Distinct && ends_in(Tag::My.into()) && self.own.len() > 2);
        let unknown = before.iter().filter(|word| !self.is_small(word)).count();
        // "I'll block your sneaky diagonal with 7".
        let has_object = ends_in(Tag::With.into())
            || (ends_in(Tag::Preposition | Tag::To)
                && (clarity == Clarity::Distinct || any(after, Tag::Put | Tag::Your | Tag::You)));
        (are_small(before) && (are_small(after) || has_object))
            || (places_own && unknown <= 1 && verb.is_none())
    }

    fn is_tail_understood(&self, tail: &[&Word], clarity: Clarity, is_stated: bool) -> bool {
        let is_loose = is_stated && clarity == Clarity::Distinct;
        // An unknown word right after it may be what it counts or describes: "2 apples", "A4 paper".
        let has_noun = tail.first().is_some_and(|next| !self.is_small(next)) && self.own.len() == 1;
        let ends_open = tail.last().is_some_and(|last| last.is(Tag::Or));
        tail.iter().all(|word| self.is_small(word))
            || (is_loose && !has_noun && !ends_open && !any(tail, Tag::Others))
    }

    /// "I'll play at 4", "in 5".
    fn could_be_a_time(&self, near: &[&Word], has_mark: bool, clarity: Clarity) -> bool {
        let is_place =
            has_mark || any(near, Tag::Put | Tag::You | Tag::Your) || clarity == Clarity::Distinct;
        self.is_number() && !is_place && near.last().is_some_and(|word| word.is(Tag::When))
    }

    /// A clause with no subject of its own takes its sense from what it follows.
    fn against_its_sentence(
        &self,
        pattern: Pattern,
        has_me: bool,
        clarity: Clarity,
    ) -> Option<Pattern> {
        let opener = self.clause.opener;
        if has_me || pattern == Pattern::Declaration || opener.contains(Tag::So) {
            return None;
        }
        let clauses = self.prose.each().map(|(clause, _)| clause);
        let last_sentence = clauses
            .filter(|clause| clause.range.end <= self.clause.range.start)
            .next_back();
        let answers_a_question = last_sentence
            .is_some_and(|clause| tags_of(self.prose.of_clause(clause)).contains(Tag::HowMany));
        if self.clause.is_listed && self.prose.clauses.len() > 1
            || answers_a_question && self.is_number()
        {
            return Some(Pattern::Remark);
        }
        let previous = self.earlier.last()?;
        let words = self.prose.of_clause(previous);
        let tags = tags_of(words);
        let is_plain = words.iter().all(|word| self.is_small(word));
        let joint = self.prose.at(previous.range.end..self.clause.range.start);
        let is_label =
            joint.iter().any(|word| word.is_mark(":")) && !is_plain && !tags.contains(Tag::Me);
        let doubts = Tag::Hedge | Tag::OtherTime | Tag::Others | Tag::HowMany;
        let is_doubted = if opener.contains(Tag::And) {
            !tags.is_disjoint(doubts | Tag::Not | Tag::Past | Tag::You)
                || (pattern == Pattern::Alone && !is_plain)
        } else if opener.contains(Tag::But) {
            // "Anything but 7".
            pattern == Pattern::Alone && !tags.contains(Tag::Not) && joint.len() == 1
        } else if is_label {
            !tags.is_disjoint(doubts | Tag::Your | Tag::Past)
                || (words.len() <= 3 && self.earlier.len() == 1 && clarity < Clarity::Distinct)
        } else {
            joint.iter().any(|word| word.is_mark("("))
                || (!tags.is_disjoint(doubts) && self.is_number() && !tags.contains(Tag::Past))
        };
        is_doubted.then_some(if is_label {
            Pattern::Remark
        } else {
            Pattern::UnknownWords
        })
    }
}
