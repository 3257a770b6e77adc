// Value types in plain words.
#pragma once

#include "core/target/value_types.h"

#include <string>

namespace tdlens {

/// Such as "128 bits: 8 × f16". Empty for a type with no size.
std::string shapeOf(const ValueTypes &types, const MachineType &type);
/// Empty unless the selector gives the type a meaning of its own.
llvm::StringRef meaningOf(const MachineType &type);

} // namespace tdlens
