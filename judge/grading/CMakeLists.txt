judge_library(judge_grading
  SOURCES answers.cpp checkup.cpp examiner.cpp grade.cpp hints.cpp missing_imports.cpp near_miss.cpp
          rules.cpp schedule.cpp site.cpp tool.cpp
  USES judge_program)
