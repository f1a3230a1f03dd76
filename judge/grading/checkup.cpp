#include "judge/grading/checkup.h"

#include <fmt/format.h>
#include <unistd.h>

#include "judge/grading/grade.h"

namespace judge {
namespace {

std::string remedy_for(const Site& site, std::string_view trouble) {
  const bool sees_hosts_folders = site.host.setup().isolation != sandbox::Isolation::Namespaces;
  if (geteuid() == 0 && sees_hosts_folders &&
      trouble.find("Permission denied") != std::string_view::npos) {
    return "\nroot's runs are the user nobody; move the toolchain to /opt, or let others pass "
           "through each folder above it with `chmod o+x`";
  }
  return "\nif it needs files outside /usr, list their folders as its toolchain in languages.yaml";
}

}  // namespace

Checkup look_up(const Site& site, const Language& language) {
  Checkup checkup;
  try {
    require_installed(language);
    checkup.is_installed = true;
    checkup.version = site.builder.version_of(language);
  } catch (const std::exception& error) {
    checkup.trouble = error.what();
    if (checkup.is_installed && site.host.is_usable())
      checkup.trouble += remedy_for(site, checkup.trouble);
  }
  return checkup;
}

Checkup exercise(Site& site, const Language& language) {
  Checkup checkup = look_up(site, language);
  if (!checkup.trouble.empty() || language.hello.empty()) return checkup;

  Problem problem;
  problem.limits.time = std::chrono::seconds(10);
  problem.tests = {{.group = "doctor",
                    .name = "hello",
                    .input = std::string(),
                    .answer = std::string("hello\n")}};
  // An entry in the cache would prove nothing about the compiler today.
  Language uncached = language;
  uncached.head_start.reset();
  uncached.environment.push_back(
      fmt::format("JUDGE_CHECKUP={}", std::chrono::system_clock::now().time_since_epoch().count()));
  const Judgement judgement = grade(site, problem, {"hello", language.hello, &uncached});
  if (judgement.verdict == Verdict::AC) return checkup;

  checkup.trouble = fmt::format("a program that prints hello gets {}: {}", id_of(judgement.verdict),
                                judgement.message);
  if (const TestResult* failure = judgement.first_failure(); failure && failure->evidence) {
    checkup.trouble += "\n" + failure->evidence->errors.text;
  }
  checkup.trouble += remedy_for(site, checkup.trouble);
  return checkup;
}

}  // namespace judge
