#pragma once

#include "core/patterns/pattern_context.h"
#include "core/workspace/instructions/queries.h"

namespace tdlens {

/// Its outputs and inputs, each followed by its parts, and then its implicit defs and uses.
std::vector<reply::OperandRow> operandRows(PatternContext &context, const Instruction &instruction);
/// Such as "GPR ← GPR, simm12".
std::string signatureLine(const OperandList &list);

} // namespace tdlens
