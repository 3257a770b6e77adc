// Makes the signature of one intrinsic from its definition and its base types.
#pragma once

#include "core/neon/problems.h"

namespace tdlens::neon {

/// Fills in the types, the name and the guard. Returns false after reporting an error.
bool makeSignature(Intrinsic &intrinsic, Problems &problems);

/// Such as "`(>Q)` turns the base type `int16x4_t` into `int32x4_t`".
std::string explainSlot(const Intrinsic &intrinsic, size_t slot);

} // namespace tdlens::neon
