judge_library(judge_problem
  SOURCES completeness.cpp examples.cpp included.cpp ledger.cpp package.cpp problem_yaml.cpp
          statement.cpp test_folders.cpp workspace.cpp icpc/data.cpp icpc/flags.cpp icpc/icpc.cpp
          icpc/limits.cpp icpc/programs.cpp icpc/scoring.cpp icpc/settings.cpp icpc/submissions.cpp
          polygon/manifest.cpp polygon/polygon.cpp polygon/testset.cpp
  USES judge_disk judge_yaml pugixml::pugixml)
