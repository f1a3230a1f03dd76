#include "judge/authoring/init_workspace.h"

#include <fmt/format.h>

#include "judge/problem/package.h"
#include "judge/support/disk/file_transaction.h"
#include "judge/support/disk/files.h"
#include "judge/support/embedded.h"
#include "judge/support/error.h"
#include "judge/support/text/names.h"

namespace judge {

namespace {

void copy_folder(const fs::path& from, const fs::path& to, disk::FileTransaction& transaction) {
  for (const auto& entry : fs::recursive_directory_iterator(from)) {
    if (entry.is_regular_file())
      transaction.write(to / entry.path().lexically_relative(from), base::Fd::open(entry.path()));
  }
}

}  // namespace

Workspace init_workspace(const fs::path& folder, const Workspace& model,
                         const std::vector<std::string>& ids) {
  if (folder.empty()) throw InputError("the folder's name is empty; give one, or leave it out");
  disk::FileTransaction transaction(folder);
  for (const std::string& id : ids) {
    for (const char* kind : Workspace::kFolders) {
      const fs::path part = fs::path(kind) / id;
      if (std::error_code unreadable; fs::exists(folder / part, unreadable)) {
        throw InputError("{} exists already; choose another folder, or move that one away",
                         disk::display_path(folder / part));
      }
      if (fs::exists(model.root() / part)) copy_folder(model.root() / part, part, transaction);
    }
  }
  if (!fs::exists(fs::symlink_status(folder / "judge.yaml")))
    transaction.write("judge.yaml", embedded_file("judge.yaml"));
  for (const char* name : {"problems", "assignments"}) fs::create_directories(folder / name);
  transaction.commit();
  return Workspace(folder);
}

}  // namespace judge
