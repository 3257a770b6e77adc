// Replaces each `${name}` in a rule's C++.
#pragma once

#include "core/combiner/review.h"

namespace tdlens::combiner {

/// The C++ that each name stands for. A name keeps its first meaning.
using Meanings = llvm::StringMap<std::string>;

std::string expandCode(Review &review, const Pattern &code, const Meanings &meanings);

} // namespace tdlens::combiner
