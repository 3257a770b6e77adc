// The mask of a shuffle: a set expression over lanes, such as `(lowhalf (interleave mask0,
// mask1))`.
#pragma once

#include "core/neon/cursor.h"

namespace tdlens::neon {

/// Makes `node` the tree of a mask for two operands of type `vector`. Returns false after failing.
bool readMask(Cursor &cursor, Node &node, Value expression, const CType &vector);

/// What C is given for a member of a mask: the `3` of `sv3`.
llvm::StringRef laneText(const Record &lane);

} // namespace tdlens::neon
