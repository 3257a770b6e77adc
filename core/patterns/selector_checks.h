// A well-typed pattern may still be one from which no selector can be generated. These find such
// patterns without generating anything.
#pragma once

#include "core/patterns/compilation.h"

namespace tdlens {

/// Checks that a matcher can test for every node of a source.
void checkMatchable(Compilation &compilation, const Node &source);

/// Checks that every node of a result, or of an operand's default, can be emitted.
void checkEmittable(Compilation &compilation, const Node &result);

/// A matcher tests only the types that it cannot deduce. It deduces them from the operators and the
/// legal types alone, and that can end in a conflict which the whole pattern does not have.
/// `isRetyped` says that the source's types are not known to satisfy its operators.
void checkMatcherTypes(Compilation &compilation, const Node &source, Mode mode, bool isRetyped);

} // namespace tdlens
