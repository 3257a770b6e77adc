// From spans to the lines and columns that callers see.
#pragma once

#include "core/source/source_set.h"
#include "core/workspace/replies.h"

namespace tdlens {

/// `span` must not be the empty one.
reply::Place placeOf(const SourceSet &sources, Span span);
/// With its white space collapsed, and cut short if it is long.
std::string onOneLine(llvm::StringRef text);
reply::Diagnostic replyFor(const SourceSet &sources, const Diagnostic &diagnostic);

} // namespace tdlens
