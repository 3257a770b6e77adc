#pragma once

#include "core/source/diagnostics.h"
#include "core/workspace/workspace.h"

namespace tdlens {

/// What is wrong with every NEON intrinsic of the description.
std::vector<Diagnostic> neonDiagnostics(Workspace::State &state);

} // namespace tdlens
