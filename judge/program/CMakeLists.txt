# These files in data/ become strings in the program.
set(kit compile_go.sh compile_javascript.js compile_kotlin.sh compile_python.py compile_script.sh
  setter.h)
foreach(name languages.yaml ${kit})
  set(path "${PROJECT_SOURCE_DIR}/data/${name}")
  file(READ "${path}" text)
  if(name IN_LIST kit)
    string(APPEND kit_files "{\"${name}\", R\"embedded(${text})embedded\"},\n")
  else()
    set(languages_yaml "${text}")
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
endforeach()
configure_file(embedded.cpp.in embedded.cpp @ONLY)

judge_library(judge_program
  SOURCES builder.cpp compilation.cpp head_starts.cpp java_classes.cpp languages.cpp layout.cpp
          object_file.cpp problem_code.cpp program.cpp project.cpp roles.cpp solution.cpp source.cpp
          source_folder.cpp toolchain.cpp "${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp"
  USES judge_disk judge_yaml sandbox Threads::Threads ${CMAKE_DL_LIBS})
