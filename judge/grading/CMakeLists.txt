judge_library(judge_grading
  SOURCES backend.cpp custom_grader.cpp exclusive_run_lock.cpp grade.cpp host_speed.cpp
          judge_host.cpp judging.cpp jury_program.cpp jury_programs.cpp jury_source.cpp
          language_status.cpp parallel_loop.cpp preparation.cpp prepared_problem.cpp
          problem_hashes.cpp reruns.cpp rules.cpp test_runner.cpp working_files.cpp
          checking/checker_result.cpp checking/compare.cpp checking/conventions.cpp
          checking/output_checker.cpp hints/hints.cpp hints/missing_imports.cpp hints/near_miss.cpp
          task_types/interactive.cpp task_types/output_only.cpp task_types/relay.cpp
          task_types/task_type.cpp
  USES judge_compile judge_problem judge_scoring sandbox)
if(JUDGE_QUICK_BUILD)
  # The host's speed must measure the same in every build, and outputs may be very large.
  set_source_files_properties(host_speed.cpp checking/compare.cpp PROPERTIES
    SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS -O2)
endif()
