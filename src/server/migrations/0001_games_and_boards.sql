-- Times are milliseconds since 1970. A released migration never changes: add another.

CREATE TABLE players (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  token_hash TEXT NOT NULL UNIQUE,
  created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE games (
  id TEXT PRIMARY KEY,
  player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  -- How many moves the player has made.
  version INTEGER NOT NULL,
  -- Every roll and move, as JSON in the version that `format` gives.
  format INTEGER NOT NULL,
  record TEXT NOT NULL,
  hinted INTEGER NOT NULL DEFAULT 0,
  created_at INTEGER NOT NULL,
  moved_at INTEGER NOT NULL,
  finished INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX games_by_player ON games (player_id);
CREATE INDEX games_by_idleness ON games (moved_at) WHERE finished = 0;

-- Each player's best on a board in a period: all, day:2026-12-25, or week:2026-12-21 by its Monday.
CREATE TABLE entries (
  player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  board TEXT NOT NULL,
  period TEXT NOT NULL,
  score INTEGER NOT NULL,
  achieved_at INTEGER NOT NULL,
  game_id TEXT,
  hinted INTEGER,
  mistakes REAL,
  -- With this the whole order ascends, so that one row-value comparison seeks to any place in it.
  negated INTEGER GENERATED ALWAYS AS (-score),
  PRIMARY KEY (player_id, board, period)
) STRICT, WITHOUT ROWID;

CREATE INDEX entries_in_order ON entries (period, board, negated, achieved_at, player_id);

-- How many entries have `score >> shift = bucket`: a histogram by single scores (shift 0) and by
-- runs of 64 (shift 6). A rank adds up a few rows of each, however many entries there are.
CREATE TABLE tallies (
  period TEXT NOT NULL,
  board TEXT NOT NULL,
  shift INTEGER NOT NULL,
  bucket INTEGER NOT NULL,
  entries INTEGER NOT NULL,
  PRIMARY KEY (period, board, shift, bucket)
) STRICT, WITHOUT ROWID;

-- Triggers alone write the tallies, so no statement and no cascade can leave them out of step.
CREATE TRIGGER tally_insert AFTER INSERT ON entries
BEGIN
  INSERT INTO tallies
  VALUES (new.period, new.board, 0, new.score, 1), (new.period, new.board, 6, new.score >> 6, 1)
  ON CONFLICT DO UPDATE SET entries = entries + excluded.entries;
END;

CREATE TRIGGER tally_update AFTER UPDATE OF score ON entries
BEGIN
  INSERT INTO tallies
  VALUES (new.period, new.board, 0, new.score, 1), (new.period, new.board, 6, new.score >> 6, 1),
    (old.period, old.board, 0, old.score, -1), (old.period, old.board, 6, old.score >> 6, -1)
  ON CONFLICT DO UPDATE SET entries = entries + excluded.entries;
END;

CREATE TRIGGER tally_delete AFTER DELETE ON entries
BEGIN
  INSERT INTO tallies
  VALUES (old.period, old.board, 0, old.score, -1), (old.period, old.board, 6, old.score >> 6, -1)
  ON CONFLICT DO UPDATE SET entries = entries + excluded.entries;
END;

CREATE TRIGGER tally_emptied AFTER UPDATE ON tallies WHEN new.entries = 0
BEGIN
  DELETE FROM tallies
  WHERE period = new.period AND board = new.board AND shift = new.shift AND bucket = new.bucket;
END;
