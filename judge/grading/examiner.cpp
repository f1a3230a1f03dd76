#include "judge/grading/examiner.h"

#include <algorithm>

#include "judge/disk/content.h"
#include "judge/grading/answers.h"
#include "judge/grading/working_files.h"
#include "judge/model/error.h"

namespace judge {
namespace {

constexpr Bytes kEvidenceSize = base::kib(32);

}  // namespace

sandbox::Limits limits_on(const Problem& problem, const Language& language) {
  // Only a built-in checker needs the output to be like the answer.
  const bool must_fit = !problem.checker.is_custom() && !problem.interactor;
  const Bytes largest =
      std::max(disk::largest_answer(problem), problem.interactor ? base::mib(64) : Bytes());
  if (const Bytes limit = problem.limits.output.value_or(largest); must_fit && largest > limit) {
    const auto test = std::ranges::find_if(problem.tests, [&](const Test& it) {
      return it.answer && disk::size_of(*it.answer) > limit;
    });
    throw JudgeError("the answer to {} is larger than the output limit of {}; raise that limit",
                     test->id(), to_text(limit));
  }
  return limits_for(problem.limits, language.allowance, largest);
}

Examiner::Brief::Brief(Site& at, const Problem& on, const Program& of)
    : site(at),
      problem(on),
      program(of),

      spec(of.spec(limits_on(on, *of.language))) {
  spec.limits.scratch = scratch_for(problem, program.working_files, spec.limits.output);
}

TestResult Examiner::examine(const Test& test, const std::function<bool(Timing)>& before_retry) {
  TestResult blank;
  blank.name = test.id();
  blank.is_sample = test.is_sample;
  try {
    const base::Fd answer =
        test.answer ? disk::open_content(*test.answer, brief_.problem) : base::Fd();

    TestResult fastest;
    std::vector<Attempt> attempts;
    std::vector<Timing> timings;
    do {
      Arbiter::Case it{test.settings, input_from(test.input, brief_.problem), answer};

      TestResult result = blank;
      timings.push_back(attempt(test, it, result));
      attempts.push_back(result);
      if (attempts.size() == 1 || result.time < fastest.time) fastest = std::move(result);
    } while (needs_another_attempt(timings) && before_retry(timings.back()));

    if (attempts.size() > 1) fastest.attempts = std::move(attempts);
    fastest.is_close = is_close(timings);
    return fastest;
  } catch (const std::exception& error) {
    sandbox_.reset();
    arbiter_.reset();
    blank.verdict = Verdict::JE;
    blank.message = error.what();
    return blank;
  }
}

/// Limits apply to each pass, so the figures are those of the worst.
Timing Examiner::attempt(const Test& test, Arbiter::Case& it, TestResult& result) {
  const Problem& problem = brief_.problem;
  Timing timing = Timing::Clear;
  for (int number = 1;; ++number) {
    const Pass pass = run_pass(it);
    const sandbox::Usage& usage = pass.outcome.usage;
    const Verdict verdict = result.verdict = pass.assessment.verdict;
    if (usage.cpu >= result.time &&
        (verdict == Verdict::AC || verdict == Verdict::TLE || !problem.interactor)) {
      timing = timing_of(pass.outcome, brief_.spec.limits);
    }
    result.time = std::max(result.time, usage.cpu);
    result.wall = std::max(result.wall, usage.wall);
    result.memory = std::max(result.memory, usage.memory);
    result.threads = std::max(result.threads, usage.tasks);
    if (verdict != Verdict::AC || brief_.transcript) result.evidence = evidence_of(pass, it);
    if (verdict == Verdict::AC && it.advance()) {
      if (number == problem.most_passes)
        throw JudgeError("the checker asks for more than the {} passes that the problem allows",
                         number);
      continue;
    }
    const bool names_pass = problem.most_passes > 1 && verdict != Verdict::AC;
    result.message = (names_pass ? fmt::format("pass {}: ", number) : "") + pass.assessment.message;
    const double score = score_for(pass.assessment, test.worth);
    if (!problem.scoring.empty()) result.score = score;
    result.given_points = pass.assessment.points;
    result.given_share = pass.assessment.share;
    return timing;
  }
}

Examiner::Pass Examiner::run_pass(Arbiter::Case& it) {
  const sandbox::Provisions provisions =
      provisions_for(brief_.problem, brief_.program.working_files, it.settings, it.input);
  if (brief_.problem.interactor) return converse(it, provisions);

  Pass pass{sandbox().run(it.input, provisions)};
  collect_output(pass.outcome, brief_.problem);
  pass.assessment = {rule_on_run(pass.outcome)};
  if (pass.assessment.verdict != Verdict::AC) return pass;
  pass.assessment = arbiter().check(it, pass.outcome.output);
  if (pass.assessment.verdict == Verdict::AC) return pass;
  if (const auto ruling = rule_on_memory(pass.outcome.errors, *brief_.program.language))
    static_cast<Ruling&>(pass.assessment) = *ruling;
  return pass;
}

Examiner::Pass Examiner::converse(Arbiter::Case& it, const sandbox::Provisions& provisions) {
  auto [talk, assessment, output] =
      arbiter().interact(it, sandbox(), provisions, brief_.spec.limits);
  Pass pass{.outcome = std::move(talk.program),
            .transcript = Excerpt{talk.transcript, talk.is_transcript_whole ? 0U : 1U}};
  if (talk.has_overflowed) pass.outcome.ending = sandbox::Ending::OutputLimit;
  pass.assessment = {rule_on_run(pass.outcome)};
  const bool is_first_word =
      assessment && talk.has_interactor_ended_first && assessment->verdict != Verdict::AC;
  if (assessment && (is_first_word || pass.assessment.verdict == Verdict::AC))
    pass.assessment = *assessment;
  return pass;
}

Ruling Examiner::rule_on_run(sandbox::Outcome& outcome) const {
  const sandbox::Limits& limits = brief_.spec.limits;
  if (brief_.patience > 1 && outcome.usage.cpu > limits.cpu) {
    outcome.killed |= outcome.usage.cpu > limits.cpu * 5 / 4;  // No near miss.
    outcome.ending = sandbox::Ending::CpuLimit;
  }
  if (outcome.succeeded() && outcome.output && outcome.output.size() > limits.output)
    outcome.ending = sandbox::Ending::OutputLimit;
  return rule_on(outcome, outcome.errors, limits, *brief_.program.language);
}

Evidence Examiner::evidence_of(const Pass& pass, const Arbiter::Case& it) const {
  const auto& difference = pass.assessment.difference;
  Evidence evidence{.input = excerpt_of(disk::source_of(it.input.file()), kEvidenceSize),
                    .errors = {.text = brief_.program.layout.in_users_terms(pass.outcome.errors)}};
  if (pass.transcript) {
    evidence.dialogue = *pass.transcript;
    return evidence;
  }
  if (it.answer) {
    evidence.answer =
        excerpt_of(disk::source_of(it.answer), kEvidenceSize,
                   difference ? std::optional(difference->answer_offset) : std::nullopt);
  }
  evidence.output =
      excerpt_of(disk::source_of(pass.outcome.output), brief_.transcript.value_or(kEvidenceSize),
                 difference ? std::optional(difference->output_offset) : std::nullopt);
  return evidence;
}

sandbox::Sandbox& Examiner::sandbox() {
  if (sandbox_) return *sandbox_;
  sandbox::Spec spec = brief_.spec;
  spec.limits.cpu = std::chrono::ceil<Duration>(spec.limits.cpu * brief_.patience);
  spec.limits.wall += spec.limits.cpu - brief_.spec.limits.cpu;
  return sandbox_.emplace(brief_.site.host.setup(), spec, stop_);
}

Arbiter& Examiner::arbiter() {
  return arbiter_ ? *arbiter_ : arbiter_.emplace(brief_.site, brief_.problem);
}

}  // namespace judge
