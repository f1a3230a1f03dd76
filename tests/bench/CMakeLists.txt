add_executable(bench
  course.cpp large_output.cpp main.cpp measure.cpp runs.cpp stress.cpp verdicts.cpp)
target_link_libraries(bench PRIVATE test_support judge_disk large_history sandbox)
target_precompile_headers(bench REUSE_FROM test_support)
add_dependencies(bench judge)
