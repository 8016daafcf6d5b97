//! The named patterns by which a mention of a move is judged. They go by tags alone, and so serve every language.

use super::prose::{Clause, Prose};
use crate::games::{Clarity, Game};
use crate::text::{Tag, Tags, Word, any, ends};

/// How far a pattern goes towards playing its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    Dismissed,
    /// The bot may ask about it, if the mail names no other move at all.
    Faint,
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
            Theirs | Reason => Weight::Faint,
            Denied | Count => Weight::Dismissed,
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

pub(super) fn verbs() -> Tags {
    Tag::Verb | Tag::Wish | Tag::Put | Tag::Played
}

/// Words that may stand anywhere around a move without changing it.
pub(super) fn small_words() -> Tags {
    let joints = Tag::Preposition | Tag::To | Tag::With | Tag::Of | Tag::From | Tag::Pause;
    let nouns = Tag::Cell | Tag::Move | Tag::Mark | Tag::Corner | Tag::Edge | Tag::Free;
    let manners = Tag::Filler | Tag::Courtesy | Tag::Please | Tag::Yes | Tag::Commit | Tag::Correct;
    joints | nouns | manners | Tag::Article | Tag::Pronoun | Tag::My | Tag::ToMe | Tag::Auxiliary
}

/// A word that only frames a command: "could you please send me the ...".
pub(super) fn is_frame(word: &Word) -> bool {
    let asking =
        Tag::Me | Tag::Request | Tag::Question | Tag::Invite | Tag::Hedge | Tag::You | Tag::Your;
    let verbs = Tag::Copula
        | Tag::Show
        | Tag::Wish
        | Tag::Verb
        | Tag::Put
        | Tag::Play
        | Tag::Against
        | Tag::Claim;
    word.is_surely(small_words() | asking | verbs | Tag::Game | Tag::Last | Tag::All | Tag::Fresh)
        || ["games", "levels"].iter().any(|table| word.is_in(table))
        || ["one", "mail"]
            .iter()
            .any(|key| word.means("spelling", key))
}

impl Setting<'_> {
    /// The first pattern that fits.
    pub fn pattern(&self) -> Pattern {
        // What was taken back is no part of what follows.
        let retracted = self
            .lead
            .iter()
            .rposition(|word| word.is(Tag::Retract))
            .map(|at| at + 1);
        let start = retracted
            .max(
                self.lead
                    .iter()
                    .rposition(|word| word.is(Tag::Correct) && !word.is(Tag::Filler)),
            )
            .unwrap_or(0);
        let lead = self.lead.get(start..).unwrap_or_default();
        let (far, near) = lead.split_at(self.subject_at(lead).unwrap_or(0));
        let tail = self.own_tail();
        let all: Vec<&Word> = near.iter().chain(&tail).copied().collect();

        if self.is_count(near) {
            Pattern::Count
        } else if near.iter().any(|word| word.is(Tag::Not) && !self.is_number_sign(word, near))
            // "4 lol didn't see that" denies something else.
            || tail.iter().any(|word| word.is(Tag::Not) && !word.is(Tag::Past))
        {
            Pattern::Denied
        } else if self.is_theirs(near, &tail) {
            Pattern::Theirs
        } else if self.is_reason(far, near) {
            Pattern::Reason
        } else if self.clause.opener.contains(Tag::Because) && far.is_empty() {
            Pattern::Remark
        } else if self.clause.is_conditional || self.is_in_a_variation(near) {
            Pattern::Supposed
        } else if any(&all, Tag::OtherTime | Tag::Past)
            || any(far, Tag::OtherTime)
            || self.follows(Tag::OtherTime)
        {
            Pattern::OtherTime
        } else if any(lead, Tag::Report) || self.is_reported(near) {
            Pattern::Hearsay
        } else if self.is_question && !self.is_request(lead) {
            Pattern::Asked
        } else if any(&all, Tag::Hedge | Tag::Defer)
            || any(far, Tag::Hedge | Tag::Not | Tag::Others)
            || self.follows(Tag::Hedge)
            || self.is_only_wished(near)
            || (self.follows(Tag::Not) && !self.follows(Tag::No))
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
            let follows_small_talk = previous.contains(Tag::Filler);
            previous = word.tags;
            let begins_a_remark = word.is(Tag::Purpose | Tag::Commit | Tag::Retract | Tag::Question | Tag::Correct)
                || (word.is(Tag::Me | Tag::You) && !is_inverted && !(*index == 0 && (word.is(verbs()) || next.is_none())))
                || (word.is(Tag::Your) && follows_small_talk)
                // "7 sorry was in class", but not "2 computer games".
                || (word.is(Tag::Courtesy) && next.is_some_and(|next| next.is(Tag::Past | Tag::Copula | Tag::Pronoun | Tag::Preposition)))
                // "7 to spoil your plan", but not "2 to the park" or "A3 to London".
                || (word.is(Tag::To) && next.is_some_and(|next| !next.is(Tag::Article | Tag::My) && next.number.is_none() && (!self.tail.iter().any(Word::is_unknown) || any(self.tail, Tag::You | Tag::Your))))
                // "7 not 3".
                || (word.is(Tag::Not) && next.is_none_or(|next| next.is(Tag::Article)) && self.is_before_another());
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

    pub fn is_number(&self) -> bool {
        self.clarity <= Clarity::Common
            && self
                .own
                .iter()
                .any(|word| word.text.starts_with(char::is_numeric) || word.number.is_some())
    }

    pub fn may_count(&self) -> bool {
        let is_a_noun = |word: &Word| {
            word.is_unknown() || word.is(Tag::Mark | Tag::Measure) || word.is_in("sides")
        };
        let is_an_age = match self.lead.as_slice() {
            [.., last] if last.is(Tag::Me) => last.is(Tag::Copula),
            [.., last] if last.is(Tag::Others) => true,
            [.., who, copula] => who.is(Tag::Me | Tag::Others) && copula.is(Tag::Copula),
            _ => false,
        };
        self.is_number() && (is_an_age || self.tail.first().is_some_and(is_a_noun))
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
        let ends_in_number = self.own.last().is_some_and(|word| word.number.is_some());
        let has_unit = self.tail.first().is_some_and(|next| {
            next.is(Tag::Unit) && !next.is(Tag::Cell | Tag::Mark | Tag::Filler)
        });
        (self.clarity <= Clarity::Common && (is_counted || is_measured))
            || (ends_in_number && has_unit)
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
        let is_aside = self.clause.opener.contains(Tag::Because)
            && far.is_empty()
            && self.clause.range.len() > self.own.len();
        let purpose = near
            .iter()
            .rposition(|word| word.is(Tag::Purpose) && !word.is(Tag::Verb));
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
            any(words, tag) && words.iter().all(|word| word.is(small_words() | tag))
        })
    }

    /// The clause after the mention's own, in the same sentence.
    pub fn next_clause(&self) -> Option<(&Clause, &[Word])> {
        let later = |(next, _): &(&Clause, _)| next.range.start >= self.clause.range.end;
        self.prose
            .each()
            .find(later)
            .filter(|(next, _)| next.sentence == self.clause.sentence)
    }

    /// "I go 7, you go 4, and ..."
    fn is_in_a_variation(&self, near: &[&Word]) -> bool {
        let answers = |words: &[Word]| matches!(words, [you, verb, _, ..] if you.is(Tag::You) && verb.is(Tag::Verb) && words.iter().any(|word| word.text.contains(char::is_numeric)));
        let is_beside = |clause: &Clause| clause.sentence == self.clause.sentence;
        !any(near, Tag::Auxiliary)
            && self
                .prose
                .each()
                .any(|(clause, words)| is_beside(clause) && answers(words))
    }

    /// "I'd love 7, but ..."
    fn is_only_wished(&self, near: &[&Word]) -> bool {
        any(near, Tag::Wish)
            && self
                .next_clause()
                .is_some_and(|(next, _)| next.opener.contains(Tag::But))
    }

    fn is_reported(&self, near: &[&Word]) -> bool {
        let reports = |clause: &Clause| any(self.prose.of_clause(clause), Tag::Report);
        let ends_in_report = |clause: &Clause| ends(self.prose.of_clause(clause), Tag::Report);
        let is_own = any(near, Tag::Me | Tag::Correct) || self.clause.opener.contains(Tag::So);
        // "Take 7, they said."
        let is_tagged_on = self.next_clause().is_some_and(|(next, words)| {
            next.opener == Tag::Pause
                && reports(next)
                && !any(words, Tag::Me | Tag::You | Tag::Your)
                && words.len() <= 3
        });
        self.earlier.last().is_some_and(ends_in_report)
            || (!is_own && (is_tagged_on || self.earlier.iter().any(reports)))
    }

    /// A question in form only.
    fn is_request(&self, lead: &[&Word]) -> bool {
        let says_please = self
            .prose
            .sentence(self.clause.sentence)
            .any(|word| word.is(Tag::Please));
        let is_for_me =
            any(lead, Tag::Put) && any(lead, Tag::ToMe | Tag::My) && !any(lead, Tag::Me);
        any(lead, Tag::Request) && !any(lead, Tag::Question) && (says_please || is_for_me)
    }

    pub fn is_mark_of(&self, word: &Word, mover: bool) -> bool {
        let side = self.game.side_to_move();
        let side = if mover { side } else { side.other() };
        // "a" and "o" are small words too.
        let is_a_name = (word.tags - Tag::By).is_empty()
            || (word.text.starts_with(char::is_uppercase) && !word.is(Tag::Article));
        is_a_name
            && self
                .game
                .facts()
                .sides
                .get(side.index())
                .is_some_and(|key| word.means("sides", key))
    }
}
