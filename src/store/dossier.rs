//! Gathers all that is on record around one mail.

use super::{Message, Result, Store};
use crate::conversation::{Dossier, Thread};

/// How many of our latest mails are looked for in a reply, besides the one that it answers.
const ECHOES: u32 = 3;

impl Store {
    /// `thread` holds the mail's ids, oldest first, and `game_ids` those on its `Game:` lines.
    pub fn dossier(&self, sender: &str, thread: &[String], game_ids: &[String]) -> Result<Dossier> {
        // Amazon SES replaces our id with its own, and tells us only the part before the `@`.
        let spellings = thread
            .iter()
            .rev()
            .flat_map(|id| [Some(id.as_str()), id.split_once('@').map(|(left, _)| left)]);
        let mut known = spellings
            .flatten()
            .map(|id| self.message(id, sender))
            .filter_map(Result::transpose);
        let is_about_a_game = |message: &Message| {
            message.game.is_some() || message.invited.is_some() && message.player == sender
        };
        let answered = known
            .find(|message| message.as_ref().map_or(true, is_about_a_game))
            .transpose()?;

        let ids = answered
            .iter()
            .filter_map(|message| message.game.as_ref())
            .chain(game_ids);
        let game = ids
            .map(|id| self.game(id))
            .find_map(Result::transpose)
            .transpose()?
            .map(|stored| stored.game);
        let game_id = game.as_ref().map(|game| game.id.as_str());
        let shown = answered
            .as_ref()
            .filter(|message| message.game.as_deref() == game_id)
            .and_then(|message| message.shown.clone());
        let invited = answered
            .as_ref()
            .and_then(|message| message.invited.clone());

        let mut sent = self.latest_messages(sender, None, ECHOES)?;
        sent.extend(answered.filter(|answered| sent.iter().all(|latest| latest.id != answered.id)));
        Ok(Dossier {
            standing: self.standing(sender)?,
            thread: Thread {
                game,
                shown,
                invited,
            },
            open: self.games_of(sender, true)?,
            open_count: self.open_count(sender)?,
            last_finished: self.games_of(sender, false)?.pop(),
            sent: sent.into_iter().filter_map(Message::into_sent).collect(),
            record: self.record_of(sender)?,
        })
    }
}
