// Reads the two trees of a pattern from a `Pattern` record or from an instruction.
#pragma once

#include "core/patterns/compilation.h"

namespace tdlens {

/// Their fragments are not yet inlined. On failure they hold as much as was read, and may be null.
struct WrittenTrees {
  Node *source = nullptr;
  /// Null too if the pattern has no result instructions, which switches it off.
  Node *result = nullptr;
};

WrittenTrees readPattern(Compilation &compilation);

/// The source is what the instruction's pattern computes. The result is the instruction itself,
/// with that pattern's named nodes as operands, in the order of `ins`.
WrittenTrees readInstructionPattern(Compilation &compilation);

} // namespace tdlens
