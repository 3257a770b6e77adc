// What the two halves of one program share while they are written.
#pragma once

#include "core/combiner/shape.h"
#include "core/combiner/step.h"
#include "core/target/value_types.h"

namespace tdlens::combiner {

struct Emission {
  Review &review;
  const ValueTypes &valueTypes;
  const Rule &rule;
  const Shape &shape;
  Meanings &meanings;
  /// The matched values whose types the actions need. The table numbers them -1, -2 and so on.
  std::vector<llvm::StringRef> rememberedTypes = {};
  /// Checks that the actions need.
  std::vector<Step> preconditions = {};

  /// The low-level type, such as `GILLT_v4s32`, of an operand that has a value type.
  std::string lowLevelType(const Operand &operand) const;
};

/// The `GIR_` steps. They are written first, since they decide some of the checks.
std::vector<Step> writeActions(Emission &emission);

/// The `GIM_` steps that look at instructions. `rootOpcode` is one of those that the root allows.
void writeChecks(const Emission &emission, const Opcode &rootOpcode, std::vector<Step> &steps);

inline std::string intrinsicId(const Opcode &opcode) {
  return "Intrinsic::" + opcode.intrinsic->name().split('_').second.str();
}

} // namespace tdlens::combiner
