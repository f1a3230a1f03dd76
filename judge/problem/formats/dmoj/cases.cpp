#include <algorithm>

#include "base/strings.h"
#include "judge/model/test_pairs.h"
#include "judge/problem/formats/dmoj/dmoj.h"
#include "judge/support/disk/archive.h"
#include "judge/support/disk/files.h"
#include "judge/support/error.h"
#include "judge/support/text/regex.h"

namespace judge::dmoj {

namespace {

using yaml::Node;

class CaseReader {
 public:
  CaseReader(const Node& init, const std::vector<fs::path>& folders, ProblemDraft& draft)
      : init_(init), folders_(folders), draft_(draft) {}

  void read() {
    if (const auto pretests = init_.find("pretest_test_cases")) {
      for (const Node& node : pretests->items()) read_entry(node, 0);
    }
    const auto cases = init_.find("test_cases");
    if (!cases || cases->data().kind != Node::Kind::List) return find_cases(cases);
    for (const Node& node : cases->items()) read_entry(node, points_in(node, points_in(init_, 1)));
  }

 private:
  static double points_in(const Node& map, double otherwise) {
    const auto points = map.find("points");
    return points ? points->number(0, 1e9) : otherwise;
  }

  /// Starts a group. DMOJ stops at a failure that is worth no points, so later groups need those.
  void start(const std::string& name, ScoreGroup::Rule rule, double points,
             std::vector<std::string> needs = {}) {
    needs.insert(needs.end(), gates_.begin(), gates_.end());
    draft_.add_group({.name = name, .rule = rule, .needs = needs});
    if (points == 0) gates_.push_back(name);
    group_ = name;
    is_in_batch_ = rule == ScoreGroup::Rule::Min;
    points_ = points;
  }

  void start_batch(double points, const std::vector<std::string>& needs = {}) {
    start(fmt::format("batch-{}", ++batches_), ScoreGroup::Rule::Min, points, needs);
  }

  /// Single cases that follow each other, and have equal points, share a group.
  void start_single(double points) {
    if (group_.empty() || is_in_batch_ || points != points_)
      start(fmt::format("cases-{}", draft_.problem.tests.size() + 1), ScoreGroup::Rule::Sum,
            points);
  }

  void add(const Node& node) {
    draft_.warn_of_other_keys(node, "in out points output_prefix_length");
    if (node.find("checker")) node.fail("a checker for a single test is not supported");
    const auto input = node.find("in");
    const auto answer = node.find("out");
    if (node.find("generator") || (init_.find("generator") && !(input && answer)))
      node.fail("DMOJ's generators are not supported; run it, and list the files that it makes");
    const auto data_of = [&](const std::optional<Node>& name) {
      return name && !name->text().empty() ? TestData(named_file(*name, folders_)) : std::string();
    };
    draft_.add_test({.group = group_,
                     .name = input ? fs::path(input->text()).stem() : "",
                     .input = data_of(input),
                     .answer = data_of(answer)},
                    points_);
  }

  void read_entry(const Node& node, double points) {
    const auto batch = node.find("batched");
    if (!batch) {
      start_single(points);
      return add(node);
    }
    draft_.warn_of_other_keys(node, "batched points dependencies output_prefix_length");
    if (node.find("checker")) node.fail("a checker for a single test is not supported");
    std::vector<std::string> needs;
    if (const auto numbers = node.find("dependencies")) {
      for (const Node& number : numbers->items()) {
        if (number.integer(1, INT32_MAX) > batches_)
          number.fail("a batch can depend only on an earlier batch; remove this number");
        needs.push_back(fmt::format("batch-{}", number.integer(1, batches_)));
      }
    }
    start_batch(points, needs);
    for (const Node& inner : batch->items()) add(inner);
  }

  /// Without a list of tests, the files "a.2.1.in" and "a.2.2.in" are a batch, and "a.3.in" is not.
  void find_cases(const std::optional<Node>& settings) {
    static const text::Regex kBatch(R"((^|\W)([0-9]+)[^0-9 ]+[0-9]+[^0-9]*$)");
    std::vector<Node> points;
    if (settings) draft_.warn_of_other_keys(*settings, "case_points");
    if (const auto list = settings ? settings->find("case_points") : std::nullopt)
      points = list->items();
    const fs::path& folder = folders_.back();
    std::size_t entries = 0;
    std::string last_batch;
    for (const auto& [name, input, answer] :
         pair_test_files(disk::list_tree(folder, {disk::kMaxArchiveEntries})).pairs) {
      if (!answer)
        throw InputError("{} is an input with no answer; add the answer, or remove it",
                         disk::display_path(folder / input));
      const std::string batch = kBatch.find(input.string()).value_or(text::Regex::Match()).text;
      if (batch.empty() || batch != last_batch) {
        const double worth =
            entries < points.size() ? points[entries].number(0, 1e9) : points_in(init_, 1);
        ++entries;
        batch.empty() ? start_single(worth) : start_batch(worth);
      }
      last_batch = batch;
      draft_.add_test(
          {.group = group_, .name = name, .input = folder / input, .answer = folder / *answer},
          points_);
    }
  }

  const Node& init_;
  const std::vector<fs::path>& folders_;
  ProblemDraft& draft_;
  std::string group_;
  double points_ = 0;
  bool is_in_batch_ = false;
  std::int64_t batches_ = 0;
  std::vector<std::string> gates_;
};

}  // namespace

void read_cases(const Node& init, const std::vector<fs::path>& folders, ProblemDraft& draft) {
  CaseReader(init, folders, draft).read();
}

}  // namespace judge::dmoj
