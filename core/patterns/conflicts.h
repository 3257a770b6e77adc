// Errors about types, with a note for each constraint at fault.
#pragma once

#include "core/patterns/compilation.h"
#include "core/patterns/constraint_words.h"

namespace tdlens {

/// The error for a result that `last` has left with no type. Its notes are constraints that clash
/// by themselves, and none of which can be left out.
Diagnostic explainConflict(const Compilation &compilation, Slot slot, const Cause &last);
/// For two uses of a name that inference has left with different types.
void failToTie(Compilation &compilation, const Node &first, const Node &later);
/// Adds notes on how a result came by the types that it has.
void explainTypes(const Compilation &compilation, Slot slot, Diagnostic &diagnostic);

} // namespace tdlens
