judge_library(judge_authoring
  SOURCES add_test.cpp bounds.cpp build_tests.cpp draft_workspace.cpp harden.cpp init_workspace.cpp
          mutants.cpp mutation_testing.cpp new_problem.cpp remove_problem.cpp test_transaction.cpp
          time_limit_estimator.cpp verification_cache.cpp verify.cpp verify_jury.cpp
          verify_tests.cpp export/data.cpp
          export/export.cpp export/latex.cpp export/metadata.cpp export/package_draft.cpp
          export/programs.cpp export/statements.cpp export/submissions.cpp
          import/find_problems.cpp import/from_package.cpp import/import.cpp
  USES judge_debugging)
