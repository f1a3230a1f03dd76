#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/grading/site.h"
#include "judge/model/problem.h"
#include "sandbox/sandbox.h"

namespace judge {

/// One of a problem's own programs, compiled and waiting in its sandbox.
class Tool {
 public:
  struct Result {
    base::Fd output;
    /// How the run failed, with what it said. Empty if it succeeded.
    std::string failure;
    /// It exited by itself with a status other than 0, as a validator does to say no.
    std::optional<std::string> objection;
    bool ran_out_of_time = false;
  };

  /// The file for `role`, in any language. Throws InputError if there are several.
  static std::optional<fs::path> find(const Problem& problem, Role role,
                                      const Languages& languages);
  /// Null if the problem has none. Throws JudgeError if it does not compile.
  static std::unique_ptr<Tool> open(Site& site, const Problem& problem, Role role);

  Tool(Site& site, const Problem& problem, Role role, Program program);

  Result run(const sandbox::Input& input, const std::vector<std::string>& arguments = {});
  /// Throws JudgeError, saying that it failed on `subject`, if it did.
  void require_success(std::string_view subject, const Result& result) const;
  /// The output of a run that must succeed.
  base::Fd output_for(std::string_view subject, const sandbox::Input& input,
                      const std::vector<std::string>& arguments = {});

  const Program& program() const { return program_; }

 private:
  Role role_;
  Program program_;
  sandbox::Spec spec_;
  sandbox::Sandbox sandbox_;
};

}  // namespace judge
