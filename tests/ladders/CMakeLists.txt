judge_test(ladders_test SOURCES ladders_test.cpp USES judge_authoring)
target_compile_definitions(ladders_test PRIVATE BUILD_FOLDER="${PROJECT_BINARY_DIR}")
judge_test(ladder_strength_test LABEL full SOURCES strength_test.cpp USES end_to_end_support)
