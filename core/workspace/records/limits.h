// How much of a record one reply shows.
#pragma once

#include <cstddef>

namespace tdlens::limits {

/// Bytes of a value that is one of many, and of one that is shown by itself.
inline constexpr size_t briefValue = 300;
inline constexpr size_t fullValue = 8000;
inline constexpr size_t classesShown = 100;
inline constexpr size_t alternativesShown = 64;
inline constexpr size_t changesShown = 200;

} // namespace tdlens::limits
