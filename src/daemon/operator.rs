//! What the operator's commands do through the daemon's own steps.

use anyhow::Context;
use fastrand::Rng;

use super::commit::save;
use super::compose::{Composed, Placement};
use super::context::now;
use super::received::{Received, query, settings};
use super::{chance, scheduler};
use crate::config::Config;
use crate::conversation::{Consent, Decision, Invitation, Letter, Note, Records};
use crate::engine::Level;
use crate::games::Game;
use crate::store::{self, Class, Store};

/// Queues an invitation for the daemon to send.
pub(crate) fn invite(
    config: &Config,
    to: &str,
    game: &Game,
    level: Option<Level>,
) -> anyhow::Result<()> {
    let (player, store) = (to.to_lowercase(), Store::open(&config.database)?);
    anyhow::ensure!(
        player != config.address.to_lowercase(),
        "{to} is the bot's own address"
    );
    anyhow::ensure!(
        config.senders.admits(&player),
        "the [senders] settings would not let {to} answer"
    );
    anyhow::ensure!(
        !store.is_blocked(&player)?,
        "{to} is blocked; `pbem-bot unblock` lifts that"
    );

    let language = store
        .profile(&player)?
        .language
        .unwrap_or(config.play.language);
    let invitation = Some(Invitation {
        variant: game.variant().to_owned(),
        level,
    });
    let mut letter = Letter {
        invitation,
        ..Letter::to(to, language)
    };
    if let Some(contact) = config.contact.clone() {
        letter.add_paragraph([Note::RunBy { contact }]);
    }
    let placement = Placement {
        subject: game.facts().title.into(),
        thread: Vec::new(),
        class: Class::Unprompted,
    };
    let composed = Composed::new(
        &letter,
        &Decision::new(&settings(config), now()),
        placement,
        config,
    )?;
    let posted = store.transaction(|store| {
        let is_welcome = store.profile(&player)?.consent == Consent::Given;
        is_welcome.then(|| composed.post(store, now())).transpose()
    });
    posted?.with_context(|| {
        format!("{to} has said stop, and gets no mail unless they challenge the bot")
    })
}

/// Resigns a player's games with people, erases the player, and says how many games they had.
pub(crate) fn forget(store: &Store, player: &str, config: &Config) -> store::Result<usize> {
    let mut decision = Decision::new(&settings(config), now());
    decision.leave(
        player,
        store
            .games_of(player, true)?
            .iter()
            .filter_map(|saved| saved.replay().ok()),
    );
    save(store, &decision, config, now())?;
    store.forget(player, now())
}

/// The decision on a mail and its answer, with nothing saved.
pub(crate) fn dry_run(
    received: &Received,
    records: &Records,
    store: &Store,
    config: &Config,
    rng: &mut Rng,
) -> anyhow::Result<(Decision, Option<Composed>)> {
    let fresh = chance::fresh_from(std::array::from_fn(|_| rng.u8(..)));
    let mut decision = received.decide(records, config, &fresh, now());
    while let Some(need) = decision.need() {
        let found = match decision.search(need) {
            Some(search) => scheduler::with_time(&search, rng, config.play.think, &|| false),
            None => query(store, need, &records.player)?,
        };
        decision.supply(found);
    }
    let answer = Composed::answer(&received.mail, records, &decision, config)?;
    Ok((decision, answer))
}
