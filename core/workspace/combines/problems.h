#pragma once

#include "core/source/diagnostics.h"
#include "core/workspace/workspace.h"

namespace tdlens {

/// What is wrong with every combine rule of the description.
std::vector<Diagnostic> combineDiagnostics(Workspace::State &state);

/// Only for those that the scratch file or an edit has added.
std::vector<Diagnostic> addedCombineDiagnostics(Workspace::State &state);

} // namespace tdlens
