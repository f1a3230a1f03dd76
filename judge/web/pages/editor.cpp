#include <algorithm>

#include "base/strings.h"
#include "judge/problem/handouts.h"
#include "judge/service/submit.h"
#include "judge/support/disk/files.h"
#include "judge/support/disk/hash.h"
#include "judge/web/pages/problem.h"
#include "judge/web/pages/views.h"
#include "judge/web/routes.h"

namespace judge::web {

namespace {

std::string text_in(const Form& form, const std::string& name) {
  return base::replace_all(form(name), "\r\n", "\n");
}

/// The problem's own starter code in that language, if it has any.
std::optional<std::string> starter_for(const std::map<std::string, fs::path>& starters,
                                       const Language& language) {
  for (const auto& [name, file] : starters) {
    if (file.extension() == fs::path(language.source).extension())
      return base::replace_all(disk::read_users_text(file, "starter code", base::mib(1)), "\r\n",
                               "\n");
  }
  return std::nullopt;
}

SourceInput source_in(const RequestContext& context) {
  const Form& form = context.request.form;
  SourceInput source{.problem = context.arguments[0],
                     .uploads = {{"", form("source")}},
                     .options = {.language = form.given("language")}};
  if (!form.files.contains("file")) return source;
  // Without a script, nothing says which of the two came last.
  if (form.given("source") && form.given("shown") &&
      form("shown") != disk::hash_of(text_in(form, "source")))
    throw InputError(
        "there is both new text and a file; send this text as it is, or choose the file again");
  source.uploads = form.files.at("file");
  // A file's extension overrides the language menu, unless the chosen language has that extension
  // too.
  const Languages& languages = context.server.service.languages();
  const Language* own = languages.of_file(source.uploads[0].name);
  const Language* chosen = languages.find(form("language"));
  if (own && chosen && languages.of_file(chosen->source) != own) source.options.language.reset();
  return source;
}

}  // namespace

Json::Members editor_values(RequestContext& context, const ProblemDetails& details) {
  const Form& form = context.request.form;
  const auto starters = starters_of(*details.problem);
  std::string source = text_in(form, "source");
  std::vector<Json> options = {
      Json::object({{"value", kAnyLanguage}, {"label", context.word("any_language")}})};
  for (const Language* it : details.languages) {
    const auto starter = starter_for(starters, *it);
    if (source.empty()) source = starter.value_or("");
    options.push_back(Json::object(
        {{"value", it->id},
         {"label", it->name},
         {"is_chosen", it->id == form("language")},
         {"extension", fs::path(it->source).extension().string()},
         {"signs", it->signs},
         {"starter", starter.value_or(details.problem->included.empty() ? it->starter : "")}}));
  }
  return {{"has_code", true},
          {"has_editor", true},
          {"languages", options},
          {"source", source},
          {"source_hash", disk::hash_of(source)},
          {"was_sent", form.contains("source")},
          {"own_input", text_in(form, "own_input")}};
}

Response submit_form(RequestContext& context) {
  return handle_problem_form(context, "source_fault", [&] {
    return Response::redirect(
        submission_url(submit(context.caller, {source_in(context)}).submission.id));
  });
}

Response try_form(RequestContext& context) {
  return handle_problem_form(context, "source_fault", [&] {
    const Form& form = context.request.form;
    const TryResult result = try_source(
        context.caller, source_in(context),
        form.is_true("uses_input") ? std::optional(text_in(form, "own_input")) : std::nullopt);
    const bool is_unchecked =
        !result.why_unchecked.empty() && result.judgement.verdict == Verdict::AC;
    return render_problem(context, {{"trial", view_of(context, result.judgement)},
                                    {"why_unchecked", result.why_unchecked},
                                    {"is_unchecked", is_unchecked}});
  });
}

}  // namespace judge::web
