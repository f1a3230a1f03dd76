judge_test(base_test SOURCES folders_test.cpp)
