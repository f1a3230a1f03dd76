judge_library(judge_disk
  SOURCES cache.cpp content.cpp file_batch.cpp files.cpp hash.cpp
  USES judge_model PkgConfig::sodium)
