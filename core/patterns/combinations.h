#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"

#include <cstdint>

namespace tdlens {

/// Calls `visit` with each way of picking one index below each of `counts`, the last varying
/// fastest, until it returns false.
template <typename Visit> void forEachCombination(llvm::ArrayRef<uint32_t> counts, Visit visit) {
  if (llvm::is_contained(counts, 0U))
    return;
  llvm::SmallVector<uint32_t, 12> picks(counts.size());
  while (visit(llvm::ArrayRef(picks))) {
    size_t position = picks.size();
    for (; position > 0 && ++picks[position - 1] == counts[position - 1]; --position)
      picks[position - 1] = 0;
    if (position == 0)
      return;
  }
}

} // namespace tdlens
