#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "judge/json/json.h"

namespace judge::web {

/// The contents of data/web, read once: page templates and static files. Only this class uses
/// Mustache.
class Templates {
 public:
  struct Asset {
    std::string bytes;
    std::string hash;
  };

  /// Throws JudgeError if the files are not installed.
  explicit Templates(const std::filesystem::path& folder);

  /// Renders a page inside the layout. `language` is "en" or "ko". Templates escape every value
  /// except those whose names end in _html.
  std::string render(const std::string& page, const Json::Members& values,
                     const std::string& language) const;
  /// Renders one template, without the layout.
  std::string render_part(const std::string& name, const Json::Members& values,
                          const std::string& language) const;

  const Asset* asset(const std::string& name) const {
    return assets_.contains(name) ? &assets_.at(name) : nullptr;
  }

 private:
  std::string expand(const std::string& outer, const std::string& page, const Json::Members& values,
                     const std::string& language) const;

  std::map<std::string, std::string> pages_;
  std::map<std::string, Asset> assets_;
};

/// Returns the media type for a file's extension, or "" if such files may not be served.
std::string media_type_of(const std::filesystem::path& name);

}  // namespace judge::web
