ALTER TABLE accounts ADD COLUMN display_name TEXT NOT NULL DEFAULT '';

CREATE TABLE contest_events (
  id      INTEGER PRIMARY KEY,
  contest TEXT NOT NULL,
  kind    TEXT NOT NULL,
  user    TEXT NOT NULL,
  detail  TEXT NOT NULL,
  made_at TEXT NOT NULL
);
CREATE INDEX contest_events_by_user ON contest_events (contest, user);

CREATE TABLE clarifications (
  id       INTEGER PRIMARY KEY,
  contest  TEXT NOT NULL,
  asker    TEXT NOT NULL,
  reply_to INTEGER REFERENCES clarifications,
  problem  TEXT NOT NULL,
  text     TEXT NOT NULL,
  made_at  TEXT NOT NULL
);
CREATE INDEX clarifications_by_contest ON clarifications (contest, asker);
