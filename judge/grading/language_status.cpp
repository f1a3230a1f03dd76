#include "judge/grading/language_status.h"

#include <fmt/format.h>
#include <unistd.h>

#include "judge/grading/grade.h"

namespace judge {
namespace {

std::string remedy_for(const JudgeHost& host, std::string_view error) {
  const bool sees_hosts_folders = host.sandbox.setup().isolation != sandbox::Isolation::Namespaces;
  if (geteuid() == 0 && sees_hosts_folders &&
      error.find("Permission denied") != std::string_view::npos) {
    return "\nroot's runs are the user nobody; move the toolchain to /opt, or let others pass "
           "through each folder above it with `chmod o+x`";
  }
  return "\nif it needs files outside /usr, list their folders as its toolchain in languages.yaml";
}

}  // namespace

LanguageStatus inspect_language(const JudgeHost& host, const Language& language) {
  LanguageStatus status;
  try {
    require_installed(language);
    status.is_installed = true;
    status.version = host.builder.version_of(language);
  } catch (const std::exception& error) {
    status.error = error.what();
    if (status.is_installed && host.sandbox.is_usable())
      status.error += remedy_for(host, status.error);
  }
  return status;
}

LanguageStatus test_language(JudgeHost& host, const Language& language, double time_factor) {
  LanguageStatus status = inspect_language(host, language);
  if (!status.error.empty() || language.hello.empty()) return status;

  Problem problem;
  problem.limits.time = std::chrono::seconds(10);
  problem.limits.time_factor = time_factor;
  problem.tests = {{.group = "doctor",
                    .name = "hello",
                    .input = std::string(),
                    .answer = std::string("hello\n")}};
  // Force a cache miss, since a cached program does not show that the compiler still works.
  Language uncached = language;
  uncached.precompile.reset();
  uncached.environment.push_back(
      fmt::format("JUDGE_CHECKUP={}", std::chrono::system_clock::now().time_since_epoch().count()));
  const Judgement judgement = grade(host, problem, {"hello", language.hello, &uncached});
  if (judgement.verdict == Verdict::AC) return status;

  status.error = fmt::format("a program that prints hello gets {}: {}", id_of(judgement.verdict),
                             judgement.message);
  if (const TestResult* failure = judgement.first_failure(); failure && failure->streams)
    status.error += "\n" + failure->streams->errors.text;
  status.error += remedy_for(host, status.error);
  return status;
}

}  // namespace judge
