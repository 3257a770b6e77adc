// A bound on all that NEON definitions can grow. Reaching one is an ordinary located error.
#pragma once

#include <cstdint>

namespace tdlens::limits {

/// A parameter's number is one digit of its name.
inline constexpr uint32_t neonParameters = 10;
/// Each `>` doubles the width of an element.
inline constexpr uint32_t neonElementBits = 1U << 16;
/// Levels in an operation, with its shuffle masks.
inline constexpr uint32_t neonDepth = 100;
/// Roughly the characters of C in one body. `dup` repeats its operand, so nested ones multiply.
inline constexpr uint64_t neonBodyWork = 1U << 18;
/// The same for all intrinsics together, with the work of expanding them and resolving calls.
inline constexpr uint64_t neonWork = 1U << 26;

} // namespace tdlens::limits
