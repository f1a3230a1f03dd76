judge_test(ladders_test SOURCES ladders_test.cpp USES judge_authoring)
target_compile_definitions(ladders_test PRIVATE BUILD_FOLDER="${PROJECT_BINARY_DIR}")
