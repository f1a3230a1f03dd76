#include "judge/report/json.h"

#include <nlohmann/json.hpp>

#include <cmath>

#include "judge/text/utf8.h"

namespace judge {

using Library = nlohmann::ordered_json;

struct Json::Value {
  explicit Value(Library value) : json(std::move(value)) {}
  Library json;
};

Json::Json() : Json(std::make_shared<const Value>(nullptr)) {}

Json::Json(std::string_view text) : Json(std::make_shared<const Value>(text::repaired(text))) {}

Json::Json(bool value) : Json(std::make_shared<const Value>(value)) {}

Json::Json(double value)
    : Json(std::make_shared<const Value>(value == std::trunc(value) ? Library(std::llround(value))
                                                                    : Library(value))) {}

Json::Json(const std::vector<Json>& items) {
  Library array = Library::array();
  for (const Json& item : items) array.push_back(item.value_->json);
  value_ = std::make_shared<const Value>(std::move(array));
}

Json Json::object(const Members& members) {
  Library map = Library::object();
  for (const auto& [key, member] : members) map[key] = member.value_->json;
  return Json(std::make_shared<const Value>(std::move(map)));
}

std::string Json::dump() const {
  // JSON escapes only the lower control codes by itself; a terminal obeys others too.
  std::string text = value_->json.dump();
  if (text::printable(text) == text) return text;
  constexpr bool kAsciiOnly = true;
  return value_->json.dump(-1, ' ', kAsciiOnly);
}

}  // namespace judge
