#pragma once

#include "core/patterns/backend.h"
#include "core/source/source_set.h"
#include "core/workspace/replies.h"

namespace tdlens {

/// Compiles the pattern again with a recorder, so that each node can be traced to its text.
reply::PatternDetail describePattern(Backend &backend, const SourceSet &sources,
                                     const WrittenPattern &pattern);

} // namespace tdlens
