#include "judge/grading/assessment.h"

#include <cmath>

#include "base/strings.h"
#include "judge/model/error.h"
#include "judge/text/utf8.h"

namespace judge {
namespace {

constexpr std::size_t kLongestMessage = 2048;

double number_from(std::string_view text, std::string_view what) {
  text = base::trim(text);
  const auto number = base::parse_number<double>(text.substr(text.starts_with('+') ? 1 : 0));
  if (number && std::isfinite(*number)) return *number;
  throw JudgeError(R"({} must be one number, and is "{}")", what,
                   text::printable(text::shortened(text, 40)));
}

}  // namespace

Assessment read_icpc_report(int status, const Feedback& feedback, std::string_view errors) {
  constexpr int kAccepted = 42;
  constexpr int kRejected = 43;
  const auto file = [&](const char* name) {
    return feedback.contains(name) ? base::trim(feedback.at(name)) : "";
  };
  std::string_view said = file("judgemessage.txt");
  if (said.empty()) said = file("teammessage.txt");
  if (said.empty() && status != kAccepted) said = file("judgeerror.txt");
  if (said.empty() && status != kAccepted) said = base::trim(errors);
  const std::string message = text::shortened(said, kLongestMessage);

  if (status != kAccepted && status != kRejected) {
    throw JudgeError("it exited with status {}, where 42 accepts and 43 rejects\n{}", status,
                     message);
  }
  if (status == kRejected) {
    if (feedback.contains("nextpass.in"))
      throw JudgeError("it rejected the output, and still wrote nextpass.in");
    return {{Verdict::WA, message.empty() ? "the checker rejected the output" : message}};
  }
  Assessment assessment{{Verdict::AC, message}};
  if (feedback.contains("score.txt"))
    assessment.points = number_from(file("score.txt"), "score.txt");
  if (feedback.contains("score_multiplier.txt"))
    assessment.share = number_from(file("score_multiplier.txt"), "score_multiplier.txt");
  return assessment;
}

Assessment read_testlib_report(int status, std::string_view errors) {
  const std::string message = text::shortened(base::trim(errors), kLongestMessage);
  if (message.starts_with("partially correct")) {
    throw JudgeError("it used _pc, which is not supported; use quitp\n{}", message);
  }
  switch (status) {
    case 0:
      return {};
    case 1:
      // Python and Java exit with this status too when they crash.
      if (message.starts_with("Traceback (most recent") ||
          message.starts_with("Exception in thread"))
        break;
      [[fallthrough]];
    case 2:  // Badly formatted.
    case 4:  // More after the answer.
    case 8:  // Too little.
      return {{Verdict::WA, message.empty() ? "the checker rejected the output" : message}};
    case 7: {
      const auto words = base::split(message);
      const std::size_t at = !words.empty() && words[0] == "points" ? 1 : 0;
      const double points =
          number_from(at < words.size() ? words[at] : "", "what follows \"points\"");
      return {{points > 0 ? Verdict::AC : Verdict::WA, message}, points};
    }
    default:
      break;
  }
  throw JudgeError("it exited with status {}\n{}", status, message);
}

double score_for(const Assessment& assessment, const Worth& worth) {
  using enum Worth::Say;
  if (assessment.verdict != Verdict::AC) return worth.points_for_failing;
  const std::optional<double>& points = assessment.points;
  const std::optional<double>& share = assessment.share;
  if (worth.say == Required && !points)
    throw JudgeError("the checker accepted the output without writing score.txt");
  if (worth.say == Ignored || (!points && !share)) return worth.points;
  if (worth.say == Forbidden)
    throw JudgeError("the checker gave a score on a test that can only pass or fail");
  if (points && share)
    throw JudgeError("the checker wrote both score.txt and score_multiplier.txt");
  const double score = points ? *points * (worth.takes_percent ? worth.points / 100 : 1)
                              : share.value_or(1) * worth.points;
  if ((worth.say == Capped || share) && (score < 0 || score > worth.points + kScoreSlack)) {
    throw JudgeError("the checker gave {:g} points on a test that is worth {:g}", score,
                     worth.points);
  }
  return score;
}

}  // namespace judge
