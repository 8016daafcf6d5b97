//! HTML as the lines that a reader would see. Tokens and counters only, so depth costs nothing.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::fold::LONGEST_LINE;
use super::lines::{Line, MOST_LINES};

const BLOCKS: &str = "div p li ul ol dl dt dd table tr td th pre blockquote h1 h2 h3 h4 h5 h6 hr section article \
    header footer address center figure details summary";
/// These have no end tag.
const EMPTY: &str = "area base br col embed hr img input link meta param source track wbr";
/// Not shown, or struck out.
const UNSEEN: &str = "title style script template xml s del strike";
/// Parts of a class or id under which clients put quotes and signatures. Gmail's `gmail_quote` is not
/// among them, because inline answers stand inside it.
const NOT_NEW: &str = "yahoo_quoted protonmail_quote gmail_signature moz-signature protonmail_signature \
    moz-forward-container";
/// A table of cells with no more characters than this is a drawing, and not a layout.
const LONGEST_CELL: usize = 2;

/// An element whose end is awaited, and how many of its name are open.
struct Awaited(Option<(Vec<u8>, usize)>);

impl Awaited {
    fn is_open(&self) -> bool {
        self.0.is_some()
    }

    fn start(&mut self, name: &[u8], begins_here: bool) {
        match &mut self.0 {
            Some((own, open)) if own == name => *open += 1,
            None if begins_here => self.0 = Some((name.to_vec(), 1)),
            _ => {}
        }
    }

    fn end(&mut self, name: &[u8]) {
        if let Some((_, open)) = self.0.as_mut().filter(|(own, _)| own == name) {
            *open -= 1;
        }
        self.0.take_if(|(_, open)| *open == 0);
    }
}

struct Page {
    lines: Vec<Line>,
    current: String,
    quote: Awaited,
    unseen: Awaited,
    preformatted: Awaited,
    /// In the innermost table row: the line at which each cell begins.
    cells: Vec<usize>,
}

pub(super) fn lines(html: &str) -> Vec<Line> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let (quote, unseen, preformatted) = (Awaited(None), Awaited(None), Awaited(None));
    let mut page = Page {
        lines: Vec::new(),
        current: String::new(),
        quote,
        unseen,
        preformatted,
        cells: Vec::new(),
    };
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        match token {
            _ if page.lines.len() >= MOST_LINES => break,
            Token::StartTag(tag) => page.start(&tag),
            Token::EndTag(tag) => page.end(&tag.name),
            Token::String(text) => page.write(&String::from_utf8_lossy(&text.value)),
            _ => {}
        }
    }
    page.end_line();
    page.lines
}

fn listed(name: &[u8], list: &str) -> bool {
    list.split(' ').any(|entry| entry.as_bytes() == name)
}

impl Page {
    fn start(&mut self, tag: &StartTag<()>) {
        let attribute = |name: &str| {
            tag.attributes
                .get(name.as_bytes())
                .map(|value| String::from_utf8_lossy(&value.value).into_owned())
                .unwrap_or_default()
        };
        let name = tag.name.as_slice();
        if listed(name, BLOCKS) {
            self.end_paragraph();
        }
        match name {
            b"br" => self.break_line(),
            b"hr" => self.lines.push(Line::default()),
            b"tr" => self.end_row(),
            b"td" | b"th" => self.cells.push(self.lines.len()),
            // Some clients send an emoji as a picture of it.
            b"img" if !attribute("alt").is_ascii() && attribute("alt").chars().count() <= 3 => {
                self.write(&attribute("alt"))
            }
            _ => {}
        }
        if tag.self_closing || listed(name, EMPTY) {
            return;
        }
        let (names, style) = (
            attribute("class") + &attribute("id"),
            attribute("style").replace(' ', "").to_ascii_lowercase(),
        );
        self.quote.start(
            name,
            name == b"blockquote" || NOT_NEW.split(' ').any(|part| names.contains(part)),
        );
        self.unseen.start(
            name,
            listed(name, UNSEEN)
                || style.contains("display:none")
                || style.contains("line-through"),
        );
        self.preformatted
            .start(name, name == b"pre" || style.contains("white-space:pre"));
    }

    fn end(&mut self, name: &[u8]) {
        if listed(name, BLOCKS) {
            self.end_paragraph();
        }
        if listed(name, "tr table") {
            self.end_row();
        }
        [&mut self.quote, &mut self.unseen, &mut self.preformatted]
            .into_iter()
            .for_each(|element| element.end(name));
    }

    /// A `<p>` needs no end tag: the next block ends it.
    fn end_paragraph(&mut self) {
        self.end_line();
        [&mut self.unseen, &mut self.preformatted]
            .into_iter()
            .for_each(|element| element.end(b"p"));
    }

    fn write(&mut self, text: &str) {
        if self.unseen.is_open() {
            return;
        }
        let as_written = self.preformatted.is_open();
        for c in text.chars() {
            match c {
                '\n' if as_written => self.break_line(),
                _ if self.current.len() > 4 * LONGEST_LINE => {}
                _ if as_written || !c.is_ascii_whitespace() => self.current.push(c),
                _ if self.current.is_empty() || self.current.ends_with(' ') => {}
                _ => self.current.push(' '),
            }
        }
    }

    fn break_line(&mut self) {
        if self.lines.len() < MOST_LINES {
            self.lines
                .push(Line::new(&self.current, self.quote.is_open()));
        }
        self.current.clear();
    }

    fn end_line(&mut self) {
        if !self.current.is_empty() {
            self.break_line();
        }
    }

    /// A row of three or more tiny cells becomes one line, with bars between.
    fn end_row(&mut self) {
        let starts = std::mem::take(&mut self.cells);
        let ends = starts.iter().copied().skip(1).chain([self.lines.len()]);
        let cell = |(&start, end): (&usize, usize)| {
            let text: String = self
                .lines
                .get(start..end)?
                .iter()
                .map(|line| line.text.trim())
                .collect();
            (text.chars().count() <= LONGEST_CELL).then_some(text)
        };
        let cells: Option<Vec<String>> = starts.iter().zip(ends).map(cell).collect();
        if let (Some(cells), &[first, _, _, ..]) = (cells, starts.as_slice()) {
            self.lines.truncate(first);
            self.lines.push(Line::new(
                &format!("| {} |", cells.join(" | ")),
                self.quote.is_open(),
            ));
        }
    }
}
