judge_library(judge_grading
  SOURCES answers.cpp arbiter.cpp assessment.cpp checkup.cpp custom_grader.cpp exam.cpp examiner.cpp
          fingerprints.cpp gate.cpp grade.cpp hints.cpp missing_imports.cpp near_miss.cpp
          preparation.cpp relay.cpp rules.cpp schedule.cpp site.cpp test_run.cpp tool.cpp venue.cpp
          working_files.cpp
  USES judge_program)
