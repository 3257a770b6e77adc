// One line of a match table.
#pragma once

#include "core/combiner/rule.h"

namespace tdlens::combiner {

enum class StepKind : uint8_t {
#define TDLENS_STEP(Name, opcode, arguments, meaning) Name,
#include "core/combiner/steps.def"
#undef TDLENS_STEP
};

/// A number, or a name that C++ knows.
struct StepArgument {
  StepArgument(int64_t number) : text(std::to_string(number)) {}
  StepArgument(std::string name) : text(std::move(name)) {}

  std::string text;
};

struct Step {
  StepKind kind;
  /// What it comes from. Its pattern is null if that is the rule as a whole.
  Part part;
  std::vector<StepArgument> arguments = {};
  /// Expanded C++.
  std::string code = {};

  llvm::StringRef opcode() const;
  llvm::StringRef nameOfArgument(size_t index) const;
  /// In plain words, with code in backticks.
  std::string meaning() const;
};

} // namespace tdlens::combiner
