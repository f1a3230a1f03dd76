cmake_minimum_required(VERSION 3.22)
project(ladder-judge VERSION 1.1.0 LANGUAGES CXX
  DESCRIPTION "online judge in one command")

option(JUDGE_TESTS "Build the tests and benchmarks" OFF)
option(JUDGE_WERROR "Treat compiler warnings as errors" OFF)
option(JUDGE_SANDBOX_ONLY "Build only the sandbox, which needs no library but libseccomp" OFF)
option(JUDGE_QUICK_BUILD "Optimise only the sandbox and the comparing of outputs" OFF)
option(JUDGE_UNITY "Compile the files of a layer as one, which makes a full build quicker" ON)
set(JUDGE_SANITIZE "" CACHE STRING "What to pass to -fsanitize=, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE -O2)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wno-missing-field-initializers
  $<$<BOOL:${JUDGE_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # Fires inside std::string: GCC bug 105329.
elseif(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  add_compile_options(-Wno-deprecated-declarations) # Fires inside libstdc++ 12's stable_sort.
endif()

if(JUDGE_SANITIZE)
  set(CMAKE_CXX_FLAGS_RELEASE -O1)
  add_compile_options(-fsanitize=${JUDGE_SANITIZE} -fno-sanitize-recover=all -g1
    -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${JUDGE_SANITIZE})
endif()

# The judge finds these from its own place, so the build tree and an installation both work.
set(JUDGE_LIBEXEC libexec/ladder-judge)
set(JUDGE_SHARE share/ladder-judge)

include(cmake/layers.cmake)

share_headers(standard_headers)
add_subdirectory(base)
add_subdirectory(sandbox)
if(NOT JUDGE_SANDBOX_ONLY)
  add_subdirectory(judge)
  include(cmake/install.cmake)
  include(cmake/package.cmake)
endif()
if(JUDGE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
