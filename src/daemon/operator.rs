//! What the operator's commands do to games and people. They go through the referee, as mail does.

use std::cell::RefCell;
use std::sync::Arc;

use super::commit::save;
use super::compose::Composer;
use crate::config::{Config, covers};
use crate::conversation::{Invitation, Letter, Note, Ruling, leave, name_of};
use crate::engine::Level;
use crate::games::{Game, Setup, variant_name};
use crate::groups::{RecordEntry, SeatResult};
use crate::mail::mailbox;
use crate::referee::{Action, Cause, Ledger, Match, Random, Status, Table, TableChange};
use crate::store::{Result, Store, StoreError, TURNS_SKIPPED_BY_RESTORE};

/// The caller holds a transaction.
pub(crate) struct Operator<'a> {
    pub store: &'a Store,
    pub config: Arc<Config>,
    pub random: RefCell<Random>,
    pub now: i64,
}

pub(super) fn refusal(why: impl ToString) -> StoreError {
    StoreError::Record(why.to_string())
}

impl Operator<'_> {
    /// Saves what `change` does in a ledger, and sends the letters that follow from it and those that it gives.
    pub(super) fn rule(
        &self,
        change: impl FnOnce(&mut Ledger) -> Result<Vec<Letter>>,
    ) -> Result<()> {
        let random = Random::new(&self.random.borrow_mut().secret());
        let composer = Composer::new(self.store, self.config.clone(), random, self.now)?;
        let mut ledger = composer.ledger();
        let letters = change(&mut ledger)?;
        let mut ruling = Ruling::of(ledger, self.config.play.language);
        ruling.letters.extend(letters);
        save(
            self.store,
            &composer,
            &ruling.ledger,
            &composer.mails(&ruling).map_err(refusal)?,
        )
    }

    fn apply(&self, saved: &Match<Setup>, action: Action) -> Result<()> {
        self.rule(|ledger| {
            let seat = ledger.enter(
                saved.replay().map_err(|why| refusal(why.english()))?,
                saved.host,
            );
            ledger
                .apply(seat, action)
                .map_err(|why| refusal(why.english()))?;
            Ok(Vec::new())
        })
    }

    pub(super) fn game(&self, id: &str) -> Result<Match<Setup>> {
        self.store.game(&id.to_lowercase())?.ok_or_else(|| {
            refusal(format!(
                "there is no game {id}; `pbem-bot games` lists them"
            ))
        })
    }

    /// Calls `change` for each game that has not ended, and says for how many it did something.
    fn each_open(
        &self,
        is_meant: impl Fn(&str) -> bool,
        change: impl Fn(&Match<Setup>) -> Result<bool>,
    ) -> Result<usize> {
        let seats = self
            .store
            .open_seats()?
            .into_iter()
            .filter(|(_, address)| is_meant(address));
        let ids: std::collections::BTreeSet<String> = seats.map(|(id, _)| id).collect();
        let mut count = 0;
        for id in ids {
            match self.game(&id).and_then(|saved| change(&saved)) {
                // One unreadable game must not keep the others from it.
                Err(StoreError::Record(why)) => tracing::warn!(game = id, "left as it is: {why}"),
                done => count += usize::from(done?),
            }
        }
        Ok(count)
    }

    /// Queues an invitation for the daemon to send.
    pub fn invite(&self, to: &str, game: &Game, level: Option<Level>) -> Result<()> {
        let (config, player) = (&self.config, self.store.player(to)?);
        let obstacle = match () {
            () if to.eq_ignore_ascii_case(&config.address) => {
                Some(format!("{to} is the bot's own address"))
            }
            () if !config.senders.admits(to) => {
                Some(format!("the [senders] settings would not let {to} answer"))
            }
            () if self.store.is_blocked(to)? => {
                Some(format!("{to} is blocked; `pbem-bot unblock` lifts that"))
            }
            () => player.profile.stop.as_ref().map(|_| {
                format!("{to} has said stop, and gets no mail unless they challenge the bot")
            }),
        };
        if let Some(why) = obstacle {
            return Err(refusal(why));
        }
        let mut letter = Letter {
            to: to.to_owned(),
            language: player.profile.language.unwrap_or(config.play.language),
            player: player.key,
            exhibit: Some(game.clone()),
            invitation: Some(Invitation {
                variant: game.variant().to_owned(),
                level,
            }),
            ..Letter::default()
        };
        letter.add_paragraph(
            config
                .contact
                .clone()
                .map(|contact| Note::RunBy { contact }),
        );
        self.rule(|_| Ok(vec![letter]))
    }

    /// Resigns a person's games with people, erases the person, and says how many games they had.
    pub fn forget(&self, address: &str) -> Result<usize> {
        let key = self.store.key_of(address)?;
        let open = self.store.open_games(&key)?;
        self.rule(|ledger| {
            leave(ledger, &key, &open);
            Ok(Vec::new())
        })?;
        self.store.forget(&key, self.now)
    }

    /// Says how many waiting mails are dropped, and how many games abandoned.
    pub fn block(&self, entry: &str) -> Result<(usize, usize)> {
        Ok((
            self.store.block(entry)?,
            self.abandon_games_of(|address| covers(entry, address))?,
        ))
    }

    pub(super) fn abandon_games_of(&self, is_blocked: impl Fn(&str) -> bool) -> Result<usize> {
        self.store.look_at_tables(None)?;
        self.each_open(&is_blocked, |saved| {
            let side = saved
                .people()
                .find(|(_, person)| is_blocked(&person.address))
                .map_or(saved.host, |(side, _)| side);
            self.apply(saved, Action::Abandon(Cause::Blocked(side)))
                .map(|()| true)
        })
    }

    /// Says whether the game had changed a rating.
    pub fn annul(&self, id: &str) -> Result<bool> {
        if let Some(table) = self.store.whole_table(&id.to_lowercase())? {
            return self.annul_table(table).map(|()| false);
        }
        let saved = self.game(id)?;
        if saved.status == Status::Abandoned(Cause::Annulled) {
            return Err(refusal(format!("the game {id} is annulled already")));
        }
        self.apply(&saved, Action::Abandon(Cause::Annulled))?;
        for (_, person) in saved.people() {
            self.store
                .take_back_rating(&person.player.key, &saved.game.variant, &saved.id)?;
        }
        Ok(saved.people().any(|(_, person)| person.rated.is_some()))
    }

    fn annul_table(&self, mut table: Table) -> Result<()> {
        if table.rules().standing(0) != SeatResult::Open {
            let id = table.gathering.id;
            return Err(refusal(format!("the game {id} has ended, and is unrated")));
        }
        table.record.steps.push(RecordEntry::Annulled);
        self.store.save_table(&TableChange::Whole {
            table: Box::new(table),
            due_at: Some(self.now),
        })
    }

    /// Puts off the deadline of one game, or of all, and says of how many.
    pub fn extend(&self, seconds: i64, id: Option<&str>) -> Result<usize> {
        let extend =
            |saved: &Match<Setup>| self.apply(saved, Action::Extend { seconds }).map(|()| true);
        let tables = self
            .store
            .extend_tables(seconds, id.map(str::to_lowercase).as_deref())?;
        match id {
            Some(_) if tables > 0 => Ok(tables),
            Some(id) => extend(&self.game(id)?).map(usize::from),
            None => Ok(tables + self.each_open(|_| true, extend)?),
        }
    }

    /// After `restore`: starts every clock again, and tells the players of each game that went back.
    /// Without the `replaced` database, any game may have.
    pub fn resume(&self, replaced: Option<&Store>) -> Result<()> {
        self.store
            .allow_at_least(self.config.play.abandon_after.as_secs() as i64)?;
        self.abandon_games_of(|address| self.store.is_blocked(address).unwrap_or(false))?;
        self.each_open(
            |_| true,
            |saved| {
                let later = replaced.and_then(|store| store.game(&saved.id).ok().flatten());
                let is_same = later
                    .is_some_and(|later| (later.turn, &later.game) == (saved.turn, &saved.game));
                if is_same || !saved.is_open() {
                    return self.apply(saved, Action::Restart).map(|()| false);
                }
                self.apply(
                    &Match {
                        turn: saved.turn + TURNS_SKIPPED_BY_RESTORE,
                        ..saved.clone()
                    },
                    Action::Resume,
                )
                .map(|()| true)
            },
        )?;
        self.store.resume_tables(replaced.is_none())?;
        let Some(replaced) = replaced else {
            return Ok(());
        };
        let mut letters = Vec::new();
        for (id, address) in replaced.open_seats()? {
            if let (None, Ok(Some(lost))) = (self.store.game(&id)?, replaced.game(&id)) {
                letters.extend(self.lost_game(&lost, &address));
            }
        }
        self.rule(|_| Ok(letters))
    }

    /// For a player of a game that began after the copy was made.
    fn lost_game(&self, lost: &Match<Setup>, address: &str) -> Option<Letter> {
        let (side, person) = lost
            .people()
            .find(|(_, person)| mailbox(&person.address) == mailbox(address))?;
        let mut letter = Letter {
            to: address.to_owned(),
            player: person.player.key.clone(),
            language: person
                .player
                .profile
                .language
                .unwrap_or(self.config.play.language),
            ..Letter::default()
        };
        letter.say(Note::GameLost {
            game: variant_name(&lost.game.variant),
            opponent: name_of(lost, side.other()),
        });
        Some(letter)
    }
}
