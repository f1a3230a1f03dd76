#include "judge/grading/hints.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/strings.h"
#include "judge/grading/missing_imports.h"
#include "judge/grading/near_miss.h"
#include "judge/text/names.h"
#include "judge/text/pattern.h"
#include "judge/text/utf8.h"

namespace judge {
namespace {

using Hint = std::optional<std::string>;
using text::Pattern;

/// What is known of a failure.
struct Case {
  Verdict verdict;
  /// Without their comments.
  std::vector<SourceFile> files;
  /// What the compiler said, or the failing run's standard error.
  std::string messages;
  /// Empty if it did not compile.
  std::optional<Evidence> evidence;
  /// No test has passed.
  bool fails_at_once;

  bool code_has(std::string_view words) const {
    return std::ranges::any_of(
        files, [&](const SourceFile& file) { return file.text.find(words) != std::string::npos; });
  }

  /// The first match in the code: where it is, and its text.
  std::optional<std::pair<std::string, std::string>> find(const Pattern& pattern) const {
    for (const SourceFile& file : files) {
      if (const auto match = pattern.find(file.text))
        return {{place(file, match->line), match->text}};
    }
    return std::nullopt;
  }

  std::string place(const SourceFile& file, std::size_t line) const {
    return fmt::format("line {}{}", line, files.size() > 1 ? " of " + file.name : "");
  }
};

Hint local_file(const Case& it) {
  static const Pattern kOpening(
      R"re(\b(freopen|f?open|Open|FileInputStream|FileReader|File|readFileSync|read_to_string|)re"
      R"re(Paths?\.(get|of)|ifstream\s+\w+)\s*[({]\s*r?["'`]([^"'`]+)["'`])re");
  static const Pattern kNotFound("FileNotFound|NoSuchFile|ENOENT|[Nn]o such file");
  if (it.verdict == Verdict::CE) return std::nullopt;
  // A program that knows of these most likely opens its file only at home.
  const bool is_prepared =
      it.code_has("ONLINE_JUDGE") || it.code_has("/dev/stdin") || it.code_has("#ifdef");
  if (!kNotFound.find(it.messages) && (is_prepared || !it.fails_at_once)) return std::nullopt;
  const auto found = it.find(kOpening);
  if (!found || found->second.starts_with("/dev/")) return std::nullopt;
  return fmt::format(
      R"({} opens the file "{}", which the judge does not have; read standard input and print to standard output)",
      found->first, found->second);
}

Hint pasted_character(const Case& it) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 10> kCharacters = {
      {{"\u00A0", "a no-break space"},
       {"\u202F", "a no-break space"},
       {"\u3000", "a wide space"},
       {"\u200B", "a zero-width space"},
       {"\uFEFF", "a zero-width space"},
       {"\u2018", "a curly quote"},
       {"\u2019", "a curly quote"},
       {"\u201C", "a curly quote"},
       {"\u201D", "a curly quote"},
       {"\u2013", "a dash in place of a minus sign"}}};
  if (it.verdict != Verdict::CE) return std::nullopt;
  for (const SourceFile& file : it.files) {
    std::size_t line = 1;
    for (const text::Token& token : text::scan(file.text, {})) {
      for (const auto& [character, name] : kCharacters) {
        if (token.kind != text::Token::Kind::Word ||
            token.text.find(character) == std::string::npos)
          continue;
        return fmt::format(
            "{} has {}, as text pasted from a web page does; type each such character again",
            it.place(file, line), name);
      }
      line += static_cast<std::size_t>(std::ranges::count(token.text, '\n'));
    }
  }
  return std::nullopt;
}

Hint unknown_encoding(const Case& it) {
  for (const SourceFile& file : it.files) {
    if (text::is_utf8(file.text)) continue;
    return fmt::format(
        "{} is not in UTF-8, UTF-16 or CP949; save it as UTF-8, or name its encoding with "
        "--encoding",
        file.name);
  }
  return std::nullopt;
}

Hint missing_import(const Case& it) {
  const std::vector<std::string> lines = missing_imports(it.messages);
  if (lines.empty()) return std::nullopt;
  return fmt::format("{} missing; add `{}` at the top",
                     lines.size() == 1 ? "an import is" : "imports are",
                     text::joined(lines, "` and `"));
}

Hint visual_cpp(const Case& it) {
  static const Pattern kExtension(
      R"re(\b(\w*scanf_s|\w*printf_s|gets_s|str\w+_s|mem\w+_s|f\w*open_s|_?itoa\w*|_?strrev|_getch|)re"
      R"re(_countof|__int64|stdafx\.h|pch\.h|conio\.h|[Ww]indows\.h|tchar\.h|intrin\.h)\b)re");
  if (it.verdict == Verdict::WA && it.fails_at_once && it.code_has("%I64")) {
    return "%I64d is a format that only Visual C++ has; write %lld";
  }
  if (it.verdict != Verdict::CE) return std::nullopt;
  for (const SourceFile& file : it.files) {
    for (const auto& [line, name] : kExtension.find_all(file.text)) {
      if (it.messages.find(name) == std::string::npos) continue;  // The program defines its own.
      const std::string remedy = name.ends_with("printf_s") || name.ends_with("scanf_s")
                                     ? "write " + name.substr(0, name.size() - 2)
                                     : "use the standard library";
      return fmt::format("{} uses {}, which only Visual C++ has; {}", it.place(file, line), name,
                         remedy);
    }
  }
  return std::nullopt;
}

Hint recursion_limit(const Case& it) {
  if (it.verdict != Verdict::RTE || it.messages.find("\nRecursionError") == std::string::npos)
    return std::nullopt;
  return "Python's recursion limit was hit; unless the recursion is endless, raise the limit with "
         "sys.setrecursionlimit(10**6)";
}

Hint nearly_right(const Case& it) {
  if (it.verdict != Verdict::WA || !it.evidence || !it.evidence->output.is_whole())
    return std::nullopt;
  const auto& [input, answer, output, errors] = *it.evidence;
  if (base::trim(output.text).empty())
    return "nothing was printed; write the answer to standard output, and flush it if it is "
           "buffered";
  switch (answer.is_whole() ? near_miss(answer.text, output.text) : NearMiss::None) {
    case NearMiss::LetterCase:
      return "the output is right apart from letter case; print it as the statement does";
    case NearMiss::Prompt:
      return "the output is right apart from a prompt or label; print only the answer";
    case NearMiss::ExtraLines:
      return "the output is right apart from extra lines; remove debug output, or send it to "
             "standard error";
    case NearMiss::None:
      break;
  }
  return std::nullopt;
}

}  // namespace

std::vector<std::string> hints_for(const Source& source, const Judgement& judgement) {
  if (judgement.verdict == Verdict::AC || judgement.verdict == Verdict::JE) return {};
  const TestResult* failure = judgement.first_failure();
  Case it{
      .verdict = judgement.verdict,
      .files = files_of(source),
      .messages = judgement.message,
      .evidence = failure ? failure->evidence : std::nullopt,
      .fails_at_once = std::ranges::count(judgement.tests, Verdict::AC, &TestResult::verdict) == 0};
  if (it.evidence) it.messages = it.evidence->errors.text;
  for (SourceFile& file : it.files)
    file.text = text::without_comments(file.text, source.language->comments);

  std::vector<std::string> hints;
  for (const auto rule : {pasted_character, unknown_encoding, missing_import, visual_cpp,
                          local_file, recursion_limit, nearly_right}) {
    if (const Hint hint = rule(it)) hints.push_back(*hint);
  }
  return hints;
}

}  // namespace judge
