#pragma once

#include "core/records/record.h"
#include "core/source/source_set.h"
#include "core/workspace/replies.h"

namespace tdlens {

/// Such as `class Instruction`, `def rr` or `defm ADD`.
std::string titleOf(const SourceSet &sources, const syntax::Statement &statement);
/// The `defm`s and loop turns that made a record, innermost first.
std::vector<reply::Expansion> describeExpansions(const SourceSet &sources, const Record &record);

} // namespace tdlens
