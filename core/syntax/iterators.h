#pragma once

#include "core/syntax/operators.h"

namespace tdlens {

/// Whether an operand is the name of a variable that the operator's last operand can use.
inline bool isIteratorName(Op op, size_t index) {
  return op == Op::Foldl ? index == 2 || index == 3
                         : (op == Op::Foreach || op == Op::Filter) && index == 0;
}

} // namespace tdlens
