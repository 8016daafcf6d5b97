//! Where nothing speaks against a move: whether the words around it commit to it.

use super::pattern::{Pattern, Setting, Weight, small_words, verbs};
use crate::games::Clarity;
use crate::text::{Tag, Tags, Word, any, begins, ends, tags_of};

/// A mention with the words of its own statement.
struct Phrase<'a> {
    setting: &'a Setting<'a>,
    /// From its subject up to it.
    near: &'a [&'a Word],
    tail: &'a [&'a Word],
    /// With what the words before it add.
    clarity: Clarity,
    has_me: bool,
    /// Whether it speaks of the writer's mark or piece.
    has_mark: bool,
}

fn is_small(word: &Word) -> bool {
    let of_the_game = Tag::Me
        | Tag::Copula
        | Tag::Claim
        | Tag::Request
        | Tag::Last
        | Tag::Invite
        | Tag::Play
        | Tag::Begin;
    word.is_surely(small_words() | verbs() | of_the_game)
        || word.is_in("sides")
        || word.ordinal.is_some()
        || word.means("spelling", "one")
}

/// A word that may say more about a move: "on the long diagonal", "with my knight".
fn is_of_the_board(word: &Word) -> bool {
    let places = Tag::Top | Tag::Bottom | Tag::Left | Tag::Right | Tag::Middle;
    let lines = Tag::Row | Tag::Column | Tag::Diagonal | Tag::Beside | Tag::Between;
    let is_listed = |table: &&str| word.is_in(table) && !word.is_slip;
    word.is_surely(places | lines | Tag::You | Tag::Your | Tag::Mark | Tag::All | Tag::Fresh)
        || word.number.is_some()
        || ["chess", "nim", "lines", "ghost", "battleship", "grid"]
            .iter()
            .any(is_listed)
}

fn are_small(words: &[&Word]) -> bool {
    words.iter().all(|word| is_small(word))
}

impl Setting<'_> {
    /// `far` is what stands in its clause before its subject.
    pub(super) fn commitment(&self, far: &[&Word], near: &[&Word], tail: &[&Word]) -> Pattern {
        let is_called_a_cell = near.last().is_some_and(|word| word.is_surely(Tag::Cell))
            && self.clarity == Clarity::Common;
        let phrase = Phrase {
            setting: self,
            near,
            tail,
            clarity: if is_called_a_cell {
                Clarity::Distinct
            } else {
                self.clarity
            },
            has_me: any(near, Tag::Me) || any(tail, Tag::Me),
            has_mark: near
                .iter()
                .any(|word| word.is(Tag::Mark) || self.is_mark_of(word, true)),
        };
        let form = phrase.form(far);
        if form.weight() < Weight::Implied {
            return form;
        }
        let is_stated = form.weight() == Weight::Stated;
        let is_clear =
            phrase.clarity > Clarity::Faint || (phrase.clarity == Clarity::Faint && is_stated);
        let is_understood = phrase.is_lead_understood() && phrase.is_tail_understood();
        match phrase.against_what_it_follows(form) {
            None if is_clear && is_understood && !phrase.could_be_a_time() => form,
            _ if phrase.has_noun() && self.is_number() => Pattern::Remark,
            Some(other) => other,
            None if is_stated || (is_understood && !self.own.iter().any(|word| word.is_slip)) => {
                Pattern::UnknownWords
            }
            None => Pattern::Remark,
        }
    }
}

impl Phrase<'_> {
    fn has(&self, tags: impl Into<Tags> + Copy) -> bool {
        any(self.near, tags) || any(self.tail, tags)
    }

    /// The pattern that its grammar has, whatever words fill it.
    fn form(&self, far: &[&Word]) -> Pattern {
        let (near, tail, has_me) = (self.near, self.tail, self.has_me);
        // "My square is 7" and "7 is my pick", but not "7 is cut off on my phone".
        let is_mine = self.has(Tag::Claim)
            || matches!(tail, [copula, my, ..] if copula.is(Tag::Copula) && my.is(Tag::My))
            || (any(near, Tag::My) && any(near, Tag::Move | Tag::Copula))
            || (any(tail, Tag::My) && any(tail, Tag::Move));
        let has_verb = self.has(Tag::Verb | Tag::Put)
            || (self.has(Tag::Wish) && self.has(Tag::Me | Tag::ToMe));
        let is_predicate = any(near, Tag::Copula) && !any(near, Tag::Auxiliary);
        // "It takes two", "Mark is 4", "to take f4", "the pick of 7 is".
        let has_other_subject = matches!(near, [first, verb, ..] if first.is(Tag::Pronoun | Tag::To) && !first.is(Tag::Copula) && verb.is(Tag::Verb))
            || ends(near, Tag::Copula)
            || any(tail, Tag::Copula)
            // "Nxe5 drops a piece".
            || (!any(near, verbs()) && tail.array_windows().any(|[verb, next]| verb.is(verbs()) && (next.is(Tag::Article) || !is_small(next))));

        let is_infinitive = ends(near, Tag::To) && !has_me && begins(self.setting.own, Tag::Verb);

        if is_infinitive {
            Pattern::Remark
        } else if self.has(Tag::Played) && !self.has(Tag::Verb) {
            self.done(far)
        } else if has_me && (has_verb || self.setting.own.iter().any(|word| word.is(Tag::Verb))) {
            Pattern::Statement
        } else if is_mine
            || (any(near, Tag::Move) && any(near, Tag::Copula))
            || any(near, Tag::Correct)
        {
            Pattern::Declaration
        } else if (has_verb || begins(self.setting.own, Tag::Verb)) && !has_other_subject {
            Pattern::Order
        } else if has_me {
            let is_elliptic = self.has_mark
                || (self.clarity == Clarity::Distinct
                    && !is_predicate
                    && (near.len() <= 1 || any(near, Tag::My)));
            if is_elliptic {
                Pattern::Alone
            } else if self.setting.may_count() {
                Pattern::Remark
            } else {
                Pattern::UnknownWords
            }
        } else if any(tail, Tag::Copula | Tag::Auxiliary) || has_verb {
            Pattern::Remark
        } else if is_predicate && !self.has_mark {
            if any(near, Tag::Pronoun) {
                Pattern::UnknownWords
            } else {
                Pattern::Remark
            }
        } else {
            Pattern::Alone
        }
    }

    /// A verb in the past tells of this move only if nothing else in the mail is a story.
    fn done(&self, far: &[&Word]) -> Pattern {
        let Setting { prose, clause, .. } = self.setting;
        let is_mine = self.has_me
            || self.has_mark
            || self.clarity == Clarity::Distinct
            || self.near.len() <= 2;
        let is_story = prose
            .sentence(clause.sentence)
            .any(|word| word.is(Tag::Past))
            || any(&prose.words, Tag::Others | Tag::OtherTime | Tag::Regret)
            || far.iter().any(|word| !word.is(Tag::Filler | Tag::Courtesy));
        if is_mine && !is_story {
            Pattern::Done
        } else {
            Pattern::OtherTime
        }
    }

    /// Unknown words are passed over only in what the verb acts on: "I'll block your wicked diagonal with 7".
    fn is_lead_understood(&self) -> bool {
        let verb = self.near.iter().position(|word| word.is_surely(verbs()));
        let (before, after) = self.near.split_at(verb.unwrap_or(self.near.len()));
        let last = after
            .iter()
            .rfind(|word| !word.is(Tag::Article | Tag::Cell));
        let ends_in = |tags: Tags| last.is_some_and(|word| word.is(tags));
        let is_a_place =
            self.clarity == Clarity::Distinct || any(after, Tag::Put | Tag::Your | Tag::You);
        let leads_to_it =
            ends_in(Tag::With.into()) || (is_a_place && ends_in(Tag::Preposition | Tag::To));
        let is_object = |word: &&Word| {
            is_of_the_board(word) || (word.is(Tag::Pronoun | Tag::Move) && !word.is(Tag::Verb))
        };
        let has_object = after.iter().any(is_object)
            && !after
                .iter()
                .any(|word| word.is(Tag::Show) && !is_small(word));
        are_small(before) && (are_small(after) || (leads_to_it && has_object))
    }

    /// One strange word after it may change the subject: "I'm taking the A3 to London".
    fn is_tail_understood(&self) -> bool {
        let may_run_on = self.clarity == Clarity::Distinct && !self.has_noun();
        // "C you later", "left you a message".
        let is_a_verb = self.near.is_empty()
            && self.clarity < Clarity::Distinct
            && begins(self.setting.tail, Tag::You);
        let fits = |word: &&Word| is_small(word) || (may_run_on && is_of_the_board(word));
        self.tail.iter().all(fits) && !is_a_verb
    }

    /// An unknown word right after it may be what it counts or describes: "2 apples", "A4 paper".
    fn has_noun(&self) -> bool {
        self.tail.first().is_some_and(|next| !is_small(next)) && self.setting.own.len() == 1
    }

    /// "I'll play at 4", "in 5".
    fn could_be_a_time(&self) -> bool {
        // "Put me at 4" and "I'll stop you at 4", but not "put the kettle on at 4" or "I'll pick you up at 4".
        let is_place = self.has_mark
            || any(self.near, Tag::Your)
            || (any(self.near, Tag::Put) && are_small(self.near))
            || matches!(self.near, [.., you, _] if you.is(Tag::You))
            || self.clarity == Clarity::Distinct;
        // "I'll play from 7 to 8".
        let is_a_span =
            begins(self.setting.own, Tag::When | Tag::Between) && ends(self.near, Tag::Play);
        self.setting.is_number() && !is_place && (is_a_span || ends(self.near, Tag::When))
    }

    /// A clause with no subject of its own takes its sense from what it follows.
    fn against_what_it_follows(&self, form: Pattern) -> Option<Pattern> {
        let Setting {
            prose,
            clause,
            earlier,
            ..
        } = self.setting;
        if self.clarity < Clarity::Distinct && !self.has_mark && self.follows_another_topic() {
            return Some(Pattern::UnknownWords);
        }
        if self.has_me || form == Pattern::Declaration || clause.opener.contains(Tag::So) {
            return None;
        }
        let is_an_item = clause.is_listed
            && prose.clauses.len() > 1
            && form == Pattern::Alone
            && !self.has_label();
        if is_an_item || (self.setting.is_number() && self.answers_a_question(form)) {
            return Some(Pattern::Remark);
        }
        let previous = earlier.last()?;
        let (words, joint) = (
            prose.of_clause(previous),
            prose.at(previous.range.end..clause.range.start),
        );
        let (tags, is_plain) = (tags_of(words), words.iter().all(is_small));
        let doubts = Tag::Hedge | Tag::OtherTime | Tag::Others | Tag::HowMany;
        let has_colon = joint.iter().any(|word| word.is_mark(":"));
        let is_doubted = if clause.opener.contains(Tag::And) {
            !tags.is_disjoint(doubts | Tag::Not | Tag::Past | Tag::You)
                || (form == Pattern::Alone && !is_plain)
        } else if clause.opener.contains(Tag::But) {
            // "Anything but 7".
            form == Pattern::Alone && !tags.contains(Tag::Not) && joint.len() == 1
        } else if has_colon
            && !tags.contains(Tag::Me)
            && (!is_plain
                || words.first().is_some_and(|word| {
                    word.is(Tag::Free | Tag::Unit | Tag::Last) && !word.is(Tag::Commit | Tag::Verb)
                }))
        {
            let is_a_field = words.len() <= 3
                && earlier.len() == 1
                && (self.clarity < Clarity::Distinct
                    || (form == Pattern::Alone && !tags.contains(Tag::Begin)));
            return (is_a_field || !tags.is_disjoint(doubts | Tag::Your | Tag::Past))
                .then_some(Pattern::Remark);
        } else {
            let may_be_a_count =
                !tags.is_disjoint(doubts) && self.setting.is_number() && !tags.contains(Tag::Past);
            // "We found a flat, number 3, by the bakery".
            let next = self.setting.next_clause();
            let is_apposed = !is_plain
                && form == Pattern::Alone
                && next.is_some_and(|(_, words)| !words.iter().all(is_small));
            may_be_a_count
                || (is_apposed && tags.contains(Tag::Article))
                || joint.iter().any(|word| word.is_mark("("))
        };
        is_doubted.then_some(Pattern::UnknownWords)
    }

    /// "How many chairs? I'll take 6", "About the cakes, I'll have 6".
    fn follows_another_topic(&self) -> bool {
        let Setting { prose, clause, .. } = self.setting;
        let last = prose
            .each()
            .rfind(|(other, _)| other.range.end <= clause.range.start);
        last.is_some_and(|(last, words)| {
            let is_strange =
                |word: &Word| word.tags.is_empty() || word.is(Tag::Unit | Tag::Measure);
            match words {
                [what, noun, ..] if last.is_question => {
                    what.is(Tag::HowMany) || (what.is(Tag::Question) && is_strange(noun))
                }
                [about, the, noun, ..] if last.sentence == clause.sentence => {
                    about.is(Tag::Preposition) && the.is(Tag::Article) && is_strange(noun)
                }
                _ => false,
            }
        })
    }

    /// "Position: 9" or "Firing at: D5", but not "Free cells: 9".
    fn has_label(&self) -> bool {
        let [label] = self.setting.earlier else {
            return false;
        };
        let words = self.setting.prose.of_clause(label);
        let tags = tags_of(words);
        words
            .iter()
            .all(|word| is_small(word) || word.is_in("lines"))
            && !tags.is_disjoint(verbs() | Tag::Cell | Tag::Move)
            && tags.is_disjoint(Tag::Unit | Tag::Last | Tag::Free | Tag::Hedge)
    }

    /// "Favourite number? 8." A question about the move itself does not count.
    fn answers_a_question(&self, form: Pattern) -> bool {
        let Setting { prose, clause, .. } = self.setting;
        let Some(last) = prose
            .clauses
            .iter()
            .rfind(|other| other.range.end <= clause.range.start)
        else {
            return false;
        };
        let has = |tags: Tags| prose.sentence(last.sentence).any(|word| word.is(tags));
        let is_about_play =
            has(Tag::Verb | Tag::Move | Tag::Played | Tag::Courtesy | Tag::You | Tag::Your);
        form == Pattern::Alone && (has(Tag::HowMany.into()) || (last.is_question && !is_about_play))
    }
}
