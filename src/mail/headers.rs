//! The top-level headers of a mail, unfolded but not decoded.

#[derive(Default)]
pub(super) struct Headers(pub Vec<(String, String)>);

impl Headers {
    /// Every value of `name`, topmost first. The topmost is the one that a sender cannot forge.
    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.0
            .iter()
            .filter(move |(own, _)| own.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.as_str())
    }

    pub fn has(&self, name: &str) -> bool {
        self.all(name).next().is_some()
    }

    /// The first word of the topmost value, in lower case and without comments or parameters.
    pub fn keyword(&self, name: &str) -> Option<String> {
        let value = without_comments(self.all(name).next()?).to_ascii_lowercase();
        Some(
            value
                .split([';', ' '])
                .find(|word| !word.is_empty())
                .unwrap_or_default()
                .to_owned(),
        )
    }

    /// The message ids under `name`, oldest first.
    pub fn ids(&self, name: &str) -> Vec<String> {
        self.all(name).next().map(ids).unwrap_or_default()
    }
}

/// The ids in a header, without their angle brackets. One that could not be written back is left out.
pub(super) fn ids(value: &str) -> Vec<String> {
    let bracketed = value
        .split('<')
        .skip(1)
        .filter_map(|rest| Some(rest.split_once('>')?.0));
    let bare = if value.contains('<') { "" } else { value }
        .split_whitespace()
        .filter(|word| word.contains('@'));
    let sound = |id: &&str| {
        (1..=250).contains(&id.len())
            && id
                .bytes()
                .all(|byte| byte.is_ascii_graphic() && byte != b'>')
    };
    bracketed
        .chain(bare)
        .map(str::trim)
        .filter(sound)
        .map(str::to_owned)
        .collect()
}

/// RFC 5322 section 3.2.2: comments nest. A quoted string loses its quotes and stays one word, since a sender may fill it.
pub(super) fn without_comments(value: &str) -> String {
    let (mut depth, mut quoted, mut escaped) = (0usize, false, false);
    let kept = |c: char| {
        match c {
            _ if escaped => escaped = false,
            '\\' => escaped = true,
            '"' if depth == 0 => quoted = !quoted,
            ';' | '=' if quoted => return Some('_'),
            _ if quoted => return Some(if c.is_whitespace() { '_' } else { c }),
            '(' => depth += 1,
            ')' if depth > 0 => depth -= 1,
            _ if depth == 0 => return Some(c),
            _ => {}
        }
        None
    };
    value.chars().filter_map(kept).collect()
}
