//! Gathers what is on record around one mail, and answers a step's queries. Nothing is judged or replayed here.

use super::{Result, Store};
use crate::conversation::{Findings, MailRecord, Proves, Query, Records};
use crate::referee::{Gathering, Match};

/// How many of our latest mails are looked for in a reply, besides the one that it answers.
const ECHOES: u32 = 3;

impl Store {
    /// `ancestors` are the ids that the mail cites, newest first, and `named` what its `Game:` and `Join:` lines name.
    pub fn records(
        &self,
        address: &str,
        ancestors: &[String],
        named: &[String],
    ) -> Result<Records> {
        let sender = self.player(address)?;
        let cited = self.cited(&sender.key, ancestors)?;
        let has_member =
            |it: &Gathering, id: &String| it.members.iter().any(|it| it.person.id == *id);
        let in_thread = cited.iter().find_map(|mail| mail.game.as_ref());
        let (mut games, mut gatherings) = (Vec::new(), Vec::new());
        for id in in_thread.into_iter().chain(named) {
            if !games
                .iter()
                .flat_map(Match::people)
                .any(|(_, person)| person.id == *id)
            {
                match self.game(id)? {
                    Some(game) => games.push(game),
                    None if gatherings.iter().any(|it| has_member(it, id)) => {}
                    None => gatherings.extend(self.gathering(id)?),
                }
            }
        }
        // A table that cannot be read must not keep its members from saying stop.
        let table = |it| match self.table(it, Some(&sender.key)) {
            Err(super::StoreError::Record(_)) => None,
            other => other.transpose(),
        };
        Ok(Records {
            tables: gatherings.iter().filter_map(table).collect::<Result<_>>()?,
            sits_at_a_table: self.sits_at_a_table(&sender.key)?,
            is_blocked: self.is_blocked(address)? || self.is_blocked(&sender.key)?,
            loop_counts: self.loop_counts(&sender.key)?,
            latest: self.latest_mails(&sender.key, ECHOES)?,
            open_count: self.open_count(&sender.key)?,
            named: named.to_vec(),
            sender,
            cited,
            games,
            gatherings,
        })
    }

    /// The known ids among `ancestors`, as far back as it takes to find a game and a mail of ours to this player.
    fn cited(&self, player: &str, ancestors: &[String]) -> Result<Vec<MailRecord>> {
        let mut cited: Vec<MailRecord> = Vec::new();
        // Amazon SES replaces our id with its own, and tells us only the part before the `@`.
        let spellings = ancestors
            .iter()
            .flat_map(|id| [Some(id.as_str()), id.split_once('@').map(|it| it.0)]);
        for id in spellings.flatten() {
            cited.extend(self.mail_record(id, player)?);
            if cited.last().is_some_and(|it| {
                it.proves == Proves::Person && it.player == player && it.game.is_some()
            }) {
                break;
            }
        }
        Ok(cited)
    }

    /// `findings` with the answer to `query` among them.
    pub fn find(&self, query: &Query, mut findings: Findings) -> Result<Findings> {
        match query {
            Query::OpenGames(player) => findings.open_games = Some(self.open_games(player)?),
            Query::LastFinished(player) => {
                findings.last_finished = Some(self.last_finished(player)?)
            }
            Query::Tallies(player) => findings.tallies = Some(self.tallies(player)?),
            Query::Ranking { player, variant } => {
                findings.ranking = Some(self.ranking(player, variant)?)
            }
            Query::Seeks => findings.seeks = Some(self.seeks()?),
            Query::Tournament(id) => {
                let games = self.games_of_tournament(id)?;
                findings.tournament = Some(self.gathering(id)?.map(|it| (it, games)));
            }
            Query::Address(player) => findings.address = Some(self.address(player)?),
        }
        Ok(findings)
    }
}
