judge_library(judge_problem
  SOURCES examples.cpp generated_tests.cpp handouts.cpp included.cpp package.cpp
          problem_file_copies.cpp problem_store.cpp statement.cpp test_data.cpp workspace.cpp
          formats/icpc/data.cpp formats/icpc/icpc.cpp formats/icpc/limits.cpp
          formats/icpc/programs.cpp formats/icpc/scoring.cpp formats/icpc/settings.cpp
          formats/icpc/submissions.cpp formats/loose_files/loose_test_loader.cpp
          formats/loose_files/test_folder.cpp formats/loose_files/test_pairs.cpp
          formats/native/problem_yaml.cpp formats/native/test_folders.cpp
          formats/polygon/manifest.cpp formats/polygon/polygon.cpp formats/polygon/testset.cpp
  USES judge_model
  USES_PRIVATELY judge_scoring pugixml::pugixml)
