#pragma once

#include "judge/json/json.h"
#include "judge/support/error.h"
#include "judge/web/http.h"

namespace judge::web {

/// Reads a JSON body as if it were a form: a number or a boolean becomes its text, and null is
/// left out. An empty body has no fields.
inline Fields fields_in(const Request& request) {
  const Json body = request.body.empty() ? Json::object({}) : Json::parse(request.body);
  if (body.kind() != Json::Kind::Object)
    throw InputError("the body must be a JSON object; see /api/openapi.json");
  Fields fields;
  for (const auto& [name, value] : body.members()) {
    if (value.kind() != Json::Kind::Null)
      fields[name] = value.kind() == Json::Kind::Text ? value.text() : value.dump();
  }
  return fields;
}

}  // namespace judge::web
