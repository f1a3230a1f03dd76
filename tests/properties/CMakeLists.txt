find_package(rapidcheck REQUIRED)

judge_test(properties_test
  SOURCES compare_test.cpp score_sheet_test.cpp seed.cpp shrink_test.cpp
  USES judge_model judge_shrink rapidcheck)
