# Each of these files in data/ becomes a string in the program.
foreach(name compile_python.py languages.yaml setter.h)
  set(path "${PROJECT_SOURCE_DIR}/data/${name}")
  string(MAKE_C_IDENTIFIER "${name}" variable)
  file(READ "${path}" ${variable})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
endforeach()
configure_file(embedded.cpp.in embedded.cpp @ONLY)

judge_library(judge_program
  SOURCES builder.cpp compilation.cpp head_starts.cpp java_classes.cpp languages.cpp layout.cpp
          object_file.cpp program.cpp project.cpp source.cpp source_folder.cpp toolchain.cpp
          "${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp"
  USES judge_disk judge_yaml sandbox Threads::Threads ${CMAKE_DL_LIBS})
