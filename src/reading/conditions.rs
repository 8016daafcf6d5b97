//! Conditional moves: `if Nf3 then Nc6, if Bb5 then a6`, `If 4...Nf6 5.O-O Be7 6.Re1`, `if any then d3`.

use super::new_text::FULL_LINE;
use super::prose::LONGEST_PROSE;
use crate::engine::Move;
use crate::games::{Clarity, Game};
use crate::text::{Language, Message, Pointer, Tag, Word, any, words};

/// These bound the work of one mail.
const MOST_LINES: usize = 20;
const MOST_IFS: usize = 100;
/// How many of the opponent's moves are tried as the "any" that an answer must be legal after.
const MOST_TRIES: usize = 50;

/// Words that have the shape of conditional moves. Whether all of it is notation is for a game to say.
pub(crate) struct IfLine {
    pub text: String,
    words: Vec<Word>,
}

/// The lines without their conditional moves, and those.
pub(super) fn take(lines: &[&str], language: Language) -> (Vec<String>, Vec<IfLine>) {
    let (mut kept, mut found) = (Vec::new(), Vec::new());
    let (mut bytes, mut ifs) = (0, 0);
    let mut lines = lines.iter().peekable();
    while let Some(&line) = lines.next() {
        bytes += line.len();
        let mut tokens: Vec<&str> = line.split_whitespace().collect();
        let (mut at, mut last, known) = (0, line, found.len());
        while bytes <= LONGEST_PROSE
            && ifs < MOST_IFS
            && found.len() < MOST_LINES
            && at < tokens.len()
        {
            if !tokens.get(at).is_some_and(|token| is_if(token, language)) {
                at += 1;
                continue;
            }
            ifs += 1;
            // Mail programs wrap long lines.
            while length(tokens.get(at..).unwrap_or_default(), language) == tokens.len() - at
                && (last.ends_with(',') || (FULL_LINE..100).contains(&last.len()))
                && let Some(&next) = lines.next_if(|next| goes_on(last, next, language))
            {
                tokens.extend(next.split_whitespace());
                last = next;
            }
            let end = at + length(tokens.get(at..).unwrap_or_default(), language);
            match IfLine::new(tokens.get(at..end).unwrap_or_default().join(" "), language) {
                Some(if_line) => {
                    found.push(if_line);
                    tokens.drain(at..end);
                }
                None => at += 1,
            }
        }
        let is_untouched = found.len() == known && last == line;
        kept.push(if is_untouched {
            line.to_owned()
        } else {
            tokens.join(" ")
        });
    }
    (kept, found)
}

fn is_if(token: &str, language: Language) -> bool {
    let word = token.trim_matches(['(', '[', '*', ':']);
    let has_the_shape = (2..16).contains(&word.len()) && word.chars().all(char::is_alphabetic);
    has_the_shape && words(word, language).iter().any(|word| word.is(Tag::If))
}

fn goes_on(last: &str, next: &str, language: Language) -> bool {
    let words = words(next, language);
    let begins_anew = words
        .first()
        .is_none_or(|word| word.is(Tag::If) && !last.ends_with(','));
    !begins_anew
        && words
            .iter()
            .all(|word| is_joint(word) || may_name_a_move(word))
}

/// How many of `tokens` belong together. A new sentence, or an "if" for a move that has one already, begins another.
fn length(tokens: &[&str], language: Language) -> usize {
    let number = |token: &str| token.split_once(['.', '…'])?.0.parse::<u16>().ok();
    let first = tokens.get(1).copied().and_then(number);
    let ends_before = |at: &usize| match tokens.get(at - 1..) {
        Some([last, next, rest @ ..]) => {
            let is_numbered = number(last).is_some()
                && !is_if(next, language)
                && next.contains(|c: char| c.is_ascii_digit() || c == '-');
            let is_alternative = first.is_some()
                && rest.first().copied().and_then(number) == first
                && is_if(next, language);
            is_alternative
                || (last.ends_with(['.', ';', ')', ']']) && !is_numbered && !last.ends_with(".."))
        }
        _ => false,
    };
    (1..tokens.len()).find(ends_before).unwrap_or(tokens.len())
}

fn is_joint(word: &Word) -> bool {
    let joins = Tag::If | Tag::Then | Tag::Pause | Tag::End;
    word.is(joins) || word.is_mark("→…[]*+#") || (word.is(Tag::And) && word.letter().is_none())
}

fn may_name_a_move(word: &Word) -> bool {
    let places = Tag::Top | Tag::Bottom | Tag::Left | Tag::Right | Tag::Middle;
    word.text.contains(char::is_numeric)
        || word
            .text
            .chars()
            .all(|c| c.is_uppercase() || c == '-' || ('♔'..='♟').contains(&c))
        || word.letter().is_some()
        || word.number.is_some()
        || word.is(places)
        || word.means(Pointer::Any)
}

impl IfLine {
    fn new(text: String, language: Language) -> Option<IfLine> {
        let words = without_move_numbers(words(&text, language));
        let is_lone = |at: usize| words.get(at + 1).is_none_or(is_joint);
        // With a subject it is a sentence, and commits to nothing. In ghost, "I" is a move.
        let is_prose = words.iter().enumerate().any(|(at, word)| {
            word.is(Tag::Me | Tag::You | Tag::Copula | Tag::Not)
                && !(word.letter().is_some() && is_lone(at))
        });
        let rest: Vec<&Word> = words.iter().filter(|word| !is_joint(word)).collect();
        let moves = rest.iter().filter(|word| may_name_a_move(word)).count();
        let has_the_shape = if any(&words, Tag::Then) {
            moves > 0
        } else {
            moves > 1 && moves == rest.len()
        };
        (has_the_shape && !is_prose && !text.ends_with('?')).then_some(IfLine { text, words })
    }

    /// The turns that it names from this position on, the opponent's first. An empty one stands for any.
    /// `None` if a part is no notation.
    pub fn turns(&self, game: &Game) -> Option<Result<Vec<String>, Message>> {
        // What is legal later would tell what a shot hits.
        let mut game = Some(game).filter(|game| !game.facts().has_secrets)?.clone();
        let (opponent, mut turns) = (game.side_to_move(), Vec::<String>::new());
        let (mut rest, mut last_mover) = (self.words.as_slice(), None);
        while let Some((word, after)) = rest.split_first() {
            let mover = game.side_to_move();
            if (word.is(Tag::If) && mover != opponent)
                || (word.is(Tag::Then) && mover == opponent && !any(after.get(..1)?, Tag::If))
            {
                return None;
            } else if is_joint(word) {
                rest = after;
            } else if word.means(Pointer::Any) && mover == opponent {
                game = after_any(&game, after)?;
                turns.push(String::new());
                (rest, last_mover) = (after, Some(mover));
            } else {
                let (length, turn) = first_turn(rest, &game)?;
                let turn = match turn {
                    Ok(turn) => turn,
                    Err(why) => return Some(Err(why)),
                };
                match turns.last_mut().filter(|_| last_mover == Some(mover)) {
                    Some(begun) => *begun += &format!(", {}", game.notation(&turn)),
                    None => turns.push(game.notation(&turn)),
                }
                game.play_turn(&turn);
                (rest, last_mover) = (rest.get(length..)?, Some(mover));
            }
        }
        (turns.len() > 1).then_some(Ok(turns))
    }
}

/// The turn that `words` begin with, and how many of them it takes.
fn first_turn(words: &[Word], game: &Game) -> Option<(usize, Result<Vec<Move>, Message>)> {
    let part = words
        .split(|word| word.is(Tag::If | Tag::Then) || word.is_mark("→"))
        .next()?;
    // In a list of moves, two squares are two moves.
    let alone = game
        .close_mention(part.get(..1)?)
        .filter(|it| it.clarity == Clarity::Distinct && it.notation.is_some());
    let is_listed = part
        .get(1)
        .is_some_and(|next| next.text.contains(char::is_numeric));
    let mention = alone
        .filter(|_| is_listed)
        .or_else(|| game.close_mention(part))?;
    Some((mention.length.max(1), game.read_turn(&mention.notation?)))
}

/// The position after one of the opponent's moves, if possible one after which `answer` is legal.
fn after_any(game: &Game, answer: &[Word]) -> Option<Game> {
    let answer = answer.get(answer.iter().position(|word| !is_joint(word))?..)?;
    let positions = game
        .legal_moves()
        .into_iter()
        .take(MOST_TRIES)
        .filter_map(|mv| {
            let mut next = game.clone();
            next.play(&mv).ok()?;
            Some(next).filter(|next| next.side_to_move() != game.side_to_move())
        });
    positions.min_by_key(|next| !matches!(first_turn(answer, next), Some((_, Ok(_)))))
}

/// "5." and "4..." before a move.
fn without_move_numbers(mut words: Vec<Word>) -> Vec<Word> {
    let mut at = 0;
    while let Some([word, rest @ ..]) = words.get(at..) {
        let dots = rest.iter().take_while(|it| it.is_mark(".…")).count();
        let numbers_a_move = rest
            .get(dots)
            .is_some_and(|next| next.number.is_none() && !is_joint(next));
        if word.number.is_some() && dots > 0 && numbers_a_move {
            words.drain(at..=at + dots);
        }
        at += 1;
    }
    words
}

/// `text` without the sentences that tell, in any words, how a move would be answered.
pub(super) fn without_plans(text: &str, game: &Game, language: Language) -> String {
    let tells_a_plan = |sentence: &str| {
        let words = words(sentence, language);
        let is_a_move = |&at: &usize| {
            let (rest, small) = (words.get(at..).unwrap_or_default(), Tag::Me | Tag::Article);
            rest.first().is_some_and(|word| word.means(Pointer::Any))
                || game.mention(rest).is_some_and(|it| {
                    it.notation.is_some()
                        && !any(
                            rest.get(..it.length)
                                .filter(|it| it.len() == 1)
                                .unwrap_or_default(),
                            small,
                        )
                })
        };
        any(&words, Tag::If) && (0..words.len()).filter(is_a_move).nth(1).is_some()
    };
    let (mut kept, mut sentence) = (String::new(), String::new());
    let mut tokens = text.split_inclusive(char::is_whitespace).peekable();
    while let Some(token) = tokens.next() {
        sentence += token;
        let word = token.trim_end();
        let numbers_a_move = word.trim_end_matches('.').parse::<u16>().is_ok()
            && tokens
                .peek()
                .is_some_and(|next| next.contains(|c: char| c.is_ascii_digit() || c == '-'));
        let is_wrapped = sentence
            .lines()
            .last()
            .is_some_and(|line| line.len() >= FULL_LINE || line.ends_with([',', ':']));
        let ends = (word.ends_with(['.', '!', '?']) && !numbers_a_move)
            || (token.ends_with('\n') && !is_wrapped);
        if ends || tokens.peek().is_none() {
            let whole = std::mem::take(&mut sentence);
            kept += if !tells_a_plan(&whole) {
                &whole
            } else if whole.ends_with('\n') {
                "\n"
            } else {
                ""
            };
        }
    }
    kept.trim().to_owned()
}
