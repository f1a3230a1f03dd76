find_package(rapidcheck REQUIRED)

judge_test(properties_test LABEL unit
  SOURCES compare_test.cpp score_calculator_test.cpp seed.cpp shrink_test.cpp standings_test.cpp
  USES judge_model judge_debugging judge_scoring rapidcheck)
