#include "judge/cli/views/counterexample.h"

#include "base/strings.h"
#include "judge/cli/localization.h"
#include "judge/cli/views/judgement.h"
#include "judge/support/disk/files.h"
#include "judge/support/text/utf8.h"

namespace judge::cli {

void print_picture(const Stream& stream, Caller& caller, const Problem& problem,
                   const TestData& input, std::size_t max_lines) {
  stream.flush();  // Show the verdict now, because the visualizer may need compiling.
  std::optional<Visualization> picture;
  try {
    picture = draw_input(caller, problem, input, Visualization::Format::Text);
  } catch (const std::runtime_error& error) {
    print_diagnostic("warning", error.what());
  }
  if (!picture || picture->format != Visualization::Format::Text) return;
  const std::string text = text::printable_lines(picture->text);
  const auto is_too_wide = [&](const std::string& line) {
    return text::width(line) > stream.columns();
  };
  if (std::ranges::count(text, '\n') > static_cast<std::ptrdiff_t>(max_lines) ||
      std::ranges::any_of(base::split(text, "\n"), is_too_wide))
    return;
  stream.line();
  stream.lines(picture->text);
}

void print_with_picture(Caller& caller, const Problem& problem, const Judgement& judgement,
                        std::string_view caption) {
  print_judgement(standard_output(), judgement, caption);
  if (const auto input = failing_input(judgement); input && problem.max_passes == 1)
    print_picture(standard_output(), caller, problem, *input);
}

void print_counterexample(const Stream& stream, Caller& caller, const Problem& problem,
                          const StressReport& report) {
  constexpr std::size_t kMaxLines = 30;
  if (!report.failure) return;
  const Counterexample& failure = *report.failure;
  const Bytes size(failure.input.size());
  const std::string start = text::translated_phrase(failure.origin, users_language());
  std::string origin = localized("this is {}", start);
  if (report.shrunk_from) {
    origin = *report.shrunk_from == size
                 ? localized("the smallest found, starting with {}", start)
                 : localized("shrunk from {} to {}, starting with {}", to_text(*report.shrunk_from),
                             to_text(size), start);
  }
  stream.line({{origin, Style::Faint}});
  print_failure(stream, failure.result, kMaxLines);
  print_picture(stream, caller, problem, failure.input);
}

void print_addition(const Stream& stream, const AddedTest& addition) {
  if (addition.is_duplicate) {
    stream.line({{"not added", Style::Warning}, ": it is the test ", addition.test, " already"});
  } else {
    stream.line(
        {{"added ", Style::Good}, addition.test, " as ", disk::display_path(addition.input_file)});
  }
  if (!addition.warning.empty()) print_diagnostic("warning", addition.warning);
}

}  // namespace judge::cli
