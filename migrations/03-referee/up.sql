-- From here on a `player` or `recipient` is a person's key: the mailbox of their first address.
-- `mailbox`, `hash` and `deflate` are the program's own functions.

-- A game gets a public id. Until now its id was the private one of the person who began it.
-- A copy of the database must get the same ids, so that `restore` can compare the two.
CREATE TEMP TABLE new_ids (old TEXT PRIMARY KEY, new TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO new_ids SELECT id, lower(substr(hex(hash(id || ' ' || created_at)), 1, 12)) FROM games;

ALTER TABLE games ADD COLUMN host INTEGER NOT NULL DEFAULT 0;     -- the side of the person who began it
ALTER TABLE games ADD COLUMN aided_at TEXT;                       -- the bot's lowest level, once it has helped
ALTER TABLE games ADD COLUMN retractable TEXT;                    -- the last turn, if it was read from prose
ALTER TABLE games ADD COLUMN allowed INTEGER NOT NULL DEFAULT 0;  -- seconds for this turn; the daemon raises it to its setting
ALTER TABLE games ADD COLUMN is_retold INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN is_reminded INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN due_at INTEGER;                      -- when the daemon must next look at it
ALTER TABLE games ADD COLUMN is_seek INTEGER NOT NULL DEFAULT 0;  -- it began as an open challenge
ALTER TABLE games ADD COLUMN pace TEXT;                           -- the time that its challenge named
ALTER TABLE games ADD COLUMN tournament TEXT;
ALTER TABLE games ADD COLUMN pairing TEXT;                        -- its place in that tournament
CREATE INDEX games_by_tournament ON games (tournament, state) WHERE tournament IS NOT NULL;
UPDATE games SET host = coalesce((SELECT side FROM seats WHERE game = games.id AND seats.id = games.id), 0),
    allowed = iif(state = 'invited', 14 * 86400, 0),
    is_reminded = reminded_at IS NOT NULL,
    due_at = iif(state IN ('open', 'invited'), 0, NULL);
DROP INDEX games_by_wait;
ALTER TABLE games DROP COLUMN may_remind;
ALTER TABLE games DROP COLUMN reminded_at;
CREATE INDEX games_by_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_by_state ON games (state) WHERE state NOT IN ('over', 'abandoned');

ALTER TABLE seats ADD COLUMN proof INTEGER NOT NULL DEFAULT 0;    -- the best in this game: 1 a voucher, 2 proof
ALTER TABLE seats ADD COLUMN unheard TEXT NOT NULL DEFAULT '[]';  -- the opponent's words that wait for them
ALTER TABLE seats ADD COLUMN heard_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN rated TEXT;                          -- what the game did to their rating
ALTER TABLE seats ADD COLUMN bank INTEGER;                        -- seconds, once they have drawn on it
UPDATE seats SET proof = 2 * has_answered;
DROP INDEX guests_by_id;
-- A guest who has not joined has no id.
UPDATE seats SET id = '' WHERE id != game AND NOT has_answered AND game IN (
    SELECT id FROM games WHERE state = 'invited' OR (state = 'abandoned' AND turn <= 2));
CREATE UNIQUE INDEX seats_by_id ON seats (id) WHERE id != '';

ALTER TABLE messages ADD COLUMN turn INTEGER NOT NULL DEFAULT 0;
ALTER TABLE messages ADD COLUMN proves INTEGER NOT NULL DEFAULT 0; -- citing it shows: 1 who one is, 2 who hosts its game
ALTER TABLE messages ADD COLUMN tried_at INTEGER;                  -- when the server took it, or refused it
ALTER TABLE messages ADD COLUMN failure TEXT;                      -- why it was refused, or bounced
ALTER TABLE messages ADD COLUMN is_excused INTEGER NOT NULL DEFAULT 0; -- the failure says nothing about our account
ALTER TABLE messages ADD COLUMN is_answered INTEGER NOT NULL DEFAULT 0; -- so it got through, whatever a bounce says
UPDATE messages SET proves = is_ours;
UPDATE messages SET turn = (SELECT turn FROM games WHERE id = game)
    WHERE serial IN (SELECT max(serial) FROM messages WHERE echo IS NOT NULL AND game IN (SELECT id FROM games) GROUP BY game, player);
UPDATE messages SET tried_at = at
    WHERE turn > 0 AND id NOT IN (SELECT message_id FROM letters JOIN outbox USING (id) WHERE NOT set_aside)
        AND hash(player) NOT IN (SELECT key FROM senders WHERE stopped);
UPDATE messages SET failure = 'it was not delivered', is_excused = 1
    WHERE tried_at IS NOT NULL AND (id IN (SELECT message_id FROM letters JOIN outbox USING (id))
        OR hash(player) IN (SELECT key FROM senders WHERE bounced));

ALTER TABLE senders RENAME COLUMN trial_game TO requested_game;
ALTER TABLE senders ADD COLUMN is_doubtful INTEGER NOT NULL DEFAULT 0; -- anyone could have sent their stop
ALTER TABLE senders ADD COLUMN trust INTEGER NOT NULL DEFAULT 0;       -- 1 has read our mail, 2 has given proof
ALTER TABLE senders ADD COLUMN address TEXT;                           -- the spelling that we write to
ALTER TABLE senders DROP COLUMN bounced;
UPDATE senders SET trust = 2 WHERE key IN (SELECT hash(player) FROM seats WHERE has_answered);
UPDATE senders SET is_doubtful = stopped
    WHERE key IN (SELECT hash(player) FROM seats JOIN games ON games.id = game WHERE state = 'open' AND level IS NULL);

ALTER TABLE outbox ADD COLUMN game TEXT;
ALTER TABLE outbox ADD COLUMN has_proof INTEGER NOT NULL DEFAULT 0;  -- no mail without proof can have caused it
ALTER TABLE outbox ADD COLUMN is_put_off INTEGER NOT NULL DEFAULT 0; -- by the server, for its recipient alone
UPDATE outbox SET recipient = mailbox(recipient),
    game = (SELECT game FROM letters JOIN messages ON messages.id = message_id WHERE letters.id = outbox.id);
ALTER TABLE letters ADD COLUMN has_proof INTEGER NOT NULL DEFAULT 0;
ALTER TABLE letters ADD COLUMN holds_erased INTEGER NOT NULL DEFAULT 0; -- so it is deleted once it has been tried

UPDATE letters SET raw = deflate(raw);

ALTER TABLE sent ADD COLUMN has_proof INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sent ADD COLUMN is_to_stranger INTEGER NOT NULL DEFAULT 0;

ALTER TABLE handled ADD COLUMN sender BLOB; -- as in `senders`
ALTER TABLE handled ADD COLUMN outcome TEXT;

-- Until `is_scrubbed`, the log and the bot's own copies may still hold what was erased.
ALTER TABLE erasures ADD COLUMN is_scrubbed INTEGER NOT NULL DEFAULT 0;
UPDATE erasures SET is_scrubbed = 1 WHERE key IN (SELECT hash(player) FROM seats); -- they have come back

UPDATE games SET id = (SELECT new FROM new_ids WHERE old = id);
UPDATE seats SET game = coalesce((SELECT new FROM new_ids WHERE old = game), game);
UPDATE messages SET game = (SELECT new FROM new_ids WHERE old = game) WHERE game IS NOT NULL;
UPDATE outbox SET game = (SELECT new FROM new_ids WHERE old = game) WHERE game IS NOT NULL;
UPDATE senders SET requested_game = (SELECT new FROM new_ids WHERE old = requested_game) WHERE requested_game IS NOT NULL;
DROP TABLE new_ids;

-- Spellings of one mailbox become one person, who keeps all the games, any stop, and the latest name and ratings.
CREATE TEMP TABLE new_keys (old BLOB PRIMARY KEY, new BLOB NOT NULL) WITHOUT ROWID;
INSERT INTO new_keys SELECT hash(player), hash(mailbox(player))
    FROM (SELECT player FROM seats UNION SELECT player FROM messages) WHERE player != mailbox(player);
INSERT INTO senders (key, stopped, is_doubtful, requested_game, trust, language, name, losses, days_away, away_year, updated_at)
    SELECT new, stopped, is_doubtful, requested_game, trust, language, name, losses, days_away, away_year, updated_at
    FROM senders JOIN new_keys ON old = key ORDER BY updated_at DESC
    ON CONFLICT DO UPDATE SET stopped = max(stopped, excluded.stopped),
        is_doubtful = iif(stopped, is_doubtful, excluded.is_doubtful), trust = max(trust, excluded.trust),
        language = coalesce(language, excluded.language), name = coalesce(name, excluded.name),
        days_away = max(days_away, excluded.days_away), away_year = max(away_year, excluded.away_year);
DELETE FROM senders WHERE key IN (SELECT old FROM new_keys);
UPDATE OR IGNORE messages SET player = mailbox(player) WHERE player != mailbox(player);
DELETE FROM messages WHERE player != mailbox(player);
UPDATE seats SET player = mailbox(player) WHERE player != mailbox(player);
CREATE INDEX messages_by_game ON messages (game, player, turn) WHERE echo IS NOT NULL AND game IS NOT NULL;

ALTER TABLE ratings RENAME TO old_ratings;
CREATE TABLE ratings (
    key            BLOB NOT NULL, -- as in `senders`
    variant        TEXT NOT NULL,
    rating         TEXT NOT NULL, -- with its deviation, and the games that it rests on
    value          REAL NOT NULL,
    is_provisional INTEGER NOT NULL,
    PRIMARY KEY (key, variant)
) STRICT, WITHOUT ROWID;
CREATE TEMP TABLE rated AS
    SELECT hash(own.player) AS key, variant, count(*) AS games, count(level) AS bot_games,
        json_group_array(DISTINCT substr(hex(hash(other.player)), 1, 8)) FILTER (WHERE other.player != own.player) AS rivals
    FROM seats AS own JOIN games ON games.id = own.game LEFT JOIN seats AS other ON other.game = own.game AND other.side != own.side
    WHERE is_rated AND moves LIKE '% % % %' AND (state = 'over' OR (state = 'abandoned' AND level IS NOT NULL))
    GROUP BY own.player, variant;
REPLACE INTO ratings
    SELECT coalesce(new, old_ratings.key), old_ratings.variant,
        json_object('value', rating, 'deviation', deviation, 'volatility', volatility, 'at', at,
            'games', coalesce(games, 0), 'bot_games', coalesce(bot_games, 0), 'rivals', json(coalesce(rivals, '[]'))),
        rating, NOT coalesce(bot_games >= 5 OR (games >= 5 AND json_array_length(rivals) >= 3), 0)
    FROM old_ratings LEFT JOIN new_keys ON old = old_ratings.key
        LEFT JOIN rated ON rated.key = coalesce(new, old_ratings.key) AND rated.variant = old_ratings.variant
    ORDER BY at;
DROP TABLE old_ratings;
DROP TABLE rated;
DROP TABLE new_keys;

-- They follow from the games.
DROP TABLE tallies;

-- Further mailboxes of a person, each by its hash.
CREATE TABLE links (
    key    BLOB PRIMARY KEY,
    player TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- The operator's line for every mail. At most one row.
CREATE TABLE notice (text TEXT NOT NULL) STRICT;

-- People who gather for a tournament or a table.
CREATE TABLE gatherings (
    id         TEXT PRIMARY KEY,
    variant    TEXT NOT NULL,
    state      TEXT NOT NULL, -- gathering, open, finished or cancelled
    version    INTEGER NOT NULL,
    join_code  TEXT NOT NULL UNIQUE,
    invited    TEXT,          -- short hashes of the first mail's readers, until the start
    pace       TEXT,
    rounds     INTEGER,
    is_for_table INTEGER NOT NULL,
    options    TEXT,          -- the organiser's, for a table
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX gatherings_by_state ON gatherings (state) WHERE state IN ('gathering', 'open');

CREATE TABLE members (
    gathering TEXT NOT NULL,
    place     INTEGER NOT NULL, -- in the order of joining; 0 is the organiser
    id        TEXT NOT NULL,    -- private, as in `seats`
    player    TEXT NOT NULL,
    address   TEXT NOT NULL,
    name      TEXT NOT NULL,
    level     TEXT,             -- for a bot
    plays     INTEGER NOT NULL,
    wishes    TEXT,             -- for a table
    PRIMARY KEY (gathering, place)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX members_by_id ON members (id) WHERE id != '';
CREATE INDEX members_by_player ON members (player);

-- A game for a group. Its id is that of its gathering, whose players are its seats.
CREATE TABLE tables (
    id          TEXT PRIMARY KEY,
    record      TEXT NOT NULL,    -- its seed and the orders of each phase, from which it is replayed
    turn        INTEGER NOT NULL,
    since       INTEGER NOT NULL,
    allowed     INTEGER NOT NULL, -- seconds for this phase
    is_reminded INTEGER NOT NULL,
    has_ended   INTEGER NOT NULL,
    is_restored INTEGER NOT NULL, -- and its players have yet to be told
    version     INTEGER NOT NULL, -- rises when the daemon changes it
    writes      INTEGER NOT NULL, -- rises when a mail changes a seat
    due_at      INTEGER           -- NULL once it has ended
) STRICT;
CREATE INDEX tables_by_due ON tables (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE table_seats (
    gathering TEXT NOT NULL,
    seat      INTEGER NOT NULL,
    own_order TEXT,             -- in the phase in hand
    is_out    INTEGER NOT NULL,
    misses    INTEGER NOT NULL,
    heard_at  INTEGER NOT NULL,
    PRIMARY KEY (gathering, seat)
) STRICT, WITHOUT ROWID;

-- Words that wait for one seat.
CREATE TABLE talk (
    serial     INTEGER PRIMARY KEY AUTOINCREMENT,
    gathering  TEXT NOT NULL,
    hearer     INTEGER NOT NULL,
    speaker    INTEGER NOT NULL,
    is_private INTEGER NOT NULL,
    words      TEXT NOT NULL
) STRICT;
CREATE INDEX talk_by_hearer ON talk (gathering, hearer);
