// Strangers' text in pages and addresses. The parts are that text, and the Host and Origin headers
// of a request.

#include "base/strings.h"
#include "judge/support/text/utf8.h"
#include "judge/web/highlight.h"
#include "judge/web/http.h"
#include "judge/web/origin_policy.h"
#include "tests/fuzz/html.h"
#include "tests/fuzz/targets.h"

namespace judge::fuzz {
namespace {

using namespace web;

void check_pages(const std::string& bytes) {
  const std::string shown = text::printable_lines(bytes);
  require(text_of_inert_html(text::html_escaped(shown), "") == shown, "escaped text stays text");
  require(text_of_inert_html(numbered(bytes + '\n'), "span") == shown,
          "a listing shows the source and nothing else");

  const Excerpt excerpt = {.text = bytes, .mark = text::character_start(bytes, bytes.size() / 2)};
  const auto without_dots = [](std::string_view text) {
    return base::replace_all(base::replace_all(text, "…", ""), "\n", "");
  };
  require(without_dots(shown).find(without_dots(text_of_inert_html(marked(excerpt, 4), "mark"))) !=
              std::string::npos,
          "a marked excerpt shows a part of the text");
}

std::string url_decoded(std::string_view url) {
  std::string text;
  for (std::size_t at = 0; at < url.size(); at += url[at] == '%' ? 3U : 1U) {
    text += url[at] == '%'
                ? static_cast<char>(std::stoi(std::string(url.substr(at + 1, 2)), nullptr, 16))
                : url[at];
  }
  return text;
}

void check_url(const std::string& value) {
  const std::string encoded = url_encoded(value);
  require(encoded.find_first_of("/?&=#+ \r\n\"'<>") == std::string::npos,
          "a value cannot end its part of an address");
  require(url_decoded(encoded) == value, "an encoded value decodes to itself");
}

void check_origins(const std::string& host, const std::string& origin) {
  const OriginPolicy origins({}, true, "https://judge.test");
  const Request request = {.method = "POST",
                           .path = "/",
                           .headers = {{"host", host}, {"origin", origin}},
                           .cookies = {{"token", "1"}}};
  const auto passed = unless_refused<HttpError>([&] {
    origins.check(request);
    return true;
  });
  if (!passed) return;
  const std::string own = base::lower_ascii(host);
  require(origin == "https://judge.test" || origin == "http://" + own || origin == "https://" + own,
          "a cookie counts only from the judge's own pages");
  const std::string name = base::split(own, "[]:").at(0);
  require(name == "localhost" || name == "judge.test" ||
              name.find_first_not_of("0123456789.") == std::string::npos,
          "no foreign name is served");
}

}  // namespace

void web_text(std::string_view input) {
  const auto [text, host, origin] = parts_of<3>(input);
  check_pages(text);
  check_url(text);
  // A header ends at a zero byte.
  check_origins(host.substr(0, host.find('\0')), origin);
}

}  // namespace judge::fuzz
