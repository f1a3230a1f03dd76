judge_library(judge_disk
  SOURCES archive.cpp cache.cpp content.cpp file_batch.cpp files.cpp hash.cpp libarchive.cpp packing.cpp
          remembered_hash.cpp scratch_folder.cpp
  USES judge_model PkgConfig::archive PkgConfig::sodium)
