//! Lines as tagged clauses: without markup, links or list numbers, and with wrapped lines joined again.

use std::fmt;
use std::ops::Range;

use super::new_text::FULL_LINE;
use crate::text::{
    Language, MAIL_WORDS, Tag, Tags, Word, begins, skip, words, words_in_any_language,
};

/// Far more than anyone writes about a move; it bounds the work of reading.
const LONGEST_PROSE: usize = 16 << 10;
/// Stands in the text for the bullet or the number of an item in a list.
const ITEM: &str = "•";
/// Stands in the text for a mail address.
const ADDRESS: &str = "@";

#[derive(Default)]
pub(super) struct Prose {
    pub words: Vec<Word>,
    pub clauses: Vec<Clause>,
    /// The mail addresses in it, in order.
    pub addresses: Vec<String>,
    /// The language that it is clearly in, if that is not the one expected.
    pub language: Option<Language>,
    /// The same text in the other languages that explain it as well.
    pub rivals: Vec<Prose>,
    /// Whether there was more, which might take back all that was said.
    pub is_cut: bool,
}

#[derive(Clone, Default)]
pub(super) struct Clause {
    pub range: Range<usize>,
    /// The tags of the marks and conjunctions between it and the clause before, in the same sentence or not.
    pub opener: Tags,
    pub sentence: usize,
    pub is_question: bool,
    /// Under an "if".
    pub is_conditional: bool,
    /// In an item of a list.
    pub is_listed: bool,
}

impl Prose {
    pub fn of(lines: &[&str], expected: Language) -> Prose {
        let mut prose = Prose::default();
        let text = prose.join(lines);
        let detected = words_in_any_language(&text, expected);
        let rival = |language| Prose::default().with(words(&text, language));
        prose.rivals = detected.rivals.into_iter().map(rival).collect();
        prose.language = detected.language;
        prose.with(detected.words)
    }

    fn with(mut self, words: Vec<Word>) -> Prose {
        self.words = without_wraps(with_ordinals(words));
        self.speak_for_another();
        self.split();
        self
    }

    /// One line, whose language is settled.
    pub fn line(text: &str, language: Language) -> Prose {
        let mut prose = Prose::default();
        prose.words = words(&prose.plain(text), language);
        prose.split();
        prose
    }

    pub fn at(&self, range: Range<usize>) -> &[Word] {
        self.words.get(range).unwrap_or_default()
    }

    pub fn of_clause(&self, clause: &Clause) -> &[Word] {
        self.at(clause.range.clone())
    }

    /// Each clause with its words.
    pub fn each(&self) -> impl DoubleEndedIterator<Item = (&Clause, &[Word])> + Clone {
        self.clauses
            .iter()
            .map(|clause| (clause, self.of_clause(clause)))
    }

    /// The words of the clauses of one sentence.
    pub fn sentence(&self, number: usize) -> impl Iterator<Item = &Word> + Clone {
        self.each()
            .filter(move |(clause, _)| clause.sentence == number)
            .flat_map(|(_, words)| words)
    }

    /// The sentences that neither ask nor suppose.
    pub fn stated(&self) -> impl Iterator<Item = &[Word]> {
        let sentences = self
            .clauses
            .chunk_by(|one, next| one.sentence == next.sentence);
        sentences.filter_map(|clauses| {
            let is_stated = clauses
                .iter()
                .all(|clause| !clause.is_question && !clause.is_conditional);
            Some(self.at(clauses.first()?.range.start..clauses.last()?.range.end))
                .filter(|_| is_stated)
        })
    }

    /// The address that the word at `index` stands for.
    pub fn address_at(&self, index: usize) -> Option<&String> {
        self.words.get(index).filter(|word| word.is_mark(ADDRESS))?;
        let earlier = self
            .at(0..index)
            .iter()
            .filter(|word| word.is_mark(ADDRESS));
        self.addresses.get(earlier.count())
    }

    fn join(&mut self, lines: &[&str]) -> String {
        let is_list = lines
            .iter()
            .filter(|line| numbered_item(line).is_some())
            .count()
            > 1;
        let (mut text, mut runs_on) = (String::new(), false);
        for &line in lines {
            // Bars belong to tables and business cards.
            let is_table = line.contains(['|', '│']) && !line.contains('[');
            let line = if is_table { "" } else { line.trim() };
            let bulleted = ["- ", "* ", "• ", "+ "]
                .iter()
                .find_map(|bullet| line.strip_prefix(bullet));
            let item = numbered_item(line)
                .filter(|(mark, _)| is_list || *mark != '.')
                .map(|(_, item)| item);
            let item = item.or(bulleted);
            let plain = self.plain(item.unwrap_or(line));
            if text.len() + plain.len() > LONGEST_PROSE {
                self.is_cut = true;
                break;
            }
            text.push(if runs_on && item.is_none() && !plain.is_empty() {
                ' '
            } else {
                '\n'
            });
            text.extend(item.map(|_| ITEM));
            text += &plain;
            let is_unfinished = plain.ends_with(|c: char| c.is_alphanumeric() || c == ',');
            runs_on = is_unfinished && (FULL_LINE..100).contains(&line.len());
        }
        text
    }

    fn plain(&mut self, line: &str) -> String {
        let unstruck: String = line.split("~~").step_by(2).collect();
        let mut kept = Vec::new();
        for word in unstruck.split_whitespace() {
            let is_link = ["://", "mailto:", "cid:", "www."]
                .iter()
                .any(|sign| word.contains(sign));
            let is_face = MAIL_WORDS
                .emoticons
                .iter()
                .any(|face| face.eq_ignore_ascii_case(word))
                && !(word.ends_with(')') && line.contains('('));
            if word.contains('@') && word.contains('.') && !is_link {
                let address = word.trim_matches(|c: char| !c.is_alphanumeric());
                self.addresses.push(address.to_lowercase());
                kept.push(format!(
                    "{ADDRESS}{}",
                    if word.ends_with(['.', '?', '!']) {
                        "."
                    } else {
                        ""
                    }
                ));
            } else if !is_link
                && (!is_face || line.trim() == word)
                && !word.chars().all(|c| c == '#')
            {
                kept.push(
                    word.replace(['*', '`'], "")
                        .replace(ADDRESS, " → ")
                        .trim_matches('_')
                        .to_owned(),
                );
            }
        }
        kept.join(" ")
    }

    /// After "on behalf of Pat", what "she" would like is the writer's move.
    fn speak_for_another(&mut self) {
        let later = self
            .words
            .iter_mut()
            .skip_while(|word| !word.means("spelling", "behalf"));
        for word in later.filter(|word| word.is(Tag::Others) || word.means("spelling", "behalf")) {
            word.tags = (word.tags - Tag::Others) | Tag::Me | Tag::My;
        }
    }

    fn split(&mut self) {
        let joints = Tag::Pause | Tag::And | Tag::But | Tag::So | Tag::Then | Tag::Because;
        let mut clauses = Vec::new();
        let mut open = Clause::default();
        let mut first_of_sentence = 0;
        for index in 0..=self.words.len() {
            let word = self.words.get(index);
            let ends_sentence = word.is_none_or(|word| word.is(Tag::End));
            let is_joint = word.is_some_and(|word| word.is(joints));
            if !ends_sentence && !is_joint && !word.is_some_and(|word| word.is(Tag::If)) {
                open.is_listed |= word.is_some_and(|word| word.is_mark(ITEM));
                continue;
            }
            open.range.end = index;
            if self
                .of_clause(&open)
                .iter()
                .any(|word| !word.is_punctuation() || word.tags != Tag::Filler)
            {
                clauses.push(open.clone());
                open.opener = Tags::new();
            }
            open.opener |= word.map_or(Tags::new(), |word| word.tags & (joints | Tag::End));
            open.range.start = index + usize::from(ends_sentence || is_joint);
            if ends_sentence {
                let marks = self
                    .words
                    .iter()
                    .skip(index)
                    .take(8)
                    .take_while(|word| word.is_mark(".!?"));
                let has_question_mark = marks.into_iter().any(|word| word.is_mark("?"));
                let sentence = clauses.get_mut(first_of_sentence..).unwrap_or_default();
                self.mark_questions(sentence, has_question_mark);
                self.mark_conditions(sentence);
                first_of_sentence = clauses.len();
                open.sentence += 1;
                open.opener = Tag::End.into();
                open.is_listed &= word.is_some_and(|word| !word.is_mark("\n"));
            }
        }
        self.clauses = clauses;
    }

    /// Marks the clauses of one sentence that are asked rather than stated.
    fn mark_questions(&self, sentence: &mut [Clause], has_question_mark: bool) {
        let opens_a_question = |clause: &Clause| {
            let words = skip(self.of_clause(clause), Tag::Filler | Tag::Courtesy);
            let is_asked = begins(words, Tag::Question | Tag::Request);
            // "My daughter, who is 7" asks nothing.
            is_asked
                && (has_question_mark || !clause.opener.contains(Tag::Pause) || words.len() > 3)
        };
        // In "I'll take 7, your turn?" only the end is a question. In "7, right?" all of it is.
        let is_own_question = |clause: &Clause| {
            let is_own_topic =
                |word: &Word| word.is(Tag::Commit | Tag::Request) || word.is_in("commands");
            opens_a_question(clause) || self.of_clause(clause).iter().any(is_own_topic)
        };
        let first = if has_question_mark {
            sentence.iter().position(is_own_question).unwrap_or(0)
        } else {
            sentence
                .iter()
                .position(opens_a_question)
                .unwrap_or(sentence.len())
        };
        for clause in sentence.iter_mut().skip(first) {
            clause.is_question = has_question_mark
                || !clause.opener.contains(Tag::Pause)
                || opens_a_question(clause);
        }
    }

    /// Marks the clauses of one sentence that stand under an "if".
    fn mark_conditions(&self, sentence: &mut [Clause]) {
        let (count, mut is_supposed, mut governed) = (sentence.len(), false, 0..0);
        for (index, clause) in sentence.iter_mut().enumerate() {
            // Spanish "sí" alone is a yes.
            let supposes = matches!(self.of_clause(clause), [first, rest @ ..] if first.is(Tag::If) && !(rest.is_empty() && first.is(Tag::Yes)));
            is_supposed = supposes || (is_supposed && !clause.opener.contains(Tag::So));
            clause.is_conditional = is_supposed;
            // An "if" also governs what it runs on from, and a last one all before it. "And if" begins a new thought.
            if supposes && index + 1 == count && (clause.opener - Tag::Pause - Tag::But).is_empty()
            {
                governed = 0..index;
            } else if supposes && clause.opener.is_empty() {
                governed = index.saturating_sub(1)..index;
            }
        }
        sentence
            .get_mut(governed)
            .unwrap_or_default()
            .iter_mut()
            .for_each(|clause| clause.is_conditional = true);
    }
}

/// The mark and the text of an item such as "2) ..." or "Two: ...".
fn numbered_item(line: &str) -> Option<(char, &str)> {
    let line = line.trim_start_matches([' ', '#', '*', '(']);
    let (at, mark) = line
        .char_indices()
        .take(8)
        .find(|(_, c)| ".):".contains(*c))?;
    let (number, item) = (line.get(..at)?, line.get(at + 1..)?.trim_start_matches('*'));
    let is_number = number.parse::<u8>().is_ok()
        || (mark != '.'
            && matches!(words(number, Language::ENGLISH).as_slice(), [word] if word.number.is_some()));
    // Chess moves are numbered too.
    let first = item.split_whitespace().next().unwrap_or_default();
    let is_text = !first.contains(|c: char| c.is_ascii_digit() || c == '-')
        && item.contains(char::is_alphabetic);
    let is_item = (item.starts_with(' ') && is_text) || (item.is_empty() && mark != '.');
    (is_number && is_item).then_some((mark, item))
}

/// German "3. Spalte" is the third column, where English would end a sentence.
fn with_ordinals(mut words: Vec<Word>) -> Vec<Word> {
    let mut at = 0;
    while let Some([number, dot, noun, rest @ ..]) = words.get(at..) {
        let has_article = words
            .get(at.wrapping_sub(1))
            .is_some_and(|word| word.is(Tag::Article));
        let is_counted = noun.is(Tag::Row | Tag::Column)
            || noun.means("nim", "pile")
            || (has_article && noun.is(Tag::Cell | Tag::Unit));
        let is_named = rest
            .first()
            .is_some_and(|next| next.number.or(next.letter()).is_some());
        if dot.is_mark(".")
            && is_counted
            && !is_named
            && number.language != Some(Language::ENGLISH)
            && number.text.parse::<u8>().is_ok()
            && let Some(number) = words.get_mut(at)
        {
            number.ordinal = number.number.take();
            words.remove(at + 1);
        }
        at += 1;
    }
    words
}

/// Drops the line breaks that fall in mid-sentence.
fn without_wraps(words: Vec<Word>) -> Vec<Word> {
    let dangling = Tag::Article
        | Tag::Preposition
        | Tag::Measure
        | Tag::Not
        | Tag::Or
        | Tag::And
        | Tag::Copula;
    let dangling = dangling | Tag::Top | Tag::Bottom | Tag::To | Tag::Auxiliary | Tag::Me | Tag::Of;
    let mut kept: Vec<Word> = Vec::with_capacity(words.len());
    let mut words = words.into_iter().peekable();
    while let Some(word) = words.next() {
        let is_unfinished = |last: &Word| {
            last.is_mark(":") || (last.is(dangling) && !last.is(Tag::No | Tag::Filler))
        };
        let goes_on = words
            .peek()
            .is_some_and(|next| !next.is_mark("\n") && !next.is_mark(ITEM));
        if !(word.is_mark("\n") && goes_on && kept.last().is_some_and(is_unfinished)) {
            kept.push(word);
        }
    }
    kept
}

impl fmt::Display for Prose {
    /// A line for each clause, for `explain`.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (clause, words) in self.each() {
            words.iter().try_for_each(|word| write!(out, "{word} "))?;
            let moods = [
                (clause.is_question, "(asked)"),
                (clause.is_conditional, "(supposed)"),
            ];
            let moods: Vec<&str> = moods
                .iter()
                .filter(|(holds, _)| *holds)
                .map(|(_, name)| *name)
                .collect();
            writeln!(out, "{}", moods.join(" "))?;
        }
        Ok(())
    }
}
