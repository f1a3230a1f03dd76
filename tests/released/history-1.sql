-- A history as schema version 1 wrote it. history-1.jsonl is what `judge show --json` then printed.
PRAGMA application_id = 1281451122;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE attempts (
  judgement  INTEGER NOT NULL,
  position   INTEGER NOT NULL,
  verdict    TEXT NOT NULL,
  time_us    INTEGER NOT NULL,
  wall_us    INTEGER NOT NULL,
  memory_kib INTEGER NOT NULL,
  threads    INTEGER NOT NULL,
  attempt    INTEGER NOT NULL,
  PRIMARY KEY (judgement, position, attempt),
  FOREIGN KEY (judgement, position) REFERENCES results
) WITHOUT ROWID;
CREATE TABLE excerpts (
  judgement   INTEGER NOT NULL,
  position    INTEGER NOT NULL,
  stream      TEXT NOT NULL,
  byte_offset INTEGER NOT NULL,
  first_line  INTEGER NOT NULL,
  reaches_end INTEGER NOT NULL,
  mark        INTEGER,
  bytes       BLOB NOT NULL,
  PRIMARY KEY (judgement, position, stream),
  FOREIGN KEY (judgement, position) REFERENCES results
);
INSERT INTO "excerpts" VALUES(1,2,'input',0,1,1,NULL,X'34302036300A');
INSERT INTO "excerpts" VALUES(1,2,'answer',0,1,1,0,X'3130300A');
INSERT INTO "excerpts" VALUES(1,2,'output',0,1,1,0,X'330A');
INSERT INTO "excerpts" VALUES(1,2,'errors',0,1,1,NULL,X'');
CREATE TABLE judgements (
  id                 INTEGER PRIMARY KEY AUTOINCREMENT,
  submission         INTEGER NOT NULL REFERENCES submissions,
  judged_at          TEXT NOT NULL,
  verdict            TEXT NOT NULL,
  score              REAL NOT NULL,
  time_us            INTEGER NOT NULL,
  memory_kib         INTEGER NOT NULL,
  is_close           INTEGER NOT NULL,
  message            TEXT NOT NULL,
  time_limit_us      INTEGER NOT NULL,
  memory_limit_bytes INTEGER NOT NULL,
  output_limit_bytes INTEGER NOT NULL,
  checker            TEXT NOT NULL,
  compiler           TEXT NOT NULL,
  compile_command    TEXT NOT NULL,
  run_command        TEXT NOT NULL,
  isolation          TEXT NOT NULL,
  accounting         TEXT NOT NULL,
  test_count         INTEGER NOT NULL
);
INSERT INTO "judgements" VALUES(1,1,'2026-12-25T09:00:10Z','WA',0.0,16697,7752,0,'line 1: expected 100, found 3',5000000,268435456,16777216,'tokens','Python 3.11.2','python3 -s -S -X utf8 ../kit/compile_python.py ../program/main.py main.pyc','/usr/bin/python3 -s -S -X utf8 ../program/main.pyc','namespaces','cgroup1',2);
INSERT INTO "judgements" VALUES(2,2,'2026-12-25T09:00:10Z','AC',100.0,17424,7956,0,'',5000000,268435456,16777216,'tokens','Python 3.11.2','python3 -s -S -X utf8 ../kit/compile_python.py ../program/main.py main.pyc','/usr/bin/python3 -s -S -X utf8 ../program/main.pyc','namespaces','cgroup1',2);
INSERT INTO "judgements" VALUES(3,3,'2026-12-25T09:00:10Z','CE',0.0,0,0,0,'a.c:1:1: error: expected declaration specifiers or ‘...’ at end of input
    1 | int main(
      | ^~~
',1000000,268435456,16777216,'tokens','gcc (Debian 12.2.0-14+deb12u1) 12.2.0','gcc -std=gnu17 -O2 -DONLINE_JUDGE -c -o main.o ../program/main.c && gcc -o main ../program/main.o -lm','','namespaces','cgroup1',2);
CREATE TABLE results (
  judgement   INTEGER NOT NULL REFERENCES judgements,
  position    INTEGER NOT NULL,
  verdict     TEXT NOT NULL,
  time_us     INTEGER NOT NULL,
  wall_us     INTEGER NOT NULL,
  memory_kib  INTEGER NOT NULL,
  threads     INTEGER NOT NULL,
  test        TEXT NOT NULL,
  is_sample   INTEGER NOT NULL,
  is_close    INTEGER NOT NULL,
  message     TEXT NOT NULL,
  input_hash  TEXT NOT NULL,
  answer_hash TEXT NOT NULL,
  PRIMARY KEY (judgement, position)
) WITHOUT ROWID;
INSERT INTO "results" VALUES(1,1,'AC',16697,17051,7716,1,'samples/small',1,0,'','26fccd16e0ca7f7750d0bd80454713045ad075665b7e72d6886ad2f591425336','6c74f61c9c769f2d826d6f8e9d817a8d13a675a103d40013579de275a3082700');
INSERT INTO "results" VALUES(1,2,'WA',16145,16157,7752,1,'samples/큰 수',1,0,'line 1: expected 100, found 3','09a0c61da9ea922e1d2d114533ca90f955c3f444188026d3c3834d285bdcf61d','a5eea14a65d4b5ff194624dfcbd30d5cec6cd85d32536a4faee3e059c1f9621c');
INSERT INTO "results" VALUES(2,1,'AC',16373,17129,7808,1,'samples/small',1,0,'','26fccd16e0ca7f7750d0bd80454713045ad075665b7e72d6886ad2f591425336','6c74f61c9c769f2d826d6f8e9d817a8d13a675a103d40013579de275a3082700');
INSERT INTO "results" VALUES(2,2,'AC',17424,16361,7956,1,'samples/큰 수',1,0,'','09a0c61da9ea922e1d2d114533ca90f955c3f444188026d3c3834d285bdcf61d','a5eea14a65d4b5ff194624dfcbd30d5cec6cd85d32536a4faee3e059c1f9621c');
CREATE TABLE sources (
  hash  TEXT PRIMARY KEY,
  bytes BLOB NOT NULL
);
INSERT INTO "sources" VALUES('101c570b711de92c31d2081f7538bf5efe5318324e4fefb04efcab6c3e402357',X'7072696E742833290D0A');
INSERT INTO "sources" VALUES('11c6431fbc2f3a3826fd49b53d7bb7b85f6ccc64ec40916afd60ccc2300d351e',X'7072696E742873756D286D617028696E742C20696E70757428292E73706C697428292929290A');
INSERT INTO "sources" VALUES('e9358e478ed3971b855a23e979acd71073790eff579a3ed1bad4ce82ff033e3c',X'696E74206D61696E280A');
CREATE TABLE submissions (
  id           INTEGER PRIMARY KEY AUTOINCREMENT,
  problem      TEXT NOT NULL,
  user         TEXT NOT NULL,
  language     TEXT NOT NULL,
  file_name    TEXT NOT NULL,
  source       TEXT NOT NULL REFERENCES sources,
  submitted_at TEXT NOT NULL,
  judgement    INTEGER REFERENCES judgements,
  verdict      TEXT
);
INSERT INTO "submissions" VALUES(1,'sum','학생','python3','풀이.py','101c570b711de92c31d2081f7538bf5efe5318324e4fefb04efcab6c3e402357','2026-12-25T09:00:09Z',1,'WA');
INSERT INTO "submissions" VALUES(2,'sum','s01','python3','a.py','11c6431fbc2f3a3826fd49b53d7bb7b85f6ccc64ec40916afd60ccc2300d351e','2026-12-25T09:00:10Z',2,'AC');
INSERT INTO "submissions" VALUES(3,'sum','s01','c','a.c','e9358e478ed3971b855a23e979acd71073790eff579a3ed1bad4ce82ff033e3c','2026-12-25T09:00:10Z',3,'CE');
CREATE INDEX submissions_by_time    ON submissions (submitted_at);
CREATE INDEX submissions_by_user    ON submissions (user, submitted_at);
CREATE INDEX submissions_by_problem ON submissions (problem, submitted_at);
CREATE INDEX submissions_by_verdict ON submissions (verdict, submitted_at);
CREATE INDEX judgements_by_submission ON judgements (submission);
CREATE TRIGGER latest_judgement AFTER INSERT ON judgements BEGIN
  UPDATE submissions SET judgement = NEW.id, verdict = NEW.verdict WHERE id = NEW.submission;
END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('submissions',3);
INSERT INTO "sqlite_sequence" VALUES('judgements',3);
COMMIT;
