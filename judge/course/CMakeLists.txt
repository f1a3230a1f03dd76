judge_library(judge_course
  SOURCES batch.cpp catalogue.cpp class_folder.cpp comparison.cpp filing.cpp filter.cpp
          gradebook.cpp intake.cpp job.cpp naming.cpp path_pattern.cpp portfolio.cpp problem_set.cpp
          rejudge.cpp roster.cpp roster_file.cpp statistics.cpp
  USES judge_grading judge_history judge_problem)
