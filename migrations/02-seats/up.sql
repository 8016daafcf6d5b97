-- A game has two seats. A person's seat is a row in `seats`; the bot's is the `level` of the game.
ALTER TABLE games RENAME TO old_games;

CREATE TABLE games (
    id             TEXT NOT NULL UNIQUE,
    variant        TEXT NOT NULL,
    start          TEXT,             -- NULL for the opening position
    deal           TEXT,             -- what the game was given, such as fleets; it may be secret
    moves          TEXT NOT NULL,    -- with spaces between
    level          TEXT,             -- NULL between people
    state          TEXT NOT NULL,    -- invited, open, over or abandoned
    winner         INTEGER,          -- a side; NULL in a draw
    ending         TEXT,
    turn           INTEGER NOT NULL, -- rises with every change of position
    version        INTEGER NOT NULL, -- rises with every save
    is_rated       INTEGER NOT NULL DEFAULT 0,
    join_code      TEXT,
    offers         TEXT NOT NULL DEFAULT '[]',
    has_open_offer INTEGER NOT NULL DEFAULT 0,
    turning_point  INTEGER,
    waiting_since  INTEGER NOT NULL,
    may_remind     INTEGER NOT NULL, -- whether the person to move has answered a mail of ours
    reminded_at    INTEGER,
    created_at     INTEGER NOT NULL,
    updated_at     INTEGER NOT NULL
) STRICT;

-- Format 1 kept no ending. A game that is over on the board shows that when it is replayed.
INSERT INTO games (id, variant, start, moves, level, state, winner, ending, turn, version, waiting_since, may_remind,
    reminded_at, created_at, updated_at)
SELECT id, variant, start, moves, level,
    iif(status IN ('open', 'abandoned'), status, 'over'),
    CASE status WHEN 'bot-won' THEN 1 - bot_is_first WHEN 'player-won' THEN bot_is_first END,
    CASE WHEN status = 'draw' THEN 'agreement' WHEN status LIKE '%-won' THEN 'resignation' END,
    turn, 1, updated_at, answered, reminded_at, created_at, updated_at
FROM old_games ORDER BY rowid;

CREATE TABLE seats (
    game         TEXT NOT NULL,
    side         INTEGER NOT NULL, -- 0 moves first
    id           TEXT NOT NULL,    -- what their `Game:` line holds; the game's own for the person who began it
    player       TEXT NOT NULL,    -- empty for a seat that anyone may take, and after `forget`
    address      TEXT NOT NULL,
    name         TEXT NOT NULL DEFAULT '',
    has_answered INTEGER NOT NULL,
    has_muted    INTEGER NOT NULL DEFAULT 0,
    plans        TEXT NOT NULL DEFAULT '[]',
    corrected_at INTEGER,
    away_until   INTEGER NOT NULL DEFAULT 0,
    is_open      INTEGER NOT NULL, -- whether it counts among their open games
    updated_at   INTEGER NOT NULL,
    PRIMARY KEY (game, side)
) STRICT, WITHOUT ROWID;

INSERT INTO seats (game, side, id, player, address, has_answered, is_open, updated_at)
SELECT id, bot_is_first, id, player, address, answered, status = 'open', updated_at FROM old_games;

DROP TABLE old_games;
CREATE INDEX games_by_wait ON games (waiting_since) WHERE state IN ('open', 'invited');
CREATE INDEX games_by_code ON games (join_code) WHERE join_code IS NOT NULL;
CREATE INDEX seats_by_player ON seats (player, is_open, updated_at);
CREATE UNIQUE INDEX guests_by_id ON seats (id) WHERE id != game;

-- In `tallies`, the level of games between people is empty.
CREATE TABLE ratings (
    key        BLOB NOT NULL, -- as in `senders`
    variant    TEXT NOT NULL,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    at         INTEGER NOT NULL,
    PRIMARY KEY (key, variant)
) STRICT, WITHOUT ROWID;

ALTER TABLE messages ADD COLUMN is_ours INTEGER NOT NULL DEFAULT 0; -- so that citing it proves who one is
ALTER TABLE messages ADD COLUMN level TEXT;                         -- that it invited to
ALTER TABLE messages ADD COLUMN question TEXT;                      -- what a yes to it agrees to
UPDATE messages SET is_ours = echo IS NOT NULL OR subject != '',
    shown = replace(replace(shown, ' the first player', ' first'), ' the second player', ' second');

ALTER TABLE senders ADD COLUMN language TEXT;
ALTER TABLE senders ADD COLUMN name TEXT;
ALTER TABLE senders ADD COLUMN losses INTEGER NOT NULL DEFAULT 0;
ALTER TABLE senders ADD COLUMN days_away INTEGER NOT NULL DEFAULT 0;
ALTER TABLE senders ADD COLUMN away_year INTEGER NOT NULL DEFAULT 0;
ALTER TABLE senders ADD COLUMN quota_at INTEGER; -- when a bounce of mail to them last paused the outbox
ALTER TABLE senders ADD COLUMN loop_counts TEXT; -- on the row of the address without its +tag
UPDATE senders SET loop_counts = json_array(
    json_object('answers', idle_answers, 'futile', idle_answers, 'quiet_since', quiet_since, 'helped_at', helped_at),
    json_object());
ALTER TABLE senders DROP COLUMN idle_answers;
ALTER TABLE senders DROP COLUMN quiet_since;
ALTER TABLE senders DROP COLUMN helped_at;

-- Finished mail. It is kept for two days after it has left the outbox, as a quota may still send it back.
CREATE TABLE letters (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    address    TEXT NOT NULL,
    message_id TEXT NOT NULL,
    class      TEXT NOT NULL,
    written_at INTEGER NOT NULL,
    raw        BLOB NOT NULL
) STRICT;
INSERT INTO letters SELECT id, address, message_id, class, queued_at, raw FROM outbox;
ALTER TABLE outbox DROP COLUMN raw;
ALTER TABLE outbox DROP COLUMN message_id;
ALTER TABLE outbox ADD COLUMN copies INTEGER NOT NULL DEFAULT 0; -- tries that may have delivered it

-- What `block` has blocked: an address or an @domain, in lower case.
CREATE TABLE blocks (entry TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- Who has been forgotten, by a hash, so that `restore` can forget them again.
CREATE TABLE erasures (
    key BLOB PRIMARY KEY,
    at  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- When a daemon last looked at the time. One row.
CREATE TABLE clock (at INTEGER NOT NULL) STRICT;
