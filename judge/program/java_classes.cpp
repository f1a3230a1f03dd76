#include "judge/program/java_classes.h"

#include <algorithm>
#include <cctype>
#include <tuple>
#include <vector>

#include "judge/text/scanner.h"

namespace judge {
namespace {

/// Longer names cannot be files. javac then says so in its own words.
constexpr std::size_t kLongestClassName = 240;

bool is_word_byte(unsigned char c) {
  return std::isalnum(c) != 0 || c == '_' || c == '$' || c >= 0x80;
}

/// Words and punctuation, without comments and literals.
std::vector<std::string_view> tokens_of(std::string_view source) {
  using enum text::Token::Kind;
  std::vector<std::string_view> tokens;
  for (const text::Token& token : text::scan(source, {{"//"}, {"/*", "*/"}})) {
    if (token.kind == Word || token.kind == Symbol) tokens.push_back(token.text);
  }
  return tokens;
}

class Outline {
 public:
  explicit Outline(std::string_view source) : tokens_(tokens_of(source)) {
    for (at_ = 0; at_ < tokens_.size(); ++at_) read_token();
  }

  JavaClasses classes() const {
    JavaClasses classes{.declared = top_level_};
    if (!public_class_.empty() && public_class_.size() <= kLongestClassName) {
      classes.public_class = public_class_;
    }
    const auto rank = [&](const Entry& entry) {
      return std::tuple(entry.is_standard, entry.owner == public_class_, entry.owner == "Main");
    };
    if (!entries_.empty())
      classes.main_class = package_ + std::ranges::max(entries_, {}, rank).owner;
    return classes;
  }

 private:
  struct Entry {
    std::string owner;
    /// static void main(String...), as opposed to what only newer versions of Java accept.
    bool is_standard;
  };

  std::string_view ahead(std::size_t count) const {
    return at_ + count < tokens_.size() ? tokens_[at_ + count] : "";
  }

  bool declaration_has(std::string_view modifier) const {
    return std::ranges::count(declaration_, modifier) > 0;
  }

  bool declares_type() const {
    const std::string_view word = ahead(0);
    if (ahead(1).empty() || !is_word_byte(static_cast<unsigned char>(ahead(1)[0]))) return false;
    if (word == "record") return ahead(2) == "(" || ahead(2) == "<";
    const bool is_literal = at_ > 0 && tokens_[at_ - 1] == ".";  // String.class
    return !is_literal && (word == "class" || word == "interface" || word == "enum");
  }

  void read_token() {
    const std::string_view token = ahead(0);
    declaration_.push_back(token);
    if (token == "(" || token == ")") parentheses_ += token == "(" ? 1 : -1;
    if (token == "package" && scopes_.empty()) {
      for (std::size_t next = 1; !ahead(next).empty() && ahead(next) != ";"; ++next) {
        package_ += ahead(next);
      }
      package_ += '.';
      at_ =
          static_cast<std::size_t>(std::find(&tokens_[at_], &tokens_.back(), ";") - tokens_.data());
    } else if (declares_type()) {
      open_type();
    } else if (token == "void" && ahead(1) == "main" && ahead(2) == "(") {
      note_main();
    } else if (parentheses_ == 0 && (token == "{" || token == "}" || token == ";")) {
      end_declaration(token);
    }
  }

  void open_type() {
    if (parentheses_ != 0) return;
    if (scopes_.empty()) {
      declared_ = ahead(1);
      top_level_.insert(declared_);
      if (declaration_has("public") && public_class_.empty()) public_class_ = declared_;
    } else if (!scopes_.back().empty() && scopes_.back().size() <= kLongestClassName) {
      declared_ = scopes_.back() + "$" + std::string(ahead(1));
    }
  }

  void note_main() {
    if (parentheses_ != 0 || scopes_.empty() || scopes_.back().empty()) return;
    bool takes_strings = false;
    for (std::size_t next = 3; next < 16 && ahead(next) != ")"; ++next) {
      takes_strings |= ahead(next) == "String";
    }
    entries_.push_back({scopes_.back(), takes_strings && declaration_has("static")});
  }

  void end_declaration(std::string_view token) {
    if (token == "{") scopes_.push_back(declared_);
    if (token == "}" && !scopes_.empty()) scopes_.pop_back();
    declared_.clear();
    declaration_.clear();
  }

  std::vector<std::string_view> tokens_;
  std::size_t at_ = 0;
  /// Braces inside parentheses belong to annotations and lambdas, and are ignored.
  int parentheses_ = 0;
  std::vector<std::string_view> declaration_;
  std::string declared_;
  /// For each open brace, the class whose body it is; empty for any other block.
  std::vector<std::string> scopes_;

  std::string package_;
  std::string public_class_;
  std::set<std::string> top_level_;
  std::vector<Entry> entries_;
};

}  // namespace

JavaClasses find_java_classes(std::string_view source) {
  return Outline(source).classes();
}

}  // namespace judge
