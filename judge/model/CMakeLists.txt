judge_library(judge_model
  SOURCES compare.cpp cursor.cpp disclosure.cpp example.cpp excerpt.cpp judgement.cpp problem.cpp
          quantity.cpp score_sheet.cpp test.cpp timestamp.cpp verdict.cpp
  USES judge_text)
