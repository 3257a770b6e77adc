// The conditions that a fragment puts on its node: its code, and flags such as `IsLoad`.
#pragma once

#include "core/patterns/symbol.h"

namespace tdlens {

/// Finds whether a fragment has a predicate, and whether that sees the fragment's operands.
void readFragmentPredicate(RecordReader &reader, FragmentSymbol &fragment);

/// What keeps a compiled fragment's predicate from being turned into code, if anything does.
/// `llvm-tblgen` minds only if some pattern's matcher tests that predicate.
Fault checkFragmentPredicate(Catalog &catalog, const FragmentSymbol &fragment);

} // namespace tdlens
