pkg_check_modules(nats REQUIRED IMPORTED_TARGET libnats)

judge_library(judge_cluster
  SOURCES claims.cpp depot.cpp exchange.cpp fleet.cpp messages.cpp nats.cpp remote_venue.cpp
          shipment.cpp store.cpp worker.cpp
  USES judge_grading judge_problem nlohmann_json::nlohmann_json PkgConfig::nats)
