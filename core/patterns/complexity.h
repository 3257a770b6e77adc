// What the complexity of a source is made of.
#pragma once

#include "core/patterns/pattern_copies.h"

namespace tdlens {

/// How many of one thing a source tests, and what they add. Sums wrap, as in `llvm-tblgen`.
struct ComplexityPart {
  uint32_t count = 0;
  uint32_t points = 0;
};

struct ComplexityParts {
  ComplexityPart nodes;
  /// An intrinsic's number is one too.
  ComplexityPart constants;
  /// Nodes that have any.
  ComplexityPart predicates;
  ComplexityPart complexPatterns;
};

/// With the pattern's `AddedComplexity`, they come to `complexityOf`.
ComplexityParts complexityPartsOf(const PatternContext &context, PatternCopy copy);

} // namespace tdlens
