//! A move that is only described: "my queen runs off to a5", "I trade bishop for knight", "king's pawn, two steps".
#![deny(clippy::indexing_slicing, clippy::string_slice)]

use cozy_chess::{Board, File, Piece, Rank, Square};

use super::history::{ChessMove, History, decode, legal_moves};
use super::san;
use super::terms::{ChessWord, pawn_file, piece_in, piece_named};
use crate::games::grid::{Grid, spelt_cell};
use crate::games::mention::{only, within_reach};
use crate::text::{Language, Tag, Tags, Word, any, ends};

/// The most words between two parts. Twice as many may lead up to the square.
const LONGEST_GAP: usize = 4;

/// One thing that the words say of the move.
#[derive(Clone, Copy)]
enum Part {
    Man(Piece, Option<File>),
    Square(Square),
    File(File),
    Steps(usize),
    Term(ChessWord),
    /// It lands right before a pawn of the other side.
    Facing,
}

/// The legal moves that fit the parts so far.
struct Fitting<'a> {
    history: &'a History,
    moves: Vec<ChessMove>,
    has_mover: bool,
    captures: bool,
    is_trade: bool,
    /// Whether the parts tell what the man does, and not only which it is.
    has_action: bool,
}

/// How many of `words` describe one legal move, and that move.
pub(super) fn described_at(history: &History, words: &[Word]) -> Option<(usize, ChessMove)> {
    let words = within_reach(words);
    let first = words.first()?;
    let exchange = exchange(first);
    // "To e7" may be any man's move, where "e7" is a pawn's.
    let is_led = first.is(Tag::To | Tag::Preposition) && square_at(words.get(1..)?).is_some();
    let begins = part_at(words, false).is_some_and(|(_, part)| {
        !matches!(
            part,
            Part::Square(_) | Part::Facing | Part::Term(ChessWord::Front | ChessWord::Home)
        )
    });
    if !begins && !is_led && exchange.is_none() {
        return None;
    }
    let moves = legal_moves(&history.board);
    let mut fitting = Fitting {
        history,
        moves,
        has_mover: false,
        captures: false,
        is_trade: false,
        has_action: false,
    };
    if let Some((mover, victim)) = exchange {
        fitting.keep(|board, mv| {
            board.piece_on(mv.from) == Some(mover) && taken(board, mv) == Some(victim)
        });
        return fitting.only().map(|mv| (1, mv));
    }
    if is_led {
        fitting.keep(|board, mv| taken(board, mv).is_none());
    }
    let (mut at, mut gap, mut found, mut in_front) =
        (usize::from(is_led), Tags::new(), None, false);
    let mut last_part = at;
    while let Some(rest @ [word, ..]) = words.get(at..) {
        if found.is_some() && word.is(Tag::End | Tag::Pause | Tag::And | Tag::But) {
            break;
        }
        let Some((count, part)) = part_at(rest, names_a_file(word, words.get(..at)?)) else {
            (at, gap) = (at + 1, gap | word.tags);
            continue;
        };
        if !may_follow(part, gap, words.get(last_part..at)?) {
            break;
        }
        match part {
            Part::Term(ChessWord::Front) => in_front = true,
            Part::Man(piece, _) if in_front && !gap.contains(Tag::Your) => {
                fitting.put_before(piece)
            }
            _ => fitting.add(part, gap | word.tags),
        }
        // A file does not end "with my".
        if !matches!(part, Part::File(_)) {
            gap = word.tags & Tag::With;
        }
        at += count;
        last_part = at;
        if fitting.moves.is_empty() {
            return None;
        }
        found = fitting
            .only()
            .filter(|_| fitting.has_action)
            .map(|mv| (at, mv));
        if is_led {
            break;
        }
    }
    found
}

/// Whether `part` still belongs to the move, after the words `between`, whose tags are `gap`.
fn may_follow(part: Part, gap: Tags, between: &[Word]) -> bool {
    let mut sentences = between.rsplit(|word| word.is(Tag::End));
    let own = sentences.next().unwrap_or_default();
    let is_destination = matches!(part, Part::Square(_)) && ends(own, Tag::To | Tag::Preposition);
    match sentences.count() {
        _ if gap.contains(Tag::Not) && !gap.contains(Tag::End) => false,
        // "Kick the bishop with a6", "your check on b4".
        0 if matches!(part, Part::Square(_))
            && (ends(own, Tag::With) || gap.contains(Tag::Your)) =>
        {
            false
        }
        0 if is_destination => own.len() <= 2 * LONGEST_GAP,
        0 => own.len() <= LONGEST_GAP,
        // "My queen! She runs to a5."
        1 => is_destination && own.len() <= LONGEST_GAP && !any(own, Tag::Not | Tag::With),
        _ => false,
    }
}

/// `BxN`: the man that takes, and the one that is taken.
fn exchange(word: &Word) -> Option<(Piece, Piece)> {
    let (mover, victim) = word.text.split_once('x').filter(|_| word.text.len() == 3)?;
    let piece = |letter: &str| match letter {
        "P" => Some(Piece::Pawn),
        _ if letter.starts_with(char::is_uppercase) => {
            piece_in(word.language.unwrap_or(Language::ENGLISH), letter)
        }
        _ => None,
    };
    piece(mover).zip(piece(victim))
}

/// Whether `word` follows "pawn", "column" or "the" as a letter, and not as the word that it also is.
fn names_a_file(word: &Word, before: &[Word]) -> bool {
    let is_noun = |noun: &Word| noun.is(Tag::Column) || noun.means(ChessWord::Pawn);
    let is_small = word.is(Tag::Of | Tag::To | Tag::And | Tag::Preposition | Tag::Article);
    (before.last().is_some_and(is_noun) && !is_small)
        || (word.is(Tag::Article) && ends(before, Tag::Article | Tag::My))
}

fn square_at(words: &[Word]) -> Option<(usize, Square)> {
    let written = words.first()?.text.to_ascii_lowercase().parse().ok();
    let dictated = || {
        let spelt = spelt_cell(words.get(..2)?, Grid::new(8, 8))?;
        // In "de deux cases" the number counts steps.
        let counts = words.get(2).is_some_and(|next| next.means(ChessWord::Step));
        Some((2, spelt.notation?.parse().ok().filter(|_| !counts)?))
    };
    written.map(|square| (1, square)).or_else(dictated)
}

fn part_at(words: &[Word], follows_file_word: bool) -> Option<(usize, Part)> {
    let (word, rest) = words.split_first()?;
    if let Some((count, square)) = square_at(words) {
        return Some((count, Part::Square(square)));
    }
    if let Some(piece) = piece_named(word).filter(|_| !word.is_slip) {
        return Some((1, Part::Man(piece, pawn_file(word))));
    }
    let is_step = |next: &Word| next.means(ChessWord::Step);
    let count = word.number.or((word.is(Tag::Article)).then_some(1));
    if let Some(steps @ 1..=7) = count
        && let Some(at) = rest.iter().take(2).position(is_step)
        && (at == 0
            || rest
                .first()
                .is_some_and(|between| between.number.is_none() && piece_named(between).is_none()))
    {
        return Some((at + 2, Part::Steps(steps)));
    }
    if let Some(file) = word.letter().and_then(File::try_index)
        && (word.tags.is_empty()
            || follows_file_word
            || rest.first().is_some_and(|next| {
                !word.is(Tag::Article | Tag::Preposition | Tag::To) && next.means(ChessWord::Pawn)
            }))
    {
        return Some((1, Part::File(file)));
    }
    let is_part = |term: &ChessWord| {
        use ChessWord::{
            Back, Capture, Check, DoubleStep, Front, Home, Interpose, Recapture, Trade,
        };
        matches!(
            term,
            Capture | Recapture | Trade | Back | Home | Front | Interpose | DoubleStep | Check
        )
    };
    let term = word
        .terms()
        .filter(|_| !word.is_slip)
        .find(is_part)
        .map(Part::Term);
    term.or(word.is(Tag::Opposite).then_some(Part::Facing))
        .map(|part| (1, part))
}

/// The man that `mv` takes.
fn taken(board: &Board, mv: ChessMove) -> Option<Piece> {
    let is_aslant = board.piece_on(mv.from) == Some(Piece::Pawn) && mv.from.file() != mv.to.file();
    let standing = board
        .piece_on(mv.to)
        .filter(|_| !board.colors(board.side_to_move()).has(mv.to));
    standing.or(is_aslant.then_some(Piece::Pawn))
}

impl Fitting<'_> {
    fn only(&self) -> Option<ChessMove> {
        only(self.moves.iter().copied())
    }

    fn keep(&mut self, fits: impl Fn(&Board, ChessMove) -> bool) {
        let board = &self.history.board;
        self.moves.retain(|&mv| fits(board, mv));
    }

    fn act(&mut self, fits: impl Fn(&Board, ChessMove) -> bool) {
        self.has_action = true;
        self.keep(fits);
    }

    /// `gap` has the tags of the words that lead up to `part`.
    fn add(&mut self, part: Part, gap: Tags) {
        let board = &self.history.board;
        let own = board.side_to_move();
        let rank = move |square: Square| square.rank().relative_to(own) as usize;
        match part {
            Part::Man(piece, file) => self.add_man(piece, file, gap),
            // "The pawn on c4" may be the other side's.
            Part::Square(square)
                if board.colors(!own).has(square) && !self.captures && gap.contains(Tag::Of) =>
            {
                self.moves.clear()
            }
            Part::Square(square) if board.colors(own).has(square) => {
                self.keep(|_, mv| mv.from == square)
            }
            Part::Square(square) => self.act(|board, mv| san::destination(board, mv) == square),
            Part::File(file) if self.captures && gap.is_disjoint(Tag::With | Tag::My) => {
                self.keep(|_, mv| mv.to.file() == file)
            }
            Part::File(file) => self
                .keep(|board, mv| mv.from.file() == file && board.pieces(Piece::Pawn).has(mv.from)),
            Part::Steps(steps) => self.act(|board, mv| {
                let across = (mv.to.file() as usize).abs_diff(mv.from.file() as usize);
                across.max(rank(mv.to).abs_diff(rank(mv.from))) == steps
                    && taken(board, mv).is_none()
            }),
            Part::Facing => self.act(|board, mv| {
                let ahead = Rank::try_index(rank(mv.to) + 1)
                    .map(|ahead| Square::new(mv.to.file(), ahead.relative_to(own)));
                ahead.is_some_and(|ahead| board.colored_pieces(!own, Piece::Pawn).has(ahead))
            }),
            Part::Term(ChessWord::Check) => self.act(|board, mv| {
                let mut after = board.clone();
                after.play_unchecked(mv);
                !after.checkers().is_empty()
            }),
            Part::Term(ChessWord::DoubleStep) => self.add(Part::Steps(2), gap),
            Part::Term(ChessWord::Back) if self.captures => {
                self.add(Part::Term(ChessWord::Recapture), gap)
            }
            Part::Term(ChessWord::Back) => self.keep(|_, mv| rank(mv.to) < rank(mv.from)),
            Part::Term(ChessWord::Home) => self.act(|board, mv| {
                board
                    .piece_on(mv.from)
                    .is_some_and(|piece| Board::default().colored_pieces(own, piece).has(mv.to))
            }),
            Part::Term(ChessWord::Interpose) if board.checkers().is_empty() => {}
            Part::Term(ChessWord::Interpose) => {
                self.act(|board, mv| mv.from != board.king(own) && taken(board, mv).is_none())
            }
            Part::Term(term) => {
                (self.captures, self.is_trade) = (true, term == ChessWord::Trade);
                let last = self.history.past.last().map(|&(_, mv)| decode(mv).to);
                self.act(|board, mv| {
                    taken(board, mv).is_some()
                        && (term != ChessWord::Recapture || Some(mv.to) == last)
                });
            }
        }
    }

    fn add_man(&mut self, piece: Piece, file: Option<File>, gap: Tags) {
        let board = &self.history.board;
        let is_own = !gap.is_disjoint(Tag::With | Tag::My) && !gap.contains(Tag::Your);
        let can_be_taken = self.moves.iter().any(|&mv| taken(board, mv) == Some(piece));
        // A trade names the man that is given first.
        let is_given = self.is_trade && !self.has_mover && !gap.contains(Tag::Your);
        if self.captures
            && !is_own
            && !is_given
            && (can_be_taken || self.has_mover || !gap.contains(Tag::Of))
        {
            self.keep(|board, mv| taken(board, mv) == Some(piece));
        } else if !self.has_mover && !gap.contains(Tag::Your) {
            self.has_mover = true;
            self.keep(|board, mv| {
                board.piece_on(mv.from) == Some(piece)
                    && file.is_none_or(|file| file == mv.from.file())
            });
        } else if !gap.contains(Tag::Your) {
            // Another man of the writer's begins another move.
            self.keep(|board, mv| board.piece_on(mv.from) == Some(piece));
        }
    }

    /// "The pawn in front of the king" tells which pawn moves, and "the queen in front of the king" where she lands.
    fn put_before(&mut self, piece: Piece) {
        let board = &self.history.board;
        let own = board.side_to_move();
        let is_ahead = move |square: Square| {
            let behind = (square.rank().relative_to(own) as usize)
                .checked_sub(1)
                .and_then(Rank::try_index);
            behind.is_some_and(|rank| {
                board
                    .colored_pieces(own, piece)
                    .has(Square::new(square.file(), rank.relative_to(own)))
            })
        };
        if self
            .moves
            .iter()
            .all(|mv| board.pieces(Piece::Pawn).has(mv.from))
        {
            self.keep(|_, mv| is_ahead(mv.from));
        } else {
            self.act(|_, mv| is_ahead(mv.to));
        }
    }
}
