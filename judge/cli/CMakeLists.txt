judge_library(judge_cli
  SOURCES arguments.cpp commands.cpp feedback.cpp interruption.cpp localization.cpp progress_bar.cpp
          table.cpp terminal.cpp test_files.cpp commands/amend.cpp commands/authoring.cpp
          commands/contest.cpp commands/course.cpp commands/debugging.cpp commands/diff.cpp
          commands/grade.cpp commands/help.cpp commands/history.cpp commands/hosts.cpp
          commands/import.cpp commands/problems.cpp commands/rejudge.cpp commands/review.cpp
          commands/scores.cpp commands/serve.cpp commands/show.cpp commands/similar.cpp
          commands/standings.cpp commands/stats.cpp commands/submit.cpp commands/test.cpp
          commands/user.cpp commands/verify.cpp commands/worker.cpp usage/completion.cpp
          usage/help.cpp usage/manual.cpp usage/parser.cpp usage/syntax.cpp
          views/counterexample.cpp views/excerpt.cpp views/judgement.cpp views/rejudge.cpp
          views/verification.cpp
  USES judge_web
  USES_PRIVATELY CLI11::CLI11)
target_compile_definitions(judge_cli PRIVATE "JUDGE_VERSION=\"${PROJECT_VERSION}\"")
set_source_files_properties(usage/parser.cpp PROPERTIES
  SKIP_PRECOMPILE_HEADERS ON
  COMPILE_OPTIONS -O0) # CLI11 takes four times as long to optimise, and runs once.

add_executable(judge main.cpp)
target_link_libraries(judge PRIVATE judge_cli)
target_precompile_headers(judge REUSE_FROM ${SHARED_HEADERS})
set_target_properties(judge PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(TARGET judge POST_BUILD
    COMMAND $<TARGET_FILE:judge> help --man > judge.1
    COMMAND gzip -9 --no-name --force judge.1
    WORKING_DIRECTORY "${PROJECT_BINARY_DIR}")
endif()
