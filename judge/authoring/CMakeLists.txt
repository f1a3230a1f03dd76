judge_library(judge_authoring
  SOURCES add_test.cpp build_tests.cpp diagnosis.cpp duel.cpp edit.cpp explain.cpp
          init_workspace.cpp minimiser.cpp mutants.cpp new_problem.cpp own_input.cpp panel.cpp
          picture.cpp remove_test.cpp search.cpp strength.cpp stress.cpp test_pairs.cpp test_set.cpp
          time_margin.cpp verify.cpp verify_tests.cpp export/data.cpp export/draft.cpp
          export/export.cpp export/included.cpp export/latex.cpp export/metadata.cpp
          export/programs.cpp export/statements.cpp export/submissions.cpp
  USES judge_grading judge_problem judge_shrink)
