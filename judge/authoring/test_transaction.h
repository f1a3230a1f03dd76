#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/problem/problem_store.h"
#include "judge/support/disk/file_transaction.h"

namespace judge {

/// Throws InputError if the problem is a package or built in, so that its tests are read-only.
void require_writable(const Problem& problem);

/// A transaction on one problem's tests. It holds a lock, so each edit sees the previous one.
struct TestTransaction {
  TestTransaction(ProblemStore& problems, std::string_view problem_id);

  disk::FileTransaction transaction;
  Problem problem;
};

/// Deletes the files of the named tests, all or none, and returns the tests' ids. For a test that
/// is defined in problem.yaml, throws an InputError that names the line to edit.
std::vector<std::string> remove_tests(ProblemStore& problems, std::string_view problem_id,
                                      const std::vector<std::string>& names);

/// Puts a test among the samples, and returns its new id. It also stays where it was if it is
/// defined in problem.yaml, or if the problem has points, which moving it would change.
std::string make_sample(ProblemStore& problems, std::string_view problem_id,
                        const std::string& name);

}  // namespace judge
