#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/text/scanner.h"

namespace judge {

/// One small change to a source.
struct Mutation {
  std::size_t offset = 0;
  std::string before;
  std::string after;
  /// From 1.
  std::size_t line = 0;

  std::string applied_to(std::string source) const {
    return source.replace(offset, before.size(), after);
  }
};

/// The slips that people make: a comparison, a constant or a bound off by one, the opposite
/// operator, a condition left out. They go by tokens, so they suit any language, and some will not
/// compile.
std::vector<Mutation> mutations_of(std::string_view source,
                                   const std::vector<text::CommentSyntax>& comments);

}  // namespace judge
