// Casts that mend an ambiguous pattern.
#pragma once

#include "core/patterns/pattern_set.h"

namespace tdlens {

/// One edit for each type that will do, all at the same node. Each has been tried: on this pattern,
/// and on every other that is made from the same text.
std::vector<Fix> findCastFixes(PatternSet &set, const WrittenPattern &pattern);

} // namespace tdlens
