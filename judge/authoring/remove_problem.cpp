#include "judge/authoring/remove_problem.h"

#include <fmt/format.h>

#include "judge/problem/package.h"
#include "judge/support/disk/file_transaction.h"
#include "judge/support/disk/files.h"
#include "judge/support/embedded.h"
#include "judge/support/error.h"
#include "judge/support/text/names.h"

namespace judge {

fs::path remove_problem(const Workspace& workspace, const std::string& id) {
  if (workspace.is_read_only())
    throw InputError(
        "the built-in problems cannot be removed; `judge init --empty` makes a workspace without "
        "them");
  disk::FileTransaction transaction(workspace.root());
  const auto paths = workspace.problem_paths();
  if (!paths.contains(id))
    throw InputError("{}", text::unknown("problem", id, workspace.problem_ids()));
  fs::path place = fs::path(".judge/removed") / id;
  for (int number = 2; fs::exists(workspace.root() / place); ++number)
    place.replace_filename(fmt::format("{}-{}", id, number));
  for (const char* kind : Workspace::kFolders) {
    for (const std::string& name : disk::list_folder(workspace.root() / kind)) {
      // A package may be there both as an archive and unpacked.
      if (package_name(workspace.root() / kind / name) == id)
        transaction.move(fs::path(kind) / name, place / kind / name);
    }
  }
  transaction.commit();
  return workspace.root() / place;
}

}  // namespace judge
