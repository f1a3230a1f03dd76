#include "judge/cli/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <mutex>

#include "base/environment.h"
#include "base/strings.h"
#include "base/system_call.h"
#include "judge/cli/localization.h"
#include "judge/support/text/utf8.h"

namespace judge::cli {

namespace {

std::atomic<bool> is_status_shown = false;

void clear_status() {
  if (is_status_shown.exchange(false)) std::fputs("\r\x1b[K", stderr);
}

}  // namespace

Style style_of(Verdict verdict) {
  if (verdict == Verdict::AC) return Style::Good;
  return verdict == Verdict::CE || verdict == Verdict::JE ? Style::Warning : Style::Bad;
}

Span::Span(std::string_view content, Style look) : text(text::printable(content)), style(look) {}

Stream::Stream(std::FILE* file)
    : file_(file),
      is_terminal_(isatty(fileno(file)) == 1),
      has_colour_(is_terminal_ && !base::environment("NO_COLOR") &&
                  base::environment("TERM") != "dumb") {}

std::size_t Stream::columns() const {
  winsize size{};
  const bool is_known = ioctl(fileno(file_), TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
  return is_known ? size.ws_col : 100;
}

void Stream::line(std::initializer_list<Span> spans) const {
  std::string text;
  for (const Span& span : spans) text += styled(span);
  write(text + '\n');
}

void Stream::lines(std::string_view text) const {
  write(text::printable_lines(base::replace_all(text, "\r\n", "\n")));
  if (!text.empty() && !text.ends_with('\n')) write("\n");
}

void Stream::data(std::string_view bytes) const {
  is_terminal_ ? lines(bytes) : write(bytes);
}

void Stream::write(std::string_view bytes) const {
  clear_status();
  if (!bytes.empty()) std::fwrite(bytes.data(), 1, bytes.size(), file_);
}

void Stream::flush() const {
  clear_status();
  if (std::fflush(file_) != 0 || std::ferror(file_) != 0) base::throw_errno("write the result");
}

std::string Stream::styled(const Span& span) const {
  constexpr std::array kCodes = {"", "1", "2", "1;32", "1;31", "1;33"};
  if (!has_colour_ || span.style == Style::Plain) return span.text;
  return fmt::format("\x1b[{}m{}\x1b[0m", kCodes.at(static_cast<std::size_t>(span.style)),
                     span.text);
}

const Stream& standard_output() {
  static const Stream stream(stdout);
  return stream;
}

const Stream& standard_error() {
  static const Stream stream(stderr);
  return stream;
}

void show_status(std::string_view line) {
  const Stream& stream = standard_error();
  if (!stream.is_terminal() || base::environment("TERM") == "dumb") return;
  stream.write(text::fit(line, stream.columns() - 1));
  is_status_shown = true;
}

void print_diagnostic(std::string_view label, std::string_view message) {
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  const Stream& stream = standard_error();
  std::fflush(stdout);  // Print the result before the message about it.
  stream.write("judge: " +
               stream.styled({text::terminal_format(label, users_language()),
                              label == "error" ? Style::Bad : Style::Warning}) +
               ": ");
  stream.lines(translated(message));
}

void print_diagnostics(std::string_view label, const std::vector<std::string>& messages) {
  for (const std::string& message : messages) print_diagnostic(label, message);
}

}  // namespace judge::cli
