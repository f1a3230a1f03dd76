pkg_check_modules(microhttpd REQUIRED IMPORTED_TARGET libmicrohttpd)
find_package(ZLIB REQUIRED)
find_path(MUSTACHE_HEADERS kainjow/mustache.hpp REQUIRED)

judge_library(judge_web
  SOURCES application.cpp files.cpp highlight.cpp http.cpp origin_policy.cpp request_context.cpp
          routes.cpp server.cpp shared_views.cpp statement.cpp templates.cpp api/contests.cpp
          api/icpc.cpp api/judging.cpp pages/assignments.cpp pages/contest_views.cpp
          pages/contests.cpp pages/explanation.cpp pages/gradebook.cpp pages/history.cpp
          pages/join.cpp pages/problem.cpp pages/scores.cpp pages/sign_in.cpp pages/submission.cpp
          pages/views.cpp
  USES judge_json PkgConfig::microhttpd ZLIB::ZLIB)
target_include_directories(judge_web SYSTEM PRIVATE "${MUSTACHE_HEADERS}")
