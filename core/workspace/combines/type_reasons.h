#pragma once

#include "core/combiner/rule.h"
#include "core/workspace/replies.h"

namespace tdlens {

/// Gives a pattern's position among the nodes that are shown, if it is one of them.
using NodeFinder = llvm::function_ref<std::optional<uint32_t>(combiner::Part)>;

/// Why an operand of a combine rule has its type, or has none.
reply::Reason explainOperandType(const Catalog &catalog, const combiner::Rule &rule,
                                 combiner::Part part, bool isMatched, NodeFinder findNode);

} // namespace tdlens
