#include "core/workspace/neon/problems.h"

namespace tdlens {

std::vector<Diagnostic> neonDiagnostics(Workspace::State &) { return {}; }

} // namespace tdlens
