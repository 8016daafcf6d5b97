use std::cell::Cell;

use rusqlite::StatementStatus;
use rusqlite::trace::{TraceEvent, TraceEventCodes};

use super::*;
use crate::conversation::{Consent, Standing};

thread_local! {
    static STEPS: Cell<i32> = const { Cell::new(0) };
}

fn mail_to(address: &str) -> Queued {
    Queued {
        id: 0,
        address: address.into(),
        message_id: "m".into(),
        class: Class::Turn,
        attempts: 0,
        raw: Vec::new(),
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
         INSERT INTO games SELECT 'g' || i, player, player, 'tic-tac-toe', NULL, '1 5', 0, 'hard',
             iif(i = 1 OR i % 2 = 0, 'open', 'draw'), 1, 1, i, i, NULL FROM n;
         INSERT INTO messages SELECT i, 'm' || i, player, 'g' || i, '', NULL, '', '', i FROM n;
         INSERT INTO handled SELECT randomblob(16), i FROM n;
         INSERT INTO senders (key, updated_at) SELECT randomblob(16), i FROM n;
         INSERT INTO sent SELECT i, randomblob(16), 0, i FROM n;"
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
        let dossier = store.dossier("pat", &["m1".into(), "unknown".into()], &[])?;
        assert!(!store.was_handled(&hash("mail"))? && store.stands_at("g1", Some(1))?);
        store.finish(1, &hash("mail"), 0)?;
        store.save_standing("pat", &dossier.standing, 0)?;
        store.save_game(&dossier.open[0], 0)?;
        store.note_message(&Message::default(), 0)?;
        store.queue(&mail_to("pat"), 0)?;
        assert_eq!(
            (
                store.queued_for("pat")?,
                store.sent_since(0)?,
                store.sent_to_since("pat", 0)?.0
            ),
            (1, games.into(), 0)
        );
        store.unqueue(store.due(0, 32)?[0].id)?;
        store.count_sent("pat", false, 0)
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
    let first = || store.due(0, 1).unwrap().remove(0);
    assert_eq!(first().address, "failing");
    store.postpone(first().id, 0, 1, "450").unwrap();
    assert_eq!(first().address, "other");
}

#[test]
fn retry_sends_nothing_after_a_stop_and_keeps_the_record_of_a_mail_never_fetched() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("test.db")).unwrap();
    ["pat", "other"]
        .iter()
        .for_each(|address| store.queue(&mail_to(address), 0).unwrap());
    let set_aside = "UPDATE outbox SET set_aside = 1, problem = '550';
        INSERT INTO inbox (sender, too_large, from_spam, received_at, raw, set_aside) VALUES ('', 0, 0, 0, x'', 'lost')";
    store.connection.execute_batch(set_aside).unwrap();
    store
        .save_standing(
            "pat",
            &Standing {
                consent: Consent::Stopped,
                ..Standing::default()
            },
            0,
        )
        .unwrap();
    assert_eq!(store.retry(0).unwrap(), 1);
    assert_eq!(
        store
            .due(0, 9)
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
    let _first = DaemonLock::take(&link).unwrap();
    Store::open(&link).unwrap();
    assert!(DaemonLock::is_taken(&link) && DaemonLock::take(&link).is_err());
}
