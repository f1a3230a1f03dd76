#include "judge/grading/examiner.h"

#include "judge/disk/content.h"
#include "judge/disk/hash.h"
#include "judge/grading/answers.h"

namespace judge {
namespace {

constexpr Bytes kEvidenceSize = base::kib(32);

}  // namespace

TestResult Examiner::examine(const Test& test, const std::function<bool(Timing)>& before_retry) {
  TestResult blank;
  blank.name = test.id();
  blank.is_sample = test.is_sample;
  try {
    const sandbox::Input input = input_from(test.input, brief_.problem);
    const base::Fd answer =
        test.answer ? disk::open_content(*test.answer, brief_.problem) : base::Fd();
    blank.input_hash = disk::hash_of(input.file());
    if (answer) blank.answer_hash = disk::hash_of(answer);

    TestResult fastest;
    std::vector<Attempt> attempts;
    std::vector<Timing> timings;
    do {
      const sandbox::Outcome outcome = run(input);
      TestResult result = blank;
      assess(outcome, input.file(), answer, result);
      attempts.push_back(result);
      timings.push_back(timing_of(outcome, brief_.spec.limits));
      if (attempts.size() == 1 || result.time < fastest.time) fastest = std::move(result);
    } while (needs_another_attempt(timings) && before_retry(timings.back()));

    if (attempts.size() > 1) fastest.attempts = std::move(attempts);
    fastest.is_close = is_close(timings);
    return fastest;
  } catch (const std::exception& error) {
    sandbox_.reset();
    blank.verdict = Verdict::JE;
    blank.message = error.what();
    return blank;
  }
}

sandbox::Outcome Examiner::run(const sandbox::Input& input) {
  if (!sandbox_) sandbox_.emplace(brief_.setup, brief_.spec, stop_);
  return sandbox_->run(input);
}

void Examiner::assess(const sandbox::Outcome& outcome, const base::Fd& input,
                      const base::Fd& answer, TestResult& result) const {
  const Program& program = brief_.program;
  const TextSource expected = answer ? disk::source_of(answer) : source_of("");
  const TextSource output = disk::source_of(outcome.output);

  Ruling ruling = rule_on(outcome, outcome.errors, brief_.spec.limits, *program.language);
  std::optional<std::uint64_t> answer_mark;
  std::optional<std::uint64_t> output_mark;
  if (ruling.verdict == Verdict::AC && answer) {
    if (const auto difference = compare(brief_.problem.checker, expected, output)) {
      ruling = rule_on_memory(outcome.errors, *program.language)
                   .value_or(Ruling{Verdict::WA, difference->message});
      answer_mark = difference->answer_offset;
      output_mark = difference->output_offset;
    }
  }

  result.verdict = ruling.verdict;
  result.message = std::move(ruling.message);
  result.time = outcome.usage.cpu;
  result.wall = outcome.usage.wall;
  result.memory = outcome.usage.memory;
  result.threads = outcome.usage.tasks;
  if (result.verdict == Verdict::AC && !brief_.transcript) return;

  const Bytes size = brief_.transcript.value_or(kEvidenceSize);
  result.evidence = {.input = excerpt_of(disk::source_of(input), kEvidenceSize),
                     .answer = excerpt_of(expected, kEvidenceSize, answer_mark),
                     .output = excerpt_of(output, size, output_mark),
                     .errors = {.text = program.layout.in_users_terms(outcome.errors)}};
}

}  // namespace judge
