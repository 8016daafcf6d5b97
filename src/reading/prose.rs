//! Lines as tagged words: without markup, links or list numbers, and with wrapped lines joined again.

use super::new_text::FULL_LINE;
use crate::games::NimWord;
use crate::text::{Language, MAIL_WORDS, Tag, Word, any, words, words_in_any_language};

/// Far more than anyone writes about a move; it bounds the work of reading.
pub(super) const LONGEST_PROSE: usize = 16 << 10;
/// Stands in the text for the bullet or the number of an item in a list.
const ITEM: &str = "•";
/// Stands in the text for a mail address.
const ADDRESS: &str = "@";

#[derive(Default)]
pub(super) struct Prose {
    pub words: Vec<Word>,
    /// The mail addresses in it, in order.
    pub addresses: Vec<String>,
    /// The language that it is clearly in, if that is not the one expected.
    pub language: Option<Language>,
    /// Whether there was more, which might take back all that was said.
    pub is_cut: bool,
}

impl Prose {
    pub fn of(lines: &[&str], expected: Language) -> Prose {
        let mut prose = Prose::default();
        let text = prose.join(lines);
        let detected = words_in_any_language(&(text.trim().to_owned() + "\n"), expected);
        prose.language = detected.language;
        prose.words = without_wraps(with_ordinals(detected.words));
        prose
            .words
            .dedup_by(|next, last| next.is_mark("\n") && last.is_mark("\n"));
        prose
    }

    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|word| word.is_mark("\n"))
    }

    pub fn has_question(&self) -> bool {
        let asks = |words: &[Word]| {
            words.len() > 3
                && words
                    .first()
                    .is_some_and(|it| it.is(Tag::Question | Tag::Request))
        };
        self.words.iter().any(|word| word.is_mark("?")) || sentences(&self.words).any(asks)
    }

    /// The sentences that neither ask nor suppose, without their last mark.
    pub fn stated(&self) -> impl Iterator<Item = &[Word]> {
        sentences(&self.words).filter_map(|words| {
            let (mark, words) = words.split_last()?;
            (!mark.is_mark("?") && !any(words, Tag::If) && !words.is_empty()).then_some(words)
        })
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
}

/// Each with the mark that ends it.
pub(super) fn sentences(words: &[Word]) -> impl Iterator<Item = &[Word]> {
    words.split_inclusive(|word| word.is(Tag::End))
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
            || noun.means(NimWord::Pile)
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
