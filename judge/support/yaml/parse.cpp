#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <map>
#include <sstream>

#include "base/strings.h"
#include "judge/support/yaml/node.h"

namespace judge::yaml {
namespace {

using Kind = Node::Kind;

constexpr std::size_t kMaxDepth = 32;
/// The limit on the total size of all values, with aliases expanded.
constexpr std::size_t kMaxSize = base::mib(64).count();
constexpr std::size_t kSizeOfNode = 64;

/// Builds Nodes from the parser's events. yaml-cpp's own tree would keep the last of two equal keys
/// and lose the spelling of `null`.
class TreeBuilder final : public YAML::EventHandler {
 public:
  TreeBuilder(std::string_view source, const std::string& file_name)
      : source_(source), file_(std::make_shared<const std::string>(file_name)) {}

  Node root() const { return root_.value_or(Node(make(Kind::Scalar, {}))); }
  [[noreturn]] void fail(const YAML::Mark& mark, std::string_view problem) const {
    Node(make(Kind::Scalar, mark)).fail(problem);
  }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const std::string_view rest =
        source_.substr(std::min<std::size_t>(static_cast<std::size_t>(mark.pos), source_.size()));
    const std::string_view word = rest.substr(0, rest.find_first_of(" \t\r\n,]}"));
    const bool is_spelled = word == "~" || base::lower_ascii(word) == "null";
    Node::Data data = make(Kind::Scalar, mark);
    data.is_blank = !is_spelled;
    if (is_spelled) {
      data.text = word;
    } else if (!open_.empty() && !open_.back().data.items.empty()) {
      data.line = open_.back().data.items.back().line();  // `mark` points at the next token.
    }
    add({Node(std::move(data)), kSizeOfNode}, anchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& value) override {
    Node::Data data = make(Kind::Scalar, mark);
    data.text = value;
    add({Node(std::move(data)), kSizeOfNode + value.size()}, anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) fail(mark, "this alias is inside the value that it names");
    if (!open_.empty() && open_.back().size + found->second.size > kMaxSize) {
      fail(mark, "aliases expand to more than 64 MiB here; keep large tests in files");
    }
    add(found->second, YAML::NullAnchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(Kind::List, mark, anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(Kind::Map, mark, anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct SizedNode {
    Node node;
    std::size_t size;
  };

  struct OpenCollection {
    Node::Data data;
    YAML::anchor_t anchor;
    std::size_t size = kSizeOfNode;
  };

  Node::Data make(Kind kind, const YAML::Mark& mark) const {
    return {.kind = kind, .file = file_, .line = std::max(mark.line, 0) + 1};
  }

  void open(Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
    if (open_.size() == kMaxDepth) fail(mark, "values are nested more than 32 deep; flatten them");
    open_.push_back({make(kind, mark), anchor});
  }

  void close() {
    OpenCollection closed = std::move(open_.back());
    open_.pop_back();
    if (closed.data.kind == Kind::Map) closed.data = apply_merge_keys(closed.data);
    const Node node(std::move(closed.data));
    if (closed.size > kMaxSize) node.fail("this expands to more than 64 MiB; keep tests in files");
    add({node, closed.size}, closed.anchor);
  }

  void add(const SizedNode& value, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) anchors_.emplace(anchor, value);
    if (open_.empty()) {
      const bool is_empty = value.node.data().kind == Kind::Scalar && value.node.text().empty();
      if (root_ && !is_empty) value.node.fail(R"(a second document starts here; remove the "---")");
      if (!is_empty) root_ = value.node;
      return;
    }
    Node::Data& parent = open_.back().data;
    const bool is_value = parent.kind == Kind::Map && parent.items.size() > parent.values.size();
    (is_value ? parent.values : parent.items).push_back(value.node);
    open_.back().size += value.size;
  }

  /// Replaces each `<<` key with the entries of its maps, unless `map` sets the same key itself.
  static Node::Data apply_merge_keys(const Node::Data& map) {
    Node::Data result{.kind = Kind::Map, .file = map.file, .line = map.line};
    std::map<std::string, int> lines;
    std::vector<Node> merged_maps;
    const auto take = [&](const Node& key, const Node& value) {
      if (!lines.emplace(key.text(), key.line()).second) return false;
      result.items.push_back(key);
      result.values.push_back(value);
      return true;
    };
    for (std::size_t i = 0; i < map.items.size(); ++i) {
      const Node& key = map.items[i];
      const Node& value = map.values[i];
      if (key.text() == "<<") {
        const auto more = value.data().kind == Kind::List ? value.items() : std::vector{value};
        merged_maps.insert(merged_maps.end(), more.begin(), more.end());
      } else if (!take(key, value)) {
        key.fail(fmt::format(R"("{}" is already set on line {}; keep one of the two)", key.text(),
                             lines[key.text()]));
      }
    }
    for (const Node& other : merged_maps) {
      for (std::size_t i = 0; i < other.keys().size(); ++i) {
        take(other.keys()[i], other.data().values[i]);
      }
    }
    return result;
  }

  std::string_view source_;
  std::shared_ptr<const std::string> file_;
  std::vector<OpenCollection> open_;
  std::map<YAML::anchor_t, SizedNode> anchors_;
  std::optional<Node> root_;
};

/// YAML takes a literal block's indentation from its first line, which may be meant to start with
/// blanks.
bool has_indented_first_line(std::string_view text) {
  const auto lines = base::lines_of(text);
  const auto indent = [&](std::size_t line) { return lines[line].find_first_not_of(' '); };
  for (std::size_t key = 0; key + 2 < lines.size(); ++key) {
    if (!base::trim(lines[key]).ends_with('|')) continue;
    std::size_t next = key + 2;
    while (next + 1 < lines.size() && indent(next) >= indent(key + 1)) ++next;
    if (indent(next) < indent(key + 1) && indent(next) > lines[key].find_first_not_of(" -"))
      return true;
  }
  return false;
}

/// Returns advice for a syntax error. The usual causes are invisible in an editor.
std::string_view advice_for(std::string_view text) {
  const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
  if (has("\n\t")) return "indent with spaces, not tabs";
  if (has("\u00A0")) return "replace the no-break spaces, which come with text from web pages";
  if (text.starts_with("```")) return "remove the lines of backquotes";
  if (has_indented_first_line(text))
    return "a text's first line starts with more blanks than the next; write |2 in place of |, and "
           "indent the text by 2";
  return "check the indentation, quotes and brackets here and above";
}

}  // namespace

Node parse(const std::string& text, const std::string& file_name) {
  TreeBuilder builder(text, file_name);
  std::istringstream stream(text);
  try {
    YAML::Parser parser(stream);
    // Later documents are read so that they can be rejected. The count is limited because yaml-cpp
    // reports empty documents forever at a stray token.
    constexpr int kMaxDocuments = 100;
    for (int round = 0; round < kMaxDocuments && parser.HandleNextDocument(builder);) ++round;
  } catch (const YAML::Exception& error) {
    builder.fail(error.mark,
                 fmt::format("this is not valid YAML ({}); {}", error.msg, advice_for(text)));
  }
  return builder.root();
}

}  // namespace judge::yaml
