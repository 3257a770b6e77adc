// Follows a value back through template arguments, variables, loops and operators.
#pragma once

#include "core/records/closures.h"

namespace tdlens {

struct Trace {
  /// Empty if no text is behind the value.
  Trail trail;
  /// The expression that spelled out or computed the value, if the trail reaches one.
  Closure end;
};

Trace trace(Closures &closures, const ValuePath &path);
Trace trace(Closures &closures, Closure closure);

} // namespace tdlens
