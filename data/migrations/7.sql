CREATE TABLE sessions (
  id          INTEGER PRIMARY KEY AUTOINCREMENT,
  secret_hash TEXT NOT NULL UNIQUE,
  token_hash  TEXT NOT NULL,
  user        TEXT NOT NULL,
  browser     TEXT NOT NULL,
  started_at  TEXT NOT NULL
);
