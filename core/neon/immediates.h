// The checks on immediate operands. They are not in the headers: Clang applies them at each call.
#pragma once

#include "core/neon/problems.h"

namespace tdlens::neon {

/// Reports checks that name the wrong operand or parameter.
void inspectChecks(const Intrinsic &intrinsic, Problems &problems);

/// Such as "`$p2` must be from 0 to 3".
std::string explainCheck(const Intrinsic &intrinsic, const ImmediateCheck &check);

} // namespace tdlens::neon
