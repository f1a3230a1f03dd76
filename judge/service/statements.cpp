#include "judge/service/statements.h"

#include "judge/compile/statement_converter.h"
#include "judge/grading/judge_host.h"

namespace judge {

namespace {

std::string convert(Caller& caller, const auto& converter) try {
  const JudgeHost& host = caller.service.host();
  return converter(CompileEnvironment{host.sandbox, host.cache, host.stop});
} catch (const InputError& error) {
  throw Refusal(
      Refusal::Kind::Unavailable,
      caller.access.describe_error(error.what(), "the judge cannot typeset this; tell the owner"));
}

}  // namespace

std::string convert_statement(Caller& caller, const Problem& problem, const fs::path& statement,
                              const std::string& picture_prefix) {
  return convert(caller, [&](const auto& it) {
    return latex_to_html(it, problem, statement, picture_prefix);
  });
}

std::string convert_figure(Caller& caller, const fs::path& figure) {
  return convert(caller, [&](const auto& it) { return pdf_to_png(it, figure); });
}

}  // namespace judge
