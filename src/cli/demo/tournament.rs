//! `demo --tournament`: three stand-ins gather, and play a tournament to its last mail.

use std::time::Duration;

use anyhow::Context;
use tokio::time::{sleep, timeout};

use super::session::{BOT, Demo, LONGEST_WAIT, stand_in_move};
use crate::daemon::now;
use crate::games::Game;
use crate::referee::{GatheringState, Match};
use crate::store::Store;

pub(super) async fn hold(demo: &mut Demo, game: &Game) -> anyhow::Result<()> {
    demo.exchange(
        0,
        &[BOT],
        &format!("Let's hold a {} tournament", game.variant()),
    )
    .await?;
    let store = Store::open_to_read(&demo.config.database)?;
    let gathering = store
        .latest_gatherings(false, 1)?
        .pop()
        .context("no tournament was opened")?;
    for entrant in 1..demo.clients.len() {
        demo.exchange(entrant, &[BOT], &format!("Join: {}", gathering.join_code))
            .await?;
        demo.exchange(entrant, &[BOT], "Thanks!").await?;
    }
    demo.exchange(0, &[BOT], "start").await?;
    while let Some(saved) = store
        .games_of_tournament(&gathering.id)?
        .into_iter()
        .find(Match::is_open)
    {
        let record = saved.replay().ok().context("a game cannot be replayed")?;
        let mover = record.mover().context("nobody is to move")?;
        let writer = demo
            .clients
            .iter()
            .position(|client| client.address == mover.address)
            .unwrap_or(0);
        demo.clients[writer].leave_thread();
        demo.exchange(
            writer,
            &[BOT],
            &format!("Game: {}\n{}", mover.id, stand_in_move(&record.game)),
        )
        .await?;
    }
    let last_mails = async {
        while store
            .gathering(&gathering.id)?
            .is_some_and(|it| it.progress == GatheringState::Open)
            || store.counts(now())?.outbox > 0
        {
            sleep(Duration::from_millis(20)).await;
        }
        anyhow::Ok(())
    };
    timeout(LONGEST_WAIT, last_mails)
        .await
        .context("the tournament has not ended within a minute")??;
    demo.show_mail(0).await.map(drop)
}
