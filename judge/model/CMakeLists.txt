judge_library(judge_model
  SOURCES compare.cpp cursor.cpp excerpt.cpp judgement.cpp problem.cpp quantity.cpp timestamp.cpp
          verdict.cpp
  USES judge_text)
