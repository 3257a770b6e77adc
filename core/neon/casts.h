// The types that an operation spells out: the steps of a cast, and names such as `"int32_t"`.
#pragma once

#include "core/neon/cursor.h"

namespace tdlens::neon {

/// The type that an argument of the current dag names. Nothing after failing.
std::optional<CType> readTypeName(Cursor &cursor, Node &node, llvm::StringRef name,
                                  uint32_t argument);

/// Changes the type of a cast by one of its strings, such as `"U"` or `"R"`.
void applyCastStep(Cursor &cursor, Node &cast, llvm::StringRef step, uint32_t argument);

/// Makes the node's type 64 or 128 bits wide. It fails if it is so already.
void resize(Cursor &cursor, Node &node, uint32_t bits, const Site &site);

} // namespace tdlens::neon
