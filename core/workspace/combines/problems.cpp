#include "core/workspace/combines/problems.h"

namespace tdlens {

std::vector<Diagnostic> combineDiagnostics(Workspace::State &) { return {}; }

} // namespace tdlens
