judge_library(judge_yaml
  SOURCES node.cpp parse.cpp
  USES judge_model PkgConfig::yaml)
