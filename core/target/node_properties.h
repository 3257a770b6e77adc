#pragma once

#include "core/target/instructions.h"

namespace tdlens {

/// What the `SDNodeProperty` list of an operator, an intrinsic or a complex pattern says, as far as
/// it bears on patterns.
struct NodeProperties {
  Effects effects;
  bool isCommutative = false;
  bool isAssociative = false;
};

/// Reads `Properties`. Failures go to `reader`.
NodeProperties readNodeProperties(RecordReader &reader, FieldName field = "Properties");

} // namespace tdlens
