#include "judge/problem/handouts.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/strings.h"
#include "judge/problem/statement.h"
#include "judge/problem/test_data.h"
#include "judge/support/disk/files.h"
#include "judge/support/text/utf8.h"

namespace judge {

namespace {

bool is_offered(const fs::path& file, const Problem& problem) {
  std::error_code absent;
  disk::Boundary boundary = problem.link_boundary();
  if (!problem.package) boundary.push_back(problem.test_folder);
  return fs::is_regular_file(file, absent) && disk::stays_inside(file, boundary);
}

std::string text_of(const TestData& content, const Problem& problem) {
  constexpr Bytes kLongest = base::kib(64);
  return text::shortened(open_test_data(content, problem).reopen().read(kLongest + kLongest),
                         kLongest.count());
}

/// Reads the first of the files `stem` + suffix that exists.
std::optional<std::string> first_of(const std::string& stem,
                                    std::initializer_list<const char*> suffixes,
                                    const Problem& problem) {
  for (const char* suffix : suffixes) {
    if (is_offered(stem + suffix, problem)) return text_of(fs::path(stem + suffix), problem);
  }
  return std::nullopt;
}

/// Polygon writes the samples beside the statement, with their answers.
std::vector<Sample> polygon_samples(const Problem& problem) {
  const fs::path folder = choose_statement(problem, "en").parent_path();
  std::vector<Sample> samples;
  for (const Test& test : problem.with_samples_only().tests) {
    const std::string stem = folder / fmt::format("example.{:02}", samples.size() + 1);
    const auto input = first_of(stem, {""}, problem);
    if (!input) return {};
    samples.push_back({test.id(), *input, first_of(stem, {".a"}, problem)});
  }
  return samples;
}

std::map<std::string, fs::path> files_in(const fs::path& folder, const Problem& problem) {
  constexpr std::size_t kMaxEntries = 1000;
  std::map<std::string, fs::path> files;
  if (!fs::is_directory(folder) || !disk::stays_inside(folder, problem.link_boundary()))
    return files;
  const auto leads_outside = [&](const fs::path& it) {
    return !disk::link_fault(it, problem.link_boundary()).empty();
  };
  for (const fs::path& name :
       disk::list_tree(folder, {kMaxEntries, problem.link_boundary(), leads_outside}))
    files[text::to_nfc(name.string())] = folder / name;
  return files;
}

}  // namespace

std::vector<Sample> samples_to_show(const Problem& problem) {
  if (problem.package && problem.package->format == Package::Format::Polygon) {
    if (auto samples = polygon_samples(problem); !samples.empty()) return samples;
  }
  const fs::path folder =
      problem.is_icpc_package() ? problem.folder() / "data" : problem.test_folder;
  std::vector<Sample> samples;
  for (const Test& test : problem.tests) {
    if (!test.is_sample || test.generation) continue;
    const std::string stem = folder / test.id();
    Sample& sample = samples.emplace_back(
        Sample{test.id(),
               first_of(stem, {".in.statement"}, problem).value_or(text_of(test.input, problem))});
    if (problem.is_icpc_package())
      sample.answer = first_of(stem, {".ans.statement", ".out"}, problem);
    if (!sample.answer && test.answer) sample.answer = text_of(*test.answer, problem);
    sample.dialogue = first_of(stem, {".interaction"}, problem).value_or("");
  }
  // In the legacy format, a dialogue need not belong to a test.
  if (!problem.is_icpc_package()) return samples;
  for (const auto& [name, file] : files_in(folder / "sample", problem)) {
    const std::string id = "sample" / fs::path(name).replace_extension();
    if (file.extension() == ".interaction" && !base::contains(samples, id, &Sample::name))
      samples.push_back({.name = id, .dialogue = text_of(file, problem)});
  }
  return samples;
}

std::string handout_name(const Test& test, const Problem& problem) {
  const auto is_namesake = [&](const Test& it) {
    return it.name == test.name && it.group != test.group && (test.is_sample || !it.is_sample);
  };
  return std::ranges::any_of(problem.tests, is_namesake) ? base::replace_all(test.id(), "/", "-")
                                                         : test.name;
}

std::map<std::string, TestData> attachments_of(const Problem& problem) {
  const auto files = files_in(problem.folder() / "attachments", problem);
  std::map<std::string, TestData> attachments(files.begin(), files.end());
  for (const Test& test : problem.tests) {
    if (problem.is_output_only)
      attachments.emplace(handout_name(test, problem) + ".in", test.input);
  }
  return attachments;
}

std::map<std::string, fs::path> starters_of(const Problem& problem) {
  return files_in(problem.folder() / "starter", problem);
}

}  // namespace judge
