#include "judge/json/contest_api.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ranges>
#include <unordered_set>

#include "base/strings.h"
#include "judge/support/disk/hash.h"
#include "judge/support/text/utf8.h"
#include "judge/support/timestamp.h"

namespace judge::contest_api {

namespace {

using Run = ContestRecord::Run;

bool is_scored(const Contest& it) {
  return it.ranking == Contest::Ranking::Points;
}

Json time_of(std::optional<Timestamp> time) {
  return time ? Json(to_utc_text(*time)) : Json();
}

Json id_or_null(const std::string& name) {
  return name.empty() ? Json() : Json(id_of(name));
}

/// The members `time` and `contest_time`, each with `prefix` before its name.
Json::Members times_of(const Contest& it, Timestamp time, const std::string& prefix = "") {
  return {{prefix + "time", to_utc_text(time)},
          {prefix + "contest_time", to_clock_text(time - it.starts)}};
}

Json judgement_type(Verdict verdict) {
  const bool is_try = verdict != Verdict::CE && verdict != Verdict::JE;
  return Json::object({{"id", verdict},
                       {"name", title_of(verdict)},
                       {"penalty", is_try && verdict != Verdict::AC},
                       {"solved", verdict == Verdict::AC}});
}

Json language(const Language* it) {
  const auto without_dot = [](const std::string& extension) {
    return extension.substr(extension.starts_with('.') ? 1 : 0);
  };
  return Json::object({{"id", id_of(it->id)},
                       {"name", it->name},
                       {"entry_point_required", false},
                       {"extensions", Json::array(it->extensions, without_dot)}});
}

Json problems(const ContestResults& results) {
  std::size_t place = 0;
  return Json::array(results.problems, [&](const ProblemSummary& it) {
    const Problem unreadable{.title = it.id};
    const Problem& problem = it.problem ? *it.problem : unreadable;
    Json::Members members = {{"id", id_of(it.id)},
                             {"label", letter_of(place)},
                             {"name", problem.title},
                             {"ordinal", place},
                             {"test_data_count", it.test_count}};
    ++place;
    if (is_scored(results.summary.contest))
      members.emplace_back("max_score",
                           problem.scoring.empty() ? 100 : problem.scoring[0].most.value_or(100));
    return Json::object(members);
  });
}

Json teams(const ContestResults& results) {
  std::map<std::string, Json> all;
  const auto add = [&](const std::string& user, const std::string& name, bool is_hidden) {
    all.try_emplace(
        user, Json::object(
                  {{"id", id_of(user)}, {"label", user}, {"name", name}, {"hidden", is_hidden}}));
  };
  for (const Standings::Row& row : results.standings.rows) add(row.user, row.name, false);
  for (const Clarification& it : results.summary.clarifications) {
    if (!it.asker.empty()) add(it.asker, it.asker, true);
  }
  return Json::array(all, [](const auto& it) { return it.second; });
}

Json state(const ContestResults& results) {
  const Contest& it = results.summary.contest;
  const auto if_past = [&](Timestamp time) {
    return time <= results.summary.clock.now ? time_of(time) : Json();
  };
  const bool is_over = results.finalized_at && (!it.has_freeze() || results.thawed_at);
  const Timestamp last = std::max(results.finalized_at, results.thawed_at).value_or(Timestamp());
  return Json::object(
      {{"started", if_past(it.starts)},
       {"frozen", it.has_freeze() ? if_past(it.freezes()) : Json()},
       {"ended", if_past(it.ends())},
       {"thawed", it.has_freeze() ? time_of(results.thawed_at) : Json()},
       {"finalized", time_of(results.finalized_at)},
       {"end_of_updates", is_over ? if_past(last + std::chrono::seconds(1)) : Json()}});
}

Json submissions(const ContestResults& results) {
  const Contest& it = results.summary.contest;
  return Json::array(results.runs, [&](const Run& run) {
    std::vector<Json> files;
    if (results.readable.contains(run.id))
      files.push_back(Json::object(
          {{"href", fmt::format("contests/{}/submissions/{}/files", id_of(it.id), run.id)},
           {"filename", "files.zip"},
           {"mime", "application/zip"}}));
    return Json::object({{"id", std::to_string(run.id)},
                         {"language_id", id_of(run.language)},
                         {"problem_id", id_of(it.problems[run.problem])},
                         {"team_id", id_of(run.user)},
                         {"entry_point", Json()},
                         {"files", files}},
                        times_of(it, run.time));
  });
}

Json judgements(const ContestResults& results) {
  const Contest& it = results.summary.contest;
  std::vector<Json> all;
  for (const Run& run : results.runs) {
    if (!run.verdict) continue;
    Json::Members members = {{"id", std::to_string(run.judgement)},
                             {"submission_id", std::to_string(run.id)},
                             {"judgement_type_id", run.verdict}};
    if (is_scored(it)) members.emplace_back("score", run.score);
    all.push_back(Json::object(members, times_of(it, run.judged_at, "start_"),
                               times_of(it, run.judged_at, "end_")));
  }
  return all;
}

Json clarifications(const ContestSummary& summary) {
  return Json::array(summary.clarifications, [&](const Clarification& it) {
    // Others cannot see the question that a public answer is to, so the answer quotes it.
    const bool sees_question =
        base::contains(summary.clarifications, it.reply_to, &Clarification::id);
    const bool quotes = it.reply_to != 0 && it.asker.empty();
    return Json::object(
        {{"id", std::to_string(it.id)},
         {"from_team_id", it.is_question() ? id_or_null(it.asker) : Json()},
         {"to_team_id", it.is_question() ? Json() : id_or_null(it.asker)},
         {"reply_to_id", sees_question ? Json(std::to_string(it.reply_to)) : Json()},
         {"problem_id", summary.contest.find(it.problem) ? id_or_null(it.problem) : Json()},
         {"text",
          quotes ? fmt::format("> {}\n\n{}", base::replace_all(it.question, "\n", "\n> "), it.text)
                 : it.text}},
        times_of(summary.contest, it.made_at));
  });
}

Json scoreboard_row(const Contest& it, const Standings::Row& row) {
  std::vector<Json> cells;
  std::optional<std::chrono::minutes> last;
  for (const Standings::Cell& cell : row.cells) {
    Json::Members members = {{"problem_id", id_of(it.problems[cells.size()])},
                             {"num_judged", cell.tries},
                             {"num_pending", cell.pending}};
    is_scored(it) ? members.emplace_back("score", cell.score)
                  : members.emplace_back("solved", cell.solved_at.has_value());
    std::optional time = cell.solved_at;
    if (is_scored(it)) time = cell.score > 0 ? std::optional(cell.scored_at) : std::nullopt;
    if (time) members.emplace_back("time", time->count());
    last = std::max(last, time);
    cells.push_back(Json::object(members));
  }
  Json::Members score = {{"num_solved", row.solved}, {"total_time", row.penalty.count()}};
  if (is_scored(it)) score = {{"score", row.score}};
  // Equal scores share a rank, so only ICPC ranking breaks ties by the time.
  if (last && !is_scored(it)) score.emplace_back("time", last->count());
  return Json::object({{"rank", row.rank},
                       {"team_id", id_of(row.user)},
                       {"score", Json::object(score)},
                       {"problems", cells}});
}

std::string notification(const std::string& type, const std::string& id, const Json& data) {
  return Json::object({{"type", type}, {"id", text_or_null(id)}, {"data", data}}).dump() + "\n";
}

}  // namespace

std::string id_of(const std::string& name) {
  const auto is_allowed = [](char c) {
    return base::is_letter(c) || base::is_digit(c) || c == '_' || c == '.' || c == '-';
  };
  const bool is_id = name.size() <= 36 && std::ranges::all_of(name, is_allowed) &&
                     !name.starts_with('-') && !name.starts_with('.') && !name.ends_with('.');
  return is_id ? name : disk::hash_of(name).substr(0, 32);
}

Json information() {
  return Json::object({{"version", "2023-06"},
                       {"version_url", "https://ccs-specs.icpc.io/2023-06/contest_api"},
                       {"provider", Json::object({{"name", "Ladder Judge"}})}});
}

Json contest(const Contest& it) {
  Json::Members members = {
      {"id", id_of(it.id)},
      {"name", it.title},
      {"formal_name", it.title},
      {"start_time", to_utc_text(it.starts)},
      {"duration", to_clock_text(it.duration)},
      {"scoreboard_freeze_duration", it.has_freeze() ? Json(to_clock_text(it.freeze)) : Json()},
      {"scoreboard_type", is_scored(it) ? "score" : "pass-fail"}};
  if (!is_scored(it)) members.emplace_back("penalty_time", it.penalty.count());
  return Json::object(members);
}

Json scoreboard(const ContestResults& results) {
  const Contest& it = results.summary.contest;
  std::vector<Standings::Row> rows = results.standings.rows;
  std::ranges::stable_sort(rows, {}, [](const Standings::Row& row) {
    return std::pair(row.rank, text::without_accents(row.name));
  });
  return Json::object(times_of(it, results.summary.clock.now),
                      {{"state", state(results)},
                       {"rows", Json::array(rows, std::bind_front(scoreboard_row, it))}});
}

Json access(const Contest& it) {
  const std::vector<std::pair<std::string, std::string>> properties = {
      {"contest",
       fmt::format(
           "id name formal_name start_time duration scoreboard_freeze_duration scoreboard_type {}",
           is_scored(it) ? "" : "penalty_time")},
      {"judgement-types", "id name penalty solved"},
      {"languages", "id name entry_point_required extensions"},
      {"problems",
       fmt::format("id label name ordinal test_data_count {}", is_scored(it) ? "max_score" : "")},
      {"teams", "id label name hidden"},
      {"state", "started frozen ended thawed finalized end_of_updates"},
      {"submissions", "id language_id problem_id team_id entry_point files time contest_time"},
      {"judgements", fmt::format("id submission_id judgement_type_id start_time start_contest_time "
                                 "end_time end_contest_time {}",
                                 is_scored(it) ? "score" : "")},
      {"clarifications",
       "id from_team_id to_team_id reply_to_id problem_id text time contest_time"},
      {"scoreboard", "time contest_time state rows"},
      {"event-feed", "type id data"}};
  const auto endpoint = [](const auto& entry) {
    return Json::object({{"type", entry.first}, {"properties", base::split(entry.second)}});
  };
  return Json::object(
      {{"capabilities", std::vector<Json>()}, {"endpoints", Json::array(properties, endpoint)}});
}

Json::Members endpoints(const ContestResults& results) {
  return {{"contest", contest(results.summary.contest)},
          {"judgement-types", Json::array(kVerdicts, judgement_type)},
          {"languages", Json::array(results.languages, language)},
          {"problems", problems(results)},
          {"teams", teams(results)},
          {"submissions", submissions(results)},
          {"judgements", judgements(results)},
          {"clarifications", clarifications(results.summary)},
          {"state", state(results)}};
}

std::string EventFeed::update(const Json::Members& endpoints) {
  std::vector<Sent> current;
  for (const auto& [type, contents] : endpoints) {
    if (contents.kind() == Json::Kind::Object)
      current.push_back({type, "", notification(type, "", contents)});
    for (const Json& item : contents.items())
      current.push_back({type, item["id"].text(), notification(type, item["id"].text(), item)});
  }
  std::unordered_set<std::string> kept;
  for (const Sent& it : current) kept.insert(it.type + "/" + it.id);
  std::unordered_set<std::string_view> known;
  std::string lines;
  // An object is deleted after those that refer to it.
  for (const auto& it : std::views::reverse(sent_)) {
    known.insert(it.line);
    if (!kept.contains(it.type + "/" + it.id)) lines += notification(it.type, it.id, Json());
  }
  for (const Sent& it : current) {
    if (!known.contains(it.line)) lines += it.line;
  }
  sent_ = std::move(current);
  return lines;
}

}  // namespace judge::contest_api
