#pragma once

#include "core/combiner/review.h"

namespace tdlens::combiner {

/// Checks that the patterns of a rule, each sound alone, may stand together. It needs its root.
void checkRule(Review &review, const Rule &rule);

} // namespace tdlens::combiner
