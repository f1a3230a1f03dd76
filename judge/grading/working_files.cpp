#include "judge/grading/working_files.h"

#include <sys/stat.h>

#include <algorithm>

#include "judge/disk/content.h"
#include "judge/disk/files.h"

namespace judge {
namespace {

std::vector<fs::path> files_of(const TestSettings& settings, const Problem& problem) {
  return settings.files.empty()
             ? std::vector<fs::path>()
             : disk::files_beneath(settings.files,
                                   {sandbox::Provisions::kMostSupplies, problem.folder()});
}

}  // namespace

void supply(sandbox::Provisions& provisions, const fs::path& name, base::Fd content) {
  auto& supplies = provisions.supplies;
  fs::path folder;
  for (const fs::path& part : name.parent_path()) {
    folder /= part / "";
    if (std::ranges::count(supplies, folder.string(), &sandbox::Supply::name) == 0)
      supplies.push_back({folder});
  }
  std::erase_if(supplies, [&](const sandbox::Supply& it) { return it.name == name; });
  supplies.push_back({name, std::move(content)});
}

sandbox::Provisions provisions_for(const Problem& problem,
                                   const std::map<std::string, fs::path>& data,
                                   const TestSettings& settings, const sandbox::Input& input) {
  sandbox::Provisions provisions{settings.arguments};
  for (const auto& [name, path] : data) supply(provisions, name, base::Fd::open(path));
  for (const fs::path& name : files_of(settings, problem))
    supply(provisions, name, base::Fd::open(settings.files / name));
  if (!problem.input_file.empty()) supply(provisions, problem.input_file, input.file().reopen());
  return provisions;
}

Bytes scratch_for(const Problem& problem, const std::map<std::string, fs::path>& data,
                  Bytes output_limit) {
  Bytes largest;
  for (const Test& test : problem.tests) {
    Bytes size = problem.input_file.empty() ? Bytes() : disk::size_of(test.input);
    for (const fs::path& name : files_of(test.settings, problem))
      size += disk::size_of(test.settings.files / name);
    largest = std::max(largest, size);
  }
  for (const auto& [name, path] : data) largest += disk::size_of(path);
  return sandbox::Limits().scratch + largest +
         (problem.output_file.empty() ? Bytes() : output_limit);
}

base::Fd salvage(const base::Fd& folder, const fs::path& name) {
  constexpr int kFlags = O_RDONLY | O_NOFOLLOW | O_NONBLOCK;
  base::Fd found = folder.try_open_inside(".");
  for (auto part = name.begin(); found && part != name.end(); ++part)
    found = found.try_open_inside(*part, kFlags);
  struct stat status{};
  if (!found || fstat(found.number(), &status) < 0 || !S_ISREG(status.st_mode)) return {};
  base::Fd copy = base::Fd::in_memory("salvaged");
  copy.write_file(found);
  return copy;
}

void collect_output(sandbox::Outcome& outcome, const Problem& problem) {
  if (problem.output_file.empty()) return;
  if (base::Fd file = salvage(outcome.scratch, problem.output_file))
    outcome.output = std::move(file);
}

}  // namespace judge
