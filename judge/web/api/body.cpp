#include "judge/web/api/body.h"

#include "judge/json/json.h"
#include "judge/support/error.h"
#include "judge/support/text/decode.h"

namespace judge::web {

namespace {

void add(Form& form, const std::string& name, const Json& value) {
  if (value.kind() == Json::Kind::Object) {
    const bool is_text = value["text"].kind() == Json::Kind::Text;
    if (value["name"].text().empty() || is_text == (value["base64"].kind() == Json::Kind::Text))
      throw InputError(R"(a file in "{}" needs a "name", and either "text" or "base64")", name);
    form.files[name].push_back(
        {value["name"].text(),
         is_text ? value["text"].text() : text::from_base64(value["base64"].text())});
  } else if (value.kind() != Json::Kind::Null) {
    form.emplace(name, value.kind() == Json::Kind::Text ? value.text() : value.dump());
  }
}

}  // namespace

Form fields_in(const Request& request) {
  const Json body = request.body.empty() ? Json::object({}) : Json::parse(request.body);
  if (body.kind() != Json::Kind::Object)
    throw InputError("the body must be a JSON object; see /api/openapi.json");
  Form form;
  for (const auto& [name, value] : body.members()) {
    for (const Json& item :
         value.kind() == Json::Kind::Array ? value.items() : std::vector(1, value))
      add(form, name, item);
  }
  return form;
}

}  // namespace judge::web
