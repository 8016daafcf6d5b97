//! Gathers what is on record around one mail. No game is replayed here.

use super::{Message, Result, Store};
use crate::conversation::{Asked, Match, Records, State, Thread};
use crate::games::Setup;
use crate::mail::untagged;
use crate::reading::Sent;

/// How many of our latest mails are looked for in a reply, besides the one that it answers.
const ECHOES: u32 = 3;

impl Store {
    /// `thread` holds the mail's ids, oldest first, and `named` what its `Game:` and `Join:` lines name.
    pub fn records(&self, sender: &str, thread: &[String], named: &[String]) -> Result<Records> {
        let is_own = |message: &&Message| untagged(&message.player) == untagged(sender);
        let cited = self.cited(sender, thread)?;
        let is_about_a_game = |message: &&Message| {
            message.game.is_some() || (message.invitation.is_some() && is_own(message))
        };
        let answered = cited.iter().find(is_about_a_game);
        let game = self.game_meant(
            sender,
            answered.and_then(|message| message.game.as_ref()),
            named,
        )?;
        let seat = game
            .as_ref()
            .and_then(|game| game.person(game.side_of(sender)?));
        let is_invited = game
            .as_ref()
            .is_some_and(|game| game.state == State::Invited);
        let player = seat
            .filter(|_| !is_invited)
            .map_or(sender.to_owned(), |person| person.player());
        let has_proof = cited.iter().filter(is_own).any(|message| message.is_ours)
            || seat.is_some_and(|person| named.contains(&person.id));

        let mut sent = self.latest_messages(&player, None, ECHOES)?;
        let newest = cited.first().filter(is_own);
        let asked = newest
            .or(sent.first().filter(|_| cited.is_empty()))
            .and_then(|message| {
                Some(Asked {
                    question: message.question.clone()?,
                    game: message.game.clone(),
                    shown: message.shown.clone(),
                    is_cited: newest.is_some_and(|message| message.is_ours),
                })
            });
        sent.extend(
            answered
                .filter(|it| sent.iter().all(|latest| latest.id != it.id))
                .cloned(),
        );
        let is_shown =
            |message: &&Message| message.game.as_ref() == game.as_ref().map(|game| &game.id);
        let open_count = self.open_count(&player)?;
        let is_new_here = sent.is_empty() && game.is_none();
        Ok(Records {
            is_blocked: self.is_blocked(sender)?,
            profile: self.profile(&player)?,
            loop_counts: self.loop_counts(&player)?,
            open: if open_count > 0 {
                self.games_of(&player, true)?
            } else {
                Vec::new()
            },
            open_count,
            last_finished: if seat.is_none() && !is_new_here {
                self.games_of(&player, false)?.pop()
            } else {
                None
            },
            sent: sent
                .into_iter()
                .filter_map(|it| {
                    Some(Sent {
                        text: it.echo?,
                        subject: it.subject,
                    })
                })
                .collect(),
            thread: Thread {
                shown: answered
                    .filter(is_shown)
                    .and_then(|message| message.shown.clone()),
                invitation: answered.and_then(|message| message.invitation.clone()),
                asked,
                has_proof,
                game,
            },
            player,
        })
    }

    /// The known ids among `thread`, newest first, as far back as it takes to find a game and a mail of ours.
    fn cited(&self, sender: &str, thread: &[String]) -> Result<Vec<Message>> {
        let mut cited: Vec<Message> = Vec::new();
        // Amazon SES replaces our id with its own, and tells us only the part before the `@`.
        let spellings = thread
            .iter()
            .rev()
            .flat_map(|id| [Some(id.as_str()), id.split_once('@').map(|it| it.0)]);
        for id in spellings.flatten() {
            cited.extend(self.message(id, sender)?);
            if cited
                .last()
                .is_some_and(|it| it.is_ours && it.player == sender && it.game.is_some())
            {
                break;
            }
        }
        Ok(cited)
    }

    /// A code to join by outweighs the thread, and the thread a `Game:` line.
    fn game_meant(
        &self,
        sender: &str,
        in_thread: Option<&String>,
        named: &[String],
    ) -> Result<Option<Match<Setup>>> {
        for code in named {
            if let Some(game) = self
                .invitation(code)?
                .filter(|game| game.side_of(sender) != Some(game.host()))
            {
                return Ok(Some(game));
            }
        }
        in_thread
            .into_iter()
            .chain(named)
            .map(|id| self.game(id))
            .find_map(Result::transpose)
            .transpose()
    }
}
