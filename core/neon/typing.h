// Turns the dags of an operation into typed trees, for one intrinsic.
#pragma once

#include "core/neon/overloads.h"

namespace tdlens::neon {

/// After an error it goes on in silence, so that the trees are whole enough to be drawn.
Body typeBody(const Intrinsic &intrinsic, const Overloads &overloads, Problems &problems);

} // namespace tdlens::neon
