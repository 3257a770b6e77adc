#pragma once

#include "core/records/folding.h"

#include "llvm/Support/Regex.h"

namespace tdlens {

/// Compiles the regular expression of a `!match` or an `!instances`. If it is malformed, or would
/// take the library too much stack or memory, that is reported and there is none.
std::optional<llvm::Regex> compileRegex(const Application &application, llvm::StringRef pattern);

/// Text that every match holds. It may be empty.
llvm::StringRef requiredText(llvm::StringRef pattern);

} // namespace tdlens
