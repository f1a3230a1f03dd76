add_executable(sandbox-helper
  accountant.cpp bpf.cpp caretaker.cpp cgroup.cpp error_log.cpp executable.cpp filter.cpp
  folder_enclosure.cpp identity.cpp landlock.cpp launcher.cpp main.cpp meter.cpp mount.cpp
  namespace_enclosure.cpp processes.cpp reaper.cpp supervisor.cpp view.cpp watchdog.cpp)

# Static, because every run starts as a fork of it: fewer mappings make that fork quicker.
target_link_libraries(sandbox-helper PRIVATE sandbox_common seccomp -static)
target_precompile_headers(sandbox-helper REUSE_FROM standard_headers)
set_target_properties(sandbox-helper PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${JUDGE_LIBEXEC}")
install(TARGETS sandbox-helper DESTINATION "${JUDGE_LIBEXEC}")
