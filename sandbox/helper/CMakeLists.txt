add_executable(sandbox-helper
  bpf.cpp cgroup.cpp cgroup_cleaner.cpp stderr_capture.cpp executable.cpp folder_jail.cpp identity.cpp
  landlock.cpp launcher.cpp main.cpp mount.cpp namespace_jail.cpp processes.cpp reaper.cpp
  resource_meter.cpp usage_sampler.cpp seccomp_filter.cpp supervisor.cpp visible_paths.cpp
  limit_enforcer.cpp fork_server.cpp)

# Static, because it starts for every program, and its memory counts towards every run's peak.
target_link_libraries(sandbox-helper PRIVATE seccomp -static)
if(JUDGE_SANITIZE)
  # A sanitizer's runtime would count towards every run's memory. Trapping on undefined behaviour
  # needs no runtime, so the helper does only that, and compiles its own copy of the shared code.
  foreach(library base sandbox_common)
    get_target_property(folder ${library} SOURCE_DIR)
    get_target_property(sources ${library} SOURCES)
    list(TRANSFORM sources PREPEND "${folder}/")
    target_sources(sandbox-helper PRIVATE ${sources})
  endforeach()
  target_include_directories(sandbox-helper PRIVATE "${PROJECT_SOURCE_DIR}")
  target_compile_options(sandbox-helper PRIVATE
    -fno-sanitize=all -fsanitize=undefined -fno-sanitize=vptr -fsanitize-undefined-trap-on-error)
  target_link_options(sandbox-helper PRIVATE -fno-sanitize=all)
else()
  target_link_libraries(sandbox-helper PRIVATE sandbox_common)
  target_precompile_headers(sandbox-helper REUSE_FROM standard_headers)
  set_target_properties(sandbox-helper PROPERTIES UNITY_BUILD ${JUDGE_UNITY})
endif()
set_target_properties(sandbox-helper PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${JUDGE_LIBEXEC}")

# It is loaded into interpreters, which have neither a sanitizer's runtime nor C++'s.
add_library(fork-hook MODULE fork_hook.cpp)
target_include_directories(fork-hook PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_options(fork-hook PRIVATE -fno-sanitize=all -fno-exceptions -fno-threadsafe-statics
  -U_GLIBCXX_ASSERTIONS)
target_link_options(fork-hook PRIVATE -fno-sanitize=all LINKER:--as-needed,-z,now)
set_target_properties(fork-hook PROPERTIES PREFIX ""
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${JUDGE_LIBEXEC}")
add_dependencies(sandbox-helper fork-hook)
