#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/grading/checking/output_checker.h"
#include "judge/model/authoring.h"

namespace judge {

/// A problem's own programs (generator, validator, reference, oracle and checker), which decide
/// whether an input is valid and what its answer is. Each is compiled on first use. A `subject`
/// parameter names the input in error messages.
class JuryPrograms {
 public:
  JuryPrograms(JudgeHost& host, const Problem& problem, Progress progress)
      : host_(host), problem_(problem), progress_(std::move(progress)) {}

  /// Compiles the programs for these roles in parallel. Other threads then find them cached.
  void prepare(const std::vector<JuryRole>& roles);

  /// Returns every program that has this role.
  const std::vector<std::unique_ptr<JuryProgram>>& all(JuryRole role);
  /// Returns the first program for this role, or null if the problem has none.
  JuryProgram* find(JuryRole role);
  /// Like `find`, but throws an InputError which says that `purpose` needs the missing program.
  JuryProgram& require(JuryRole role, std::string_view purpose);

  /// Returns the generator that `recipe` names. Throws InputError if there is none.
  JuryProgram& generator_for(const TestRecipe& recipe);
  /// Runs that generator, and normalizes its output as test data.
  base::Fd generate(std::string_view subject, const TestRecipe& recipe);

  /// Returns the validator's reason for rejecting the input. Without a validator, any input passes.
  std::optional<std::string> validate(std::string_view subject, const sandbox::Input& input,
                                      const TestSettings& settings = {});

  /// Returns the validators' log of the bounds that the input reaches, in testlib's format. Returns
  /// nothing if one of them does not accept the input.
  std::optional<std::string> log_bounds(const sandbox::Input& input, const TestSettings& settings);

  /// Returns the reference's output. If the checker or interactor needs no answer, the file may be
  /// empty. If an answer is needed but there is no reference, the descriptor is invalid.
  base::Fd answer_to(std::string_view subject, const sandbox::Input& input,
                     const TestSettings& settings = {});
  /// Like `answer_to`, but throws like `require` if the reference is missing.
  base::Fd require_answer(std::string_view subject, const sandbox::Input& input,
                          std::string_view purpose, const TestSettings& settings = {});

  /// Checks the reference's `answer` with the oracle. Throws JudgeError if that fails or disagrees.
  OracleCheck confirm(std::string_view subject, const sandbox::Input& input, const base::Fd& answer,
                      const TestSettings& settings = {});

  /// The same for an oracle that has run already.
  void require_agreement(std::string_view subject, const sandbox::Input& input,
                         const base::Fd& answer, const base::Fd& oracles_output,
                         const TestSettings& settings);

  /// If the checker rejects `other` against `answer`, returns labelled excerpts of both. Returns
  /// nothing for interactive and multi-pass problems, where a single output cannot be checked.
  std::optional<std::string> describe_mismatch(const sandbox::Input& input, const base::Fd& answer,
                                               std::string_view answers_name, const base::Fd& other,
                                               std::string_view others_name,
                                               const TestSettings& settings = {});

  const Problem& problem() const { return problem_; }

 private:
  sandbox::ArgumentsAndFiles inputs_for(const JuryProgram& validator, const sandbox::Input& input,
                                        const TestSettings& settings) const;

  JudgeHost& host_;
  const Problem& problem_;
  Progress progress_;
  std::map<JuryRole, std::vector<std::unique_ptr<JuryProgram>>> programs_;
  std::optional<OutputChecker> checker_;
};

}  // namespace judge
