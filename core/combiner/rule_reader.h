#pragma once

#include "core/combiner/context.h"
#include "core/combiner/review.h"

namespace tdlens::combiner {

/// Reads, types and checks the subject of `review`. It refuses what `llvm-tblgen` refuses before it
/// starts to emit.
Rule readRule(Context &context, Review &review);

} // namespace tdlens::combiner
