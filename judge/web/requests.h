#pragma once

#include <string>

#include "judge/course/gradebook.h"
#include "judge/program/source.h"
#include "judge/web/visit.h"

// What the pages and the API both ask for.
namespace judge::web {

struct Upload {
  std::string file_name;
  std::string bytes;
  /// Empty if the file's name tells.
  std::string language;
};

/// Throws InputError or a Refusal if it is unfit, or its language is not allowed, or `runs_here`
/// and is not installed.
Source source_of(const Upload& upload, const Problem& problem, const Languages& languages,
                 bool runs_here);
/// Returns the submission's id, once that is safely in the queue.
std::int64_t enqueue(Visit& visit, const Problem& problem, const Source& source);
void enqueue_again(Visit& visit, const std::vector<std::int64_t>& submissions);

/// With the tests and the time limit that a package leaves to be made.
Problem prepared(const Visit& visit, Problem problem);

/// From the query, whose names are those of the command line's flags. Both throw InputError.
History::Filter filter_of(const Visit& visit);
Gradebook gradebook_of(const Visit& visit);

/// From 1, or 0 for the latest.
std::size_t judgement_asked_for(const Visit& visit);

}  // namespace judge::web
