#include <fmt/format.h>

#include "base/strings.h"
#include "judge/problem/formats/native/problem_yaml.h"
#include "judge/support/text/names.h"
#include "judge/support/yaml/node.h"

namespace judge {

namespace {

using yaml::in_quotes;

std::string list_of(const std::vector<std::string>& words) {
  return words.empty() ? "" : "[" + text::joined(base::map_to_vector(words, in_quotes), ", ") + "]";
}

std::string seconds_of(Duration time) {
  return fmt::format("{}s", std::chrono::duration<double>(time).count());
}

std::string size_of(Bytes size) {
  const auto count = size.count();
  return count % base::mib(1).count() == 0 ? fmt::format("{}MiB", count / base::mib(1).count())
                                           : fmt::format("{}B", count);
}

/// Writes a line for each key, except those with an empty value.
std::string lines_of(std::string_view indent,
                     const std::vector<std::pair<const char*, std::string>>& entries) {
  std::string lines;
  for (const auto& [key, value] : entries) {
    if (!value.empty()) lines += fmt::format("{}{}: {}\n", indent, key, value);
  }
  return lines;
}

std::string when(bool condition, const std::string& value) {
  return condition ? value : "";
}

std::string lines_of(const DeclaredGroup& group) {
  const auto& arguments = group.settings.validator_arguments;
  return fmt::format("  - name: {}\n", in_quotes(group.name)) +
         lines_of("    ",
                  {{"sample", when(group.is_sample, "true")},
                   {"points", group.points ? fmt::format("{}", *group.points) : ""},
                   {"scoring", when(group.points && group.is_summed, "sum")},
                   {"needs", list_of(group.needs)},
                   {"validator_args", arguments.empty() ? "" : list_of(arguments.begin()->second)},
                   {"checker_args", list_of(group.settings.checker_arguments)}});
}

}  // namespace

std::string write_problem_yaml(const Problem& problem, const std::vector<DeclaredGroup>& groups) {
  const ProblemLimits& limits = problem.limits;
  const Checker& checker = problem.checker;
  std::string yaml =
      lines_of("", {{"title", in_quotes(problem.title)}, {"tags", list_of(problem.tags)}});
  yaml += "limits:\n" +
          lines_of("  ", {{"time", seconds_of(limits.time)},
                          {"memory", size_of(limits.memory)},
                          {"output", limits.output ? size_of(*limits.output) : ""},
                          {"checker_time", when(limits.checker_time != ProblemLimits().checker_time,
                                                seconds_of(limits.checker_time))},
                          {"allowances", when(!limits.allowances, "false")}});
  yaml += lines_of(
      "", {{"checker", when(!problem.interactor || checker.is_custom(),
                            base::split(to_text(Checker{checker.kind}))[0])},
           {"tolerance",
            when(checker.kind == Checker::Kind::Float, fmt::format("{:g}", checker.tolerance))},
           {"ignore_case", when(checker.ignores_case && !problem.interactor, "true")},
           {"keep_lines",
            when(checker.keeps_lines && !checker.is_custom() && !problem.interactor, "true")},
           {"interactor", problem.interactor ? to_text(Checker{*problem.interactor}) : ""},
           {"passes", when(problem.max_passes > 1, std::to_string(problem.max_passes))},
           {"output_only", when(problem.is_output_only, "true")},
           {"validator", when(problem.has_icpc_validator, "icpc")},
           {"input_file", when(!problem.input_file.empty(), in_quotes(problem.input_file))},
           {"output_file", when(!problem.output_file.empty(), in_quotes(problem.output_file))},
           {"languages", list_of(problem.languages)},
           {"raw", when(problem.normalization == TextConversion::None, "true")}});
  yaml += "groups:\n";
  for (const DeclaredGroup& group : groups) yaml += lines_of(group);
  return yaml;
}

}  // namespace judge
