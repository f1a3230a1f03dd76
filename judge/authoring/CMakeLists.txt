judge_library(judge_authoring
  SOURCES add_test.cpp build_tests.cpp edit.cpp init_workspace.cpp panel.cpp remove_test.cpp
          test_pairs.cpp test_set.cpp
  USES judge_grading judge_problem judge_shrink)
