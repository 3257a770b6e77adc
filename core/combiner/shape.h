// What one permutation of a rule matches: the instructions that are reached from its root by
// following each operand to its definition, with fragments inlined.
#pragma once

#include "core/combiner/code_expansion.h"

namespace tdlens::combiner {

/// Operand number `operand` of `State.MIs[instruction]`.
struct Location {
  uint32_t instruction = 0;
  uint32_t operand = 0;
  bool isPack = false;
};

struct MatchedOperand {
  Part part;
  Location location;
  /// Where its name was first met, if that is elsewhere.
  std::optional<Location> sameAs;
  /// The instruction that it leads to.
  std::optional<uint32_t> producer;
};

struct MatchedInstruction {
  Part part;
  std::vector<MatchedOperand> operands;
};

/// C++ that is checked after everything else.
struct Condition {
  Part part;
  std::string code;
};

struct Shape {
  /// The root comes first, and each of the others after the instruction that leads to it.
  std::vector<MatchedInstruction> instructions;
  /// By `Part::valueName`.
  llvm::StringMap<Location> values;
  std::vector<Condition> conditions;
};

/// Adds the names that the shape binds to `meanings`. Where `apply` is C++, the rule's own
/// conditions are left to run with it.
Shape findShape(Review &review, const Rule &rule, uint32_t permutation, Meanings &meanings);

} // namespace tdlens::combiner
