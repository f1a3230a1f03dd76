add_library(end_to_end_support STATIC fixture.cpp saved_forms.cpp)
target_link_libraries(end_to_end_support PUBLIC test_support fmt::fmt nlohmann_json::nlohmann_json)
target_compile_definitions(end_to_end_support PRIVATE
  BUILD_FOLDER="${PROJECT_BINARY_DIR}" CMAKE_PROGRAM="${CMAKE_COMMAND}")
target_precompile_headers(end_to_end_support REUSE_FROM test_support)
add_dependencies(end_to_end_support judge)

judge_test(end_to_end_test
  SOURCES authoring_test.cpp bad_input_test.cpp checkers_test.cpp explain_test.cpp hints_test.cpp
          hosts_test.cpp icpc_test.cpp interaction_test.cpp interruption_test.cpp languages_test.cpp
          points_test.cpp polygon_test.cpp released_test.cpp saved_forms_test.cpp shortcuts_test.cpp
          sources_test.cpp stress_test.cpp usage_test.cpp verdicts_test.cpp verify_test.cpp
          workflow_test.cpp
  USES end_to_end_support)

judge_test(real_use_test
  SOURCES atomic_writes_test.cpp dialect_test.cpp loose_files_test.cpp real_programs_test.cpp
          host_traps_test.cpp slow_host_test.cpp
  USES end_to_end_support)

judge_test(setting_test SOURCES import_test.cpp strong_tests_test.cpp USES end_to_end_support)

judge_test(every_language_test
  SOURCES every_language_test.cpp runtimes_test.cpp
  USES end_to_end_support)

judge_test(heavy_test LABEL full SOURCES heavy_test.cpp USES end_to_end_support)

judge_test(export_test SOURCES export_test.cpp USES end_to_end_support)
judge_test(export_ladders_test LABEL full SOURCES export_ladders_test.cpp USES end_to_end_support)

judge_test(course_test
  SOURCES class_test.cpp faults_test.cpp platforms_test.cpp rejudge_test.cpp review_test.cpp
  USES end_to_end_support judge_db)

judge_test(serve_test
  SOURCES access_test.cpp course_access_test.cpp live_changes_test.cpp serve_test.cpp term_test.cpp
  USES end_to_end_support judge_web)

judge_test(pages_test
  SOURCES class_review_test.cpp staff_test.cpp statement_test.cpp student_test.cpp
  USES end_to_end_support judge_web)

judge_test(contest_test
  SOURCES contest_access_test.cpp contest_api_test.cpp contest_test.cpp
  USES end_to_end_support judge_web)

judge_test(cluster_test LABEL full
  SOURCES cluster_faults_test.cpp cluster_limits_test.cpp cluster_test.cpp
  USES end_to_end_support judge_cluster judge_db)

foreach(name contest editor firefox pages staff)
  add_test(NAME Browser.${name} COMMAND /usr/bin/python3 -B "${PROJECT_SOURCE_DIR}/tests/browser/${name}_test.py")
  set_tests_properties(Browser.${name} PROPERTIES
    ENVIRONMENT "JUDGE=$<TARGET_FILE:judge>;JUDGE_CACHE=${PROJECT_BINARY_DIR}/tests/cache;AXE=${PROJECT_SOURCE_DIR}/build/axe/node_modules/axe-core/axe.min.js"
    LABELS full TIMEOUT 600)
endforeach()
