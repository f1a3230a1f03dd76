#include "judge/web/localization.h"

#include "base/strings.h"
#include "judge/model/compile_message.h"
#include "judge/support/text/catalogue.h"

namespace judge::web {

namespace {

Json translate(const Json& value, const std::string& language, bool is_message) {
  if (value.kind() == Json::Kind::Text && is_message)
    return text::translated(value.text(), language);
  if (value.kind() == Json::Kind::Array)
    return Json::array(value.items(),
                       [&](const Json& it) { return translate(it, language, is_message); });
  if (value.kind() != Json::Kind::Object) return value;
  const bool is_verbatim =
      value["verdict"].text() == id_of(Verdict::CE) && is_from_compiler(value["message"].text());
  Json::Members members = value.members();
  for (auto& [name, member] : members) {
    if (name == "amendments") continue;  // Their reasons are a person's own words.
    member = translate(
        member, language,
        (name == "message" && !is_verbatim) || name.ends_with("fault") ||
            name.starts_with("why_") ||
            base::is_among(name,
                           "error file_errors hints note notes origin reason warning warnings"));
  }
  return Json::object(members);
}

}  // namespace

Json localized(const Json& value, const std::string& language) {
  return language == "ko" ? translate(value, language, false) : value;
}

}  // namespace judge::web
