#include "judge/service/harden.h"

#include <algorithm>

#include "base/ranges.h"
#include "judge/authoring/harden.h"
#include "judge/compile/jury_files.h"
#include "judge/service/authoring.h"
#include "judge/service/stored_programs.h"
#include "judge/support/disk/files.h"
#include "judge/support/disk/temp_folder.h"

namespace judge {

namespace {

/// Returns a copy of the problem in which `source` is the reference.
Problem with_reference(Problem problem, const Source& source) {
  const auto folder = std::make_shared<disk::TempFolder>();
  problem.temporary_files.push_back(folder);
  problem.trusted_folders.push_back(folder->path());
  problem.reference_folder = folder->path();
  problem.answers_with_oracle = false;
  fs::path file =
      problem.package ? folder->path() / "reference" : problem.program_stem(JuryRole::Reference);
  file += fs::path(source.language->source).extension();
  disk::write_new(file, files_of(source).at(0).text);
  if (problem.package) {
    const auto package = std::make_shared<Package>(*problem.package);
    package->programs.emplace(JuryRole::Reference, ProgramFile{file});
    problem.package = package;
  }
  return problem;
}

/// Without a reference, the first program answers the inputs. If it fails, or has no majority, one
/// of them takes its place.
Hardening harden_against_each_other(const ProgramSet& set,
                                    const std::vector<DistinctSource>& entries,
                                    const StressOptions& options) {
  const auto against = [&](const DistinctSource& entry) {
    const Problem problem = with_reference(set.problem, entry.source);
    Hardening report = harden({set.host, problem, set.jobs, set.programs}, options,
                              /*reference_is_a_submission=*/true);
    report.notes.push_back(
        fmt::format("there is no reference, so the answers are those of submission {}; {}",
                    entry.submissions[0].id, remedy_for_missing(JuryRole::Reference, set.problem)));
    return report;
  };
  const Hardening first = against(*std::ranges::min_element(
      entries, {}, [](const DistinctSource& it) { return it.source.is_folder(); }));
  return first.suspicion ? against(entries[first.suspicion->program]) : first;
}

HardenResult search_accepted(Caller& caller, const HardenRequest& request) {
  Service& service = caller.service;
  HardenResult result{.problem =
                          std::make_shared<Problem>(problem_to_review(caller, request.problem))};
  const Problem& problem = *result.problem;
  StressOptions options{.plan = {.seed = request.seed},
                        .search_time = request.time * 2 / 3,
                        .shrink_time = request.time / 4,
                        .progress = caller.progress};
  options.plan.group = group_to_search(caller, problem, request.keep);
  std::vector<SubmissionRow> rows = submissions_to(caller, request.problem);
  std::erase_if(
      rows, [](const auto& it) { return !it.judgement || it.judgement->verdict != Verdict::AC; });
  std::vector<std::string> notes;
  std::vector<DistinctSource> entries;
  run_in_turn(caller, [&](std::optional<std::size_t> jobs) {
    ProgramSet set{service.host(), problem, jobs};
    entries = compile_submissions(caller, rows, set, notes);
    if (entries.empty()) return;
    const bool has_answers = !problem.needs_reference() ||
                             has_program(JuryRole::Reference, problem, service.languages());
    static_cast<Hardening&>(result) =
        has_answers ? harden(set, options) : harden_against_each_other(set, entries, options);
  });
  result.notes.insert(result.notes.end(), notes.begin(), notes.end());
  result.submissions = base::map_to_vector(entries, &DistinctSource::submissions);
  return result;
}

}  // namespace

HardenResult harden_problem(Caller& caller, const HardenRequest& request,
                            const std::function<void(const HardenResult&)>& on_searched) {
  const auto kept = request.reuses ? last_hardening(caller, request.problem) : nullptr;
  HardenResult result = kept ? *kept : search_accepted(caller, request);
  if (on_searched) on_searched(result);
  if (request.keep.is_wanted && !result.tests.empty()) {
    result.added = add_tests(caller, result.problem->id, request.keep.group,
                             base::map_to_vector(result.tests, [](const Counterexample& it) {
                               return as_new_test(it, "harden");
                             }));
    result.preview = rejudge(caller, {.query = {.problem = request.problem}, .is_dry_run = true});
  }
  keep_result(caller, result, caller.service.recent_work().hardenings);
  return result;
}

std::shared_ptr<const HardenResult> last_hardening(Caller& caller, const std::string& problem) {
  return find_kept(caller, problem, caller.service.recent_work().hardenings);
}

}  // namespace judge
