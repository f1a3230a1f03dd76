#include "judge/web/templates.h"

#include <kainjow/mustache.hpp>

#include "base/fd.h"
#include "base/strings.h"
#include "judge/support/disk/files.h"
#include "judge/support/disk/hash.h"
#include "judge/support/error.h"
#include "judge/support/text/catalogue.h"
#include "judge/support/text/utf8.h"

namespace judge::web {
namespace {

namespace mustache = kainjow::mustache;

/// Converts JSON to Mustache data. Null and "" become false, so that a section can test them.
mustache::data data_of(const Json& value) {
  switch (value.kind()) {
    case Json::Kind::Text:
      if (const std::string text = value.text(); !text.empty()) return text::printable_lines(text);
      return false;
    case Json::Kind::Number:
      return value.dump();
    case Json::Kind::Array: {
      mustache::data list(mustache::data::type::list);
      for (const Json& item : value.items()) list.push_back(data_of(item));
      return list;
    }
    case Json::Kind::Object: {
      mustache::data object;
      for (const auto& [key, member] : value.members()) object.set(key, data_of(member));
      return object;
    }
    case Json::Kind::Null:
    case Json::Kind::Boolean:
      break;
  }
  return value.dump() == "true";
}

}  // namespace

Templates::Templates(const fs::path& folder) {
  if (!fs::exists(folder / "pages"))
    throw JudgeError("the web pages are missing from {}; install the judge again", folder.string());
  for (const std::string& name : disk::list_folder(folder / "pages"))
    pages_[fs::path(name).stem()] = base::Fd::open(folder / "pages" / name).read();
  for (const fs::path& from : {folder / "static", folder.parent_path() / "javascript"}) {
    for (const std::string& name : disk::list_folder(from)) {
      if (!fs::exists(from / name)) continue;  // A library is a link, and may not be installed.
      const std::string bytes = base::Fd::open(from / name).read();
      assets_[name] = {bytes, disk::hash_of(bytes)};
    }
  }
}

std::string Templates::render(const std::string& page, const Json::Members& values,
                              const std::string& language) const {
  return expand("layout", page, values, language);
}

std::string Templates::render_part(const std::string& name, const Json::Members& values,
                                   const std::string& language) const {
  return expand(name, name, values, language);
}

std::string Templates::expand(const std::string& outer, const std::string& page,
                              const Json::Members& values, const std::string& language) const {
  mustache::data words;
  for (const auto& [key, word] : text::page_words(language)) words.set(key, word);
  mustache::data data = data_of(Json::object(values));
  data.set("t", words);
  for (const auto& [name, text] : pages_)
    data.set(name + ".html", mustache::partial([&text] { return text; }));
  data.set("page", mustache::partial([&] { return pages_.at(page); }));
  mustache::mustache layout(pages_.at(outer));
  std::string html = layout.render(data);
  if (!layout.is_valid())
    throw JudgeError("the template {} is broken: {}", page, layout.error_message());
  return html;
}

std::string media_type_of(const fs::path& name) {
  static const std::map<std::string, std::string> kTypes = {
      {".css", "text/css; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".json", "application/json"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
      {".jpg", "image/jpeg"},
      {".jpeg", "image/jpeg"},
      {".gif", "image/gif"},
      {".webp", "image/webp"},
      {".pdf", "application/pdf"}};
  const auto found = kTypes.find(base::lower_ascii(name.extension().string()));
  return found == kTypes.end() ? "" : found->second;
}

}  // namespace judge::web
