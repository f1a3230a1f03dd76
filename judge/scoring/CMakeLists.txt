judge_library(judge_scoring
  SOURCES gradebook.cpp gradebook_csv.cpp score_calculator.cpp standings.cpp statistics.cpp
          term_gradebook.cpp
  USES judge_model)
