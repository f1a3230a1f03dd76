judge_library(judge_history
  SOURCES accounts.cpp amendments.cpp history.cpp judgement_rows.cpp migrations.cpp queries.cpp
          queue.cpp schema.cpp sqlite.cpp
  USES judge_disk PkgConfig::sqlite)
