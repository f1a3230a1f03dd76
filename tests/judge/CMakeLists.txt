judge_test(judge_test
  SOURCES archive_test.cpp assessment_test.cpp cache_test.cpp cluster_test.cpp compare_test.cpp
          diagnosis_test.cpp disclosure_test.cpp example_test.cpp history_scale_test.cpp
          history_test.cpp intake_test.cpp languages_test.cpp line_diff_test.cpp mutants_test.cpp
          near_miss_test.cpp problem_test.cpp quantity_test.cpp roster_test.cpp rules_test.cpp
          schedule_test.cpp score_sheet_test.cpp shrink_test.cpp source_test.cpp test_pairs_test.cpp
          text_test.cpp time_margin_test.cpp views_test.cpp web_text_test.cpp
  USES judge_cli large_history)
