judge_library(judge_cli
  SOURCES course_view.cpp excerpt_view.cpp feedback.cpp interruption.cpp judgement_view.cpp
          picture_view.cpp progress_bar.cpp session.cpp stress_view.cpp syntax.cpp table.cpp
          terminal.cpp verification_view.cpp commands/amend.cpp commands/backup.cpp
          commands/diff.cpp commands/doctor.cpp commands/explain.cpp commands/export.cpp
          commands/filter_flags.cpp commands/grade.cpp commands/grading_command.cpp
          commands/history.cpp commands/init.cpp commands/languages.cpp
          commands/named_submission.cpp commands/nats_flags.cpp commands/new.cpp
          commands/problems.cpp commands/rejudge.cpp commands/scores.cpp commands/serve.cpp
          commands/show.cpp commands/stats.cpp commands/stress.cpp commands/stress_flags.cpp
          commands/submit.cpp commands/test_add.cpp commands/test_build.cpp commands/test_list.cpp
          commands/test_remove.cpp commands/test_show.cpp commands/try.cpp commands/user.cpp
          commands/verify.cpp commands/worker.cpp
  USES judge_authoring judge_cluster judge_report judge_web CLI11::CLI11)
set_source_files_properties(session.cpp PROPERTIES
  COMPILE_DEFINITIONS "JUDGE_LIBEXEC=\"${JUDGE_LIBEXEC}\";JUDGE_SHARE=\"${JUDGE_SHARE}\"")
set_source_files_properties(syntax.cpp PROPERTIES
  COMPILE_DEFINITIONS "JUDGE_VERSION=\"${PROJECT_VERSION}\""
  SKIP_PRECOMPILE_HEADERS ON
  COMPILE_OPTIONS -O0) # CLI11 takes four times as long to optimise, and runs once.

add_executable(judge main.cpp)
target_link_libraries(judge PRIVATE judge_cli)
set_target_properties(judge PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
install(TARGETS judge DESTINATION bin)

file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/${JUDGE_SHARE}")
foreach(folder problems reference testdata data/scaffold data/web)
  cmake_path(GET folder FILENAME name)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${PROJECT_BINARY_DIR}/${JUDGE_SHARE}/${name}"
    SYMBOLIC)
  install(DIRECTORY "${PROJECT_SOURCE_DIR}/${folder}" DESTINATION "${JUDGE_SHARE}")
endforeach()
