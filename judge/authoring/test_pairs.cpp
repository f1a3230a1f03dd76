#include "judge/authoring/test_pairs.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <utility>

#include "base/strings.h"
#include "judge/model/error.h"
#include "judge/text/decode.h"
#include "judge/text/names.h"

namespace judge {
namespace {

namespace fs = std::filesystem;

enum class Part : std::uint8_t { Unknown, Input, Answer };

Part part_named(std::string_view word) {
  static const auto kInputs = base::split("in inp input inputs 입력");
  static const auto kAnswers =
      base::split("out output outputs ans answer answers expected 출력 정답");
  const std::string lower = base::lower_ascii(word);
  if (std::ranges::count(kInputs, lower) > 0) return Part::Input;
  return std::ranges::count(kAnswers, lower) > 0 ? Part::Answer : Part::Unknown;
}

bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

/// "sample_input12" is "sample", "input" and "12".
std::vector<std::string> words_of(std::string_view name) {
  std::vector<std::string> words;
  for (const std::string& piece : base::split(name, " ._-")) {
    for (std::size_t at = 0; at < piece.size(); ++at) {
      if (at == 0 || is_digit(piece[at]) != is_digit(piece[at - 1])) words.emplace_back();
      words.back() += piece[at];
    }
  }
  return words;
}

struct File {
  fs::path path;
  Part part = Part::Unknown;
  /// Its extension is one that a test can have.
  bool may_be_test = true;
  /// The path without what says which part it is: just without the extension, if that says it; and
  /// without every word that does.
  fs::path strict_key;
  fs::path loose_key;
};

/// The extension speaks first, then the words of the name, then the folders from the inside out.
File describe(const fs::path& path) {
  File file{path};
  fs::path name = text::decoded_name(path.filename().string());
  if (base::lower_ascii(name.extension().string()) == ".txt") name = name.stem();
  const std::string extension = base::lower_ascii(name.extension().string());
  const bool is_answer = extension == ".a" || extension == ".ok" || extension == ".sol";
  file.part = is_answer ? Part::Answer
                        : part_named(std::string_view(extension).substr(extension.empty() ? 0 : 1));
  if (file.part != Part::Unknown || extension == ".dat") name = name.stem();
  file.may_be_test =
      file.part != Part::Unknown || !name.has_extension() || is_digit(extension.at(1));

  const Part by_extension = file.part;
  std::vector<std::string> words = words_of(name.string());
  for (auto word = words.rbegin(); word != words.rend() && file.part == Part::Unknown; ++word)
    file.part = part_named(*word);
  std::erase_if(words, [](const std::string& word) { return part_named(word) != Part::Unknown; });

  fs::path folders;
  Part by_folder = Part::Unknown;
  for (const fs::path& folder : path.parent_path()) {
    const std::string folder_name = text::decoded_name(folder.string());
    if (part_named(folder_name) == Part::Unknown) {
      folders /= folder_name;
    } else {
      by_folder = part_named(folder_name);
    }
  }
  file.loose_key = folders / text::joined(words, "-");
  file.strict_key = file.part == by_extension ? folders / name : file.loose_key;
  if (file.part == Part::Unknown) file.part = by_folder;
  return file;
}

class Pairing {
 public:
  explicit Pairing(const std::vector<fs::path>& paths) {
    for (const fs::path& path : paths) {
      File file = describe(path);
      if (!file.may_be_test) {
        result_.others.push_back(path);
      } else {
        (file.part == Part::Answer ? answers_ : inputs_).push_back(std::move(file));
      }
    }
  }

  TestPairs finish() {
    const bool has_no_naming =
        answers_.empty() &&
        std::ranges::all_of(inputs_, [](const File& file) { return file.part == Part::Unknown; });
    match(&File::strict_key);
    match(&File::loose_key);
    if (!answers_.empty()) {
      throw InputError("{} is an answer with no input; add the input, or remove it",
                       answers_[0].path.string());
    }
    for (const File& file : inputs_) {
      const bool is_numbered = std::ranges::any_of(file.path.filename().string(), is_digit);
      if (file.part == Part::Input || (is_numbered && has_no_naming)) {
        result_.pairs.push_back({file.strict_key, file.path});
      } else if (is_numbered) {
        throw InputError(
            "cannot tell whether {} is an input or an answer; name it NAME.in or NAME.out, or "
            "remove it",
            file.path.string());
      } else {
        result_.others.push_back(file.path);
      }
    }
    shorten_names();
    std::ranges::sort(result_.pairs, text::natural_less, &TestPairs::Pair::name);
    return std::move(result_);
  }

 private:
  void match(fs::path File::* key) {
    std::multimap<fs::path, File> waiting;
    for (File& file : std::exchange(inputs_, {})) waiting.emplace(file.*key, file);
    std::map<fs::path, fs::path> answered;
    std::erase_if(answers_, [&](const File& answer) {
      if (const auto twin = answered.find(answer.*key); twin != answered.end()) {
        throw InputError("{} and {} answer the same input; remove one", twin->second.string(),
                         answer.path.string());
      }
      if (waiting.count(answer.*key) != 1) return false;
      const auto input = waiting.extract(answer.*key);
      result_.pairs.push_back({answer.*key, input.mapped().path, answer.path});
      answered[answer.*key] = answer.path;
      return true;
    });
    for (const auto& [name, file] : waiting) inputs_.push_back(file);
  }

  /// Drops the folders that all names share, and joins the rest with hyphens.
  void shorten_names() {
    const auto share_a_folder = [&] {
      const std::string& first = result_.pairs[0].name;
      const std::string folder = first.substr(0, first.find('/') + 1);
      return !folder.empty() &&
             std::ranges::all_of(result_.pairs, [&](const TestPairs::Pair& pair) {
               return pair.name.starts_with(folder);
             });
    };
    while (!result_.pairs.empty() && share_a_folder()) {
      for (auto& pair : result_.pairs) pair.name.erase(0, pair.name.find('/') + 1);
    }
    for (auto& pair : result_.pairs) pair.name = text::joined(base::split(pair.name, "/"), "-");
  }

  std::vector<File> inputs_;
  std::vector<File> answers_;
  TestPairs result_;
};

}  // namespace

TestPairs pair_up(const std::vector<fs::path>& files) {
  return Pairing(files).finish();
}

}  // namespace judge
