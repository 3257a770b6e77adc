#pragma once

#include "core/patterns/compilation.h"

namespace tdlens {

/// The error for a result that is left with several types, with notes on where each came from. It
/// needs a recorder.
Diagnostic explainAmbiguity(const Compilation &compilation, Slot slot);

} // namespace tdlens
