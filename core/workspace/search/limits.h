// The bounds on a search.
#pragma once

#include <cstdint>

namespace tdlens::limits {

/// In bytes. The longest pattern that `llvm-tblgen` prints for LLVM's targets fits.
inline constexpr uint32_t queryLength = 1U << 16;
/// Words, filters and shapes together.
inline constexpr uint32_t queryTerms = 64;
inline constexpr uint32_t shapeDepth = 64;
/// Names of records that are misspelt or in another case. Each is compared with all that there are.
inline constexpr uint32_t inexactNames = 16;
/// Comparisons of a part of a shape with a node, in one search.
inline constexpr uint32_t shapeWork = 1U << 25;
/// Characters compared while looking for pasted text in the files.
inline constexpr uint32_t quotationWork = 1U << 25;

} // namespace tdlens::limits
