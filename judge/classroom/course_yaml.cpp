#include "judge/classroom/course_yaml.h"

#include <fmt/format.h>

#include <map>

#include "base/ranges.h"
#include "base/strings.h"
#include "judge/support/disk/files.h"
#include "judge/support/text/names.h"
#include "judge/support/text/utf8.h"
#include "judge/support/timestamp.h"
#include "judge/support/yaml/node.h"

namespace judge {
namespace {

using yaml::Node;

Node read_yaml(const fs::path& file, std::string_view what) {
  return yaml::parse(disk::read_users_text(file, what, base::mib(1)), disk::display_path(file));
}

/// A time such as "yesterday" would move every day, so only a date is taken.
Timestamp time_in(const Node& node, Timestamp (*parse)(std::string_view, Timestamp)) {
  const std::string& typed = node.text();
  const std::string complaint =
      fmt::format(R"("{}" is not a date; write it like 2026-03-02 or "2026-03-02 14:30")", typed);
  if (base::leading_digits(typed).size() != 4) node.fail(complaint);
  try {
    return parse(typed, now());
  } catch (const InputError&) {
    node.fail(complaint);
  }
}

std::chrono::seconds span_in(const Node& node, std::string_view examples) {
  const auto span = node.text() == "0" ? std::chrono::seconds() : parse_span(node.text());
  if (!span || *span > std::chrono::years(10))
    node.fail(fmt::format("expected a length of time, such as {}", examples));
  return span.value_or(std::chrono::seconds());
}

std::string problem_in(const Node& node, const Workspace& workspace,
                       const std::vector<std::string>& earlier) {
  std::string id = text::to_nfc(node.text());
  if (!workspace.find(id)) node.fail(text::unknown("problem", id, workspace.problem_ids()));
  if (base::contains(earlier, id)) node.fail(id + " is listed twice; remove one");
  return id;
}

std::string read_title(const Node& root, const std::string& id) {
  const auto title = root.find("title");
  return title && !title->text().empty() ? title->text() : id;
}

bool explains(const Node& root) {
  const auto node = root.find("explain");
  return node && node->one_of("generated off") == "generated";
}

void read_items(const Node& list, const Workspace& workspace, Assignment& assignment) {
  for (const Node& item : list.items()) {
    const bool is_map = item.data().kind == Node::Kind::Map;
    if (is_map) item.allow_keys({"id", "points"});
    const std::string id =
        problem_in(is_map ? item.require("id") : item, workspace, assignment.problems());
    const auto points = is_map ? item.find("points") : std::nullopt;
    assignment.items.push_back({id, points ? points->number(0, 1e6) : 100});
  }
  if (assignment.most_score() == 0) list.fail("list at least one problem that is worth points");
}

Assignment::LatePenalty read_late(const Node& node) {
  node.allow_keys({"percent", "per"});
  Assignment::LatePenalty late{node.require("percent").number(0, 100)};
  if (const auto per = node.find("per")) {
    late.period = span_in(*per, "1d, 12h or 30m");
    if (late.period.count() == 0) per->fail("expected a length of time, such as 1d, 12h or 30m");
  }
  return late;
}

void read_dates(const Node& root, Assignment& assignment) {
  auto& [due, closes] = assignment.deadlines;
  if (const auto opens = root.find("opens")) assignment.opens = time_in(*opens, parse_timestamp);
  if (const auto node = root.find("due")) {
    due = time_in(*node, parse_deadline);
    if (due < assignment.opens) node->fail("this is before `opens`; correct one of them");
  }
  for (const char* key : {"late", "extensions"}) {
    if (const auto node = root.find(key); node && !due)
      node->fail(fmt::format("`{}` needs a `due`; add one", key));
  }
  if (const auto late = root.find("late")) assignment.late = read_late(*late);
  if (!assignment.late) closes = due;
  if (const auto node = root.find("closes")) {
    closes = time_in(*node, parse_deadline);
    if (closes < due || closes < assignment.opens)
      node->fail("this is before `opens` or `due`; correct one of them");
  }
}

void read_extensions(const Node& map, const Roster* roster, Assignment& assignment) {
  for (const Node& key : map.keys()) {
    std::string user = text::as_user_name(key.text());
    if (roster) {
      const auto place = roster->find(user);
      if (!place) key.fail(roster->describe_mismatch(user) + "; write the student's id");
      user = roster->students()[place.value_or(0)].id;
    }
    const Timestamp due = time_in(map.require(key.text()), parse_deadline);
    if (due < assignment.deadlines.due)
      key.fail("this extension ends before `due`; correct one of them");
    if (!assignment.extensions.emplace(user, due).second)
      key.fail(user + " has two extensions; remove one");
  }
}

}  // namespace

WorkspaceSettings read_judge_yaml(const fs::path& file) {
  WorkspaceSettings settings;
  std::error_code absent;
  if (!fs::exists(fs::symlink_status(file, absent))) return settings;
  const Node root = read_yaml(file, "settings");
  root.allow_keys({"title", "timezone", "roster", "time_factor", "staff", "scores", "explain",
                   "solutions", "trust"});
  const auto path_in = [&](const Node& node, fs::file_type type, std::string_view noun) {
    fs::path path = file.parent_path() / node.text();
    if (fs::status(path, absent).type() != type)
      node.fail(
          fmt::format(R"(there is no {} "{}"; correct its path, or remove it)", noun, node.text()));
    return path;
  };
  if (const auto title = root.find("title")) settings.title = title->text();
  if (const auto zone = root.find("timezone")) settings.time_zone = zone->parse(require_time_zone);
  if (const auto roster = root.find("roster"))
    settings.roster_file = path_in(*roster, fs::file_type::regular, "file");
  if (const auto factor = root.find("time_factor")) settings.time_factor = factor->number(0.1, 100);
  if (const auto staff = root.find("staff")) {
    for (const Node& name : staff->items())
      settings.staff.push_back(text::as_user_name(name.text()));
  }
  if (const auto scores = root.find("scores")) {
    using enum ScoreVisibility;
    const std::map<std::string, ScoreVisibility> choices = {
        {"own", Own}, {"anonymous", Anonymous}, {"all", All}};
    settings.scores = choices.at(scores->one_of("own anonymous all"));
  }
  settings.explains = explains(root);
  if (const auto solutions = root.find("solutions"))
    settings.shares_solutions = solutions->one_of("own solved") == "solved";
  if (const auto trust = root.find("trust")) {
    for (const Node& item : trust->items())
      settings.trusted_folders.push_back(path_in(item, fs::file_type::directory, "folder"));
  }
  return settings;
}

Assignment read_assignment(const fs::path& file, const Workspace& workspace, const Roster* roster) {
  const Node root = read_yaml(file, "assignment");
  root.allow_keys({"title", "problems", "opens", "due", "closes", "late", "extensions", "counts",
                   "partial", "weight", "explain"});
  Assignment assignment{.id = text::to_nfc(file.stem().string())};
  assignment.title = read_title(root, assignment.id);
  read_items(root.require("problems"), workspace, assignment);
  read_dates(root, assignment);
  if (const auto extensions = root.find("extensions"))
    read_extensions(*extensions, roster, assignment);
  if (const auto counts = root.find("counts"))
    assignment.counts_last = counts->one_of("best last") == "last";
  if (const auto partial = root.find("partial"))
    assignment.gives_partial_credit = partial->boolean();
  if (const auto weight = root.find("weight")) assignment.weight = weight->number(0, 1e6);
  assignment.explains = explains(root);
  return assignment;
}

Contest parse_contest(const std::string& text, const fs::path& file, const Workspace& workspace) {
  const Node root = yaml::parse(text, disk::display_path(file));
  root.allow_keys({"title", "problems", "starts", "duration", "ranking", "penalty", "freeze",
                   "feedback", "explain"});
  Contest contest{.id = text::to_nfc(file.stem().string())};
  contest.title = read_title(root, contest.id);
  const Node problems = root.require("problems");
  for (const Node& item : problems.items())
    contest.problems.push_back(problem_in(item, workspace, contest.problems));
  if (contest.problems.empty()) problems.fail("list at least one problem");

  contest.starts = time_in(root.require("starts"), parse_timestamp);
  const Node duration = root.require("duration");
  contest.duration = span_in(duration, "5h or 2h30m");
  if (contest.duration.count() == 0) duration.fail("a contest must last longer than 0");
  if (const auto freeze = root.find("freeze")) {
    contest.freeze = span_in(*freeze, "1h or 30m");
    if (contest.freeze > contest.duration)
      freeze->fail("this is longer than `duration`; correct one of them");
  }
  if (const auto penalty = root.find("penalty")) {
    const std::chrono::seconds span = span_in(*penalty, "20m");
    contest.penalty = std::chrono::floor<std::chrono::minutes>(span);
    if (contest.penalty != span) penalty->fail("expected whole minutes, such as 20m");
  }
  if (const auto ranking = root.find("ranking");
      ranking && ranking->one_of("icpc points") == "points")
    contest.ranking = Contest::Ranking::Points;
  if (const auto feedback = root.find("feedback");
      feedback && feedback->one_of("verdict tests") == "tests")
    contest.feedback = Contest::Feedback::Tests;
  contest.explains = explains(root);
  return contest;
}

}  // namespace judge
