//! Folds characters that look alike, so that the reader meets only one of them.

use unicode_normalization::UnicodeNormalization;

/// In characters. A paragraph of an HTML or flowed mail is one line, and so is a chess game as sites export it.
pub(super) const LONGEST_LINE: usize = 16_000;

/// The zero of each script whose digits have no compatibility form: Arabic, Persian, Devanagari, Bengali, Thai.
const ZEROS: [u32; 5] = [0x660, 0x6F0, 0x966, 0x9E6, 0xE50];

/// Folds look-alikes to ASCII, and drops what cannot be seen.
pub(super) fn clean(text: &str) -> String {
    let fold = |c: char| match c {
        '‘' | '’' | 'ʼ' => Some('\''),
        '“' | '”' | '„' => Some('"'),
        '‐' | '‑' => Some('-'),
        // Keeps what is left of a fraction in one word.
        '⁄' => Some('/'),
        '。' => Some('.'),
        '、' | '،' => Some(','),
        '؟' => Some('?'),
        '\u{AD}'
        | '\u{34F}'
        | '\u{61C}'
        | '\u{200B}'..='\u{200F}'
        | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{2069}' => None,
        '\u{20E3}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{FFFC}' => None,
        _ if c.is_whitespace() => Some(' '),
        _ if c.is_control() => None,
        _ => Some(
            ZEROS
                .iter()
                .find_map(|&zero| char::from_digit(u32::from(c).checked_sub(zero)?, 10))
                .unwrap_or(c),
        ),
    };
    let chars = text.chars().take(LONGEST_LINE);
    if text.is_ascii() {
        return chars.filter_map(fold).collect();
    }
    // A footnote mark must not turn into a digit, nor an accent into a space.
    let chars = chars
        .filter(|c| !"¹²³⁴⁵⁶⁷⁸⁹".contains(*c))
        .map(|c| if c == '´' { '\'' } else { c });
    chars.nfkc().filter_map(fold).take(LONGEST_LINE).collect()
}
