#include "judge/web/actions.h"

#include "judge/service/assignments.h"
#include "judge/service/authoring.h"
#include "judge/service/uploads.h"

namespace judge::web {

AddedTest add_test(RequestContext& context, const Form& form) {
  if (!form.given("input")) throw InputError("the input is empty; type or paste one");
  const NewTest test{"the input", form("input"), form.given("answer"), form.given("name")};
  return add_tests(context.caller, context.arguments[0], form.given("group"), {test}).at(0);
}

ExplainResult explain(RequestContext& context) {
  using std::chrono::seconds;
  return explain_submission(context.caller, context.named_submission().id,
                            {.search_time = seconds(10), .shrink_time = seconds(8)},
                            context.request.is_reading());
}

std::pair<std::string, ClassReport> import_download(RequestContext& context, const Form& form) {
  const bool is_confirmed = form.contains("upload");
  if (!is_confirmed && !form.files.contains("download"))
    throw InputError("choose the platform's download, which is a zip file");
  const std::string key =
      is_confirmed ? form("upload")
                   : keep_upload(context.caller, form.file("download"), form.file("sheet"));
  GradeClassRequest request = find_upload(context.caller, key);
  request.assignment = context.arguments[0];
  request.pattern = form.given("pattern");
  request.is_dry_run = !is_confirmed;
  return {key, grade_class(context.caller, request)};
}

FilledSheet fill_sheet(RequestContext& context, const Form& form) {
  if (!form.contains("upload") && !form.files.contains("sheet"))
    throw InputError("choose the platform's worksheet or gradebook export");
  FilledSheet filled{form.contains("upload") ? form("upload")
                                             : keep_upload(context.caller, {}, form.file("sheet"))};
  const GradebookRequest request{.assignment = form.given("assignment"),
                                 .sheet = find_upload(context.caller, filled.upload).sheet};
  filled.records = export_grades(context.caller, show_gradebook(context.caller, request), request,
                                 [&](std::string_view it) { filled.warnings.emplace_back(it); });
  return filled;
}

}  // namespace judge::web
