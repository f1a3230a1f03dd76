#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "judge/model/submission.h"
#include "judge/similarity/tokens.h"
#include "judge/support/disk/packing.h"

namespace judge {

struct ComparedSource {
  Submission submission;
  std::vector<disk::NamedBytes> files;
  std::vector<text::CommentSyntax> comments;
  /// The folder of the earlier term that it is from. Two such sources never make a pair.
  std::string term;
};

/// Both ends are included, and counted from 1.
struct LineRange {
  const disk::NamedBytes* file = nullptr;
  std::size_t first = 0;
  std::size_t last = 0;
};

/// A stretch of code that two sources share.
struct Passage {
  LineRange a;
  LineRange b;
};

/// The sources for one problem, indexed so that similar ones can be found.
///
/// A source's features are its short runs of tokens. A feature counts for less the more users have
/// it, so that the code which the problem dictates tells little. Unlike MOSS and Dolos, it keeps
/// every run and not a sample, as these programs are short. Memory is linear in the sources' size.
class Corpus {
 public:
  struct Pair {
    const Corpus* corpus = nullptr;
    std::uint32_t first = 0;
    std::uint32_t second = 0;
    /// The share of their weighted features that the two have in common, from 0 to 1.
    double similarity = 0;

    const ComparedSource& a() const { return corpus->sources_[first]; }
    const ComparedSource& b() const { return corpus->sources_[second]; }
    /// The passages are in the order of `a`. They are worked out at each call.
    std::vector<Passage> passages() const { return corpus->passages(first, second); }
  };

  /// One place where a run of tokens is.
  struct Occurrence {
    /// This is the `source` of a template, and the `position` of a long run.
    static constexpr std::uint32_t kNone = UINT32_MAX;

    std::uint64_t hash = 0;
    std::uint32_t source = 0;
    std::uint32_t position = 0;

    auto operator<=>(const Occurrence&) const = default;
  };

  /// Whatever is in `templates` counts for nothing.
  Corpus(std::vector<ComparedSource> sources, const std::vector<ComparedSource>& templates);
  Corpus(const Corpus&) = delete;
  Corpus& operator=(const Corpus&) = delete;

  /// Returns the most similar sources of each two users, for the `limit` most similar pairs of
  /// users, or for all if it is 0. The most similar come first.
  std::vector<Pair> rank(std::size_t limit) const;

 private:
  struct Feature {
    double weight = 0;
    /// The sources that have it, ascending.
    std::vector<std::uint32_t> sources;
  };
  struct Document {
    std::uint32_t user = 0;
    std::vector<CodeToken> tokens;
    double weight = 0;
    /// How many features it has, other than those of templates.
    double size = 0;
    /// The indices of its features that others have too.
    std::vector<std::uint32_t> features;
    /// For each short run that is such a feature, the feature and the run's position. Sorted.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> runs;
  };

  void index(const std::vector<ComparedSource>& templates);
  void add_feature(std::span<const Occurrence> same);
  /// Improves `best`, which has an entry for each user, with the sources after this one.
  void compare_with_later(std::uint32_t source, std::vector<Pair>& best) const;
  std::vector<Passage> passages(std::uint32_t a, std::uint32_t b) const;

  /// They are sorted by term and user.
  std::vector<ComparedSource> sources_;
  std::vector<Document> documents_;
  std::vector<Feature> features_;
  std::uint32_t users_ = 0;
};

}  // namespace judge
