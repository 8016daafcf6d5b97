//! Answers the inbox: senders side by side, each one's mail in order.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use tokio::task::JoinSet;

use super::context::{DATABASE_POLL, Daemon, Mode};
use super::handler::Handler;
use super::scheduler::Scheduler;
use crate::store::Waiting;

const PAGE: u32 = 128;
/// The loop goes round every second, unless it waits for the database.
const HEARTBEAT: Duration = Duration::from_mins(2);

pub(super) async fn run(daemon: &Arc<Daemon>, scheduler: &Arc<Scheduler>) -> anyhow::Result<()> {
    let handler = Handler::new(daemon, scheduler);
    // For each sender with a mail ready or in progress, their later mails.
    let mut queues: HashMap<String, VecDeque<Waiting>> = HashMap::new();
    let (mut ready, mut in_progress) = (VecDeque::<Waiting>::new(), JoinSet::new());
    let (mut last_id, mut may_be_more) = (0, true);
    loop {
        daemon.heartbeats.beat("answer", HEARTBEAT);
        while may_be_more && ready.is_empty() {
            let found = daemon
                .read(move |store| store.waiting_after(last_id, PAGE))
                .await?;
            may_be_more = found.len() == PAGE as usize;
            for mail in found {
                last_id = mail.id;
                if let Some(queue) = queues.get_mut(&mail.sender) {
                    queue.push_back(mail);
                } else {
                    queues.insert(mail.sender.clone(), VecDeque::new());
                    ready.push_back(mail);
                }
            }
        }
        if queues.is_empty() && daemon.mode == Mode::Once {
            return Ok(());
        }
        tokio::select! {
            biased;
            Some(done) = in_progress.join_next() => {
                let sender: String = done??;
                match queues.get_mut(&sender).and_then(VecDeque::pop_front) {
                    Some(next) => ready.push_back(next),
                    None => drop(queues.remove(&sender)),
                }
            }
            slot = handler.free_slot(), if !ready.is_empty() => {
                let mail = ready.pop_front().context("no mail is ready")?;
                in_progress.spawn(handler.clone().handle(mail, slot?));
            }
            () = daemon.inbox_filled.notified() => may_be_more = true,
            // `retry` brings back mail with ids that we have passed.
            () = tokio::time::sleep(DATABASE_POLL) => if queues.is_empty() {
                (last_id, may_be_more) = (0, true);
            },
        }
    }
}
