#include "judge/authoring/export/export.h"

#include <unistd.h>

#include <cstdio>
#include <cstring>

#include "base/locked_temp_folder.h"
#include "base/strings.h"
#include "base/system_call.h"
#include "judge/authoring/export/package_draft.h"
#include "judge/authoring/verify.h"
#include "judge/grading/preparation.h"
#include "judge/problem/generated_tests.h"
#include "judge/problem/package.h"
#include "judge/problem/test_data.h"
#include "judge/support/disk/files.h"
#include "judge/support/disk/hash.h"
#include "judge/support/disk/packing.h"
#include "sandbox/sandbox.h"

namespace judge {
namespace {

using exporting::PackageDraft;

constexpr std::string_view kShortNameLetters = "abcdefghijklmnopqrstuvwxyz0123456789";

bool is_zip(const fs::path& path) {
  return base::lower_ascii(path.extension().string()) == ".zip";
}

[[noreturn]] void refuse_existing(const fs::path& target) {
  throw InputError("{} already exists; remove it, or name another place with -o",
                   disk::display_path(target));
}

void require_exportable(const Problem& problem) {
  if (problem.is_icpc_package())
    throw InputError("{} is an ICPC package already; use it as it is", problem.id);
  if (problem.is_output_only)
    throw InputError("{} is output-only, and DOMjudge and Kattis cannot judge that; keep it here",
                     problem.id);
  if (!problem.input_file.empty() || !problem.output_file.empty()) {
    throw InputError(
        "submissions to {} use the file {}, and ICPC packages support only standard input and "
        "output; change the problem to use those",
        problem.id, problem.input_file.empty() ? problem.output_file : problem.input_file);
  }
  require_complete(problem);
}

void require_usable_target(const fs::path& target) {
  if (std::error_code absent; fs::exists(fs::symlink_status(target, absent)))
    refuse_existing(target);
  const fs::path extension = target.extension();
  if (extension == ".tar" || extension == ".tgz" || target.stem().extension() == ".tar")
    throw InputError("{} is named like a tar archive; name a .zip or a folder",
                     disk::display_path(target));
}

base::Fd open_parent(const fs::path& target) {
  base::Fd parent = base::Fd::try_open(target.parent_path(), O_RDONLY | O_DIRECTORY);
  if (!parent || access(target.parent_path().c_str(), W_OK) < 0) {
    const std::string reason = std::strerror(errno);
    throw InputError("cannot write in {}: {}; name another place with -o",
                     disk::display_path(target.parent_path()), reason);
  }
  return parent;
}

void write_files(const PackageDraft& draft, const fs::path& folder, const Progress& progress) {
  std::size_t done = 0;
  for (const auto& [name, file] : draft.files) {
    if (draft.host.stop.stop_requested()) throw base::Stopped();
    progress("writing", done++, draft.files.size());
    fs::create_directories((folder / name).parent_path());
    const base::Fd out = base::Fd::open(folder / name, O_WRONLY | O_CREAT | O_EXCL,
                                        file.kind == PackageDraft::Kind::Script ? 0777 : 0666);
    if (file.kind == PackageDraft::Kind::TestData) {
      out.write_file(open_test_data(file.content, draft.problem));
    } else if (const auto* path = std::get_if<fs::path>(&file.content)) {
      out.write_file(base::Fd::open(*path));
    } else {
      out.write(std::get<std::string>(file.content));
    }
  }
}

/// Renames without overwriting, because `target` may have been created during the export.
void move_into_place(const fs::path& staged, const fs::path& target) {
  int result = renameat2(AT_FDCWD, staged.c_str(), AT_FDCWD, target.c_str(), RENAME_NOREPLACE);
  if (result < 0 && errno == EINVAL) {  // NFS does not know the flag.
    require_usable_target(target);
    result = std::rename(staged.c_str(), target.c_str());
  }
  if (result < 0 && errno == EEXIST) refuse_existing(target);
  base::check(result, "create", target.string());
}

/// Loads what was written, as another judge would, and warns of each fault in it.
void verify_written(PackageDraft& draft, const fs::path& folder, const Progress& progress) {
  std::vector<std::string> faults;
  try {
    Problem written = read_package(folder);
    written.limits.time_factor = draft.problem.limits.time_factor;
    VerificationCache known_results;
    faults = verify(draft.host, written, {}, known_results, progress).faults;
  } catch (const InputError& error) {
    faults = {error.what()};
  }
  for (const std::string& fault : faults)
    draft.warn("the exported package has a fault: {}",
               base::replace_all(fault, disk::display_path(folder / ""), ""));
}

void publish(PackageDraft& draft, const base::Fd& parent, const fs::path& target,
             const Progress& progress) {
  base::LockedTempFolder::sweep(parent);
  const base::LockedTempFolder staging(parent);
  const fs::path folder = target.parent_path() / staging.name() / "package";
  write_files(draft, folder, progress);
  verify_written(draft, folder, progress);
  if (!is_zip(target)) return move_into_place(folder, target);

  const auto names = base::map_to_vector(draft.files, [](const auto& it) { return it.first; });
  const fs::path archive = folder.parent_path() / "package.zip";
  progress("compressing", 0, 0);
  disk::write_zip(folder, names, archive);
  if (draft.host.stop.stop_requested()) throw base::Stopped();
  move_into_place(archive, target);
}

}  // namespace

std::string short_name(const Problem& problem) {
  std::string name = base::lower_ascii(problem.id);
  std::erase_if(name, [](char c) { return kShortNameLetters.find(c) == std::string_view::npos; });
  return name.empty() ? "problem" + disk::hash_of(problem.id).substr(0, 6) : name;
}

ExportReport export_problem(JudgeHost& host, Problem problem, const fs::path& target,
                            const Progress& progress) {
  fs::path place = fs::absolute(target);
  if (!place.has_filename()) place = place.parent_path();
  require_exportable(problem);
  require_usable_target(place);
  const base::Fd parent = open_parent(place);
  complete_package(host, problem, progress);
  fill_in_answers(host, problem, progress);

  PackageDraft draft(host, problem);
  const std::string name = is_zip(place) ? place.stem() : place.filename();
  if (name.find_first_not_of(kShortNameLetters) != std::string::npos)
    draft.warn(R"(Kattis tools refuse the name "{}"; use only a-z and 0-9)", name);
  exporting::add_programs(draft);
  exporting::add_data(draft);
  exporting::add_included(draft);
  exporting::add_submissions(draft, progress);
  exporting::add_statements(draft);
  exporting::add_metadata(draft);
  publish(draft, parent, place, progress);
  return draft.report;
}

}  // namespace judge
