#pragma once

#include "core/combiner/rule.h"

#include "llvm/Support/raw_ostream.h"

namespace tdlens::combiner {

/// Prints a sound rule as `-gicombiner-stop-after-parse` does. `id` is its position in a combiner.
void printRule(const Rule &rule, uint32_t id, llvm::raw_ostream &out);

} // namespace tdlens::combiner
