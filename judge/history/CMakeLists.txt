judge_library(judge_history
  SOURCES history.cpp judgement_rows.cpp schema.cpp sqlite.cpp
  USES judge_disk SQLite::SQLite3)
