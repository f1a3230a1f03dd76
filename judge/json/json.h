#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/ranges.h"
#include "judge/model/verdict.h"
#include "judge/support/quantity.h"

namespace judge {

/// An immutable JSON value. It wraps nlohmann-json, which is slow to compile. Strings may be given
/// as any bytes, and are converted to valid UTF-8.
class Json {
 public:
  using Members = std::vector<std::pair<std::string, Json>>;

  /// Creates null.
  Json();
  Json(std::string_view text);
  Json(const std::string& text) : Json(std::string_view(text)) {}
  Json(const char* text) : Json(std::string_view(text)) {}
  Json(bool value);
  /// A whole number is printed without a decimal point.
  Json(double value);
  Json(std::integral auto value) : Json(static_cast<double>(value)) {}
  /// A duration becomes a number of milliseconds.
  Json(Duration time) : Json(static_cast<double>(time.count()) / 1000) {}
  Json(Verdict verdict) : Json(id_of(verdict)) {}
  Json(const std::vector<Json>& items);
  Json(const std::vector<std::string>& items)
      : Json(std::vector<Json>(items.begin(), items.end())) {}
  template <typename Inner>
  Json(const std::optional<Inner>& value) : Json(value ? Json(*value) : Json()) {}

  /// Returns an array with `convert` applied to each item.
  static Json array(const auto& items, const auto& convert) {
    return base::map_to_vector(items, [&](const auto& item) { return Json(convert(item)); });
  }
  /// Returns an object with the members of all lists. A later member replaces one of the same name.
  static Json object(const Members& members, const Members& more = {}, const Members& last = {});

  std::string dump() const;

  /// Throws an InputError that gives the position of the syntax error.
  static Json parse(std::string_view text);
  enum class Kind : std::uint8_t { Null, Boolean, Number, Text, Array, Object };
  Kind kind() const;
  /// Returns null if there is no such member.
  Json operator[](const std::string& key) const;
  /// These three return an empty result if the value is of another kind.
  std::string text() const;
  std::vector<Json> items() const;
  Members members() const;

 private:
  struct Value;
  explicit Json(Value value);

  std::shared_ptr<const Value> value_;
};

template <typename Item>
Json to_json(const std::vector<Item>& items) {
  return Json::array(items, [](const Item& item) { return to_json(item); });
}

inline Json text_or_null(std::string_view text) {
  return text.empty() ? Json() : Json(text);
}

inline void append(Json::Members& members, const Json::Members& more) {
  members.insert(members.end(), more.begin(), more.end());
}

}  // namespace judge
