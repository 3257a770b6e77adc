#pragma once

#include "core/records/value.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace tdlens {

using PartWriter = llvm::function_ref<void(Value)>;

/// Appends the outermost level of a value's text, and calls `appendPart` for each value inside.
void appendOutline(Value value, std::string &out, PartWriter appendPart);

} // namespace tdlens
