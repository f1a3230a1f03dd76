# Most files take less time to compile than the headers that nearly all of them include. This
# precompiles those for the layers that are declared from here on, in this folder and beneath it.
function(share_headers name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;USES")
  file(CONFIGURE OUTPUT empty.cpp CONTENT "")
  add_library(${name} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
  target_link_libraries(${name} PRIVATE ${arg_USES})
  target_precompile_headers(${name} PRIVATE
    <algorithm> <array> <chrono> <filesystem> <functional> <map> <memory> <mutex> <optional> <set>
    <span> <stop_token> <string> <thread> <variant> <vector> ${arg_HEADERS})
  set(SHARED_HEADERS ${name} PARENT_SCOPE)
endfunction()

# One layer of the program. It can include its own headers, and those of the libraries that it names.
# A library under USES is passed on to the layers above; one under USES_PRIVATELY is not.
#
# The compiler enforces this. The source tree is not on the include path: each layer has an include
# folder of its own, which holds nothing but a link to that layer.
function(judge_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES;USES_PRIVATELY")
  cmake_path(RELATIVE_PATH CMAKE_CURRENT_SOURCE_DIR BASE_DIRECTORY "${PROJECT_SOURCE_DIR}"
    OUTPUT_VARIABLE layer)
  set(includes "${PROJECT_BINARY_DIR}/include/${name}")
  cmake_path(GET layer PARENT_PATH parent)
  file(MAKE_DIRECTORY "${includes}/${parent}")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${includes}/${layer}" SYMBOLIC)

  add_library(${name} STATIC ${arg_SOURCES})
  target_include_directories(${name} PUBLIC "${includes}")
  target_link_libraries(${name} PUBLIC ${arg_USES} PRIVATE ${arg_USES_PRIVATELY})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ${JUDGE_UNITY})
  target_precompile_headers(${name} REUSE_FROM ${SHARED_HEADERS})
endfunction()

# Gives a layer the headers of a library that it loads only when it needs it, and the name to load
# as JUDGE_LIBRARY. `found` is the prefix that pkg_check_modules was given.
function(load_on_demand layer found)
  list(GET ${found}_LINK_LIBRARIES 0 file)
  execute_process(COMMAND "${CMAKE_OBJDUMP}" -p "${file}" OUTPUT_VARIABLE headers)
  string(REGEX MATCH "SONAME +([^\n]+)" line "${headers}")
  target_compile_definitions(${layer} PRIVATE JUDGE_LIBRARY="${CMAKE_MATCH_1}")
  target_include_directories(${layer} SYSTEM PRIVATE ${${found}_INCLUDE_DIRS})
endfunction()
