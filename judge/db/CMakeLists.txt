judge_library(judge_db
  SOURCES accounts.cpp amendments.cpp contest_log.cpp file_system.cpp history.cpp history_pool.cpp
          imports.cpp judgement_rows.cpp marks.cpp pending_submissions.cpp queries.cpp
          queue_claims.cpp schema.cpp sessions.cpp sqlite.cpp
  USES judge_model
  USES_PRIVATELY PkgConfig::sqlite)
