judge_library(judge_report
  SOURCES authoring_json.cpp course_json.cpp csv.cpp gradebook_csv.cpp json.cpp judgement_json.cpp
          problem_json.cpp
  USES judge_authoring judge_course nlohmann_json::nlohmann_json)
