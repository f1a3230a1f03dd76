#include "judge/cli/arguments/named_submission.h"

#include "base/strings.h"

namespace judge::cli {

std::int64_t parse_id(const std::string& text) {
  if (const auto id = base::parse_number<std::int64_t>(text)) return *id;
  throw InputError(R"("{}" is not a submission's number; `judge history` lists them)", text);
}

NamedSubmission NamedSubmission::find(Session& session, const std::string& text) {
  const std::int64_t id = parse_id(text);
  return {id, session.existing_history(fmt::format("there is no submission {}", id))};
}

}  // namespace judge::cli
