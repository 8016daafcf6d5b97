-- Times are seconds since 1970. A `player` or `recipient` is an address in lower case.

PRAGMA application_id = 1346520397; -- "PBEM"

-- How far each watched mailbox has been fetched.
CREATE TABLE mailboxes (
    name         TEXT PRIMARY KEY,
    uid_validity INTEGER NOT NULL,
    last_uid     INTEGER NOT NULL,
    scan_until   INTEGER NOT NULL, -- mail up to this UID was there before we first looked
    is_rescan    INTEGER NOT NULL, -- whether that look followed a new UIDVALIDITY
    first_start  INTEGER NOT NULL,
    unmarked     TEXT NOT NULL     -- the UIDs stored last, which may not be marked as read yet
) STRICT;

-- Fetched mail that is not answered yet.
CREATE TABLE inbox (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    sender      TEXT NOT NULL,
    too_large   INTEGER NOT NULL, -- then `raw` holds only the headers
    from_spam   INTEGER NOT NULL,
    received_at INTEGER NOT NULL,
    attempts    INTEGER NOT NULL DEFAULT 0,
    set_aside   TEXT,             -- why
    raw         BLOB NOT NULL
) STRICT;

-- A hash of each handled mail, to know it if it comes again.
CREATE TABLE handled (
    key BLOB PRIMARY KEY,
    at  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE games (
    id          TEXT NOT NULL UNIQUE,
    player      TEXT NOT NULL,
    address     TEXT NOT NULL,
    variant     TEXT NOT NULL,
    start       TEXT,          -- NULL for the opening position
    moves       TEXT NOT NULL, -- with spaces between
    bot_is_first INTEGER NOT NULL,
    level       TEXT NOT NULL,
    status      TEXT NOT NULL,
    turn        INTEGER NOT NULL,
    answered    INTEGER NOT NULL,
    created_at  INTEGER NOT NULL,
    updated_at  INTEGER NOT NULL,
    reminded_at INTEGER
) STRICT;
CREATE INDEX games_by_player ON games (player, status = 'open', updated_at);
CREATE INDEX open_games_by_age ON games (updated_at) WHERE status = 'open';

-- Each player's finished games, counted.
CREATE TABLE tallies (
    player  TEXT NOT NULL,
    variant TEXT NOT NULL,
    level   TEXT NOT NULL,
    won     INTEGER NOT NULL,
    drawn   INTEGER NOT NULL,
    lost    INTEGER NOT NULL,
    PRIMARY KEY (player, variant, level)
) STRICT, WITHOUT ROWID;

-- Message ids, ours and the players', and what a reply to each one is about.
CREATE TABLE messages (
    serial  INTEGER PRIMARY KEY,
    id      TEXT NOT NULL,
    player  TEXT NOT NULL,
    game    TEXT,
    shown   TEXT, -- the position that our mail showed
    invited TEXT, -- the variant that it invited to
    subject TEXT NOT NULL,
    echo    TEXT, -- the words of our mail; NULL under an id that is not our own
    at      INTEGER NOT NULL,
    UNIQUE (id, player)
) STRICT;
CREATE INDEX messages_by_player ON messages (player, serial) WHERE echo IS NOT NULL;

-- By a hash of the address, so that a `stop` outlives `forget`.
CREATE TABLE senders (
    key          BLOB PRIMARY KEY,
    stopped      INTEGER NOT NULL DEFAULT 0,
    trial_game   TEXT,
    idle_answers INTEGER NOT NULL DEFAULT 0,
    quiet_since  INTEGER,
    helped_at    INTEGER,
    bounced      INTEGER NOT NULL DEFAULT 0,
    updated_at   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Finished mail that the server has not accepted yet.
CREATE TABLE outbox (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    recipient  TEXT NOT NULL,
    address    TEXT NOT NULL,
    message_id TEXT NOT NULL,
    class      TEXT NOT NULL,    -- turn, answer, notice or unprompted
    rank       INTEGER NOT NULL, -- 0 goes first
    queued_at  INTEGER NOT NULL,
    due_at     INTEGER NOT NULL DEFAULT 0,
    attempts   INTEGER NOT NULL DEFAULT 0,
    problem    TEXT,
    set_aside  INTEGER NOT NULL DEFAULT 0,
    raw        BLOB NOT NULL
) STRICT;
CREATE INDEX outbox_in_order ON outbox (rank, id, due_at) WHERE set_aside = 0;
CREATE INDEX outbox_by_recipient ON outbox (recipient, id) WHERE set_aside = 0;
CREATE INDEX outbox_notices ON outbox (id) WHERE class = 'notice';

-- One row for each mail of the last day, for the limits. Ids rise with time and have no gaps.
CREATE TABLE sent (
    id        INTEGER PRIMARY KEY,
    recipient BLOB NOT NULL, -- a hash
    is_notice INTEGER NOT NULL,
    at        INTEGER NOT NULL
) STRICT;
CREATE INDEX sent_by_time ON sent (at);
CREATE INDEX sent_by_recipient ON sent (recipient, at);
CREATE INDEX sent_notices ON sent (at) WHERE is_notice = 1;

-- What is going wrong with a server now. No row means that nothing is.
CREATE TABLE troubles (
    part    TEXT PRIMARY KEY,
    since   INTEGER NOT NULL,
    refused INTEGER NOT NULL, -- the server answers, and refuses the account
    problem TEXT NOT NULL
) STRICT;

-- The newest OAuth2 refresh token, by a hash of the settings that it belongs to.
CREATE TABLE tokens (
    key           BLOB PRIMARY KEY,
    refresh_token TEXT NOT NULL
) STRICT;
