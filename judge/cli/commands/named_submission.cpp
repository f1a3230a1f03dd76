#include "judge/cli/commands/named_submission.h"

#include "base/strings.h"
#include "judge/disk/files.h"

namespace judge::cli {

NamedSubmission NamedSubmission::find(Session& session, const std::string& text) {
  const auto id = base::parse_number<std::int64_t>(text);
  if (!id)
    throw InputError(R"("{}" is not a submission's number; `judge history` lists them)", text);
  std::optional<History> history = History::open_existing(session.history_path());
  if (!history) {
    throw InputError("there is no submission {}, as there is no history at {} yet", *id,
                     disk::shown(session.history_path()));
  }
  return {*id, std::move(*history)};
}

}  // namespace judge::cli
