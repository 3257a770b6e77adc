// Bounds on the inference of sub-registers and register classes.
#pragma once

#include <cstdint>

namespace tdlens::limits {

/// Each new class is intersected with all the others, so their number can double again and again.
inline constexpr uint32_t synthesisedClasses = 1U << 14;
/// Steps for one target.
inline constexpr uint64_t synthesisWork = 1U << 29;

} // namespace tdlens::limits
