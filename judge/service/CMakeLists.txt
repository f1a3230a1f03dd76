judge_library(judge_service
  SOURCES access_policy.cpp assignments.cpp authoring.cpp debugging.cpp diff.cpp grade_class.cpp
          harden.cpp history.cpp hosts.cpp installation.cpp lookup.cpp marks.cpp mistakes.cpp
          problem_checks.cpp problems.cpp rejudge.cpp scores.cpp service.cpp sessions.cpp
          similarity.cpp solutions.cpp sources.cpp staleness.cpp statements.cpp
          stored_programs.cpp submit.cpp uploads.cpp users.cpp contests/contests.cpp
          contests/joining.cpp contests/results.cpp contests/setup.cpp contests/standings.cpp
          queue/fair_scheduler.cpp queue/grading_queue.cpp queue/judgement_update.cpp
  USES judge_classroom judge_scoring judge_similarity
  USES_PRIVATELY judge_authoring judge_cluster judge_db)
target_compile_definitions(judge_service PRIVATE
  "JUDGE_LIBEXEC=\"${JUDGE_LIBEXEC}\"" "JUDGE_SHARE=\"${JUDGE_SHARE}\"")
# As one file, this layer would not compile in 1 GiB of memory.
set_target_properties(judge_service PROPERTIES UNITY_BUILD_BATCH_SIZE 19)
