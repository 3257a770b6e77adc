// Puts recorded narrowings into words. Everything here needs a recorder.
#pragma once

#include "core/patterns/compilation.h"

namespace tdlens {

/// The part of a record that imposed a cause: a constraint in a type profile, an entry in `ins`, a
/// class's `RegTypes`. There is none if the cause lies in the pattern's own shape.
std::optional<ValuePath> sourceOf(const PatternContext &context, const Event &narrowing);

/// The error for a result that `last` has left with no type, with a note for each constraint that
/// led there.
Diagnostic explainConflict(const Compilation &compilation, Slot slot, const Cause &last);
/// Adds notes on how a result came by the types that it has.
void explainTypes(const Compilation &compilation, Slot slot, Diagnostic &diagnostic);

/// How a message refers to one result of a node.
std::string quoted(Slot slot);

} // namespace tdlens
