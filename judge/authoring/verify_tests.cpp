#include "judge/authoring/verify_tests.h"

#include <algorithm>
#include <map>
#include <mutex>

#include "judge/authoring/panel.h"
#include "judge/disk/content.h"
#include "judge/disk/hash.h"
#include "judge/grading/answers.h"
#include "judge/grading/schedule.h"
#include "judge/model/error.h"
#include "judge/problem/ledger.h"
#include "judge/text/names.h"

namespace judge {
namespace {

struct Inspection {
  std::string input_hash;
  std::vector<std::string> faults;
  bool is_oracle_too_slow = false;
};

class Inspector {
 public:
  Inspector(Site& site, const Problem& problem)
      : problem_(problem), panel_(site, problem, ignore_progress) {}

  Inspection inspect(const Test& test) {
    const sandbox::Input input = input_from(test.input, problem_);
    Inspection inspection{disk::hash_of(input.file())};
    try {
      check_freshness(test, inspection);
      if (const auto objection = panel_.objection_to(test.id(), input)) {
        inspection.faults.push_back(
            fmt::format("the validator rejects {}: {}", test.id(), *objection));
      } else {
        check_answer(test, input, inspection);
      }
    } catch (const std::runtime_error& error) {
      inspection.faults.emplace_back(error.what());
    }
    return inspection;
  }

 private:
  void check_freshness(const Test& test, Inspection& inspection) {
    if (test.origin != Test::Origin::Generated) return;
    const Recipe& recipe = *std::ranges::find(problem_.recipes, test.id(), &Recipe::id);
    const base::Fd fresh =
        disk::as_test_data(panel_.require(Role::Generator, test.id())
                               .output_for(test.id(), sandbox::Input(), recipe.arguments),
                           problem_);
    if (disk::hash_of(fresh) == inspection.input_hash) return;
    inspection.faults.push_back(
        fmt::format("{} is not what the generator makes today; run `judge test build {}`, and "
                    "check that the generator's only randomness comes from --seed",
                    test.id(), problem_.id));
  }

  void check_answer(const Test& test, const sandbox::Input& input, Inspection& inspection) {
    base::Fd answer = test.answer ? disk::open_content(*test.answer, problem_) : base::Fd();
    if (Tool* reference = panel_.tool(Role::Reference)) {
      base::Fd references = reference->output_for(test.id(), input);
      if (const auto both =
              answer ? panel_.contradiction(answer, "the test", references, "the reference")
                     : std::nullopt) {
        inspection.faults.push_back(
            fmt::format("the answer to {} is not the reference's; {}{}", test.id(),
                        test.origin == Test::Origin::Generated
                            ? fmt::format("run `judge test build {}`", problem_.id)
                            : "mend the wrong one",
                        *both));
      }
      answer = std::move(references);
    }
    if (!answer) panel_.require(Role::Reference, test.id() + " has no answer, so it");
    inspection.is_oracle_too_slow =
        panel_.confirm(test.id(), input, answer) == Confirmation::OracleTooSlow;
  }

  const Problem& problem_;
  Panel panel_;
};

void note_missing_programs(Panel& panel, Findings& findings) {
  for (const auto& [role, consequence] : {std::pair(Role::Validator, "inputs are not checked"),
                                          std::pair(Role::Reference, "answers are not checked"),
                                          std::pair(Role::Oracle, "nothing checks the reference"),
                                          std::pair(Role::Generator, "stress has no new inputs")}) {
    if (panel.tool(role)) continue;
    findings.notes.push_back(fmt::format("there is no {}, so {}; {}", name_of(role), consequence,
                                         panel.remedy_for_missing(role)));
  }
}

/// Files that an earlier build wrote, and whose entry has left problem.yaml since.
void find_leftovers(const Problem& problem, Findings& findings) {
  const Ledger ledger = read_ledger(problem);
  for (const Test& test : problem.tests) {
    if (test.origin != Test::Origin::File || !ledger.contains(test.id())) continue;
    findings.faults.push_back(fmt::format(
        "{} is no longer in problem.yaml; run `judge test build {}`", test.id(), problem.id));
  }
}

}  // namespace

Findings verify_tests(Site& site, const Problem& problem, const Progress& progress) {
  Findings findings;
  Panel panel(site, problem, progress);
  panel.prepare({kRoles.begin(), kRoles.end()});
  note_missing_programs(panel, findings);
  find_leftovers(problem, findings);

  const std::vector<Test>& tests = problem.tests;
  std::vector<Inspection> inspections(tests.size());
  std::mutex mutex;
  std::size_t done = 0;
  Schedule::run(tests.size(), sensible_jobs(problem.limits.memory), site.stop,
                [&](Schedule::Worker& worker) {
                  Inspector inspector(site, problem);
                  while (const auto index = worker.next()) {
                    inspections[*index] = inspector.inspect(tests[*index]);
                    const std::scoped_lock lock(mutex);
                    progress("checking tests", ++done, tests.size());
                  }
                });

  std::map<std::string, std::string> by_input;
  for (std::size_t index = 0; index < tests.size(); ++index) {
    const Inspection& inspection = inspections[index];
    findings.faults.insert(findings.faults.end(), inspection.faults.begin(),
                           inspection.faults.end());
    if (const auto [first, is_new] = by_input.emplace(inspection.input_hash, tests[index].id());
        !is_new) {
      findings.faults.push_back(
          fmt::format("{} is a duplicate of {}; remove one", tests[index].id(), first->second));
    }
  }
  if (const auto count = std::ranges::count_if(inspections, &Inspection::is_oracle_too_slow)) {
    findings.notes.push_back(fmt::format("the oracle was too slow to confirm {}",
                                         text::counted(static_cast<std::size_t>(count), "answer")));
  }
  return findings;
}

}  // namespace judge
