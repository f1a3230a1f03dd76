#include "judge/debugging/explain.h"

#include <algorithm>

#include "judge/debugging/diagnosis.h"
#include "judge/debugging/failure_search.h"
#include "judge/debugging/stress.h"
#include "judge/grading/grade.h"
#include "judge/problem/test_data.h"
#include "judge/support/disk/hash.h"
#include "judge/support/error.h"

namespace judge {
namespace {

/// Finds the test that has the recorded input, or returns null. The recorded name is tried first,
/// because tests with the same input may have different answers or arguments.
const Test* current_test(const TestResult& recorded, const Problem& problem) {
  const auto has_input = [&](const Test& test) {
    return disk::hash_of(open_test_data(test.input, problem)) == recorded.input_hash;
  };
  auto found = std::ranges::find(problem.tests, recorded.name, &Test::id);
  if (found == problem.tests.end() || !has_input(*found))
    found = std::ranges::find_if(problem.tests, has_input);
  return found == problem.tests.end() ? nullptr : &*found;
}

/// Returns the test's current data, even if it was renamed, or else the copy in the history.
TestInput test_input_of(const TestResult& recorded, const Problem& problem) {
  const std::string origin = "the test " + recorded.name;
  if (const Test* test = current_test(recorded, problem)) {
    TestInput test_input = test_input_from(*test, problem);
    test_input.origin = origin;
    return test_input;
  }
  const StreamExcerpts kept = recorded.streams.value_or(StreamExcerpts());
  if (!recorded.streams || !kept.input.is_whole() || problem.is_dialogue() || problem.package) {
    throw InputError(
        "{} has been changed or removed since; submit the source again, and explain that", origin);
  }
  return {origin, kept.input.text,
          kept.answer.is_whole() ? std::optional(kept.answer.text) : std::nullopt};
}

/// Grades `source` once on one input, with different limits.
Judgement rerun(const ProgramUnderTest& under_test, const ProblemLimits& limits,
                const Source& source, const TestInput& test_input) {
  Problem problem = under_test.problem.with_tests({{.group = "explain",
                                                    .name = "input",
                                                    .input = test_input.input,
                                                    .answer = test_input.answer,
                                                    .settings = test_input.settings}});
  problem.limits = limits;
  Judgement judgement =
      grade(under_test.host, problem, source,
            {.repeats_close_runs = false, .transcript = base::kib(32), .allow_unanswered = true});
  if (judgement.verdict == Verdict::JE) throw JudgeError("{}", judgement.message);
  return judgement;
}

std::string describe(const LimitOverrun& overrun, Verdict recorded) {
  const TestResult& result = overrun.result;
  const bool is_time = recorded == Verdict::TLE;
  const std::string limit =
      is_time ? to_text(overrun.given.time_limit) : to_text(overrun.given.memory_limit);
  const std::string raised =
      is_time ? to_text(overrun.raised.time_limit) : to_text(overrun.raised.memory_limit);
  if (result.verdict == recorded) {
    if (is_time && result.time < overrun.raised.time_limit) return result.message;
    return fmt::format("it needs more than {}, where the limit is {}: {}", raised, limit,
                       is_time ? "the algorithm is far too slow, or a loop never ends"
                               : "look for a structure or a recursion that grows without end");
  }
  const double ratio = is_time
                           ? std::chrono::duration<double>(result.time) / overrun.given.time_limit
                           : static_cast<double>(result.memory.count()) /
                                 static_cast<double>(overrun.given.memory_limit.count());
  return fmt::format(
      "given {}, it uses {}, {:.1f} times the limit of {}; {}", raised,
      is_time ? to_text(result.time) : to_text(result.memory), ratio, limit,
      result.verdict == Verdict::AC
          ? "its output is right"
          : fmt::format("then it gets {}: {}", id_of(result.verdict), result.message));
}

LimitOverrun measure_overrun(const ProgramUnderTest& under_test, const Source& source,
                             const Counterexample& failure) {
  constexpr Duration kLongestWait = 30s;
  const Language& language = *source.language;
  const sandbox::Limits given = limits_for(under_test.problem.limits, language.allowance, Bytes());
  ProblemLimits raised = under_test.problem.limits;
  if (failure.result.verdict == Verdict::TLE) {
    raised.time = std::max(2 * given.cpu, std::min(10 * given.cpu, kLongestWait));
    raised.allowances = false;
  } else {
    raised.memory =
        std::max(raised.memory, std::min(Bytes(4 * raised.memory.count()), base::mib(4096)));
  }
  const Judgement judgement = rerun(under_test, raised, source, failure);
  LimitOverrun overrun{
      .given = {.time_limit = given.cpu, .memory_limit = memory_limit_for(language, given.memory)},
      .raised = judgement.conditions,
      .result = judgement.tests.at(0)};
  overrun.description = describe(overrun, failure.result.verdict);
  return overrun;
}

std::optional<Diagnosis> diagnose_run(const TestResult& result, const Source& source) {
  return result.streams ? diagnose(result.streams->errors.text, files_of(source)) : std::nullopt;
}

void sanitize(Explanation& explanation, const ProgramUnderTest& under_test, Source source,
              const std::vector<TestInput>& test_inputs) {
  const std::optional<Language> language = with_sanitizers(*source.language);
  if (!language) return;
  source.language = &*language;
  // Sanitizers take several times the time, and much memory of their own.
  ProblemLimits limits = under_test.problem.limits;
  limits.time = std::max<Duration>(10s, 5 * limits.time);
  limits.memory = std::max(base::mib(1024), limits.memory + limits.memory);
  for (const TestInput& test_input : test_inputs) {
    const Judgement judgement = rerun(under_test, limits, source, test_input);
    if (judgement.verdict == Verdict::CE) {
      explanation.smallest.notes.push_back("it does not compile with sanitizers: " +
                                           judgement.message);
      return;
    }
    explanation.is_sanitized = true;
    const bool has_stopped = judgement.verdict == Verdict::RTE || judgement.verdict == Verdict::MLE;
    const auto diagnosis = has_stopped ? diagnose_run(judgement.tests.at(0), source) : std::nullopt;
    if (!diagnosis) continue;
    explanation.diagnosis = diagnosis;
    return;
  }
}

Explanation explain_failure(const ProgramUnderTest& under_test, const Source& source,
                            const TestInput& test_input, const TestResult& recorded,
                            const StressOptions& options) {
  const JudgeHost& host = under_test.host;
  Explanation explanation;
  if (recorded.verdict == Verdict::TLE || recorded.verdict == Verdict::MLE) {
    options.progress("running with a higher limit", 0, 0);
    explanation.smallest.failure = {test_input, recorded};
    explanation.overrun = measure_overrun(under_test, source, {test_input, recorded});
    return explanation;
  }

  std::vector<TestInput> test_inputs = {test_input};
  DifferentialRunner runner(under_test, host.stop);
  if (const auto again = runner.find_failure(test_input, always_retry)) {
    explanation.smallest = shrink_failure(under_test, *again, options);
    const Counterexample smallest = explanation.smallest.failure.value_or(*again);
    if (!host.stop.stop_requested())
      confirm_answer(smallest, runner.jury(), explanation.smallest.notes);
    if (smallest.input != test_input.input) test_inputs.insert(test_inputs.begin(), smallest);
    if (smallest.result.verdict == Verdict::RTE)
      explanation.diagnosis = diagnose_run(smallest.result, source);
  } else {
    explanation.smallest.notes.push_back(
        fmt::format("it passes {} now; either that test's answer has changed, or the program does "
                    "not behave the same in every run",
                    test_input.origin));
  }
  if (host.stop.stop_requested()) return explanation;
  options.progress("running under sanitizers", 0, 0);
  sanitize(explanation, under_test, source, test_inputs);
  return explanation;
}

std::set<std::string> hidden_inputs(const Problem& problem) {
  std::set<std::string> hashes;
  for (const Test& test : problem.tests) {
    if (!test.is_sample) hashes.insert(disk::hash_of(open_trimmed_test_data(test.input, problem)));
  }
  for (const Test& test : problem.with_samples_only().tests)
    hashes.erase(disk::hash_of(open_trimmed_test_data(test.input, problem)));
  return hashes;
}

}  // namespace

Explanation explain(JudgeHost& host, const Problem& problem, const Source& source,
                    const TestResult& recorded, const StressOptions& options, bool hides_tests) {
  const TestInput test_input = test_input_of(recorded, problem);
  options.progress("compiling", 0, 0);
  const Program program = require_compiled(host, problem, source);
  return explain_failure(
      {host, problem, program, hides_tests ? hidden_inputs(problem) : std::set<std::string>()},
      source, test_input, recorded, options);
}

Explanation explain_with_generator(JudgeHost& host, const Problem& problem, const Source& source,
                                   const StressOptions& options) {
  const Program program = require_compiled(host, problem, source);
  const ProgramUnderTest under_test{host, problem, program, hidden_inputs(problem)};
  JuryPrograms jury(host, problem, options.progress);
  jury.prepare({JuryRole::Generator, JuryRole::Reference, JuryRole::Validator});
  const auto failure =
      FailureSearch(under_test, jury, options.plan)
          .next(Deadline::clock::now() + options.search_time, {}, options.progress);
  return failure ? explain_failure(under_test, source, *failure, failure->result, options)
                 : Explanation();
}

}  // namespace judge
