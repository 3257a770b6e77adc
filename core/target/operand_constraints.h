#pragma once

#include "core/target/instructions.h"

namespace tdlens {

/// Checks an instruction's `Constraints`, such as `"$dst = $src, @earlyclobber $tmp"`, against its
/// operands. Failures go to `reader`.
void checkOperandConstraints(RecordReader &reader, llvm::StringRef text, const OperandList &list);

} // namespace tdlens
