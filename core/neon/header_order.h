// The order of the intrinsics in a header.
#pragma once

#include "core/neon/problems.h"

#include <deque>

namespace tdlens::neon {

/// The header is written in rounds. Each goes through the intrinsics by guard and name, and takes
/// those whose callees have been written. What calls itself, or depends on such a one, is left out
/// with a warning.
std::vector<const Intrinsic *> orderForHeader(const std::deque<Intrinsic> &intrinsics,
                                              Problems &problems);

} // namespace tdlens::neon
