#include "judge/web/http.h"

#include <fmt/format.h>

namespace judge::web {

std::vector<std::string> Fields::list(const std::string& name) const {
  std::vector<std::string> items;
  for (auto [it, last] = equal_range(name); it != last; ++it)
    std::ranges::copy(base::split(it->second, ","), std::back_inserter(items));
  return items;
}

std::string Request::url() const {
  return url_of(base::replace_all(url_encoded(path), "%2F", "/"), query);
}

Response Response::attachment(const std::string& name, std::string bytes) {
  return {
      .type = "application/octet-stream",
      .body = std::move(bytes),
      .headers = {{"Content-Disposition", "attachment; filename*=UTF-8''" + url_encoded(name)}}};
}

std::string url_encoded(std::string_view text) {
  std::string result;
  for (const char c : text) {
    const bool is_plain =
        base::is_letter(c) || base::is_digit(c) || c == '-' || c == '.' || c == '_';
    result += is_plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return result;
}

std::string url_of(const std::string& path, const Fields& query) {
  std::string url = path;
  for (const auto& [name, value] : query) {
    if (!value.empty())
      url += fmt::format("{}{}={}", url.size() == path.size() ? '?' : '&', url_encoded(name),
                         url_encoded(value));
  }
  return url;
}

}  // namespace judge::web
