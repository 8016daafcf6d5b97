//! The message ids that the bot makes, and the tokens that stand for them in `References`.
//!
//! Some relays replace a mail's `Message-ID`. A token in its `References` still comes back in the reply. The id itself
//! may not stand there (RFC 5322 section 3.6.4), and would turn the thread upside down.

use ring::digest::{SHA256, digest};

use super::address::{ascii_domain, in_ascii};

/// How the local part of a token ends.
const TOKEN_ENDING: &str = ".ref@";

/// A new id, which [`is_own_id`] knows without a database.
pub(crate) fn own_id(random: &str, bot_address: &str) -> String {
    format!("{random}{}", own_ending(bot_address))
}

/// Whether `id` has the form of one that this bot made. Anyone can copy the form, so it proves nothing.
pub(crate) fn is_own_id(id: &str, bot_address: &str) -> bool {
    id.to_ascii_lowercase().ends_with(&own_ending(bot_address))
}

fn own_ending(bot_address: &str) -> String {
    let address = in_ascii(&bot_address.to_lowercase());
    let hash = digest(&SHA256, address.as_bytes());
    let mark = hash.as_ref().iter().take(4);
    let mark = mark.fold(0, |mark, &byte| mark << 8 | u32::from(byte));
    format!(".{mark:08x}@{}", ascii_domain(&address))
}

/// The `References` of the mail `id`. `thread` has the ids before it, oldest first. The parent stays last, where
/// clients look for it.
pub(super) fn references(id: &str, thread: &[String]) -> Vec<String> {
    let mut ids = thread.to_vec();
    let token = id.replacen('@', TOKEN_ENDING, 1);
    ids.insert(thread.len().saturating_sub(1), token);
    ids
}

/// The id that `token` stands for, if it is a token.
pub(super) fn of_token(token: &str) -> Option<String> {
    let (local, domain) = token.split_once(TOKEN_ENDING)?;
    Some(format!("{local}@{domain}"))
}

/// The mails that `thread` cites, newest first.
pub(super) fn ancestors(thread: &[String]) -> Vec<String> {
    let mut found: Vec<String> = Vec::new();
    let mut is_before_an_id = false;
    for cited in thread.iter().rev() {
        let meant = of_token(cited);
        let is_token = meant.is_some();
        let id = meant.unwrap_or_else(|| cited.clone());
        let is_new = !found.contains(&id);
        if is_new {
            // A token's mail is newer than the parent behind it. But the last id of all is the mail being answered.
            let is_newer = is_token && is_before_an_id && found.len() > 1;
            found.insert(found.len() - usize::from(is_newer), id);
        }
        is_before_an_id = is_new && !is_token;
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    fn list(ids: &str) -> Vec<String> {
        ids.split_whitespace().map(str::to_owned).collect()
    }

    #[test]
    fn an_id_is_known_only_by_the_bot_that_made_it() {
        let id = own_id("a2b", "Bot@Bücher.example");
        assert!(id.starts_with("a2b.") && id.ends_with("@xn--bcher-kva.example"));
        assert!(is_own_id(&id, "bot@xn--bcher-kva.example"));
        assert!(!is_own_id(&id, "chess@bücher.example"));
        assert!(!is_own_id(&id, "bot+two@bücher.example"));
        assert!(!is_own_id("a2b@example.org", "bot@example.org"));
    }

    #[test]
    fn references_hold_a_token_before_the_parent() {
        assert_eq!(
            references("c@bot", &list("a@x b@x")),
            list("a@x c.ref@bot b@x")
        );
        assert_eq!(references("c@bot", &[]), list("c.ref@bot"));
    }

    #[test]
    fn ancestors_come_newest_first_whatever_became_of_our_ids() {
        for (thread, newest_first) in [
            ("b.ref@bot a@x b@bot", "b@bot a@x"),
            ("b.ref@bot a@x b@relay", "b@relay b@bot a@x"),
            (
                "b.ref@bot a@x b@relay d.ref@bot c@x d@relay",
                "d@relay d@bot c@x b@relay b@bot a@x",
            ),
            // A reminder follows a mail of our own.
            ("a@x c.ref@bot b@bot c@relay", "c@relay c@bot b@bot a@x"),
            // A client may keep only the first id and the parent.
            ("b.ref@bot d@bot", "d@bot b@bot"),
            ("", ""),
        ] {
            assert_eq!(ancestors(&list(thread)), list(newest_first), "{thread}");
        }
    }
}
