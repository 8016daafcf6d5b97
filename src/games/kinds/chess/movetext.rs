//! Reads a game record as sites export it and as people type it: whole, or with the reason why not.
#![deny(clippy::indexing_slicing, clippy::string_slice)]

use cozy_chess::{Board, Piece};

use super::messages::Says;
use super::san;
use super::terms::piece_in;
use crate::text::Language;

/// What the convention and its players put before a record.
const LABELS: [&str; 9] = [
    "game record",
    "record",
    "game so far",
    "moves so far",
    "moves",
    "pgn",
    "move history",
    "history",
    "game",
];
const RESULTS: [&str; 7] = ["1-0", "0-1", "1/2-1/2", "1/2", "½-½", "1:0", "0:1"];
const NULL_MOVES: [&str; 4] = ["--", "Z0", "0000", "@@@@"];
/// The values of the tag `Variant` that mean ordinary chess.
const STANDARD: [&str; 6] = [
    "",
    "standard",
    "from position",
    "fromposition",
    "chess",
    "normal",
];
/// What annotators put after a move, as in `!?`, `+=` and `±`.
const SYMBOLS: &str = "!?+#=-–−/±∓⩲⩱∞□↑→⇆⨀";
/// So many legal moves in a row are a record even without numbers.
pub(super) const FEWEST_UNNUMBERED: usize = 4;
/// The most lines up to the first few moves, since a record is sought at every line.
const LONGEST_HEAD: usize = 100;
const MOST_MOVES: usize = 2_000;
/// A longer line may have been cut when the mail was read.
const LONGEST_LINE: usize = 15_000;
const LONGEST_QUOTE: usize = 20;

/// A record as it was written. No move in it is checked yet.
#[derive(Clone, Default)]
pub(super) struct Movetext {
    /// How many lines it takes.
    pub length: usize,
    /// Whether a label or tags say that it is a record.
    pub is_labelled: bool,
    pub fen: Option<String>,
    /// The number of its first move, and whether that is Black's.
    pub first_number: Option<(usize, bool)>,
    pub moves: Vec<String>,
    /// Why it cannot be taken over whole.
    pub fault: Option<Says>,
    is_in_prose: bool,
    last_number: usize,
    has_result: bool,
    /// How many variations are open.
    depth: usize,
    in_comment: bool,
}

enum Token<'a> {
    /// With whether it is Black's move that follows.
    Number(usize, bool),
    Move(&'a str),
    NullMove,
    Result,
    Other(&'a str),
}

impl Movetext {
    /// The record that `lines` begin with.
    pub fn read(lines: &[&str]) -> Option<Movetext> {
        Movetext::default().with(lines)
    }

    /// Likewise, where other words may follow its last move.
    pub fn read_in_prose(lines: &[&str]) -> Option<Movetext> {
        Movetext {
            is_in_prose: true,
            ..Movetext::default()
        }
        .with(lines)
    }

    fn with(self, lines: &[&str]) -> Option<Movetext> {
        let mut record = self;
        let mut follows_blank = false;
        for (line, count) in lines.iter().zip(1..) {
            if count > LONGEST_HEAD && record.moves.len() < FEWEST_UNNUMBERED {
                break;
            }
            let Some(line) = record.past_head(line.trim(), count == 1) else {
                continue;
            };
            if !line.contains(|c: char| !c.is_whitespace() && c != '`') {
                if record.moves.is_empty() && !record.is_labelled {
                    break;
                }
                follows_blank = true;
                continue;
            }
            // A mail program may double the line breaks.
            let is_apart = follows_blank && !record.moves.is_empty() && !record.is_open();
            if record.has_result
                || (is_apart && !record.goes_on_with(line))
                || !record.take(line, lines.get(count))
            {
                break;
            }
            (record.length, follows_blank) = (count, false);
            if !record.is_labelled && !record.begins_like_a_game() {
                return None;
            }
            if record.moves.len() > MOST_MOVES || line.len() > LONGEST_LINE {
                record.fault = Some(Says::ChessRecordTooLong);
                break;
            }
        }
        if record.is_open() {
            record.fault.get_or_insert(Says::ChessRecordOpenComment);
        }
        let is_variant = matches!(record.fault, Some(Says::ChessOtherVariant { .. }));
        (!record.moves.is_empty() || is_variant).then_some(record)
    }

    pub fn is_from_the_start(&self) -> bool {
        self.first_number.is_none_or(|first| first == (1, false))
    }

    /// Whether it may be a record though no label says so. Without numbers, its first moves must be legal.
    fn begins_like_a_game(&self) -> bool {
        let first_moves = self.moves.len().min(FEWEST_UNNUMBERED);
        first_moves > 0
            && self.is_from_the_start()
            && (self.first_number.is_some() || self.opens_soundly(first_moves))
    }

    /// Whether its first `count` moves can be played from the opening position.
    fn opens_soundly(&self, count: usize) -> bool {
        let opening = |moves: &[String]| Movetext {
            moves: moves.to_vec(),
            ..Movetext::default()
        };
        self.moves
            .get(..count)
            .is_some_and(|moves| opening(moves).replay(&Board::default()).is_ok())
    }

    fn is_open(&self) -> bool {
        self.depth > 0 || self.in_comment
    }

    /// What is left of a line after the tags and the label that may open a record.
    fn past_head<'a>(&mut self, mut line: &'a str, is_first: bool) -> Option<&'a str> {
        if !self.moves.is_empty() || self.is_open() {
            return Some(line);
        }
        if is_first
            && let Some((label, rest)) = line.split_once(':')
            && LABELS.contains(&label.trim_matches(['*', ' ']).to_ascii_lowercase().as_str())
        {
            (line, self.is_labelled) = (rest.trim_start_matches(['*', ' ']), true);
        }
        while let Some((name, value, rest)) = tag(line) {
            if name.eq_ignore_ascii_case("FEN") {
                self.fen = Some(value.to_owned());
            } else if name.eq_ignore_ascii_case("Variant")
                && !STANDARD.contains(&value.to_lowercase().as_str())
            {
                self.fault = Some(Says::ChessOtherVariant { name: quote(value) });
            }
            (line, self.is_labelled) = (rest.trim_start(), true);
        }
        Some(line).filter(|line| !line.is_empty() || !self.is_labelled)
    }

    /// Whether `line` begins with the number of the move that is due.
    fn goes_on_with(&self, line: &str) -> bool {
        let first = line
            .split_whitespace()
            .next()
            .map(tokens)
            .unwrap_or_default();
        match first.first() {
            Some(&Token::Number(number, is_black)) => {
                number == self.last_number + usize::from(!is_black)
            }
            _ => self.is_labelled && line.starts_with(['{', '(']),
        }
    }

    /// Adds the moves of a line. False if it is no part of the record, and then nothing changes.
    fn take(&mut self, line: &str, next_line: Option<&&str>) -> bool {
        let (depth, in_comment, kept) = (self.depth, self.in_comment, self.moves.len());
        let main_line = self.main_line(line);
        let tokens: Vec<Token> = main_line.split_whitespace().flat_map(tokens).collect();
        let ends = |token: &Token| matches!(token, Token::Result | Token::Other(_));
        let (own, after) = tokens.split_at(tokens.iter().position(ends).unwrap_or(tokens.len()));
        // Records never overlap, so that a long list of moves does not cost the square of its length.
        let starts_anew = kept > 0 && matches!(own.first(), Some(Token::Number(1, false)));
        let has_moves = own.iter().any(|token| matches!(token, Token::Move(_)));
        let stray = match after {
            [Token::Other(text), later @ ..] => {
                let is_record = kept > 0 || self.is_labelled || self.is_in_prose;
                let is_number = |token: &Token| matches!(token, Token::Number(..));
                let goes_on = later.iter().any(is_number)
                    || next_line.is_some_and(|next| {
                        next.starts_with(|c: char| c.is_ascii_digit()) && next.contains('.')
                    });
                let is_garbled = text.contains(|c: char| c.is_ascii_digit());
                let is_due = own.last().is_some_and(is_number) && self.goes_on_with(line);
                let is_within =
                    (has_moves || is_due) && (is_garbled || (is_record && (goes_on || is_due)));
                Some(Some(*text).filter(|_| is_within))
            }
            _ => None,
        };
        // A single move with words after it is prose, in which the reader finds it.
        let is_prose = matches!(stray, Some(None))
            && !(has_moves
                && (self.is_in_prose || ((self.is_labelled || kept > 0) && own.len() > 2)));
        let is_aside = own.is_empty()
            && !self.is_labelled
            && depth == 0
            && !in_comment
            && !line.starts_with('{')
            && after.is_empty();
        if starts_anew || is_prose || is_aside {
            (self.depth, self.in_comment) = (depth, in_comment);
            return false;
        }
        own.iter().for_each(|token| self.add(token));
        if let Some(Some(text)) = stray {
            self.fault
                .get_or_insert(Says::ChessRecordUnreadable { text: quote(text) });
        }
        self.has_result =
            matches!(after.first(), Some(Token::Result)) || matches!(stray, Some(None));
        true
    }

    fn add(&mut self, token: &Token) {
        match *token {
            Token::Number(number, is_black) => {
                self.last_number = number;
                if self.moves.is_empty() {
                    self.first_number = Some((number, is_black));
                }
            }
            Token::Move(text) => self.moves.push(text.to_owned()),
            Token::NullMove => drop(self.fault.get_or_insert(Says::ChessRecordNullMove)),
            Token::Result | Token::Other(_) => {}
        }
    }

    /// `line` without its comments and variations.
    fn main_line(&mut self, line: &str) -> String {
        let line = ["Q", "R", "B", "N"]
            .iter()
            .fold(line.to_owned(), |line, piece| {
                line.replace(&format!("({piece})"), piece)
            });
        let mut main_line = String::new();
        for c in line.chars() {
            match c {
                '}' => self.in_comment = false,
                _ if self.in_comment => {}
                '{' => self.in_comment = true,
                ';' if self.is_labelled => break,
                '(' => self.depth += 1,
                ')' => self.depth = self.depth.saturating_sub(1),
                _ if self.depth > 0 => {}
                '*' | '`' | ',' | ';' => {}
                _ => {
                    main_line.push(c);
                    continue;
                }
            }
            main_line.push(' ');
        }
        main_line
    }

    /// The moves from `start` in SAN, with the board that they lead to. The letters may be those of any one language.
    pub fn replay(&self, start: &Board) -> Result<(Vec<String>, Board), Says> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        let mut furthest: Option<(usize, Says)> = None;
        for language in Language::all() {
            match self.replay_in(language, start.clone()) {
                Ok(whole) => return Ok(whole),
                Err(failure)
                    if furthest
                        .as_ref()
                        .is_none_or(|(count, _)| failure.0 > *count) =>
                {
                    furthest = Some(failure)
                }
                Err(_) => {}
            }
        }
        Err(furthest.map_or(Says::ChessImpossible, |(_, why)| why))
    }

    /// A failure has the number of moves that were sound.
    fn replay_in(
        &self,
        language: Language,
        mut board: Board,
    ) -> Result<(Vec<String>, Board), (usize, Says)> {
        let mut moves = Vec::new();
        for text in &self.moves {
            let mv = san::read(&board, &in_english(text, language)).map_err(|why| {
                let number = board.fullmove_number().into();
                (
                    moves.len(),
                    Says::ChessRecordFails {
                        number,
                        why: why.into(),
                    },
                )
            })?;
            moves.push(san::write(&board, mv));
            board.play_unchecked(mv);
        }
        Ok((moves, board))
    }
}

/// `[Event "Club night"]`: the name, the value and the rest of the line.
fn tag(line: &str) -> Option<(&str, &str, &str)> {
    let (name, rest) = line.strip_prefix('[')?.split_once(' ')?;
    let (value, rest) = rest.trim_start().strip_prefix('"')?.split_once("\"]")?;
    Some((name, value, rest))
}

fn quote(text: &str) -> String {
    text.chars().take(LONGEST_QUOTE).collect()
}

/// What stands between two spaces: `12.`, `12...Nf6!?`, `e.p.`.
fn tokens(text: &str) -> Vec<Token<'_>> {
    if RESULTS.contains(&text.trim_end_matches('.')) {
        return vec![Token::Result];
    }
    let (digits, dotted) = text
        .split_at_checked(text.bytes().take_while(u8::is_ascii_digit).count())
        .unwrap_or_default();
    let number = digits
        .parse()
        .ok()
        .filter(|&number| number > 0 && (dotted.is_empty() || dotted.starts_with('.')));
    let rest = if number.is_some() { dotted } else { text }.trim_start_matches('.');
    let is_symbol = |c: char| SYMBOLS.contains(c) || c == '.';
    let bare = rest.trim_end_matches(is_symbol);
    let bare = bare
        .strip_suffix("e.p")
        .or(bare.strip_suffix("ep"))
        .unwrap_or(bare)
        .trim_end_matches(is_symbol);
    let token = if NULL_MOVES.contains(&rest) {
        Some(Token::NullMove)
    } else if bare.is_empty() || bare.starts_with('$') || bare == "N" {
        None
    } else if is_move(bare) {
        Some(Token::Move(bare))
    } else {
        Some(Token::Other(rest))
    };
    let number = number.map(|number| Token::Number(number, dotted.starts_with("..")));
    number.into_iter().chain(token).collect()
}

/// Whether `text` has the form of a move, whatever letters its pieces have.
fn is_move(text: &str) -> bool {
    let with_queens = || -> String {
        text.chars()
            .map(|c| if c.is_ascii_uppercase() { 'Q' } else { c })
            .collect()
    };
    text.len() <= LONGEST_QUOTE
        && (!san::parse(text).is_empty() || !san::parse(&with_queens()).is_empty())
}

fn in_english(text: &str, language: Language) -> String {
    let english = |piece: Piece| char::from(piece).to_ascii_uppercase();
    let is_local = language != Language::ENGLISH && text.contains(|c: char| c.is_ascii_lowercase());
    let letter = |c: char| match c.is_ascii_uppercase() && is_local {
        true => piece_in(language, &c.to_string()).map_or(c, english),
        false => c,
    };
    text.chars().map(letter).collect()
}
