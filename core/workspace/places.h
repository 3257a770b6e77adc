// From spans to the lines and columns that callers see.
#pragma once

#include "core/source/source_set.h"
#include "core/workspace/replies.h"

namespace tdlens {

/// `span` must not be the empty one.
reply::Place placeOf(const SourceSet &sources, Span span);
reply::Diagnostic replyFor(const SourceSet &sources, const Diagnostic &diagnostic);

} // namespace tdlens
