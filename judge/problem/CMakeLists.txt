judge_library(judge_problem
  SOURCES examples.cpp ledger.cpp problem_yaml.cpp statement.cpp test_folders.cpp workspace.cpp
  USES judge_disk judge_yaml)
