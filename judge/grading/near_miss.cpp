#include "judge/grading/near_miss.h"

#include <algorithm>
#include <string>
#include <vector>

#include "base/strings.h"
#include "judge/text/names.h"

namespace judge {
namespace {

/// The lines that are not blank, with one space between words.
std::vector<std::string> lines_of(std::string_view text) {
  std::vector<std::string> lines;
  for (const std::string& line : base::split(text, "\n")) {
    if (!base::trim(line).empty()) lines.push_back(text::joined(base::split(line), " "));
  }
  return lines;
}

bool has_letter(std::string_view text) {
  return std::ranges::any_of(base::lower_ascii(text),
                             [](char c) { return (c >= 'a' && c <= 'z') || (c & 0x80) != 0; });
}

/// As "N? answer: 3" has before "3", but not "-1" before "1" or "NOT POSSIBLE" before "POSSIBLE".
bool has_prompt_before(std::string_view line, std::string_view wanted) {
  if (!line.ends_with(wanted)) return false;
  const std::string_view prompt = line.substr(0, line.size() - wanted.size());
  const std::string_view words = base::trim(prompt);
  if (words.empty()) return false;
  if (std::string_view(":=>?").find(words.back()) != std::string_view::npos) return true;
  return has_letter(words.substr(words.size() - 1)) && !has_letter(wanted);
}

}  // namespace

NearMiss near_miss(std::string_view answer, std::string_view output) {
  if (base::split(answer) == base::split(output)) return NearMiss::None;
  if (base::split(base::lower_ascii(answer)) == base::split(base::lower_ascii(output)))
    return NearMiss::LetterCase;

  const std::vector<std::string> wanted = lines_of(answer);
  const std::vector<std::string> printed = lines_of(output);
  const auto has_every_line = [&](bool may_have_prompt) {
    auto next = wanted.begin();
    for (auto line = printed.begin(); line != printed.end() && next != wanted.end(); ++line) {
      if (*line == *next || (may_have_prompt && has_prompt_before(*line, *next))) ++next;
    }
    return !wanted.empty() && next == wanted.end();
  };
  if (has_every_line(false)) return NearMiss::ExtraLines;
  return has_every_line(true) ? NearMiss::Prompt : NearMiss::None;
}

}  // namespace judge
