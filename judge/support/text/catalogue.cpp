#include "judge/support/text/catalogue.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "base/strings.h"
#include "judge/support/embedded.h"
#include "judge/support/yaml/node.h"

namespace judge::text {

namespace {

constexpr int kDeepest = 5;

struct Pattern {
  /// The English text before, between and after the placeholders.
  std::vector<std::string> pieces;
  /// {0} copies the first part, and {0!} translates it as a message of its own. With {0#},
  /// the pattern fits only if that part is a number.
  std::string korean;
};

std::vector<std::string> pieces_of(std::string_view english) {
  std::vector<std::string> pieces;
  for (std::size_t end = english.find("{}"); end != std::string::npos; end = english.find("{}")) {
    pieces.emplace_back(english.substr(0, end));
    english.remove_prefix(end + 2);
  }
  pieces.emplace_back(english);
  return pieces;
}

struct Catalogue {
  Catalogue() {
    const yaml::Node root =
        yaml::parse(std::string(embedded_file("messages.yaml")), "messages.yaml");
    const auto each = [&](const char* section, const auto& add) {
      for (const yaml::Node map = root.require(section); const yaml::Node& key : map.keys())
        add(key.text(), map.require(key.text()));
    };
    each("pages", [&](const std::string& key, const yaml::Node& both) {
      english_words[key] = both.words().at(0);
      korean_words[key] = both.words().at(1);
    });
    each("terminal",
         [&](const std::string& key, const yaml::Node& it) { formats[key] = it.text(); });
    for (const char* section : {"messages", "parts"}) {
      each(section, [&](const std::string& key, const yaml::Node& it) {
        if (!it.text().empty()) patterns.push_back({pieces_of(key), it.text()});
      });
    }
  }

  std::map<std::string, std::string> english_words;
  std::map<std::string, std::string> korean_words;
  std::map<std::string, std::string, std::less<>> formats;
  std::vector<Pattern> patterns;
};

const Catalogue& catalogue() {
  static const Catalogue instance;
  return instance;
}

/// Returns what stands in `text` for each of the pattern's placeholders.
std::optional<std::vector<std::string_view>> match(const Pattern& pattern, std::string_view text) {
  const std::vector<std::string>& pieces = pattern.pieces;
  if (!text.starts_with(pieces[0])) return std::nullopt;
  text.remove_prefix(pieces[0].size());
  std::vector<std::string_view> parts;
  for (std::size_t next = 1; next < pieces.size(); ++next) {
    const std::string& piece = pieces[next];
    const std::size_t end = next + 1 < pieces.size() ? text.find(piece) : text.rfind(piece);
    if (end == std::string::npos) return std::nullopt;
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + piece.size());
  }
  return text.empty() ? std::optional(parts) : std::nullopt;
}

struct Translation {
  std::string text;
  /// How many bytes of the English text the patterns account for.
  std::size_t matched = 0;
};

Translation translate_line(std::string_view line, int depth);

Translation fill(std::string_view korean, const std::vector<std::string_view>& parts, int depth) {
  Translation filled;
  while (!korean.empty()) {
    if (korean.size() < 3 || korean[0] != '{' || !base::is_digit(korean[1])) {
      filled.text += korean[0];
      korean.remove_prefix(1);
      continue;
    }
    const std::string_view part = parts.at(static_cast<std::size_t>(korean[1] - '0'));
    if (korean[2] == '#' && base::leading_digits(part) != part) return {};
    const Translation inner = translate_line(part, korean[2] == '!' ? depth - 1 : 0);
    filled.text += inner.text;
    filled.matched += inner.matched;
    korean.remove_prefix(korean.find('}') + 1);
  }
  return filled;
}

/// Of the patterns that fit, the one that accounts for the most text wins.
Translation translate_line(std::string_view line, int depth) {
  Translation best{std::string(line)};
  if (depth == 0) return best;
  for (const Pattern& pattern : catalogue().patterns) {
    const auto parts = match(pattern, line);
    if (!parts) continue;
    Translation next = fill(pattern.korean, *parts, depth);
    for (const std::string& piece : pattern.pieces) next.matched += piece.size();
    if (!next.text.empty() && next.matched > best.matched) best = std::move(next);
  }
  return best;
}

}  // namespace

const std::map<std::string, std::string>& page_words(std::string_view language) {
  return language == "ko" ? catalogue().korean_words : catalogue().english_words;
}

std::string_view terminal_format(std::string_view english, std::string_view language) {
  if (language != "ko") return english;
  const auto found = catalogue().formats.find(english);
  return found == catalogue().formats.end() ? english : found->second;
}

std::string translated(std::string_view message, std::string_view language) {
  // A checker may print anything, so the work is bounded.
  constexpr std::size_t kShortestMatch = 14;
  constexpr std::size_t kLongest = 4000;
  if (language != "ko") return std::string(message);
  std::string result;
  for (std::size_t start = 0; start <= message.size();) {
    const std::size_t end = std::min(message.find('\n', start), message.size());
    const std::string_view line = message.substr(start, end - start);
    const Translation best = translate_line(line, end < kLongest ? kDeepest : 0);
    result += best.matched >= kShortestMatch ? best.text : line;
    result += message.substr(end, 1);
    start = end + 1;
  }
  return result;
}

std::string translated_phrase(std::string_view phrase, std::string_view language) {
  return translate_line(phrase, language == "ko" ? kDeepest : 0).text;
}

}  // namespace judge::text
