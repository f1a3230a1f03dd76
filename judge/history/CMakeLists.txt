judge_library(judge_history
  SOURCES amendments.cpp history.cpp judgement_rows.cpp migrations.cpp queries.cpp schema.cpp
          sqlite.cpp
  USES judge_disk SQLite::SQLite3)
