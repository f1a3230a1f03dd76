judge_library(judge_shrink
  SOURCES counts.cpp document.cpp dropping.cpp labels.cpp lowering.cpp shrink.cpp shrinking.cpp
  USES judge_text)
