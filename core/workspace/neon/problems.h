#pragma once

#include "core/source/diagnostics.h"
#include "core/workspace/workspace.h"

namespace tdlens {

class NeonModel;
namespace neon {
struct Problem;
}

/// What is wrong with every NEON intrinsic of the description.
std::vector<Diagnostic> neonDiagnostics(Workspace::State &state);
/// Makes it an error for the description to lack NEON's classes.
void requireNeon(Workspace::State &state);

/// Traces problems to their text. One mistake is one diagnostic, however many definitions share it.
std::vector<Diagnostic> diagnose(const NeonModel &model,
                                 llvm::ArrayRef<const neon::Problem *> problems);

} // namespace tdlens
