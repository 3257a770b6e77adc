// Bounds on what a combine rule can grow. Reaching one is an ordinary located error.
#pragma once

#include <cstdint>

namespace tdlens::limits {

/// Groups inside one another. A group can contain itself.
inline constexpr uint32_t combineGroupDepth = 100;
/// Patterns in one `match`, `apply` or alternative. Following their operands takes stack.
inline constexpr uint32_t combinePatterns = 256;
/// Operands of those patterns together.
inline constexpr uint32_t combineOperands = 2048;
/// Permutations of one rule, whatever its `MaxPermutations`.
inline constexpr uint32_t combinePermutations = 4096;
/// Operands, steps and characters of C++ in the programs of one rule, and in those of all rules.
inline constexpr uint64_t combineRuleWork = 1U << 21;
inline constexpr uint64_t combineWork = 1U << 25;

} // namespace tdlens::limits
