use std::cell::Cell;

use rusqlite::StatementStatus;
use rusqlite::trace::{TraceEvent, TraceEventCodes};

use super::*;
use crate::conversation::MailRecord;

thread_local! {
    static STEPS: Cell<i32> = const { Cell::new(0) };
}

fn mail_to(address: &str) -> Queued {
    Queued {
        address: address.into(),
        recipient: address.into(),
        message_id: "m".into(),
        class: Class::Turn,
        has_proof: true,
        ..Queued::default()
    }
}

/// The steps that SQLite takes for the queries of one turn, among so many stored games.
fn steps_of_a_turn(games: u32) -> i32 {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::open(&folder.path().join("test.db")).unwrap();
    // Every other finished game is the player's own.
    let fill = format!(
        "CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {games})
             SELECT i, iif(i % 2, 'pat', 'p' || i) AS player FROM n;
         INSERT INTO games (id, variant, moves, level, state, turn, version, waiting_since, allowed, created_at, updated_at)
             SELECT 'g' || i, 'tic-tac-toe', '1 5', 'hard', iif(i = 1 OR i % 2 = 0, 'open', 'abandoned'), 1, 1, i, 1, i, i FROM n;
         INSERT INTO seats (game, side, id, player, address, has_answered, is_open, updated_at)
             SELECT 'g' || i, 0, 'g' || i, player, player, 1, i = 1 OR i % 2 = 0, i FROM n;
         INSERT INTO messages (id, player, game, subject, echo, at, is_ours) SELECT 'm' || i, player, 'g' || i, '', '', i, 1 FROM n;
         INSERT INTO handled (key, at) SELECT randomblob(16), i FROM n;
         INSERT INTO senders (key, updated_at) SELECT randomblob(16), i FROM n;
         INSERT INTO sent (id, recipient, is_notice, at) SELECT i, randomblob(16), 0, i FROM n;"
    );
    store.connection.execute_batch(&fill).unwrap();
    let count = |event: TraceEvent| {
        if let TraceEvent::Profile(statement, _) = event {
            STEPS.set(STEPS.get() + statement.get_status(StatementStatus::VmStep));
        }
    };
    store
        .connection
        .trace_v2(TraceEventCodes::SQLITE_TRACE_PROFILE, Some(count))
        .unwrap();
    STEPS.set(0);
    let turn = |store: &Store| {
        let records = store.records("pat", &["m1".into(), "unknown".into()], &["x9x9x9".into()])?;
        let record = store.open_games("pat")?[0].replay().unwrap();
        assert!(!store.was_handled(&hash("mail"))? && store.is_current(&record)?);
        store.finish(1, &hash("mail"), None, 0)?;
        store.save_sender("pat", &records.sender.profile, &records.loop_counts, 0)?;
        store.save_match(&record, Some(1), 0)?;
        store.note_mail(&MailRecord::default(), 0)?;
        store.queue(&mail_to("pat"), 0)?;
        assert_eq!(
            (
                store.queued_for("pat")?,
                store.sent_since(0)?,
                store.sent_to_since(&mail_to("pat"), 0)?.0
            ),
            (0, games.into(), 0)
        );
        store.note_sent(&store.due(0, 32, &Default::default())?[0], 0)?;
        store.count_sent(&mail_to("pat"), 0)
    };
    store.transaction(turn).unwrap();
    STEPS.get()
}

#[test]
fn a_turn_takes_no_more_steps_among_many_games() {
    let (few, many) = (steps_of_a_turn(10), steps_of_a_turn(20_000));
    assert!(few > 100 && many < few + 50, "{few} steps, and then {many}");
}

#[test]
fn a_mail_that_failed_lets_the_others_go_first() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("test.db")).unwrap();
    ["failing", "other"]
        .iter()
        .for_each(|address| store.queue(&mail_to(address), 0).unwrap());
    let first = || store.due(0, 1, &Default::default()).unwrap().remove(0);
    assert_eq!(first().address, "failing");
    store
        .postpone(
            &Queued {
                attempts: 1,
                ..first()
            },
            0,
            "450",
            true,
        )
        .unwrap();
    assert_eq!(first().address, "other");
}

#[test]
fn retry_sends_nothing_after_a_block_and_keeps_the_record_of_a_mail_never_fetched() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("test.db")).unwrap();
    ["pat", "other"]
        .iter()
        .for_each(|address| store.queue(&mail_to(address), 0).unwrap());
    let set_aside = "UPDATE outbox SET set_aside = 1, problem = '550';
        INSERT INTO inbox (sender, too_large, from_spam, received_at, raw, set_aside) VALUES ('', 0, 0, 0, x'', 'lost')";
    store.connection.execute_batch(set_aside).unwrap();
    assert_eq!(store.block("pat").unwrap(), 1);
    assert_eq!(store.retry(0).unwrap(), 1);
    assert_eq!(
        store
            .due(0, 9, &Default::default())
            .unwrap()
            .iter()
            .map(|mail| &mail.address)
            .collect::<Vec<_>>(),
        ["other"]
    );
    assert_eq!(store.problem_mail(true).unwrap()[0].problem, "lost");
}

#[cfg(unix)]
#[test]
fn a_link_to_a_database_not_yet_made_leads_to_the_same_lock() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("link.db");
    std::os::unix::fs::symlink("real.db", &link).unwrap();
    let first = DaemonLock::take(&link).unwrap();
    Store::open_locked(&link, &first).unwrap();
    assert!(DaemonLock::is_taken(&link) && DaemonLock::take(&link).is_err());
}
