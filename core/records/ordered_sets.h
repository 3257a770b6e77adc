// The arithmetic of TableGen's set expressions, such as `(rotl (interleave A, B), 1)`.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace tdlens {

/// Members, by any numbering.
using OrderedSet = std::vector<uint32_t>;

/// What an operator that takes a set and a number demands of the number.
struct SliceBound {
  int64_t least;
  const char *words;
};

/// Nothing unless `name` is `shl`, `trunc`, `rotl`, `rotr` or `decimate`.
std::optional<SliceBound> findSliceOperator(llvm::StringRef name);
void appendSlice(llvm::StringRef name, llvm::ArrayRef<uint32_t> whole, int64_t amount,
                 OrderedSet &out);
/// The first member of each, then the second of each, and so on.
void appendInterleaved(llvm::ArrayRef<OrderedSet> columns, OrderedSet &out);

} // namespace tdlens
