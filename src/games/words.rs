//! Text as words: what the names of games, their notations and the reader of mail are matched against.
#![deny(clippy::indexing_slicing, clippy::string_slice)]

use super::phrases::Index;
pub(crate) use super::phrases::Table;

/// Splits `text` into words and single marks. `8:30`, `1-2`, `I'll`, `O-O`, `e8=Q` and `$5` stay whole.
pub(crate) fn split(text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start_matches(is_space);
    while let Some((token, after)) = rest
        .split_at_checked(token_length(rest))
        .filter(|(token, _)| !token.is_empty())
    {
        tokens.push(token);
        rest = after.trim_start_matches(is_space);
    }
    tokens
}

fn is_space(c: char) -> bool {
    c.is_whitespace() && c != '\n'
}

fn token_length(text: &str) -> usize {
    let mut chars = text.char_indices().peekable();
    let Some((_, first)) = chars.next() else {
        return 0;
    };
    let amount =
        "$€£¥<+-−".contains(first) && chars.peek().is_some_and(|(_, next)| next.is_ascii_digit());
    if !first.is_alphanumeric() && !amount {
        return first.len_utf8();
    }
    let mut previous = first;
    while let Some((at, c)) = chars.next() {
        let next = chars.peek().map_or(' ', |&(_, next)| next);
        let between_digits = previous.is_ascii_digit() && next.is_ascii_digit();
        let joins = match c {
            '\'' | '=' | '_' => next.is_alphanumeric(),
            ':' | '.' | '/' => between_digits,
            '-' => {
                next.is_alphanumeric()
                    && (previous.is_ascii_digit() || is_castle(first) && is_castle(next))
            }
            '%' | '°' => previous.is_ascii_digit(),
            '×' => between_digits,
            _ => c.is_alphanumeric(),
        };
        if !joins {
            return at;
        }
        previous = c;
    }
    text.len()
}

fn is_castle(c: char) -> bool {
    matches!(c, 'O' | 'o')
}

/// Whether `word` is one of the phrases in `table`, in any case.
pub(crate) fn one_of(word: &str, table: Table) -> bool {
    Index::of(table).holds(word)
}

/// A small number, in digits or as an English word.
pub(crate) fn number(word: &str) -> Option<usize> {
    const NAMES: [&str; 13] = [
        "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
        "eleven", "twelve",
    ];
    if word.len() <= 3 && word.bytes().all(|byte| byte.is_ascii_digit()) {
        return word.parse().ok();
    }
    NAMES
        .iter()
        .position(|name| name.eq_ignore_ascii_case(word))
}

/// The words of a text in lower case, for finding phrases whatever the punctuation between them.
pub(crate) struct Words {
    /// With a space at each end.
    joined: String,
}

impl Words {
    pub fn new(text: &str) -> Words {
        Words::of(split(text))
    }

    pub fn of<'a>(tokens: impl IntoIterator<Item = &'a str>) -> Words {
        let mut joined = String::with_capacity(64) + " ";
        for word in tokens
            .into_iter()
            .filter(|token| token.chars().any(char::is_alphanumeric))
        {
            if word.is_ascii() {
                joined.push_str(word);
            } else {
                joined.push_str(&word.to_lowercase());
            }
            joined.push(' ');
        }
        joined.make_ascii_lowercase();
        Words { joined }
    }

    pub fn as_str(&self) -> &str {
        self.joined.trim()
    }

    pub fn list(&self) -> Vec<&str> {
        self.joined.split_ascii_whitespace().collect()
    }

    /// Whether one of the phrases in `table` stands anywhere.
    pub fn has(&self, table: Table) -> bool {
        self.after(table).is_some()
    }

    /// The words after the first place where a phrase of `table` stands.
    pub fn after(&self, table: Table) -> Option<&str> {
        let index = Index::of(table);
        self.tails()
            .find_map(|tail| past_phrases(tail, &index).next())
    }

    /// The words after each place where a phrase of `table` stands.
    pub fn each_after(&self, table: Table) -> Vec<&str> {
        let index = Index::of(table);
        self.tails()
            .flat_map(|tail| past_phrases(tail, &index))
            .collect()
    }

    /// The words from each word on, with the final space.
    fn tails(&self) -> impl Iterator<Item = &str> {
        let starts = self
            .joined
            .bytes()
            .enumerate()
            .filter(|&(_, byte)| byte == b' ');
        starts
            .filter_map(|(at, _)| self.joined.get(at + 1..))
            .filter(|tail| !tail.is_empty())
    }

    /// Whether the words begin with one of the phrases in `table`.
    pub fn starts(&self, table: Table) -> bool {
        self.tails()
            .next()
            .is_some_and(|all| past_phrases(all, &Index::of(table)).next().is_some())
    }

    /// Whether the words end with one of the phrases in `table`.
    pub fn ends(&self, table: Table) -> bool {
        let index = Index::of(table);
        self.tails().any(|tail| index.holds(tail.trim_end()))
    }

    /// Whether the words are exactly one of the phrases in `table`.
    pub fn is(&self, table: Table) -> bool {
        one_of(self.as_str(), table)
    }

    /// The same words without those in `table`.
    pub fn without(&self, table: Table) -> Words {
        let (index, mut joined) = (Index::of(table), String::with_capacity(self.joined.len()));
        for word in self
            .joined
            .split_ascii_whitespace()
            .filter(|word| !index.holds(word))
        {
            joined.extend([" ", word]);
        }
        Words {
            joined: joined + " ",
        }
    }

    /// The size named, as in `5x4` or `5 by 4`. Several different ones are a choice, and name none.
    pub fn size(&self) -> Option<(usize, usize)> {
        let list = self.list();
        let joined = list.iter().filter_map(|word| word.split_once(['x', '×']));
        let apart = list.windows(3).filter_map(|three| match *three {
            [width, "x" | "by", height] => Some((width, height)),
            _ => None,
        });
        let side = |word: &str| number(word).or_else(|| word.parse().ok());
        let mut sizes = joined
            .chain(apart)
            .filter_map(|(width, height)| Some((side(width)?, side(height)?)));
        let first = sizes.next()?;
        sizes.all(|size| size == first).then_some(first)
    }
}

fn past_phrases<'a>(words: &'a str, index: &Index) -> impl Iterator<Item = &'a str> {
    index
        .candidates(words)
        .filter_map(move |phrase| words.strip_prefix(phrase)?.strip_prefix(' '))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_times_amounts_and_notations_whole() {
        let tokens = split("I'll pay $5 at 8:30, top-left 1-2 O-O-O 2.e8=Q+ <3 Move:7");
        assert_eq!(
            tokens.join(" "),
            "I'll pay $5 at 8:30 , top - left 1-2 O-O-O 2 . e8=Q + <3 Move : 7"
        );
    }

    #[test]
    fn phrases_match_whole_words_only() {
        let words = Words::new("A minimal Tic-Tac-Toe, 5×4!");
        assert!(words.has("chess|tic tac toe") && !words.has("nim"));
        assert_eq!(words.size(), Some((5, 4)));
        assert_eq!(Words::new("3x3 or 5x5?").size(), None);
    }
}
