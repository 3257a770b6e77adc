#pragma once

#include "core/workspace/pattern_list.h"
#include "core/workspace/workspace.h"

namespace tdlens {

/// The patterns that come from the statements in which some text stands: a `def`, a `defm` or a
/// class. White space in the files is passed over, and `quotation` must have none.
PatternPositions patternsQuoted(Workspace::State &state, llvm::StringRef quotation);

} // namespace tdlens
