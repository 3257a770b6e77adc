// Patterns that match the very same DAGs, of which the selector only ever takes the first.
#pragma once

#include "core/explain/warnings/inspection.h"

namespace tdlens {

/// Finds the patterns among some that may have a form like a given one.
class RivalIndex {
public:
  /// Takes in the patterns at the positions from `first` up to `end`.
  RivalIndex(const PatternSet &set, size_t first, size_t end);

  /// Appends their positions.
  void findRivals(const PatternSet &set, const Form &form,
                  llvm::SmallVectorImpl<uint32_t> &positions) const;

private:
  /// A hash of what a form tests, and its pattern's position. Sorted.
  std::vector<std::pair<uint32_t, uint32_t>> entries_;
};

/// Reports a pattern if each of its forms always loses to an identical one.
void checkShadowed(Inspection &inspection, llvm::ArrayRef<const RivalIndex *> indices);

} // namespace tdlens
