foreach(name Catalogue Manual Package Schema)
  string(TOLOWER ${name} file)
  add_test(NAME ${name} COMMAND /usr/bin/python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/${file}_test.py")
  set_tests_properties(${name} PROPERTIES
    ENVIRONMENT "BUILD=${PROJECT_BINARY_DIR}" LABELS full TIMEOUT 900)
endforeach()
