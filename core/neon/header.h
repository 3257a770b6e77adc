// Writes a whole header, as `clang-tblgen` does from its first `#ifndef` on.
#pragma once

#include "core/neon/library.h"

namespace tdlens::neon {

/// `name` is `arm_neon`, `arm_fp16` or `arm_bf16`. For any other it writes nothing, and returns
/// false. Intrinsics that have an error are left out.
bool writeHeader(llvm::raw_ostream &out, const Library &library, llvm::StringRef name);

} // namespace tdlens::neon
