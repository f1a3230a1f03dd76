judge_library(judge_text
  SOURCES constants.cpp decode.cpp delimited.cpp line_diff.cpp names.cpp pattern.cpp scanner.cpp
          urls.cpp utf8.cpp
  USES base fmt::fmt PkgConfig::utf8proc)
