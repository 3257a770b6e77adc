// Reads one record of the class `Inst`: its fields, its prototype and its type strings.
#pragma once

#include "core/neon/problems.h"

namespace tdlens::neon {

/// The base types of one intrinsic: that of its result, and that of its parameters.
using BasePair = std::pair<BaseType, BaseType>;

/// Fills in a definition that has only its record, and returns what to expand it over.
std::vector<BasePair> readDefinition(Definition &definition, Problems &problems);

} // namespace tdlens::neon
