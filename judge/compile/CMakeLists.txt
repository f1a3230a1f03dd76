judge_library(judge_compile
  SOURCES compile_runner.cpp dialect.cpp java_classes.cpp jury_files.cpp languages.cpp
          object_file.cpp precompiled_artifacts.cpp problem_code.cpp program.cpp program_builder.cpp
          project.cpp solution.cpp source.cpp source_folder.cpp source_layout.cpp
          statement_converter.cpp toolchain.cpp
  USES judge_model
  USES_PRIVATELY sandbox Threads::Threads ${CMAKE_DL_LIBS})
